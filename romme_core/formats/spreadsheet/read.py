"""From the text of a spreadsheet to a match, whether a person kept it or Rommé exported it."""

from collections.abc import Mapping
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.csv_import import is_exported, read_exported
from romme_core.formats.spreadsheet.columns import find_table
from romme_core.formats.spreadsheet.deals import match_from_figures
from romme_core.formats.spreadsheet.decoding import not_text
from romme_core.formats.spreadsheet.doubts import Doubts, Note
from romme_core.formats.spreadsheet.grid import Line, excerpt_of, read_grid
from romme_core.formats.spreadsheet.rows import find_deals
from romme_core.game.match import Match


class Spreadsheet(NamedTuple):
    match: Match
    notes: list[Note]


def read_spreadsheet(text: str, answers: Mapping[str, str]) -> Spreadsheet:
    """Read a sheet. A doubt that `answers` does not settle raises an error with the question."""
    doubts = Doubts(answers)
    grid = read_grid(text)
    ours = is_exported(grid)
    if "\0" in text and not ours:
        raise not_text()
    try:
        match = next(read_exported(grid, doubts)) if ours else _read_kept(grid, doubts)
    except RommeError as error:
        row, column = error.fields.get("row", 1), error.fields.get("column", 1)
        if error.code.startswith("sheet_") and isinstance(row, int) and isinstance(column, int):
            error.fields["excerpt"] = excerpt_of(grid, row, column)
        raise
    return Spreadsheet(match, doubts.notes)


def _read_kept(grid: list[Line], doubts: Doubts) -> Match:
    table = find_table(grid, doubts)
    starts, deals = find_deals(table, doubts)
    return match_from_figures(table.names, starts, deals, doubts)
