"""From the cells of a book and a reading of them to its matches. Nothing is guessed here."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.csv_import import read_exported
from romme_core.formats.spreadsheet.grid import Line, Tab
from romme_core.formats.spreadsheet.steps import Steps, within
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.history.people import person_key
from romme_core.scorebook.checks import check_stated, check_total
from romme_core.scorebook.corrections import corrected, renamed
from romme_core.scorebook.doubts import Asker, Asking, collected
from romme_core.scorebook.entries import Entry, entries_of
from romme_core.scorebook.notes import note_of
from romme_core.scorebook.parts import (
    Part,
    Sums,
    as_deals,
    between,
    doubled,
    last_totals,
    part_of,
    sums_of,
    to_the_winner,
)
from romme_core.scorebook.reading import Doubt, Reading, Section, TabReading
from romme_core.scorebook.records import match_of_deals, match_of_totals
from romme_core.scorebook.turning import turned


class Found(NamedTuple):
    """A match, and the cell at which it begins. `as_written` has the names that the book has."""

    match: Match
    as_written: Match
    tab: str
    place: tuple[int, int] | None = None


class Book(NamedTuple):
    """`doubts` has those of the reading, and then what came up in following it."""

    found: tuple[Found, ...] = ()
    doubts: tuple[Doubt, ...] = ()


def apply(tabs: list[Tab], reading: Reading) -> Steps[Book]:
    grids = dict(corrected(tabs, reading.choices))
    found, doubts = yield from collected(_apply(grids, reading))
    # The winners' names depend on all the rest, so that question comes last.
    ordered = sorted((*reading.doubts, *doubts), key=lambda one: one.code == "sheet_which_way")
    new = _without_overviews(found)
    if twice := len(found) - len(new):
        idle = {one.tab for one in found} - {one.tab for one in new}
        ordered = [one for one in ordered if one.tab not in idle]
        ordered.append(Asker({}).note("written_twice", count=twice))
    return Book(tuple(new), tuple(ordered))


def _apply(grids: Mapping[str, list[Line]], reading: Reading) -> Asking[list[Found]]:
    found: list[Found] = []
    tabs = [(section, tab) for section in reading.sections for tab in section.tabs]
    for at, (section, tab) in enumerate(tabs):
        asker, grid = Asker(reading.choices, section.name, tab.name), grids[tab.name]
        work = _exported(grid, asker) if section.exported else _matches(grid, section, tab, asker)
        for match, place in (yield from within(work, at / len(tabs), (at + 1) / len(tabs))):
            try:
                found.append(Found(renamed(match, reading.choices), match, tab.name, place))
            except RommeError as error:
                found.append(Found(match, match, tab.name, place))
                yield asker.fault(error)
    return found


_Placed = list[tuple[Match, tuple[int, int] | None]]


def _exported(grid: list[Line], asker: Asker) -> Asking[_Placed]:
    found: _Placed = []
    try:
        for match, totals in read_exported(grid):
            found.append((match, None))
            for line, cells, sums in totals:
                yield from check_total(line, cells, sums, asker)
            yield min(1, len(found) * (len(match.deals) + 6) / len(grid))
    except RommeError as error:
        yield asker.fault(error)
    return found


def _matches(grid: list[Line], section: Section, tab: TabReading, asker: Asker) -> Asking[_Placed]:
    if not tab.sittings:
        return []
    lines = {line.row: line for line in turned(grid, tab.blocks)}
    highest = section.settings["wins"] == "highest"
    work = entries_of(lines, tab.tables, section.form, section.spelling)
    entries = yield from within(work, 0, 0.2)
    yield from _left_out(lines, tab, asker)
    remarks = {row: lines[row] for row, role in tab.roles.items() if role in ("title", "note")}
    found: _Placed = []
    earlier: Sums = {}
    whole = sums_of(one for one in entries if one.kind == "scores")
    for sitting, part in zip(tab.sittings, _parts(entries, section, tab), strict=True):
        yield from check_stated(part, earlier, whole, asker)
        earlier, first = sums_of(part.scores, earlier), part.scores[0]
        record = match_of_totals if section.content == "matches" else match_of_deals
        try:
            match = yield from record(part, asker, highest=highest)
        except RommeError as error:
            yield asker.fault(error, first.line)
            continue
        note = note_of([remarks[row] for row in sitting.rows if row in remarks], part)
        found.append((replace(match, created=sitting.day, note=note), first.line.first[:2]))
        yield 0.2 + 0.8 * len(found) / len(tab.sittings)
    return found


def _left_out(lines: Mapping[int, Line], tab: TabReading, asker: Asker) -> Asking[None]:
    for table in tab.tables:
        rows = (lines[row] for row, role in table.rows.items() if role in ("skip", "label"))
        for line in rows:
            if any(line.at(at).number for at in table.at("player", "points")):
                yield asker.note("row_skipped", line)
        for column in table.columns.get("skip", ()):
            yield asker.note("column_skipped", name=column.key)


def _parts(entries: list[Entry], section: Section, tab: TabReading) -> Iterator[Part]:
    """Each match with the figures that count."""
    highest = section.settings["wins"] == "highest"
    before: Sums = {}
    for sitting in tab.sittings:
        part = part_of(between(entries, sitting.rows), sitting.seats)
        if section.content == "running":
            carried = before if sitting.carries_on else {}
            before = carried | last_totals(part)
            part = as_deals(part, carried or part.starts, zero_stays=section.zero_stays)
        if section.form == "winners" and highest:
            part = to_the_winner(part)
        yield doubled(part, below_zero=highest) if section.settings.get("doubled") == "no" else part


def _without_overviews(found: list[Found]) -> list[Found]:
    """A tab of final totals may repeat the matches whose deals stand in other tabs."""
    if len({bool(one.match.deals) for one in found}) < 2:
        return found
    dealt = {totals_of(one.match) for one in found if one.match.deals}
    return [one for one in found if one.match.deals or totals_of(one.match) not in dealt]


def totals_of(match: Match) -> frozenset[tuple[str, int]]:
    return frozenset((person_key(one.name), one.total) for one in score(match).standings)
