"""The calls that read a score book. A book may be large, so it is kept here between calls."""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, NamedTuple

from romme_core.bridge.book_view import BookView, Cells, MatchLine, book_view, cells_of, match_line
from romme_core.bridge.encoding import call
from romme_core.bridge.merging import ReceivedMatch, received
from romme_core.formats import book_arrival
from romme_core.formats.book_arrival import Ids, ids_of
from romme_core.formats.match_file import write_match
from romme_core.formats.misfits import StoredMatch
from romme_core.formats.spreadsheet.grid import Tab
from romme_core.formats.spreadsheet.read import Book, read_book
from romme_core.formats.spreadsheet.reading import Steps, within
from romme_core.formats.spreadsheet.source import open_tabs
from romme_core.game.match import Match


class BookMatch(NamedTuple):
    """`file` is to be merged in under `id`."""

    verdict: Literal["new", "same", "longer", "changed"]
    id: str
    file: str


class Nearby(NamedTuple):
    """Stored matches that may be this one: those of the same day, and the book's previous match."""

    same_day: list[StoredMatch]
    before: list[StoredMatch]


@dataclass
class _Open:
    opening: Steps[list[Tab]]
    tabs: list[Tab] | None = None
    work: Steps[None] | None = None
    book: Book = field(default_factory=lambda: Book([], [], {}))
    matches: list[tuple[Match, Ids]] = field(default_factory=list)
    lines: list[MatchLine] = field(default_factory=list)


_open: dict[int, _Open] = {}
_tokens = count(1)


def open_book(source: str | bytes) -> int:
    """Returns the token that the other calls take."""
    opening = open_tabs(source)
    next(opening)  # This raises at once if the file cannot be opened or a package is missing.
    token = next(_tokens)
    _open[token] = _Open(opening)
    return token


@call
def read(token: int, choices: dict[str, str]) -> None:
    """Begin to read it with these choices. `step` does the work."""
    _open[token].work = _work(_open[token], choices)


def _work(state: _Open, choices: dict[str, str]) -> Steps[None]:
    start = 0.0
    if state.tabs is None:
        state.tabs, start = (yield from within(state.opening, 0, 0.25)), 0.25
    book = yield from within(read_book(state.tabs, choices), start, 0.75)
    book.check_anything_found()
    matches, lines, found = [], [], book.found
    for one, ids in zip(found, ids_of(one.match for one in found), strict=True):
        match = book.named_if_possible(one.match)
        matches.append((match, ids))
        lines.append(match_line(match, one, list(ids)))
        yield 0.75 + 0.25 * len(lines) / len(found)
    state.book, state.matches, state.lines = book, matches, lines


@call
def step(token: int) -> float | None:
    """Do some of the work. Returns the share that is done, or None when it is finished."""
    work = _open[token].work
    return next(work, None) if work else None


@call
def view(token: int) -> BookView:
    return book_view(_open[token].book, _open[token].lines)


@call
def exported_match(token: int) -> ReceivedMatch | None:
    """The match, if the book is our own export of a single match and raises no doubt."""
    book, matches = _open[token].book, _open[token].matches
    plain = len(matches) == 1 and all(one.weight == "note" for one in book.doubts)
    return received(matches[0][0], "spreadsheet") if plain and book.sections[0].exported else None


@call
def cells(token: int, tab: str, row: int | None, rows: int, *, titles: bool = False) -> Cells:
    """Some rows of a tab: around `row`, or else from the header on, with any `titles` above it."""
    return cells_of(_open[token].book, tab, row, rows, titles=titles)


@call
def take(
    token: int,
    index: int,
    stored: list[StoredMatch],
    *,
    finished: bool = True,
    nearby: Nearby | None = None,
) -> BookMatch:
    """One match as it would be stored. `stored` has what is here under its ids."""
    match, ids = _open[token].matches[index]
    if match.id is None:  # Our own export has an id, and states whether the match is finished.
        match = replace(match, finished=finished or not match.deals)
    found = book_arrival.judge(match, ids, {one.id: one for one in stored})
    if found.verdict == "new" and nearby:
        found = book_arrival.held_already(match, nearby.same_day, nearby.before) or found
    file = "" if found.verdict == "same" else write_match(found.match)
    return BookMatch(found.verdict, str(found.match.id), file)


@call
def close(token: int) -> None:
    _open.pop(token, None)
