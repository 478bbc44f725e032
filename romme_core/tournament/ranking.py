"""The rankings of a tournament. They go by the series that are complete."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from romme_core.game.scoring import Scoring, scoring_of
from romme_core.history.people import person_key
from romme_core.tournament.record import Entrant, Tournament
from romme_core.tournament.results import LocalMatches, SeatScore, outcome_of


class RankingLine(NamedTuple):
    """An entrant's or a tandem's line. One without a result in a complete series has no place.

    `scores` has each seated series, also those that are still coming in, with None where there is
    no result. `dropped` is the index of the one that does not count. `held` is given where it
    parted equal totals, and `level` is the place before the organiser's tie-break.
    """

    id: str
    name: str
    town: str
    scores: tuple[int | None, ...]
    dropped: int | None
    counted: int
    total: int
    held: int | None
    place: int | None = None
    level: int | None = None
    lantern: bool = False


class Rankings(NamedTuple):
    """Each runs from first to last. `complete` has the indexes of the series that count."""

    singles: list[RankingLine]
    tandems: list[RankingLine]
    complete: list[int]


def rankings(tournament: Tournament, local: LocalMatches) -> Rankings:
    """Those who dropped out before they had a result are left out."""
    results: list[dict[str, SeatScore]] = [{} for _ in tournament.series]
    complete = list(range(len(results)))
    for slot in tournament.slots():
        if (outcome := outcome_of(tournament, slot.table, local)).over:
            results[slot.series - 1].update(outcome.scores)
        elif slot.series - 1 in complete:
            complete.remove(slot.series - 1)
    lines = {
        one.id: _line(one, [each.get(one.id) for each in results], complete, tournament)
        for one in tournament.entrants
    }
    listed = {*tournament.playing, *(one for each in results for one in each)}
    singles = _ranked((lines[one] for one in lines if one in listed), complete, tournament)
    tandems = (_tandem(lines[one], lines[other]) for one, other in tournament.tandems)
    if len(complete) == len(results):
        full = (one.place or 1 for one in singles if one.counted == singles[0].counted)
        last = max(full, default=1)
        singles = [one._replace(lantern=one.place == last > 1) for one in singles]
    return Rankings(singles, _ranked(tandems, complete, tournament), complete)


def _line(
    entrant: Entrant,
    scores: Sequence[SeatScore | None],
    complete: list[int],
    tournament: Tournament,
) -> RankingLine:
    """Where the worst series is dropped, a missed one goes first."""
    played = {at: one for at, one in enumerate(scores) if one is not None and at in complete}

    def badness(at: int) -> tuple[int, bool, int]:
        total, held = played[at]
        return scoring_of(tournament.house.rules).merit(total), held is None, held or 0

    most = max(1, tournament.planned - tournament.drop_worst)
    dropped = max(played, key=badness) if len(played) > most else None
    counting = [one for at, one in played.items() if at != dropped]
    held = [one.held for one in counting if one.held is not None]
    return RankingLine(
        id=entrant.id,
        name=entrant.name,
        town=entrant.town,
        scores=tuple(None if one is None else one.total for one in scores),
        dropped=dropped,
        counted=len(counting),
        total=sum(one.total for one in counting),
        held=sum(held) if len(held) == len(counting) else None,
    )


def _tandem(*two: RankingLine) -> RankingLine:
    one, other = sorted(two, key=lambda line: person_key(line.name))
    return RankingLine(
        id="+".join(line.id for line in two),
        name=f"{one.name} & {other.name}",
        town=" / ".join(dict.fromkeys(line.town for line in (one, other) if line.town)),
        scores=tuple(
            None if both == (None, None) else sum(filter(None, both))
            for both in zip(one.scores, other.scores, strict=True)
        ),
        dropped=None,
        counted=one.counted + other.counted,
        total=one.total + other.total,
        held=None if one.held is None or other.held is None else one.held + other.held,
    )


def _ranked(
    lines: Iterable[RankingLine], complete: list[int], tournament: Tournament
) -> list[RankingLine]:
    scoring = scoring_of(tournament.house.rules)

    def merit(line: RankingLine) -> tuple[int, int]:
        return -line.counted, scoring.merit(line.total)

    def held(line: RankingLine) -> int:
        return line.held or 0

    ranked: list[RankingLine] = []
    by_name = sorted(lines, key=lambda line: person_key(line.name))
    for _, group in groupby(sorted(by_name, key=merit), merit):
        equal = list(group)
        # Hand values part equal totals only if all of them are known.
        if len(equal) == 1 or any(one.held is None or not one.counted for one in equal):
            equal = [one._replace(held=None) for one in equal]
        for _, group_held in groupby(sorted(equal, key=held), held):
            tied, first = list(group_held), len(ranked) + 1
            keys = _tie_keys(tied, complete, tournament, scoring)
            in_order = sorted(zip(keys, tied, strict=True), key=lambda both: both[0])
            places: dict[float, int] = {}
            for place, (key, one) in enumerate(in_order, first):
                shared = places.setdefault(key, place)
                ranked.append(one._replace(place=shared, level=first) if one.counted else one)
    return ranked


def _tie_keys(
    tied: list[RankingLine], complete: list[int], tournament: Tournament, scoring: Scoring
) -> list[float]:
    """The smaller key wins the tie-break."""
    if tournament.tie_break == "lots":
        ids = [one.id for one in tied]
        drawn = next((order for order in tournament.lots if set(ids) <= set(order)), None)
        return [drawn.index(one) if drawn else 0 for one in ids]
    series = {"none": [], "last": complete[-1:], "best": complete}[tournament.tie_break]
    return [
        min(
            (scoring.merit(total) for at in series if (total := one.scores[at]) is not None),
            default=float("inf"),
        )
        for one in tied
    ]
