"""The calls that write every match into one CSV file, a match at a time so the page can breathe."""

from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.bridge.encoding import call
from romme_core.formats.backup import StoredMatch, read_stored
from romme_core.formats.csv_export import join_exported, write_exported


class ExportedMatch(NamedTuple):
    created: str | None
    text: str


@call
def export(
    stored: StoredMatch, separator: Literal[",", ";"], words: dict[str, str]
) -> ExportedMatch:
    match, _ = read_stored(stored)
    # Under the id that it is stored by, so that reading it back finds it here.
    match = replace(match, id=stored.id or match.id)
    return ExportedMatch(match.created, write_exported(match, separator, words))


@call
def join(matches: list[ExportedMatch]) -> str:
    """Undated matches first, and then the oldest, by the clock at its own table."""
    return join_exported(one.text for one in sorted(matches, key=lambda one: one.created or ""))
