"""A merged tournament, read in the same way as a merged match in `misfits`."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.match_file import Data
from romme_core.formats.misfits import Misfit, check_mendable, fitting_rules, noting, usable_name
from romme_core.formats.strict_json import parse_json
from romme_core.formats.tournament_file import (
    FORMAT,
    SETTINGS,
    VERSION,
    series_from_data,
    tournament_from_data,
)
from romme_core.game.match import MAX_NAME_LENGTH
from romme_core.game.rules import rules_to_data
from romme_core.history.people import check_distinct, person_key, visible_name
from romme_core.tournament.draw import USUAL_TABLE
from romme_core.tournament.record import (
    MAX_SERIES,
    Entrant,
    Tournament,
    check_entrants,
    check_table,
    check_tournament,
)
from romme_core.values import entries, items, required

_BLANK: Data = {
    "format": FORMAT,
    "version": VERSION,
    "name": "?",
    "day": "1900-01-01",
    "rules": {"game_end": "deals"},
    "planned": MAX_SERIES,
    "table_size": USUAL_TABLE,
    "entrants": [],
    "series": [],
}


class FittedTournament(NamedTuple):
    tournament: Tournament
    misfits: list[Misfit]


def read_fitted_tournament(text: str) -> FittedTournament:
    parsed = parse_json(text)
    try:
        return FittedTournament(tournament_from_data(parsed), [])
    except RommeError as error:
        check_mendable(error)
    data = entries(parsed, "tournament")
    misfits: list[Misfit] = []
    rules = entries(data.get("rules"), "rules")
    named = {key: rules.pop(key) for key in ("name", "note", "id") if key in rules}
    data["rules"] = dict(rules_to_data(fitting_rules(rules, misfits)), **named)
    fields = _BLANK | {key: data.get(key) for key in ("version", "id")}
    for key in SETTINGS:
        with noting(misfits, "field", key):
            given: Data = {key: data[key]} if key in data else {}
            tournament_from_data(fields | given)
            fields |= given
    blank = tournament_from_data(fields)
    entrants = _entrants(items(data.get("entrants"), "entrants"), misfits)
    tournament = replace(blank, entrants=entrants, planned=MAX_SERIES)
    for at, value in enumerate(items(data.get("series"), "series")):
        with noting(misfits, "series", str(at + 1)):
            tournament = _with_series(tournament, value, misfits)
        if len(tournament.series) <= at:
            break
    with noting(misfits, "field", "planned"):
        check_tournament(replace(tournament, planned=blank.planned))
    planned = max(blank.planned, len(tournament.series))
    return FittedTournament(replace(tournament, planned=planned), misfits)


def _entrants(given: list[object], misfits: list[Misfit]) -> tuple[Entrant, ...]:
    """A second entrant of one name gets a number."""
    entrants: list[Entrant] = []
    taken: dict[str, str] = {}
    for value in given:
        data = entries(value, "entrants")
        key, name = required(data.get("id"), "entrants.id", str), usable_name(data.get("name"))
        stem = name[: MAX_NAME_LENGTH - 6] if person_key(name) else "?"
        numbered = (f"{stem} ({number})" for number in count(2))
        free = name
        while not person_key(free) or person_key(free) in taken:
            free = next(numbered)
        town, partner = (data.get(one) for one in ("town", "partner"))
        entrant = Entrant(
            id=key,
            name=free,
            town=visible_name(town)[:MAX_NAME_LENGTH] if isinstance(town, str) else "",
            partner=partner if isinstance(partner, str) else None,
            dropped_out=data.get("dropped_out") is True,
        )
        with noting(misfits, "entrant", key):
            check_entrants((*entrants, entrant))
            entrants.append(entrant)
            namesakes = [taken[person_key(name)]] if person_key(name) in taken else []
            taken[person_key(free)] = free
            check_distinct([*namesakes, name])
    return tuple(entrants)


def _with_series(tournament: Tournament, value: object, misfits: list[Misfit]) -> Tournament:
    series = series_from_data(value, f"series[{len(tournament.series)}]")
    tables = [table.emptied for table in series.tables]
    earlier = tournament.series
    check_tournament(replace(tournament, series=(*earlier, replace(series, tables=tuple(tables)))))
    for at, table in enumerate(series.tables):
        with noting(misfits, "result", table.id):
            check_table(table, tournament)
            tables[at] = table
    return replace(tournament, series=(*earlier, replace(series, tables=tuple(tables))))
