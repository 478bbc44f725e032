"""The cells and names that the user has corrected."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet.cells import read_cell
from romme_core.formats.spreadsheet.grid import Line, Tab
from romme_core.game.checks import check_match
from romme_core.game.match import Match
from romme_core.history.people import person_key, tidy_name
from romme_core.scorebook.dates import beside_date, when_in
from romme_core.scorebook.reading import Choices, choice_key


def place_of(key: str) -> tuple[str, int, int] | None:
    """The tab, row and column in a key such as `cell:2019!B4` or `row:7`. What it lacks is 0."""
    found = re.fullmatch(r"(?:cell|row):(?:(.*)!)?([A-Z]{0,3})(\d{0,7})", key, re.DOTALL)
    if found is None:
        return None
    column = sum((ord(one) - ord("A") + 1) * 26**at for at, one in enumerate(reversed(found[2])))
    return found[1] or "", int(found[3] or 0), column


def corrected(tabs: list[Tab], choices: Choices) -> list[Tab]:
    is_corrected = any(key.startswith(("cell:", "date:")) for key in choices)
    return [_corrected(tab, choices) for tab in tabs] if is_corrected else tabs


def _corrected(tab: Tab, choices: Choices) -> Tab:
    lines = {line.row: line for line in tab.grid}
    for row, column, text in (*_typed(tab, choices), *_mended_dates(tab, choices)):
        line = lines.get(row, Line(row, {}))
        own = line.cells | {column: read_cell(row, column, text)}
        lines[row] = line._replace(cells={at: own[at] for at in sorted(own) if own[at].text})
    return Tab(tab.name, [lines[row] for row in sorted(lines) if lines[row].cells])


def _typed(tab: Tab, choices: Choices) -> Iterator[tuple[int, int, str]]:
    for key, text in choices.items():
        name, row, column = (key.startswith("cell:") and place_of(key)) or ("", 0, 0)
        if row and column and name in ("", tab.name):
            yield row, column, text


def _mended_dates(tab: Tab, choices: Choices) -> Iterator[tuple[int, int, str]]:
    """A mistyped year is mended wherever it stands, so that it parts no match."""
    chosen = ((key[5:], day) for key, day in choices.items() if key.startswith("date:"))
    days = {text.removeprefix(f"{tab.name}!"): day for text, day in chosen}
    for cell in (cell for line in tab.grid if days for cell in line.cells.values()):
        if cell.text in days and _is_another_day(cell.text, days[cell.text]):
            yield cell.row, cell.column, days[cell.text]


def _is_another_day(text: str, day: str) -> bool:
    was, now = when_in(text), when_in(day)
    return bool(was and now and was.year and was.year != now.year and not beside_date(text))


def renamed(match: Match, choices: Choices) -> Match:
    names = [tidy_name(choices.get(choice_key("name", one.name), "")) for one in match.players]
    if not any(names):
        return match
    players = tuple(
        replace(one, name=name or one.name) for one, name in zip(match.players, names, strict=True)
    )
    keys = Counter(person_key(one.name) for one in players)
    if twice := next((name for name in names if name and keys[person_key(name)] > 1), None):
        message = f"two who played in one match would both be called {excerpt(twice)}"
        raise RommeError("sheet_same_name", message, name=twice)
    return check_match(replace(match, players=players))
