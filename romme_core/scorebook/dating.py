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
    if role in ("names", "title", "note"):
        return _in_words(line, role, heads=table.rows.get(line.row + 1) == "names")
    cell = line.at([*table.at("date"), 0][0])
    when = when_in(cell.text, in_column=True)
    if when and role in (*SCORES, "totals", "start"):
        when = when._replace(year=when.year or _year_beside(line, table))
    elif role not in SCORES or cell.text in ("", *DITTO):
        return None
    return Mark(line.row, "column", cell, cell.text, when)


def _year_beside(line: Line, table: Table) -> int | None:
    columns = (one for one in table.columns.get("label", ()) if only(one.key, YEAR))
    return next((year for one in columns for year in years_in(line.at(one.at).text)), None)


def _in_words(line: Line, role: str, *, heads: bool) -> Mark | None:
    """`heads` says that a row of names follows."""
    cell = next((one for one in line.cells.values() if when_in(one.text)), None)
    text = cell.text if cell else text_of(line)
    if role == "note" and not is_plain(text_of(line)):
        return Mark(line.row, "title", None, "", None) if heads else None
    if not (cell or (role == "title" and years_in(text))):
        return None
    when = day_in(text) if role == "names" else when_in(text)
    return Mark(line.row, "footer" if role == "note" else "title", cell, text, when)


def slash_order(marks: list[Mark], asker: Asker, weight: Weight) -> Asking[str | None]:
    """Whether the day or the month comes first. None if no date raises that, or it stays open."""
    whens = {one.when: one.text for one in reversed(marks) if one.when and _is_open(one.when)}
    day_first = any(one.day > 12 for one in whens)
    month_first = any(one.month > 12 for one in whens)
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
    passes = _new_years(marks)
    dated, year, years = [], None, years_in(marks[0].text)
    for at, mark in enumerate(marks):
        if when := mark.when:
            if years and not (when.year or year):
                year = yield from _first_year(
                    mark, when, years, max(passes.values(), default=0), asker
                )
            year = when.year or (year and year + passes.get(at, 0))
        dated.append(mark._replace(day=when and day_of(year, when.month, when.day)))
    return dated


def _new_years(marks: list[Mark]) -> dict[int, int]:
    """The marks with which the year changes: by 1, or by -1 if the newest stand at the top."""
    places = {at: one.when.month * 31 + one.when.day for at, one in enumerate(marks) if one.when}
    steps = {at: step for above, at in pairwise(places) if (step := places[at] - places[above])}
    back = max(
        sum(one < 0 for one in steps.values()), sum(one % 372 > 186 for one in steps.values())
    )
    way = -1 if 2 * back - len(steps) >= 2 else 1
    return {at: way for at, step in steps.items() if way * step < -_NEW_YEAR}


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
    days = [day for day, _ in groupby(one.day for one in marks if one.day)]
    odd, settled = _odd_days(days, today), []
    sound = next((day for day in days if day not in odd), None)
    for mark in marks:
        day = mark.day
        if mark.source == "footer" and day in odd:  # It is an evening to come.
            day = None
        elif day in odd or (mark.is_whole and asker.chosen("date", mark.text) is not None):
            offers = [*_meant(mark, sound, today), None, day]
            day = yield from mark.ask("sheet_odd_date", offers, asker)
        elif mark.is_mistyped:
            day = yield from mark.ask("sheet_bad_date", [None], asker)
        else:
            sound = day or sound
        settled.append(mark._replace(day=day))
    return settled


def _odd_days(days: list[date], today: date) -> set[date]:
    """Those in the future, or a year away from the days on both sides of them."""
    odd = {day for day in days if day > today + timedelta(1)}
    for before, own, after in zip(days, days[1:], days[2:], strict=False):
        if abs(after - before) < _FAR < min(abs(own - before), abs(own - after)):
            odd.add(own)
    return odd


def _meant(mark: Mark, sound: date | None, today: date) -> Iterator[date]:
    """The same day in the last century, if the year is short, and in the year of the last."""
    day = mark.day or today
    is_short = day.year > 2050 and str(day.year) not in mark.text
    for year in (day.year - 100 if is_short else 0, sound.year if sound else 0):
        if (meant := day_of(year, day.month, day.day)) and meant <= today:
            yield meant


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
