"""Both steps in one, for a caller who answers no questions."""

from datetime import date

from romme_core.formats.spreadsheet.grid import no_names
from romme_core.formats.spreadsheet.source import open_tabs
from romme_core.formats.spreadsheet.steps import finish
from romme_core.game.match import Match
from romme_core.scorebook.apply import apply
from romme_core.scorebook.doubts import raise_first
from romme_core.scorebook.guess import guess
from romme_core.scorebook.reading import Choices


def certain_matches(source: str | bytes, choices: Choices) -> list[Match]:
    """The matches, if nothing is in doubt. Otherwise the first doubt is raised as an error."""
    tabs = finish(open_tabs(source))
    book = finish(apply(tabs, finish(guess(tabs, choices, date.today()))))
    raise_first(book.doubts)
    if not book.found:
        raise no_names()
    return [one.match for one in book.found]
