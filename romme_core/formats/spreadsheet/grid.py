"""Rows of cells: from a workbook, or from text with any separator, quoting and line ends."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from romme_core.errors import RommeError, refusal
from romme_core.formats.csv_text import separator_of_export
from romme_core.formats.spreadsheet.cells import Cell, read_cell
from romme_core.formats.spreadsheet.steps import STRIDE, Steps

# In a tie the earlier one wins: a comma may also stand in a number or a name.
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'\s*+"?sep=([^"\r\n])"?[^\w\r\n]*+(?:\r\n?|\n|$)', re.IGNORECASE)
_SAMPLE_ROWS = 60
_SAMPLE_LENGTH = 20_000
# This allows 10,000 deals with a row for each of six players.
MAX_ROWS = 100_000
_MAX_CELLS = 500_000
_MAX_LENGTH = 10_000_000
# This allows a match of MAX_DEALS with a column for each deal.
_MAX_COLUMNS = 1_100
_END = "end of sheet"


class Line(NamedTuple):
    """A row that is not empty. `cells` has its filled cells, by column.

    `faint` has cells that only look empty, such as a lone apostrophe, which may be a name. In a
    sheet that is read across, `across` names the original column, and `origin` is its first cell.
    """

    row: int
    cells: dict[int, Cell]
    faint: tuple[Cell, ...] = ()
    across: str = ""
    origin: Cell | None = None

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    def at(self, column: int) -> Cell:
        if cell := self.cells.get(column):
            return cell
        if self.origin:
            return Cell(self.origin.row + column - 1, self.origin.column)
        return next((one for one in self.faint if one.column == column), Cell(self.row, column))


class Tab(NamedTuple):
    """A text file has one tab, with no name."""

    name: str
    grid: list[Line]


def read_tabs(tabs: Iterable[tuple[str, Iterable[list[str]]]], size: int) -> Steps[list[Tab]]:
    """`size` is a guess at the number of rows, for the share that is done."""
    read, rows, cells = [], 0, 0
    for name, records in tabs:
        grid = []
        for row, raws in enumerate(records, 1):
            if line := read_line(row, raws):
                grid.append(line)
                rows, cells = rows + 1, cells + len(line.cells)
                if rows > MAX_ROWS or cells > _MAX_CELLS or len(line.cells) > _MAX_COLUMNS:
                    raise _too_large()
                if rows % STRIDE == 0:
                    yield min(1, rows / size)
        if len({column for line in grid for column in line.cells}) > _MAX_COLUMNS:
            raise _too_large()
        read.append(Tab(name, grid))
    return read


def read_line(row: int, raws: list[str]) -> Line | None:
    cells = [read_cell(row, column, raw) for column, raw in enumerate(raws, 1) if raw]
    filled = {cell.column: cell for cell in cells if cell.text}
    return Line(row, filled, tuple(cell for cell in cells if not cell.text)) if filled else None


def text_records(text: str) -> list[list[str]]:
    declared = _SEP_LINE.match(text)
    # A spreadsheet hides the sep= line, so rows count from the one after it.
    text = text[declared.end() if declared else 0 :].rstrip(_SEPARATORS + " \r\n")
    if len(text) > _MAX_LENGTH or max(text.count("\n"), text.count("\r")) > 2 * MAX_ROWS:
        raise _too_large()
    ours = separator_of_export(text)
    separator = (
        declared[1] if declared else ours or max(_SEPARATORS, key=lambda one: _fit(text, one))
    )
    return _records(text, separator, is_export=ours is not None)


def no_names() -> RommeError:
    return RommeError(
        "sheet_no_names",
        "this is no match file or score sheet: a sheet has a row of at least two names and then "
        "a row for each deal, parted by commas, semicolons or tabs",
    )


def _too_large() -> RommeError:
    limits = {"rows": MAX_ROWS, "cells": _MAX_CELLS, "columns": _MAX_COLUMNS}
    room = "it may hold {rows} rows and {cells} cells, in {columns} columns"
    return refusal("sheet_too_large", "the spreadsheet is too large: " + room, **limits)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != " "
        )
    except csv.Error:  # This happens only for a cell of more than 128 kB.
        raise _too_large() from None


def _fit(text: str, separator: str) -> int:
    """Rate a separator by how many cells of the first rows become numbers with it."""
    fit = 0
    # A quotation mark that is not closed would hide the rows below it.
    sample = text[:_SAMPLE_LENGTH].replace('"', "" if text.count('"') % 2 else '"')
    for raws in islice(_split(sample, separator), _SAMPLE_ROWS):
        if len(raws) > 1:
            cells = [read_cell(0, 0, raw) for raw in raws[:200] if raw]
            fit += 1 + 4 * sum(cell.is_figure for cell in cells)
            fit -= 4 * sum(bool(re.search(r"\d *[;\t]|[;\t] *\d", cell.raw)) for cell in cells)
    return fit


def _records(text: str, separator: str, *, is_export: bool) -> list[list[str]]:
    """The rows, refusing a stray quotation mark that would swallow some of them.

    In our own export, a name or a note may rightly hold what looks like swallowed rows.
    """
    records = list(_split(f"{text}\n{_END}", separator))
    filled = [len(raws) - raws.count("") for raws in records]
    if (
        sum(filled) > _MAX_CELLS + 1
        or max(filled) > _MAX_COLUMNS
        or sum(map(bool, filled)) > MAX_ROWS + 1
    ):
        raise _too_large()
    closed = records[-1] == _END.split(separator)
    swallowed = re.compile(rf"[\r\n][^\r\n]{{0,40}}\d{re.escape(separator)} ?\d")
    for row, raws in enumerate(records if '"' in text else (), 1):
        swallows = not is_export and any(map(swallowed.search, filter(None, raws)))
        if swallows or (row == len(records) and not closed):
            message = "a quotation mark in row {row} is not closed"
            raise refusal("sheet_open_quote", message, row=row)
    return records[:-1]
