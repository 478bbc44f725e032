"""What every version of our own CSV has in common: a block of rows for each match."""

from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.formats.csv_text import TITLE
from romme_core.formats.spreadsheet.cells import Cell, figure
from romme_core.formats.spreadsheet.grid import Line, no_names
from romme_core.formats.versions import read_version
from romme_core.game.checks import DEAL_SIZES
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, MIN_PLAYERS
from romme_core.game.rules import RULES

# The label of a block's last row.
_LAST = "rules"
ANY_SIZE = 10**12


class Block(NamedTuple):
    """One match. `lines` are those below the header."""

    version: int
    header: Line
    lines: list[Line]


class Figures(NamedTuple):
    """A row's numbers by seat, with None for a blank or a dash."""

    row: int
    values: list[int | None]
    cells: list[Cell]


# A row of totals, each player's name and cell in it, and what their deals add up to.
Totals = tuple[Line, list[tuple[str, Cell]], list[int]]


def seat_id(seat: int) -> str:
    return f"p{seat + 1}"


def column_sums(sums: list[int], row: Figures) -> list[int]:
    return [one + (value or 0) for one, value in zip(sums, row.values, strict=True)]


def check_row_size(row: Figures, count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS_IN_DEAL:
        message = "a deal takes {least} to {most} players, but row {row} has scores for {count}"
        raise refusal("sheet_deal_size", message, row=row.row, count=count, **DEAL_SIZES)


def is_exported(grid: list[Line]) -> bool:
    """The title is looked for in every cell, so an edited export is not read as a plain sheet."""
    return _first_title(grid) is not None


def _first_title(grid: list[Line]) -> Cell | None:
    cells = (cell for line in grid for cell in line.cells.values())
    return next((cell for cell in cells if TITLE.fullmatch(cell.text)), None)


def blocks(grid: list[Line]) -> Iterator[Block]:
    title = _first_title(grid)
    if title is None:
        raise no_names()
    if title.column > 1:
        raise added_column(Cell(title.row, 1))
    starts = [index for index, line in enumerate(grid) if TITLE.fullmatch(line.at(1).text)]
    _check_no_scores(grid[: starts[0]])
    for start, end in pairwise([*starts, len(grid)]):
        # In a file of many matches, a block without its last row means that the file was cut short.
        # A single match may lack it, since the user can see what they deleted.
        if len(starts) > 1 and not any(line.at(1).text == _LAST for line in grid[start:end]):
            row = grid[start].row
            message = "the match that begins in row {row} is cut short: it has no row '{label}'"
            raise refusal("sheet_export_cut", message, row=row, label=_LAST)
        version = read_version(int(grid[start].at(1).text.split()[-1]))
        if end - start < 2:
            raise no_names()
        yield Block(version, grid[start + 1], _without_next_title(grid[start + 2 : end]))


def _check_no_scores(above: list[Line]) -> None:
    """Refuse rows above the export that may be deals. One number is allowed, as in a year."""
    for line in above:
        if sum(cell.is_figure for cell in line.cells.values()) > 1:
            message = "row {row} holds numbers, but stands above the export by Rommé"
            raise refusal("sheet_above_export", message, row=line.row)


def _without_next_title(lines: list[Line]) -> list[Line]:
    """Drop single cells below a match's last row, which are headings typed for the next match."""
    labels = [line.at(1).text for line in lines]
    end = labels.index(_LAST) + 1 if _LAST in labels else len(lines)
    return lines[:end] + [line for line in lines[end:] if len(line.cells) > 1]


def figures_in(line: Line, columns: range, names: list[str], most: int = ANY_SIZE) -> Figures:
    cells = [line.at(column) for column in columns]
    values = [figure(cell, name, most) for cell, name in zip(cells, names, strict=True)]
    return Figures(line.row, values, cells)


def labelled_cells(lines: list[Line], labels: Container[str]) -> dict[str, Cell]:
    """The cell beside each of these labels. A label that stands twice is refused."""
    cells = {}
    for line in lines:
        label = line.at(1)
        if label.text in cells:
            raise no_meaning(label)
        if label.text in labels:
            cells[label.text] = line.at(2)
    return cells


def stated_rules(cell: Cell) -> dict[str, object]:
    """The data of a cell such as `limit=300 knocking=true`."""
    data: dict[str, object] = {}
    for pair in cell.text.split():
        key, _, value = pair.partition("=")
        spelt = {str(one).lower(): one for one in RULES[key].values} if key in RULES else {}
        data[key] = spelt.get(value, value)
    return data


def no_meaning(cell: Cell) -> RommeError:
    message = f"{cell.place}: {excerpt(cell.text)} has no meaning in a sheet exported by Rommé"
    return RommeError("sheet_changed_export", message, **cell.fields)


def added_column(cell: Cell) -> RommeError:
    message = (
        f"{cell.place}: this column is no part of the export by Rommé; "
        "remove it, or if it is a player's, give it a total and a place before who went out"
    )
    return RommeError("sheet_export_column", message, **cell.fields)
