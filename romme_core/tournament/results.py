"""A table's match: as it is handed out, as it counts, and as it comes back."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from romme_core.formats.match_file import read_match_file, write_match
from romme_core.game.match import COPY_OF, Deal, Hand, Match, Player
from romme_core.game.replay import score
from romme_core.game.rule_edits import AGREED_END, can_follow, with_rules
from romme_core.game.rule_set import under_set
from romme_core.game.rules import Rules
from romme_core.game.scoring import counted_value
from romme_core.game.table_tag import TOURNAMENT, TableTag
from romme_core.tournament.record import MAX_ENTRANTS, MAX_SERIES, Table, TableSlot, Tournament

# The files of the tables' matches that are scored on this device, by the table's id.
LocalMatches = Mapping[str, str]
# How a table's match departs from what it was given.
Departure = Literal["rules", "scoring", "players", "start", "fewer", "more"]

# Every change ranks the whole tournament again, though at most one of its matches has changed.
_MOST_TABLES = MAX_ENTRANTS * MAX_SERIES // 3
_read = lru_cache(maxsize=_MOST_TABLES)(read_match_file)


class SeatScore(NamedTuple):
    """`held` is the sum of the hands' values, where that parts equal totals and is known."""

    total: int
    held: int | None = None


class Outcome(NamedTuple):
    """How a table stands after `deals` of its `length`.

    `scores` is by entrant, and lacks those who have `left`, each after so many deals.
    """

    over: bool
    deals: int
    length: int
    scores: Mapping[str, SeatScore] = {}
    left: Mapping[str, int] = {}
    departures: tuple[Departure, ...] = ()

    @property
    def has_begun(self) -> bool:
        return self.over or self.deals > 0


def outcome_of(tournament: Tournament, table: Table, local: LocalMatches) -> Outcome:
    rules = rules_of(tournament, table, local)
    if file := _file_of(table, local):
        return _scored(file, rules, table.seats)
    scores = {one: SeatScore(total) for one, total in table.typed.items()}
    return Outcome(over=table.totals is not None, deals=0, length=rules.deals, scores=scores)


def _file_of(table: Table, local: LocalMatches) -> str | None:
    return local.get(table.id) if table.local else table.match


def who_played(table: Table, local: LocalMatches) -> list[str]:
    """All who are seated, apart from those who are known not to have come."""
    if table.totals is not None:
        return list(table.typed)
    file = _file_of(table, local)
    absent = [one.id for one in _read(file).players if one.left_after == 0] if file else []
    return [one for one in table.seats if one not in absent]


def rules_of(tournament: Tournament, table: Table, local: LocalMatches) -> Rules:
    return tournament.rules_for(len(who_played(table, local)))


@lru_cache(maxsize=_MOST_TABLES)
def _scored(file: str, rules: Rules, seats: tuple[str, ...]) -> Outcome:
    played = _read(file)
    count = len(played.deals)
    if not can_follow(played, rules):
        return Outcome(over=False, deals=count, length=rules.deals, departures=("scoring",))
    match = counted_part(with_rules(played, rules))
    result = score(match)
    over = result.over and played.counts
    scores = {
        one.id: SeatScore(one.total, one.held if count else None)
        for one in result.ranked
        if one.id in seats
    }
    left = {one.id: one.left_after for one in match.players if one.left_after is not None}
    departs: dict[Departure, bool] = {
        "rules": replace(played.rules, deals=rules.deals) != rules,
        "players": {one.id for one in played.players} != set(seats),
        "start": count > 0 and any(one.start for one in played.players),
        "fewer": over and 0 < count < rules.deals,
        "more": count > rules.deals,
    }
    departures = tuple(one for one in departs if departs[one])
    return Outcome(over, count, rules.deals, scores, left, departures)


def counted_part(match: Match) -> Match:
    """Without any deals beyond the set number, which the other tables have not played."""
    length = match.rules.deals
    if len(match.deals) < length:
        return match
    players = tuple(
        replace(one, left_after=None) if (one.left_after or 0) >= length else one
        for one in match.players
        if one.joined_after < length
    )
    return replace(match, players=players, deals=match.deals[:length])


def table_match(tournament: Tournament, slot: TableSlot, local: LocalMatches) -> Match:
    """What the table has played, if anything, under the tournament's names, day and rules."""
    table, names = slot.table, tournament.names
    rules = rules_of(tournament, table, local)
    if file := _file_of(table, local):
        match = with_rules(_read(file), rules) if can_follow(_read(file), rules) else _read(file)
    else:
        starts = dict.fromkeys(table.seats, 0) if table.totals is None else table.typed
        players = tuple(Player(id=one, name=names[one], start=starts[one]) for one in starts)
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


def as_result(match: Match) -> str:
    """The file to keep. Only the organiser can let a match count that lacks deals."""
    return write_match(replace(match, finished=match.totals_only))
