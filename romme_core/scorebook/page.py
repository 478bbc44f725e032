"""A tab while its reading is being guessed."""

from collections.abc import Mapping
from typing import NamedTuple

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.doubts import Asker
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part
from romme_core.scorebook.reading import TabReading


class Page(NamedTuple):
    """Each stage returns a new one. `scores` has all rows that might be such."""

    asker: Asker
    lines: Mapping[int, Line]
    reading: TabReading
    scores: list[Entry] = []  # noqa: RUF012
    parts: list[Part] = []  # noqa: RUF012


def parts_in(pages: list[Page]) -> list[Part]:
    return [part for page in pages for part in page.parts]
