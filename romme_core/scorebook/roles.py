"""The role that a reading gives each filled cell, in the place where the user's own grid has it."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.dates import when_in
from romme_core.scorebook.reading import Column, Role, RowRole, TabReading
from romme_core.scorebook.turning import turned

CellRole = Literal["figure", "name", "date", "label", "total", "note", "skip"]
_IN_SCORES: dict[Role, CellRole] = {
    "player": "figure",
    "points": "figure",
    "name": "name",
    "loser": "name",
    "date": "date",
    "total": "total",
    "note": "note",
    "skip": "skip",
}
# In other rows a cell's role goes by the one that it would have among scores, or else is the last.
_IN_OTHER_ROWS: dict[RowRole, tuple[dict[CellRole, CellRole], CellRole]] = {
    "names": ({"skip": "skip"}, "label"),
    "totals": ({"figure": "total", "name": "name", "skip": "skip"}, "label"),
    "label": ({"figure": "skip"}, "label"),
    "title": ({}, "note"),
    "note": ({}, "note"),
    "skip": ({}, "skip"),
}


class Placed(NamedTuple):
    """A cell with its role, and the row and column of the reading that give it that."""

    cell: Cell
    role: CellRole
    line: Line
    row_role: RowRole
    column: Column | None


def placed_cells(grid: list[Line], tab: TabReading, rows: Container[int]) -> Iterator[Placed]:
    """The cells in these rows of the grid. Where the reading has no table, they are left out."""
    tables = {row: table for table in tab.tables for row in table.rows}
    for line in turned(grid, tab.blocks):
        if cells := [(at, cell) for at, cell in line.cells.items() if cell.row in rows]:
            table = tables.get(line.row)
            row_role = table.rows[line.row] if table else "skip"
            columns = (
                {one.at: one for own in table.columns.values() for one in own} if table else {}
            )
            for at, cell in cells:
                column = columns.get(at)
                role = _role(cell, row_role, column.role if column else "label")
                yield Placed(cell, role, line, row_role, column)


def _role(cell: Cell, row: RowRole, column: Role) -> CellRole:
    role = _IN_SCORES.get(column, "label")
    if row in ("title", "names") and when_in(cell.text):
        return "date"
    if row == "names" and column == "player":
        return "name"
    roles, otherwise = _IN_OTHER_ROWS.get(row, ({}, role))
    return roles.get(role, otherwise)
