"""From the cells of a book to a reading of them, and questions where nothing is proven."""

from datetime import date
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.csv_blocks import is_exported
from romme_core.formats.spreadsheet.grid import Tab
from romme_core.formats.spreadsheet.steps import Steps, finish, within
from romme_core.scorebook import words
from romme_core.scorebook.corrections import corrected
from romme_core.scorebook.doubts import Asker, Asking, collected
from romme_core.scorebook.reading import SETTINGS, Choices, Reading, Section, TabReading, choice_key
from romme_core.scorebook.sittings import find_sittings
from romme_core.scorebook.structure import find_structure

# So many rows of a tab show which other tabs it is like.
_GLANCE = 60
_NO_SCORES = ("sheet_no_names", "sheet_no_deals")


class _Kind(NamedTuple):
    """What tabs have in common that are read alike."""

    direction: str
    rows: str
    has_outs: bool


def guess(tabs: list[Tab], choices: Choices, today: date) -> Steps[Reading]:
    reading, doubts = yield from collected(_guess(corrected(tabs, choices), choices, today))
    return reading._replace(doubts=doubts)


def _guess(tabs: list[Tab], choices: Choices, today: date) -> Asking[Reading]:
    alike: dict[object, list[Tab]] = {}
    for at, tab in enumerate(tab for tab in tabs if tab.grid):
        kind = _kind_of(tab, choices, today) if len(tabs) > 1 else "only"
        alike.setdefault(kind, []).append(tab)
        yield 0.2 * at / len(tabs)
    left_out = tuple(tab.name for tab in alike.pop(None, ()))
    sections = []
    for at, group in enumerate(alike.values()):
        name = group[0].name if len(alike) > 1 else ""
        work = _section(group, Asker(_for_section(choices, name, group), name, name), today)
        share = 0.8 / len(alike)
        sections.append((yield from within(work, 0.2 + share * at, 0.2 + share * (at + 1))))
    return Reading(tuple(sections), left_out, choices)


def _for_section(choices: Choices, name: str, tabs: list[Tab]) -> Choices:
    """Leaving a tab out may rename a section, so a setting holds under each of its tabs."""
    keys = ((one, choice_key(one, tab=tab.name)) for tab in reversed(tabs) for one in SETTINGS)
    return {
        **choices,
        **{choice_key(one, tab=name): choices[key] for one, key in keys if key in choices},
    }


def _section(tabs: list[Tab], asker: Asker, today: date) -> Asking[Section]:
    section = Section(asker.section, tuple(TabReading(tab.name) for tab in tabs), {})
    if is_exported(tabs[0].grid):
        return section._replace(exported=True)
    try:
        section, pages = yield from within(find_structure(tabs, asker), 0, 0.6)
        if pages:
            section = yield from within(find_sittings(section, pages, asker, today), 0.6, 1)
    except RommeError as error:
        yield asker.fault(error)
    return section


def _kind_of(tab: Tab, choices: Choices, today: date) -> object:
    """A key that is equal for tabs that are read alike, or None for a tab to leave out."""
    chosen = choices.get(choice_key("tab", tab.name))
    if chosen == "skip" or (chosen != "read" and words.only(tab.name, words.ASIDE)):
        return None
    if is_exported(tab.grid):
        return "exported"
    trial = _section([Tab(tab.name, tab.grid[:_GLANCE])], Asker({}), today)
    section, doubts = finish(collected(trial))
    codes = {one.code for one in doubts}
    if not section.tabs[0].sittings:
        scores = sum(words.count_numbers(line) > 1 for line in tab.grid)
        return None if codes & set(_NO_SCORES) and scores < 2 and chosen != "read" else tab.name
    form, content = section.form, section.content
    # A few rows may look like running totals by chance, which the other tabs then disprove.
    is_open = "sheet_running_totals" in codes and content == "running"
    rows = form if is_open or content == "deals" else f"{form} {content}"
    return _Kind(section.settings["direction"], rows, "sheet_unclear_rows" not in codes)
