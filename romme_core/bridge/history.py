"""The calls behind the archive and the season table.

Reading and scoring a match is the slow part, so `summary` takes one match and the page can pause
between them. It keeps each summary's `digest` and hands those back.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict

from romme_core.bridge.view import shown_name
from romme_core.formats.csv_text import write_csv
from romme_core.formats.match_file import read_match_file
from romme_core.history import summary as summaries
from romme_core.history.people import person_key
from romme_core.history.periods import Period, tonight_began, within
from romme_core.history.stats import (
    SMALLEST_SAMPLE,
    PlayerStats,
    head_to_head,
    places,
    season_table,
)

# A summary after its way through JSON.
Digest = Sequence[Any]


class Showing(TypedDict):
    key: str
    name: str
    total: int
    rank: int | None


class Summary(TypedDict):
    """`origin` is the same for copies of one match."""

    origin: str | None
    counts: bool
    started: str | None
    over: bool
    deals: int
    note: str | None
    people: list[Showing]
    digest: Digest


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
    deals_lost: int
    key: str
    win_rate: float | None
    average_penalty: float | None
    average_lost_penalty: float | None


class PlacedStats(Stats):
    place: int


class Season(TypedDict):
    rows: list[PlacedStats]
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


def summary(file: str) -> Summary:
    match = read_match_file(file)
    digest = summaries.summarise(match)
    return {
        "origin": summaries.origin_of(match),
        "counts": digest.counts,
        "started": digest.started,
        "over": digest.over,
        "deals": len(match.deals),
        "note": match.note,
        "people": [
            {"key": one.key, "name": shown_name(one.name), "total": one.total, "rank": one.rank}
            for one in digest.people
        ],
        "digest": digest,
    }


def copies(files: list[str]) -> list[Digest]:
    """Digests for the copies of one match, in their order, which count no deal twice."""
    return list(summaries.summarise_copies([read_match_file(file) for file in files]))


def started(dates: list[str | None]) -> list[str | None]:
    """The `started` that `summary` would give matches of these dates, without scoring them."""
    return [summaries.sortable_time(date) for date in dates]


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
    rows: list[PlacedStats] = [{**_row(one), "place": place} for one, place in _table(digests)]
    return {"rows": rows, "smallestSample": SMALLEST_SAMPLE}


def wins(digests: list[Digest]) -> Wins:
    """Who has won, in the order of the season table."""
    return {
        "decided": [one.over and one.counts for one in map(_summary, digests)],
        "winners": [
            {"name": shown_name(one.name), "wins": one.wins}
            for one, _ in _table(digests)
            if one.wins
        ],
    }


def season_csv(digests: list[Digest], heads: dict[str, str], separator: Literal[",", ";"]) -> str:
    """`heads` gives the columns in order, each with its wording."""
    rows: list[list[str | int | float | None]] = [list(heads.values())]
    for record, place in _table(digests):
        cells = vars(record) | {
            "win_rate": _rounded(record.win_rate, times=100),
            "average_penalty": _rounded(record.average_penalty),
            "average_lost_penalty": _rounded(record.average_lost_penalty),
            "place": place,
        }
        rows.append([cells[column] for column in heads])
    return write_csv(rows, separator)


def duel(digests: list[Digest], one: str, other: str) -> Duel | None:
    found = head_to_head(map(_summary, digests), one, other)
    if found is None:
        return None
    first, second = found.records
    return {"ahead": found.ahead, "level": found.level, "rows": (_row(first), _row(second))}


def _summary(digest: Digest) -> summaries.Summary:
    started, over, counts, showings = digest
    return summaries.Summary(started, over, counts, tuple(map(summaries.Showing._make, showings)))


def _table(digests: list[Digest]) -> list[tuple[PlayerStats, int]]:
    records = season_table(map(_summary, digests))
    return list(zip(records, places(records), strict=True))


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
        "deals_lost": record.deals_lost,
        "key": person_key(record.name),
        "win_rate": record.win_rate,
        "average_penalty": record.average_penalty,
        "average_lost_penalty": record.average_lost_penalty,
    }


CALLS = (summary, copies, started, choose, season, wins, season_csv, duel)
