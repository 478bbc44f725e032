"""The edits that seat a series or change its seats."""

from collections.abc import Iterable
from dataclasses import replace

from romme_core.errors import RommeError, refusal
from romme_core.formats.content_id import checksum
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, Match
from romme_core.game.rule_edits import check_can_follow
from romme_core.game.table_tag import table_tag
from romme_core.history.summary import origin_of
from romme_core.tournament.draw import SMALLEST_TABLE, draw_tables, seat_in_order
from romme_core.tournament.ranking import rankings
from romme_core.tournament.record import (
    MIN_ENTRANTS,
    Seating,
    Series,
    Table,
    TableSlot,
    Tournament,
    entrant_gone,
)
from romme_core.tournament.results import LocalMatches, Outcome, outcome_of, who_played


def seat(
    tournament: Tournament, local: LocalMatches, series: int, seating: Seating, seed: str
) -> Tournament:
    """Seat the next series, or the last one anew while none of its tables has begun."""
    if not max(1, len(tournament.series)) <= series <= len(tournament.series) + 1:
        raise refusal("series_gone", "series {series} is not the one to seat", series=series)
    _check_open(tournament, local, tournament.slots_in(series))
    players, size = tournament.playing, tournament.table_size
    if len(players) < MIN_ENTRANTS:
        message = "a tournament takes at least {least} players, not {count}"
        raise refusal("too_few_entrants", message, count=len(players), least=MIN_ENTRANTS)
    before = replace(tournament, series=tournament.series[: series - 1])
    if seating == "ranking":
        _check_all_in(before, local)
        in_order = [one.id for one in rankings(before, local).singles if one.id in players]
        seated = seat_in_order(in_order, size)
    else:
        earlier = [[who_played(table, local) for table in one.tables] for one in before.series]
        seated = draw_tables(players, earlier, seed=seed, size=size, apart=tournament.tandems)
    tables = tuple(Table(id=_table_id(tournament, series, seed, one), seats=one) for one in seated)
    return replace(
        before, series=(*before.series, Series(seed=seed, seating=seating, tables=tables))
    )


def _table_id(tournament: Tournament, series: int, seed: str, seats: tuple[str, ...]) -> str:
    """The id depends on who sits there, so a result can never pass for that of other people."""
    return f"{tournament.id}-{checksum(f'{series} {seed} {sorted(seats)}')}"


def _reseated(tournament: Tournament, slot: TableSlot, seats: tuple[str, ...]) -> Tournament:
    """A table that is scored on this device stays so, on a new sheet."""
    key = _table_id(tournament, slot.series, tournament.series[slot.series - 1].seed, seats)
    return tournament.with_table(slot, Table(id=key, seats=seats, local=slot.table.local))


def swap(
    tournament: Tournament, local: LocalMatches, series: int, one: str, other: str
) -> Tournament:
    """Two entrants change seats. If only one has a seat, the other takes it."""
    pair = {one: other, other: one}
    if pair.keys() - tournament.names.keys():
        raise entrant_gone()
    slots = [slot for slot in tournament.slots_in(series) if pair.keys() & slot.table.seats]
    if not slots:
        raise refusal("neither_seated", "neither has a seat in series {series}", series=series)
    _check_open(tournament, local, slots)
    for slot in slots:
        tournament = _reseated(tournament, slot, tuple(pair.get(it, it) for it in slot.table.seats))
    return tournament


def table_with_room(tournament: Tournament, local: LocalMatches, series: int) -> TableSlot | None:
    """The smallest table that has not begun. It may grow to one more than the chosen size."""
    most = min(tournament.table_size + 1, MAX_PLAYERS_IN_DEAL)
    free = (
        slot
        for slot in tournament.slots_in(series)
        if len(slot.table.seats) < most and _is_open(tournament, slot.table, local)
    )
    return min(free, key=lambda slot: len(slot.table.seats), default=None)


def seat_late(tournament: Tournament, local: LocalMatches, series: int, entrant: str) -> Tournament:
    slot = table_with_room(tournament, local, series)
    if slot is None:
        raise refusal("no_free_seat", "no table of series {series} has room", series=series)
    return _reseated(tournament, slot, (*slot.table.seats, entrant))


def seat_as_played(
    tournament: Tournament, local: LocalMatches, series: int, table: str, seats: list[str]
) -> Tournament:
    """Bring back a table of an earlier seating. Those who make way take the seats that it frees."""
    slots, played = tournament.slots_in(series), set(seats)
    names = [tournament.names.get(one, "?") for one in seats]
    message = "series {series} was seated anew, and that table cannot be brought back"
    impossible = refusal("old_draw", message, series=series, names=names)
    free = [one for one in slots if not outcome_of(tournament, one.table, local).has_begun]
    for slot in slots:
        if slot not in free and played.intersection(slot.table.seats):
            message = "table {table} of series {series} has begun, with some of these players"
            raise refusal(
                "played_elsewhere", message, series=series, table=slot.number, names=names
            )
    if not free or played - tournament.names.keys():
        raise impossible

    def likeness(slot: TableSlot) -> tuple[bool, bool, int]:
        shared = len(played.intersection(slot.table.seats))
        return shared == len(played), len(slot.table.seats) == len(played), shared

    home = max(free, key=likeness)
    displaced = iter([one for one in home.table.seats if one not in played])
    for slot in free:
        if slot is not home and played.intersection(slot.table.seats):
            taken = (next(displaced, "") if one in played else one for one in slot.table.seats)
            if len(others := tuple(filter(None, taken))) < SMALLEST_TABLE:
                raise impossible
            tournament = _reseated(tournament, slot, others)
    return tournament.with_table(home, Table(id=table, seats=tuple(seats)))


def seated_for(
    tournament: Tournament, local: LocalMatches, match: Match
) -> tuple[Tournament, TableSlot]:
    """The table that a handed-in match belongs to, brought back if its seats were changed."""
    tag = table_tag(match)
    if tag is None:
        raise RommeError("no_tournament", "this match was not handed out by a tournament")
    if tag["id"] != tournament.id:
        message = "this result belongs to another tournament"
        raise RommeError("other_tournament", message, name=tag["name"])
    if not match.counts:
        message = "table {table} of series {series} has not played a deal in this match"
        raise refusal("nothing_played", message, series=tag["series"], table=tag["table"])
    check_can_follow(match, tournament.house.rules)
    key = str(origin_of(match))
    for slot in tournament.slots():
        if slot.table.id in (key, match.id):
            return tournament, slot
    seats = [one.id for one in match.players if one.id in tournament.names]
    tournament = seat_as_played(tournament, local, tag["series"], key, seats)
    return tournament, tournament.slot_of(key)


def seats_are_fixed(table: Table, outcome: Outcome) -> bool:
    return table.handed_out or outcome.has_begun


def _is_open(tournament: Tournament, table: Table, local: LocalMatches) -> bool:
    return not seats_are_fixed(table, outcome_of(tournament, table, local))


def _check_open(tournament: Tournament, local: LocalMatches, slots: Iterable[TableSlot]) -> None:
    for slot in slots:
        if not _is_open(tournament, slot.table, local):
            raise refusal("table_begun", "table {table} has begun to play", table=slot.number)


def _check_all_in(tournament: Tournament, local: LocalMatches) -> None:
    for slot in tournament.slots():
        if not outcome_of(tournament, slot.table, local).over:
            message = "table {table} of series {series} has no result yet"
            raise refusal("result_missing", message, series=slot.series, table=slot.number)
