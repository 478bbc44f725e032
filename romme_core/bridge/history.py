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
from romme_core.history.stats import SMALLEST_SAMPLE, PlayerStats, head_to_head, season_table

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
    key: str
    win_rate: float | None
    average_penalty: float | None


class Season(TypedDict):
    rows: list[Stats]
    smallestSample: int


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
    """Digests for the copies of one match, which count no deal twice."""
    return list(summaries.summarise_copies(map(read_match_file, files)))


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
    rows = [_row(record) for record in season_table(map(_summary, digests))]
    return {"rows": rows, "smallestSample": SMALLEST_SAMPLE}


def season_csv(digests: list[Digest], heads: dict[str, str], separator: Literal[",", ";"]) -> str:
    """`heads` gives the columns in order, each with its wording."""
    rows: list[list[str | int | float | None]] = [list(heads.values())]
    for record in season_table(map(_summary, digests)):
        rate, average = record.win_rate, record.average_penalty
        cells = vars(record) | {
            "win_rate": None if rate is None else round(100 * rate, 1),
            "average_penalty": None if average is None else round(average, 1),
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
        "key": person_key(record.name),
        "win_rate": record.win_rate,
        "average_penalty": record.average_penalty,
    }


CALLS = (summary, copies, choose, season, season_csv, duel)
