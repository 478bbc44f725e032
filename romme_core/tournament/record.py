"""The record of a tournament: facts only. The ranking is derived from these."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.game.checks import check_name, check_unique
from romme_core.game.dates import checked_day
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.ending import goal_of
from romme_core.game.match import MAX_NAME_LENGTH, MAX_NUMBER, MAX_PLAYERS_IN_DEAL, MIN_PLAYERS
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules
from romme_core.history.past import check_totals
from romme_core.history.people import check_distinct, person_key
from romme_core.tournament.draw import SMALLEST_TABLE, USUAL_TABLE
from romme_core.values import number

MIN_ENTRANTS = 4
MAX_ENTRANTS = 200
MAX_SERIES = 10
USUAL_SERIES = 3

Seating = Literal["draw", "ranking"]
TieBreak = Literal["none", "last", "best", "lots"]


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """An entrant who has dropped out keeps their results, and is not seated again.

    `town` is their club or town, and `partner` the id of the other half of their tandem.
    """

    id: str
    name: str
    town: str = ""
    partner: str | None = None
    dropped_out: bool = False


@dataclass(frozen=True, kw_only=True)
class Table:
    """Entrants by id, in clockwise order, and at most one source of their result.

    The source is the `totals` from paper, the file of a `match` that was handed in, or a local
    match, which the organiser's device stores under the table's id. An entrant who did not play
    has None for a total. A table that is `handed_out` may be playing on a phone of its own.
    """

    id: str
    seats: tuple[str, ...]
    totals: tuple[int | None, ...] | None = None
    match: str | None = None
    local: bool = False
    handed_out: bool = False

    @property
    def typed(self) -> dict[str, int]:
        """The totals, by entrant."""
        both = zip(self.seats, self.totals or (), strict=False)
        return {one: total for one, total in both if total is not None}

    @property
    def source(self) -> Literal["totals", "match", "local"] | None:
        if self.local:
            return "local"
        return "totals" if self.totals else "match" if self.match else None

    @property
    def emptied(self) -> "Table":
        return Table(id=self.id, seats=self.seats)


@dataclass(frozen=True, kw_only=True)
class Series:
    """`seed` tells this seating of the series apart from an earlier one."""

    seed: str
    seating: Seating
    tables: tuple[Table, ...]


@dataclass(frozen=True, kw_only=True)
class Tournament:
    """`series` has the series that are seated so far, and `planned` is how many there will be.

    Each of `lots` has the ids of entrants or tandems who drew lots, from the winner down.
    `lantern` says that the red lantern is also shared and printed.
    """

    id: str
    name: str
    day: str
    house: RuleSet
    planned: int = USUAL_SERIES
    table_size: int = USUAL_TABLE
    drop_worst: bool = False
    tie_break: TieBreak = "none"
    lots: tuple[tuple[str, ...], ...] = ()
    lantern: bool = False
    entrants: tuple[Entrant, ...] = ()
    series: tuple[Series, ...] = ()

    @cached_property
    def names(self) -> dict[str, str]:
        return {one.id: one.name for one in self.entrants}

    @property
    def playing(self) -> list[str]:
        return [one.id for one in self.entrants if not one.dropped_out]

    @property
    def ever_seated(self) -> set[str]:
        return {one for slot in self.slots() for one in slot.table.seats}

    @property
    def tandems(self) -> list[tuple[str, str]]:
        """Only those who name each other, since two phones may have paired one person twice."""
        named = [(one.id, one.partner) for one in self.entrants if one.partner]
        return [(one, other) for one, other in named if one < other and (other, one) in named]

    def rules_for(self, players: int) -> Rules:
        """The rules at a table of so many, under which everybody holds the same number of hands.

        The dealer sits out only at a table of the chosen size. Any other plays fewer deals.
        """
        rules, size = self.house.rules, self.table_size
        if not rules.dealer_sits_out or players == size:
            return rules
        sat_out = rules.deals // size if size >= SEATS_FOR_SITTING_OUT else 0
        return replace(rules, deals=rules.deals - sat_out, dealer_sits_out=False)

    def slots(self) -> Iterator["TableSlot"]:
        for series, held in enumerate(self.series, 1):
            for at, table in enumerate(held.tables, 1):
                yield TableSlot(series=series, number=at, table=table)

    def slots_in(self, series: int) -> list["TableSlot"]:
        return [slot for slot in self.slots() if slot.series == series]

    def slot_of(self, table_id: str) -> "TableSlot":
        for slot in self.slots():
            if slot.table.id == table_id:
                return slot
        raise RommeError("table_gone", "that table is no longer part of the tournament")

    def with_table(self, slot: "TableSlot", new: Table) -> "Tournament":
        series = list(self.series)
        tables = list(series[slot.series - 1].tables)
        tables[slot.number - 1] = new
        series[slot.series - 1] = replace(series[slot.series - 1], tables=tuple(tables))
        return replace(self, series=tuple(series))


@dataclass(frozen=True, kw_only=True)
class TableSlot:
    """A table with the number of its series and its own number. Both start at 1."""

    series: int
    number: int
    table: Table


def entrant_gone() -> RommeError:
    return RommeError("entrant_gone", "that player is not in the tournament")


def for_tournament(rules: Rules) -> Rules:
    """The rules adapted to a tournament: everyone plays the same deals, so that totals compare."""
    return replace(rules, game_end="deals", dealer_sits_out=False)


def check_equal_hands(rules: Rules, table_size: int) -> None:
    """Refuse settings under which some would sit out more often than others."""
    if not rules.dealer_sits_out or table_size < SEATS_FOR_SITTING_OUT:
        return
    if rules.deal_passes != "clockwise":
        raise RommeError("dealer_order", "if the dealer sits out, the deal must pass clockwise")
    if rules.deals % table_size:
        message = (
            "if the dealer sits out, tables of {size} play a multiple of that, such as {deals}"
        )
        deals = max(table_size, rules.deals - rules.deals % table_size)
        raise refusal("uneven_deals", message, size=table_size, deals=deals)


def check_tournament(tournament: Tournament) -> Tournament:
    """Return the tournament, or raise a `RommeError` for its first fault."""
    if not 0 < len(tournament.name.strip()) <= MAX_NAME_LENGTH:
        message = "a tournament takes a name of 1 to {most} characters"
        raise refusal("tournament_name", message, most=MAX_NAME_LENGTH)
    checked_day(tournament.day)
    if goal_of(tournament.house.rules).deals is None:
        raise RommeError("tournament_end", "a tournament's matches end after a number of deals")
    number(tournament.table_size, "table_size", SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL)
    if number(tournament.planned, "planned", 1, MAX_SERIES) < (seated := len(tournament.series)):
        raise refusal("series_seated", "{count} series are seated already", count=seated)
    if tournament.tie_break not in get_args(TieBreak):
        raise refusal(
            "bad_tie_break", "no tie-break is {value}", value=excerpt(tournament.tie_break)
        )
    number(sum(map(len, tournament.lots)), "the number of lots", 0, 2 * MAX_ENTRANTS)
    check_entrants(tournament.entrants)
    check_unique(slot.table.id for slot in tournament.slots())
    for series in tournament.series:
        number(len(series.tables), "the number of tables", 1, MAX_ENTRANTS)
        check_unique(one for table in series.tables for one in table.seats)
        for table in series.tables:
            check_table(table, tournament)
    return tournament


def check_entrants(entrants: tuple[Entrant, ...]) -> None:
    if len(entrants) > MAX_ENTRANTS:
        message = "a tournament takes at most {most} players"
        raise refusal("too_many_entrants", message, most=MAX_ENTRANTS)
    check_unique(one.id for one in entrants)
    for one in entrants:
        check_name(one.name if person_key(one.name) else "")
        if one.town:
            check_name(one.town)
    check_distinct(one.name for one in entrants)


def check_table(table: Table, tournament: Tournament) -> None:
    number(len(table.seats), "the number of seats", SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL)
    if any(one not in tournament.names for one in table.seats):
        raise entrant_gone()
    if (table.totals is not None) + (table.match is not None) + table.local > 1:
        raise RommeError("two_results", "a table has more than one result")
    if table.totals is not None:
        number(len(table.totals), "the number of totals", len(table.seats), len(table.seats))
        # Too few may have come to make a match, and the table must still be able to report.
        if len(table.typed) >= MIN_PLAYERS:
            check_totals(list(table.typed.values()))
        for total in table.typed.values():
            number(total, "total", -MAX_NUMBER, MAX_NUMBER)
