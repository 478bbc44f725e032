"""Sheets that hold each player's total so far in place of the deal's figure."""

from itertools import pairwise

from romme_core.formats.spreadsheet.deals import OUT_SCORES, Figures, who_went_out
from romme_core.formats.spreadsheet.doubts import Doubts

# So many rises and no fall do not happen by chance.
_SURE_RISES = 8


def undo_running_totals(starts: list[int], rows: list[Figures], doubts: Doubts) -> list[Figures]:
    """The rows as deals, once it is clear which of the two they are."""
    if len(rows) < 2 or not _look_like_running_totals(rows):
        return rows
    message = (
        "the sheet looks like running totals, because no column ever falls: "
        "write each deal's own points, with 0 for the player who went out"
    )
    if doubts.ask("sheet_running_totals", message, ("totals", "deals")) == "deals":
        return rows
    deals, totals = [], list(starts)
    for row in rows:
        pairs = list(zip(row.values, totals, strict=True))
        deals.append(
            row._replace(values=[None if now is None else now - was for now, was in pairs])
        )
        totals = [was if now is None else now for now, was in pairs]
    return deals


def _look_like_running_totals(rows: list[Figures]) -> bool:
    columns = zip(*(row.values for row in rows), strict=True)
    written = ([value for value in column if value is not None] for column in columns)
    steps = [now - was for column in written for was, now in pairwise(column)]
    falls = [step for step in steps if step < 0]
    if all(who_went_out(row) is not None for row in rows):
        # Unless a dash stands for "as before", and every other cell climbs.
        return len(steps) >= _SURE_RISES and min(steps) > 0 and all(None in r.values for r in rows)
    # Where going out earns a bonus, one total falls by just that much in each deal.
    bonus = len(falls) == len(rows) - 1 > 1 and len(set(falls)) == 1
    return not falls or (bonus and falls[0] in OUT_SCORES)
