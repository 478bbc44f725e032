"""Which columns belong to players, and which hold deal numbers, dates, sums or remarks."""

import re
import unicodedata
from itertools import accumulate, pairwise
from typing import NamedTuple

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.header import find_header, no_deals, no_names
from romme_core.formats.spreadsheet.headings import has_digit, mentions, only
from romme_core.game.checks import check_sizes
from romme_core.game.match import MIN_PLAYERS

# No player scores 1, 2, 3, 4, 5 in a row; a shorter run could be chance.
_SURE_COUNT = 5
_SUMMARY = headings.TOTAL | headings.STATISTIC | headings.START
_NO_NAME = headings.NUMBERING | headings.REMARK | headings.POINTS | headings.PLAYER | _SUMMARY


class Table(NamedTuple):
    players: list[int]
    names: list[str]
    labels: list[int]
    above: list[Line]
    below: list[Line]


def find_table(grid: list[Line], doubts: Doubts) -> Table:
    at = find_header(grid, doubts)
    below = grid[at + 1 :]
    # Only rows that could be deals tell what a column holds.
    body = [line for line in below if _could_be_deal(line)]
    if not body:
        raise no_deals()
    header = _with_corner(grid[at], body)
    used = sorted({column for line in (header, *body) for column in line.cells})
    players: list[int] = []
    for column in used:
        if _Column(header, below, body, column, players).is_player(doubts):
            players.append(column)
    if len(players) < MIN_PLAYERS:
        raise no_names()
    check_sizes(players=len(players), deals=0)
    names = [header.at(column) for column in players]
    _refuse_repeats(names)
    labels = list(range(max(1, players[0] - len(used)), players[0]))
    return Table(players, [cell.text for cell in names], labels, grid[:at], below)


def _could_be_deal(line: Line) -> bool:
    first = next(iter(line.cells.values()))
    summary = mentions(first.text, _SUMMARY) and not has_digit(first.text)
    return not summary and any(cell.number is not None for cell in line.cells.values())


def _with_corner(header: Line, body: list[Line]) -> Line:
    """Move the names over their columns where the empty corner cell was trimmed away."""
    corner, past_end = header.at(1), max(header.cells) + 1
    firsts = [line.at(1) for line in body]
    if (
        corner.text
        and not only(corner.text, _NO_NAME)
        and max(max(line.cells) for line in body) == past_end
        and any(line.at(past_end).number is not None for line in body)
        and len(body) > 1
        and (_counts(firsts) or all(cell.is_text for cell in firsts))
    ):
        moved = (cell._replace(column=cell.column + 1) for cell in header.cells.values())
        return Line(header.row, {cell.column: cell for cell in moved})
    return header


def _steps(cells: list[Cell]) -> list[int]:
    numbers = [cell.number for cell in cells if cell.number is not None]
    return [after - before for before, after in pairwise(numbers)]


def _counts(cells: list[Cell]) -> bool:
    return set(_steps(cells)) in ({1}, {-1})


class _Column:
    """A column with the players to its left."""

    def __init__(
        self, header: Line, below: list[Line], body: list[Line], column: int, left: list[int]
    ) -> None:
        self.header, self.below, self.body, self.left = header, below, body, left
        self.head = header.at(column)
        self.cells = [line.cells[column] for line in body if column in line.cells]
        self.numbers = [cell for cell in self.cells if cell.number is not None]

    def is_player(self, doubts: Doubts) -> bool:
        if not self.head.text:
            self._check_unnamed(doubts)
            return False
        verdict = self._verdict()
        if verdict is None:
            choices = ("player", "skip")
            first = self.cells[0] if self.cells else self.head
            holds = f"row {first.row} holds {excerpt(first.text)}" if self.cells else "it is empty"
            message = (
                f"it is unclear whether column {first.column} ({first.letter}), "
                f"{excerpt(self.head.text)}, is a player's: {holds}; correct or delete it, "
                "or head a column of deal numbers 'Deal'"
            )
            fields = first.fields | {"name": self.head.text}
            return doubts.ask("sheet_unclear_column", message, choices, **fields) == "player"
        if not verdict and not only(self.head.text, _NO_NAME):
            doubts.note_column("column_skipped", name=self.head.text)
        return verdict

    def _verdict(self) -> bool | None:
        """Whether a column with a heading is a player's; None where it is unclear."""
        name = self.head.text
        if mentions(name, headings.TOTAL) and self._is_derived():
            return False
        if only(name, _NO_NAME) and not (only(name, headings.PLAYER) and self.numbers):
            return None if self._holds_scores() else False
        if not self.cells:
            return self._empty_verdict()
        if not any(cell.is_figure for cell in self.cells):
            return self._text_verdict()
        return True if self.left else self._first_verdict()

    def _holds_scores(self) -> bool:
        """Under a heading such as "Tag" or "Hand", which could be someone's name after all."""
        if not self.numbers or _counts(self.numbers):
            return False
        if not self.left and only(self.head.text, headings.NUMBERING | headings.REMARK):
            return any((cell.number or 0) <= 0 for cell in self.numbers[1:])
        return 2 * len(self.numbers) > len(self.body)

    def _empty_verdict(self) -> bool | None:
        """Blanks all the way down are a player who always went out, if no one else did."""
        others = [column for column in self.header.cells if column != self.head.column]
        always_out = all((line.at(one).number or 0) > 0 for line in self.body for one in others)
        return True if always_out else None

    def _text_verdict(self) -> bool | None:
        if all(cell.is_date for cell in self.cells):
            return False
        if not self.left and all(mentions(cell.text, headings.DEAL) for cell in self.cells):
            return False
        if all(re.fullmatch(r"\W{0,2}\d.{0,12}", cell.text) for cell in self.cells):
            # Mistyped scores, it seems. In a player's column the rows will report them.
            return True if self.left and len(self.cells) == len(self.body) else None
        between_players = self.left and self.head.column < max(self.header.cells)
        return False if len(self.body) > 1 and not between_players else None

    def _first_verdict(self) -> bool | None:
        """The first column may count the deals under a heading that we do not know."""
        if len(self.header.cells) <= MIN_PLAYERS:
            return True
        labelled = any(
            mentions(line.at(self.head.column).text, headings.TOTAL) and len(line.cells) > 1
            for line in self.below
        )
        steps = _steps(self.numbers)
        if _counts(self.numbers) and (labelled or len(self.numbers) >= _SURE_COUNT):
            return False
        from_one = bool(self.numbers) and self.numbers[0].number == 1
        mostly = 3 * steps.count(1) >= 2 * len(steps)
        return None if mostly and (from_one or len(steps) > 2) else True

    def _check_unnamed(self, doubts: Doubts) -> None:
        if not self.numbers or self._is_derived():
            return
        first = self.numbers[0]
        counting = _counts(self.numbers) or (len(self.numbers) == 1 and first.number == 1)
        if not self.left and (counting or all((cell.number or 0) > 0 for cell in self.numbers)):
            steps = _steps(self.numbers)
            if counting or 2 * steps.count(1) >= len(steps) > 0:
                return
        message = f"{first.place} holds {excerpt(first.text)}, but the column has no name above it"
        doubts.ask("sheet_unnamed_column", message, ("skip",), **first.fields)

    def _is_derived(self) -> bool:
        """The sum across each row, or a player's running total."""
        figures = [[line.at(one).number or 0 for line in self.body] for one in self.left]
        own = [line.at(self.head.column).number for line in self.body]
        sums = [list(map(sum, zip(*figures, strict=True)))] if len(figures) > 1 else []
        return len(self.body) > 1 and own in (*sums, *(list(accumulate(one)) for one in figures))


def _refuse_repeats(names: list[Cell]) -> None:
    seen = set()
    for cell in names:
        key = unicodedata.normalize("NFKC", cell.text).casefold()
        if key in seen:
            message = f"{cell.place}: the name {excerpt(cell.text)} heads two columns"
            raise RommeError("sheet_repeated_name", message, **cell.fields)
        seen.add(key)
