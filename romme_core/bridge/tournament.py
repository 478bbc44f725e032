"""The calls behind a tournament. `local` has the stored matches with its tables' ids."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from romme_core.bridge.encoding import call, edit_arguments
from romme_core.bridge.history import ArchivedMatch, archived
from romme_core.bridge.tournament_view import TableView, TournamentView, table_view, tournament_view
from romme_core.errors import RommeError
from romme_core.formats.link import write_link
from romme_core.formats.match_file import read_match_file, write_match
from romme_core.formats.misfits import StoredMatch, read_fitted
from romme_core.formats.tournament_file import read_tournament, write_tournament
from romme_core.formats.tournament_misfits import read_fitted_tournament
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, MIN_PLAYERS, Match
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules
from romme_core.history.summary import summarise
from romme_core.tournament.draw import SMALLEST_TABLE, USUAL_TABLE
from romme_core.tournament.edits import apply_edit, rename_person
from romme_core.tournament.names import NameList, Parts, read_names
from romme_core.tournament.ranking import rankings
from romme_core.tournament.record import MAX_SERIES, USUAL_SERIES, Tournament, for_tournament
from romme_core.tournament.results import (
    LocalMatches,
    Outcome,
    as_result,
    counted_part,
    outcome_of,
    table_match,
    to_hand_in,
)
from romme_core.tournament.seating import seated_for
from romme_core.tournament.totals import OddTotals, odd_totals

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
    """A table as it stands `here`, and as it would with the match from `there`.

    It `reseats` the series if it was played by an earlier seating.
    """

    here: TableView
    there: TableView
    is_same: bool
    reseats: bool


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
def listed(
    text: str, picked: list[str], entered: list[str], known: list[str], parts: Parts | None
) -> NameList:
    return read_names(text, entered, picked, known, parts)


@call
def table_rules(file: str, players: int) -> Rules:
    return _read(file).rules_for(players)


@call
def doubt(file: str, totals: list[int]) -> OddTotals | None:
    """`totals` are those of all who played at one table."""
    return odd_totals(totals, _read(file).rules_for(len(totals)))


@call
def local_match(file: str, local: list[StoredMatch], table: str) -> str:
    """The match to score a table on: the one handed in, else the stored one, else a new one."""
    slot = _read(file).slot_of(table)
    if slot.table.match is None:
        slot = replace(slot, table=replace(slot.table.emptied, local=True))
    return write_match(table_match(_read(file), slot, _files(local)))


@call
def sheets(file: str, local: list[StoredMatch], asking: list[str]) -> list[Unpacked]:
    """As they should be: the local matches that lag behind the tournament, or are `asking`."""
    tournament, files = _read(file), _files(local)
    wanted = (
        table_match(tournament, slot, files)
        for slot in tournament.slots()
        if slot.table.local and slot.table.id in files
    )
    return [
        Unpacked(one.id, write_match(one))
        for one in wanted
        if one.id and (one.id in asking or one != read_match_file(files[one.id]))
    ]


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
    files, played = _files(local), read_match_file(match)
    tournament, slot = seated_for(_read(file), files, played)
    taken = replace(slot, table=replace(slot.table.emptied, match=as_result(played)))
    here, there = (table_view(tournament, one, files) for one in (slot, taken))
    return HandedIn(
        here, there, is_same=here.outcome == there.outcome, reseats=tournament != _read(file)
    )


def _played(file: str, local: list[StoredMatch]) -> Iterator[tuple[Match, Outcome]]:
    """What counts at each table that has begun, in the order played."""
    tournament, files = _read(file), _files(local)
    for slot in tournament.slots():
        if (outcome := outcome_of(tournament, slot.table, files)).scores and outcome.has_begun:
            yield counted_part(table_match(tournament, slot, files)), outcome


@call
def matches(file: str, local: list[StoredMatch]) -> list[Unpacked]:
    """A total that somebody made without an opponent at their table is no match."""
    played = (match for match, _ in _played(file, local) if len(match.players) >= MIN_PLAYERS)
    return [Unpacked(match.id or "", write_match(match)) for match in played]


@call
def summaries(file: str, local: list[StoredMatch], asking: list[str]) -> list[ArchivedMatch]:
    """All tables belong to the tournament's day. One that is `asking` a question is not over."""
    found = []
    for match, outcome in _played(file, local):
        summary = summarise(match)
        summary = summary._replace(last_day=summary.day, over=outcome.over, counts=True)
        found.append(archived(match, summary, asks=match.id in asking))
    return found


@call
def unpack(file: str) -> Unpacked:
    """Check a tournament that comes without merge state, with every match in it."""
    tournament = read_tournament(file)
    rankings(tournament, {})
    return Unpacked(tournament.id, write_tournament(tournament))


@call
def rename(file: str, old: str, new: str) -> str:
    renamed = rename_person(_read(file), old, new)
    return file if renamed == _read(file) else write_tournament(renamed)
