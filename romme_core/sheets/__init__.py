"""Score sheets in spreadsheets: those that people keep, and those that we export.

text → grid (cells) → columns (who plays) → rows (what is a deal) → deals → match
"""

from collections.abc import Mapping
from typing import NamedTuple

from romme_core.decoding import not_text
from romme_core.errors import RommeError
from romme_core.match import Match
from romme_core.sheets.columns import find_table
from romme_core.sheets.deals import match_from_figures
from romme_core.sheets.doubts import Doubts, Note
from romme_core.sheets.exported import is_exported, read_exported
from romme_core.sheets.grid import Line, excerpt_of, read_grid
from romme_core.sheets.rows import find_deals


class Sheet(NamedTuple):
    match: Match
    notes: list[Note]


def read_sheet(text: str, answers: Mapping[str, str]) -> Sheet:
    """Read a sheet. A doubt that `answers` does not settle raises an error with the question."""
    doubts = Doubts(answers)
    grid = read_grid(text)
    ours = is_exported(grid)
    if "\0" in text and not ours:
        raise not_text()
    try:
        match = read_exported(grid, doubts) if ours else _read_kept(grid, doubts)
    except RommeError as error:
        row, column = error.fields.get("row", 1), error.fields.get("column", 1)
        if error.code.startswith("sheet_") and isinstance(row, int) and isinstance(column, int):
            error.fields["excerpt"] = excerpt_of(grid, row, column)
        raise
    return Sheet(match, doubts.notes)


def _read_kept(grid: list[Line], doubts: Doubts) -> Match:
    table = find_table(grid, doubts)
    starts, deals = find_deals(table, doubts)
    return match_from_figures(table.names, starts, deals, doubts)
