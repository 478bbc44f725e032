"""Which rows hold the names."""

from collections.abc import Sequence

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.dates import when_in
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.headings import only
from romme_core.game.match import MIN_PLAYERS

_UNITS = headings.POINTS | headings.TOTAL | headings.DEAL


def no_names() -> RommeError:
    return RommeError(
        "sheet_no_names",
        "this is no match file or score sheet: a sheet has a row of at least two names and then "
        "a row for each deal, parted by commas, semicolons or tabs",
    )


def no_deals() -> RommeError:
    return RommeError("sheet_no_deals", "the sheet has no row of scores under a row of names")


def is_word(cell: Cell) -> bool:
    return cell.is_text and not cell.is_date and when_in(cell.text) is None


def is_name(cell: Cell) -> bool:
    """Whether the cell could be a player's name. "Player 1" counts as one."""
    numbered = only(cell.text, headings.PLAYER) and headings.has_digit(cell.text)
    plain = (
        not only(cell.text, headings.NO_NAME)
        and not cell.text.endswith(":")
        and cell.text[:1] != "="
    )
    return is_word(cell) and (numbered or plain)


def count_words(line: Line) -> int:
    return sum(map(is_word, line.cells.values()))


def count_numbers(line: Line) -> int:
    return sum(cell.number is not None for cell in line.cells.values())


def first_header(grid: Sequence[Line]) -> int | None:
    """The index of the last row of words before the numbers begin; titles stand above it."""
    found = None
    for index, line in enumerate(grid):
        words, numbers = count_words(line), count_numbers(line)
        if found is not None and numbers > words:
            break
        # A row with a number in it is more likely a deal with a typo than a second header.
        wins = found is None or not numbers or words > count_words(grid[found])
        if words >= MIN_PLAYERS and words > numbers and wins:
            if found is None or not is_units(line, grid[found]):
                found = index
        elif found is not None and numbers and len(line.cells) >= count_words(grid[found]):
            break
    return found


def _has_names(line: Line) -> bool:
    return sum(map(is_name, line.cells.values())) >= MIN_PLAYERS


def is_units(line: Line, above: Line) -> bool:
    """A second row of headings, such as "Points", or "Deal" and "Total", under each name."""
    texts = [cell.text for cell in line.cells.values()]
    if count_numbers(line) or not _has_names(above):
        return False
    known = all(only(text, _UNITS) for text in texts) and any(
        only(text, headings.POINTS) for text in texts
    )
    repeats = sum(texts.count(text) > 1 for text in texts[:50])
    return known or (
        repeats >= max(MIN_PLAYERS, min(len(texts), 50) - 2)
        and all(map(is_word, line.cells.values()))
    )


def heads_anew(line: Line, last: Line, below: Sequence[Line]) -> bool:
    """Whether a row without numbers, further down, holds names over figures."""
    if [one.text for one in line.cells.values()] == [one.text for one in last.cells.values()]:
        return True
    marks = headings.WENT_OUT | headings.ABSENT
    names = [at for at, cell in line.cells.items() if is_name(cell) and not only(cell.text, marks)]
    known = {cell.text for cell in last.cells.values()}
    # A player who went out in the first deals may have only blanks in them.
    over = sum(any(one.at(column).is_figure for one in below) for column in names)
    familiar = sum(line.cells[column].text in known for column in names)
    if any(one.at(column).is_text for column in names for one in below[:1]) and not familiar:
        return False
    return len(names) >= MIN_PLAYERS and over + bool(familiar) >= MIN_PLAYERS
