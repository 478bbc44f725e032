"""The calls behind a tournament. `local` has the stored matches with its tables' ids."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from romme_core.bridge.encoding import call, edit_arguments
from romme_core.bridge.tournament_view import TableView, TournamentView, table_view, tournament_view
from romme_core.errors import RommeError
from romme_core.formats.csv_text import write_csv
from romme_core.formats.link import write_link
from romme_core.formats.match_file import read_match_file, write_match
from romme_core.formats.misfits import StoredMatch, read_fitted
from romme_core.formats.tournament_file import read_tournament, write_tournament
from romme_core.formats.tournament_misfits import read_fitted_tournament
from romme_core.game.match import MAX_PLAYERS_IN_DEAL
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules
from romme_core.tournament.draw import SMALLEST_TABLE, USUAL_TABLE
from romme_core.tournament.edits import apply_edit, rename_person
from romme_core.tournament.names import ListedName, read_names
from romme_core.tournament.ranking import ranking
from romme_core.tournament.record import MAX_SERIES, USUAL_SERIES, Tournament, for_tournament
from romme_core.tournament.results import (
    LocalMatches,
    as_result,
    outcome_of,
    slot_for,
    table_match,
    to_hand_in,
)

# The `kind` of an edit, which is its name in `tournament/edits.py`, beside its arguments.
TournamentEdit = Annotated[dict[str, Any], "TournamentEdit"]
# The QR code of a longer link is hard for a phone's camera to read.
_EASY_LINK = 900

# The page sends back the file that it was last given, which need not be parsed again.
_open = lru_cache(maxsize=1)(read_fitted_tournament)


class Bounds(NamedTuple):
    least: int
    most: int
    usual: int


class FormBounds(NamedTuple):
    series: Bounds
    table_size: Bounds


class HandedIn(NamedTuple):
    """A table as it stands `here`, and as it would with the match from `there`."""

    here: TableView
    there: TableView
    is_same: bool


class Unpacked(NamedTuple):
    id: str
    file: str


def _read(file: str) -> Tournament:
    return _open(file).tournament


@lru_cache(maxsize=64)
def _fitted(file: str) -> str | None:
    with suppress(RommeError):
        match, misfits = read_fitted(file)
        return write_match(match) if misfits else file
    return None


def _files(local: list[StoredMatch]) -> LocalMatches:
    """Damaged matches are skipped, so that only their own tables lack a result."""
    return {one.id: file for one in local if (file := _fitted(one.file))}


@call
def view(file: str, local: list[StoredMatch]) -> TournamentView:
    return tournament_view(*_open(file), _files(local))


@call
def create(tournament_id: str, set_up: TournamentEdit) -> str:
    blank = Tournament(id=tournament_id, name="", day="", house=RuleSet(Rules()))
    return write_tournament(apply_edit(blank, {}, "set_up", edit_arguments(set_up)))


@call
def edit(file: str, local: list[StoredMatch], change: TournamentEdit) -> str:
    new = apply_edit(_read(file), _files(local), change["kind"], edit_arguments(change))
    return file if new == _read(file) else write_tournament(new)


@call
def starting_rules(rules: Rules) -> Rules:
    return for_tournament(rules)


@call
def bounds() -> FormBounds:
    sizes = Bounds(SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL, USUAL_TABLE)
    return FormBounds(Bounds(1, MAX_SERIES, USUAL_SERIES), sizes)


@call
def listed(text: str, picked: list[str], entered: list[str]) -> list[ListedName]:
    return read_names(text, entered, picked)


@call
def local_match(file: str, local: list[StoredMatch], table: str) -> str:
    """The match to score a table on: the one handed in, else the stored one, else a new one."""
    slot = _read(file).slot_of(table)
    if slot.table.match is None:
        slot = replace(slot, table=replace(slot.table.emptied, local=True))
    return write_match(table_match(_read(file), slot, _files(local)))


@call
def hand_out(file: str, local: list[StoredMatch], table: str) -> str:
    """The fragment of a link that gives a table its match."""
    slot = _read(file).slot_of(table)
    return write_link(table_match(_read(file), slot, _files(local)))


@call
def hand_in(match: str) -> str:
    """The fragment of a link that brings a table's result back."""
    played = read_fitted(match).match
    link = write_link(to_hand_in(played))
    return link if len(link) <= _EASY_LINK else write_link(to_hand_in(played, counted=True))


@call
def judge(file: str, local: list[StoredMatch], match: str) -> HandedIn:
    tournament, played = _read(file), read_match_file(match)
    slot = slot_for(tournament, played)
    taken = replace(slot, table=replace(slot.table.emptied, match=as_result(played)))
    files = _files(local)
    here, there = (table_view(tournament, one, files) for one in (slot, taken))
    return HandedIn(here, there, is_same=here.outcome == there.outcome)


@call
def matches(file: str, local: list[StoredMatch]) -> list[Unpacked]:
    """The matches of the tables that have begun, in the order played."""
    tournament, files = _read(file), _files(local)
    return [
        Unpacked(slot.table.id, write_match(table_match(tournament, slot, files)))
        for slot in tournament.slots()
        if outcome_of(tournament, slot.table, files).has_begun
    ]


@call
def unpack(file: str) -> Unpacked:
    """Check a tournament that comes without merge state, with every match in it."""
    tournament = read_tournament(file)
    ranking(tournament, {})
    return Unpacked(tournament.id, write_tournament(tournament))


@call
def rename(file: str, old: str, new: str) -> str:
    renamed = rename_person(_read(file), old, new)
    return file if renamed == _read(file) else write_tournament(renamed)


@call
def export(
    file: str, local: list[StoredMatch], separator: Literal[",", ";"], words: dict[str, str]
) -> str:
    """The ranking as CSV."""
    tournament = _read(file)
    series = [f"{words['series']} {number}" for number in range(1, len(tournament.series) + 1)]
    after = [words[key] for key in ("total", "counted", "dropped", "held", "lantern")]
    lines = [
        (
            *(one.place, one.name, *one.scores),
            *(one.total if one.counted else None, one.counted),
            None if one.dropped is None else one.dropped + 1,
            *(one.held, "x" if one.lantern else None),
        )
        for one in ranking(tournament, _files(local))
    ]
    return write_csv([(words["place"], words["name"], *series, *after), *lines], separator)
