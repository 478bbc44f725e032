"""The calls that the page makes while it merges. It does the merging, and these give meaning."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from romme_core.bridge.encoding import Inline, call
from romme_core.formats import arrival
from romme_core.formats.arrival import Arrival, arrival_of
from romme_core.formats.backup import BackedUp, read_backed_up
from romme_core.formats.match_file import MERGE, DealData, write_match
from romme_core.formats.misfits import read_fitted
from romme_core.game.match import Match
from romme_core.values import required


class ReceivedMatch(NamedTuple):
    """`merge` is the merge state that the file carried, or else empty."""

    arrival: Annotated[Arrival, Inline()]
    merge: str
    kind: Literal["match", "spreadsheet"]


class UnpackedMatch(NamedTuple):
    """`refused` has the deals that were waiting with it, and that it could not take."""

    arrival: Annotated[Arrival, Inline()]
    refused: list[DealData]


def received(match: Match, kind: Literal["match", "spreadsheet"] = "match") -> ReceivedMatch:
    extra = dict(match.extra)
    merge = required(extra.pop(MERGE, ""), MERGE, str)
    return ReceivedMatch(arrival_of(replace(match, extra=extra)), merge, kind)


@call
def unpack(entry: BackedUp) -> UnpackedMatch:
    """Check a match of a backup. The page goes through them in slices, to stay responsive."""
    match, refused = read_backed_up(entry)
    return UnpackedMatch(arrival_of(match, entry.id), refused)


@call
def fitted(file: str) -> str:
    """The file without the facts that do not fit. It is refused if that leaves no match."""
    match, misfits = read_fitted(file)
    return write_match(match) if misfits else file


@call
def aligned(here: str, there: str) -> str:
    return write_match(arrival.aligned(read_fitted(here).match, read_fitted(there).match))


@call
def likeness(one: str, other: str) -> Literal["same", "near"] | None:
    return arrival.likeness(read_fitted(one).match, read_fitted(other).match)
