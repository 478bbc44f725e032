"""The calls behind the archive and the season table.

Reading and scoring a match is the slow part, so `summary` takes one match and the page can pause
between them. It keeps each summary's `digest` and hands those back.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict

from romme_core.bridge.view import house_rules, shown_name
from romme_core.formats.csv_text import write_csv
from romme_core.formats.match_file import read_match_file
from romme_core.game.dates import sortable_time
from romme_core.game.edits import agreed_rules
from romme_core.game.rule_set import rule_set_of
from romme_core.game.rules import RuleChanges, ScoringName, unusual_rules
from romme_core.game.table_tag import TableTag, table_tag
from romme_core.history import summary as summaries
from romme_core.history.people import person_key
from romme_core.history.periods import Period, tonight_began, within
from romme_core.history.stats import (
    SMALLEST_SAMPLE,
    PlayerStats,
    Points,
    head_to_head,
    kitty,
    places,
    scorings_in,
    season_table,
)

# A summary after its way through JSON.
Digest = Sequence[Any]


class Showing(TypedDict):
    key: str
    name: str
    total: int
    rank: int | None
    knockedOutAfter: int | None


class Summary(TypedDict):
    """`origin` is the same for copies of one match.

    `rules` has the agreed rules that are not at their default, since the page keeps every summary.
    """

    origin: str | None
    counts: bool
    totalsOnly: bool
    started: str | None
    over: bool
    deals: int
    note: str | None
    table: TableTag | None
    rules: RuleChanges
    rulesName: str
    people: list[Showing]
    digest: Digest


class PointStats(TypedDict):
    """One person's figures under one kind of scoring, as `Points` describes them."""

    deals_played: int
    points: int
    recorded: int
    average: float | None
    best_deal: int | None


class Stats(TypedDict):
    """One person's record, as `PlayerStats` describes it."""

    name: str
    matches: int
    wins: int
    longest_streak: int
    deals_played: int
    deals_won: int
    hand_rommes: int
    longest_deal_streak: int
    penalty: int
    worst_deal: int | None
    recorded: int
    lost_penalty: int
    penalty_deals: int
    penalty_deals_lost: int
    key: str
    win_rate: float | None
    average_penalty: float | None
    average_lost_penalty: float | None
    other_scorings: dict[str, PointStats]
    balance: int | None


class PlacedStats(Stats):
    place: int


class Season(TypedDict):
    rows: list[PlacedStats]
    scorings: tuple[ScoringName, ...]
    kitty: int
    smallestSample: int


class Winner(TypedDict):
    name: str
    wins: int


class Wins(TypedDict):
    """`decided` says of each digest whether its match is over and counts."""

    decided: list[bool]
    winners: list[Winner]


class Chosen(TypedDict):
    """The places of the matches in a period, and when tonight began."""

    places: list[int]
    tonight: str


class Duel(TypedDict):
    ahead: tuple[int, int]
    level: int
    rows: tuple[Stats, Stats]
    scorings: tuple[ScoringName, ...]


def summary(file: str) -> Summary:
    match = read_match_file(file)
    digest = summaries.summarise(match)
    return {
        "origin": summaries.origin_of(match),
        "counts": digest.counts,
        "totalsOnly": match.totals_only,
        "started": digest.started,
        "over": digest.over,
        "deals": len(match.deals),
        "note": match.note,
        "table": table_tag(match),
        "rules": unusual_rules(agreed_rules(match)),
        "rulesName": house_rules(rule_set_of(match))["rulesName"],
        "people": [
            {
                "key": one.key,
                "name": shown_name(one.name),
                "total": one.total,
                "rank": one.rank,
                "knockedOutAfter": one.knocked_out_after,
            }
            for one in digest.people
        ],
        "digest": digest,
    }


def copies(files: list[str]) -> list[Digest]:
    """Digests for the copies of one match, in their order, which count no deal twice."""
    return list(summaries.summarise_copies([read_match_file(file) for file in files]))


def started(dates: list[str | None]) -> list[str | None]:
    """The `started` that `summary` would give matches of these dates, without scoring them."""
    return [sortable_time(date) for date in dates]


def choose(
    period: Period, starts: list[str | None], now: str, played: Sequence[str | None] = ()
) -> Chosen:
    """Only the browser knows its time zone, so it gives the times on its own wall clock."""
    clock = datetime.fromisoformat(now)
    return {
        "places": within(period, starts, clock, played),
        "tonight": tonight_began(clock).isoformat(),
    }


def season(digests: list[Digest]) -> Season:
    matches = _summaries(digests)
    return {
        "rows": [{**_row(one), "place": place} for one, place in _table(matches)],
        "scorings": scorings_in(matches),
        "kitty": kitty(matches),
        "smallestSample": SMALLEST_SAMPLE,
    }


def wins(digests: list[Digest]) -> Wins:
    """Who has won, in the order of the season table."""
    matches = _summaries(digests)
    return {
        "decided": [one.decided for one in matches],
        "winners": [
            {"name": shown_name(one.name), "wins": one.wins}
            for one, _ in _table(matches)
            if one.wins
        ],
    }


def season_csv(
    digests: list[Digest],
    heads: dict[str, str],
    separator: Literal[",", ";"],
    kitty_name: str = "",
    rules_name: str = "",
) -> str:
    """`heads` gives the columns in order, each with its wording.

    A kitty that holds anything has the last line, so that the balances add up to nothing.
    """
    matches = _summaries(digests)
    lines = [_cells(record) | {"place": place} for record, place in _table(matches)]
    if cents := kitty(matches):
        lines.append({"name": kitty_name, "balance": cents / 100})
    rows = [[(line | {"rules": rules_name}).get(column) for column in heads] for line in lines]
    return write_csv([list(heads.values()), *rows], separator)


def duel(digests: list[Digest], one: str, other: str) -> Duel | None:
    found = head_to_head(_summaries(digests), one, other)
    if found is None:
        return None
    first, second = found.records
    return {
        "ahead": found.ahead,
        "level": found.level,
        "rows": (_row(first), _row(second)),
        "scorings": found.scorings,
    }


def _summaries(digests: list[Digest]) -> list[summaries.Summary]:
    return [
        summaries.Summary._make((*facts, tuple(map(summaries.Showing._make, showings))))
        for *facts, showings in digests
    ]


def _table(matches: list[summaries.Summary]) -> list[tuple[PlayerStats, int]]:
    records = season_table(matches)
    return list(zip(records, places(records), strict=True))


def _cells(record: PlayerStats) -> dict[str, str | float | None]:
    """By column; those of another scoring are named like "club.average"."""
    cells = vars(record) | {
        "win_rate": _rounded(record.win_rate, times=100),
        "average_penalty": _rounded(record.average_penalty),
        "average_lost_penalty": _rounded(record.average_lost_penalty),
        "balance": None if record.balance is None else record.balance / 100,
    }
    # No penalty points would look like the best record, for one who never played for them.
    if not (record.penalty_deals or record.recorded):
        cells["recorded"] = None
    for kind, points in record.other_scorings.items():
        figures = vars(points) | {"average": _rounded(points.average)}
        cells |= {f"{kind}.{key}": value for key, value in figures.items()}
    return cells


def _rounded(rate: float | None, times: int = 1) -> float | None:
    return None if rate is None else round(times * rate, 1)


def _row(record: PlayerStats) -> Stats:
    return {
        "name": shown_name(record.name),
        "matches": record.matches,
        "wins": record.wins,
        "longest_streak": record.longest_streak,
        "deals_played": record.deals_played,
        "deals_won": record.deals_won,
        "hand_rommes": record.hand_rommes,
        "longest_deal_streak": record.longest_deal_streak,
        "penalty": record.penalty,
        "worst_deal": record.worst_deal,
        "recorded": record.recorded,
        "lost_penalty": record.lost_penalty,
        "penalty_deals": record.penalty_deals,
        "penalty_deals_lost": record.penalty_deals_lost,
        "key": person_key(record.name),
        "win_rate": record.win_rate,
        "average_penalty": record.average_penalty,
        "average_lost_penalty": record.average_lost_penalty,
        "other_scorings": {kind: _points(one) for kind, one in record.other_scorings.items()},
        "balance": record.balance,
    }


def _points(points: Points) -> PointStats:
    return {
        "deals_played": points.deals_played,
        "points": points.points,
        "recorded": points.recorded,
        "average": points.average,
        "best_deal": points.best_deal,
    }


CALLS = (summary, copies, started, choose, season, wins, season_csv, duel)
