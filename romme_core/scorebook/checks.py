"""Checking the totals that a sheet states against its deals."""

from collections.abc import Iterable

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.doubts import Asker, Asking, row_name
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part, Sums, agrees, sums_of
from romme_core.scorebook.reading import Detail


def check_total(
    line: Line, cells: Iterable[tuple[str, Cell]], sums: list[int], asker: Asker
) -> Asking[None]:
    for (name, cell), added in zip(cells, sums, strict=True):
        if cell.number is not None and cell.number != added:
            yield from _doubt(cell, name, added, ("row", row_name(line)), asker)
            return
    yield asker.note("totals_agree", line)


def _doubt(
    cell: Cell, name: str, added: int, about: tuple[Detail, str], asker: Asker
) -> Asking[str]:
    fields = {"name": name, "written": cell.number, "added": added}
    return asker.ask("sheet_wrong_total", about, ("skip",), cell, "doubt", **fields)


def check_stated(part: Part, earlier: Sums, tab: Sums, asker: Asker) -> Asking[None]:
    """Check each total against everything that it could be the sum of.

    `earlier` has the sums of the matches above, and `tab` those of the whole tab.
    """
    if len(part.entries) == len(part.scores) and not part.scores[0].table.at("total"):
        return
    whole, so_far, carried = part.totals, part.starts, part.starts
    block: Sums = {}
    for entry in part.entries:
        if entry.kind == "scores":
            so_far, block, carried = (sums_of([entry], one) for one in (so_far, block, carried))
            yield from _check_beside(entry, so_far, earlier, asker)
        elif entry.kind == "totals":
            season = {name: earlier.get(name, 0) + so_far.get(name, 0) for name in entry.values}
            first = so_far if entry.row > part.scores[0].row else whole
            meanings = (first, block, carried, whole, season, tab)
            sums = next((one for one in meanings if agrees(entry, one)), first)
            added = [sums.get(name, 0) - entry.fines.get(name, 0) for name in entry.cells]
            yield from check_total(entry.line, entry.cells.items(), added, asker)
            # After one mistake in the sheet, its later totals are off by the same amount.
            block, carried = {}, sums_of([entry]) if block else carried


def _check_beside(entry: Entry, so_far: Sums, earlier: Sums, asker: Asker) -> Asking[None]:
    """A column with a player's total so far may begin with each match, or run on."""
    for at, key, _, name in entry.table.columns.get("total", ()):
        cell, added = entry.line.at(at), so_far.get(name, 0)
        if name and cell.number not in (None, added, added + earlier.get(name, 0)):
            yield from _doubt(cell, name, added, ("column", key), asker)
