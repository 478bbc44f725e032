"""The tables that have the same headings, and what stands in each of their columns."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple, cast

from romme_core.formats.spreadsheet.cells import Cell, column_letter
from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook import words
from romme_core.scorebook.dates import when_in
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.reading import Role
from romme_core.scorebook.tables import Block
from romme_core.scorebook.titles import is_plain
from romme_core.scorebook.words import count_numbers, is_name, mentions, only

_SAMPLE = 100
# One role is sure. Several are a question, with the likeliest first.
Roles = tuple[Role, ...]


class Stack(NamedTuple):
    """A column's heading, and its filled cells in the rows that could be scores.

    `name` is the heading that covers it, and `unit` its heading in a second row.
    """

    at: int
    key: str
    head: Cell
    name: str
    unit: str
    cells: list[Cell]
    numbers: list[int]
    is_on_top: bool

    @property
    def title(self) -> str:
        return self.head.text

    @property
    def holds_words(self) -> bool:
        return 2 * len(self.numbers) < sum(not cell.is_dash for cell in self.cells)

    @property
    def holds_dates(self) -> bool:
        """Words such as "Easter" count too, under a heading such as "Date"."""
        sample, headed = self.cells[:_SAMPLE], only(self.title, words.DATE)
        if headed and self.holds_words:
            return True
        # A date may also stand within a remark, which the first row seldom has.
        texts = [one.text for one in sample if self.is_on_top or is_plain(one.text)]
        texts = [] if mentions(self.title, words.NOTE) else texts
        dated = (when_in(one, in_column=headed or len(one) > 4) for one in texts)
        return 2 * sum(map(bool, dated)) > len(sample)

    @property
    def unlike_a_date(self) -> bool:
        """Of several columns of dates, one such as "Timestamp" does not have the day of play."""
        return not only(self.title, words.DATE | words.MATCH)

    @property
    def holds_hand_romme(self) -> bool:
        """Whether it marks a Hand-Rommé, with yes and no or with the player's name."""
        answers = words.YES | words.NO
        return (
            only(self.title, words.HAND_ROMME)
            and (len(self.cells) > 1 or not self.numbers)
            and all(
                one.text.casefold() in answers
                or one.is_dash
                or is_name(one)
                or only(one.text, answers)
                for one in self.cells
            )
        )

    @property
    def role_of_text(self) -> Role:
        """Words under a heading such as "Dealer" label a row. Any others are remarks."""
        is_known = only(self.title, words.NO_NAME) and not mentions(self.title, words.NOTE)
        is_empty = all(
            only(one.text, words.NO_NAME | words.WENT_OUT) or one.is_date or one.text[0] == "="
            for one in self.cells[:_SAMPLE]
        )
        return "label" if is_known or is_empty else "note"


class Layout(NamedTuple):
    """`body` has the rows that could be scores. Only they tell what a column holds."""

    blocks: list[Block]
    body: list[Line]
    stacks: list[Stack]

    def settle(self, stack: Stack, likely: Roles, asker: Asker) -> Asking[Role]:
        """The column's role: the one that was chosen, or is sure, or else is asked for."""
        if (chosen := asker.chosen("column", stack.key)) or not likely[1:]:
            return cast(Role, chosen or likely[0])
        code = "sheet_unclear_column" if stack.title else "sheet_unnamed_column"
        cell = next((one for one in stack.cells if one.number), stack.cells[0])
        lines = ((one.tab, line) for one in self.blocks for line in one.lines)
        asker = asker.on(next(tab for tab, line in lines if line.at(stack.at) is cell))
        role = yield from asker.ask(code, ("column", stack.key), likely, cell, name=stack.title)
        return cast(Role, role)


def layouts_of(blocks: list[Block]) -> list[Layout]:
    alike: dict[object, list[Block]] = {}
    for block in blocks:
        rows = (line.cells.items() for line in (block.header, block.units) if line)
        key = tuple((at, _plain(cell)) for row in rows for at, cell in row)
        alike.setdefault(key, []).append(block)
    return list(map(_layout, alike.values()))


def _plain(cell: Cell) -> str:
    return cell.text if is_name(cell) or cell.is_figure else re.sub(r"\d+", "0", cell.text)


def _layout(blocks: list[Block]) -> Layout:
    lines = [line for block in blocks for line in block.lines]
    body = list(filter(_could_be_scores, lines))
    header, units = _with_corner(blocks[0].header, body), blocks[0].units
    cells: dict[int, list[Cell]] = {at: [] for at in header.cells}
    for line in body:
        for at, cell in line.cells.items():
            cells.setdefault(at, []).append(cell)
    texts = Counter(cell.text for cell in header.cells.values())
    stacks: list[Stack] = []
    for at in sorted(cells):
        head, unit = header.at(at), units.at(at).text if units else ""
        if when_in(head.text):  # A date in the header is the table's date, not a heading.
            head = Cell(head.row, head.column)
        key = head.text if texts[head.text] == 1 else column_letter(at)
        # With a second row of headings, a name also covers the unnamed columns to its right.
        name = head.text or (stacks[-1].name if unit and stacks and stacks[-1].unit else "")
        numbers = [cell.number for cell in cells[at] if cell.number is not None]
        is_on_top = any(at in line.cells for line in body[:1])
        stacks.append(Stack(at, key, head, name, unit, cells[at], numbers, is_on_top))
    return Layout(blocks, body, stacks)


def _could_be_scores(line: Line) -> bool:
    label = line.first.text
    if words.says_total(label) or words.says_start(label) or only(label, words.FINE):
        return False
    # A word such as "won" may also stand beside a deal or a name, or mark who went out.
    if words.says_statistic(label) and not only(label, words.WENT_OUT):
        return any(cell.number == 0 or is_name(cell) for cell in line.cells.values())
    return count_numbers(line) > 0


def _with_corner(header: Line, body: list[Line]) -> Line:
    """Move the names over their columns where the empty corner cell was trimmed away."""
    past_end, firsts = max(header.cells) + 1, [line.at(1) for line in body]
    if (
        len(body) > 1
        and not header.across
        and is_name(header.at(1))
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


def counts(numbers: list[int]) -> bool:
    """Whether the numbers count up or down by one, with restarts allowed."""
    pairs = list(pairwise(numbers))
    up = [after == before + 1 for before, after in pairs if after != 1]
    down = [after == before - 1 for before, after in pairs if before != 1]
    return any(2 * len(way) >= len(pairs) > 0 and all(way) for way in (up, down))
