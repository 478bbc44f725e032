"""A tab as one table after another, each under its own row of names."""

from dataclasses import dataclass, field
from itertools import pairwise

from romme_core.errors import excerpt
from romme_core.formats.spreadsheet.dates import when_in
from romme_core.formats.spreadsheet.doubts import About, Doubts, row_name, row_place
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.header import (
    count_numbers,
    first_header,
    heads_anew,
    is_name,
    is_units,
    no_deals,
    no_names,
)
from romme_core.game.match import MIN_PLAYERS

# This many rows below a heading are examined to see what its column holds.
_GLANCE = 4


@dataclass
class ScoreTable:
    """`titles` stand above the `header`, and `units` is a second row of headings under it."""

    doubts: Doubts
    titles: list[Line]
    header: Line
    after_gap: bool = False
    units: Line | None = None
    lines: list[Line] = field(default_factory=list)


def find_tables(grid: list[Line], doubts: Doubts) -> list[ScoreTable]:
    roles = {line.row: doubts.chosen("row", row_name(line)) for line in grid}
    start = _first_header(grid, roles, doubts)
    numbered = [count_numbers(line) > 0 for line in grid]
    if not any(numbered[start + 1 :]):
        raise no_deals()
    tables = [ScoreTable(doubts, grid[:start], grid[start])]
    scored = False
    for index in range(start + 1, len(grid)):
        line, table, role = grid[index], tables[-1], roles[grid[index].row]
        if role is None and not table.lines and not table.units and is_units(line, table.header):
            table.units = line
        elif role == "names" or (role is None and scored and _heads(grid, numbered, index, table)):
            tables.append(_next_table(table, line, grid[index - 1]))
            scored = False
        else:
            table.lines.append(line)
            scored = scored or numbered[index]
    return tables


def _first_header(grid: list[Line], roles: dict[int, str | None], doubts: Doubts) -> int:
    kept = [index for index, line in enumerate(grid) if roles[line.row] in (None, "names")]
    found = first_header([grid[index] for index in kept])
    found = None if found is None else kept[found]
    chosen = next((index for index in kept if roles[grid[index].row]), None)
    # A header that the user chose below the first scores belongs to a later table.
    if chosen is not None and (found is None or not any(map(count_numbers, grid[found:chosen]))):
        return chosen
    if found is not None and any(map(count_numbers, grid[found + 1 :])):
        return found
    wide = [index for index in kept if len(grid[index].cells) >= MIN_PLAYERS]
    if wide and wide[0] == found:
        raise no_deals()
    if len(wide) < 2 or not count_numbers(line := grid[wide[0]]):
        raise no_names()
    names = excerpt(", ".join(cell.text for cell in line.cells.values()))
    message = f"the sheet needs a row of names above the deals, but {row_place(line)} holds {names}"
    about = About("row", row_name(line))
    doubts.ask("sheet_numbers_as_names", message, ("names",), about, line, value=names)
    return wide[0]


def _heads(grid: list[Line], numbered: list[bool], index: int, table: ScoreTable) -> bool:
    line = grid[index]
    if len(line.cells) < MIN_PLAYERS:
        return False
    known = {cell.text for cell in table.header.cells.values()}
    familiar = sum(cell.text in known and cell.is_text for cell in line.cells.values())
    if numbered[index]:
        # A name may be a number, and so may the year or the match in the corner.
        return familiar >= max(MIN_PLAYERS, len(line.cells) - 1)
    near = range(index + 1, min(len(grid), index + 1 + _GLANCE))
    below = [grid[at] for at in near if numbered[at]]
    if not heads_anew(line, table.header, below):
        return False
    # If the next row could also be the header, this one is a title.
    if near and not numbered[near[0]] and heads_anew(grid[near[0]], table.header, below):
        return is_units(grid[near[0]], line)
    dated = any(when_in(cell.text) for cell in line.cells.values())
    if familiar or dated or _gap(grid[index - 1], line) or not numbered[index - 1]:
        return True
    names = excerpt(", ".join(cell.text for cell in line.cells.values() if is_name(cell)))
    message = f"{row_place(line)} could hold the names for a new match, or a remark: {names}"
    about, choices = About("row", row_name(line)), ("names", "skip")
    return (
        table.doubts.ask("sheet_unclear_names", message, choices, about, line, value=names)
        == "names"
    )


def _next_table(last: ScoreTable, header: Line, before: Line) -> ScoreTable:
    """What stands between the scores and the header is a title, or a footer of the last table."""
    lines = last.lines
    start = len(lines)
    while start > 0 and not count_numbers(lines[start - 1]):
        start -= 1
    # A title may hold one number, such as "Match; 2", where an empty row sets it off.
    if start > 1 and count_numbers(lines[start - 1]) == 1 and _gap(*lines[start - 2 : start]):
        start -= 1
    rows = [*lines[max(0, start - 1) :], header]
    gaps = [at for at, pair in enumerate(pairwise(rows)) if _gap(*pair)]
    cells = (cell for line in (*last.titles, last.header) for cell in line.cells.values())
    if gaps and not any(when_in(cell.text) for cell in cells):
        start += gaps[0]
    titles, last.lines = lines[start:], lines[:start]
    return ScoreTable(last.doubts, titles, header, bool(gaps) or _gap(before, header))


def _gap(line: Line, below: Line) -> bool:
    return below.row > line.row + 1
