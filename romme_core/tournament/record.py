"""The record of a tournament: facts only. The ranking is derived from these."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from romme_core.errors import RommeError, refusal
from romme_core.game.checks import check_name, check_unique
from romme_core.game.dates import checked_day
from romme_core.game.ending import goal_of
from romme_core.game.match import MAX_NAME_LENGTH, MAX_PLAYERS_IN_DEAL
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


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """An entrant who has dropped out keeps their results, and is not seated again."""

    id: str
    name: str
    dropped_out: bool = False


@dataclass(frozen=True, kw_only=True)
class Table:
    """Entrants by id, in clockwise order, and at most one source of their result.

    The source is the `totals` from paper, the file of a `match` that was handed in, or a local
    match, which the organiser's device stores under the table's id. An entrant who did not play
    has None for a total.
    """

    id: str
    seats: tuple[str, ...]
    totals: tuple[int | None, ...] | None = None
    match: str | None = None
    local: bool = False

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
    """`series` has the series that are seated so far, and `planned` is how many there will be."""

    id: str
    name: str
    day: str
    house: RuleSet
    planned: int = USUAL_SERIES
    table_size: int = USUAL_TABLE
    drop_worst: bool = False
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
    check_distinct(one.name for one in entrants)


def check_table(table: Table, tournament: Tournament) -> None:
    number(len(table.seats), "the number of seats", SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL)
    if any(one not in tournament.names for one in table.seats):
        raise entrant_gone()
    if (table.totals is not None) + (table.match is not None) + table.local > 1:
        raise RommeError("two_results", "a table has more than one result")
    if table.totals is not None:
        number(len(table.totals), "the number of totals", len(table.seats), len(table.seats))
        check_totals(list(table.typed.values()))
