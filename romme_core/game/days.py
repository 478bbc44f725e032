"""The days on which a match was played."""

from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from romme_core.game.dates import checked_day, day_of, moved_to
from romme_core.game.match import Match
from romme_core.game.replay import Result


class Day(NamedTuple):
    """A run of deals on one day, from the index `first`. `totals` has what each player got."""

    day: str | None
    first: int
    totals: dict[str, int]


def match_day(match: Match) -> str | None:
    """The day on which it began."""
    time = match.created or next((deal.played for deal in match.deals if deal.played), None)
    return day_of(time).isoformat() if time else None


def deal_days(match: Match) -> list[str | None]:
    """A deal without a time belongs to the day of the deal before it, or else of its match."""
    day = match_day(match) if match.created else None
    return [day := day_of(deal.played).isoformat() if deal.played else day for deal in match.deals]


def days_of(match: Match, result: Result) -> list[Day]:
    """Each day with its subtotals. A match that was played on one day has none."""
    dates = deal_days(match)
    if len(set(dates)) < 2:
        return []
    days = []
    for day, run in groupby(range(len(dates)), dates.__getitem__):
        indexes = list(run)
        totals: dict[str, int] = {}
        for index in indexes:
            for player, figure in result.rows[index].counting.items():
                totals[player] = totals.get(player, 0) + figure.value
        days.append(Day(day, indexes[0], totals))
    return days


def set_date(match: Match, day: str | None, today: str | None = None) -> Match:
    """Without a `day`, the match is undated. The deals' times move along.

    That mends a match from a phone whose clock was wrong. A deal that would land before that day,
    or after `today`, lands on it.
    """
    if day is None:
        deals = tuple(replace(deal, played=None) for deal in match.deals)
        return replace(match, created=None, deals=deals)
    new = checked_day(day, today)
    by = new.toordinal() - date.fromisoformat(match_day(match) or day).toordinal()
    last = date.fromisoformat(today or "9999-12-30").toordinal()

    def moved(time: str) -> str:
        to = day_of(time).toordinal() + by
        return moved_to(time, date.fromordinal(to) if new.toordinal() <= to <= last else new)

    deals = tuple(replace(deal, played=deal.played and moved(deal.played)) for deal in match.deals)
    return replace(match, created=moved_to(match.created, new), deals=deals if by else match.deals)
