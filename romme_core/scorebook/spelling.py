"""What the players' cells hold: words for figures, mistyped figures and mistyped names."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.cells import Cell, figure
from romme_core.formats.spreadsheet.steps import STRIDE
from romme_core.game.match import MAX_DEALS, MAX_NUMBER
from romme_core.history.people import person_key
from romme_core.history.spellings import are_alike
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.page import Page
from romme_core.scorebook.reading import SCORES
from romme_core.scorebook.words import has_digit, only

_ROUND_THOUSAND = re.compile(r"\D?[1-9][.,]000")
_TELLING = re.compile(r"\D?((0|\d\d+)[.,]000|[1-9]\d?[.,](?!000)\d{3})")
_MAX_TOTAL = MAX_NUMBER * (MAX_DEALS + 1)
# Every rare name is compared with every other, so their number is limited.
_MOST_NAMES = 200


class _Row(NamedTuple):
    """The cells of a row that hold figures, each with whose it is."""

    asker: Asker
    is_total: bool
    cells: list[tuple[Cell, str]]


def _rows(page: Page) -> Iterator[_Row]:
    for table in page.reading.tables:
        columns = (*table.columns.get("player", ()), *table.columns.get("points", ()))
        names, listed = {one.at: one.name for one in columns}, [*table.at("loser", "name"), 0][0]
        for row, role in table.rows.items():
            if role in (*SCORES, "fine", "totals", "start"):
                line = page.lines[row]
                filled = names.keys() & line.cells.keys()
                cells = [(line.at(at), names[at] or line.at(listed).text) for at in sorted(filled)]
                yield _Row(page.asker, role == "totals", cells)


def word_meanings(pages: list[Page]) -> Asking[dict[str, str]]:
    """What each word in place of a figure means. Any other cell that is no number is a fault."""
    rows = [row for page in pages for row in _rows(page)]
    texts = Counter(cell.text for row in rows for cell, _ in row.cells)
    # Other figures may show whether 1.000 has decimals, or is a thousand.
    is_clear = any(map(_TELLING.fullmatch, texts))
    meanings: dict[str, str] = {}
    for at, row in enumerate(rows):
        for cell, name in row.cells:
            text = cell.text
            if cell.is_text and not row.is_total and text not in meanings:
                meaning = yield from _meaning(cell, row, texts[text])
                meanings |= {text: meaning} if meaning else {}
            if text not in meanings and (cell.is_text or len(text) >= len("1.000")):
                yield from _check(cell, name, row.asker, is_clear=is_clear)
        if at % (5 * STRIDE) == 0:
            yield at / len(rows)
    return meanings


def _check(cell: Cell, name: str, asker: Asker, *, is_clear: bool) -> Asking[None]:
    try:
        small = figure(cell, name, _MAX_TOTAL)
    except RommeError as error:
        yield asker.fault(error, cell)
        return
    if small and not is_clear and _ROUND_THOUSAND.fullmatch(cell.text):
        choices, sizes = (str(small * 1000), str(small)), {"small": small, "large": small * 1000}
        yield from asker.ask("sheet_unclear_number", ("cell", cell.name), choices, cell, **sizes)


def _meaning(cell: Cell, row: _Row, count: int) -> Asking[str | None]:
    word = cell.text
    if chosen := row.asker.chosen("word", word):
        return chosen
    if word.casefold() in ("n/a", "k.a.") or only(word, words.ABSENT):
        return "absent"
    if has_digit(word) or word[0] in "=#?":
        return None
    others = [one for one, _ in row.cells if one is not cell]
    is_free = all((one.number is None or one.number > 0) and one.text != word for one in others)
    if is_free and (only(word, words.WENT_OUT) or word.casefold() in words.TICKS):
        return "out"
    if count < 2:
        return None
    choices = ("out", "absent") if is_free else ("absent", "out")
    return (yield from row.asker.ask("sheet_unclear_word", ("word", word), choices, cell))


def name_slips(pages: list[Page]) -> Asking[dict[str, str]]:
    """The names in a list that stand for a commoner one, beside which they never occur."""
    rows = [(entry, page.asker) for page in pages for entry in page.scores]
    seen: dict[str, set[int]] = {}
    for at, (entry, _) in enumerate(rows):
        for name in entry.cells:
            seen.setdefault(name, set()).add(at)
    names = sorted(seen, key=lambda name: -len(seen[name]))[:_MOST_NAMES]
    keys = dict(zip(map(person_key, names), names, strict=True))
    slips: dict[str, str] = {}
    for rank, name in enumerate(names):
        commoner = [one for one in names[:rank] if seen[one].isdisjoint(seen[name])]
        answer = yield from _meant(name, commoner, seen[name], rows)
        meant = keys.get(person_key(answer), name)
        if seen[meant].isdisjoint(seen[name]):
            slips[name] = slips.get(meant, meant)
    return slips


def _meant(
    name: str, others: list[str], seen: set[int], rows: list[tuple[Entry, Asker]]
) -> Asking[str]:
    """`seen` has the indexes of the rows in which the name occurs."""
    entry, asker = rows[at := min(seen)]
    around = [one for one, _ in rows[max(0, at - 1) : at + 2] if one.key[:-1] == entry.key[:-1]]
    meant = next((one for one in others if _is_slip(name, one, len(seen), around)), None)
    if meant is None:
        return asker.chosen("name", name) or name
    cells = (cell for line in entry.lines for cell in line.cells.values())
    cell = next(
        (one for one in cells if person_key(one.text) == person_key(name)), entry.line.first
    )
    return (
        yield from asker.ask("sheet_name_slip", ("name", name), (meant, name), cell, name=meant)
    )


def _is_slip(name: str, meant: str, count: int, around: list[Entry]) -> bool:
    """`around` has the deal in which the name first occurs, and its neighbours in that match."""
    beside = sum(meant in one.cells for one in around) if "deal" in around[0].table.columns else 0
    if words.words_of(name) == words.words_of(meant):
        return not has_digit(meant)
    if are_alike(person_key(name), person_key(meant)):
        return count == 1 or beside > 0
    return count == 1 and beside == 2
