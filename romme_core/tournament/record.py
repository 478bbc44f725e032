"""The record of a tournament: facts only. The ranking is derived from these."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from romme_core.errors import RommeError, excerpt
from romme_core.game.checks import check_name, check_sizes, check_unique
from romme_core.game.dates import checked_day
from romme_core.game.ending import goal_of
from romme_core.game.match import MAX_NAME_LENGTH, MAX_NUMBER, MAX_PLAYERS_IN_DEAL
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules
from romme_core.history.people import person_key
from romme_core.tournament.draw import SMALLEST_TABLE, USUAL_TABLE
from romme_core.values import number

MIN_ENTRANTS = 4
MAX_ENTRANTS = 200
MAX_SERIES = 10
USUAL_SERIES = 3

Seating = Literal["draw", "ranking"]


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """One who has dropped out keeps their results, and is not seated again."""

    id: str
    name: str
    dropped_out: bool = False


@dataclass(frozen=True, kw_only=True)
class Table:
    """Entrants by id, in clockwise order, and at most one source of their result.

    That is the `totals` from paper, or the file of a `match` that was handed in, or a `sheet` on
    the organiser's device, which is the stored match with the table's id. One who did not play
    has None for a total.
    """

    id: str
    seats: tuple[str, ...]
    totals: tuple[int | None, ...] | None = None
    match: str | None = None
    sheet: bool = False

    @property
    def typed(self) -> dict[str, int]:
        """The totals, by entrant."""
        both = zip(self.seats, self.totals or (), strict=False)
        return {one: total for one, total in both if total is not None}

    @property
    def emptied(self) -> "Table":
        return Table(id=self.id, seats=self.seats)


@dataclass(frozen=True, kw_only=True)
class Series:
    """`seed` tells it from an earlier seating of the same series."""

    seed: str
    seating: Seating
    tables: tuple[Table, ...]


@dataclass(frozen=True, kw_only=True)
class Tournament:
    """`series` has those that are seated so far, of the `planned` number."""

    id: str
    name: str
    day: str
    house: RuleSet
    planned: int = USUAL_SERIES
    table_size: int = USUAL_TABLE
    drop_worst: bool = False
    entrants: tuple[Entrant, ...] = ()
    series: tuple[Series, ...] = ()

    @property
    def names(self) -> dict[str, str]:
        return {one.id: one.name for one in self.entrants}

    @property
    def playing(self) -> list[str]:
        return [one.id for one in self.entrants if not one.dropped_out]

    @property
    def ever_seated(self) -> set[str]:
        return {one for place in self.places() for one in place.table.seats}

    def places(self) -> Iterator["Place"]:
        for series, held in enumerate(self.series, 1):
            for at, table in enumerate(held.tables, 1):
                yield Place(series=series, number=at, table=table)

    def place_of(self, table_id: str) -> "Place":
        for place in self.places():
            if place.table.id == table_id:
                return place
        raise RommeError("table_gone", "that table is no longer part of the tournament")


@dataclass(frozen=True, kw_only=True)
class Place:
    """A table with its series and its number in that, both from 1."""

    series: int
    number: int
    table: Table


def for_tournament(rules: Rules) -> Rules:
    """A set of rules as a tournament starts from it. So that sums compare, all play every deal."""
    return replace(rules, game_end="deals", dealer_sits_out=False)


def check_tournament(tournament: Tournament) -> Tournament:
    """Return the tournament, or raise a `RommeError` for its first fault."""
    if not 0 < len(tournament.name.strip()) <= MAX_NAME_LENGTH:
        message = f"a tournament takes a name of 1 to {MAX_NAME_LENGTH} characters"
        raise RommeError("tournament_name", message, most=MAX_NAME_LENGTH)
    checked_day(tournament.day)
    if goal_of(tournament.house.rules).deals is None:
        raise RommeError("tournament_end", "a tournament's matches end after a number of deals")
    number(tournament.table_size, "table_size", SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL)
    if number(tournament.planned, "planned", 1, MAX_SERIES) < (seated := len(tournament.series)):
        raise RommeError("series_seated", f"{seated} series are seated already", count=seated)
    _check_entrants(tournament.entrants)
    check_unique(place.table.id for place in tournament.places())
    known = tournament.names
    for series in tournament.series:
        number(len(series.tables), "the number of tables", 1, MAX_ENTRANTS)
        check_unique(one for table in series.tables for one in table.seats)
        for table in series.tables:
            _check_table(table, known)
    return tournament


def _check_entrants(entrants: tuple[Entrant, ...]) -> None:
    if len(entrants) > MAX_ENTRANTS:
        message = f"a tournament takes at most {MAX_ENTRANTS} players"
        raise RommeError("too_many_entrants", message, most=MAX_ENTRANTS)
    check_unique(one.id for one in entrants)
    keys = Counter(person_key(one.name) for one in entrants)
    for one in entrants:
        key = person_key(one.name)
        check_name(one.name if key else "")
        if keys[key] > 1:
            raise RommeError("name_twice", f"{excerpt(one.name)} is named twice", name=one.name)


def _check_table(table: Table, known: dict[str, str]) -> None:
    number(len(table.seats), "the number of seats", SMALLEST_TABLE, MAX_PLAYERS_IN_DEAL)
    if any(one not in known for one in table.seats):
        raise RommeError("entrant_gone", "that player is not in the tournament")
    if (table.totals is not None) + (table.match is not None) + table.sheet > 1:
        raise RommeError("two_results", "a table has more than one result")
    if table.totals is not None:
        number(len(table.totals), "the number of totals", len(table.seats), len(table.seats))
        typed = [one for one in table.totals if one is not None]
        for total in typed:
            number(total, "total", -MAX_NUMBER, MAX_NUMBER)
        check_sizes(players=len(typed), deals=0)
        if not any(typed):
            raise RommeError("no_totals", "every total is 0, so the match would count for nothing")
