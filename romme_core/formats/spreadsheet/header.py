"""Which row holds the names."""

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.headings import DEAL, PLAYER, POINTS, TOTAL, has_digit, only
from romme_core.game.match import MIN_PLAYERS


def find_header(grid: list[Line], doubts: Doubts) -> int:
    """The index of the last row of words before the numbers begin; titles stand above it."""
    found = None
    for index, line in enumerate(grid):
        words, figures = _words(line), _figures(line)
        if found is not None and figures > words:
            break
        # A row with a number in it is more likely a deal with a slip than a second header.
        wins = found is None or not figures or words > _words(grid[found])
        if words >= MIN_PLAYERS and words > figures and wins and not _is_units(line):
            found = index
        elif found is not None and figures and len(line.cells) >= _words(grid[found]):
            break
    if found is not None and any(_figures(line) for line in grid[found + 1 :]):
        _refuse_sideways(grid[found])
        return found
    return _ask_for_header(grid, found, doubts)


def no_names() -> RommeError:
    return RommeError(
        "sheet_no_names",
        "this is no match file or score sheet: a sheet has a row of at least two names and then "
        "a row for each deal, parted by commas, semicolons or tabs",
    )


def no_deals() -> RommeError:
    return RommeError("sheet_no_deals", "the sheet has no row of scores under a row of names")


def _words(line: Line) -> int:
    return sum(cell.is_text and not cell.is_date for cell in line.cells.values())


def _figures(line: Line) -> int:
    return sum(cell.number is not None for cell in line.cells.values())


def _is_units(line: Line) -> bool:
    """A second line of headings, such as "Points" under each name."""
    return all(only(cell.text, POINTS | TOTAL | DEAL) for cell in line.cells.values()) and any(
        only(cell.text, POINTS) for cell in line.cells.values()
    )


def _ask_for_header(grid: list[Line], words_at: int | None, doubts: Doubts) -> int:
    wide = [index for index, line in enumerate(grid) if len(line.cells) >= MIN_PLAYERS]
    if not wide:
        raise no_names()
    if wide[0] == words_at:
        raise no_deals()
    line = grid[wide[0]]
    if len(wide) == 1 or not _figures(line):
        raise no_names()
    _refuse_sideways(line)
    names = excerpt(", ".join(cell.text for cell in line.cells.values()))
    doubts.ask(
        "sheet_numbers_as_names",
        f"the sheet needs a row of names above the deals, but row {line.row} holds {names}",
        ("names",),
        row=line.row,
        value=names,
    )
    return wide[0]


def _refuse_sideways(line: Line) -> None:
    corner, *rest = (cell.text for cell in line.cells.values())
    numbered_deals = sum(only(text, DEAL) and has_digit(text) for text in rest)
    if numbered_deals > 1 or (only(corner, PLAYER) and rest[:2] == ["1", "2"]):
        raise RommeError(
            "sheet_sideways",
            f"row {line.row} lists deals: transpose the sheet, so that each player has a column",
            row=line.row,
        )
