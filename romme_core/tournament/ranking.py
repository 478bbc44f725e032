"""The ranking of a tournament, from the results that are in."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from romme_core.game.scoring import Scoring, scoring_of
from romme_core.tournament.record import Entrant, Tournament
from romme_core.tournament.results import LocalMatches, SeatScore, outcome_of


class RankingLine(NamedTuple):
    """An entrant's line in the ranking. An entrant without a result has no place.

    `scores` has each seated series, with None for one missed or still being played. `dropped` is
    the index of the one that does not count, and `held` is given where it parted equal totals.
    """

    id: str
    name: str
    place: int | None
    scores: tuple[int | None, ...]
    dropped: int | None
    counted: int
    total: int
    held: int | None
    lantern: bool


def ranking(tournament: Tournament, local: LocalMatches) -> list[RankingLine]:
    """From first to last. Those who dropped out before they had a result are left out."""
    scoring = scoring_of(tournament.house.rules)
    results: list[dict[str, SeatScore]] = [{} for _ in tournament.series]
    for slot in tournament.slots():
        if (outcome := outcome_of(tournament, slot.table, local)).over:
            results[slot.series - 1].update(outcome.scores)
    most = max(1, tournament.planned - tournament.drop_worst)
    lines = [
        line
        for one in tournament.entrants
        if (line := _line(one, [each.get(one.id) for each in results], most, scoring)).counted
        or not one.dropped_out
    ]

    def merit(line: RankingLine) -> tuple[int, int]:
        return -line.counted, scoring.merit(line.total)

    ranked: list[RankingLine] = []
    for _, level in groupby(sorted(lines, key=merit), merit):
        ranked += _placed(list(level), len(ranked) + 1)
    complete = min(most, sum(map(bool, results)))
    last = max((one.place or 1 for one in ranked if one.counted == complete), default=1)
    return [one._replace(lantern=one.place == last > 1) for one in ranked]


def _line(
    entrant: Entrant, scores: Sequence[SeatScore | None], most: int, scoring: Scoring
) -> RankingLine:
    """Only the best `most` count, so a missed series is the first to be dropped."""
    played = {at: one for at, one in enumerate(scores) if one is not None}

    def badness(at: int) -> tuple[int, bool, int]:
        total, held = played[at]
        return scoring.merit(total), held is None, held or 0

    dropped = max(played, key=badness) if len(played) > most else None
    counting = [one for at, one in played.items() if at != dropped]
    held = [one.held for one in counting if one.held is not None]
    return RankingLine(
        id=entrant.id,
        name=entrant.name,
        place=None,
        scores=tuple(None if one is None else one.total for one in scores),
        dropped=dropped,
        counted=len(counting),
        total=sum(one.total for one in counting),
        held=sum(held) if held and len(held) == len(counting) else None,
        lantern=False,
    )


def _placed(level: list[RankingLine], first: int) -> list[RankingLine]:
    """Place entrants with equal totals. Hand values break the tie only if all are known."""
    held = sorted(one.held for one in level if one.held is not None)
    if len(level) == 1 or len(held) < len(level):
        return [one._replace(place=first if one.counted else None, held=None) for one in level]
    in_order = sorted(level, key=lambda one: one.held or 0)
    return [one._replace(place=first + held.index(one.held or 0)) for one in in_order]
