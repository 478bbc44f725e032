"""The tabs of a book that are alike, which share one reading, and the rows that it gives."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from romme_core.formats.spreadsheet import lists, wide
from romme_core.formats.spreadsheet.columns import assign_columns
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.grid import Tab
from romme_core.formats.spreadsheet.header import no_deals
from romme_core.formats.spreadsheet.layout import Layout, layouts_of
from romme_core.formats.spreadsheet.questions import choose_direction, choose_wins
from romme_core.formats.spreadsheet.reading import ROW_KINDS, Form, Role, RowKind, Steps
from romme_core.formats.spreadsheet.rows import Row, RowStart, TableReader
from romme_core.formats.spreadsheet.tables import ScoreTable, find_tables
from romme_core.formats.spreadsheet.turning import turn
from romme_core.formats.spreadsheet.values import Values
from romme_core.game.match import Match


class Found(NamedTuple):
    """A match under the names that the book has, and the row in which it begins."""

    match: Match
    tab: str
    row: int | None = None


@dataclass
class Section:
    """If the section is read across, its `tabs` are already transposed."""

    tabs: list[Tab]
    doubts: Doubts
    exported: bool = False
    form: Form = "columns"
    layouts: list[Layout] = field(default_factory=list)
    rows: list[list[Row]] = field(default_factory=list)
    found: list[Found] = field(default_factory=list)


def read_rows(section: Section) -> Steps[None]:
    """From the cells to the rows of scores of each tab."""
    doubts = section.doubts
    if choose_direction(section.tabs, doubts) == "across":
        section.tabs = [Tab(tab.name, turn(tab.grid)) for tab in section.tabs]
    tables = [one for tab in section.tabs for one in find_tables(tab.grid, doubts.on(tab.name))]
    yield 0.1
    section.layouts = layouts_of(tables)
    chosen = cast("RowKind | None", doubts.chosen("rows"))
    largest = max(section.layouts, key=lambda one: len(one.body))
    section.form = ROW_KINDS[chosen][0] if chosen else lists.likely_form(largest)
    doubts.take("rows", next(kind for kind, (form, _) in ROW_KINDS.items() if form == section.form))
    for layout in section.layouts:
        yield 0.2
        if section.form == "columns":
            assign_columns(layout, doubts)
        elif layout.body:
            lists.assign_list(layout, section.form, doubts)
    done, lines = 0, sum(len(table.lines) for table in tables)
    for count in _read_tables(section, tables):
        done += count
        yield 0.3 + 0.7 * done / max(1, lines)
    if not section.rows:
        raise no_deals()


def _read_tables(section: Section, tables: list[ScoreTable]) -> Iterator[int]:
    form, doubts = section.form, section.doubts
    layouts = [layout for layout in section.layouts if layout.body]
    role: Role = "player" if form == "columns" else "points"
    known: dict[int, tuple[Layout, Values]] = {}
    for layout in layouts:
        known |= dict.fromkeys(map(id, layout.tables), (layout, Values(layout.having(role))))
    everyone = lists.everyone_in(layouts) if form == "winners" else []
    highest = form == "winners" and choose_wins(doubts, "lowest", sure=False)
    by_tab: dict[str, list[Row]] = {}
    last: TableReader | None = None
    for table in (table for table in tables if id(table) in known):
        layout, own = known[id(table)]
        before = last if last and last.doubts.tab == table.doubts.tab else None
        opening = _opening(table, layout, last.layout if last else None)
        reader = TableReader(layout, table, opening, before)
        if form == "columns":
            yield from wide.read_wide(reader, table, own)
        elif form == "players":
            yield from lists.read_players(reader, table, own)
        else:
            yield from lists.read_winners(reader, table, own, everyone, collects=highest)
        by_tab.setdefault(table.doubts.tab, []).extend(reader.close())
        last = reader
    section.rows = [rows for rows in by_tab.values() if rows]


def _opening(table: ScoreTable, layout: Layout, last: Layout | None) -> RowStart:
    names = [[column.name for column in one.having("player")] for one in (layout, last or layout)]
    if names[0] != names[1]:
        return "names"
    return "header" if table.after_gap or table.titles else "again"
