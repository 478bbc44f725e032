"""The calls that add a tally's other days to the one on the sheet."""

from collections import Counter
from typing import NamedTuple

from romme_core.bridge.encoding import call
from romme_core.bridge.game import open_match
from romme_core.game.replay import score
from romme_core.game.scoring import scoring_of
from romme_core.game.tally import tally_tag
from romme_core.history.people import person_key

# A player's id, the key of their name, and a total.
Carried = tuple[str, str, int]


class Overall(NamedTuple):
    """`totals` go by player id. `leaders` are `gap` ahead of the next, or 0 if all are level."""

    totals: dict[str, int]
    leaders: list[str]
    gap: int


@call
def carried(totals: list[Carried]) -> list[Carried]:
    """The other days added up once, so that a new deal costs the same however many there are."""
    sums: Counter[tuple[str, str]] = Counter()
    for seat, key, total in totals:
        sums[seat, key] += total
    return [(*who, total) for who, total in sums.items()]


@call
def overall(file: str, others: list[Carried]) -> Overall:
    """A total goes to the player of that name, or else to the one who has that seat now."""
    match = open_match(file)
    tag, result = tally_tag(match), score(match)
    paper = tag["paper"] if tag else {}
    totals = {one.id: one.total + paper.get(one.id, 0) for one in result.standings}
    seats = {person_key(one.name): one.id for one in reversed(result.standings)}
    for seat, key, total in others:
        if (player := seats.get(key, seat)) in totals:
            totals[player] += total
    # A latecomer has played fewer deals, and competes only once they have a total from paper.
    ranked = [one.id for one in result.ranked]
    rivals = [one for one in ranked if one in paper] or ranked
    merits = {one: scoring_of(match.rules).merit(totals[one]) for one in rivals}
    best, *behind = sorted(set(merits.values()))
    leaders = [one for one, merit in merits.items() if merit == best]
    return Overall(totals, leaders, behind[0] - best if behind else 0)
