"""The day of each match, from a column of dates, a title, a footer or the tab's name."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Literal, NamedTuple

from romme_core.errors import excerpt
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.dates import When, day_of, when_in, years_in
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.page import Page
from romme_core.scorebook.reading import SCORES, Table, Weight
from romme_core.scorebook.titles import day_in, is_plain
from romme_core.scorebook.words import DITTO, YEAR, only, text_of

# A date that is more than this many days before the one above lies in the next year.
_NEW_YEAR = 90
_FAR = timedelta(330)
# A season that spans two years begins in this month or later.
_AUTUMN = 7


class Mark(NamedTuple):
    """A text that bears on the day. One that is no date, such as "Easter", ends the last one."""

    row: int
    source: Literal["column", "title", "footer"]
    cell: Cell | None
    text: str
    when: When | None
    day: date | None = None

    @property
    def is_whole(self) -> bool:
        return bool(self.when and self.when.year)

    @property
    def is_mistyped(self) -> bool:
        """Whether it is meant for a date, but is none or no day of the calendar."""
        if when := self.when:
            return not day_of(when.year or 2000, when.month, when.day) and not when.mark
        is_figures = re.fullmatch(r"\d[\d\W]{4,12}", self.text) and not when_in(self.text)
        return self.source == "column" and bool(is_figures)

    def ask(self, code: str, days: list[date | None], asker: Asker) -> Asking[date | None]:
        choices = tuple(dict.fromkeys(one.isoformat() if one else "" for one in days))
        value = excerpt(self.text)
        answer = yield from asker.ask(code, ("date", self.text), choices, self.cell, value=value)
        return (when := when_in(answer, in_column=True)) and day_of(*when[:3])


def marks_in(page: Page) -> Iterator[Mark]:
    name, when = page.asker.tab, day_in(page.asker.tab)
    # The year of a day in the tab's name may stand in its first row.
    title = text_of(next(iter(page.lines.values())))
    is_split = when and not when.year and years_in(title) and not when_in(title)
    yield Mark(0, "title", None, f"{name} {title}" if is_split else name, when)
    for table in page.reading.tables:
        yield from filter(None, (_mark(page.lines[row], table) for row in table.rows))


def _mark(line: Line, table: Table) -> Mark | None:
    role = table.rows[line.row]
    if role in ("fine", "label", "skip"):
        return None
    if role in (*SCORES, "totals", "start"):
        own = line.at([*table.at("date"), 0][0])
        when = when_in(own.text, in_column=True)
        labels = table.columns.get("label", ()) if when and not when.year else ()
        year = next((line.at(one.at).number for one in labels if only(one.key, YEAR)), None)
        when = when._replace(year=year) if when and year and years_in(str(year)) else when
        is_said = when or (role in SCORES and own.text and own.text not in DITTO)
        return Mark(line.row, "column", own, own.text, when) if is_said else None
    cell = next((one for one in line.cells.values() if when_in(one.text)), None)
    text = cell.text if cell else text_of(line)
    if role == "names":
        return Mark(line.row, "title", cell, text, day_in(text)) if cell else None
    if role == "title":
        return (
            Mark(line.row, "title", cell, text, when_in(text)) if cell or years_in(text) else None
        )
    if is_plain(text_of(line)):
        return Mark(line.row, "footer", cell, text, when_in(text)) if cell else None
    return (
        Mark(line.row, "title", None, "", None) if table.rows.get(line.row + 1) == "names" else None
    )


def slash_order(marks: list[Mark], asker: Asker, weight: Weight) -> Asking[str | None]:
    """Whether the day or the month comes first. None if no date raises that, or it stays open."""
    whens = {one.when: one.text for one in reversed(marks) if one.when and _is_open(one.when)}
    day_first, month_first = (
        any(one.day > 12 for one in whens),
        any(one.month > 12 for one in whens),
    )
    if day_first != month_first or all(one.mark != "/" for one in whens):
        proven = "month-first" if month_first > day_first else "day-first"
        return (asker.chosen("dates") or proven) if whens else None
    choices, value = ("day-first", "month-first"), excerpt([*whens.values()][-1])
    order = yield from asker.ask("sheet_date_order", "dates", choices, None, weight, value=value)
    return order if weight == "question" else asker.chosen("dates")


def _is_open(when: When) -> bool:
    return bool(when.mark) and when.day != when.month


def with_days(
    marks: list[Mark], order: str | None, today: date, asker: Asker
) -> Asking[list[Mark]]:
    def in_order(mark: Mark) -> Mark:
        when = mark.when
        if when is None or not _is_open(when) or order == "day-first":
            return mark
        return mark._replace(when=when._replace(day=when.month, month=when.day) if order else None)

    marks, dated = list(map(in_order, marks)), []
    # A title with a year holds until the next one.
    heads = [at for at, one in enumerate(marks) if one.source == "title" and years_in(one.text)]
    for start, end in pairwise(sorted({0, *heads, len(marks)})):
        dated += yield from _with_years(marks[start:end], asker)
    return (yield from _without_slips(dated, today, asker))


def _with_years(marks: list[Mark], asker: Asker) -> Asking[list[Mark]]:
    """Dates without a year follow the one above them, and pass New Year where they fall back."""
    places = {at: one.when.month * 31 + one.when.day for at, one in enumerate(marks) if one.when}
    steps = {at: places[at] - places[above] for above, at in pairwise(places)}
    # The newest may stand at the top.
    moves = [one for one in steps.values() if one]
    back = max(sum(one < 0 for one in moves), sum(one % 372 > 186 for one in moves))
    way = -1 if 2 * back - len(moves) >= 2 else 1
    passes = {at for at, step in steps.items() if way * step < -_NEW_YEAR}
    dated, year, years = [], None, years_in(marks[0].text)
    for at, mark in enumerate(marks):
        if when := mark.when:
            if years and not (when.year or year):
                year = yield from _first_year(mark, when, years, way * bool(passes), asker)
            year = when.year or (year and year + way * (at in passes))
        dated.append(mark._replace(day=when and day_of(year, when.month, when.day)))
    return dated


def _first_year(
    mark: Mark, when: When, years: tuple[int, ...], way: int, asker: Asker
) -> Asking[int | None]:
    """`way` is 1 or -1 if the dates pass New Year, forwards or backwards."""
    if len(years) > 1 or not way:
        return years[-1] if way < 0 or (not way and when.month < _AUTUMN) else years[0]
    days = [day_of(year, when.month, when.day) for year in (years[0], years[0] - way)]
    answer = yield from mark.ask("sheet_unclear_year", days, asker)
    return answer.year if answer else None


def _without_slips(marks: list[Mark], today: date, asker: Asker) -> Asking[list[Mark]]:
    """Ask about a day in the future, or about a year away from those on both sides of it."""
    days = [day for day, _ in groupby(one.day for one in marks if one.day)]
    odd = {day for day in days if day > today + timedelta(1)}
    for before, own, after in zip(days, days[1:], days[2:], strict=False):
        if abs(after - before) < _FAR < min(abs(own - before), abs(own - after)):
            odd.add(own)
    settled, sound = [], next((day for day in days if day not in odd), None)
    for mark in marks:
        day = mark.day
        is_chosen = mark.is_whole and asker.chosen("date", mark.text) is not None
        if mark.source == "footer" and day in odd:
            day = None
        elif day and (day in odd or is_chosen):
            is_short = day.year > 2050 and str(day.year) not in mark.text
            years = (day.year - 100 if is_short else 0, sound.year if sound else 0)
            nearby = (day_of(year, day.month, day.day) for year in years)
            offers = [one for one in nearby if one and one <= today]
            day = yield from mark.ask("sheet_odd_date", [*offers, None, day], asker)
        elif mark.is_mistyped and not day:
            day = yield from mark.ask("sheet_bad_date", [None], asker)
        else:
            sound = day or sound
        settled.append(mark._replace(day=day))
    return settled


def mark_for(rows: range, first: int, marks: list[Mark]) -> Mark | None:
    """The mark that dates the match in these rows, whose scores begin in the row `first`."""
    start, top, end = (
        bisect_left(marks, row, key=attrgetter("row")) for row in (rows.start, first, rows.stop)
    )
    above, below = marks[start:top][::-1], marks[top:end]
    found = [
        *(one for one in below + above if one.source == "column"),
        *(one for one in above if one.when and one.row),
        *(one for one in below if one.source == "footer"),
    ]
    # A date that is written once holds for all the matches of its evening.
    if start and not above and marks[start - 1].source != "footer":
        found.append(marks[start - 1])
    # The tab's name dates whatever has no other date.
    return next(
        (one for one in found if one.when or one.source == "column"),
        marks[0] if marks[0].when else None,
    )
