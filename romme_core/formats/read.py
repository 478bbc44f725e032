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

    Pass a file as bytes, and its encoding is worked out. The keys of the argument `choices` are:

      rows        With a column for each player, a row is a deal (`deals`), the totals so far
                  (`running`), a deal and its subtotal in turn (`subtotals`) or a whole match
                  (`matches`). With a column of names, it is one player's deal (`players`), total
                  so far (`player_running`) or match (`player_totals`), or else a winner with the
                  points and perhaps the loser (`winners`).
      split       A match begins with each match number or where the deals count from 1 again
                  (`number`), with each `date`, under a title, new names or totals (`block`),
                  after an empty row too (`gap`), or only with each tab (`none`).
      direction   Whether the deals go `down` or `across`.
      wins        Whether the `lowest` or the `highest` total wins.
      doubled     `yes` if the points of a Hand-Rommé are written doubled, or `no`.
      dates       `day-first` or `month-first`, for slashes. Dotted dates are always day first.
      zeros       Whether a total of 0 means `absent` or `points`.
      tab:NAME    `read` or `skip`.
      column:HEADING, row:NUMBER
                  Its role. `hand` marks a Hand-Rommé, `first` is a match's first deal, and a
                  `fine` belongs to the deal above. A `total` is checked, a `note` is kept, and a
                  `label` changes nothing. Further `points` are added, to the player on their left
                  if players have columns. A column without its own heading goes by its letter.
      word:WORD   Whether a word in place of a figure means `out` or `absent`.
      cell:B4, name:OLD, date:TEXT
                  The text to read in its place. A date is given as 2024-03-01, or empty for none.

    `cell:2019!B4` holds for the tab 2019 alone, and `wins:2019!` for that tab and those like it.

    `romme_core.scorebook.doubts.QUESTIONS` has the code and wording of each question. The field
    `choices` has the likeliest answer first. Other common codes are:

      sheet_bad_cell      A cell is no whole number; see the fields `row` and `column`.
      not_text            The encoding is not UTF-8, Windows-1252, or marked UTF-16 or UTF-32.
      workbook            It is of another kind, such as .numbers, .xlsb or Excel 95.
      workbook_encrypted  It needs a password.
      workbook_damaged    It is damaged or, with the field `cut`, cut short.
      workbook_too_large  It unpacks to over 40 `megabytes`. Or a `cell` lies below row 100,000, or
                          the tabs, hidden ones included, span over 2 million cells from A1.
      sheet_export_figure, sheet_export_out, sheet_export_column, sheet_export_deal,
      sheet_export_cut, sheet_above_export, sheet_changed_export
                          Our own export was edited in a way that cannot be read back.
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
    """As `read_matches`, for a file that holds one match. More raise `sheet_second_match`."""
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
