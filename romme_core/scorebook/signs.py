"""The signs in a tab that a new match begins."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from romme_core.scorebook.entries import Entry
from romme_core.scorebook.page import Page
from romme_core.scorebook.reading import RowRole
from romme_core.scorebook.titles import day_in
from romme_core.scorebook.words import says_new_match


class Signs(NamedTuple):
    """For each sign, the indexes of the scores at which it shows.

    `faint` is a row of names that may only head a new page. `tops` has, by the row of each score,
    the row in which a match would begin there, with its titles.
    """

    number: set[int]
    restart: set[int]
    date: set[int]
    block: set[int]
    faint: set[int]
    gap: set[int]
    tops: dict[int, int]


def signs_in(page: Page) -> Signs:
    rows, roles = page.scores, page.reading.roles
    every, tops = list(roles), {rows[0].row: 0}
    found: dict[str, set[int]] = {"block": set(), "faint": set(), "gap": set(), "": set()}
    for at, (before, entry) in enumerate(pairwise(rows), 1):
        end = min(before.lines[-1].row, entry.row - 1)
        tops[entry.row] = entry.row
        if entry.row > end + 1:
            between = {
                row: roles[row]
                for row in every[bisect_left(every, end + 1) : bisect_left(every, entry.row)]
            }
            found[_sign(page, before, entry, between, len(between) < entry.row - end - 1)].add(at)
            tops[entry.row] = _top(between, end) or entry.row
    date = _changes([one.evening for one in rows])
    return Signs(
        _numbers(rows, date),
        _restarts(rows),
        date,
        found["block"],
        found["faint"],
        found["gap"],
        tops,
    )


def _sign(
    page: Page, before: Entry, entry: Entry, between: Mapping[int, RowRole], has_gap: bool
) -> str:
    roles = set(between.values())
    heads = [
        cell.text
        for row, role in between.items()
        if role == "names"
        for cell in page.lines[row].cells.values()
    ]
    if (
        roles & {"title", "start"}
        or {"names", "totals"} <= roles
        or any(map(day_in, heads))
        or any(map(says_new_match, heads))
    ):
        return "block"
    if heads and entry.order != before.order and "player" in entry.table.columns:
        return "faint" if entry.follows(before) else "block"
    if entry.follows(before) or "totals" in roles:
        return ""
    return "faint" if heads and (has_gap or "note" in roles) else "gap" if heads or has_gap else ""


def _top(between: Mapping[int, RowRole], end: int) -> int | None:
    """A remark belongs to the next match if an empty row sets it off from the last."""
    for row, role in between.items():
        is_set_off = row - 1 != end and row - 1 not in between
        if role in ("title", "names", "start") or (role == "note" and is_set_off):
            return row
    return None


def _changes(values: Sequence[object]) -> set[int]:
    """A blank means "as above"."""
    written = [(at, value) for at, value in enumerate(values) if value]
    return {at for (_, was), (at, now) in pairwise(written) if now != was}


def _numbers(rows: list[Entry], dates: set[int]) -> set[int]:
    columns = {at for one in rows for at in one.table.at("match")}
    texts = [
        [one.line.at(at).plain if at in one.table.at("match") else "" for one in rows]
        for at in sorted(columns)
    ]
    written = [(at, text) for at, text in enumerate(texts[-1] if texts else ()) if text]
    if not written:
        return set()
    found = set().union(*map(_changes, texts))
    # If each evening counts its matches from one, two matches in a row may share a number.
    if any(now == "1" != was and at in dates for (_, was), (at, now) in pairwise(written)):
        found |= dates
    # Where the numbers have stopped or not yet begun, a new evening is a new match.
    if 2 * len(dates) < len(rows):
        found |= dates - dict(written).keys()
    first, number = written[0]
    return found | {first} if first in dates or (first > 1 and number != "1") else found


def _restarts(rows: list[Entry]) -> set[int]:
    written = [(at, deal) for at, one in enumerate(rows) if (deal := one.deal) is not None]
    rises = [now - was for (_, was), (_, now) in pairwise(written)]
    if rises.count(-1) > rises.count(1):
        return {at for (_, was), (at, _) in pairwise(written) if was == 1}
    steps = zip(pairwise(written), [*(number for _, number in written[2:]), 1], strict=False)
    return {at for ((_, was), (at, now)), after in steps if now == 1 <= was and after in (1, 2)}
