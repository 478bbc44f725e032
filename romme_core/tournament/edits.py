"""The changes that an organiser makes to a tournament. Each returns a new one.

Undo steps store the names of these edits, so a name is never changed.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count

from romme_core.errors import RommeError, refusal
from romme_core.formats.content_id import checksum
from romme_core.formats.match_file import read_match_file
from romme_core.game.match import MAX_PLAYERS_IN_DEAL
from romme_core.game.rule_edits import check_can_follow
from romme_core.game.rule_set import checked_rule_set
from romme_core.game.rules import RuleChanges, rules_from_data
from romme_core.history.people import person_key, tidy_name
from romme_core.tournament.draw import draw_tables, seat_in_order
from romme_core.tournament.ranking import ranking
from romme_core.tournament.record import (
    MIN_ENTRANTS,
    Entrant,
    Seating,
    Series,
    Table,
    TableSlot,
    Tournament,
    check_tournament,
    entrant_gone,
)
from romme_core.tournament.results import LocalMatches, as_result, outcome_of, slot_for, table_match


def apply_edit(
    tournament: Tournament, local: LocalMatches, kind: str, arguments: Mapping[str, object]
) -> Tournament:
    return check_tournament(EDITS[kind](tournament, local, **arguments))


def set_up(
    tournament: Tournament,
    local: LocalMatches,
    name: str,
    day: str,
    rules: RuleChanges,
    rules_name: str,
    rules_note: str,
    planned: int,
    table_size: int,
    *,
    drop_worst: bool,
    rules_id: str = "",
    totals: dict[str, dict[str, int | None]] | None = None,
) -> Tournament:
    """A change of scoring needs new `totals`, by table, in place of all that were typed."""
    house = checked_rule_set(rules_from_data(rules), rules_name, rules_note, rules_id)
    if house.rules.scoring != tournament.house.rules.scoring:
        for slot in tournament.slots():
            check_can_follow(table_match(tournament, slot, local), house.rules)
            if slot.table.totals is None:
                continue
            if not totals or slot.table.id not in totals:
                raise RommeError("totals_needed", "another scoring needs new totals")
            tournament = type_totals(tournament, local, slot.table.id, totals[slot.table.id])
    return replace(
        tournament,
        name=tidy_name(name),
        day=day,
        house=house,
        planned=planned,
        table_size=table_size,
        drop_worst=drop_worst,
    )


def enter(tournament: Tournament, _: LocalMatches, names: list[str]) -> Tournament:
    """An id is made from the name, so that two phones that enter one person agree on it."""
    for name in names:
        ids = (f"p{checksum(f'{number} {person_key(name)}')[:6]}" for number in count())
        new = Entrant(
            id=next(one for one in ids if one not in tournament.names), name=tidy_name(name)
        )
        tournament = replace(tournament, entrants=(*tournament.entrants, new))
    return tournament


def rename_entrant(tournament: Tournament, _: LocalMatches, entrant: str, name: str) -> Tournament:
    return _with_entrant(tournament, replace(_entrant(tournament, entrant), name=tidy_name(name)))


def rename_person(tournament: Tournament, old: str, new: str) -> Tournament:
    """Follow a rename in the archive. It is refused if it would merge two entrants."""
    keys = {person_key(old), person_key(new)}
    found = [one for one in tournament.entrants if person_key(one.name) in keys]
    if len(found) > 1:
        message = "{one!r} and {other!r} both entered one tournament, so they are two people"
        raise refusal("both_entered", message, one=old, other=new, name=tournament.name)
    if not found:
        return tournament
    return check_tournament(rename_entrant(tournament, {}, found[0].id, new))


def drop_out(tournament: Tournament, _: LocalMatches, entrant: str) -> Tournament:
    return _with_entrant(tournament, replace(_entrant(tournament, entrant), dropped_out=True))


def play_again(tournament: Tournament, _: LocalMatches, entrant: str) -> Tournament:
    return _with_entrant(tournament, replace(_entrant(tournament, entrant), dropped_out=False))


def remove_entrant(tournament: Tournament, _: LocalMatches, entrant: str) -> Tournament:
    gone = _entrant(tournament, entrant)
    if entrant in tournament.ever_seated:
        message = "{name!r} has a seat, and can only drop out"
        raise refusal("entrant_seated", message, name=gone.name)
    return replace(tournament, entrants=tuple(one for one in tournament.entrants if one != gone))


def _entrant(tournament: Tournament, entrant: str) -> Entrant:
    for one in tournament.entrants:
        if one.id == entrant:
            return one
    raise entrant_gone()


def _with_entrant(tournament: Tournament, new: Entrant) -> Tournament:
    entrants = (new if one.id == new.id else one for one in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def seat(
    tournament: Tournament, local: LocalMatches, series: int, seating: Seating, seed: str
) -> Tournament:
    """Seat the next series, or the last one anew while none of its tables has begun."""
    if not max(1, len(tournament.series)) <= series <= len(tournament.series) + 1:
        raise refusal("series_gone", "series {series} is not the one to seat", series=series)
    _check_not_begun(tournament, local, tournament.slots_in(series))
    players, size = tournament.playing, tournament.table_size
    if len(players) < MIN_ENTRANTS:
        message = "a tournament takes at least {least} players, not {count}"
        raise refusal("too_few_entrants", message, count=len(players), least=MIN_ENTRANTS)
    before = replace(tournament, series=tournament.series[: series - 1])
    if seating == "ranking":
        _check_all_in(before, local)
        seated = seat_in_order(
            [one.id for one in ranking(before, local) if one.id in players], size
        )
    else:
        earlier = [[table.seats for table in one.tables] for one in before.series]
        seated = draw_tables(players, earlier, seed=seed, size=size)
    tables = tuple(_table(tournament, series, seed, seats) for seats in seated)
    return replace(
        before, series=(*before.series, Series(seed=seed, seating=seating, tables=tables))
    )


def _table(tournament: Tournament, series: int, seed: str, seats: tuple[str, ...]) -> Table:
    """The id depends on who sits there, so a handed-out match stays valid until that changes."""
    return Table(id=f"{tournament.id}-{checksum(f'{series} {seed} {sorted(seats)}')}", seats=seats)


def swap(
    tournament: Tournament, local: LocalMatches, series: int, one: str, other: str
) -> Tournament:
    """Two entrants change seats. If only one has a seat, the other takes it."""
    pair = {_entrant(tournament, one).id: _entrant(tournament, other).id, other: one}
    slots = [slot for slot in tournament.slots_in(series) if pair.keys() & slot.table.seats]
    if not slots:
        raise refusal("neither_seated", "neither has a seat in series {series}", series=series)
    _check_not_begun(tournament, local, slots)
    seed = tournament.series[series - 1].seed
    for slot in slots:
        seats = tuple(pair.get(entrant, entrant) for entrant in slot.table.seats)
        tournament = _with_table(tournament, slot, _table(tournament, series, seed, seats))
    return tournament


def table_with_room(tournament: Tournament, local: LocalMatches, series: int) -> TableSlot | None:
    """The smallest table that has not begun. It may grow to one more than the chosen size."""
    most = min(tournament.table_size + 1, MAX_PLAYERS_IN_DEAL)
    free = (
        slot
        for slot in tournament.slots_in(series)
        if len(slot.table.seats) < most and not outcome_of(tournament, slot.table, local).has_begun
    )
    return min(free, key=lambda slot: len(slot.table.seats), default=None)


def seat_late(tournament: Tournament, local: LocalMatches, series: int, entrant: str) -> Tournament:
    slot = table_with_room(tournament, local, series)
    if slot is None:
        raise refusal("no_free_seat", "no table of series {series} has room", series=series)
    seats, seed = (*slot.table.seats, entrant), tournament.series[series - 1].seed
    return _with_table(tournament, slot, _table(tournament, series, seed, seats))


def _check_not_begun(
    tournament: Tournament, local: LocalMatches, slots: Iterable[TableSlot]
) -> None:
    for slot in slots:
        if outcome_of(tournament, slot.table, local).has_begun:
            raise refusal("table_begun", "table {table} has begun to play", table=slot.number)


def _check_all_in(tournament: Tournament, local: LocalMatches) -> None:
    for slot in tournament.slots():
        if not outcome_of(tournament, slot.table, local).over:
            message = "table {table} of series {series} has no result yet"
            raise refusal("result_missing", message, series=slot.series, table=slot.number)


def type_totals(
    tournament: Tournament, _: LocalMatches, table: str, totals: dict[str, int | None]
) -> Tournament:
    slot = tournament.slot_of(table)
    if totals.keys() != set(slot.table.seats):
        raise entrant_gone()
    typed = tuple(totals[one] for one in slot.table.seats)
    return _with_table(tournament, slot, replace(slot.table.emptied, totals=typed))


def take_result(tournament: Tournament, _: LocalMatches, file: str) -> Tournament:
    match = read_match_file(file)
    slot = slot_for(tournament, match)
    return _with_table(tournament, slot, replace(slot.table.emptied, match=as_result(match)))


def use_sheet(tournament: Tournament, _: LocalMatches, table: str) -> Tournament:
    """Score the table on this device, in a local match."""
    slot = tournament.slot_of(table)
    return _with_table(tournament, slot, replace(slot.table.emptied, local=True))


def clear_result(tournament: Tournament, _: LocalMatches, table: str) -> Tournament:
    slot = tournament.slot_of(table)
    return _with_table(tournament, slot, slot.table.emptied)


def _with_table(tournament: Tournament, slot: TableSlot, new: Table) -> Tournament:
    series = list(tournament.series)
    tables = list(series[slot.series - 1].tables)
    tables[slot.number - 1] = new
    series[slot.series - 1] = replace(series[slot.series - 1], tables=tuple(tables))
    return replace(tournament, series=tuple(series))


_ALL: tuple[Callable[..., Tournament], ...] = (
    set_up,
    enter,
    rename_entrant,
    drop_out,
    play_again,
    remove_entrant,
    seat,
    swap,
    seat_late,
    type_totals,
    take_result,
    use_sheet,
    clear_result,
)
EDITS = {edit.__name__: edit for edit in _ALL}
