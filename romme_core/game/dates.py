"""When a match was played: an ISO 8601 time, a bare day where no time is known, or None."""

from datetime import UTC, date, datetime, timedelta

from romme_core.errors import RommeError, excerpt, refusal

# An earlier year, such as 0019, is a typing mistake.
FIRST_YEAR = 1900
# A day runs until this hour of the next morning, so that an evening goes on past midnight.
DAY_ENDS = 6


def bare_day(created: str) -> date | None:
    """The day, if that is all that is known. It is the same day in every time zone."""
    try:
        return date.fromisoformat(created)
    except ValueError:
        return None


def day_of(time: str) -> date:
    """The day that a time belongs to, by its own clock. So it is the same on every phone."""
    moment = datetime.fromisoformat(time)
    is_night = moment.hour < DAY_ENDS and not bare_day(time) and moment.date() > date.min
    return moment.date() - timedelta(days=is_night)


def is_time(value: object) -> bool:
    try:
        datetime.fromisoformat(value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return False
    return True


def sortable_time(created: str | None) -> str | None:
    """A match's date in a form that sorts by time and that browsers read, if it is a date."""
    if created is None:
        return None
    if day := bare_day(created):
        return day.isoformat()
    try:
        time = datetime.fromisoformat(created)
        return (time.astimezone(UTC) if time.tzinfo else time).isoformat(timespec="milliseconds")
    except (OverflowError, ValueError):
        return None


def checked_day(text: str, today: str | None = None) -> date:
    """Check a typed date. The core has no clock, so the caller passes `today`."""
    day = bare_day(text)
    if day is None:
        raise refusal("bad_date", "{value} is not a date", value=excerpt(text))
    if day.year < FIRST_YEAR:
        message = f"{day} is before {FIRST_YEAR}"
        raise RommeError("date_too_early", message, year=day.year, least=FIRST_YEAR)
    if today is not None and day > date.fromisoformat(today):
        raise RommeError("date_in_future", f"{day} is in the future", day=day.isoformat())
    return day


def moved_to(time: str | None, day: date) -> str:
    """The same time of day, if there is one, on another day.

    The offset is dropped, because that of winter would be wrong in summer.
    """
    if time is None or bare_day(time):
        return day.isoformat()
    moment = datetime.fromisoformat(time)
    return datetime.combine(day + (moment.date() - day_of(time)), moment.time()).isoformat()
