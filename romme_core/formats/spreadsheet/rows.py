"""From the lines of a table to rows of scores, each with what the sheet says about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.dates import When, title_date, when_in, year_in
from romme_core.formats.spreadsheet.deals import Figures
from romme_core.formats.spreadsheet.doubts import Doubts, row_name
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.headings import has_digit, mentions, only
from romme_core.formats.spreadsheet.layout import Layout
from romme_core.formats.spreadsheet.tables import ScoreTable

_DITTO = ('"', "„", "“", "”", "〃", "''", "dto.", "dito")

# What stands between a row and the one before, from the weakest sign of a new match to the
# strongest. "again" is a repeated header with nothing around it, as on a new page.
RowStart = Literal["", "again", "gap", "header", "names", "title"]
StatedKind = Literal["totals", "subtotals", "start"]


@dataclass
class Scores:
    """A row of figures, with the name that each belongs to."""

    names: tuple[str, ...]
    figures: Figures

    @property
    def by_name(self) -> Iterator[tuple[str, int | None]]:
        return zip(self.names, self.figures.values, strict=True)


@dataclass
class Stated(Scores):
    """A row of totals or of starting scores."""

    kind: StatedKind = "totals"


@dataclass
class Row(Scores):
    """A row of scores. `role` is one that was chosen for it, and `when` a date of its own.

    `above` and `below` have the totals that stand next to it, and `beside` those in columns.
    """

    doubts: Doubts
    label: str = ""
    role: str | None = None
    opening: RowStart = ""
    title: When | None = None
    when: When | None = None
    match: tuple[str, ...] = ()
    date_cell: Cell | None = None
    match_cell: Cell | None = None
    deal: int | None = None
    hand_romme: bool = False
    winner: str = ""
    lines: list[int] = field(default_factory=list)
    above: list[Stated] = field(default_factory=list)
    below: list[Stated] = field(default_factory=list)
    beside: list[tuple[str, str, Cell]] = field(default_factory=list)

    def follows(self, before: "Row") -> bool:
        """Whether it has the next deal's number."""
        return self.deal is not None and self.deal - 1 == before.deal


def has_minus(rows: list[Row]) -> bool:
    return any((value or 0) < 0 for row in rows for value in row.figures.values)


class TableReader:
    """Goes down a table, and keeps what the lines so far say about the next row."""

    def __init__(
        self, layout: Layout, table: ScoreTable, opening: RowStart, before: "TableReader | None"
    ) -> None:
        """`before` read the table above, in the same tab."""
        self.layout, self.doubts = layout, table.doubts
        self.rows: list[Row] = []
        self.opening = opening
        self.last_line = (table.units or table.header).row
        self.above: list[Stated] = []
        nearest = (table.header, *reversed(table.titles))
        texts = [_text(line) for line in nearest] + [self.doubts.tab]
        undated = (text for text in texts[1:] if not when_in(text))
        self.season: int | None = year_in(undated) or (before.season if before else None)
        self.year = year_in(texts[1:]) or self.season
        self.title: When | None = next(filter(None, map(self._title_date, texts)), None)
        corner = next(iter(table.header.cells.values())).text
        # A numbered match without a date of its own has that of the table above.
        if before and any(map(_is_numbered_title, (corner, *texts[1:-1]))):
            self.title = self.title or before.title
        if any(map(_is_numbered_title, texts[1:-1])):
            self.opening = "title"
        self.dates, self.matches, self.deals, self.hands, self.winners = (
            [one.index for one in layout.having(role)]
            for role in ("date", "match", "deal", "hand", "name")
        )

    def reach(self, line: Line) -> str | None:
        """Move on to a line. Returns the role that was chosen for it."""
        if line.row > self.last_line + 1 and self.rows:
            self.opening = self.opening or "gap"
        self.last_line = line.row
        return self.doubts.chosen("row", row_name(line))

    def remark(self, line: Line) -> None:
        """A line without scores, which may be a title for the next rows or a footer of the last."""
        text = _text(line)
        when = self._title_date(text) or self._own_date(line)
        if when and when.words:
            when = None
        if when or _is_numbered_title(text) or _says_rematch(text):
            self.opening = "title" if self.rows else self.opening
            self.title = when or self.title
            self.year = year_in([text]) or self.year
        elif re.fullmatch(r"\D*(19|20)\d\d\D*", text):
            self.year = self.season = year_in([text])
            self.opening = self.opening or "gap"

    def close(self) -> list[Row]:
        """The rows. If the table has no date, one that stands below its last row is used."""
        if self.opening == "title" and self.rows and not any(row.title for row in self.rows):
            self.rows[-1].title = self.title
        return self.rows

    def state(self, stated: Stated, line: Line) -> None:
        if self.rows and stated.kind != "start" and self.opening != "title":
            self.rows[-1].below.append(stated)
            self.rows[-1].title = self.rows[-1].title or self._own_date(line)
            self.opening = ""
        else:
            self.above.append(stated)

    def add(self, line: Line, row: Row) -> None:
        row.opening, row.title, row.above = self.opening, self.title, self.above
        self.opening, self.above = "", []
        row.lines.append(line.row)
        row.when = self._own_date(line)
        numbers = [line.at(index) for index in self.matches]
        row.match = tuple(one.plain for one in numbers)
        row.match_cell = numbers[0] if len(numbers) == 1 else None
        row.date_cell = self._date_cell(line)
        row.deal = next((line.at(index).number for index in self.deals), None)
        row.hand_romme = row.hand_romme or self.says_hand_romme(line)
        row.winner = next((line.at(index).text for index in self.winners), "")
        self.rows.append(row)

    def says_hand_romme(self, line: Line) -> bool:
        cells = (line.at(index) for index in self.hands)
        return any(
            one.text and not one.is_dash and one.text.casefold() not in headings.NO for one in cells
        )

    def _title_date(self, text: str) -> When | None:
        when = title_date(text)
        return when and when._replace(year=when.year or self.year)

    def _date_cell(self, line: Line) -> Cell | None:
        return next(map(line.at, self.dates), None)

    def _own_date(self, line: Line) -> When | None:
        cell = self._date_cell(line)
        if cell is None or cell.is_dash or cell.text in ("", *_DITTO) or says_total(cell.text):
            return None
        when = when_in(cell.text, in_column=True) or When(words=cell.text)
        return when if when.year or when.words else when._replace(year=self.year)


def _text(line: Line) -> str:
    return " ".join(dict.fromkeys(cell.text for cell in line.cells.values()))


def _is_numbered_title(text: str) -> bool:
    """Whether it is a title such as "Partie 2" or "2nd game"."""
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)
    words = (headings.MATCH | headings.DEAL | {"nr", "no", "#"}) - headings.ROUND
    return has_digit(text) and only(plain, words | headings.HAND_ROMME) and mentions(plain, words)


def _says_rematch(text: str) -> bool:
    words = headings.REMATCH | headings.MATCH | (headings.DEAL - headings.ROUND)
    return only(text, words) and mentions(text, headings.REMATCH)


def says_total(label: str) -> bool:
    if has_digit(label) and not mentions(label.partition(" ")[0], headings.TOTAL):
        return False
    return mentions(label, headings.TOTAL) or only(label, headings.POINTS | {"final"})


def kind_of(labels: list[str]) -> StatedKind | Literal["statistic", "scores"]:
    """The kind of row, judged by its labels."""
    for label in labels:
        if not has_digit(label) and mentions(label, headings.STATISTIC):
            known = headings.NO_NAME | headings.WENT_OUT | {"pro", "per", "of", "anzahl"}
            if only(label, known):
                return "statistic"
        if says_total(label):
            return "subtotals" if mentions(label, headings.SUBTOTAL) else "totals"
        if mentions(label, headings.START) and not has_digit(label):
            return "start"
    return "scores"
