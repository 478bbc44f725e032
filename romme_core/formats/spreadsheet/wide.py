"""The rows of a table with a column for each player."""

import re
from collections.abc import Iterator

from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import STRIDE, Line
from romme_core.formats.spreadsheet.header import is_word
from romme_core.formats.spreadsheet.headings import only
from romme_core.formats.spreadsheet.rows import Row, Stated, TableReader, kind_of
from romme_core.formats.spreadsheet.tables import ScoreTable
from romme_core.formats.spreadsheet.values import Values


def read_wide(reader: TableReader, table: ScoreTable, values: Values) -> Iterator[int]:
    """Yields the number of lines that it has read since it last did."""
    layout, doubts = reader.layout, reader.doubts
    players = layout.having("player")
    names, indexes = tuple(one.name for one in players), [one.index for one in players]
    sums = [
        (one.key, names[indexes.index(one.sums)], one.index) for one in layout.columns if one.sums
    ]
    for count, line in enumerate(table.lines if players else (), 1):
        if count % STRIDE == 0:
            yield STRIDE
        role = reader.reach(line)
        cells = [line.at(index) for index in indexes]
        labels = _labels(line, indexes, reader)
        kind = "totals" if role == "totals" else "scores" if role else kind_of(labels)
        after_totals = bool(reader.rows and reader.rows[-1].below)
        label = " ".join(labels)
        if role == "skip":
            continue
        if kind == "statistic" or (
            not role and _is_remark(label, cells, kind, after_totals=after_totals)
        ):
            reader.remark(line)
            if any(cell.text for cell in cells):
                doubts.note("row_skipped", line)
            continue
        figures = values.read(line, cells, names, doubts, totals=kind in ("totals", "subtotals"))
        if kind != "scores":
            reader.state(Stated(names, figures, kind), line)
            continue
        hand_romme = any(cell.is_text and _says_hand_romme(cell.text) for cell in cells)
        row = Row(names, figures, doubts, label, role, hand_romme=hand_romme)
        row.beside = [(key, name, line.at(index)) for key, name, index in sums]
        reader.add(line, row)
    yield len(table.lines) % STRIDE


def _says_hand_romme(word: str) -> bool:
    """ "Rommé" alone only means that the player went out."""
    return only(word, headings.HAND_ROMME) and not only(word, frozenset({"rommé", "romme"}))


def _labels(line: Line, players: list[int], reader: TableReader) -> list[str]:
    left = [
        cell.text
        for index, cell in line.cells.items()
        if index < players[0]
        and not (
            index in reader.winners
            and len(line.cells) > 1
            and is_word(cell)
            and not only(cell.text, headings.SUMMARY)
        )
    ]
    # A totals row may also carry its label on the right.
    index, last = next(reversed(line.cells.items()))
    if not left and index > players[-1] and only(last.text, headings.TOTAL):
        return [last.text]
    return left


def _is_remark(label: str, cells: list[Cell], kind: str, *, after_totals: bool) -> bool:
    texts = [cell.text for cell in cells if cell.is_text]
    numbers = [cell.number for cell in cells if cell.number is not None]
    if numbers:
        # A row that is prepared for a deal to come shows zeros, and a year may head a block.
        is_year = len(numbers) == 1 and not label and 1900 < numbers[0] < 2100
        return not texts and kind == "scores" and (not any(numbers) or is_year)
    if all(only(text, headings.POINTS | headings.TOTAL) for text in texts):
        return True
    # These are formulas saved without their results, or the code fence of a table from a chat.
    if (len(texts) > 1 and all(text[0] == "=" for text in texts)) or texts[0].startswith("```"):
        return True
    if any(cell.is_dash for cell in cells) or label.rstrip(".").isdecimal():
        return False
    dated = any(cell.is_text and not is_word(cell) for cell in cells)
    lone = len(texts) == 1 and (dated or re.search(r"[^\W\d]{3}", texts[0]) is not None)
    titled = dated and len(texts) == 2
    return lone or titled or after_totals or (label or texts[0]).endswith(":") or texts[0][0] == "#"
