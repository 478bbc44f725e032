"""Dates as people write them in a column, a title or a tab's name."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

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
_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)(?: ?[/–_-] ?((?:19|20)?\d\d))?(?![\d./-]?\d)")
_SHORT_SEASON = re.compile(r"(?<![\d./-])(\d\d)[/–-](\d\d)(?![\d./-])")


class When(NamedTuple):
    """A date as written. With a slash as `mark`, day and month may be the other way round."""

    year: int | None = None
    month: int = 0
    day: int = 0
    mark: str = ""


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


def beside_date(text: str) -> str:
    """What a text says apart from its first date."""
    patterns = _PATTERNS[: len(_ANYWHERE)]
    found = [one for pattern in patterns if (one := pattern.search(text))]
    longest = max(found, key=lambda one: len(one[0]), default=None)
    return text if longest is None else f"{text[: longest.start()]} {text[longest.end() :]}".strip()


def years_in(text: str) -> tuple[int, ...]:
    """The year that a text names, or the two of a season such as 2023/24."""
    years: set[int] = set()
    for first, second in _YEARS.findall(text[:_LONGEST]):
        years.add(year := int(first))
        if second and (len(second) == 4 or int(second) == (year + 1) % 100):
            years.add(int(second) if len(second) == 4 else year + 1)
    short = _SHORT_SEASON.search(text[:_LONGEST])
    if not years and short and int(short[2]) == int(short[1]) + 1:
        years = {2000 + int(short[1]), 2000 + int(short[2])}
    return tuple(sorted(years)) if years and max(years) - min(years) < 2 else ()


def day_of(year: int | None, month: int, day: int) -> date | None:
    try:
        return date(year or 0, month, day)
    except ValueError:
        return None
