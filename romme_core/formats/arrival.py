"""A match that comes in from elsewhere: its id, and how it stands to those that are here."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.backup import Entry, read_entry
from romme_core.formats.compare import Differences, compare
from romme_core.formats.match_file import (
    match_from_data,
    match_to_data,
    read_match_file,
    write_match,
)
from romme_core.game.match import COPY_OF, Match
from romme_core.game.rules import RULES, rules_to_data


class Arrival(NamedTuple):
    """`id` is the one to store it under, and `spare_id` the one it gets beside another copy."""

    id: str
    spare_id: str
    file: str


class Known(NamedTuple):
    """It is here already, under this id."""

    id: str


class Conflict(NamedTuple):
    """Another copy is stored under its id."""

    here: Match
    there: Match
    differences: Differences


def content_id(match: Match) -> str:
    """An id that the same content gets in every release. A collision costs only a question."""
    # A later rule counts only where it is used, so that adding one changes no id.
    rules = {
        key: value
        for key, value in rules_to_data(match.rules).items()
        if RULES[key].version == 1 or value != RULES[key].default
    }
    return digest(json.dumps(match_to_data(match) | {"rules": rules}, sort_keys=True))


def digest(text: str) -> str:
    content = text.encode()
    return f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"


def arrival_of(match: Match, known_as: str | None = None) -> Arrival:
    match = replace(match, id=known_as or match.id or content_id(match))
    return Arrival(str(match.id), content_id(match), write_match(match))


def beside(arrival: Arrival) -> Arrival:
    """As a match of its own, beside the copy that has its id."""
    match = read_match_file(arrival.file)
    match = replace(match, id=arrival.spare_id, extra={COPY_OF: match.id, **match.extra})
    return arrival._replace(id=arrival.spare_id, file=write_match(match))


def completed(arrival: Arrival, *, created: str | None, finished: bool) -> Arrival:
    """With a date if it came without one, and perhaps marked as finished."""
    match = read_match_file(arrival.file)
    facts = {"created": match.created or created, "finished": match.finished or finished}
    return arrival._replace(file=write_match(match_from_data(match_to_data(match) | facts)))


def judge(
    arrival: Arrival,
    stored: Mapping[str, Entry],
    earlier: Mapping[str, str],
    *,
    figures_only: bool = False,
) -> tuple[Arrival, Known | Conflict | None]:
    """The arrival as it would be stored, and what stands in its way; None if it is new.

    `stored` has the matches under its two ids. `earlier` has the spare id of what came under
    either id earlier in the same backup.
    """
    if arrival.spare_id in earlier:
        return arrival, Known(arrival.spare_id)
    if earlier.get(arrival.id) == arrival.spare_id:
        return arrival, Known(arrival.id)
    if arrival.id in earlier:
        arrival = beside(arrival)
    if arrival.id not in stored:
        return arrival, None
    conflict = _against(stored[arrival.id], arrival, figures_only=figures_only)
    if conflict and not conflict.differences.any:
        return arrival, Known(arrival.id)
    if arrival.spare_id in stored:
        return arrival, Known(arrival.spare_id)
    # What this release cannot read stays untouched.
    return (arrival, conflict) if conflict else (beside(arrival), None)


def _against(stored: Entry, arrival: Arrival, *, figures_only: bool) -> Conflict | None:
    try:
        here, _ = read_entry(stored)
    except RommeError:
        return None
    there = read_match_file(arrival.file)
    # A copy that came without a date may have been given one here.
    there = replace(there, created=there.created or here.created)
    return Conflict(here, there, compare(here, there, figures_only=figures_only))
