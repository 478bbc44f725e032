"""Telling titles, which begin a match or date it, from mere remarks."""

import re
from collections.abc import Mapping

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook import words
from romme_core.scorebook.dates import When, beside_date, when_in, years_in
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.reading import SCORES, RowRole
from romme_core.scorebook.words import text_of, words_of

# A date beside one of these describes the file or a plan, and is not the day of a match.
_ANOTHER_DAY = re.compile(
    r"\b(stand|seit|ab|bis|since|until|as of|next|due|updated?|printed|created|saved|generated"
    r"|modified|version|export\w*|n(ä|ae)chste\w*|gedruckt|erstellt|angelegt|geändert"
    r"|gespeichert|aktualisiert|regeln|rules|gegründet|gegr|est|established|founded)\b",
    re.IGNORECASE,
)
_WEEKDAYS = (
    "mo di mi do fr sa so mon tue wed thu fri sat sun montag dienstag mittwoch donnerstag freitag "
    "samstag sonntag monday tuesday wednesday thursday friday saturday sunday"
)
_PLAIN = words.DATE | words.MATCH | words.DEAL | words.HAND_ROMME | words.REMATCH
_PLAIN |= {
    *_WEEKDAYS.split(),
    "on",
    "vom",
    "den",
    "nr",
    "rummy",
    "saison",
    "season",
    "jahr",
    "year",
}


def day_in(text: str) -> When | None:
    """The date in a title, if it has just one and that may be the day of a match."""
    rest = beside_date(text)
    return None if _ANOTHER_DAY.search(rest) or when_in(rest) else when_in(text)


def is_plain(text: str) -> bool:
    """Whether it says no more than a date, or which match this is."""
    return (
        words_of(beside_date(text)) - {"st", "nd", "rd", "th", "t", "z", "uhr", "am", "pm"}
        <= _PLAIN
    )


def titles(lines: list[Line], roles: Mapping[int, RowRole], asker: Asker) -> Asking[list[int]]:
    """The rows among the notes of a tab that are titles."""
    scores = [row for row, role in roles.items() if role in SCORES] or [0]
    # Unless the tab begins with a date, one that hangs under the scores belongs to them.
    has_footers = not any(day_in(text_of(line)) for line in lines if line.row < scores[0])
    found = []
    for at, line in enumerate(lines):
        if roles[line.row] == "note" and line.row < scores[-1] and not asker.role_of(line):
            hangs = (
                line.row > scores[0] and lines[at - 1].row + 1 == line.row < lines[at + 1].row - 1
            )
            if (yield from _is_title(line, asker, is_footer=has_footers and hangs)):
                found.append(line.row)
    return found


def _is_title(line: Line, asker: Asker, *, is_footer: bool) -> Asking[bool]:
    text = text_of(line)
    if not when_in(text):
        return words.says_new_match(text) or (
            bool(years_in(text)) and not _ANOTHER_DAY.search(text)
        )
    if is_footer or not day_in(text):
        return False
    label, colon, _ = text.partition(": ")
    if text[0] == "#" or (colon and not when_in(label) and not is_plain(label)):
        return (yield from asker.ask_row("sheet_unclear_title", line, ("note", "title"))) == "title"
    return True
