"""The calls behind a tournament. `sheets` are the stored matches with its tables' ids."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, TypedDict

from romme_core.bridge.copies import StoredMatch
from romme_core.bridge.shapes import RulesData
from romme_core.bridge.tournament_view import TableView, TournamentView, table_view, tournament_view
from romme_core.bridge.view import shown_name
from romme_core.errors import RommeError
from romme_core.formats.backup import Entry, read_entry
from romme_core.formats.csv_text import write_csv
from romme_core.formats.link import write_link
from romme_core.formats.match_file import read_match_file, write_match
from romme_core.formats.tournament_file import read_tournament, write_tournament
from romme_core.game.match import MAX_PLAYERS_IN_DEAL
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules, rules_from_data, rules_to_data
from romme_core.tournament.draw import SMALLEST_TABLE, USUAL_TABLE
from romme_core.tournament.edits import apply_edit, rename_person
from romme_core.tournament.names import Problem, read_names
from romme_core.tournament.ranking import ranking
from romme_core.tournament.record import MAX_SERIES, USUAL_SERIES, Tournament, for_tournament
from romme_core.tournament.results import (
    Sheets,
    as_result,
    outcome_of,
    place_for,
    table_match,
    to_hand_in,
)

# The `kind` of an edit, which is its name in `tournament/edits.py`, beside its arguments.
TournamentEdit = Annotated[dict[str, Any], "TournamentEdit"]
# A longer link makes a code that a phone's camera reads only with patience.
_EASY_LINK = 900

# The page sends back the file that it was last given, which need not be parsed again.
_read = lru_cache(maxsize=1)(read_tournament)


class Choice(TypedDict):
    least: int
    most: int
    usual: int


class Choices(TypedDict):
    series: Choice
    tableSize: Choice


class ListedName(TypedDict):
    name: str
    problem: Problem | None


class HandedIn(TypedDict):
    """A table as it stands `here`, and as it would with the match from `there`."""

    here: TableView
    there: TableView
    isSame: bool


class Unpacked(TypedDict):
    id: str
    file: str


@lru_cache(maxsize=64)
def _readable(file: str) -> bool:
    with suppress(RommeError):
        return bool(read_match_file(file))
    return False


def _files(sheets: list[StoredMatch]) -> Sheets:
    """A damaged sheet leaves its table without a result, and harms no other."""
    return {
        str(one["id"]): write_match(read_entry(Entry(**one))[0]) if one["waiting"] else one["file"]
        for one in sheets
        if _readable(one["file"])
    }


def view(file: str, sheets: list[StoredMatch]) -> TournamentView:
    return tournament_view(_read(file), _files(sheets))


def _edited(tournament: Tournament, sheets: Sheets, change: TournamentEdit) -> Tournament:
    arguments = {name: value for name, value in change.items() if name != "kind"}
    return apply_edit(tournament, sheets, change["kind"], arguments)


def create(tournament_id: str, set_up: TournamentEdit) -> str:
    blank = Tournament(id=tournament_id, name="", day="", house=RuleSet(Rules()))
    return write_tournament(_edited(blank, {}, set_up))


def edit(file: str, sheets: list[StoredMatch], change: TournamentEdit) -> str:
    new = _edited(_read(file), _files(sheets), change)
    return file if new == _read(file) else write_tournament(new)


def starting_rules(rules: RulesData) -> RulesData:
    return rules_to_data(for_tournament(rules_from_data(rules)))


def choices() -> Choices:
    return {
        "series": {"least": 1, "most": MAX_SERIES, "usual": USUAL_SERIES},
        "tableSize": {"least": SMALLEST_TABLE, "most": MAX_PLAYERS_IN_DEAL, "usual": USUAL_TABLE},
    }


def listed(text: str, picked: list[str], entered: list[str]) -> list[ListedName]:
    return [{"name": name, "problem": why} for name, why in read_names(text, entered, picked)]


def sheet(file: str, sheets: list[StoredMatch], table: str) -> str:
    """The match to score a table on: what it has handed in, else its old sheet, else a new one."""
    place = _read(file).place_of(table)
    if place.table.match is None:
        place = replace(place, table=replace(place.table.emptied, sheet=True))
    return write_match(table_match(_read(file), place, _files(sheets)))


def hand_out(file: str, sheets: list[StoredMatch], table: str) -> str:
    """The fragment of a link."""
    place = _read(file).place_of(table)
    return write_link(table_match(_read(file), place, _files(sheets)))


def hand_in(match: str) -> str:
    """The fragment of a link."""
    played = read_match_file(match)
    link = write_link(to_hand_in(played))
    return link if len(link) <= _EASY_LINK else write_link(to_hand_in(played, counted=True))


def judge(file: str, sheets: list[StoredMatch], match: str) -> HandedIn:
    tournament, played = _read(file), read_match_file(match)
    place = place_for(tournament, played)
    taken = replace(place, table=replace(place.table.emptied, match=as_result(played)))
    files = _files(sheets)
    here, there = (outcome_of(tournament, one.table, files) for one in (place, taken))
    names = {one: shown_name(name) for one, name in tournament.names.items()}
    return {
        "here": table_view(place, here, names),
        "there": table_view(taken, there, names),
        "isSame": here == there,
    }


def matches(file: str, sheets: list[StoredMatch]) -> list[Unpacked]:
    """Those of the tables that have begun, in the order played."""
    tournament, files = _read(file), _files(sheets)
    return [
        {"id": place.table.id, "file": write_match(table_match(tournament, place, files))}
        for place in tournament.places()
        if outcome_of(tournament, place.table, files).has_begun
    ]


def unpack(file: str) -> Unpacked:
    """Check one from a backup, with every match in it."""
    tournament = _read(file)
    ranking(tournament, {})
    return {"id": tournament.id, "file": write_tournament(tournament)}


def rename(file: str, old: str, new: str) -> str:
    renamed = rename_person(_read(file), old, new)
    return file if renamed == _read(file) else write_tournament(renamed)


def export(
    file: str, sheets: list[StoredMatch], separator: Literal[",", ";"], words: dict[str, str]
) -> str:
    """The ranking as CSV."""
    tournament = _read(file)
    names = tournament.names
    series = [f"{words['series']} {number}" for number in range(1, len(tournament.series) + 1)]
    after = [words[key] for key in ("total", "counted", "dropped", "held", "lantern")]
    lines = [
        (
            *(one.place, names[one.id], *one.scores),
            *(one.total if one.counted else None, one.counted),
            None if one.dropped is None else one.dropped + 1,
            *(one.held, "x" if one.lantern else None),
        )
        for one in ranking(tournament, _files(sheets))
    ]
    return write_csv([(words["place"], words["name"], *series, *after), *lines], separator)


CALLS = (
    view,
    create,
    edit,
    starting_rules,
    choices,
    listed,
    sheet,
    hand_out,
    hand_in,
    judge,
    matches,
    unpack,
    rename,
    export,
)
