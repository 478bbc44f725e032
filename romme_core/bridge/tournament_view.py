"""A tournament as the page draws it: names and numbers, in no language."""

from typing import Literal, TypedDict

from romme_core.bridge.shapes import HouseRules
from romme_core.bridge.view import house_rules, shown_name
from romme_core.game.ending import goal_of
from romme_core.game.scoring import scoring_of
from romme_core.tournament.draw import table_sizes
from romme_core.tournament.edits import table_with_room
from romme_core.tournament.ranking import ranking
from romme_core.tournament.record import MIN_ENTRANTS, Place, Seating, Table, Tournament
from romme_core.tournament.results import Departure, Outcome, Sheets, outcome_of

Source = Literal["totals", "match", "sheet"]


class EntrantView(TypedDict):
    id: str
    name: str
    droppedOut: bool
    everSeated: bool


class SeatView(TypedDict):
    """`total` is null before the first deal, and for one who did not play to the end."""

    id: str
    name: str
    total: int | None


class TableView(TypedDict):
    """Its result counts once it is `over`."""

    id: str
    series: int
    number: int
    seats: list[SeatView]
    source: Source | None
    over: bool
    begun: bool
    deals: int
    departures: tuple[Departure, ...]


class SeriesView(TypedDict):
    """`missing` has the numbers of the tables that have no result yet."""

    number: int
    seating: Seating
    tables: list[TableView]
    missing: list[int]
    begun: bool


class RankingLine(TypedDict):
    """As `Ranked` describes it."""

    id: str
    name: str
    place: int | None
    scores: tuple[int | None, ...]
    dropped: int | None
    counted: int
    total: int
    held: int | None
    lantern: bool


class TournamentView(TypedDict):
    """`sizes` are those of the tables that would be seated now, and empty while too few play.

    `roomAt` is the table of the last series at which a latecomer would sit.
    `isUneven` says that the dealer sits out at tables of different sizes, so that sums mislead.
    """

    id: str
    name: str
    day: str
    house: HouseRules
    planned: int
    tableSize: int
    dropWorst: bool
    deals: int
    highestWins: bool
    entrants: list[EntrantView]
    leastEntrants: int
    roomAt: int | None
    sizes: list[int]
    isUneven: bool
    series: list[SeriesView]
    ranking: list[RankingLine]
    over: bool


def tournament_view(tournament: Tournament, sheets: Sheets) -> TournamentView:
    rules, seated, playing = tournament.house.rules, tournament.ever_seated, tournament.playing
    names = {one: shown_name(name) for one, name in tournament.names.items()}
    tables = [
        table_view(place, outcome_of(tournament, place.table, sheets), names)
        for place in tournament.places()
    ]
    sizes = table_sizes(len(playing), tournament.table_size) if len(playing) >= MIN_ENTRANTS else []
    room = table_with_room(tournament, sheets, len(tournament.series))
    to_come = sizes if len(tournament.series) < tournament.planned else []
    return {
        "id": tournament.id,
        "name": shown_name(tournament.name),
        "day": tournament.day,
        "house": house_rules(tournament.house),
        "planned": tournament.planned,
        "tableSize": tournament.table_size,
        "dropWorst": tournament.drop_worst and tournament.planned > 1,
        "deals": goal_of(rules).deals or 0,
        "highestWins": scoring_of(rules).highest_wins,
        "entrants": [
            {
                "id": one.id,
                "name": names[one.id],
                "droppedOut": one.dropped_out,
                "everSeated": one.id in seated,
            }
            for one in tournament.entrants
        ],
        "leastEntrants": MIN_ENTRANTS,
        "roomAt": room.number if room else None,
        "sizes": sizes,
        "isUneven": rules.dealer_sits_out
        and len({*to_come, *(len(one["seats"]) for one in tables)}) > 1,
        "series": [
            _series(number, series.seating, [one for one in tables if one["series"] == number])
            for number, series in enumerate(tournament.series, 1)
        ],
        "ranking": [
            {
                "id": one.id,
                "name": names[one.id],
                "place": one.place,
                "scores": one.scores,
                "dropped": one.dropped,
                "counted": one.counted,
                "total": one.total,
                "held": one.held,
                "lantern": one.lantern,
            }
            for one in ranking(tournament, sheets)
        ],
        "over": len(tournament.series) == tournament.planned and all(one["over"] for one in tables),
    }


def _series(number: int, seating: Seating, tables: list[TableView]) -> SeriesView:
    return {
        "number": number,
        "seating": seating,
        "tables": tables,
        "missing": [one["number"] for one in tables if not one["over"]],
        "begun": any(one["begun"] for one in tables),
    }


def table_view(place: Place, outcome: Outcome, names: dict[str, str]) -> TableView:
    totals = {one: score.total for one, score in outcome.scores.items() if outcome.has_begun}
    return {
        "id": place.table.id,
        "series": place.series,
        "number": place.number,
        "seats": [
            {"id": one, "name": names[one], "total": totals.get(one)} for one in place.table.seats
        ],
        "source": _source(place.table),
        "over": outcome.over,
        "begun": outcome.has_begun,
        "deals": outcome.deals,
        "departures": outcome.departures,
    }


def _source(table: Table) -> Source | None:
    if table.sheet:
        return "sheet"
    return "totals" if table.totals else "match" if table.match else None
