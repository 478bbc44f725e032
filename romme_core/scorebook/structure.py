"""The first half of a guess: which way a section runs, and the role of each column and row."""

from itertools import groupby
from operator import attrgetter

from romme_core.errors import excerpt, refusal
from romme_core.formats.spreadsheet.grid import Tab
from romme_core.formats.spreadsheet.steps import within
from romme_core.game.match import MIN_PLAYERS
from romme_core.scorebook.columns import column_roles
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.entries import entries_of
from romme_core.scorebook.layout import layouts_of
from romme_core.scorebook.lists import likely_form, list_roles
from romme_core.scorebook.page import Page
from romme_core.scorebook.parts import part_of
from romme_core.scorebook.reading import ROW_KINDS, Form, Section, Spelling, Table, TabReading
from romme_core.scorebook.rows import row_roles
from romme_core.scorebook.spelling import name_slips, word_meanings
from romme_core.scorebook.tables import Block, find_blocks, no_deals
from romme_core.scorebook.titles import titles
from romme_core.scorebook.turning import block_starts, likely_across, turned


def find_structure(tabs: list[Tab], asker: Asker) -> Asking[tuple[Section, list[Page]]]:
    """Each page has a single part so far. There are none if the reading gives no scores."""
    direction = yield from _direction(tabs[0], asker)
    pages, blocks = [], []
    for name, grid in tabs:
        starts = block_starts(grid) if direction == "across" else ()
        lines = turned(grid, starts)
        blocks += yield from within(find_blocks(lines, asker.on(name)), 0, 0.1)
        pages.append(
            Page(asker.on(name), {one.row: one for one in lines}, TabReading(name, starts))
        )
    form, tables = yield from within(_tables(blocks, asker), 0.1, 0.5)
    for at, page in enumerate(pages):
        pages[at] = yield from _with_tables(page, tables[page.asker.tab])
    readings = tuple(page.reading for page in pages)
    spelling = Spelling((yield from within(word_meanings(pages), 0.5, 0.7)), {})
    pages = yield from within(_with_entries(pages, form, spelling), 0.7, 1)
    if form != "columns" and (slips := (yield from name_slips(pages))):
        spelling = spelling._replace(names=slips)
        pages = yield from within(_with_entries(pages, form, spelling), 1, 1)
    rows = asker.chosen("rows") or next(key for key, (own, _) in ROW_KINDS.items() if own == form)
    section = Section(asker.section, readings, {"direction": direction, "rows": rows}, spelling)
    return section, (yield from _if_sound(pages, form, asker))


def _direction(tab: Tab, asker: Asker) -> Asking[str]:
    across, is_sure = likely_across(tab.grid)
    if is_sure:
        return asker.chosen("direction") or ("across" if across else "down")
    return (yield from asker.ask("sheet_sideways", "direction", ("across", "down")))


def _tables(blocks: list[Block], asker: Asker) -> Asking[tuple[Form, dict[str, list[Table]]]]:
    """The form of the tables, and those of each tab."""
    layouts, chosen = layouts_of(blocks), asker.chosen("rows")
    largest = max(layouts, key=lambda one: len(one.body))
    form = ROW_KINDS[chosen][0] if chosen else likely_form(largest)
    bare: dict[int, Table] = {}
    for layout in layouts:
        yield 0.2
        work = column_roles(layout, asker) if form == "columns" else list_roles(layout, form, asker)
        columns = sorted((yield from work) if layout.body else (), key=attrgetter("role"))
        by_role = {role: tuple(own) for role, own in groupby(columns, attrgetter("role"))}
        bare |= dict.fromkeys(map(id, layout.blocks), Table({}, by_role))
    tables: dict[str, list[Table]] = {}
    for at, block in enumerate(blocks):
        roles = row_roles(block, bare[id(block)], form, asker.on(block.tab))
        rows = yield from within(roles, *(0.4 + 0.6 * one / len(blocks) for one in (at, at + 1)))
        tables.setdefault(block.tab, []).append(bare[id(block)]._replace(rows=rows))
    return form, tables


def _with_tables(page: Page, tables: list[Table]) -> Asking[Page]:
    reading = page.reading._replace(tables=tuple(tables))
    rows = yield from titles(list(page.lines.values()), reading.roles, page.asker)
    return page._replace(reading=reading.with_rows(dict.fromkeys(rows, "title")))


def _with_entries(pages: list[Page], form: Form, spelling: Spelling) -> Asking[list[Page]]:
    found = []
    for page in pages:
        entries = yield from entries_of(page.lines, page.reading.tables, form, spelling)
        whole = part_of(entries, ())
        found += [page._replace(scores=whole.scores, parts=[whole])] if whole.scores else []
    return found


def _if_sound(pages: list[Page], form: Form, asker: Asker) -> Asking[list[Page]]:
    if not pages:
        yield asker.fault(no_deals())
    for first in (page.scores[0] for page in pages if form == "winners"):
        if len(first.order) != MIN_PLAYERS and len(first.table.at("name", "loser")) < 2:
            message = "the list has the names {names}, and does not say who played against whom"
            yield asker.fault(
                refusal("sheet_no_loser", message, names=excerpt(", ".join(first.order)))
            )
            return []
    return pages
