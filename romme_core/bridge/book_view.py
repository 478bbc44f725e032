"""A score book as the page shows it: the reading, the matches and the doubts."""

from collections import Counter
from typing import NamedTuple, cast

from romme_core.bridge.encoding import shown_name
from romme_core.game.replay import score
from romme_core.history.spellings import look_alikes
from romme_core.scorebook.apply import Book, Found
from romme_core.scorebook.doubts import NoteCode
from romme_core.scorebook.reading import SETTINGS, Doubt, Reading, Section, Setting, choice_key

_MOST_DOUBTS = 20
_MOST_PLACES = 8
_MOST_ALIKE = 4


class BookSetting(NamedTuple):
    """In all records of this module, `key` is the key under which a choice is sent."""

    setting: Setting
    key: str
    value: str
    values: list[str]


class BookSection(NamedTuple):
    """Tabs that are read in the same way. `tabs` has each one's name and key."""

    tabs: list[tuple[str, str]]
    settings: list[BookSetting]


class BookNote(NamedTuple):
    """All notes of a kind. `places` names the first few of so many in `all`."""

    code: NoteCode
    all: int
    places: list[str]


class MatchLine(NamedTuple):
    """`totals` are in the order of rank. `ids` has its own and a spare one."""

    ids: list[str]
    created: str | None
    deals: int
    over: bool
    totals: list[tuple[str, int]]
    tab: str
    place: tuple[int, int] | None


class BookName(NamedTuple):
    key: str
    written: str
    matches: int


class BookView(NamedTuple):
    """`doubts` has only the first few, questions first. `left_out` has tabs with their keys.

    `alike` has pairs of names that may be one person's.
    """

    sections: list[BookSection]
    left_out: list[tuple[str, str]]
    doubts: list[Doubt]
    more_doubts: int
    notes: list[BookNote]
    matches: list[MatchLine]
    names: list[BookName]
    alike: list[tuple[str, str]]


def match_line(found: Found, ids: tuple[str, str]) -> MatchLine:
    match, scored = found.match, score(found.match)
    totals = [(shown_name(one.name), one.total) for one in scored.standings]
    return MatchLine(
        list(ids), match.created, len(match.deals), scored.over, totals, found.tab, found.place
    )


def book_view(reading: Reading, book: Book, lines: list[MatchLine]) -> BookView:
    doubts = sorted(
        (one for one in book.doubts if one.weight != "note" or one.question),
        key=lambda one: one.weight != "question",
    )
    first = reading.sections[0].tabs[0].name if reading.sections else ""
    names = Counter(player.name for found in book.found for player in found.as_written.players)
    return BookView(
        sections=list(map(_section, reading.sections)),
        left_out=[(name, choice_key("tab", name)) for name in reading.left_out],
        doubts=[one._replace(tab=one.tab or first) for one in doubts[:_MOST_DOUBTS]],
        more_doubts=max(0, len(doubts) - _MOST_DOUBTS),
        notes=_notes(reading, book),
        matches=lines,
        names=[BookName(choice_key("name", one), shown_name(one), names[one]) for one in names],
        alike=look_alikes([name for name, _ in one.totals] for one in lines)[:_MOST_ALIKE],
    )


def _section(section: Section) -> BookSection:
    settings = [
        BookSetting(one, choice_key(one, tab=section.name), section.settings[one], list(values))
        for one, values in SETTINGS.items()
        if one in section.settings
    ]
    return BookSection([(tab.name, choice_key("tab", tab.name)) for tab in section.tabs], settings)


def _notes(reading: Reading, book: Book) -> list[BookNote]:
    places: dict[str, dict[str, None]] = {}
    has_tabs = sum(len(section.tabs) for section in reading.sections) > 1
    for one in book.doubts:
        if one.weight == "note" and not one.question:
            place = shown_name(str(next(iter(one.fields.values()))))
            places.setdefault(one.code, {})[
                f"{place} ({one.tab})" if has_tabs and one.place else place
            ] = None
    return [
        BookNote(cast(NoteCode, code), len(own), list(own)[:_MOST_PLACES])
        for code, own in places.items()
    ]
