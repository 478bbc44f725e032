"""The tables that have the same headings, and what is known of their columns."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell, column_letter
from romme_core.formats.spreadsheet.dates import when_in
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.header import is_name
from romme_core.formats.spreadsheet.headings import has_digit, mentions, only
from romme_core.formats.spreadsheet.reading import Role
from romme_core.formats.spreadsheet.tables import ScoreTable


@dataclass
class Column:
    """`cells` are those that hold something, in rows that could be scores.

    `key` names the column in a choice. `sums` is the column whose running total it holds, if any.
    """

    index: int
    head: Cell
    unit: str
    key: str
    cells: list[Cell]
    numbers: list[int]
    role: Role = "skip"
    name: str = ""
    sums: int | None = None

    @property
    def title(self) -> str:
        return self.head.text

    @property
    def holds_dates(self) -> bool:
        sample = self.cells[:100]
        dated = sum(
            when_in(cell.text, in_column=only(self.title, headings.DATE) or len(cell.text) > 4)
            is not None
            for cell in sample
        )
        return 2 * dated > len(sample)

    @property
    def holds_words(self) -> bool:
        return 2 * sum(cell.is_text for cell in self.cells) > len(self.cells)

    @property
    def holds_written_dates(self) -> bool:
        """Whether it has words, such as "Easter", under a heading such as "Date"."""
        return only(self.title, headings.DATE) and self.holds_words

    @property
    def holds_hand_romme(self) -> bool:
        """Whether it marks a Hand-Rommé, with yes and no or with the player's name."""
        answers = headings.YES | headings.NO
        return only(self.title, headings.HAND_ROMME) and (
            all(
                one.text.casefold() in answers
                or one.is_dash
                or is_name(one)
                or only(one.text, answers)
                for one in self.cells
            )
            and (len(self.cells) > 1 or not self.numbers)
        )


@dataclass
class Layout:
    """`body` has the rows that could be scores. Only they tell what a column holds."""

    tables: list[ScoreTable]
    header: Line
    body: list[Line]
    columns: list[Column] = field(default_factory=list)

    def having(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role == role]


def layouts_of(tables: list[ScoreTable]) -> list[Layout]:
    alike: dict[object, list[ScoreTable]] = {}
    for table in tables:
        rows = (line.cells.items() for line in (table.header, table.units) if line)
        key = tuple((at, _plain(cell)) for row in rows for at, cell in row)
        alike.setdefault(key, []).append(table)
    return [_layout(group) for group in alike.values()]


def _plain(cell: Cell) -> str:
    return cell.text if is_name(cell) or cell.is_figure else re.sub(r"\d+", "0", cell.text)


def _layout(tables: list[ScoreTable]) -> Layout:
    body = [line for table in tables for line in table.lines if _could_be_scores(line)]
    header, units = _with_corner(tables[0].header, body), tables[0].units
    cells: dict[int, list[Cell]] = {index: [] for index in header.cells}
    for line in body:
        for index, cell in line.cells.items():
            cells.setdefault(index, []).append(cell)
    texts = [cell.text for cell in header.cells.values()]
    layout = Layout(tables, header, body)
    for index in sorted(cells):
        head = header.at(index)
        if when_in(head.text):  # A date in the header is the table's date, not a heading.
            head = Cell(head.row, head.column)
        key = head.text if head.text and texts.count(head.text) == 1 else column_letter(index)
        numbers = [cell.number for cell in cells[index] if cell.number is not None]
        unit = units.at(index).text if units else ""
        layout.columns.append(Column(index, head, unit, key, cells[index], numbers, name=head.text))
    return layout


def _could_be_scores(line: Line) -> bool:
    first = next(iter(line.cells.values()))
    summary = first.is_text and mentions(first.text, headings.SUMMARY) and not has_digit(first.text)
    # "Won" may also mark who went out, in which case all the other cells are hands.
    summary = summary and not (only(first.text, headings.WENT_OUT) and _has_a_hand(line))
    return not summary and any(cell.number is not None for cell in line.cells.values())


def _has_a_hand(line: Line) -> bool:
    return all((cell.number or 0) > 0 for cell in list(line.cells.values())[1:])


def _with_corner(header: Line, body: list[Line]) -> Line:
    """Move the names over their columns where the empty corner cell was trimmed away."""
    corner, past_end = header.at(1), max(header.cells) + 1
    firsts = [line.at(1) for line in body]
    if (
        len(body) > 1
        and not header.across
        and is_name(corner)
        and max(max(line.cells) for line in body) == past_end
        and any(line.at(past_end).number is not None for line in body)
        and (
            counts([cell.number for cell in firsts if cell.number is not None])
            or all(cell.is_text for cell in firsts)
        )
    ):
        moved = (cell._replace(column=cell.column + 1) for cell in header.cells.values())
        return Line(header.row, {cell.column: cell for cell in moved})
    return header


def steps(numbers: list[int]) -> list[int]:
    return [after - before for before, after in pairwise(numbers)]


def counts(numbers: list[int]) -> bool:
    """Whether the numbers count up or down by one, with restarts allowed."""
    pairs = list(pairwise(numbers))
    up = [after == before + 1 for before, after in pairs if after != 1]
    down = [after == before - 1 for before, after in pairs if before != 1]
    return any(2 * len(way) >= len(pairs) > 0 and all(way) for way in (up, down))
