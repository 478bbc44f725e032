"""What is worth telling about a run of matches: its records, and each person's form and rivals."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from romme_core.game.rules import ScoringName
from romme_core.history.season import By, ranking
from romme_core.history.summary import Summary

_YEAR, _MONTH = len("2026"), len("2026-12")


class Feat(NamedTuple):
    """A record. `figure` counts wins, or is a Hand-Rommé's worth or the winner's lead."""

    kind: Literal["evening", "streak", "hand_romme", "closest"]
    name: str
    figure: int
    day: str | None


class Rival(NamedTuple):
    """How often somebody finished ahead of this person, level with them, and behind them."""

    name: str
    ahead: int
    level: int
    behind: int


class Stretch(NamedTuple):
    """One person's year, such as "2026", or month, such as "2026-12"."""

    period: str
    matches: int
    wins: int
    value: float


def records(decided: Sequence[Summary], scoring: ScoringName | None = None) -> list[Feat]:
    """The matches must be in order, since a record stays with whoever set it first.

    Those in points are of one scoring, by default the most played.
    """
    played = Counter([one.scoring for one in decided])
    scoring = scoring or max(played, key=played.__getitem__, default=None)
    best: dict[str, Feat] = {}
    streaks: dict[str, int] = {}
    evenings: dict[tuple[str, str], int] = {}

    def offer(record: Feat, sign: int = 1) -> None:
        if record.kind not in best or sign * record.figure > sign * best[record.kind].figure:
            best[record.kind] = record

    for match in decided:
        day = match.last_day
        for person in match.people:
            if person.rank != 1:
                streaks[person.key] = 0 if person.rank else streaks.get(person.key, 0)
                continue
            run = streaks[person.key] = streaks.get(person.key, 0) + 1
            if run > 1:
                offer(Feat("streak", person.name, run, day))
            if day:
                wins = evenings[day, person.key] = evenings.get((day, person.key), 0) + 1
                if wins > 1:
                    offer(Feat("evening", person.name, wins, day))
        if match.scoring != scoring:
            continue
        if match.hand_romme and match.hand_romme[1] > 0:
            offer(Feat("hand_romme", *match.hand_romme, day))
        if match.gap and len(decided) > 1:
            offer(Feat("closest", match.people[0].name, match.gap, day), -1)
    return [best[kind] for kind in ("evening", "streak", "hand_romme", "closest") if kind in best]


def rivals(decided: Sequence[Summary], key: str) -> list[Rival]:
    """Everybody who finished a match with this person, the most frequent first."""
    names: dict[str, str] = {}
    leads: dict[str, list[int]] = {}
    for match in decided:
        own = next((one.rank for one in match.people if one.key == key), None)
        for other in match.people:
            if own and other.rank and other.key != key:
                names[other.key] = other.name
                leads.setdefault(other.key, [0, 0, 0])[
                    (own >= other.rank) + (own > other.rank)
                ] += 1
    return [
        Rival(names[other], *leads[other])
        for other in sorted(leads, key=lambda other: (-sum(leads[other]), other))
    ]


def form(decided: Sequence[Summary], key: str, by: By) -> list[Stretch]:
    """The person's figure for each year, or for each month if it all lies within one."""
    own = [
        match._replace(people=(person,))
        for match in decided
        for person in match.people
        if match.last_day and person.key == key and person.rank
    ]
    length = _YEAR if len({str(one.last_day)[:_YEAR] for one in own}) > 1 else _MONTH
    periods: dict[str, list[Summary]] = {}
    for match in own:
        periods.setdefault(str(match.last_day)[:length], []).append(match)
    rows = {period: ranking(matches, by)[0] for period, matches in sorted(periods.items())}
    return [Stretch(period, row.matches, row.wins, row.value) for period, row in rows.items()]
