"""From bytes to text, in the encodings that spreadsheets and editors save."""

import codecs
import re

from romme_core.errors import RommeError
from romme_core.formats.strict_json import check_size

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"  # Excel, LibreOffice and Numbers all save a zip archive.
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"{\\rtf")
_XML_WORKBOOK = re.compile(r"office:spreadsheet|opendocument\.spreadsheet|<table\b", re.IGNORECASE)
_HEAD = 4096
_WIDE = (
    (codecs.BOM_UTF32_LE, codecs.utf_32_le_decode),
    (codecs.BOM_UTF32_BE, codecs.utf_32_be_decode),
    (codecs.BOM_UTF16_LE, codecs.utf_16_le_decode),
    (codecs.BOM_UTF16_BE, codecs.utf_16_be_decode),
)
# What the umlauts of DOS, an old Mac or damaged UTF-8 look like when read as Windows-1252.
_GARBLED = re.compile(r"[€†™§][a-z]{2}|[A-Za-z][„”ŸŠŽ][a-z]|Ã[„–œŸ¤¶¼©]")


def decode(data: bytes | str) -> str:
    check_size(len(data))
    if isinstance(data, str):
        _refuse_other_files(data[:8].encode("latin-1", "replace"))
        if not data.isascii():
            check_size(len(data.encode(errors="surrogatepass")))
        text = data
    else:
        _refuse_other_files(data[:8])
        text = _from_bytes(bytes(data))
    # Ctrl-Z ends the files of some old programs.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if text.startswith("<") and _XML_WORKBOOK.search(text, 0, _HEAD):
        raise _workbook()
    if not text or text.isspace():
        raise RommeError("empty_file", "the file is empty")
    return text


def not_text() -> RommeError:
    return RommeError("not_text", "the file is not text, so it is no match file or CSV sheet")


def _workbook() -> RommeError:
    return RommeError("workbook", "this is a workbook: paste its cells, or save it as CSV")


def _refuse_other_files(head: bytes) -> None:
    if head.startswith((_ZIP, _OLD_EXCEL)):
        raise _workbook()
    if head.startswith(_OTHER_FILES):
        raise not_text()


def _from_bytes(data: bytes) -> str:
    try:
        for mark, decoder in _WIDE:
            if data.startswith(mark):
                return decoder(data, "strict", True)[0]
        # Without a mark, UTF-16 shows in the zero that stands beside each digit and separator.
        even, odd = data[0:_HEAD:2].count(0), data[1:_HEAD:2].count(0)
        if max(even, odd) > min(len(data), _HEAD) / 4:
            decoder = codecs.utf_16_le_decode if odd > even else codecs.utf_16_be_decode
            return decoder(data, "strict", True)[0]
    except UnicodeDecodeError:
        raise not_text() from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _from_windows(data)


def _from_windows(data: bytes) -> str:
    if b"\0" in data:
        raise not_text()
    text = data.decode("cp1252", "replace")
    if data.startswith(codecs.BOM_UTF8) or "\ufffd" in text or _GARBLED.search(text, 0, _HEAD):
        raise RommeError(
            "unknown_encoding",
            "the text is not in UTF-8, UTF-16 or Windows-1252: save it again as UTF-8",
        )
    return text
