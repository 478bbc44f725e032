"""Slips in a column of match numbers or dates, which would part the matches wrongly."""

from typing import NamedTuple

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.scorebook.doubts import Asking
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.page import Page
from romme_core.scorebook.words import DITTO


class _Key(NamedTuple):
    """The number or date of the scores `at` an index, and the ways in which it may be sorted."""

    at: int
    cell: Cell
    orders: list[tuple[int, ...]]


def ask_about_strays(page: Page, split: str) -> Asking[None]:
    """A typo would make a match of a single deal."""
    rows, signs = page.scores, page.signs
    read = _number if split == "number" else _date
    keys = [key for at, one in enumerate(rows) if (key := read(at, one))]
    # A blank below means "as above", and a row may be set apart as a match of its own.
    filled = {len(rows), *(one.at for one in keys)}
    apart = signs.block | signs.faint | signs.gap | {0, len(rows)}
    for place, (at, cell, _) in enumerate(keys):
        if at + 1 in filled and not {at, at + 1} <= apart:
            texts = _neighbours(keys, place, rows if split == "number" else [])
            if choices := tuple(dict.fromkeys(texts and [*texts, cell.text])):
                yield from page.asker.ask("sheet_stray_cell", ("cell", cell.name), choices, cell)


def _neighbours(keys: list[_Key], place: int, numbered: list[Entry]) -> list[str]:
    """What stands above and below a key, if it is out of line with them."""
    own, beside = keys[place].orders, keys[max(0, place - 1) : place] + keys[place + 1 : place + 2]
    orders = [one.orders for one in beside]
    # The rows two away are compared too, since the typo may be in the row between.
    near = [one.orders for one in keys[max(0, place - 2) : place + 3]]
    # Each evening may count its matches from one.
    is_anew = numbered and len({numbered[one.at].when for one in beside}) > 1
    if not all(orders) or near.count(own) > 1 or (own and (is_anew or _fits(own, orders))):
        return []
    return [one.cell.text for one in beside]


def _fits(own: list[tuple[int, ...]], beside: list[list[tuple[int, ...]]]) -> bool:
    ways = zip(own, *beside, strict=True)
    return len(beside) < 2 or any(min(pair) < one < max(pair) for one, *pair in ways)


def _number(at: int, entry: Entry) -> _Key | None:
    cell = entry.cell("match")
    if cell is None or cell.text in DITTO:
        return None
    return _Key(at, cell, [] if cell.number is None else [(cell.number,)])


def _date(at: int, entry: Entry) -> _Key | None:
    cell, when = entry.cell("date"), entry.when
    if cell is None or when is None:
        return None if cell is None or cell.text in DITTO else _Key(at, cell, [])
    day = when.year or 0, when.month, when.day
    return _Key(at, cell, [day, (day[0], when.day, when.month) if when.mark else day])


def ask_where_numbers_fail(page: Page) -> Asking[None]:
    """A match may begin on a new evening with the same number, or where the numbers stop."""
    for at in sorted(page.signs.unsure):
        line = page.scores[at].line
        yield from page.asker.ask_row("sheet_unclear_split", line, ("first", "scores"))
    numbered = [one.cell("match") is not None for one in page.scores]
    stop, signs = sum(numbered), page.signs
    is_parted = max(signs.number | signs.restart | signs.block, default=0) >= stop
    if stop < len(numbered) - 1 and all(numbered[:stop]) and not is_parted:
        line = page.scores[stop].line
        yield from page.asker.ask_row("sheet_number_stops", line, ("first", "scores"))
