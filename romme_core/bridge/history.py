"""The calls that sum a match up for the archive.

Reading and scoring a match is the slow part, so `summary` takes one match and the page can pause
between them. It keeps each summary's `digest`, and hands those back for the season table.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from romme_core.bridge.encoding import Inline, call
from romme_core.formats.misfits import read_fitted
from romme_core.game.match import Match
from romme_core.game.rule_edits import agreed_rules
from romme_core.game.rule_set import RuleSet, rule_set_of
from romme_core.game.rules import RuleChanges, unusual_rules
from romme_core.game.table_tag import TableTag, table_tag
from romme_core.game.tally import TallyTag, days_before, tally_tag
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
        PersonSummary, Inline(only=("key", "name", "total", "rank", "knocked_out_after", "seat"))
    ]


class ArchivedMatch(NamedTuple):
    """`origin` is the same for copies of one match.

    `rules` has only the agreed rules that are not at their default, to keep the cache small.
    """

    summary: Annotated[
        Summary, Inline(only=("started", "day", "last_day", "tally", "deals", "over", "counts"))
    ]
    match: Annotated[Match, Inline(only=("created", "note", "totals_only"))]
    asks: bool
    origin: str | None
    table: TableTag | None
    tag: TallyTag | None
    follows: list[str]
    rules: RuleChanges
    house: Annotated[RuleSet, Inline(only=("rules_name", "rules_id"))]
    people: list[Placing]
    digest: Digest


@call
def summary(file: str, *, asks: bool = False) -> ArchivedMatch:
    """A match is not over while it `asks` a question after a merge, or has a misfit."""
    match, misfits = read_fitted(file)
    return archived(match, summarise(match), asks=asks or bool(misfits))


def archived(match: Match, found: Summary, *, asks: bool) -> ArchivedMatch:
    found = found._replace(over=found.over and not asks)
    return ArchivedMatch(
        found,
        match,
        asks=asks,
        origin=origin_of(match),
        table=table_tag(match),
        tag=tally_tag(match),
        follows=days_before(match),
        rules=unusual_rules(agreed_rules(match)),
        house=rule_set_of(match),
        people=list(map(Placing, found.people)),
        digest=found,
    )


@call
def copies(files: list[str]) -> list[Digest]:
    """Digests for the copies of one match, in their order, which count no deal twice."""
    return list(summarise_copies([read_fitted(file).match for file in files]))


def summary_of(digest: Digest) -> Summary:
    return Summary._make((*digest[:-1], tuple(map(PersonSummary._make, digest[-1]))))
