"""A match that arrives, and its conflict with a copy that is here."""

from typing import Annotated, Literal, NamedTuple

from romme_core.bridge.encoding import Inline
from romme_core.bridge.view import View, match_view
from romme_core.formats.arrival import Arrival, Conflict, arrival_of
from romme_core.formats.compare import Differences, continues
from romme_core.game.match import Match


class ReceivedMatch(NamedTuple):
    arrival: Annotated[Arrival, Inline()]
    view: View
    kind: Literal["match", "spreadsheet"]


class ConflictView(NamedTuple):
    """`further` names the copy that only adds to the other, if there is one."""

    differences: Annotated[Differences, Inline()]
    arrival: Arrival
    here: View
    there: View
    further: Literal["here", "there"] | None
    verdict: Literal["different"] = "different"


def received(match: Match, kind: Literal["match", "spreadsheet"] = "match") -> ReceivedMatch:
    return ReceivedMatch(arrival_of(match), match_view(match), kind)


def conflict_view(arrival: Arrival, found: Conflict, *, figures_only: bool) -> ConflictView:
    further: Literal["here", "there"] | None = None
    if continues(found.there, found.here, figures_only=figures_only):
        further = "there"
    elif continues(found.here, found.there, figures_only=figures_only):
        further = "here"
    here, there = match_view(found.here), match_view(found.there)
    return ConflictView(found.differences, arrival, here, there, further)
