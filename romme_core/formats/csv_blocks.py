"""Where the matches and their columns lie in our own CSV, which someone may have added to."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.csv_export import ABOUT, TOTAL
from romme_core.formats.match_file import read_version
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.header import no_names
from romme_core.game.checks import check_sizes

_TITLE = re.compile(r"Romm\S{1,2} CSV (\d{1,9})")
_FIRST_PLAYER = 2
# As the page heads that column. Under any other heading it has to be the last.
_WENT_OUT = ("Went out", "Ausgemacht")


class Block(NamedTuple):
    """One match. `lines` are those below the header, and `columns` are the players'."""

    version: int
    header: Line
    lines: list[Line]
    columns: range
    out_column: int


def first_title(grid: list[Line]) -> Cell | None:
    cells = (cell for line in grid for cell in line.cells.values())
    return next((cell for cell in cells if _TITLE.fullmatch(cell.text)), None)


def blocks(grid: list[Line]) -> Iterator[Block]:
    title = first_title(grid)
    if title is None:
        raise no_names()
    if title.column > 1:
        raise _added_column(Cell(title.row, 1))
    starts = [index for index, line in enumerate(grid) if _TITLE.fullmatch(line.at(1).text)]
    _check_no_scores(grid[: starts[0]])
    for start, end in pairwise([*starts, len(grid)]):
        # One match may have been cut down on purpose. Among many, nobody would notice its loss.
        if len(starts) > 1 and not any(line.at(1).text == "rules" for line in grid[start:end]):
            row = grid[start].row
            message = f"the match that begins in row {row} is cut short: it has no row 'rules'"
            raise RommeError("sheet_export_cut", message, row=row, label="rules")
        yield _block(grid[start:end])


def _check_no_scores(above: list[Line]) -> None:
    """One number may be a title's year, but two may be a deal."""
    for line in above:
        if sum(cell.is_figure for cell in line.cells.values()) > 1:
            message = f"row {line.row} holds numbers, but stands above the export by Rommé"
            raise RommeError("sheet_above_export", message, row=line.row)


def _block(grid: list[Line]) -> Block:
    version = read_version(int(grid[0].at(1).text.split()[-1]))
    if len(grid) < 2:
        raise no_names()
    header, lines = grid[1], _without_next_title(grid[2:])
    headed = [column for column, cell in header.cells.items() if cell.text in _WENT_OUT]
    out_column = max(headed or header.cells)
    if out_column < max(header.cells) and _totals_reach(lines, out_column):
        # That is a player's name, then.
        out_column = max(header.cells)
    columns = range(_FIRST_PLAYER, out_column)
    block = Block(version, header, lines, columns, out_column)
    _check_columns(block)
    check_sizes(players=len(columns), deals=0)
    return block


def _without_next_title(lines: list[Line]) -> list[Line]:
    """A lone cell below the rules, which end a match, was typed as a heading for the next."""
    labels = [line.at(1).text for line in lines]
    end = labels.index("rules") + 1 if "rules" in labels else len(lines)
    below = [line for line in lines[end:] if len(line.cells) > 1 or line.at(1).text in ABOUT]
    return lines[:end] + below


def _totals(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.at(1).text.endswith(TOTAL) and len(line.cells) > 1]


def _totals_reach(lines: list[Line], column: int) -> bool:
    return any(line.at(column).is_figure for line in _totals(lines))


def _check_columns(block: Block) -> None:
    """Take no added column for a player, and drop none that could be one."""
    lines = [line for line in block.lines if line.at(1).text not in ABOUT]
    totals = _totals(lines)
    if totals:
        scored = {column for line in totals for column in line.cells}
    else:
        scored = {one.column for line in lines for one in line.cells.values() if one.is_figure}
    for column in block.columns:
        if scored - {1} and column not in scored:
            raise _added_column(block.header.at(column))
    for column, heading in block.header.cells.items():
        if column > block.out_column and any(one.at(column).number is not None for one in lines):
            raise _added_column(heading)


def _added_column(cell: Cell) -> RommeError:
    message = (
        f"{cell.place}: this column is no part of the export by Rommé; "
        "remove it, or if it is a player's, give it a total and a place before who went out"
    )
    return RommeError("sheet_export_column", message, **cell.fields)
