"""The calls behind the archive and the season table.

Reading and scoring a match is the slow part, so `summary` and `rename` take one match each and
the page can pause between them. It keeps each summary's `digest` and hands those back.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from typing import Any

from romme_core.bridge.view import Data
from romme_core.formats.csv_text import write_csv
from romme_core.formats.match_file import read_match_file, write_match
from romme_core.history.people import person_key, rename_person, usual_spelling
from romme_core.history.stats import SMALLEST_SAMPLE, PlayerStats, head_to_head, season_table
from romme_core.history.summary import Showing, Summary, summarise, tonight_began

# A `Summary` after its way through JSON.
Digest = list[Any]


def summary(file: str) -> Data:
    match = read_match_file(file)
    digest = summarise(match)
    return {
        "started": digest.started,
        "over": digest.over,
        "deals": len(match.deals),
        "note": match.note,
        "people": [
            {"key": one.key, "name": one.name, "total": one.total, "rank": one.rank}
            for one in digest.people
        ],
        "digest": digest,
    }


def people(spellings: list[tuple[str, int]]) -> list[Data]:
    """The people behind spellings, each given with the number of matches that use it."""
    found: dict[str, Counter[str]] = {}
    for name, matches in spellings:
        found.setdefault(person_key(name), Counter())[name] += matches
    return [
        {"key": key, "name": usual_spelling(names), "matches": names.total()}
        for key, names in found.items()
    ]


def season(digests: list[Digest]) -> Data:
    rows = [_row(record) for record in season_table(map(_summary, digests))]
    return {"rows": rows, "smallestSample": SMALLEST_SAMPLE}


def season_sheet(digests: list[Digest], heads: dict[str, str], separator: str) -> str:
    """The season table as CSV. `heads` gives the columns in order, each with its wording."""
    rows: list[list[str | int | float | None]] = [list(heads.values())]
    for record in season_table(map(_summary, digests)):
        rate, average = record.win_rate, record.average_penalty
        cells = asdict(record) | {
            "win_rate": None if rate is None else round(100 * rate, 1),
            "average_penalty": None if average is None else round(average, 1),
        }
        rows.append([cells[column] for column in heads])
    return write_csv(rows, separator)


def duel(digests: list[Digest], one: str, other: str) -> Data | None:
    found = head_to_head(map(_summary, digests), one, other)
    if found is None:
        return None
    return {"ahead": found.ahead, "level": found.level, "rows": list(map(_row, found.records))}


def tonight(now: str) -> str:
    """When tonight began, on the same wall clock as `now`."""
    return tonight_began(datetime.fromisoformat(now)).isoformat()


def key(name: str) -> str:
    return person_key(name)


def rename(file: str, old: str, new: str) -> str:
    match = read_match_file(file)
    renamed = rename_person(match, old, new)
    return file if renamed == match else write_match(renamed)


def _summary(digest: Digest) -> Summary:
    started, over, showings = digest
    return Summary(started, over, tuple(map(Showing._make, showings)))


def _row(record: PlayerStats) -> Data:
    return asdict(record) | {
        "key": person_key(record.name),
        "win_rate": record.win_rate,
        "average_penalty": record.average_penalty,
    }


CALLS: dict[str, Callable[..., object]] = {
    call.__name__: call
    for call in (summary, people, season, season_sheet, duel, tonight, key, rename)
}
