"""Knowing a book again although it has grown or been mended, to make the same choices for it."""

from itertools import pairwise
from typing import NamedTuple

from romme_core.formats.content_id import checksum
from romme_core.formats.spreadsheet.cells import column_letter
from romme_core.formats.spreadsheet.grid import Tab
from romme_core.scorebook.corrections import place_of
from romme_core.scorebook.reading import Choices, Detail, choice_key

_MARKS = 12


class Memory(NamedTuple):
    """`marks` are digests of some pairs of rows. `rows` has the digest of each corrected row."""

    marks: list[str]
    choices: dict[str, str]
    rows: dict[str, str]


class Digests(NamedTuple):
    """Those of each tab's rows, and of every pair of rows."""

    rows: dict[str, dict[int, str]]
    pairs: list[str]


def digests_of(tabs: list[Tab]) -> Digests:
    rows = {
        tab.name: {
            line.row: checksum("\t".join([cell.text for cell in line.cells.values()]))[:8]
            for line in tab.grid
        }
        for tab in tabs
    }
    return Digests(
        rows, [one + other for own in rows.values() for one, other in pairwise(own.values())]
    )


def memory_of(book: Digests, choices: Choices) -> Memory:
    places = {key: place for key in choices if (place := place_of(key))}
    rows = {key: book.rows.get(tab, {}).get(row, "") for key, (tab, row, _) in places.items()}
    return Memory(book.pairs[:: 1 + len(book.pairs) // _MARKS], dict(choices), rows)


def recall(book: Digests, memories: list[Memory]) -> tuple[int, dict[str, str]] | None:
    """Which memory is of this book, and its choices. A correction follows its row, or lapses."""
    pairs = set(book.pairs)
    for at, memory in enumerate(memories):
        known = sum(mark in pairs for mark in memory.marks)
        if known >= min(2, len(memory.marks)) > 0 and 2 * known >= len(memory.marks):
            keys = {
                key: _moved(key, memory, book, is_whole=known == len(memory.marks))
                for key in memory.choices
            }
            return at, {new: memory.choices[old] for old, new in keys.items() if new}
    return None


def _moved(key: str, memory: Memory, book: Digests, *, is_whole: bool) -> str | None:
    place, digest = place_of(key), memory.rows.get(key)
    if place is None or not digest:
        return key if place is None or is_whole else None
    tab, row, column = place
    found = [one for one, its in book.rows.get(tab, {}).items() if its == digest]
    if row in found:
        return key
    topic: Detail = "cell" if key.startswith("cell") else "row"
    return choice_key(topic, f"{column_letter(column)}{found[0]}", tab) if len(found) == 1 else None
