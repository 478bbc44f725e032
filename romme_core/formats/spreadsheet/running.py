"""Sheets that hold each player's total so far in place of the deal's figure."""

from dataclasses import replace
from itertools import pairwise
from math import factorial

from romme_core.formats.spreadsheet.deals import who_went_out
from romme_core.formats.spreadsheet.rows import Row, Stated, has_minus
from romme_core.formats.spreadsheet.totals import Sums, starts_of

# A figure above this is rare for a hand, but common for a running total.
_HEAVY = 150
_HEAVY_ODDS = 5
# Rising columns count as running totals if the odds against chance are at least this.
_ODDS = 500


def as_deals(rows: list[Row], before: Sums | None = None) -> list[list[Row]]:
    """Each row less the one before it, parted where the totals begin again.

    `before` has the totals that the first row may carry on from.
    """
    # Where most rows have a zero, it marks who went out, and their total stays.
    zeros = sum(0 in row.figures.values for row in rows)
    zero_stays = 3 * zeros > 2 * len(rows) and not has_minus(rows)
    sittings: list[list[Row]] = [[]]
    totals = dict(before) if before and carries_on(rows[0], before) else starts_of(rows)
    for row in rows:
        if sittings[-1] and _begins_again(row, totals, zero_stays=zero_stays):
            sittings.append([])
            totals = {}
        values: list[int | None] = []
        for name, now in row.by_name:
            stays = now is None or (now == 0 and zero_stays)
            values.append(now if now is None or stays else now - totals.get(name, 0))
            if now is not None and not stays:
                totals[name] = now
        if any(values) or not sittings[-1]:
            sittings[-1].append(
                replace(row, figures=row.figures._replace(values=values), below=[*row.below])
            )
        else:  # The row only repeats the last totals.
            sittings[-1][-1].below += [Stated(row.names, row.figures), *row.below]
    return sittings


def last_totals(rows: list[Row]) -> Sums:
    return {name: value for row in rows for name, value in row.by_name if value}


def carries_on(row: Row, totals: Sums) -> bool:
    pairs = [(now, totals.get(name, 0)) for name, now in row.by_name if now]
    kept = who_went_out(row.figures) is None and any(now == was for now, was in pairs)
    return (
        bool(pairs)
        and all(now >= was for now, was in pairs)
        and (kept or min(was for _, was in pairs) > _HEAVY)
    )


def _begins_again(row: Row, totals: Sums, *, zero_stays: bool) -> bool:
    pairs = [
        (now, totals.get(name, 0))
        for name, now in row.by_name
        if now or (now == 0 and not zero_stays)
    ]
    fallen = sum(now < was for now, was in pairs)
    small = 2 * sum(now for now, _ in pairs) < sum(totals.values()) > _HEAVY
    return small and 2 * fallen >= len(pairs) > 0 and who_went_out(row.figures) is not None


def _columns(sittings: list[list[Row]], *, zeros: bool) -> list[list[int]]:
    """Each player's figures in each match."""
    columns: list[list[int]] = []
    for rows in sittings:
        by_name: dict[str, list[int]] = {}
        for row in rows:
            for name, value in row.by_name:
                if value or (value == 0 and zeros):
                    by_name.setdefault(name, []).append(value)
        columns += by_name.values()
    return columns


def climbs(sittings: list[list[Row]]) -> bool:
    """Whether the columns rise too steadily for chance, in steps of about a hand's value."""
    columns = _columns(sittings, zeros=False)
    steps = [now - was for column in columns for was, now in pairwise(column)]
    rises = [step for step in steps if step > 0]
    if not rises or sum(rises) < 5 * len(rises) or len(set(rises)) < min(5, len(rises) / 2):
        return False
    figures = [value for column in columns for value in column]
    heavy = sum(value > _HEAVY for value in figures)
    if len(rises) < len(steps):
        needed = 0.7 if 3 * heavy > len(figures) else 0.85
        return len(steps) >= 8 + 6 * (3 * heavy <= len(figures)) and len(rises) >= needed * len(
            steps
        )
    odds: int = _HEAVY_ODDS ** min(heavy, 9)
    for column in columns:
        odds = min(_ODDS, odds * factorial(min(len(column), 9)))
    return odds >= _ODDS


def trends_up(sittings: list[list[Row]], *, loosely: bool) -> bool:
    """Whether no figure ever falls; or `loosely`, they mostly grow and end far higher."""
    columns = [column for column in _columns(sittings, zeros=True) if len(column) > 1]
    steps = [now >= was for column in columns for was, now in pairwise(column)]
    grown = sum(column[-1] for column in columns) > 2 * sum(column[0] for column in columns)
    return bool(steps) and (
        all(steps) or (loosely and grown and 4 * sum(steps) >= 3 * len(steps) > 12)
    )
