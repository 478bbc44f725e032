"""A score book as the page shows it: the reading, the cells, the matches and the doubts."""

from bisect import bisect_left
from collections import Counter
from typing import NamedTuple, TypedDict, cast

from romme_core.bridge.encoding import shown_name
from romme_core.formats.spreadsheet.cells import column_letter
from romme_core.formats.spreadsheet.doubts import Doubt, NoteCode, row_name
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.read import Book
from romme_core.formats.spreadsheet.reading import (
    ROLES,
    SETTINGS,
    Role,
    RowRole,
    Setting,
    choice_key,
)
from romme_core.formats.spreadsheet.section import Found, Section
from romme_core.formats.spreadsheet.tables import ScoreTable
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.history.spellings import look_alikes

_MOST_DOUBTS = 20
_MOST_PLACES = 8
_MOST_COLUMNS = 30
_MOST_ALIKE = 4
_LONGEST_CELL = 100


class BookSetting(NamedTuple):
    """In all records of this module, `key` is the key under which a choice is sent."""

    setting: Setting
    key: str
    value: str
    values: list[str]


class BookSection(NamedTuple):
    """Tabs that are read in the same way. `tabs` has each one's name and key."""

    tabs: list[tuple[str, str]]
    settings: list[BookSetting]


class BookNote(TypedDict):
    """All notes of a kind. `places` names the first few, and `tab` and `row` are of the first."""

    code: NoteCode
    count: int
    places: list[str]
    tab: str
    row: int | None


class MatchLine(NamedTuple):
    """`totals` are in the order of rank. The match may be stored under any of `ids`."""

    ids: list[str]
    created: str | None
    deals: int
    over: bool
    totals: list[tuple[str, int]]
    tab: str
    row: int | None


class BookName(NamedTuple):
    key: str
    written: str
    matches: int


class BookView(NamedTuple):
    """`doubts` has only the first few, questions first. `left_out` has tabs with their keys.

    `alike` has pairs of names that may be one person's.
    """

    sections: list[BookSection]
    left_out: list[tuple[str, str]]
    doubts: list[Doubt]
    more_doubts: int
    notes: list[BookNote]
    matches: list[MatchLine]
    names: list[BookName]
    alike: list[tuple[str, str]]


class CellsColumn(NamedTuple):
    """`key` is None if no role can be chosen for the column."""

    letter: str
    title: str
    key: str | None
    role: Role


class CellsRow(NamedTuple):
    """`cells` has each one's text, name and key."""

    row: int
    name: str
    key: str
    role: RowRole
    doubted: bool
    cells: list[tuple[str, str, str]]


class Cells(NamedTuple):
    """`earlier` and `later` are the rows to ask for next."""

    roles: list[Role]
    columns: list[CellsColumn]
    rows: list[CellsRow]
    earlier: int | None
    later: int | None


def match_line(match: Match, found: Found, ids: list[str]) -> MatchLine:
    scored = score(match)
    totals = [(shown_name(one.name), one.total) for one in scored.standings]
    return MatchLine(
        ids, match.created, len(match.deals), scored.over, totals, found.tab, found.row
    )


def book_view(book: Book, lines: list[MatchLine]) -> BookView:
    doubts = sorted(
        (one for one in book.doubts if one.weight != "note" or one.question),
        key=lambda one: one.weight != "question",
    )
    names = Counter(player.name for found in book.found for player in found.match.players)
    return BookView(
        sections=list(map(_section, book.sections)),
        left_out=[(name, choice_key("tab", name)) for name in book.left_out],
        doubts=[_located(one, book) for one in doubts[:_MOST_DOUBTS]],
        more_doubts=max(0, len(doubts) - _MOST_DOUBTS),
        notes=_notes(book),
        matches=lines,
        names=[BookName(choice_key("name", one), shown_name(one), names[one]) for one in names],
        alike=look_alikes([name for name, _ in one.totals] for one in lines)[:_MOST_ALIKE],
    )


def _located(doubt: Doubt, book: Book) -> Doubt:
    """Fill in the tab and row to show, even if the doubt is about a whole section."""
    tab = doubt.tab or next(one.tabs[0].name for one in book.sections if doubt in one.doubts.found)
    row = doubt.row or doubt.fields.get("row")
    return doubt._replace(tab=tab, row=row if isinstance(row, int) else None)


def _section(section: Section) -> BookSection:
    doubts = section.doubts
    settings = [
        BookSetting(one, doubts.key(one), doubts.settings[one], list(values))
        for one, values in SETTINGS.items()
        if one in doubts.settings
    ]
    return BookSection([(tab.name, choice_key("tab", tab.name)) for tab in section.tabs], settings)


def _notes(book: Book) -> list[BookNote]:
    notes: dict[str, BookNote] = {}
    several = sum(len(section.tabs) for section in book.sections) > 1
    for one in book.doubts:
        if one.weight == "note" and not one.question:
            code = cast(NoteCode, one.code)
            note = notes.setdefault(
                code, {"code": code, "count": 0, "places": [], "tab": one.tab, "row": one.row}
            )
            place = str(next(iter(one.fields.values())))
            place = f"{place} ({one.tab})" if several and one.row else place
            if place not in note["places"]:
                note["count"] += 1
                note["places"] += [place][: _MOST_PLACES - len(note["places"])]
    return list(notes.values())


def cells_of(book: Book, name: str, row: int | None, size: int, *, titles: bool) -> Cells:
    section, grid = next(
        (one, tab.grid) for one in book.sections for tab in one.tabs if tab.name == name
    )
    tables = [
        (table, one) for one in section.layouts for table in one.tables if table.doubts.tab == name
    ]
    tables.sort(key=lambda pair: pair[0].header.row)
    focus = row or (tables[0][0].header.row if tables else 0)
    at = bisect_left(grid, focus, key=lambda line: line.row)
    start = max(0, min(at - size // 3, len(grid) - size)) if row or titles else at
    lines = grid[start : start + size]
    layout = next(
        (one for table, one in reversed(tables) if table.header.row <= focus),
        tables[0][1] if tables else None,
    )
    known = {one.index: one for one in layout.columns} if layout else {}
    indexes = sorted({*known, *(index for line in lines for index in line.cells)})[:_MOST_COLUMNS]
    doubts = section.doubts.on(name)
    roles = _row_roles(section, name, [table for table, _ in tables])
    doubted = {one.row for one in doubts.found if one.tab == name and one.weight != "note"}

    def shown(line: Line) -> CellsRow:
        cells = [line.at(index) for index in indexes]
        role = cast("RowRole | None", doubts.chosen("row", row_name(line)))
        return CellsRow(
            line.row,
            row_name(line),
            key=doubts.key("row", row_name(line)),
            role=role or roles.get(line.row, "skip" if section.rows else "scores"),
            doubted=line.row in doubted,
            cells=[
                (_shown_text(one.text), one.name, doubts.key("cell", one.name)) for one in cells
            ],
        )

    def column(index: int) -> CellsColumn:
        letter = str(index) if grid[0].across else column_letter(index)
        if one := known.get(index):
            return CellsColumn(
                letter, _shown_text(one.title), doubts.key("column", one.key), one.role
            )
        return CellsColumn(letter, "", None, "skip")

    later = (
        grid[min(len(grid) - 1, start + size + size // 3)].row if start + size < len(grid) else None
    )
    return Cells(
        roles=list(ROLES[section.form]),
        columns=list(map(column, indexes)),
        rows=list(map(shown, lines)),
        earlier=grid[max(0, start - size + size // 3)].row if start else None,
        later=later,
    )


def _shown_text(text: str) -> str:
    """Unlike a name, a cell may be empty."""
    return text and shown_name(text[:_LONGEST_CELL])


def _row_roles(section: Section, tab: str, tables: list[ScoreTable]) -> dict[int, RowRole]:
    rows = [row for rows in section.rows if rows[0].doubts.tab == tab for row in rows]
    roles: dict[int, RowRole] = {line: "scores" for row in rows for line in row.lines}
    roles |= {one.figures.row: "totals" for row in rows for one in (*row.above, *row.below)}
    roles |= {line.row: "names" for one in tables for line in (one.header, one.units) if line}
    return roles | {one.row: "first" for one in section.found if one.tab == tab and one.row}
