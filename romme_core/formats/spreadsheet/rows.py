"""Which rows are deals, and which are totals, starting scores or remarks."""

import re
from typing import NamedTuple

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.cells import Cell, figure
from romme_core.formats.spreadsheet.columns import Table
from romme_core.formats.spreadsheet.deals import Figures, check_totals, column_sums, who_went_out
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.header import no_deals
from romme_core.formats.spreadsheet.headings import has_digit, mentions, only
from romme_core.formats.spreadsheet.running import undo_running_totals
from romme_core.game.checks import check_sizes
from romme_core.game.match import MAX_DEALS, MAX_NUMBER

_ROUND_THOUSAND = re.compile(r"\D?[1-9][.,]000")
_THREE_DECIMALS = re.compile(r"\D?(0|\d\d+)[.,]000")
_MAX_TOTAL = MAX_NUMBER * (MAX_DEALS + 1)


class _Row(NamedTuple):
    label: str
    figures: Figures

    @property
    def is_totals(self) -> bool:
        return _says_total(self.label)


def find_deals(table: Table, doubts: Doubts) -> tuple[list[int], list[Figures]]:
    """Each player's starting score, and the deals."""
    rows = _read_rows(table, doubts)
    starts = [0] * len(table.names)
    if rows and mentions(rows[0].label, headings.START) and not has_digit(rows[0].label):
        starts = column_sums(starts, [rows.pop(0).figures])
    candidates = [row for row in rows if not row.is_totals]
    # One of them may yet turn out to be the totals.
    check_sizes(players=len(starts), deals=len(candidates) - 1)
    deals = _without_odd_rows(candidates, starts, doubts)
    if not deals:
        raise no_deals()
    totals = [row.figures for row in rows if row.is_totals]
    if column_sums(starts, deals) not in [one.values for one in totals]:
        deals = undo_running_totals(starts, deals, doubts)
    _check_totals_rows(totals, table.names, starts, deals, doubts)
    return starts, deals


def _says_total(label: str) -> bool:
    if has_digit(label) and not mentions(label.partition(" ")[0], headings.TOTAL):
        return False
    return mentions(label, headings.TOTAL) or only(label, headings.POINTS | {"final"})


def _read_rows(table: Table, doubts: Doubts) -> list[_Row]:
    scores = [line.at(column) for line in table.below for column in table.players]
    decimals = any(_THREE_DECIMALS.fullmatch(cell.text) for cell in scores)
    rows: list[_Row] = []
    for line in table.below:
        label = " ".join(filter(None, (line.at(column).text for column in table.labels)))
        cells = [line.at(column) for column in table.players]
        # A totals row may also carry its label on the right.
        last = line.cells[max(line.cells)]
        if not label and last.column > table.players[-1] and only(last.text, headings.TOTAL):
            label = last.text
        after_totals = len(rows) > 1 and rows[-1].is_totals
        if [cell.text for cell in cells] == table.names:
            _refuse_second_table(line, after_totals=after_totals)
        elif _is_remark(label, cells, after_totals=after_totals):
            if any(cell.text for cell in cells):
                doubts.note("row_skipped", row=line.row)
        else:
            most = _MAX_TOTAL if _says_total(label) else MAX_NUMBER
            values = [
                _value(cell, name, most, doubts, decimals=decimals)
                for cell, name in zip(cells, table.names, strict=True)
            ]
            rows.append(_Row(label, Figures(line.row, values, cells)))
    return rows


def _refuse_second_table(line: Line, *, after_totals: bool) -> None:
    if after_totals:
        message = f"a second match begins in row {line.row}: bring in one match at a time"
        raise RommeError("sheet_second_match", message, row=line.row)


def _is_remark(label: str, cells: list[Cell], *, after_totals: bool) -> bool:
    if only(label, headings.STATISTIC) and not has_digit(label):
        return True
    texts = [cell.text for cell in cells if cell.is_text]
    if any(cell.number is not None for cell in cells):
        # A row that is prepared for a deal to come shows zeros.
        return not texts and not any(cell.number for cell in cells) and not _says_total(label)
    if all(only(text, headings.POINTS | headings.TOTAL) for text in texts):
        return True
    if texts[0].startswith("```"):  # The fence around a table that was pasted from a chat.
        return True
    if any(cell.is_dash for cell in cells) or label.rstrip(".").isdecimal():
        return False
    lone = len(texts) == 1 and (cells[0].is_date or re.search(r"[^\W\d]{3}", texts[0]) is not None)
    return lone or after_totals or (label or texts[0]).endswith(":") or texts[0].startswith("#")


def _value(cell: Cell, name: str, most: int, doubts: Doubts, *, decimals: bool) -> int | None:
    value = figure(cell, name, most)
    if value is None or decimals or not _ROUND_THOUSAND.fullmatch(cell.text):
        return value
    answer = doubts.ask(
        "sheet_unclear_number",
        f"{cell.place}: {excerpt(cell.text)} could be {value} or {value * 1000}; "
        "write it without a separator",
        ("large", "small"),
        small=value,
        large=value * 1000,
        **cell.fields,
    )
    return value * 1000 if answer == "large" else value


def _without_odd_rows(rows: list[_Row], starts: list[int], doubts: Doubts) -> list[Figures]:
    """Drop totals that no known word labels, and ask about rows that stand out."""
    numbered = 2 * sum(has_digit(row.label) for row in rows) >= len(rows)
    deals = [row.figures for row in rows]
    shapes = [re.sub(r"\d+", "0", row.label) for row in rows]
    # From the bottom, where totals usually stand.
    for row, shape in zip(reversed(rows), reversed(shapes), strict=True):
        if has_digit(shape) and shapes.count(shape) > 1:
            continue
        odd = numbered and not has_digit(shape)
        if odd or row.figures is deals[0] or row.figures is deals[-1]:
            others = [one for one in deals if one is not row.figures]
            if others and not _is_deal(row, others, starts, doubts, odd=odd):
                deals = others
    return deals


def _is_deal(
    row: _Row, others: list[Figures], starts: list[int], doubts: Doubts, *, odd: bool
) -> bool:
    figures = row.figures
    marks_out = who_went_out(figures) is not None
    pairs = list(zip(figures.values, column_sums(starts, others), strict=True))
    agreeing = [(value or 0) == total for value, total in pairs]
    several = len(others) > 1
    if all(agreeing) and (odd or (several and not marks_out)):
        doubts.note("totals_agree", row=figures.row)
        return False
    near = 2 * sum(agreeing) >= len(pairs) or all(
        10 * abs((value or 0) - total) <= abs(total) for value, total in pairs
    )
    doubtful = several and all(agreeing) if marks_out else odd or (several and near)
    if not doubtful:
        return True
    message = (
        f"row {figures.row} could be a deal or the totals: "
        "number it like a deal, label it 'Total', or delete it"
    )
    value = ", ".join(cell.text for cell in figures.cells)
    choices = ("deal", "skip")
    return doubts.ask("sheet_unclear_row", message, choices, row=figures.row, value=value) == "deal"


def _check_totals_rows(
    totals: list[Figures], names: list[str], starts: list[int], deals: list[Figures], doubts: Doubts
) -> None:
    """Each sums the whole sheet, the deals so far, or the deals since the totals before it."""
    whole, so_far, last = column_sums(starts, deals), starts, 0
    for one in totals:
        since = [deal for deal in deals if last < deal.row < one.row]
        so_far, last = column_sums(so_far, since), one.row
        block = column_sums([0] * len(names), since)
        if one.values != block or block == so_far:
            is_whole = one.values == whole or one.row < deals[0].row
            check_totals(one, names, whole if is_whole else so_far, doubts)
