"""Dates as people write them in a column, a title or a tab's name."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from romme_core.errors import excerpt
from romme_core.formats.spreadsheet.doubts import Doubts, Weight

_MONTHS = (
    *("j[aä]n(?:uary?|ner)?", "feb(?:ruary?|er)?", "m(?:ar(?:ch)?|[äa]e?rz?|rz)", "apr(?:il)?"),
    *("ma[iy]", "jun[ei]?", "jul[iy]?", "aug(?:ust)?", "sep(?:t(?:ember)?)?", "o[ck]t(?:ober)?"),
    *("nov(?:ember)?", "de[cz](?:ember)?"),
)
_NAME = rf"(?P<name>{'|'.join(_MONTHS)})(?![^\W\d])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d|\d\d)(?![\d:])"
_LONG_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ANYWHERE = (
    rf"{_LONG_YEAR}[-/._](?P<month>\d\d?)[-/._]{_DAY}",
    rf"{_DAY}\. ?(?P<month>\d\d?)\.(?: ?{_YEAR})?",
    rf"{_DAY}(?P<mark>[/_-])(?P<month>\d\d?)(?P=mark){_YEAR}",
    rf"{_DAY}(?:\.? *|-)(?:of )?{_NAME}(?:[, -]*{_YEAR})?",
    rf"(?<![^\W\d]){_NAME} ?{_DAY}(?:, ?| ){_LONG_YEAR}",
)
# These count as dates only in a column of dates. Elsewhere they could be a name or a number.
_IN_COLUMN = (
    rf"^{_LONG_YEAR}(?P<month>\d\d)(?P<day>\d\d)$",
    rf"^{_DAY}(?P<mark>[./])(?P<month>\d\d?)$",
    rf"(?<![^\W\d]){_NAME}[ -]?{_DAY}(?:, ?{_YEAR})?",
)
_PATTERNS = [re.compile(rf"(?<!\d){one}(?!\d)", re.IGNORECASE) for one in _ANYWHERE + _IN_COLUMN]
# Spreadsheets count days from here. The range is 1954 to 2064, and beyond any score.
_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,]\d+)?")
_LAST_OF_CENTURY = 69
_LONGEST = 200
# A date after one of these words describes the sheet, and is not the day of a match.
_NOT_A_DAY = re.compile(
    r"\b(stand|seit|ab|since|as of|updated|gedruckt|printed)\b:? *\d", re.IGNORECASE
)


class When(NamedTuple):
    """A date as written. With a slash as `mark`, day and month may be the other way round.

    Text in a column of dates that is no date has only `words`.
    """

    year: int | None = None
    month: int = 0
    day: int = 0
    mark: str = ""
    words: str = ""


@lru_cache(maxsize=256)
def when_in(text: str, *, in_column: bool = False) -> When | None:
    if len(text) > _LONGEST or not re.search(r"\d", text):
        return None
    if in_column and (serial := _SERIAL.fullmatch(text)):
        day = _EPOCH + timedelta(int(serial[1]))
        return When(day.year, day.month, day.day)
    patterns = _PATTERNS[: None if in_column else len(_ANYWHERE)]
    found = [one.groupdict() for pattern in patterns if (one := pattern.search(text))]
    # In "Game 1 May 26, 2021", the reading with the full year is the one that is meant.
    return _when(max(found, key=lambda one: len(one.get("year") or "") == 4)) if found else None


def _when(parts: dict[str, str]) -> When:
    year = int(parts["year"]) if parts.get("year") else None
    if year is not None and year < 100:
        year += 2000 if year <= _LAST_OF_CENTURY else 1900
    if name := parts.get("name"):
        month = next(
            n for n, one in enumerate(_MONTHS, 1) if re.fullmatch(one, name, re.IGNORECASE)
        )
    else:
        month = int(parts["month"])
    return When(year, month, int(parts["day"]), parts.get("mark", "").strip("."))


def title_date(text: str) -> When | None:
    """The date in a title, if it has exactly one."""
    found = when_in(text)
    if found is None or _NOT_A_DAY.search(text):
        return None
    several = any(len(pattern.findall(text)) > 1 for pattern in _PATTERNS[: len(_ANYWHERE)])
    return None if several else found


def year_in(texts: Iterable[str]) -> int | None:
    """The year in the first text that has one, or None if that text spans several years."""
    for text in texts:
        if years := re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)(?:[/–-]\d\d(?![\d/-]))?", text):
            return int(years[0]) if len(set(years)) == 1 and years[0].isdecimal() else None
    return None


def slash_order(written: set[When], doubts: Doubts, weight: Weight) -> str | None:
    """Whether the day or the month comes first, judged by all dates. None if it stays unclear."""
    marked = sorted((one for one in written if one.mark), key=str)
    open_ = [one for one in marked if one.day != one.month]
    if not open_:
        return "day-first"
    day_first, month_first = (
        any(one.day > 12 for one in open_),
        any(one.month > 12 for one in open_),
    )
    if day_first != month_first or all(one.mark != "/" for one in open_):
        return doubts.take("dates", "month-first" if month_first > day_first else "day-first")
    value = "/".join(str(part) for part in (open_[0].day, open_[0].month, open_[0].year) if part)
    message = f"it is unclear whether the day or the month comes first in {excerpt(value)}"
    choices = ("day-first", "month-first")
    order = doubts.settle("sheet_date_order", message, choices, "dates", weight, value=value)
    return order if weight == "question" or doubts.chosen("dates") else None


def iso_date(when: When, order: str | None) -> str | None:
    """None where the year is missing, the order is open or there is no such day."""
    day, month = when.day, when.month
    if when.mark and order is None and day != month:
        return None
    if when.mark and order == "month-first":
        day, month = month, day
    try:
        return date(when.year or 0, month, day).isoformat()
    except ValueError:
        return None
