"""Which matches a season table covers. Times are on the reader's wall clock, in ISO 8601."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import Literal

from romme_core.game.dates import bare_day

# All time, tonight, or a year.
Period = Literal["all", "tonight"] | int

_NIGHT_ENDS = timedelta(hours=6)


def tonight_began(now: datetime) -> datetime:
    """The most recent 6 a.m., so that an evening goes on past midnight."""
    return (now - _NIGHT_ENDS).replace(hour=0, minute=0, second=0, microsecond=0) + _NIGHT_ENDS


def _is_tonight(time: str, now: datetime) -> bool:
    began = tonight_began(now)
    if day := bare_day(time):
        return began.date() <= day <= now.date()
    return time >= began.isoformat()


def within(
    period: Period, starts: Sequence[str | None], now: datetime, played: Sequence[str | None] = ()
) -> list[int]:
    """The indexes of the matches that started in the period. An undated match is in no year.

    `played` has the time of each match's last deal, so that a resumed match belongs to tonight.
    """
    if period == "all":
        return list(range(len(starts)))
    if period == "tonight":
        times = enumerate(zip_longest(starts, played))
        return [at for at, both in times if any(time and _is_tonight(time, now) for time in both)]
    return [at for at, start in enumerate(starts) if start and start.startswith(f"{period:04}-")]
