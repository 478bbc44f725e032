"""The tournament file, as it is stored and as a backup holds it.

`tournament.record` explains most fields. `day` is a bare day, `table_size` is 3 to 6, and `rules`
stand beside the `id`, `name` and `note` of their set. `tie_break` is `last`, `best` or `lots`. In
`lots`, a tandem is its two ids with `+` between. A table's `sheet` is true if its result is the
stored match with the table's id. The ranking is derived, and never stored.
"""

from typing import cast

from romme_core.errors import RommeError
from romme_core.formats.match_file import Data
from romme_core.formats.strict_json import dump_json, parse_json
from romme_core.formats.versions import read_version, rule_set_from_data
from romme_core.game.rules import rules_to_data
from romme_core.tournament.record import (
    Entrant,
    Series,
    Table,
    TieBreak,
    Tournament,
    check_tournament,
)
from romme_core.values import entries, items, optional, required

FORMAT = "romme-tournament"
VERSION = 2
SETTINGS = (
    "name",
    "day",
    "rules",
    "planned",
    "table_size",
    "drop_worst",
    "tie_break",
    "lots",
    "lantern",
)


def read_tournament(text: str) -> Tournament:
    return tournament_from_data(parse_json(text))


def tournament_from_data(data: object) -> Tournament:
    """The tables' matches are not checked here, but when they are scored."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RommeError("not_a_tournament", f'this is no tournament: "format" is not "{FORMAT}"')
    read_version(data.get("version"), VERSION)
    entrants, series = (items(data.get(key), key) for key in ("entrants", "series"))
    tournament = Tournament(
        id=required(data.get("id"), "id", str),
        name=required(data.get("name"), "name", str),
        day=required(data.get("day"), "day", str),
        house=rule_set_from_data(data.get("rules"), "rules"),
        planned=required(data.get("planned"), "planned", int),
        table_size=required(data.get("table_size"), "table_size", int),
        drop_worst=required(data.get("drop_worst", False), "drop_worst", bool),
        tie_break=cast("TieBreak", required(data.get("tie_break", "none"), "tie_break", str)),
        lots=tuple(
            tuple(required(one, "lots", str) for one in items(order, "lots"))
            for order in items(data.get("lots", []), "lots")
        ),
        lantern=required(data.get("lantern", False), "lantern", bool),
        entrants=tuple(_entrant(one, f"entrants[{at}]") for at, one in enumerate(entrants)),
        series=tuple(series_from_data(one, f"series[{at}]") for at, one in enumerate(series)),
    )
    return check_tournament(tournament)


def _entrant(value: object, where: str) -> Entrant:
    data = entries(value, where)
    return Entrant(
        id=required(data.get("id"), f"{where}.id", str),
        name=required(data.get("name"), f"{where}.name", str),
        town=required(data.get("town", ""), f"{where}.town", str),
        partner=optional(data.get("partner"), f"{where}.partner", str),
        dropped_out=required(data.get("dropped_out", False), f"{where}.dropped_out", bool),
    )


def series_from_data(value: object, where: str) -> Series:
    data = entries(value, where)
    tables = items(data.get("tables"), f"{where}.tables")
    by_ranking = required(data.get("by_ranking", False), f"{where}.by_ranking", bool)
    return Series(
        seed=required(data.get("seed"), f"{where}.seed", str),
        seating="ranking" if by_ranking else "draw",
        tables=tuple(_table(one, f"{where}.tables[{at}]") for at, one in enumerate(tables)),
    )


def _table(value: object, where: str) -> Table:
    data = entries(value, where)
    seats = items(data.get("seats"), f"{where}.seats")
    totals = items(data.get("totals", []), f"{where}.totals")
    return Table(
        id=required(data.get("id"), f"{where}.id", str),
        seats=tuple(required(one, f"{where}.seats", str) for one in seats),
        totals=tuple(optional(one, f"{where}.totals", int) for one in totals) or None,
        match=optional(data.get("match"), f"{where}.match", str),
        local=required(data.get("sheet", False), f"{where}.sheet", bool),
        handed_out=required(data.get("handed_out", False), f"{where}.handed_out", bool),
    )


def write_tournament(tournament: Tournament) -> str:
    rules, name, note, set_id = tournament.house
    data: Data = {
        "format": FORMAT,
        "version": VERSION,
        "id": tournament.id,
        "name": tournament.name,
        "day": tournament.day,
        "rules": {**rules_to_data(rules), **_given(name=name, note=note, id=set_id)},
        "planned": tournament.planned,
        "table_size": tournament.table_size,
        **_given(
            drop_worst=tournament.drop_worst,
            tie_break=tournament.tie_break != "none" and tournament.tie_break,
            lots=tournament.lots,
            lantern=tournament.lantern,
        ),
        "entrants": [
            {"id": one.id, "name": one.name}
            | _given(town=one.town, partner=one.partner, dropped_out=one.dropped_out)
            for one in tournament.entrants
        ],
        "series": [
            {
                "seed": series.seed,
                **_given(by_ranking=series.seating == "ranking"),
                "tables": [
                    {"id": one.id, "seats": one.seats}
                    | _given(
                        totals=one.totals,
                        match=one.match,
                        sheet=one.local,
                        handed_out=one.handed_out,
                    )
                    for one in series.tables
                ],
            }
            for series in tournament.series
        ],
    }
    return dump_json(data)


def _given(**fields: object) -> Data:
    return {key: value for key, value in fields.items() if value}
