"""From text to rows of cells, whatever the separator, the quoting and the line ends."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.cells import Cell, read_cell
from romme_core.game.match import MAX_DEALS

# In a tie the earlier one wins: a comma may also stand in a number or a name.
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'\s*+"?sep=([^"\r\n])"?[^\w\r\n]*+(?:\r\n?|\n|$)', re.IGNORECASE)
_SAMPLE_ROWS = 60
_SAMPLE_LENGTH = 20_000
# Far beyond any sheet of MAX_DEALS, and small enough to be refused in a moment.
_MAX_LINES = 20_000
_MAX_LENGTH = 2_000_000
_MAX_ROWS = 6_000
_MAX_CELLS = 50_000
_MAX_COLUMNS = 100
_END = "end of sheet"


class Line(NamedTuple):
    """A row that holds something. `cells` has those that do, by column.

    `faint` has those that only look empty, such as a lone apostrophe, which may yet be a name.
    """

    row: int
    cells: dict[int, Cell]
    faint: tuple[Cell, ...] = ()

    def at(self, column: int) -> Cell:
        faint = (cell for cell in self.faint if cell.column == column)
        return self.cells.get(column) or next(faint, Cell(self.row, column))


def read_grid(text: str) -> list[Line]:
    declared = _SEP_LINE.match(text)
    # A spreadsheet hides the sep= line, so rows count from the one after it.
    text = text[declared.end() if declared else 0 :].rstrip(_SEPARATORS + " \r\n")
    if len(text) > _MAX_LENGTH or max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise _too_large()
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda one: _fit(text, one))
    grid = []
    for row, raws in enumerate(_records(text, separator), 1):
        cells = [read_cell(row, column, raw) for column, raw in enumerate(raws, 1) if raw]
        if filled := {cell.column: cell for cell in cells if cell.text}:
            grid.append(Line(row, filled, tuple(cell for cell in cells if not cell.text)))
    if len({column for line in grid for column in line.cells}) > _MAX_COLUMNS:
        raise _too_large()
    return grid


def excerpt_of(grid: list[Line], row: int, column: int) -> dict[str, object]:
    """The first rows and those around a place, for a person to see what an error speaks of."""
    at = next((index for index, line in enumerate(grid) if line.row >= row), 0)
    lines = [*grid[:1], *grid[max(1, at - 2) :][:5]]
    used = sorted({one for line in lines for one in line.cells})
    columns = sorted(sorted(used, key=lambda one: abs(one - column))[:8])
    return {
        "columns": [(one, Cell(0, one).letter) for one in columns],
        "rows": [(line.row, [line.at(one).text[:20] for one in columns]) for line in lines],
    }


def _too_large() -> RommeError:
    return RommeError(
        "sheet_too_large",
        f"the sheet is too large: a match holds at most {MAX_DEALS} deals, one to a row",
        most=MAX_DEALS,
    )


def _split(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != " "
        )
    except csv.Error:  # Its one complaint here is a cell of more than 128 kB.
        raise _too_large() from None


def _fit(text: str, separator: str) -> int:
    """How well a separator parts the first rows: by the numbers that it sets free."""
    fit = 0
    for raws in islice(_split(text[:_SAMPLE_LENGTH], separator), _SAMPLE_ROWS):
        if len(raws) > 1:
            cells = [read_cell(0, 0, raw) for raw in raws[: _MAX_COLUMNS * 2] if raw]
            fit += 1 + 4 * sum(cell.is_figure for cell in cells)
            fit -= 4 * sum(bool(re.search(r"\d *[;\t]|[;\t] *\d", cell.raw)) for cell in cells)
    return fit


def _records(text: str, separator: str) -> list[list[str]]:
    """The rows, refusing a stray quotation mark that would swallow some of them."""
    records = list(_split(f"{text}\n{_END}", separator))
    filled = [len(raws) - raws.count("") for raws in records]
    if sum(filled) > _MAX_CELLS or sum(count > 1 for count in filled) > _MAX_ROWS:
        raise _too_large()
    closed = records[-1] == _END.split(separator)
    swallowed = re.compile(rf"[\r\n][^\r\n]{{0,40}}\d{re.escape(separator)} ?\d")
    for row, raws in enumerate(records, 1):
        if (row == len(records) and not closed) or any(map(swallowed.search, filter(None, raws))):
            raise RommeError(
                "sheet_open_quote", f"a quotation mark in row {row} is not closed", row=row
            )
    return records[:-1]
