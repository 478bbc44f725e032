"""Sheets with a row for each player and a column for each deal, turned to be read like the rest."""

import re
from bisect import bisect_right
from itertools import groupby, islice

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.game.match import MIN_PLAYERS
from romme_core.scorebook import words
from romme_core.scorebook.dates import when_in
from romme_core.scorebook.words import count_numbers, is_name, is_word, only

_LOOKED_AT = 40


def likely_across(grid: list[Line]) -> tuple[bool, bool]:
    """Whether the names seem to stand down the side, and whether that is beyond doubt."""
    for block in _blocks(grid[:_LOOKED_AT]):
        left = min(_lead(line).column for line in block[-2:])
        left = left if block[-1].at(left - 1).text else min(min(line.cells) for line in block)
        named = [line for line in block if is_name(line.at(left)) and count_numbers(line)]
        named = [
            one for one in named if sum(map(is_name, one.cells.values())) <= count_numbers(one)
        ]
        others = [line for line in block[1:] if not is_word(line.at(left))]
        if len(named) >= MIN_PLAYERS and len(others) < len(named):
            return _by_headings(grid, named[0], left)
        if len(block) > 1 and any(map(count_numbers, block[1:])):
            break
    return False, True


def _lead(line: Line) -> Cell:
    """The row's first cell, or the name after it if that cell is a date."""
    first, *rest = islice(line.cells.values(), 2)
    return rest[0] if rest and when_in(first.text) and is_name(rest[0]) else first


def _by_headings(grid: list[Line], first: Line, left: int) -> tuple[bool, bool]:
    """`first` is the first row with a name and figures, and `left` the column of the names."""
    above = [line for line in grid[:_LOOKED_AT] if line.row < first.row and _may_head(line)]
    if not above:
        return left == min(first.cells), True
    corner = above[-1].at(left)
    heads = [cell for cell in above[-1].cells.values() if cell is not corner]
    if _head_a_list(heads, is_dated=left > min(first.cells)):
        return False, True
    names = [cell.text for cell in heads if is_name(cell)]
    if len(names) < MIN_PLAYERS:
        return True, True
    counted = len({re.sub(r"\d+", "0", name) for name in names}) == 1
    if only(corner.text, words.PLAYER):
        return True, counted
    across = counted and not only(names[0], words.PLAYER)
    return across, not across


def _may_head(line: Line) -> bool:
    return len(line.cells) > 1 and not only(line.first.text, words.SUMMARY)


def _head_a_list(heads: list[Cell], *, is_dated: bool) -> bool:
    """A name after a date usually belongs to a list too, and not to a row of deals."""
    numbered = sum(words.has_digit(cell.text) for cell in heads)
    has_points = any(only(cell.text, words.POINTS) for cell in heads)
    return (has_points and not numbered) or (is_dated and numbered < 3)


def _blocks(grid: list[Line]) -> list[list[Line]]:
    """Runs of rows, each ended by an empty row or a title, or where a name comes again."""
    blocks: list[list[Line]] = []
    seen: set[str] = set()
    for line in grid:
        first = _lead(line)
        if not blocks or first.text in seen or _ends(blocks[-1], line, len(seen)):
            blocks.append([])
            seen = set()
        blocks[-1].append(line)
        if is_name(first):
            seen.add(first.text)
    joined = blocks[:1]
    for block in blocks[1:]:
        joined[-1:] = [joined[-1] + block] if _goes_on(joined[-1], block) else [joined[-1], block]
    return joined


def _ends(block: list[Line], line: Line, players: int) -> bool:
    """Whether the line begins another block, after one with so many players."""
    is_title = len(line.cells) == 1 and not _lacks_figures(line.first, block)
    is_apart = len(block[0].cells) == 1 if len(block) == 1 else line.row > block[-1].row + 1
    is_anew = (players > 0 and _is_dated_anew(line, block)) or (
        players > 1 and _is_heading(line, block)
    )
    return is_title or is_apart or is_anew


def _goes_on(above: list[Line], block: list[Line]) -> bool:
    """Whether a run only has further players, after an empty row."""
    names, more = ({_lead(one).text for one in run if _is_player(one)} for run in (above, block))
    is_open = len(names) < len(above) or min(len(names), len(more)) < MIN_PLAYERS
    return len(more) == len(block) and len(above[0].cells) > 1 and is_open and not names & more


def _is_player(line: Line) -> bool:
    return is_name(_lead(line)) and count_numbers(line) > 0


def _is_dated_anew(line: Line, block: list[Line]) -> bool:
    first = line.first
    return first is not _lead(line) and first.text != block[-1].at(first.column).text


def _lacks_figures(cell: Cell, block: list[Line]) -> bool:
    """Whether a lone cell is the name of a player without figures, rather than a title."""
    return len(block[0].cells) > 1 and block[-1].row + 1 == cell.row and is_name(cell)


def _is_heading(line: Line, block: list[Line]) -> bool:
    corner = line.at(_lead(block[-1]).column)
    return not is_word(corner) or only(corner.text, words.NUMBERING | words.PLAYER)


def block_starts(grid: list[Line]) -> tuple[int, ...]:
    return tuple(block[0].row for block in _blocks(grid))


def turned(grid: list[Line], starts: tuple[int, ...]) -> list[Line]:
    """Each block turned by itself, with an empty row after it. The cells keep their places."""
    if not starts:
        return grid
    turned: list[Line] = []
    first = True
    for _, lines in groupby(grid, lambda line: bisect_right(starts, line.row)):
        block = list(lines)
        offset = turned[-1].row + 1 if turned else 0
        top = block[0].row
        if len(block) == 1:
            turned.append(block[0]._replace(row=offset + 1, across=f"A{top}"))
            continue
        columns: dict[int, dict[int, Cell]] = {}
        for line in block:
            for column, cell in line.cells.items():
                columns.setdefault(column, {})[line.row - top + 1] = cell
        for column, cells in sorted(columns.items()):
            origin = Cell(top, column)
            across = origin.letter if first else origin.name
            turned.append(Line(offset + column, cells, across=across, origin=origin))
        first = False
    return turned
