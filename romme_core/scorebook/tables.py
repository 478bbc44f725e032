"""Finding the rows of names, each of which begins a table."""

from collections import Counter
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.grid import Line, no_names
from romme_core.formats.spreadsheet.steps import STRIDE
from romme_core.game.match import MIN_PLAYERS
from romme_core.scorebook import words
from romme_core.scorebook.dates import when_in
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.reading import RowRole
from romme_core.scorebook.words import count_numbers, is_name, is_word, only

# This many rows below a heading are examined to see what its column holds.
_GLANCE = 4
_UNITS = words.POINTS | words.TOTAL | words.DEAL


class Block(NamedTuple):
    """`titles` stand above the `header`, and `units` is a second row of headings under it."""

    tab: str
    titles: list[Line]
    header: Line
    units: Line | None
    lines: list[Line]


def no_deals() -> RommeError:
    return RommeError("sheet_no_deals", "the sheet has no row of scores under a row of names")


def find_blocks(grid: list[Line], asker: Asker) -> Asking[list[Block]]:
    chosen = list(map(asker.role_of, grid))
    numbers = list(map(count_numbers, grid))
    heads = [(yield from _first_header(grid, chosen, asker))]
    if not any(numbers[heads[0] + 1 :]):
        raise no_deals()
    scored = False
    for at in range(heads[0] + 1, len(grid)):
        is_open = scored and chosen[at] is None
        if chosen[at] == "names" or (
            is_open and (yield from _heads_anew(grid, numbers, at, grid[heads[-1]], asker))
        ):
            heads.append(at)
        scored = heads[-1] != at and (scored or numbers[at] > 0)
        if at % (5 * STRIDE) == 0:
            yield at / len(grid)
    tops = [0, *(_top(grid, numbers, at) for at in heads[1:]), len(grid)]
    blocks = []
    for top, at, end in zip(tops, heads, tops[1:], strict=False):
        has_units = at + 1 < end and not chosen[at + 1] and _is_units(grid[at + 1], grid[at])
        units, lines = grid[at + 1] if has_units else None, grid[at + 1 + has_units : end]
        blocks.append(Block(asker.tab, grid[top:at], grid[at], units, lines))
    return blocks


def _first_header(grid: list[Line], chosen: list[RowRole | None], asker: Asker) -> Asking[int]:
    open_ = [at for at, role in enumerate(chosen) if role is None]
    found = _last_words(grid, open_)
    if "names" in chosen:
        # A header that the user chose below the first scores belongs to a later table.
        named = chosen.index("names")
        if found is None or not any(map(count_numbers, grid[found:named])):
            return named
    if found is not None and any(map(count_numbers, grid[found + 1 :])):
        return found
    wide = [at for at in open_ if len(grid[at].cells) >= MIN_PLAYERS]
    if wide[:1] == [found]:
        raise no_deals()
    if len(wide) < 2 or not count_numbers(grid[wide[0]]):
        raise no_names()
    yield from asker.ask_row("sheet_numbers_as_names", grid[wide[0]], ("names",))
    return wide[0]


def _last_words(grid: list[Line], indexes: list[int]) -> int | None:
    """The last row of words before the numbers begin. Titles stand above it."""
    found, most = None, 0
    for at in indexes:
        line = grid[at]
        count, numbers = sum(map(is_word, line.cells.values())), count_numbers(line)
        # A row with a number in it is more likely a deal with a typo than a second header.
        if count > max(1, numbers) and (count > most or not numbers):
            if found is None or not _is_units(line, grid[found]):
                found, most = at, count
        elif most and numbers and (numbers > count or len(line.cells) >= most):
            break
    return found


def _is_units(line: Line, above: Line) -> bool:
    """A second row of headings, such as "Points", or "Deal" and "Total", under each name."""
    cells = line.cells.values()
    if not all(map(is_word, cells)) or sum(map(is_name, above.cells.values())) < MIN_PLAYERS:
        return False
    texts = Counter(cell.text for cell in cells)
    known = all(only(one, _UNITS) for one in texts) and any(
        only(one, words.POINTS) for one in texts
    )
    repeats = sum(count for count in texts.values() if count > 1)
    return known or repeats >= max(MIN_PLAYERS, len(cells) - 2)


def _heads_anew(
    grid: list[Line], numbers: list[int], at: int, last: Line, asker: Asker
) -> Asking[bool]:
    line = grid[at]
    texts = [cell.text for cell in line.cells.values() if cell.is_text]
    if len(texts) < MIN_PLAYERS:
        return False
    known = {cell.text for cell in last.cells.values()}
    familiar = sum(text in known for text in texts)
    if numbers[at]:
        # A name may be a number, and so may the year or the match in the corner.
        return familiar >= max(MIN_PLAYERS, len(line.cells) - 1)
    near = range(at + 1, min(len(grid), at + 1 + _GLANCE))
    below = [grid[one] for one in near if numbers[one]]
    if not _names_figures(line, known, below):
        return False
    # If the next row could also be the header, this one is a title.
    if near and not numbers[at + 1] and _names_figures(grid[at + 1], known, below):
        return _is_units(grid[at + 1], line)
    if familiar or any(map(when_in, texts)) or _has_gap(grid, at) or not numbers[at - 1]:
        return True
    return (yield from asker.ask_row("sheet_unclear_names", line, ("names", "skip"))) == "names"


def _names_figures(line: Line, known: set[str], below: list[Line]) -> bool:
    """Whether the row repeats the last headings, or holds names over figures."""
    if {cell.text for cell in line.cells.values()} == known:
        return True
    marks = words.WENT_OUT | words.ABSENT
    names = [at for at, cell in line.cells.items() if is_name(cell) and not only(cell.text, marks)]
    # A player who went out in the first deals may have only blanks in them.
    over = sum(any(one.at(column).is_figure for one in below) for column in names)
    familiar = any(line.cells[column].text in known for column in names)
    if not familiar and any(one.at(column).is_text for column in names for one in below[:1]):
        return False
    return len(names) >= MIN_PLAYERS and over + familiar >= MIN_PLAYERS


def _top(grid: list[Line], numbers: list[int], header: int) -> int:
    """Where the titles above a later header begin. One after a gap may be "Match; 2"."""
    top = header
    while not numbers[top - 1] and grid[top - 1].row >= grid[header].row - 2 * _GLANCE:
        top -= 1
    return top - (numbers[top - 1] == 1 and _has_gap(grid, top - 1))


def _has_gap(grid: list[Line], at: int) -> bool:
    return grid[at].row > grid[at - 1].row + 1
