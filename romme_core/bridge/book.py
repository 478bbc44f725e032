"""The calls that read a score book. A book may be large, so it is kept here between calls."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from typing import Annotated, Literal, NamedTuple

from romme_core.bridge.book_cells import Cells, cells_of
from romme_core.bridge.book_view import BookView, MatchLine, book_view, match_line
from romme_core.bridge.encoding import Inline, call
from romme_core.bridge.merging import ReceivedMatch, received
from romme_core.errors import RommeError
from romme_core.formats.match_file import write_match
from romme_core.formats.misfits import StoredMatch, read_fitted
from romme_core.formats.spreadsheet.grid import Tab, no_names
from romme_core.formats.spreadsheet.source import open_tabs
from romme_core.formats.spreadsheet.steps import Steps, within
from romme_core.scorebook import memory
from romme_core.scorebook.again import Held, Verdict, judge
from romme_core.scorebook.apply import Book, apply
from romme_core.scorebook.corrections import corrected
from romme_core.scorebook.doubts import raise_first
from romme_core.scorebook.guess import guess
from romme_core.scorebook.memory import Digests, Memory
from romme_core.scorebook.pairing import Outline, ids_of, outline_of
from romme_core.scorebook.reading import Reading

_MOST_DIFFERENCES = 4


class BookVerdict(NamedTuple):
    """`file` is what the match here would become. `more` differences are not listed."""

    verdict: Annotated[Verdict, Inline(without=("updated",))]
    file: str
    more: int


class Recalled(NamedTuple):
    """Which of the memories is of this book, and the choices that still hold."""

    which: int | None
    choices: dict[str, str]


@dataclass
class _Open:
    work: Steps[None] | None = None
    tabs: list[Tab] = field(default_factory=list)
    digests: Digests = field(default_factory=lambda: Digests({}, []))
    reading: Reading = field(default_factory=Reading)
    book: Book = field(default_factory=Book)
    lines: list[MatchLine] = field(default_factory=list)
    coming: list[Outline] = field(default_factory=list)
    held: Held = field(default_factory=lambda: Held([], [], []))
    verdicts: list[BookVerdict] = field(default_factory=list)


_open: dict[int, _Open] = {}
_tokens = count(1)


def open_book(source: str | bytes) -> int:
    """Begin to take its cells out of the file. Returns the token that the other calls take."""
    opening = open_tabs(source)
    next(opening)  # This raises at once if the file cannot be opened or a package is missing.
    state, token = _Open(), next(_tokens)

    def work() -> Steps[None]:
        state.tabs = yield from opening
        state.digests = memory.digests_of(state.tabs)

    state.work, _open[token] = work(), state
    return token


@call
def step(token: int) -> float | None:
    """Do some of the work that was begun. Returns the share that is done, or None at its end."""
    work = _open[token].work
    return next(work, None) if work else None


@call
def recall(token: int, memories: list[Memory]) -> Recalled:
    return Recalled(*memory.recall(_open[token].digests, memories) or (None, {}))


@call
def remember(token: int, choices: dict[str, str]) -> Memory:
    return memory.memory_of(_open[token].digests, choices)


@call
def read(token: int, choices: dict[str, str], today: str) -> None:
    """Begin to read it with these choices."""
    _open[token].work = _read(_open[token], choices, date.fromisoformat(today))


def _read(state: _Open, choices: dict[str, str], today: date) -> Steps[None]:
    reading = yield from within(guess(state.tabs, choices, today), 0, 0.45)
    book = yield from within(apply(state.tabs, reading), 0.45, 0.7)
    # Without any table there is no reading to show or change.
    if not choices and not any(one.exported or one.tabs[0].tables for one in reading.sections):
        raise_first(book.doubts)
        raise no_names()
    lines, coming = [], []
    for found, ids in zip(book.found, ids_of(one.as_written for one in book.found), strict=True):
        lines.append(match_line(found, ids))
        coming.append(outline_of(found.match))
        yield 0.7 + 0.3 * len(lines) / len(book.found)
    state.reading, state.book, state.lines, state.coming = reading, book, lines, coming
    state.held = Held([], [], [])


@call
def view(token: int) -> BookView:
    state = _open[token]
    return book_view(state.reading, state.book, state.lines)


@call
def exported_match(token: int) -> ReceivedMatch | None:
    """The match, if the book is our own export of a single match and raises no doubt."""
    (found, doubts), sections = _open[token].book, _open[token].reading.sections
    is_plain = len(found) == 1 and all(one.weight == "note" for one in doubts)
    return received(found[0].match, "spreadsheet") if is_plain and sections[0].exported else None


@call
def cells(
    token: int, tab: str, around: list[int] | None, rows: int, picked: list[int] | None
) -> Cells:
    """Some rows of a tab: around the cell in this row and column, or else from the top."""
    state = _open[token]
    grid = dict(corrected(state.tabs, state.reading.choices)).get(tab, [])
    return cells_of(grid, tab, state.reading, state.book, around, rows, picked)


@call
def hold(
    token: int, match: StoredMatch, day: str, among: Literal["books", "bin", "others"]
) -> None:
    """Name a match here that the book may have. One that cannot be read is passed over."""
    with suppress(RommeError):
        outline = outline_of(replace(read_fitted(match.file).match, id=match.id))
        outline = outline._replace(day=day or None)
        getattr(_open[token].held, among).append(outline)


@call
def compare(token: int) -> None:
    """Begin to compare its matches with those that were named."""
    _open[token].work = _compare(_open[token])


def _compare(state: _Open) -> Steps[None]:
    ids, verdicts = [one.ids[0] for one in state.lines], []
    for one in (yield from judge(state.coming, ids, state.held)):
        shown = one._replace(differences=one.differences[:_MOST_DIFFERENCES])
        file = write_match(one.updated) if one.updated else ""
        verdicts.append(BookVerdict(shown, file, len(one.differences) - len(shown.differences)))
        yield 1
    state.verdicts = verdicts


@call
def verdicts(token: int) -> list[BookVerdict]:
    return _open[token].verdicts


@call
def take(token: int, index: int, id: str, *, finished: bool = True) -> str:  # noqa: A002
    """The file of one match, to be stored under this id."""
    match = _open[token].book.found[index].match
    if match.id is None:  # Our own export states whether the match is finished.
        match = replace(match, finished=finished or not match.deals)
    return write_match(replace(match, id=id))


@call
def close(token: int) -> None:
    _open.pop(token, None)
