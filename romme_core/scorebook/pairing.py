"""Which of a book's matches are here already, judged by their content and as a whole.

Ids cannot decide that, because mending a date, a name or a first deal changes a match's id.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from romme_core.formats.content_id import checksum, content_id
from romme_core.formats.spreadsheet.steps import Steps
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.history.people import person_key

_Row = tuple[int, ...]
# Small figures agree by chance, as in a book that only counts wins.
_TELLING = 10
# So many telling figures in the same places make two matches one, whatever their days.
_PROOF = 5
# A row that so many matches have points to none of them, and only a few are looked at closely.
_COMMON, _CLOSELY = 50, 6


class Outline(NamedTuple):
    """What a spreadsheet is sure to hold of a match. Any starting scores are the first row."""

    match: Match
    day: str | None
    people: tuple[str, ...]
    rows: list[_Row]

    @property
    def totals(self) -> frozenset[tuple[str, int]]:
        return frozenset(zip(self.people, map(sum, zip(*self.rows, strict=True)), strict=False))

    @property
    def content(self) -> object:
        columns = zip(self.people, zip(*self.rows, strict=True), strict=False)
        return self.day, bool(self.match.deals), frozenset(columns)


def outline_of(match: Match) -> Outline:
    players = match.players
    rows = [
        tuple(row.figures[one.id].value if one.id in row.figures else 0 for one in players)
        for row in score(match).rows
    ]
    starts = [tuple(one.start for one in players)] if any(one.start for one in players) else []
    return Outline(
        match,
        match.created and match.created[:10],
        tuple(person_key(one.name) for one in players),
        starts + rows,
    )


def ids_of(matches: Iterable[Match]) -> Iterator[tuple[str, str]]:
    """The id that each match gets on every phone, and a spare one in case another has that.

    The first is made from how the match began, with the names as the book spells them.
    """
    seen: Counter[str] = Counter()
    for match in matches:
        own = match.id or checksum(_beginning(match))
        seen[own] += 1
        twin = f"-{seen[own]}" if seen[own] > 1 else ""
        yield own + twin, f"{content_id(replace(match, note=None))}-beside{twin}"


def _beginning(match: Match) -> str:
    names = {one.id: person_key(one.name) for one in match.players}
    if match.deals:
        figures = score(replace(match, deals=match.deals[:1])).rows[0].figures
        first = [(names[one], figure.value) for one, figure in figures.items()]
    else:
        first = [(names[one.id], 0 if match.created else one.start) for one in match.players]
    return json.dumps([match.created, bool(match.deals), sorted(first)])


def _key(row: _Row) -> _Row:
    return tuple(sorted(filter(None, row)))


class _Likeness(NamedTuple):
    """How many figures two matches share, of the `size` that the shorter has.

    The first row of the one that comes stands at `offset` in the one that is here.
    """

    common: int
    telling: int
    size: int
    offset: int


def _likeness(here: Outline, there: Outline) -> _Likeness:
    """Whose a figure is plays no part, since it may have stood under the wrong name."""
    own, its = list(map(_key, here.rows)), list(map(_key, there.rows))
    places = {row: at for at, row in enumerate(own)}
    votes = Counter(places[row] - at for at, row in enumerate(its) if row in places)
    best = max((0, *votes), key=votes.__getitem__)
    # Behind a row that was added or removed, the rest lines up with the end.
    offsets = {best, 0, len(own) - len(its)}
    shared: list[int] = []
    for at, row in enumerate(its):
        others = (own[at + by] for by in offsets if 0 <= at + by < len(own))
        equal = max([(), *(tuple(one for one in row if one in other) for other in others)], key=len)
        shared += equal
    size = min(sum(map(len, own)), sum(map(len, its)))
    return _Likeness(len(shared), sum(abs(one) >= _TELLING for one in shared), size, best)


def _are_one(here: Outline, there: Outline, like: _Likeness, *, is_known: bool) -> bool:
    """`is_known` says that they began alike, or stand beside two that are one."""
    if 2 * like.common >= like.size and like.telling >= _PROOF:
        return True
    own, its = set(here.people), set(there.people)
    if len(own - its) > 1 or len(its - own) > 1:
        return False
    is_evening = here.day is not None and here.day == there.day
    if (is_evening and (is_known or here.totals == there.totals)) or _is_read_anew(here, there):
        return True
    # Without a day to go by, most figures must agree, and with another day all of them.
    needed = 1 / 2 if is_known or is_evening else 2 / 3 if here.day == there.day else 1
    is_telling = is_known or is_evening or like.telling > 1
    return is_telling and like.common >= max(1, needed * like.size)


def _is_read_anew(one: Outline, other: Outline) -> bool:
    """Whether the rows of one are the running totals of the other."""

    def adds_up(deals: Outline, totals: Outline) -> bool:
        sums = zip(*map(accumulate, zip(*deals.rows, strict=True)), strict=True)
        return all(set(row) <= {0, *own} for row, own in zip(totals.rows, sums, strict=True))

    return len(one.rows) == len(other.rows) > 1 and (adds_up(one, other) or adds_up(other, one))


class Pairing(NamedTuple):
    """`pairs` has the match here for each that comes, by their indexes.

    `links` has further pairs that share deals, because the book is now parted differently.
    """

    pairs: dict[int, int]
    links: list[tuple[int, int]]


def pair_up(
    coming: Sequence[Outline], ids: Sequence[str], held: Sequence[Outline]
) -> Steps[Pairing]:
    """`held` has the matches that books brought before, in the order in which they were played."""
    same: dict[object, list[int]] = {}
    for at, one in enumerate(held):
        same.setdefault(one.content, []).append(at)
    exact = {at: same[key].pop(0) for at, one in enumerate(coming) if same.get(key := one.content)}
    pairs = yield from _mended(coming, ids, held, exact)
    pairs = _in_gaps(coming, held, pairs)
    links, settled = [], set(exact.values())
    for at, other in pairs.items():
        if len(coming[at].rows) != len(held[other].rows):
            offset = _likeness(held[other], coming[at]).offset
            new, old = (
                _spilt(held[other], offset, at, coming),
                _spilt(coming[at], -offset, other, held),
            )
            links += [(one, other) for one in new if one not in exact]
            links += [(at, one) for one in old if one not in settled]
            yield 1
    return Pairing(pairs, links)


def _mended(
    coming: Sequence[Outline], ids: Sequence[str], held: Sequence[Outline], exact: dict[int, int]
) -> Steps[dict[int, int]]:
    """With the pairs that are nearly equal added, the likest first."""
    pairs, taken, found = dict(exact), set(exact.values()), []
    index: dict[object, list[int]] = {}
    for other in sorted(set(range(len(held))) - taken):
        for clue in _clues(held[other], held[other].match.id):
            index.setdefault(clue, []).append(other)
    for at in sorted(set(range(len(coming))) - set(exact)):
        leads = (index.get(clue, ()) for clue in _clues(coming[at], ids[at]))
        votes = Counter(other for own in leads if len(own) < _COMMON for other in own)
        for other in sorted(votes, key=lambda one: (-votes[one], one))[:_CLOSELY]:
            here, there = held[other], coming[at]
            # The id of final totals is made of their day and people alone.
            like, is_known = (
                _likeness(here, there),
                here.match.id == ids[at] and bool(there.match.deals),
            )
            if _are_one(here, there, like, is_known=is_known):
                share = like.common / max(1, like.size)
                found.append((-share, here.day != there.day, -like.common, not is_known, at, other))
        yield at / len(coming)
    for *_, at, other in sorted(found):
        if at not in pairs and other not in taken:
            taken.add(pairs.setdefault(at, other))
    return pairs


def _in_gaps(
    coming: Sequence[Outline], held: Sequence[Outline], known: dict[int, int]
) -> dict[int, int]:
    """With those added that stand just where a match is missing."""
    pairs, free = dict(known), set(range(len(held))) - set(known.values())
    for way in (1, -1):
        for at in range(len(coming))[::way]:
            other = pairs.get(at - way, -2) + way
            if at not in pairs and other in free:
                here, there = held[other], coming[at]
                if _are_one(here, there, _likeness(here, there), is_known=True):
                    free.remove(pairs.setdefault(at, other))
    return pairs


def _clues(outline: Outline, known_as: str | None) -> set[object]:
    """What leads from a match to those that it may be."""
    clues: set[object] = {known_as, outline.day, *map(_key, outline.rows)}
    # In a short match, a single figure tells as much as a row.
    clues.update(one for row in outline.rows[:2] for one in row if len(outline.rows) < 3)
    return clues - {None, 0}


def _spilt(long: Outline, offset: int, at: int, others: Sequence[Outline]) -> Iterator[int]:
    """The neighbours of `others[at]` that hold what `long` has before and after that one's rows."""
    keys, seen = list(map(_key, long.rows)), {at}
    for way, rest in (
        (1, keys[max(0, offset + len(others[at].rows)) :]),
        (-1, keys[: max(0, offset)][::-1]),
    ):
        last, done = at, 0
        while done < len(rest):
            near = (
                one
                for one in (last + way, last - way)
                if 0 <= one < len(others) and one not in seen
            )
            fitting = (one for one in near if _begins_with(rest[done:], others[one].rows[::way]))
            if (found := next(fitting, None)) is None:
                break
            seen.add(last := found)
            done += len(others[found].rows)
            yield found


def _begins_with(keys: list[_Row], rows: list[_Row]) -> bool:
    equal = [key == _key(row) for key, row in zip(keys, rows, strict=False)]
    return 2 * sum(equal) >= len(equal) > 0
