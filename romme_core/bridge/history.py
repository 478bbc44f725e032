"""The calls behind the archive and the season table.

Reading and scoring a match is the slow part, so `summary` takes one match and the page can pause
between them. It keeps each summary's `digest` and hands those back.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple

from romme_core.bridge.encoding import Inline, call, encode
from romme_core.formats.csv_text import write_csv
from romme_core.formats.misfits import read_fitted
from romme_core.game.dates import sortable_time
from romme_core.game.match import Match
from romme_core.game.rule_edits import agreed_rules
from romme_core.game.rule_set import RuleSet, rule_set_of
from romme_core.game.rules import RuleChanges, ScoringName, unusual_rules
from romme_core.game.table_tag import TableTag, table_tag
from romme_core.history.periods import Period, tonight_began, within
from romme_core.history.stats import (
    SMALLEST_SAMPLE,
    HeadToHead,
    PlayerStats,
    head_to_head,
    kitty,
    places,
    scorings_in,
    season_table,
)
from romme_core.history.summary import (
    PersonSummary,
    Summary,
    origin_of,
    summarise,
    summarise_copies,
)

# A `Summary` as nested arrays. The page sends back thousands, so they carry no field names.
Digest = Sequence[Any]


class Placing(NamedTuple):
    person: Annotated[
        PersonSummary, Inline(only=("key", "name", "total", "rank", "knocked_out_after"))
    ]


class ArchivedMatch(NamedTuple):
    """`origin` is the same for copies of one match.

    `rules` has only the agreed rules that are not at their default, to keep the cache small.
    """

    summary: Annotated[Summary, Inline(only=("started", "over", "counts"))]
    match: Annotated[Match, Inline(only=("note", "totals_only"))]
    asks: bool
    origin: str | None
    deals: int
    table: TableTag | None
    rules: RuleChanges
    house: Annotated[RuleSet, Inline(only=("rules_name", "rules_id"))]
    people: list[Placing]
    digest: Digest


class SeasonRow(NamedTuple):
    stats: Annotated[PlayerStats, Inline()]
    place: int


class SeasonTable(NamedTuple):
    rows: list[SeasonRow]
    scorings: tuple[ScoringName, ...]
    kitty: int
    smallest_sample: int = SMALLEST_SAMPLE


class Wins(NamedTuple):
    """`decided` says of each digest whether its match is over and counts."""

    decided: list[bool]
    winners: list[PlayerStats]


class Chosen(NamedTuple):
    """The indexes of the matches in a period, and when tonight began."""

    indexes: list[int]
    tonight: str


@call
def summary(file: str, *, asks: bool = False) -> ArchivedMatch:
    """A match is not over while it `asks` a question after a merge, or has a misfit."""
    match, misfits = read_fitted(file)
    found, asks = summarise(match), asks or bool(misfits)
    found = found._replace(over=found.over and not asks)
    return ArchivedMatch(
        found,
        match,
        asks=asks,
        origin=origin_of(match),
        deals=len(match.deals),
        table=table_tag(match),
        rules=unusual_rules(agreed_rules(match)),
        house=rule_set_of(match),
        people=list(map(Placing, found.people)),
        digest=found,
    )


@call
def copies(files: list[str]) -> list[Digest]:
    """Digests for the copies of one match, in their order, which count no deal twice."""
    return list(summarise_copies([read_fitted(file).match for file in files]))


@call
def started(dates: list[str | None]) -> list[str | None]:
    """The `started` that `summary` would give matches of these dates, without scoring them."""
    return [sortable_time(date) for date in dates]


@call
def choose(
    period: Period, starts: list[str | None], now: str, played: Sequence[str | None] = ()
) -> Chosen:
    """Only the browser knows its time zone, so it gives the times on its own wall clock."""
    clock = datetime.fromisoformat(now)
    return Chosen(within(period, starts, clock, played), tonight_began(clock).isoformat())


@call
def season(digests: list[Digest]) -> SeasonTable:
    matches = _summaries(digests)
    return SeasonTable(_rows(matches), scorings_in(matches), kitty(matches))


@call
def wins(digests: list[Digest]) -> Wins:
    """Who has won, in the order of the season table."""
    matches = _summaries(digests)
    winners = [one for one in season_table(matches) if one.wins]
    return Wins([one.decided for one in matches], winners)


@call
def season_csv(
    digests: list[Digest],
    heads: dict[str, str],
    separator: Literal[",", ";"],
    kitty_name: str = "",
    rules_name: str = "",
) -> str:
    """`heads` gives the columns in order, each with its wording.

    A kitty that holds anything has the last line, so that the balances add up to zero.
    """
    matches = _summaries(digests)
    lines = list(map(_cells, _rows(matches)))
    if cents := kitty(matches):
        lines.append({"name": kitty_name, "balance": cents / 100})
    rows = [[(line | {"rules": rules_name}).get(column) for column in heads] for line in lines]
    return write_csv([list(heads.values()), *rows], separator)


@call
def duel(digests: list[Digest], one: str, other: str) -> HeadToHead | None:
    return head_to_head(_summaries(digests), one, other)


def _summaries(digests: list[Digest]) -> list[Summary]:
    return [
        Summary._make((*facts, tuple(map(PersonSummary._make, people))))
        for *facts, people in digests
    ]


def _rows(matches: list[Summary]) -> list[SeasonRow]:
    records = season_table(matches)
    return list(map(SeasonRow, records, places(records)))


def _cells(row: SeasonRow) -> dict[str, Any]:
    """The row's cells by the page's column names, such as "wins" or "club.average"."""
    cells = encode(row) | {"name": row.stats.name}
    for kind, points in cells["otherScorings"].items():
        cells |= {f"{kind}.{key}": value for key, value in points.items()}
    cells = {key: round(one, 1) if isinstance(one, float) else one for key, one in cells.items()}
    rate, balance = row.stats.win_rate, row.stats.balance
    return cells | {
        "winRate": None if rate is None else round(100 * rate, 1),
        "balance": None if balance is None else balance / 100,
        # For somebody who never played for penalty points, 0 would look like the best record.
        "recorded": row.stats.recorded or (0 if row.stats.penalty_deals else None),
    }
