"""From the bytes of a spreadsheet to its text."""

from romme_core.errors import RommeError

# A sheet has few words, so with more candidates chardet takes Windows-1252 for something else.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    """Whatever chardet takes for binary is refused.

    That includes UTF-16 without a byte order mark, and a sheet that begins like another kind of
    file, as with the initials MZ or BM. Mac Roman and code page 850 mostly pass for Windows-1252.
    """
    try:
        from chardet import detect
    except ModuleNotFoundError:
        message = "reading a spreadsheet needs the package chardet: pip install chardet"
        raise RommeError("part_missing", message, part="spreadsheets") from None
    # The whole file is examined, because the first umlaut of a long book may be near its end.
    found = detect(data, include_encodings=_ENCODINGS, max_bytes=len(data), compat_names=False)
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeDecodeError):
        raise not_text() from None


def not_text() -> RommeError:
    message = (
        "the file is not text that Rommé can read: if it is a spreadsheet, save it as CSV UTF-8"
    )
    return RommeError("not_text", message)
