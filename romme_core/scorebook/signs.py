"""The signs in a tab that a new match begins."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise, zip_longest

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.page import Page, Signs
from romme_core.scorebook.reading import RowRole
from romme_core.scorebook.titles import day_in
from romme_core.scorebook.words import says_new_match

# A first match may be carried over to so many further evenings. Beyond that, each has its own.
_MOST_CARRIED_OVER = 2


def with_signs(page: Page) -> Page:
    rows, roles = page.scores, page.reading.roles
    every, tops = list(roles), {one.row: one.row for one in rows}
    found: dict[str, set[int]] = {"block": set(), "faint": set(), "gap": set(), "": set()}
    for at, (before, entry) in enumerate(pairwise(rows), 1):
        if span := range(min(before.lines[-1].row + 1, entry.row), entry.row):
            filled = every[bisect_left(every, span.start) : bisect_left(every, span.stop)]
            between = {row: roles[row] for row in filled}
            found[_sign(page, before, entry, between, len(filled) < len(span))].add(at)
            tops[entry.row] = _top(between, span.start - 1) or entry.row
    date = _changes([one.evening for one in rows])
    seams = found["block"], found["faint"], found["gap"]
    number = _numbers(rows, date)
    unsure = _first_again(rows, date) - number
    if len(unsure) > _MOST_CARRIED_OVER:
        number, unsure = number | unsure, set()
    return page._replace(signs=Signs(number, _restarts(rows), date, *seams, unsure, tops))


def _sign(
    page: Page, before: Entry, entry: Entry, between: Mapping[int, RowRole], has_gap: bool
) -> str:
    roles = set(between.values())
    heads = [page.lines[row] for row, role in between.items() if role == "names"]
    if roles & {"title", "start"} or {"names", "totals"} <= roles or any(map(_is_titled, heads)):
        return "block"
    if heads and entry.order != before.order and entry.table.at("player"):
        return "faint" if entry.follows(before) else "block"
    if entry.follows(before) or "totals" in roles:
        return ""
    if heads:
        return "faint" if has_gap or "note" in roles else "gap"
    return "gap" if has_gap else ""


def _is_titled(header: Line) -> bool:
    return any(day_in(one.text) or says_new_match(one.text) for one in header.cells.values())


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
    # A tab may number both its evenings and their matches. The last column has the matches.
    numbers = [[one.line.at(at).plain for at in one.table.at("match")[::-1]] for one in rows]
    columns = list(zip_longest(*numbers, fillvalue=""))
    written = {at: text for at, text in enumerate(columns[0] if columns else ()) if text}
    if not written:
        return set()
    found = set().union(*map(_changes, columns))
    # If each evening counts its matches from one, two matches in a row may share a number.
    if any(written[at] == "1" for at in found & dates & written.keys()):
        found |= dates
    # Where the numbers have stopped or not yet begun, a new evening is a new match.
    if 2 * len(dates) < len(rows):
        found |= dates - written.keys()
    first = min(written)
    return found | {first} if first in dates or (first > 1 and written[first] != "1") else found


def _first_again(rows: list[Entry], dates: set[int]) -> set[int]:
    """The new evenings, if every evening begins with match 1 and its deals do not count on."""
    cells = (rows[at].cell("match") for at in (0, *dates))
    if 2 * len(dates) >= len(rows) or not all(one and one.number == 1 for one in cells):
        return set()
    return {at for at in dates if not rows[at].follows(rows[at - 1])}


def _restarts(rows: list[Entry]) -> set[int]:
    written = [(at, deal) for at, one in enumerate(rows) if (deal := one.deal) is not None]
    rises = [now - was for (_, was), (_, now) in pairwise(written)]
    if rises.count(-1) > rises.count(1):
        return {at for (_, was), (at, _) in pairwise(written) if was == 1}
    steps = zip(pairwise(written), [*(number for _, number in written[2:]), 1], strict=False)
    return {at for ((_, was), (at, now)), after in steps if now == 1 <= was and after in (1, 2)}
