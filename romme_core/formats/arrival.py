"""A match that comes in without merge state: its id, and how it stands to one that is here.

Without an id it gets one from its content, so bringing it in twice adds it once. With the id of a
match here it is merged, unless the two have no deal in common and another day or other people. One
that was deleted here stays so, unless it has changed since or the user asks for it.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.formats.content_id import content_id
from romme_core.formats.match_file import write_match
from romme_core.game.match import Deal, Match
from romme_core.game.replay import score
from romme_core.history.people import person_key

_Row = tuple[str | None, frozenset[tuple[str, int]]]


class Arrival(NamedTuple):
    """`id` is the one to store it under, and `spare_id` the one to take if another match has it."""

    id: str
    spare_id: str
    file: str


def arrival_of(match: Match, known_as: str | None = None) -> Arrival:
    match = replace(match, id=known_as or match.id or content_id(match))
    return Arrival(str(match.id), content_id(match), write_match(match))


def with_ids_of(here: Match, there: Match) -> Match:
    """`there`, with its players under the ids that they have `here`.

    They are paired by name first, because a spreadsheet keeps no ids, and then by id, which finds
    those who were renamed.
    """
    ids: dict[str, str] = {}
    for by_id, by_name in ((True, True), (False, True), (True, False)):
        for other in there.players:
            for one in here.players:
                is_free = other.id not in ids and one.id not in ids.values()
                is_named = person_key(one.name) == person_key(other.name)
                if is_free and (one.id == other.id or not by_id) and (is_named or not by_name):
                    ids[other.id] = one.id
    for other in there.players:
        free = other.id
        while other.id not in ids and free in {*ids.values(), *(one.id for one in here.players)}:
            free += "+"
        ids.setdefault(other.id, free)

    def moved(deal: Deal) -> Deal:
        return replace(
            deal,
            out=None if deal.out is None else ids[deal.out],
            dealer=None if deal.dealer is None else ids[deal.dealer],
            hands={ids[one]: hand for one, hand in deal.hands.items()},
            adjust={ids[one]: points for one, points in deal.adjust.items()},
            average=frozenset(ids[one] for one in deal.average),
        )

    players = tuple(replace(one, id=ids[one.id]) for one in there.players)
    return replace(there, players=players, deals=tuple(map(moved, there.deals)))


def rows_of(match: Match) -> list[_Row]:
    """Who went out of each deal, and its figures: all that a spreadsheet is sure to hold."""
    return [
        (deal.out, frozenset((one, figure.value) for one, figure in row.figures.items()))
        for deal, row in zip(match.deals, score(match).rows, strict=True)
    ]


def aligned(here: Match, there: Match) -> Match:
    """What a spreadsheet says of a match that is `here`, in a form that merges with it.

    A deal with the same figures is taken from `here`, since the sheet lacks its cards and dealer.
    """
    there = with_ids_of(here, there)
    own = rows_of(here)
    by_row = dict(zip(own, here.deals, strict=True))
    deals = (
        replace(here.deals[at] if own[at : at + 1] == [row] else by_row.get(row, deal), id=None)
        for at, (deal, row) in enumerate(zip(there.deals, rows_of(there), strict=True))
    )
    given = {one.id: one for one in there.players}
    players = [replace(one, start=given.pop(one.id, one).start) for one in here.players]
    return replace(
        here,
        players=(*players, *given.values()),
        deals=tuple(replace(deal, dealer=None, played=None) for deal in deals),
        finished=there.finished and len(there.deals) > len(here.deals),
        note=here.note or there.note,
    )


def likeness(one: Match, other: Match) -> Literal["same", "near"] | None:
    """Whether two matches of one day and the same people may be one, scored on two phones."""
    other = with_ids_of(one, other)
    own, theirs = rows_of(one), rows_of(other)
    totals, other_totals = ({at.id: at.total for at in score(it).standings} for it in (one, other))
    if not (one.counts and other.counts):
        return None
    if own == theirs and totals == other_totals:
        return "same"
    shared = len(set(own) & set(theirs))
    is_near = totals == other_totals or 0 < min(len(own), len(theirs)) <= 2 * shared
    return "near" if is_near else None
