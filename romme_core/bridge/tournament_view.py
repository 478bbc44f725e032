"""A tournament as the page draws it: names and numbers, in no language."""

from typing import Annotated, NamedTuple

from romme_core.bridge.encoding import Inline
from romme_core.formats.misfits import Misfit
from romme_core.formats.tournament_file import write_tournament
from romme_core.game.scoring import scoring_of
from romme_core.tournament.draw import table_sizes
from romme_core.tournament.ranking import RankingLine, rankings
from romme_core.tournament.record import MIN_ENTRANTS, Seating, Table, TableSlot, Tournament
from romme_core.tournament.results import LocalMatches, Outcome, outcome_of
from romme_core.tournament.seating import seats_are_fixed, table_with_room


class SeatView(NamedTuple):
    """`total` is None before the first deal, and for one who did not play to the end.

    One who `left` did so after that many deals.
    """

    id: str
    name: str
    total: int | None
    left: int | None


class TableView(NamedTuple):
    """The table has its result once it is `over`."""

    slot: Annotated[TableSlot, Inline(without=("table",))]
    table: Annotated[Table, Inline(only=("id", "source", "handed_out"))]
    outcome: Annotated[Outcome, Inline(without=("scores", "left"))]
    seats: list[SeatView]

    @property
    def is_fixed(self) -> bool:
        return seats_are_fixed(self.table, self.outcome)


class SeriesView(NamedTuple):
    """`best` has those with its best total, once it is complete."""

    number: int
    seating: Seating
    tables: list[TableView]
    best: list[SeatView]

    @property
    def missing(self) -> list[int]:
        """The numbers of the tables that have no result yet."""
        return [one.slot.number for one in self.tables if not one.outcome.over]

    @property
    def has_begun(self) -> bool:
        return any(one.is_fixed for one in self.tables)


class TournamentView(NamedTuple):
    """`sizes` are those of the tables that would be seated now, and empty while too few play.

    `room_at` is the table of the last series at which a latecomer would sit.
    """

    tournament: Annotated[Tournament, Inline(without=("playing", "lots"))]
    drop_worst: bool
    deals: int
    highest_wins: bool
    room_at: int | None
    sizes: list[int]
    series: list[SeriesView]
    ranking: list[RankingLine]
    tandem_ranking: list[RankingLine]
    over: bool
    misfits: list[Misfit]
    fitted: str | None
    least_entrants: int = MIN_ENTRANTS


def tournament_view(
    tournament: Tournament, misfits: list[Misfit], local: LocalMatches
) -> TournamentView:
    rules, playing = tournament.house.rules, tournament.playing
    scoring, ranked = scoring_of(rules), rankings(tournament, local)
    sizes = table_sizes(len(playing), tournament.table_size) if len(playing) >= MIN_ENTRANTS else []
    room = table_with_room(tournament, local, len(tournament.series))
    series = []
    for at, held in enumerate(tournament.series):
        tables = [table_view(tournament, slot, local) for slot in tournament.slots_in(at + 1)]
        seats = [seat for one in tables for seat in one.seats if at in ranked.complete]
        totals = [seat.total for seat in seats if seat.total is not None]
        top = min(totals, key=scoring.merit, default=None)
        best = [seat for seat in seats if top is not None and seat.total == top]
        series.append(SeriesView(at + 1, held.seating, tables, best))
    return TournamentView(
        tournament,
        drop_worst=tournament.drop_worst and tournament.planned > 1,
        deals=rules.deals,
        highest_wins=scoring.highest_wins,
        room_at=room.number if room else None,
        sizes=sizes,
        series=series,
        ranking=ranked.singles,
        tandem_ranking=ranked.tandems,
        over=len(ranked.complete) == tournament.planned,
        misfits=misfits,
        fitted=write_tournament(tournament) if misfits else None,
    )


def table_view(tournament: Tournament, slot: TableSlot, local: LocalMatches) -> TableView:
    outcome, names = outcome_of(tournament, slot.table, local), tournament.names
    totals = {one: score.total for one, score in outcome.scores.items() if outcome.has_begun}
    seats = [
        SeatView(one, names[one], totals.get(one), outcome.left.get(one))
        for one in slot.table.seats
    ]
    return TableView(slot, slot.table, outcome, seats)
