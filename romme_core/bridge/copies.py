"""The shapes of a match that arrives, and of its conflict with a copy that is here."""

from typing import Literal, TypedDict

from romme_core.bridge.shapes import DealData, RuleKey, View
from romme_core.bridge.view import match_view
from romme_core.formats import arrival as arrivals
from romme_core.formats.compare import Aspect, continues
from romme_core.game.match import Match


class StoredMatch(TypedDict):
    """A match as a device or a backup holds it, with the deals that wait to be scored."""

    id: str | None
    file: str
    waiting: list[DealData]


class Arrival(TypedDict):
    """`spareId` is its id when it is kept beside another copy."""

    id: str
    spareId: str
    file: str
    queue: list[DealData]


class ReceivedMatch(Arrival):
    kind: Literal["match", "spreadsheet"]
    view: View


class Conflict(TypedDict):
    """`deals` are numbered from 1. `seats` pairs the players' ids, with null for a missing one.

    `further` is the copy that merely continues the other, if one does.
    """

    verdict: Literal["different"]
    arrival: Arrival
    here: View
    there: View
    further: Literal["here", "there"] | None
    deals: list[int]
    rules: list[RuleKey]
    other: list[Aspect]
    seats: list[tuple[str | None, str | None]]


def to_page(arrival: arrivals.Arrival, queue: list[DealData]) -> Arrival:
    return {"id": arrival.id, "spareId": arrival.spare_id, "file": arrival.file, "queue": queue}


def received(match: Match, kind: Literal["match", "spreadsheet"] = "match") -> ReceivedMatch:
    return {"kind": kind, **to_page(arrivals.arrival_of(match), []), "view": match_view(match)}


def conflict_of(
    arrival: arrivals.Arrival,
    queue: list[DealData],
    found: arrivals.Conflict,
    *,
    figures_only: bool,
) -> Conflict:
    further: Literal["here", "there"] | None = None
    if continues(found.there, found.here, figures_only=figures_only):
        further = "there"
    elif continues(found.here, found.there, figures_only=figures_only):
        further = "here"
    return {
        "verdict": "different",
        "further": further,
        "arrival": to_page(arrival, queue),
        "here": match_view(found.here),
        "there": match_view(found.there),
        "deals": found.differences.deals,
        "rules": found.differences.rules,
        "other": found.differences.other,
        "seats": found.differences.seats,
    }
