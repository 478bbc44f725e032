"""What the figures themselves prove: that they are deals, or running totals."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import (
    Part,
    Sums,
    as_deals,
    last_totals,
    part_of,
    scores_in,
    went_out,
)
from romme_core.scorebook.strangers import SMALL

_Seats = tuple[str, ...]
# The scores that a house rule may give for going out.
OUT_SCORES = (0, -10, -20)
# In one deal of so many, the stock may run out with nobody out.
_RARE = 10
# The usual hand is below this even with doubling, and a match's total may be above it.
_LARGE_HAND = 200
# So many small figures together are no hands.
_FEW_HANDS = 6


def one_goes_out(entry: Entry, seats: _Seats) -> bool:
    """One went out, and the others are left with points."""
    return went_out(entry, seats) is not None and max(entry.values.values(), default=0) > 0


def _one_gains(entry: Entry, _: _Seats) -> bool:
    """One gets points, and the others get nothing or lose just as many."""
    values = entry.values.values()
    return sum(one > 0 for one in values) == 1 and (min(values) >= 0 or sum(values) == 0)


def _others_lose(entry: Entry, seats: _Seats) -> bool:
    """Penalties are written with a minus sign."""
    held = [one for one in entry.values.values() if one]
    return 0 < len(held) < len(seats) and max(held) < 0


def _throughout(shape: Callable[[Entry, _Seats], bool], parts: list[Part]) -> bool:
    odd = [not shape(one, part.seats) for part in parts for one in part.scores]
    return _RARE * sum(odd) <= len(odd) and not any(map(all, pairwise(odd)))


def is_penalty(parts: list[Part]) -> bool:
    """Whether one player goes out of each deal. A figure below zero must be a fixed bonus."""
    lowest = {min(one.values.values(), default=0) for part in parts for one in part.scores}
    marks = {one for one in lowest if one <= 0}
    is_fixed = min(marks, default=0) == 0 or len(marks) == 1 or marks <= set(OUT_SCORES)
    return is_fixed and _throughout(one_goes_out, parts)


def are_deals(parts: list[Part]) -> bool:
    return is_penalty(parts) or _throughout(_one_gains, parts) or _throughout(_others_lose, parts)


def are_hands(parts: list[Part]) -> bool:
    """Whether the figures have the size of hands, and not that of totals or of a count of wins."""
    rows = scores_in(parts)
    held = sorted(abs(value) for one in rows for value in one.values.values() if value) or [0]
    usual = held[(len(held) - 1) // 2]
    if are_dated(rows):
        # Each row may be an evening then, and a blank an absence, so more is asked.
        marks = (min(one.values.values(), default=0) <= 0 for one in rows)
        return held[-1] >= 2 * SMALL and 2 * usual <= _LARGE_HAND and all(marks)
    is_count = held[-1] < SMALL and len(held) >= _FEW_HANDS and held[0] < usual
    return not is_count and (usual <= _LARGE_HAND or len(rows) <= 2)


def are_dated(rows: list[Entry]) -> bool:
    """Whether nearly every row has a date of its own."""
    days = groupby(filter(None, (one.when for one in rows)))
    return 3 * len(list(days)) > 2 * len(rows) > 2


def steps_of(parts: list[Part], *, zeros: bool = True) -> list[int]:
    """How each player's figure changes from one row to the next."""
    steps = []
    for part in parts:
        last: Sums = {}
        for entry in part.scores:
            for name, value in entry.values.items():
                if value or zeros:
                    steps += [value - last[name]] if name in last else []
                    last[name] = value
    return steps


def zero_marks_out(parts: list[Part]) -> bool:
    """Whether most rows of running totals have a zero, which then marks who went out."""
    lowest = [min(one.values.values(), default=1) for part in parts for one in part.scores]
    return 3 * lowest.count(0) > 2 * len(lowest) and min(lowest) == 0


def running_parts(parts: list[Part], *, zero_stays: bool) -> Iterator[Part]:
    """The parts, cut where running totals begin again. A row that repeats them is the totals."""
    for part in parts:
        entries: list[Entry] = []
        totals: Sums = {}
        for entry in part.entries:
            now = {name: one for name, one in entry.values.items() if one or not zero_stays}
            if entry.kind != "scores":
                entries.append(entry)
            elif totals and now and all(totals.get(name, 0) == one for name, one in now.items()):
                entries.append(entry._replace(kind="totals"))
            elif _begins_again(now, totals) and went_out(entry, part.seats):
                yield part_of(entries, part.seats)
                entries, totals = [entry], now
            else:
                entries.append(entry)
                totals |= now
        yield part_of(entries, part.seats)


def _begins_again(now: Sums, totals: Sums) -> bool:
    fallen = sum(one < totals.get(name, 0) for name, one in now.items())
    return 2 * sum(now.values()) < sum(totals.values()) > _LARGE_HAND and 2 * fallen >= len(now) > 0


def carries_on(part: Part, before: Part) -> bool:
    """Whether the running totals of one evening begin where those of the last ended."""
    first, totals = part.scores[0], last_totals(before)
    steps = {name: now - totals.get(name, 0) for name, now in first.values.items() if now}
    is_kept = 0 in steps.values() and went_out(first, part.seats) is None
    is_high = all(totals.get(name, 0) > _LARGE_HAND for name in steps)
    return min(steps.values(), default=-1) >= 0 and (is_kept or is_high)


def differences(parts: list[Part], *, zero_stays: bool) -> Iterator[Part]:
    """The deals that these running totals give."""
    for at, part in enumerate(parts):
        before = last_totals(parts[at - 1]) if at and carries_on(part, parts[at - 1]) else {}
        yield as_deals(part, before or part.starts, zero_stays=zero_stays)
