"""A table's match: as it is handed out, as it counts, and as it comes back."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from romme_core.errors import RommeError, refusal
from romme_core.formats.match_file import read_match_file, write_match
from romme_core.game.ending import goal_of
from romme_core.game.match import COPY_OF, Deal, Hand, Match, Player
from romme_core.game.replay import score
from romme_core.game.rule_edits import AGREED_END, can_follow, check_can_follow, with_rules
from romme_core.game.rule_set import under_set
from romme_core.game.rules import Rules
from romme_core.game.scoring import counted_value, goes_below_zero
from romme_core.game.table_tag import TOURNAMENT, TableTag, table_tag
from romme_core.tournament.record import MAX_ENTRANTS, MAX_SERIES, Table, TableSlot, Tournament

# The files of the tables' matches that are scored on this device, by the table's id.
LocalMatches = Mapping[str, str]
# How a table's match departs from what it was given.
Departure = Literal["rules", "players", "start", "deals", "minus"]


class SeatScore(NamedTuple):
    """`held` is the sum of the hands' values, where that parts equal totals and is known."""

    total: int
    held: int | None = None


class Outcome(NamedTuple):
    """How a table stands. `scores` is by entrant, and lacks any who left before the end."""

    over: bool
    deals: int
    scores: Mapping[str, SeatScore]
    departures: tuple[Departure, ...] = ()

    @property
    def has_begun(self) -> bool:
        return self.over or self.deals > 0


_NOTHING = Outcome(over=False, deals=0, scores={})


def outcome_of(tournament: Tournament, table: Table, local: LocalMatches) -> Outcome:
    if table.totals is not None:
        scores = {one: SeatScore(total) for one, total in table.typed.items()}
        is_odd = min(table.typed.values()) < 0 and not goes_below_zero(tournament.house.rules)
        return Outcome(over=True, deals=0, scores=scores, departures=("minus",) if is_odd else ())
    file = _file_of(table, local)
    return _NOTHING if file is None else _scored(file, tournament.house.rules, table.seats)


def _file_of(table: Table, local: LocalMatches) -> str | None:
    return local.get(table.id) if table.local else table.match


# Every change ranks the whole tournament again, though at most one of its matches has changed.
@lru_cache(maxsize=MAX_ENTRANTS * MAX_SERIES // 3)
def _scored(file: str, rules: Rules, seats: tuple[str, ...]) -> Outcome:
    played = read_match_file(file)
    result = score(_under(rules, played))
    over = result.over and played.counts
    scores = {
        one.id: SeatScore(one.total, one.held if played.deals else None)
        for one in result.ranked
        if one.id in seats
    }
    departs: dict[Departure, bool] = {
        "rules": replace(played.rules, deals=goal_of(rules).deals or 1) != rules,
        "players": any(one.has_left for one in played.players)
        or {one.id for one in played.players} != set(seats),
        "start": bool(played.deals) and any(one.start for one in played.players),
        "deals": over and len(played.deals) not in (0, goal_of(rules).deals),
    }
    return Outcome(over, len(played.deals), scores, tuple(one for one in departs if departs[one]))


def _under(rules: Rules, played: Match) -> Match:
    """The match under the tournament's rules, if it can follow them. An ended one stays over."""
    if played.rules == rules or not can_follow(played, rules):
        return played
    match = with_rules(played, rules)
    return replace(match, finished=match.finished or (score(played).over and not score(match).over))


def table_match(tournament: Tournament, slot: TableSlot, local: LocalMatches) -> Match:
    """What the table has played, if anything, under the tournament's names, day and rules."""
    table, names, rules = slot.table, tournament.names, tournament.house.rules
    if file := _file_of(table, local):
        match = _under(rules, read_match_file(file))
    else:
        starts = (table.typed or dict.fromkeys(table.seats, 0)).items()
        players = tuple(Player(id=one, name=names[one], start=start) for one, start in starts)
        match = Match(rules=rules, players=players, finished=table.totals is not None)
    tag = TableTag(id=tournament.id, name=tournament.name, series=slot.series, table=slot.number)
    extra = {key: one for key, one in match.extra.items() if key not in (AGREED_END, COPY_OF)}
    named = replace(
        match,
        id=table.id,
        created=tournament.day,
        players=tuple(replace(one, name=names.get(one.id, one.name)) for one in match.players),
        extra=extra | {TOURNAMENT: tag},
    )
    return under_set(named, tournament.house)


def to_hand_in(match: Match, *, counted: bool = False) -> Match:
    """Shrunk for a QR code: deals lose their ids and times, and with `counted` cards are summed."""

    def plain(hand: Hand) -> Hand:
        return replace(hand, cards=None, points=counted_value(hand, match.rules), jokers=0)

    def shrunk(deal: Deal) -> Deal:
        hands = {one: plain(hand) if counted else hand for one, hand in deal.hands.items()}
        return replace(deal, id=None, played=None, hands=hands)

    return replace(match, deals=tuple(map(shrunk, match.deals)))


def slot_for(tournament: Tournament, match: Match) -> TableSlot:
    """The table that a handed-in match belongs to. If there is none, the refusal says why."""
    tag = table_tag(match)
    if tag is None:
        raise RommeError("no_tournament", "this match was not handed out by a tournament")
    if tag["id"] != tournament.id:
        message = "this result belongs to another tournament"
        raise RommeError("other_tournament", message, name=tag["name"])
    ids = (match.id, match.extra.get(COPY_OF))
    slot = next((one for one in tournament.slots() if one.table.id in ids), None)
    series, table = tag["series"], tag["table"]
    if slot is None:
        message = f"table {table} of series {series} was seated anew after it got this match"
        names = [one.name for one in match.players]
        raise RommeError("old_draw", message, series=series, table=table, names=names)
    if not match.counts:
        message = "table {table} of series {series} has not played a deal in this match"
        raise refusal("nothing_played", message, series=series, table=table)
    check_can_follow(match, tournament.house.rules)
    return slot


def as_result(match: Match) -> str:
    """The file to keep. A match that is handed in early counts as finished."""
    return write_match(replace(match, finished=match.finished or not score(match).over))
