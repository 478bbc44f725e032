"""Columns that only look like a player's: sums, differences, and figures of something else."""

from collections.abc import Iterator
from itertools import accumulate, permutations
from operator import sub

from romme_core.formats.spreadsheet.deals import OUT_SCORES
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.layout import Column
from romme_core.game.match import MAX_PLAYERS_IN_MATCH, MIN_PLAYERS

_SAMPLE = 120
# With fewer rows than this, figures may agree by chance.
_FEWEST = 4
# A column that never goes out is no player's if the chance of that is below this.
_NEVER = 1e-4
_VARIED = 6
_DWARFED = 5
_HUNDREDS = 100


def _figures(column: Column, body: list[Line]) -> list[int]:
    return [line.at(column.index).number or 0 for line in body[:_SAMPLE]]


def _workings(columns: list[Column], body: list[Line]) -> Iterator[list[int]]:
    """What a spreadsheet's formulas might make of these columns."""
    figures = [_figures(one, body) for one in columns[:MAX_PLAYERS_IN_MATCH]]
    totals = [list(accumulate(one)) for one in figures]
    yield from totals
    for series in (figures, totals) if len(figures) > 1 else ():
        rows = list(zip(*series, strict=True))
        yield list(map(sum, rows))
        yield list(map(max, rows))
        yield [max(row) - min(row) for row in rows]
        yield from (list(map(sub, one, other)) for one, other in permutations(series, 2))


def is_derived(column: Column, others: list[Column], body: list[Line]) -> bool:
    return len(body) > 1 and _figures(column, body) in _workings(others, body)


def summed_column(column: Column, players: list[Column], body: list[Line]) -> int | None:
    """The index of the player whose running total this column holds in most rows, if any."""
    stated = _figures(column, body)
    if len(stated) < 2 or len(column.numbers) < len(stated) - 1:
        return None
    for player in sorted(players, key=lambda one: abs(one.index - column.index)):
        rows = zip([0, *stated], stated, _figures(player, body), strict=False)
        added = [(now == was + figure, now == figure) for was, now, figure in rows]
        if 4 * sum(map(any, added)) >= 3 * len(added) and (True, False) in added:
            return player.index
    return None


def is_stranger(column: Column, players: list[Column], body: list[Line]) -> bool:
    """Whether the others make a game by themselves, and this column does not behave as a player."""
    others = [one for one in players if one is not column and one.numbers]
    if len(others) < MIN_PLAYERS or not column.numbers:
        return False
    if len(column.numbers) == len(body) and _is_dwarfed(column, others):
        return True
    if len(body) < _FEWEST:
        return False
    sample = body[:_SAMPLE]
    # Where only the winner of a deal gets points, all but one have none.
    if all(sum((line.at(one.index).number or 0) > 0 for one in players) == 1 for line in sample):
        return False
    outs = [[one.index for one in others if _is_low(line, one)] for line in sample]
    if 5 * sum(len(row) == 1 for row in outs) < 4 * len(sample):
        return (
            len(players) <= MAX_PLAYERS_IN_MATCH
            and any(column.numbers)
            and is_derived(column, others, body)
        )
    own = [line.at(column.index).number for line in sample]
    written = [one for one in own if one is not None]
    if not any(written):
        return False
    twice = sum(
        one is not None and one <= 0 and len(row) == 1 for one, row in zip(own, outs, strict=True)
    )
    alone = sum(_is_low(line, column) and not row for line, row in zip(sample, outs, strict=True))
    if alone:
        return False
    if is_derived(column, others, body) or (twice > 1 and 4 * twice >= len(sample)):
        return True
    going_out = len({index for row in outs for index in row})
    if going_out < MIN_PLAYERS or len(written) < _FEWEST:
        return False
    never = going_out == len(others) and (1 - 1 / (len(others) + 1)) ** len(written) < _NEVER
    small = len(written) >= _VARIED and max(written) <= 3
    return len(set(written)) == 1 or small or (never and len(set(written)) >= _VARIED)


def _is_dwarfed(column: Column, others: list[Column]) -> bool:
    """Among totals in the hundreds, a column of small figures counts something else."""
    totals = sorted(abs(number) for one in others for number in one.numbers[:_SAMPLE])
    middle = totals[len(totals) // 2]
    ceiling = min(totals[0], middle / _DWARFED)
    return middle >= _HUNDREDS and 0 < min(column.numbers) <= max(column.numbers) < ceiling


def is_missed(column: Column, players: list[Column], body: list[Line]) -> bool:
    """Whether a skipped column is a player's: it has 0 in just the deals that nobody else won."""
    if not column.title or not any(column.numbers) or 0 not in column.numbers:
        return False
    return (
        all(
            (line.at(column.index).number == 0) != any(_is_low(line, one) for one in players)
            for line in body[:_SAMPLE]
        )
        and max(column.numbers) > 1
    )


def _is_low(line: Line, column: Column) -> bool:
    """Whether the cell marks going out. A blank does so only if no figure in the row does."""
    number = line.at(column.index).number
    if number is None:
        return not any(cell.number in OUT_SCORES for cell in line.cells.values())
    return number <= 0
