"""The calls behind the season table.

The page loads a group's matches once, in slices and in their order, and then asks about them. A
`period` is what its days begin with: "" for all time, "2026" for a year, or a whole day. Any
other span is its first and last day, as in "2026-01-01/2026-03-31".
"""

from collections import Counter
from typing import Annotated, Any, Literal, NamedTuple

from romme_core.bridge.encoding import Inline, call, encode
from romme_core.bridge.history import Digest, summary_of
from romme_core.formats.csv_text import write_csv
from romme_core.game.rules import ScoringName
from romme_core.history.people import person_key
from romme_core.history.records import Feat, Rival, Stretch, form, records, rivals
from romme_core.history.season import (
    Measure,
    SeasonRow,
    attendance,
    measures_for,
    most_played,
    plays_tournaments,
    ranking,
    results_of,
    suggested_minimum,
    usual_measure,
)
from romme_core.history.stats import PlayerStats, careers, kitty, scorings_in
from romme_core.history.summary import Summary

_RECENT = 10
_MONTH = len("2026-12")
_loaded: list[Summary] = []


class Choices(NamedTuple):
    """`at_least` is the number of matches that a rank needs. None takes what is usual."""

    period: str
    measure: Measure | None
    at_least: int | None
    guests: list[str]


class TableRow(NamedTuple):
    """`balance` is in cents."""

    row: Annotated[SeasonRow, Inline()]
    is_guest: bool
    days: int
    balance: int


class Season(NamedTuple):
    """`measure` is the one of `measures` that is nearest to the choice.

    `minimum` is the suggested number of matches, or 0 if nobody falls short of it, and `at_least`
    the one that applies. `most` is the most that anybody played. A group that mostly plays
    tournaments `is_club`.
    """

    rows: list[TableRow]
    measure: Measure
    measures: list[Measure]
    minimum: int
    at_least: int
    most: int
    is_club: bool
    matches: int
    days: int
    running: int
    kitty: int
    records: list[Feat]
    scorings: tuple[ScoringName, ...]


class Review(NamedTuple):
    """`month` has the month with the most matches, and their number."""

    days: int
    deals: int
    hand_rommes: int
    month: tuple[str, int] | None


class Career(NamedTuple):
    """`recent` has the ranks in the last matches, the latest last."""

    stats: PlayerStats
    recent: list[int | None]
    form: list[Stretch]
    rivals: list[Rival]


@call
def load(start: int, digests: list[Digest], today: str) -> None:
    """They take the place of all from `start` on. Today's day of a tally is not over yet."""
    _loaded[start:] = [
        one._replace(over=False) if one.tally and one.day == today else one
        for one in map(summary_of, digests)
    ]


def _within(period: str) -> list[Summary]:
    """A match belongs to the day on which it ended."""
    first, last = period.split("/", maxsplit=1)[0], period.rsplit("/", maxsplit=1)[-1]
    return [
        one for one in _loaded if one.counts and first <= (one.last_day or "")[: len(last)] <= last
    ]


def _decided(period: str, scoring: ScoringName | None = None) -> list[Summary]:
    return [one for one in _within(period) if one.over and scoring in (None, one.scoring)]


@call
def table(choices: Choices) -> Season:
    period = choices.period
    played, decided = _within(period), _decided(period)
    usual, is_club = usual_measure(decided), plays_tournaments(_loaded)
    wanted = choices.measure or usual
    offered_best = None
    if is_club:
        offered_best = wanted.best or most_played(decided) - suggested_minimum(decided) or 1
    measures = measures_for(decided, offered_best)
    # The number of totals in a sum may have grown since it was chosen.
    alike = [one for one in measures if one[:2] == wanted[:2]] or [usual]
    by, scoring, best = measure = wanted if wanted in measures else alike[-1]
    counting = _decided(period, scoring)
    minimum = suggested_minimum(counting) if by in ("win_share", "average") else 0
    at_least = minimum if choices.at_least is None else choices.at_least
    guests = set(map(person_key, choices.guests))
    rows, days = ranking(counting, by, best, at_least, guests), attendance(counting)
    staked = results_of(one for one in counting if one.people[0].balance is not None)
    balances = {key: sum(one.balance or 0 for one in own) for key, own in staked.items()}
    return Season(
        rows=[
            TableRow(one, one.key in guests, days[one.key], balances.get(one.key, 0))
            for one in rows
        ],
        measure=measure,
        measures=measures,
        minimum=minimum * any(one.matches < minimum and one.key not in guests for one in rows),
        at_least=at_least,
        most=most_played(counting),
        is_club=is_club,
        matches=len(counting),
        days=len({one.last_day for one in counting} - {None}),
        running=len(played) - len(decided),
        kitty=kitty(counting),
        records=records(counting, scoring),
        scorings=scorings_in(played),
    )


@call
def review(period: str) -> Review:
    matches = _decided(period)
    months = Counter([one.last_day[:_MONTH] for one in matches if one.last_day])
    return Review(
        days=len({one.last_day for one in matches} - {None}),
        deals=sum(one.deals for one in matches),
        hand_rommes=sum(person.hand_rommes for one in matches for person in one.people),
        month=max(months.items(), key=lambda one: one[1]) if len(months) > 1 else None,
    )


@call
def career(choices: Choices, key: str) -> Career | None:
    period, scoring = choices.period, choices.measure.scoring if choices.measure else None
    stats, decided = careers(_within(period), key).get(key), _decided(period)
    if stats is None:
        return None
    return Career(
        stats=stats,
        recent=[one.rank for one in results_of(decided).get(key, [])[-_RECENT:]],
        form=form(_decided(period, scoring), key, "average" if scoring else "win_share"),
        rivals=rivals(decided, key),
    )


@call
def winners(digests: list[Digest]) -> list[SeasonRow]:
    """Who has won any of these few matches, the most wins first."""
    return [one for one in ranking(map(summary_of, digests)) if one.wins]


@call
def export(
    choices: Choices,
    heads: dict[str, str],
    separator: Literal[",", ";"],
    kitty_name: str = "",
    rules_name: str = "",
) -> str:
    """Everybody's figures, in the order of the table. `heads` has each column's wording.

    A kitty that holds anything has the last line, so that the balances add up to zero.
    """
    matches = _within(choices.period)
    places = {row["key"]: row["rank"] for row in table(encode(choices))["rows"]}
    people = careers(matches)
    lines = [_cells(people[key]) | {"place": places.get(key)} for key in places | people]
    if cents := kitty(matches):
        lines.append({"name": kitty_name, "balance": cents / 100})
    rows = [[(line | {"rules": rules_name}).get(column) for column in heads] for line in lines]
    return write_csv([list(heads.values()), *rows], separator)


def _cells(stats: PlayerStats) -> dict[str, Any]:
    """A person's cells by the page's column names, such as "wins" or "club.average"."""
    cells = encode(stats) | {"name": stats.name}
    for kind, points in cells["otherScorings"].items():
        cells |= {f"{kind}.{key}": value for key, value in points.items()}
    cells = {key: round(one, 1) if isinstance(one, float) else one for key, one in cells.items()}
    return cells | {
        "winRate": None if stats.win_rate is None else round(100 * stats.win_rate, 1),
        "balance": None if stats.balance is None else stats.balance / 100,
        # For somebody who never played for penalty points, 0 would look like the best record.
        "recorded": stats.recorded or (0 if stats.penalty_deals else None),
    }
