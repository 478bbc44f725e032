"""Who sits at which table."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise, product

from romme_core.errors import refusal
from romme_core.game.match import MAX_PLAYERS_IN_DEAL
from romme_core.history.people import check_distinct
from romme_core.values import number

SMALLEST_TABLE = 3
USUAL_TABLE = 4

Tables = tuple[tuple[str, ...], ...]

# The cost of two players meeting a second time. Each further meeting adds only 1.
_REPEAT = 1000
# Partners at one table weigh more than any meetings that keeping them apart could repeat.
_PARTNERS = 20 * _REPEAT
# The swaps that one draw may try. They are counted, not timed, so that a seed fixes the result.
_EFFORT = 120_000
_STEPS_BEFORE_RESTART = 150
_DRAWS_TO_LOOK_AHEAD = 6


def table_sizes(count: int, size: int) -> list[int]:
    """As few tables as hold everyone, the larger ones first."""
    number(size, "size", SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL)
    if count < SMALLEST_TABLE:
        message = "a table takes at least {least} players, but there are {count}"
        raise refusal("too_few_entrants", message, count=count, least=SMALLEST_TABLE)
    tables = min(-(-count // size), count // SMALLEST_TABLE)
    return [count // tables + (table < count % tables) for table in range(tables)]


def seat_in_order(players: Sequence[str], size: int) -> Tables:
    """The first players sit together at table 1, the next at table 2, and so on."""
    ends = accumulate(table_sizes(len(players), size), initial=0)
    return tuple(tuple(players[start:end]) for start, end in pairwise(ends))


def draw_tables(
    players: Iterable[str],
    earlier: Iterable[Iterable[Iterable[str]]],
    *,
    seed: int | str,
    size: int = USUAL_TABLE,
    apart: Iterable[tuple[str, str]] = (),
) -> Tables:
    """Draw one series' tables. `earlier` has the tables of each series so far.

    It repeats as few meetings as it can find, and gives the seats at smaller tables to those who
    have had the fewest. It keeps the pairs in `apart` at different tables where it can, and among
    equal draws prefers one that moves people to another table number. The same arguments always
    give the same tables.

    `earlier` may name people who have gone since, and should leave out anybody who did not play.
    Fewer than three players raise `too_few_entrants`, a repeated name `name_twice`, and a `size`
    outside 3 to 6 `out_of_range`.
    """
    names = list(players)
    check_distinct(names, key=str)
    sizes = table_sizes(len(names), size)
    past = [[tuple(table) for table in series] for series in earlier]
    search = _Search(names, sizes, _Chance(f"{seed} {len(past)}"), list(apart))
    first, repeats = search.draw(past, _EFFORT)
    # Among draws without a repeat, prefer one after which the next series needs none either.
    tables, effort = first, _EFFORT // (2 * _DRAWS_TO_LOOK_AHEAD)
    for _ in range(0 if repeats else _DRAWS_TO_LOOK_AHEAD):
        if not repeats and not search.draw([*past, tables], effort)[1]:
            return tables
        tables, repeats = search.draw(past, effort)
    return first


class _Chance:
    """Random numbers that are the same in every Python, which `random` does not promise."""

    def __init__(self, seed: str) -> None:
        self._state = zlib.crc32(seed.encode(errors="replace"))

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 32) * limit >> 32

    def shuffled(self, count: int) -> list[int]:
        order = list(range(count))
        for at in range(count - 1, 0, -1):
            other = self.below(at + 1)
            order[at], order[other] = order[other], order[at]
        return order


class _Search:
    """Swaps one player after another out of a repeated meeting. Players go by their index."""

    def __init__(
        self, names: list[str], sizes: list[int], chance: _Chance, apart: list[tuple[str, str]]
    ) -> None:
        self._names, self._sizes, self._chance, self._apart = names, sizes, chance, apart
        self._index = {name: at for at, name in enumerate(names)}
        self._table_at = [table for table, size in enumerate(sizes) for _ in range(size)]

    def draw(self, past: Sequence[Sequence[Sequence[str]]], effort: int) -> tuple[Tables, int]:
        """The best tables found, and the weight of the meetings that they repeat."""
        met, smaller = self._history(past)
        steps = effort // len(self._names) if len(self._sizes) > 1 else 1
        found = []
        while steps > 0:
            found.append(self._attempt(met, smaller, min(steps, _STEPS_BEFORE_RESTART)))
            steps = steps - _STEPS_BEFORE_RESTART if found[-1][0] else 0
        weight, table_of = min(found, key=lambda one: one[0])
        if past:
            self._move_on(table_of, past, met, smaller)
        order = self._chance.shuffled(len(table_of))
        tables = range(len(self._sizes))
        seated = (tuple(self._names[one] for one in order if table_of[one] == at) for at in tables)
        return tuple(seated), weight

    def _history(
        self, past: Sequence[Sequence[Sequence[str]]]
    ) -> tuple[list[dict[int, int]], list[int]]:
        """For each player, the weight of meeting each other again, and their smaller tables."""
        met: list[dict[int, int]] = [{} for _ in self._names]
        smaller = [0] * len(self._names)
        for series in past:
            largest = max(map(len, series), default=0)
            for table in series:
                here = {self._index[name] for name in table if name in self._index}
                for one in here:
                    smaller[one] += largest - len(table)
                for one, other in combinations(here, 2):
                    met[one][other] = met[other][one] = met[one].get(other, _REPEAT) + 1
        for pair in self._apart:
            if len(both := {self._index[name] for name in pair if name in self._index}) == 2:
                one, other = both
                met[one][other] = met[other][one] = _PARTNERS
        return met, smaller

    def _move_on(
        self,
        table_of: list[int],
        past: Sequence[Sequence[Sequence[str]]],
        met: list[dict[int, int]],
        smaller: list[int],
    ) -> None:
        """Swap tables, and players who repeat no more for it, away from the numbers they had."""
        sizes, tables = self._sizes, range(len(self._sizes))
        had = [[0] * len(sizes) for _ in met]
        for series in past:
            for at, table in zip(tables, series, strict=False):
                for one in (self._index[name] for name in table if name in self._index):
                    had[one][at] = 10 * had[one][at] + 1
        seated = [[one for one, at in enumerate(table_of) if at == table] for table in tables]

        def meetings(one: int, table: int, without: int) -> int:
            return sum(met[one].get(it, 0) for it in seated[table] if it != without)

        def swaps(here: int, there: int) -> Iterator[tuple[list[int], list[int]]]:
            if sizes[here] == sizes[there]:
                yield seated[here], seated[there]
            for one, other in product(seated[here], seated[there]):
                if had[one][here] + had[other][there] == 0:
                    continue
                is_fair = sizes[here] == sizes[there] or smaller[one] == smaller[other]
                before = meetings(one, here, one) + meetings(other, there, other)
                if is_fair and meetings(one, there, other) + meetings(other, here, one) <= before:
                    yield [one], [other]

        def improve(here: int, there: int) -> bool:
            for going, coming in swaps(here, there):
                gain = sum(had[one][here] - had[one][there] for one in going)
                if gain + sum(had[one][there] - had[one][here] for one in coming) > 0:
                    for table, moved in ((there, going), (here, coming)):
                        for one in moved:
                            table_of[one] = table
                    both = seated[here] + seated[there]
                    for table in (here, there):
                        seated[table] = [one for one in both if table_of[one] == table]
                    return True
            return False

        while sum(improve(*two) for two in combinations(tables, 2)):
            pass

    def _attempt(
        self, met: list[dict[int, int]], smaller: list[int], steps: int
    ) -> tuple[int, list[int]]:
        count, chance = len(met), self._chance
        order = sorted(chance.shuffled(count), key=lambda one: -smaller[one])
        table_of = [0] * count
        for player, table in zip(order, self._table_at, strict=True):
            table_of[player] = table
        is_small = [size < self._sizes[0] for size in self._sizes]
        # What each player would repeat at each table.
        against = [[0] * len(self._sizes) for _ in met]
        for player, others in enumerate(met):
            for other, weight in others.items():
                against[player][table_of[other]] += weight
        total = sum(against[one][table_of[one]] for one in range(count)) // 2
        best = total, table_of.copy()
        # A player who has just moved stays for a few steps, or the search would go in circles.
        stays_until = [0] * count
        for step in range(steps):
            if not total:
                break
            repeating = [one for one in range(count) if against[one][table_of[one]]]
            player = repeating[chance.below(len(repeating))]
            here, own = table_of[player], against[player]
            swaps = [
                (
                    own[there]
                    - own[here]
                    + against[other][here]
                    - against[other][there]
                    - 2 * met[player].get(other, 0),
                    other,
                )
                for other, there in enumerate(table_of)
                if there != here
                and stays_until[other] <= step
                and (is_small[there] == is_small[here] or smaller[other] == smaller[player])
            ]
            if not swaps:
                continue
            change = min(swaps)[0]
            equal = [other for one, other in swaps if one == change]
            other = equal[chance.below(len(equal))]
            for moved, table in ((player, table_of[other]), (other, here)):
                for known, weight in met[moved].items():
                    against[known][table_of[moved]] -= weight
                    against[known][table] += weight
                table_of[moved] = table
                stays_until[moved] = step + 2 + chance.below(3)
            total += change
            if total < best[0]:
                best = total, table_of.copy()
        return best
