"""What the cells of players hold: figures, and the words that stand for one."""

import re
from collections import Counter

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell, figure
from romme_core.formats.spreadsheet.deals import Figures
from romme_core.formats.spreadsheet.doubts import About, Doubts
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.headings import has_digit, only
from romme_core.formats.spreadsheet.layout import Column
from romme_core.game.match import MAX_DEALS, MAX_NUMBER

_ROUND_THOUSAND = re.compile(r"\D?[1-9][.,]000")
_THREE_DECIMALS = re.compile(r"\D?(0|\d\d+)[.,]000")
_MAX_TOTAL = MAX_NUMBER * (MAX_DEALS + 1)


class Values:
    """Reads the players' cells, using all of them to decide what an unclear one means."""

    def __init__(self, columns: list[Column]) -> None:
        cells = [cell for column in columns for cell in column.cells]
        self._decimals = any(
            _THREE_DECIMALS.fullmatch(one.text) for one in cells if len(one.text) > 4
        )
        self._words = Counter(cell.text for cell in cells if cell.is_text)

    def read(
        self, line: Line, cells: list[Cell], names: tuple[str, ...], doubts: Doubts, *, totals: bool
    ) -> Figures:
        most = _MAX_TOTAL if totals else MAX_NUMBER
        values: list[int | None] = []
        for cell, name in zip(cells, names, strict=True):
            if (
                cell.is_text
                and not totals
                and (meaning := self._meaning(line, cell, cells, doubts))
            ):
                values.append(0 if meaning == "out" else None)
                continue
            try:
                values.append(self._unambiguous(line, cell, figure(cell, name, most), doubts))
            except RommeError as error:
                doubts.refuse(error, line, cell)
                values.append(None)
        return Figures(line.row, values, cells, line.across)

    def _meaning(self, line: Line, cell: Cell, cells: list[Cell], doubts: Doubts) -> str | None:
        word = cell.text
        if chosen := doubts.chosen("word", word):
            return chosen
        if word.casefold() in ("n/a", "k.a.") or only(word, headings.ABSENT):
            return "absent"
        if has_digit(word) or word[0] in "=#?":
            return None
        others = [one for one in cells if one is not cell]
        free = not any(one.number is not None and one.number <= 0 for one in others)
        rivals = any(one.text == word for one in others)
        if free and not rivals and only(word, headings.WENT_OUT):
            return "out"
        if free and word.casefold() in headings.TICKS and not any(one.is_text for one in others):
            return "out"
        if self._words[word] < 2:
            return None
        choices = ("out", "absent") if free and not rivals else ("absent", "out")
        message = f"{cell.place}: it is unclear what {excerpt(word)} stands for"
        return doubts.ask(
            "sheet_unclear_word", message, choices, About("word", word), line, **cell.fields
        )

    def _unambiguous(self, line: Line, cell: Cell, value: int | None, doubts: Doubts) -> int | None:
        if value is None or self._decimals or not _ROUND_THOUSAND.fullmatch(cell.text):
            return value
        large = value * 1000
        message = f"{cell.place}: {excerpt(cell.text)} could be {value} or {large}"
        about, fields = About("cell", cell.name), cell.fields | {"small": value, "large": large}
        doubts.ask("sheet_unclear_number", message, (str(large), str(value)), about, line, **fields)
        return large
