"""The entries of one match, and the sums and differences that both steps take from them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from romme_core.scorebook.entries import Entry

Sums = dict[str, int]
# A match with more players is refused anyway, and each row costs as much as it has seats.
_MOST_SEATS = 50


class Part(NamedTuple):
    """`entries` has the `scores` with the totals and starting scores around them."""

    entries: list[Entry]
    scores: list[Entry]
    seats: tuple[str, ...]

    @property
    def starts(self) -> Sums:
        return sums_of(one for one in self.entries if one.kind == "start")

    @property
    def totals(self) -> Sums:
        return sums_of(self.scores, self.starts)


def part_of(entries: list[Entry], seats: tuple[str, ...] | None = None) -> Part:
    """Without `seats`, those who have a figure were there."""
    scores = [one for one in entries if one.kind == "scores"]
    if seats is None:
        started = sums_of(one for one in entries if one.kind == "start")
        there = {*sums_of(scores), *filter(started.get, started)}
        seats = tuple(name for name in everyone_in(scores) if name in there)[:_MOST_SEATS]
    return Part(entries, scores, seats)


def scores_in(parts: Iterable[Part]) -> list[Entry]:
    return [one for part in parts for one in part.scores]


def everyone_in(entries: list[Entry]) -> list[str]:
    orders = {id(one.order): one.order for one in entries}
    return list(dict.fromkeys(name for order in orders.values() for name in order))


def sums_of(entries: Iterable[Entry], start: Mapping[str, int] = {}) -> Sums:
    sums = dict(start)
    for entry in entries:
        for name, value in (*entry.values.items(), *entry.fines.items()):
            sums[name] = sums.get(name, 0) + value
    return sums


def agrees(totals: Entry, sums: Mapping[str, int]) -> bool:
    return all(value == sums.get(name, 0) for name, value in sums_of([totals]).items())


def went_out(entry: Entry, seats: tuple[str, ...]) -> str | None:
    """The only player with zero or less, or else the only one with a dash, or else a blank."""
    cells = entry.cells
    marked = (
        [name for name, value in entry.values.items() if value <= 0 and name in seats]
        or [name for name, cell in cells.items() if cell.is_dash and name in seats]
        or [name for name in seats if name not in cells]
    )
    return marked[0] if len(marked) == 1 else None


def last_totals(part: Part) -> Sums:
    return {name: value for one in part.scores for name, value in one.values.items() if value}


def as_deals(part: Part, before: Mapping[str, int], *, zero_stays: bool) -> Part:
    """Each row of running totals less the one before it."""
    totals = dict(before)

    def step(entry: Entry) -> Entry:
        steps = dict.fromkeys(entry.values, 0)
        for name, now in entry.values.items():
            if now or not zero_stays:
                steps[name], totals[name] = now - totals.get(name, 0), now
        return entry._replace(values=steps)

    return _with_scores(part, step)


def to_the_winner(part: Part) -> Part:
    """A list of winners, with the losers' points given to the winner."""

    def collect(entry: Entry) -> Entry:
        winner, total = next(iter(entry.values), ""), sum(entry.values.values())
        return entry._replace(values=dict.fromkeys(entry.values, 0) | {winner: total})

    return _with_scores(part, collect)


def doubled(part: Part, *, below_zero: bool = False) -> Part:
    """With each Hand-Rommé doubled. A bonus for going out is not, unless `below_zero`."""

    def double(entry: Entry) -> Entry:
        twice = {name: 2 * one for name, one in entry.values.items() if below_zero or one > 0}
        return entry._replace(values={**entry.values, **twice}) if entry.hand_romme else entry

    return _with_scores(part, double)


def _with_scores(part: Part, change: Callable[[Entry], Entry]) -> Part:
    entries = [change(one) if one.kind == "scores" else one for one in part.entries]
    return part_of(entries, part.seats)


def between(entries: list[Entry], rows: range) -> list[Entry]:
    start, end = (
        bisect_left(entries, row, key=attrgetter("row")) for row in (rows.start, rows.stop)
    )
    return entries[start:end]
