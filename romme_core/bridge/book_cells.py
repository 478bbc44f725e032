"""Some rows of a score book as the user keeps them, with the role of each cell."""

from bisect import bisect_left
from typing import Literal, NamedTuple

from romme_core.bridge.encoding import shown_name
from romme_core.formats.spreadsheet.cells import Cell, column_letter
from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.apply import Book
from romme_core.scorebook.doubts import Asker, row_name
from romme_core.scorebook.reading import DETAILS, ROLES, Reading, Section, TabReading
from romme_core.scorebook.roles import CellRole, Placed, placed_cells

_MOST_COLUMNS = 40
_LONGEST_CELL = 100


class ShownCell(NamedTuple):
    """An empty cell has no role."""

    text: str
    role: CellRole | None
    doubted: bool


class ShownRow(NamedTuple):
    """A match `begins` in it."""

    row: int
    begins: bool
    cells: list[ShownCell]


class RoleChoice(NamedTuple):
    """The role of a row or column of the reading, which the user's grid calls `called`."""

    topic: Literal["column", "row"]
    called: str
    key: str
    value: str
    values: list[str]


class PickedCell(NamedTuple):
    """What can be chosen for one cell: its text under `key`, and its `roles`."""

    called: str
    key: str
    text: str
    roles: list[RoleChoice]


class Cells(NamedTuple):
    """`columns` has their numbers and letters. `earlier` and `later` are the rows to turn to."""

    columns: list[tuple[int, str]]
    rows: list[ShownRow]
    picked: PickedCell | None
    earlier: int | None
    later: int | None


def cells_of(
    grid: list[Line],
    name: str,
    reading: Reading,
    book: Book,
    around: list[int] | None,
    size: int,
    picked: list[int] | None,
) -> Cells:
    tabs = (
        (section, tab) for section in reading.sections for tab in section.tabs if tab.name == name
    )
    section, tab = next(tabs, (Section("", (), {}), TabReading(name)))
    row, column = around or (0, 0)
    start = max(
        0, min(bisect_left(grid, row, key=lambda line: line.row) - size // 3, len(grid) - size)
    )
    lines = grid[start : start + size]
    placed = {
        (one.cell.row, one.cell.column): one
        for one in placed_cells(grid, tab, {line.row for line in lines})
    }
    every = sorted({at for _, at in placed} | ({column} if column else set()))
    left = max(0, min(bisect_left(every, column) - _MOST_COLUMNS // 2, len(every) - _MOST_COLUMNS))
    columns = every[left : left + _MOST_COLUMNS]
    doubted = {one.place for one in book.doubts if one.tab == name and one.weight != "note"}
    begins = {
        one.place[0] for one in book.found if one.tab == name and one.place and not tab.blocks
    }

    def shown(place: tuple[int, int]) -> ShownCell:
        one = placed.get(place)
        text = shown_name(one.cell.text[:_LONGEST_CELL]) if one else ""
        return ShownCell(text, None if section.exported or not one else one.role, place in doubted)

    asker = Asker(reading.choices, section.name, name)
    place = (picked[0], picked[1]) if picked else None
    is_last = start + size >= len(grid)
    return Cells(
        [(at, column_letter(at)) for at in columns],
        [
            ShownRow(line.row, line.row in begins, [shown((line.row, at)) for at in columns])
            for line in lines
        ],
        place and _picked(Cell(*place), placed.get(place), section, asker),
        earlier=grid[max(0, start - size + size // 3)].row if start else None,
        later=None if is_last else grid[min(len(grid) - 1, start + size + size // 3)].row,
    )


def _picked(cell: Cell, placed: Placed | None, section: Section, asker: Asker) -> PickedCell:
    roles = []
    if placed and section.tabs and not section.exported:
        line, column = placed.line, placed.column
        down, along = (cell.letter, str(cell.row))[:: -1 if line.across else 1]
        if column:
            values: list[str] = list(ROLES[section.form])
            roles.append(
                RoleChoice("column", down, asker.key("column", column.key), column.role, values)
            )
        key = asker.key("row", row_name(line))
        roles.append(RoleChoice("row", along, key, placed.row_role, list(DETAILS["row"])))
    text = shown_name(placed.cell.text) if placed else ""
    return PickedCell(cell.name, asker.key("cell", cell.name), text, roles)
