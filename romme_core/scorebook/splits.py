"""Parting a tab into matches, and asking where the signs disagree."""

from collections.abc import Callable
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook import words
from romme_core.scorebook.dates import day_of
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.page import Page
from romme_core.scorebook.parts import Part, agrees, between, part_of, sums_of
from romme_core.scorebook.signs import Signs

# Fewer deals than this on one side of an empty row do not look like a match.
_SHORT = 4
_Signed = list[tuple[Page, Signs]]


class Proposal(NamedTuple):
    """If a row is in `doubt`, the sheet might also be split `otherwise`."""

    split: str
    doubt: tuple[Asker, Line] | None = None
    otherwise: str = "none"


def propose_split(pages: _Signed) -> Proposal:
    def first(where: Callable[[Page, Signs], set[int]]) -> tuple[Asker, Line] | None:
        found = ((page, where(page, signs)) for page, signs in pages)
        return next(((page.asker, page.scores[min(at)].line) for page, at in found if at), None)

    if any(one.cell("match") for page, _ in pages for one in page.scores):
        return Proposal("number")
    repeats, is_sure = _dating(pages)
    if first(lambda _, one: one.restart - one.block):
        if repeats and (beyond := first(lambda _, one: one.date - one.restart - one.block)):
            return Proposal("number", beyond, "date")
        return Proposal("number", first(_rounds))
    if repeats:
        return Proposal("date", None if is_sure else first(lambda _, one: one.date))
    if doubt := first(lambda _, one: one.faint - one.restart):
        return Proposal("block", doubt)
    return Proposal("gap", doubt, "block") if (doubt := first(_gaps)) else Proposal("block")


def _dating(pages: _Signed) -> tuple[int, bool]:
    """How often a date repeats, and whether that proves evenings of several deals."""
    dated = [page.scores for page, signs in pages if signs.date]
    changes = sum(len(signs.date) for _, signs in pages)
    totals = sum(not rows[-1].when and agrees(rows[-1], sums_of(rows[:-1])) for rows in dated)
    is_late = any(
        _passes_midnight(*page.scores[at - 1 : at + 1])
        for page, signs in pages
        for at in signs.date
    )
    repeats = sum(map(len, dated)) - len(dated) - totals - changes
    return repeats, 2 * repeats > changes and all(rows[0].evening for rows in dated) and not is_late


def _passes_midnight(before: Entry, entry: Entry) -> bool:
    """Whether the deals count on into the next day."""
    days = [
        day_of(one.year or 2000, one.month, one.day) for one in (before.when, entry.when) if one
    ]
    is_next = len(days) == 2 and days[0] is not None and days[0] + timedelta(1) == days[1]
    heads = " ".join(one.key for one in entry.table.columns.get("deal", ()))
    return is_next and entry.follows(before) and words.mentions(heads, words.ROUND)


def _has_one_total(page: Page) -> bool:
    totals = [one for one in page.parts[0].entries if one.kind == "totals"]
    return len(totals) == 1 and agrees(totals[0], sums_of(page.scores))


def _rounds(page: Page, signs: Signs) -> set[int]:
    """A single total under all the rows suggests that they are rounds of one match."""
    return signs.restart - signs.date - signs.block - signs.faint if _has_one_total(page) else set()


def _gaps(page: Page, signs: Signs) -> set[int]:
    """The empty rows, if what lies between them looks like matches."""
    edges = sorted({0, len(page.scores)} | signs.gap | signs.block)
    sizes = sorted(end - start for start, end in pairwise(edges))
    if len(signs.gap) > 1:
        return signs.gap if sizes[len(sizes) // 2] > 1 else set()
    return signs.gap if sizes[0] >= _SHORT and not _has_one_total(page) else set()


def cut(page: Page, signs: Signs, split: str) -> Page:
    rows, roles = page.scores, page.reading.roles
    found = {at for at, one in enumerate(rows) if roles[one.row] == "first"}
    if split == "number":
        # Among numbered matches, a title does not part two rows with the same number.
        inside = {
            at
            for at in signs.block
            if rows[at].cell("match") and rows[at].table is rows[at - 1].table
        }
        found |= signs.number | signs.restart | (signs.block - inside)
    elif split == "date":
        found |= signs.date | signs.block | (signs.faint & signs.restart)
    elif split != "none":
        found |= signs.block | signs.faint | (signs.gap if split == "gap" else set())
    return page._replace(
        parts=cut_at(page.parts[0], [signs.tops[rows[at].row] for at in found - {0}])
    )


def cut_at(part: Part, rows: list[int]) -> list[Part]:
    edges = [0, *sorted(rows), part.entries[-1].row + 1]
    return [part_of(between(part.entries, range(*own))) for own in pairwise(edges)]


def after_totals(part: Part) -> list[tuple[Entry, bool]]:
    """The rows under a total that may begin a match, each with whether that is sure."""
    entries, found = part.entries, []
    ends = [at for at, pair in enumerate(pairwise(entries), 1) if _is_end(*pair)]
    for end, following in pairwise([*ends, len(entries)]):
        block = [one for one in entries[end:following] if one.kind == "scores"]
        if not block or block[0].cell("match"):
            continue
        counts_on, stated = block[0].follows(entries[end - 1]), entries[following : following + 1]
        is_own, is_so_far = (
            any(agrees(one, sums_of(rows)) for one in stated)
            for rows in (block, [entries[end], *block])
        )
        if not is_so_far and (is_own or not counts_on):
            found.append((block[0], is_own and not counts_on))
    return found


def _is_end(before: Entry, entry: Entry) -> bool:
    is_total = (before.kind, entry.kind) == ("scores", "totals")
    return is_total and not words.mentions(words.text_of(entry.line), words.SUBTOTAL)


def ask_about_strays(page: Page, signs: Signs, split: str) -> Asking[None]:
    """A typo in a match's number or a date would make a match of a single deal."""
    rows, by_number = page.scores, split == "number"
    cells = [one.cell("match" if by_number else "date") for one in rows]
    written = [(at, cell) for at, cell in enumerate(cells) if cell and cell.text not in words.DITTO]
    orders = [_orders(rows[at], by_number=by_number) for at, _ in written]
    # A blank below means "as above", and a row may be set apart as a match of its own.
    apart, filled = (
        signs.block | signs.faint | signs.gap | {0, len(rows)},
        {len(rows), *dict(written)},
    )
    for place, (at, cell) in enumerate(written):
        if at + 1 in filled and not {at, at + 1} <= apart and _is_stray(orders, place):
            beside = [
                one
                for other in (place - 1, place + 1)
                if other >= 0
                for one in written[other : other + 1]
            ]
            # Each evening may count its matches from one.
            if not (by_number and orders[place] and len({rows[one].when for one, _ in beside}) > 1):
                choices = tuple(dict.fromkeys([*(one.text for _, one in beside), cell.text]))
                yield from page.asker.ask("sheet_stray_cell", ("cell", cell.name), choices, cell)
    # Where every row had a number, one without may begin a match that was not numbered.
    stop, later = len(written), signs.number | signs.restart | signs.block
    if (
        by_number
        and 0 < stop < len(rows) - 1
        and written[-1][0] == stop - 1
        and max(later, default=0) < stop
    ):
        yield from page.asker.ask_row("sheet_number_stops", rows[stop].line, ("first", "scores"))


def _is_stray(orders: list[list[tuple[int, ...]]], at: int) -> bool:
    own, beside = orders[at], orders[max(0, at - 1) : at] + orders[at + 1 : at + 2]
    # The rows two away are compared too, since the typo may be in the row between.
    if not beside or not all(beside) or orders[max(0, at - 2) : at + 3].count(own) > 1:
        return False
    is_between = (min(pair) < one < max(pair) for one, *pair in zip(own, *beside, strict=False))
    return not own or (len(beside) == 2 and not any(is_between))


def _orders(entry: Entry, *, by_number: bool) -> list[tuple[int, ...]]:
    """The possible sort keys of its number or date."""
    if by_number:
        cell = entry.cell("match")
        return [(cell.number,)] if cell and cell.number is not None else []
    if (when := entry.when) is None:
        return []
    year, month, day = when.year or 0, when.month, when.day
    return [(year, month, day), (year, day, month) if when.mark else (year, month, day)]
