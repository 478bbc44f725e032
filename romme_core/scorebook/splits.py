"""Parting a tab into matches, and asking where the signs disagree."""

from collections.abc import Callable, Set
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook import words
from romme_core.scorebook.dates import day_of
from romme_core.scorebook.doubts import Asker
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.page import Page
from romme_core.scorebook.parts import Part, agrees, between, part_of, sums_of

# Fewer deals than this on one side of an empty row do not look like a match.
_SHORT = 4


class Proposal(NamedTuple):
    """If a row is in `doubt`, the sheet might also be split `otherwise`."""

    split: str
    doubt: tuple[Asker, Line] | None = None
    otherwise: str = "none"


def propose_split(pages: list[Page]) -> Proposal:
    """Match numbers outrank dates, which outrank titles and empty rows."""

    def first(where: Callable[[Page], Set[int]]) -> tuple[Asker, Line] | None:
        return next(
            ((one.asker, one.scores[min(at)].line) for one in pages if (at := where(one))), None
        )

    if any(one.cell("match") for page in pages for one in page.scores):
        return Proposal("number")
    dated = [one for one in pages if one.signs.date]
    # Dates part matches only where they repeat. Otherwise each deal had a day of its own.
    repeats = sum(map(_repeats, dated))
    if first(lambda one: one.signs.restart - one.signs.block):
        beyond = first(lambda one: one.signs.date - one.signs.restart - one.signs.block)
        return (
            Proposal("number", beyond, "date")
            if repeats and beyond
            else Proposal("number", first(_rounds))
        )
    if repeats:
        is_sure = 2 * repeats > sum(len(one.signs.date) for one in dated) and all(
            map(_has_evenings, dated)
        )
        return Proposal("date", None if is_sure else first(lambda one: one.signs.date))
    if doubt := first(lambda one: one.signs.faint - one.signs.restart):
        return Proposal("block", doubt)
    return Proposal("gap", doubt, "block") if (doubt := first(_gaps)) else Proposal("block")


def _repeats(page: Page) -> int:
    *rows, last = page.scores
    is_total = not last.when and agrees(last, sums_of(rows))
    return len(rows) - is_total - len(page.signs.date)


def _has_evenings(page: Page) -> bool:
    pairs = (page.scores[at - 1 : at + 1] for at in page.signs.date)
    return bool(page.scores[0].evening) and not any(_passes_midnight(*pair) for pair in pairs)


def _passes_midnight(before: Entry, entry: Entry) -> bool:
    """Whether the deals count on into the next day."""
    was, now = (one and day_of(one.year or 2000, *one[1:3]) for one in (before.when, entry.when))
    counts_on = entry.follows(before) and words.mentions(entry.table.deals_heading, words.ROUND)
    return bool(counts_on and was and was + timedelta(1) == now)


def _has_one_total(page: Page) -> bool:
    totals = [one for one in page.parts[0].entries if one.kind == "totals"]
    return len(totals) == 1 and agrees(totals[0], sums_of(page.scores))


def _rounds(page: Page) -> Set[int]:
    """A single total under all the rows suggests that they are rounds of one match."""
    signs = page.signs
    return signs.restart - signs.date - signs.block - signs.faint if _has_one_total(page) else set()


def _gaps(page: Page) -> Set[int]:
    """The empty rows, if what lies between them looks like matches."""
    signs = page.signs
    edges = sorted({0, len(page.scores), *signs.gap, *signs.block})
    sizes = sorted(end - start for start, end in pairwise(edges))
    if len(signs.gap) > 1:
        return signs.gap if sizes[len(sizes) // 2] > 1 else set()
    return signs.gap if sizes[0] >= _SHORT and not _has_one_total(page) else set()


def cut(page: Page, split: str) -> Page:
    rows, roles, signs = page.scores, page.reading.roles, page.signs
    # Among numbered matches, a title does not part two rows with the same number.
    numbered = (at for at in signs.block if rows[at].cell("match"))
    inside = {at for at in numbered if rows[at].table is rows[at - 1].table}
    found = {
        "number": signs.number | signs.restart | (signs.block - inside),
        "date": signs.date | signs.block | (signs.faint & signs.restart),
        "block": signs.block | signs.faint,
        "gap": signs.block | signs.faint | signs.gap,
    }.get(split, set())
    firsts = (
        one.row for at, one in enumerate(rows) if at and (at in found or roles[one.row] == "first")
    )
    return page._replace(parts=cut_at(page.parts[0], [signs.tops[row] for row in firsts]))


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
        is_own = any(agrees(one, sums_of(block)) for one in stated)
        is_so_far = any(agrees(one, sums_of([entries[end], *block])) for one in stated)
        if not is_so_far and (is_own or not counts_on):
            found.append((block[0], is_own and not counts_on))
    return found


def _is_end(before: Entry, entry: Entry) -> bool:
    is_total = (before.kind, entry.kind) == ("scores", "totals")
    return is_total and not words.mentions(words.text_of(entry.line), words.SUBTOTAL)
