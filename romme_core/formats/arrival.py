"""A match that comes in from elsewhere: its id, and whether it is here already."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.backup import StoredMatch, read_stored
from romme_core.formats.compare import Differences, compare
from romme_core.formats.content_id import content_id
from romme_core.formats.match_file import (
    DealData,
    match_from_data,
    match_to_data,
    read_match_file,
    write_match,
)
from romme_core.game.match import COPY_OF, Match


class Arrival(NamedTuple):
    """`id` is the one to store it under, and `spare_id` the one it gets beside another copy.

    `queue` has the deals that were waiting with it and that it could not take.
    """

    id: str
    spare_id: str
    file: str
    queue: list[DealData]


class Conflict(NamedTuple):
    """A different copy is stored under the id of the arriving match."""

    here: Match
    there: Match
    differences: Differences


def arrival_of(match: Match, known_as: str | None = None) -> Arrival:
    match = replace(match, id=known_as or match.id or content_id(match))
    return Arrival(str(match.id), content_id(match), write_match(match), [])


def beside(arrival: Arrival) -> Arrival:
    """Make it a match of its own, to keep beside the stored copy that has its id."""
    match = read_match_file(arrival.file)
    match = replace(match, id=arrival.spare_id, extra={COPY_OF: match.id, **match.extra})
    return arrival._replace(id=arrival.spare_id, file=write_match(match))


def completed(arrival: Arrival, *, created: str | None, finished: bool) -> Arrival:
    """Give it a date if it came without one, and mark it as finished if that is asked for."""
    match = read_match_file(arrival.file)
    facts = {"created": match.created or created, "finished": match.finished or finished}
    return arrival._replace(file=write_match(match_from_data(match_to_data(match) | facts)))


def judge(
    arrival: Arrival,
    stored: Mapping[str, StoredMatch],
    earlier: Mapping[str, str],
    *,
    figures_only: bool = False,
) -> tuple[Arrival, str | Conflict | None]:
    """The arrival as it would be stored, and what it meets here.

    That is the id of an equal match, a conflict with a different one, or None if it is new.
    `stored` has the matches that are here under its id or its spare id. `earlier` maps either id
    to the spare id of a match that came under it earlier in the same backup.
    """
    if arrival.spare_id in earlier:
        return arrival, arrival.spare_id
    if earlier.get(arrival.id) == arrival.spare_id:
        return arrival, arrival.id
    if arrival.id in earlier:
        arrival = beside(arrival)
    if arrival.id not in stored:
        return arrival, None
    conflict = _against(stored[arrival.id], arrival, figures_only=figures_only)
    if conflict and not conflict.differences.any:
        return arrival, arrival.id
    if arrival.spare_id in stored:
        return arrival, arrival.spare_id
    # A stored copy that cannot be read is never replaced, so the arrival goes beside it.
    return (arrival, conflict) if conflict else (beside(arrival), None)


def _against(stored: StoredMatch, arrival: Arrival, *, figures_only: bool) -> Conflict | None:
    try:
        here, _ = read_stored(stored)
    except RommeError:
        return None
    there = read_match_file(arrival.file)
    # A copy that came without a date may have been given one here.
    there = replace(there, created=there.created or here.created)
    return Conflict(here, there, compare(here, there, figures_only=figures_only))
