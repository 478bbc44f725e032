"""From the tabs of a book to its matches, whether a person kept it or Rommé exported it."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from romme_core.errors import RommeError, excerpt
from romme_core.formats.csv_blocks import is_exported
from romme_core.formats.csv_import import read_exported
from romme_core.formats.spreadsheet.cells import read_cell
from romme_core.formats.spreadsheet.doubts import Doubt, Doubts
from romme_core.formats.spreadsheet.fit import fit_of, looks_like_matches
from romme_core.formats.spreadsheet.grid import Line, Tab
from romme_core.formats.spreadsheet.header import no_names
from romme_core.formats.spreadsheet.headings import ASIDE, only
from romme_core.formats.spreadsheet.matches import find_matches
from romme_core.formats.spreadsheet.reading import Choices, Steps, choice_key, finish, within
from romme_core.formats.spreadsheet.section import Found, Section, read_rows
from romme_core.game.checks import check_match
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.history.people import person_key, tidy_name

_NO_SCORES = ("sheet_no_names", "sheet_no_deals")


class Book(NamedTuple):
    """`left_out` has the tabs that hold no scores, or that a choice leaves out."""

    sections: list[Section]
    left_out: list[str]
    choices: Choices

    @property
    def found(self) -> list[Found]:
        return [one for section in self.sections for one in section.found]

    @property
    def doubts(self) -> list[Doubt]:
        return [one for section in self.sections for one in section.doubts.found]

    def named(self, match: Match) -> Match:
        """The match with the user's corrections of names."""
        names = [
            tidy_name(self.choices.get(choice_key("name", one.name), "")) for one in match.players
        ]
        if not any(names):
            return match
        players = tuple(
            replace(one, name=name or one.name)
            for one, name in zip(match.players, names, strict=True)
        )
        keys = Counter(person_key(one.name) for one in players)
        if twice := next((name for name in names if name and keys[person_key(name)] > 1), None):
            message = f"two who played in one match would both be called {excerpt(twice)}"
            raise RommeError("sheet_same_name", message, name=twice)
        return check_match(replace(match, players=players))

    def named_if_possible(self, match: Match) -> Match:
        """If the corrections fail, the names stay as they are, and a doubt reports the cause."""
        with suppress(RommeError):
            return self.named(match)
        return match

    def check_anything_found(self) -> None:
        """Refuse a file without any table, since there is no reading to show or change."""
        if not self.choices and not any(one.layouts or one.exported for one in self.sections):
            raise next((one.refusal() for one in self.doubts), no_names())

    def certain(self) -> list[Match]:
        """The matches, if nothing is in doubt. Otherwise the first doubt is raised as an error."""
        for doubt in self.doubts:
            if doubt.weight != "note":
                raise doubt.refusal()
        if not self.found:
            raise no_names()
        return [self.named(one.match) for one in self.found]


def read_book(tabs: list[Tab], choices: Choices) -> Steps[Book]:
    book = Book([], [], choices)
    alike: dict[object, list[Tab]] = {}
    for at, tab in enumerate(tabs):
        tab = _corrected(tab, choices) if choices else tab  # noqa: PLW2901
        kind = _kind_of(tab, choices) if len(tabs) > 1 else "only"
        if kind is None:
            book.left_out.extend([tab.name] if tab.grid else [])
        else:
            alike.setdefault(kind, []).append(tab)
        yield 0.2 * at / len(tabs)
    for at, group in enumerate(alike.values()):
        names = [tab.name for tab in group]
        doubts = Doubts(choices, names[0] if len(alike) > 1 else "", names)
        book.sections.append(section := Section(group, doubts, is_exported(group[0].grid)))
        share = 0.8 / len(alike)
        yield from within(_read(section), 0.2 + share * at, 0.2 + share * (at + 1))
    _drop_overviews(book.sections)
    for found in book.found if any(key.startswith("name:") for key in choices) else ():
        try:
            book.named(found.match)
        except RommeError as error:
            book.sections[0].doubts.refuse(error)
    return book


def _read(section: Section) -> Steps[None]:
    try:
        if section.exported:
            yield from _read_exported(section)
        else:
            yield from within(read_rows(section), 0, 0.4)
            yield from within(find_matches(section), 0.4, 1)
    except RommeError as error:
        section.doubts.refuse(error)


def _read_exported(section: Section) -> Steps[None]:
    for tab in section.tabs:
        for count, match in enumerate(read_exported(tab.grid, section.doubts.on(tab.name)), 1):
            section.found.append(Found(match, tab.name))
            yield min(1, count * (len(match.deals) + 6) / len(tab.grid))


def _corrected(tab: Tab, choices: Choices) -> Tab:
    """The tab with the user's corrections of cells."""
    typed: dict[int, dict[int, str]] = {}
    for key, text in choices.items():
        topic, _, place = key.partition(":")
        name, _, cell = place.rpartition("!")
        found = re.fullmatch(r"([A-Z]{1,3})(\d{1,7})", cell)
        if topic == "cell" and name in ("", tab.name) and found:
            letters = reversed(found[1])
            column = sum((ord(one) - ord("A") + 1) * 26**at for at, one in enumerate(letters))
            typed.setdefault(int(found[2]), {})[column] = text
    lines = {line.row: line for line in tab.grid} if typed else {}
    for row, texts in typed.items():
        line = lines.get(row, Line(row, {}))
        cells = line.cells | {
            column: read_cell(row, column, text) for column, text in texts.items()
        }
        lines[row] = line._replace(cells={at: cells[at] for at in sorted(cells) if cells[at].text})
    return (
        Tab(tab.name, [lines[row] for row in sorted(lines) if lines[row].cells]) if typed else tab
    )


def _kind_of(tab: Tab, choices: Choices) -> object:
    """A key that is equal for tabs that are read alike, or None for a tab to leave out."""
    chosen = choices.get(choice_key("tab", tab.name))
    if chosen == "skip" or not tab.grid:
        return None
    if is_exported(tab.grid):
        return "exported"
    if only(tab.name, ASIDE) and chosen != "read":
        return None
    trial = Section([Tab(tab.name, tab.grid[:60])], Doubts({}))
    try:
        finish(read_rows(trial))
    except RommeError as error:
        scores = sum(
            sum(cell.number is not None for cell in line.cells.values()) > 1 for line in tab.grid
        )
        return None if error.code in _NO_SCORES and scores < 2 and chosen != "read" else tab.name
    overview = looks_like_matches(trial.rows[0])
    # A tab in which nobody ever goes out is read separately, so that it raises its own doubts.
    odd = not overview and fit_of(trial.rows).share == 0
    return trial.doubts.settings["direction"], trial.form, overview, odd


def _drop_overviews(sections: list[Section]) -> None:
    """A tab of final totals may repeat the matches whose deals stand in other tabs."""
    if len(sections) < 2:
        return
    dealt = {
        totals_of(one.match) for section in sections for one in section.found if one.match.deals
    }
    for section in sections:
        new = [one for one in section.found if one.match.deals or totals_of(one.match) not in dealt]
        if twice := len(section.found) - len(new):
            if not new:
                section.doubts.found.clear()
            section.doubts.note("written_twice", count=twice)
            section.found = new


def totals_of(match: Match) -> frozenset[tuple[str, int]]:
    return frozenset((person_key(one.name), one.total) for one in score(match).standings)
