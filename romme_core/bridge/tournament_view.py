"""A tournament as the page draws it: names and numbers, in no language."""

from typing import Annotated, NamedTuple

from romme_core.bridge.encoding import Inline
from romme_core.formats.misfits import Misfit
from romme_core.formats.tournament_file import write_tournament
from romme_core.game.ending import goal_of
from romme_core.game.scoring import scoring_of
from romme_core.tournament.draw import table_sizes
from romme_core.tournament.edits import table_with_room
from romme_core.tournament.ranking import RankingLine, ranking
from romme_core.tournament.record import MIN_ENTRANTS, Seating, Table, TableSlot, Tournament
from romme_core.tournament.results import LocalMatches, Outcome, outcome_of


class SeatView(NamedTuple):
    """`total` is None before the first deal, and for one who did not play to the end."""

    id: str
    name: str
    total: int | None


class TableView(NamedTuple):
    """The table's result counts in the ranking once it is `over`."""

    slot: Annotated[TableSlot, Inline(without=("table",))]
    table: Annotated[Table, Inline(only=("id", "source"))]
    outcome: Annotated[Outcome, Inline(without=("scores",))]
    seats: list[SeatView]


class SeriesView(NamedTuple):
    number: int
    seating: Seating
    tables: list[TableView]

    @property
    def missing(self) -> list[int]:
        """The numbers of the tables that have no result yet."""
        return [one.slot.number for one in self.tables if not one.outcome.over]

    @property
    def has_begun(self) -> bool:
        return any(one.outcome.has_begun for one in self.tables)


class TournamentView(NamedTuple):
    """`sizes` are those of the tables that would be seated now, and empty while too few play.

    `room_at` is the table of the last series at which a latecomer would sit.
    `is_uneven` says that the dealer sits out at tables of different sizes, so that sums mislead.
    """

    tournament: Annotated[Tournament, Inline(without=("playing",))]
    drop_worst: bool
    deals: int
    highest_wins: bool
    room_at: int | None
    sizes: list[int]
    is_uneven: bool
    series: list[SeriesView]
    ranking: list[RankingLine]
    over: bool
    misfits: list[Misfit]
    fitted: str | None
    least_entrants: int = MIN_ENTRANTS


def tournament_view(
    tournament: Tournament, misfits: list[Misfit], local: LocalMatches
) -> TournamentView:
    rules, playing = tournament.house.rules, tournament.playing
    tables = [table_view(tournament, slot, local) for slot in tournament.slots()]
    sizes = table_sizes(len(playing), tournament.table_size) if len(playing) >= MIN_ENTRANTS else []
    room = table_with_room(tournament, local, len(tournament.series))
    is_last = len(tournament.series) == tournament.planned
    all_sizes = {*(() if is_last else sizes), *(len(one.seats) for one in tables)}
    return TournamentView(
        tournament,
        drop_worst=tournament.drop_worst and tournament.planned > 1,
        deals=goal_of(rules).deals or 0,
        highest_wins=scoring_of(rules).highest_wins,
        room_at=room.number if room else None,
        sizes=sizes,
        is_uneven=rules.dealer_sits_out and len(all_sizes) > 1,
        series=[
            SeriesView(at, series.seating, [one for one in tables if one.slot.series == at])
            for at, series in enumerate(tournament.series, 1)
        ],
        ranking=ranking(tournament, local),
        over=is_last and all(one.outcome.over for one in tables),
        misfits=misfits,
        fitted=write_tournament(tournament) if misfits else None,
    )


def table_view(tournament: Tournament, slot: TableSlot, local: LocalMatches) -> TableView:
    outcome, names = outcome_of(tournament, slot.table, local), tournament.names
    totals = {one: score.total for one, score in outcome.scores.items() if outcome.has_begun}
    seats = [SeatView(one, names[one], totals.get(one)) for one in slot.table.seats]
    return TableView(slot, slot.table, outcome, seats)
