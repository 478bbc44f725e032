"""The changes that an organiser makes to a tournament. Each returns a new one.

Undo steps store the names of these edits, so a name is never changed.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count

from romme_core.errors import RommeError, refusal
from romme_core.formats.content_id import checksum
from romme_core.formats.match_file import read_match_file
from romme_core.game.rule_edits import check_can_follow
from romme_core.game.rule_set import checked_rule_set
from romme_core.game.rules import RuleChanges, rules_from_data
from romme_core.history.people import person_key, tidy_name, visible_name
from romme_core.tournament.record import (
    Entrant,
    TieBreak,
    Tournament,
    check_equal_hands,
    check_tournament,
    entrant_gone,
)
from romme_core.tournament.results import (
    LocalMatches,
    as_result,
    outcome_of,
    rules_of,
    table_match,
)
from romme_core.tournament.seating import seat, seat_as_played, seat_late, seated_for, swap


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
    tie_break: TieBreak = "none",
    lantern: bool = False,
    rules_id: str = "",
    totals: dict[str, dict[str, int | None] | None] | None = None,
) -> Tournament:
    """Typed totals cannot follow to another scoring or number of deals.

    So `totals` must give each such table its new ones, or None to remove them.
    """
    house = checked_rule_set(rules_from_data(rules), rules_name, rules_note, rules_id)
    new = replace(
        tournament,
        name=tidy_name(name),
        day=day,
        house=house,
        planned=planned,
        table_size=table_size,
        drop_worst=drop_worst,
        tie_break=tie_break,
        lantern=lantern,
    )
    check_equal_hands(check_tournament(new).house.rules, table_size)
    for slot in tournament.slots():
        table = slot.table
        was, now = (rules_of(one, table, local) for one in (tournament, new))
        has_begun = outcome_of(tournament, table, local).has_begun
        if has_begun and house.rules.dealer_sits_out and table_size != tournament.table_size:
            raise RommeError("size_fixed", "the table size decides how many hands are held")
        if was.scoring != now.scoring:
            check_can_follow(table_match(tournament, slot, local), now)
        if table.typed and (was.scoring != now.scoring or was.deals != now.deals):
            if not totals or table.id not in totals:
                raise RommeError("totals_needed", "another scoring or length needs new totals")
            typed = totals[table.id]
            new = (
                type_totals(new, local, table.id, typed)
                if typed
                else clear_result(new, local, table.id)
            )
    return new


def enter(
    tournament: Tournament,
    _: LocalMatches,
    names: list[str],
    towns: dict[str, str] | None = None,
    partners: dict[str, str] | None = None,
) -> Tournament:
    """An id is made from the name, so that two phones that enter one person agree on it.

    `towns` and `partners` go by name.
    """
    for name in names:
        ids = (f"p{checksum(f'{number} {person_key(name)}')[:6]}" for number in count())
        new = Entrant(
            id=next(one for one in ids if one not in tournament.names),
            name=tidy_name(name),
            town=visible_name((towns or {}).get(name, "")),
        )
        tournament = replace(tournament, entrants=(*tournament.entrants, new))
    by_name = {person_key(name): one for one, name in tournament.names.items()}
    for name, partner in (partners or {}).items():
        tournament = _paired(
            tournament, by_name[person_key(name)], by_name.get(person_key(partner))
        )
    return tournament


def rename_entrant(
    tournament: Tournament, _: LocalMatches, entrant: str, name: str, town: str, partner: str | None
) -> Tournament:
    """It also sets their club or town, and their partner."""
    new = replace(_entrant(tournament, entrant), name=tidy_name(name), town=visible_name(town))
    other = None if partner is None else _entrant(tournament, partner).id
    return _paired(_with_entrant(tournament, new), entrant, other)


def _paired(tournament: Tournament, one: str, other: str | None) -> Tournament:
    """Their earlier partners are left without one."""
    pair = {one: other, other: one} if other != one else {one: None}
    entrants = (
        replace(it, partner=pair.get(it.id, None if it.partner in pair else it.partner))
        for it in tournament.entrants
    )
    return replace(tournament, entrants=tuple(entrants))


def rename_person(tournament: Tournament, old: str, new: str) -> Tournament:
    """Follow a rename in the archive. It is refused if it would merge two entrants."""
    keys = {person_key(old), person_key(new)}
    found = [one for one in tournament.entrants if person_key(one.name) in keys]
    if len(found) > 1:
        message = "{one!r} and {other!r} both entered one tournament, so they are two people"
        raise refusal("both_entered", message, one=old, other=new, name=tournament.name)
    if not found:
        return tournament
    return check_tournament(_with_entrant(tournament, replace(found[0], name=tidy_name(new))))


def drop_out(tournament: Tournament, _: LocalMatches, entrant: str) -> Tournament:
    return _with_entrant(tournament, replace(_entrant(tournament, entrant), dropped_out=True))


def play_again(tournament: Tournament, _: LocalMatches, entrant: str) -> Tournament:
    return _with_entrant(tournament, replace(_entrant(tournament, entrant), dropped_out=False))


def remove_entrant(tournament: Tournament, _: LocalMatches, entrant: str) -> Tournament:
    gone = _entrant(tournament, entrant)
    if entrant in tournament.ever_seated:
        message = "{name!r} has a seat, and can only drop out"
        raise refusal("entrant_seated", message, name=gone.name)
    others = (one for one in _paired(tournament, entrant, None).entrants if one.id != entrant)
    return replace(tournament, entrants=tuple(others))


def _entrant(tournament: Tournament, entrant: str) -> Entrant:
    for one in tournament.entrants:
        if one.id == entrant:
            return one
    raise entrant_gone()


def _with_entrant(tournament: Tournament, new: Entrant) -> Tournament:
    entrants = (new if one.id == new.id else one for one in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def type_totals(
    tournament: Tournament, _: LocalMatches, table: str, totals: dict[str, int | None]
) -> Tournament:
    slot = tournament.slot_of(table)
    if totals.keys() != set(slot.table.seats):
        raise entrant_gone()
    typed = tuple(totals[one] for one in slot.table.seats)
    return tournament.with_table(slot, replace(slot.table.emptied, totals=typed))


def take_result(tournament: Tournament, local: LocalMatches, file: str) -> Tournament:
    match = read_match_file(file)
    tournament, slot = seated_for(tournament, local, match)
    return tournament.with_table(slot, replace(slot.table.emptied, match=as_result(match)))


def use_sheet(tournament: Tournament, _: LocalMatches, table: str) -> Tournament:
    """Score the table on this device, in a local match."""
    slot = tournament.slot_of(table)
    return tournament.with_table(slot, replace(slot.table.emptied, local=True))


def hand_out(tournament: Tournament, _: LocalMatches, table: str) -> Tournament:
    slot = tournament.slot_of(table)
    return tournament.with_table(slot, replace(slot.table, handed_out=True))


def clear_result(tournament: Tournament, _: LocalMatches, table: str) -> Tournament:
    slot = tournament.slot_of(table)
    return tournament.with_table(slot, slot.table.emptied)


def enter_lots(tournament: Tournament, _: LocalMatches, order: list[str]) -> Tournament:
    """They take the place of any that these entrants or tandems drew before."""
    others = (one for one in tournament.lots if not set(one) & set(order))
    return replace(tournament, lots=(*others, tuple(order)))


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
    seat_as_played,
    type_totals,
    take_result,
    use_sheet,
    hand_out,
    clear_result,
    enter_lots,
)
EDITS = {edit.__name__: edit for edit in _ALL}
