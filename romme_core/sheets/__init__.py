"""Score sheets in spreadsheets: those that people keep, and those that we export.

text → grid (cells) → columns (who plays) → rows (what is a deal) → deals → match
"""

from collections.abc import Mapping
from typing import NamedTuple

from romme_core.decoding import not_text
from romme_core.match import Match
from romme_core.sheets.columns import find_table
from romme_core.sheets.deals import match_from_figures
from romme_core.sheets.doubts import Doubts, Note
from romme_core.sheets.exported import is_exported, read_exported
from romme_core.sheets.grid import read_grid
from romme_core.sheets.rows import find_deals


class Sheet(NamedTuple):
    match: Match
    notes: list[Note]


def read_sheet(text: str, answers: Mapping[str, str]) -> Sheet:
    """Read a sheet. A doubt that `answers` does not settle raises an error with the question."""
    doubts = Doubts(answers)
    grid = read_grid(text)
    if is_exported(grid):
        return Sheet(read_exported(grid, doubts), doubts.notes)
    if "\0" in text:
        raise not_text()
    table = find_table(grid, doubts)
    starts, deals = find_deals(table, doubts)
    return Sheet(match_from_figures(table.names, starts, deals, doubts), doubts.notes)
