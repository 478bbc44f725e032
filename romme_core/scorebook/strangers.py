"""Columns that only look like a player's: sums, differences, and figures of something else."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise, permutations
from operator import sub

from romme_core.formats.spreadsheet.grid import Line
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, MIN_PLAYERS
from romme_core.scorebook.layout import Layout, Stack
from romme_core.scorebook.words import says_total

_SAMPLE = 120
# With fewer rows than this, figures may agree by chance.
_FEWEST = 4
# Figures that all lie below this count something, and are no hands.
SMALL = 10
# A player goes out at least once in so many deals for each person at the table.
_PATIENCE = 10


def _figures(stack: Stack, body: list[Line]) -> list[int]:
    return [line.at(stack.at).number or 0 for line in body[:_SAMPLE]]


def _workings(stacks: list[Stack], body: list[Line]) -> Iterator[list[int]]:
    """What a spreadsheet's formulas might make of these columns."""
    figures = [_figures(one, body) for one in stacks]
    totals = [list(accumulate(one)) for one in figures]
    yield from totals
    for series in (figures, totals) if len(figures) > 1 else ():
        rows = list(zip(*series, strict=True))
        yield list(map(sum, rows))
        yield list(map(max, rows))
        yield [max(row) - min(row) for row in rows]
        pairs = permutations(series[-MAX_PLAYERS_IN_DEAL:], 2)
        yield from (list(map(sub, one, other)) for one, other in pairs)


def is_derived(stack: Stack, others: list[Stack], body: list[Line]) -> bool:
    return len(body) > 1 and _figures(stack, body) in _workings(others, body)


def summed_player(stack: Stack, players: list[Stack], body: list[Line]) -> Stack | None:
    """The player nearby whose running total this column holds in most rows, if any."""
    stated = _figures(stack, body)
    if len(stated) < 2 or len(stack.numbers) < len(stated) - 1:
        return None
    near = [one for one in players if abs(one.at - stack.at) <= 2 * MAX_PLAYERS_IN_DEAL]
    for player in sorted(near, key=lambda one: abs(one.at - stack.at)):
        rows = zip([0, *stated], stated, _figures(player, body), strict=False)
        added = [(now == was + figure, now == figure) for was, now, figure in rows]
        if 4 * sum(map(any, added)) >= 3 * len(added) and (True, False) in added:
            return player
    return None


def strangers(layout: Layout, players: list[Stack]) -> list[Stack]:
    """The columns under a name that never alone go out, and do not behave like a player's."""
    filled = {one.at: one for one in players if any(one.numbers)}
    lows = Counter(_lows(line, filled) for line in layout.body)
    singles = sum(lows[at,] for at in filled)
    known = _untotalled(layout, filled) | (_spoilers(lows) if singles > 1 else set())
    stacks, found = list(filled.values()), []
    for place, stack in enumerate(stacks):
        left = stacks[max(0, place - MAX_PLAYERS_IN_DEAL) : place]
        if not lows[stack.at,] and (
            stack.at in known
            or _is_idle(stack, stacks, is_game=5 * singles >= 4 * len(layout.body))
            or (len(stack.numbers) >= _FEWEST and is_derived(stack, left, layout.body))
        ):
            found.append(stack)
    return found[max(0, len(found) + MIN_PLAYERS - len(stacks)) :]


def _lows(line: Line, players: dict[int, Stack]) -> tuple[int, ...]:
    """The columns whose cells in this row could mark going out."""
    return tuple(at for at, one in line.cells.items() if at in players and (one.number or 0) <= 0)


def _spoilers(lows: Counter[tuple[int, ...]]) -> set[int]:
    """The columns that are low in every row in which several are."""
    crowded = [set(row) for row in lows.elements() if len(row) > 1]
    return set.intersection(*crowded) if len(crowded) > 1 else set()


def _is_idle(stack: Stack, players: list[Stack], *, is_game: bool) -> bool:
    """Whether it is too small for points, or takes no part in the game that the others play."""
    numbers = stack.numbers
    if min(numbers) <= 0 or len(numbers) < _FEWEST - 1:
        return False
    if max(numbers) < (2 * SMALL if len(numbers) >= _FEWEST else SMALL):
        return all(
            max(one.numbers) > 3 * max(numbers) for one in players[:SMALL] if one is not stack
        )
    is_constant = len(set(numbers)) == 1 and len(numbers) >= _FEWEST
    return is_game and (is_constant or len(numbers) >= _PATIENCE * len(players))


def _untotalled(layout: Layout, players: dict[int, Stack]) -> set[int]:
    """The columns that have a figure above a row of totals, and never one in it."""
    above: set[int] = set()
    within: set[int] = set()
    sums = {at: sum(one.numbers) for at, one in players.items()}
    for before, line in (pair for block in layout.blocks for pair in pairwise(block.lines)):
        numbers = {at: one.number for at, one in line.cells.items() if at in sums and one.number}
        # Without a label, the row is itself a part of each sum.
        is_sum = len(layout.body) > 2 and all(2 * numbers[at] == sums[at] for at in numbers)
        if len(numbers) >= MIN_PLAYERS and (is_sum or says_total(line.first.text)):
            above.update(before.cells)
            within.update(at for at, one in line.cells.items() if one.is_figure)
    return above - within


def is_missed(stack: Stack, players: list[Stack], body: list[Line]) -> bool:
    """Whether a column is a player's after all: it has 0 in just the deals that nobody else won."""
    if not stack.title or 0 not in stack.numbers[1:] or max(stack.numbers) <= 1:
        return False
    return all(
        (line.at(stack.at).number == 0) == all((line.at(one.at).number or 0) > 0 for one in players)
        for line in body[:_SAMPLE]
    )
