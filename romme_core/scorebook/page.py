"""A tab while its reading is being guessed."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.doubts import Asker
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part
from romme_core.scorebook.reading import TabReading


class Signs(NamedTuple):
    """For each sign, the indexes of the scores at which it shows.

    `faint` is a row of names that may only head a new page. `unsure` is a new evening whose match
    has the number of the one before. `tops` has, by the row of each score, the row in which a
    match would begin there, with its titles.
    """

    number: Set[int] = frozenset()
    restart: Set[int] = frozenset()
    date: Set[int] = frozenset()
    block: Set[int] = frozenset()
    faint: Set[int] = frozenset()
    gap: Set[int] = frozenset()
    unsure: Set[int] = frozenset()
    tops: Mapping[int, int] = {}


class Page(NamedTuple):
    """Each stage returns a new one. `scores` has all rows that might be such."""

    asker: Asker
    lines: Mapping[int, Line]
    reading: TabReading
    scores: list[Entry] = []  # noqa: RUF012
    parts: list[Part] = []  # noqa: RUF012
    signs: Signs = Signs()


def parts_in(pages: list[Page]) -> list[Part]:
    return [part for page in pages for part in page.parts]
