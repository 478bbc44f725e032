"""From the bytes or text that someone hands over to a match."""

import re

from romme_core.errors import RommeError
from romme_core.formats.backup import is_backup
from romme_core.formats.match_file import match_from_data
from romme_core.formats.spreadsheet.decoding import decode
from romme_core.formats.strict_json import parse_json
from romme_core.game.checks import check_sizes
from romme_core.game.match import MAX_DEALS, MIN_PLAYERS, Match

# More than the bracket, because a sheet's title may open with one.
_JSON = re.compile(r"""\s*+(\{\s*+(["'}/]|\w++\s*+:|$)|\[\s*+([\[\]{"]|\d++\s*+[,\]]|$))""")
# A file of ours with something in front of it is damaged JSON, not a poor sheet.
_FORMAT = re.compile(r'"format": ?"romme-')


def read_match(data: bytes | str) -> Match:
    """Read a match file or a score sheet saved as CSV.

    Anything else, and a sheet that could mean two things, raises a `RommeError` with the cause.
    """
    text = decode(data)
    if is_json(text):
        parsed = parse_arriving(text)
        if is_backup(parsed):
            raise RommeError("is_backup", "this is a backup of many matches: restore it in the app")
        return match_from_data(parsed)
    from romme_core.formats.spreadsheet.read import read_spreadsheet

    return read_spreadsheet(text, {}).match


def parse_arriving(text: str) -> object:
    """Parse JSON from elsewhere, but not a flood of deals, which would take seconds to refuse."""
    # Well above the limit, because an unknown field may use the word too. In a backup it is
    # escaped, and not counted.
    deals = text.count('"hands"')
    if deals > 10 * MAX_DEALS:
        check_sizes(players=MIN_PLAYERS, deals=deals)
    return parse_json(text)


def is_json(text: str) -> bool:
    return _JSON.match(text) is not None or _FORMAT.search(text, 0, 4096) is not None
