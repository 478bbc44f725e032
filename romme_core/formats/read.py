"""From the bytes or text that someone hands over to a match."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from romme_core.errors import RommeError, refusal
from romme_core.formats.backup import is_backup
from romme_core.formats.match_file import match_from_data
from romme_core.formats.spreadsheet.decoding import decode, not_text
from romme_core.formats.spreadsheet.workbook import is_workbook
from romme_core.formats.strict_json import (
    MAX_FILE_BYTES,
    MAX_MATCH_BYTES,
    MAX_VALUES,
    check_bytes,
    parse_json,
)
from romme_core.game.checks import check_sizes
from romme_core.game.match import MAX_DEALS, MIN_PLAYERS, Match

# A bracket alone is not enough, because the title of a sheet may begin with one.
_JSON = re.compile(r"""\s*+(\{\s*+(["'}/]|\w++\s*+:|$)|\[\s*+([\[\]{"]|\d++\s*+[,\]]|$))""")
# A file of ours with something in front of it is reported as damaged JSON, not as a bad sheet.
_FORMAT = re.compile(r'"format": ?"romme-')
_BACKUP = re.compile(r'"format"\s*:\s*"romme-backup"')
# Numbers saves a zip archive, and old Office programs have a format of their own.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# These are refused at once, so that nobody downloads the spreadsheet reader for a photo.
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"{\\rtf")
_XML_WORKBOOK = re.compile(r"office:spreadsheet|opendocument\.spreadsheet|<table\b", re.IGNORECASE)
_HEAD = 4096


def read_matches(data: bytes | str, choices: Mapping[str, str] | None = None) -> list[Match]:
    """Read a match file, or a score book saved as CSV or as a workbook.

    Anything else, and a book that could mean two things, raises a `RommeError` with the cause.
    Where it has the fields `question` and `choices`, one of those under that key settles it.
    """
    source = as_source(data)
    if isinstance(source, str) and is_json(source):
        parsed = parse_arriving(source)
        if is_backup(parsed):
            raise RommeError("is_backup", "this is a backup of many matches: restore it in the app")
        return [match_from_data(parsed)]
    from romme_core.scorebook.read import certain_matches

    return certain_matches(source, choices or {})


def read_match(data: bytes | str, choices: Mapping[str, str] | None = None) -> Match:
    """As `read_matches`, for a file that holds one match."""
    first, *more = read_matches(data, choices)
    if more:
        message = "the file holds {count} matches, not one: read it with read_matches"
        raise refusal("sheet_second_match", message, count=1 + len(more))
    return first


def as_source(data: bytes | str, most: int = MAX_FILE_BYTES) -> str | bytes:
    """The text of a match file, backup, link or spreadsheet, or the bytes of a workbook."""
    check_bytes(data, most)
    if not isinstance(data, str) and is_workbook(bytes(data)):
        return bytes(data)
    head = data[:8].encode("latin-1", "replace") if isinstance(data, str) else bytes(data[:8])
    if head.startswith(_WORKBOOKS):
        raise _workbook()
    if head.startswith(_OTHER_FILES):
        raise not_text()
    if not data:
        raise _empty()
    text = data if isinstance(data, str) else _json_text(bytes(data)) or decode(bytes(data))
    # Ctrl-Z ends the files of some old programs.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if text.startswith("<") and _XML_WORKBOOK.search(text, 0, _HEAD):
        raise _workbook()
    if not text or text.isspace():
        raise _empty()
    return text


def _json_text(data: bytes) -> str | None:
    """JSON shows its own encoding, so a match file or backup needs no library."""
    with suppress(UnicodeDecodeError):
        text = data.decode(json.detect_encoding(data))
        return text if is_json(text) else None
    return None


def _empty() -> RommeError:
    return RommeError("empty_file", "the file is empty")


def _workbook() -> RommeError:
    message = "this kind of file cannot be read: paste its cells, or save it as .xlsx, .ods or CSV"
    return RommeError("workbook", message)


def parse_arriving(text: str) -> object:
    """Parse JSON from elsewhere, with size limits that refuse a huge file quickly."""
    if _BACKUP.search(text) is None:
        # The count may be too high, since an unknown field may use that word, so it gets a margin.
        if (deals := text.count('"hands"')) > 10 * MAX_DEALS:
            check_sizes(players=MIN_PLAYERS, deals=deals)
        check_bytes(text, MAX_MATCH_BYTES)
    parsed = parse_json(text, MAX_VALUES)
    if not is_backup(parsed):
        check_bytes(text, MAX_MATCH_BYTES)
    return parsed


def is_json(text: str) -> bool:
    return _JSON.match(text) is not None or _FORMAT.search(text, 0, _HEAD) is not None
