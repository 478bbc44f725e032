"""A match that arrives, and its conflict with a copy that is here."""

from typing import Annotated, Literal, NamedTuple

from romme_core.bridge.encoding import DealData, Inline, RuleKey
from romme_core.bridge.view import View, match_view
from romme_core.formats.arrival import Arrival, Conflict, arrival_of
from romme_core.formats.compare import Differences, continues
from romme_core.game.match import Match


class Incoming(NamedTuple):
    """`queue` has the deals that came with the match and that it could not take."""

    arrival: Annotated[Arrival, Inline()]
    queue: list[DealData]


class ReceivedMatch(NamedTuple):
    incoming: Annotated[Incoming, Inline()]
    view: View
    kind: Literal["match", "spreadsheet"]


class ConflictView(NamedTuple):
    """`further` is the copy that merely continues the other, if one does."""

    differences: Annotated[Differences, Inline()]
    rules: list[RuleKey]
    arrival: Incoming
    here: View
    there: View
    further: Literal["here", "there"] | None
    verdict: Literal["different"] = "different"


def received(match: Match, kind: Literal["match", "spreadsheet"] = "match") -> ReceivedMatch:
    return ReceivedMatch(Incoming(arrival_of(match), []), match_view(match), kind)


def conflict_view(arrival: Incoming, found: Conflict, *, figures_only: bool) -> ConflictView:
    further: Literal["here", "there"] | None = None
    if continues(found.there, found.here, figures_only=figures_only):
        further = "there"
    elif continues(found.here, found.there, figures_only=figures_only):
        further = "here"
    here, there = match_view(found.here), match_view(found.there)
    return ConflictView(found.differences, found.differences.rules, arrival, here, there, further)
