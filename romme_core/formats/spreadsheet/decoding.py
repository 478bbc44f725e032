"""From the bytes of a spreadsheet to its text. This alone needs a library."""

import re
from codecs import BOM_UTF8
from contextlib import suppress

from romme_core.errors import RommeError

_WINDOWS = "cp1252"
_READ = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    _WINDOWS,
)
# Named so that they are noticed. In a few names they cannot be told from each other.
_REFUSED = ("mac-roman", "cp850")
# Enough for a book of 10,000 deals, whose first umlaut may come last.
_LOOKED_AT = 2_000_000


def decode(data: bytes) -> str:
    try:
        from chardet import detect
    except ModuleNotFoundError:
        message = "reading a spreadsheet needs the package chardet: pip install chardet"
        raise RommeError("part_missing", message, part="spreadsheets") from None
    # Initials such as MZ in the first cell, and a closing Ctrl-Z, would pass for a binary file.
    sample = b" " * data[:1].isalpha() + data.rstrip(b"\x1a")
    found = detect(
        sample, include_encodings=_READ + _REFUSED, max_bytes=_LOOKED_AT, compat_names=False
    )
    encoding = _unmarked_utf_16(data) or found["encoding"]
    if encoding in _REFUSED:
        # A sheet has few words, so the library takes about one in forty Windows files for these,
        # and any with an old Mac's line ends.
        likelier = max(encoding, _WINDOWS, key=lambda one: _in_names(data.decode(one, "replace")))
        encoding = _WINDOWS if data.isascii() else likelier
    if encoding in _READ and not (encoding == _WINDOWS and data.startswith(BOM_UTF8)):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    if encoding is None or b"\0" in data:
        raise not_text()
    raise RommeError(
        "unknown_encoding",
        "the text is not in UTF-8, UTF-16 or Windows-1252: save it again as UTF-8",
    )


def not_text() -> RommeError:
    return RommeError("not_text", "the file is not text, so it is no match file or CSV sheet")


def _unmarked_utf_16(data: bytes) -> str | None:
    """The library takes a third of such sheets for binary. A zero stands beside each digit."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    # UTF-32 has zeros in both places.
    if max(even, odd) > len(data) / 4 > 2 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _in_names(text: str) -> int:
    """How many letters stand in capitalised words."""
    return sum(len(word) for word in re.findall(r"\w+", text) if word.istitle())
