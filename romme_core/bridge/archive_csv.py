"""The calls that export all matches as CSV, one at a time so that the page stays responsive."""

from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.bridge.encoding import call
from romme_core.formats.csv_export import join_exported, write_exported
from romme_core.formats.misfits import StoredMatch, read_fitted


class ExportedMatch(NamedTuple):
    created: str | None
    text: str


@call
def export(
    stored: StoredMatch, separator: Literal[",", ";"], words: dict[str, str]
) -> ExportedMatch:
    match, _ = read_fitted(stored.file)
    # The export carries the id that the match is stored under, so that an import recognises it.
    match = replace(match, id=stored.id)
    return ExportedMatch(match.created, write_exported(match, separator, words))


@call
def join(matches: list[ExportedMatch]) -> str:
    """Undated matches come first, and then the others by their local time."""
    return join_exported(one.text for one in sorted(matches, key=lambda one: one.created or ""))
