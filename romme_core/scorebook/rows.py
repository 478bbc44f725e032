"""Each row's role: scores, totals, a label or a remark."""

import re
from typing import NamedTuple

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.steps import STRIDE
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking, row_refusal
from romme_core.scorebook.reading import SCORES, Form, RowRole, Table
from romme_core.scorebook.strangers import SMALL
from romme_core.scorebook.tables import Block
from romme_core.scorebook.words import count_numbers, is_name, is_word, only

# One role is sure. Several are a question, with the likeliest first. None means a missing name.
_Roles = tuple[RowRole, ...]


def row_roles(block: Block, table: Table, form: Form, asker: Asker) -> Asking[dict[int, RowRole]]:
    """Every row without scores is a `note` here. The titles among them are picked out later."""
    roles: dict[int, RowRole] = {line.row: "names" for line in (block.header, block.units) if line}
    for line in block.titles:
        is_figures = count_numbers(line) > max(1, len(line.cells) // 2)
        likely: _Roles = ("note", "skip") if is_figures else ("note",)
        roles[line.row] = yield from _settle(line, likely, asker)
    players, under_totals = dict.fromkeys(table.at("player")), False
    for at, line in enumerate(block.lines):
        if form == "columns":
            row, has_numbers = _read(line, table, players), "deal" in table.columns
            likely = _likely(line, row, under_totals=under_totals, has_numbers=has_numbers)
            if likely == ("label",) and _is_unfinished(row, block.lines, at, table, players):
                likely = ("skip", "scores")
        else:
            likely = _listed(line, table)
        # A fine belongs to the deal just above it.
        is_lost = likely == ("fine",) and roles.get(line.row - 1) not in (*SCORES, "fine")
        likely = ("skip", "scores") if is_lost else likely
        role = roles[line.row] = yield from _settle(line, likely, asker)
        under_totals = role == "totals" or (under_totals and role in ("note", "label"))
        if at % STRIDE == STRIDE - 1:
            yield at / len(block.lines)
    return dict(sorted(roles.items()))


def _settle(line: Line, likely: _Roles, asker: Asker) -> Asking[RowRole]:
    if len(likely) == 1:
        return asker.role_of(line) or likely[0]
    if likely or asker.role_of(line):
        return (yield from asker.ask_row("sheet_unclear_row", line, likely))
    yield asker.fault(row_refusal("sheet_no_name", line, "{place} has points, but no name"), line)
    return "skip"


def _claimed(labels: list[str]) -> RowRole | None:
    """The role that a row's labels claim for it."""
    for label in labels:
        if words.says_statistic(label):
            return "label"
        if words.says_total(label):
            return "totals"
        if words.says_start(label):
            return "start"
        if only(label, words.FINE):
            return "fine"
    return None


class _Row(NamedTuple):
    """What a line holds in a table with a column for each player."""

    cells: list[Cell]
    numbers: list[int]
    labels: list[str]
    is_numbered: bool

    @property
    def is_deal(self) -> bool:
        return sum((one.number or 0) <= 0 for one in self.cells) == 1 and any(self.numbers)


def _read(line: Line, table: Table, players: dict[int, None]) -> _Row:
    """`players` has their columns, from left to right."""
    cells = [one for at, one in line.cells.items() if at in players]
    first, last = next(iter(players), 0), next(reversed(players), 0)
    left = [(at, one.text) for at, one in line.cells.items() if at < first and one.is_text]
    labels = [text for at, text in left if at not in table.at("name") or only(text, words.SUMMARY)]
    # A row of totals may also carry its label on the right.
    end = line.at(max(line.cells))
    if min(line.cells) >= first and max(line.cells) > last and only(end.text, words.TOTAL):
        labels = [end.text]
    is_numbered = any(line.at(at).number is not None for at in table.at("deal"))
    return _Row(cells, [one.number for one in cells if one.number is not None], labels, is_numbered)


def _likely(line: Line, row: _Row, *, under_totals: bool, has_numbers: bool) -> _Roles:
    claimed = _claimed(row.labels)
    if not row.numbers:
        return (_without_numbers(row, claimed, under_totals=under_totals),)
    # A word such as "Platz" or "Stand" may head a row of its own, or only stand beside a deal.
    if claimed and not (row.is_numbered and (row.is_deal or claimed in ("label", "fine"))):
        return _statistic(row) if claimed == "label" and not under_totals else (claimed,)
    if under_totals and row.labels and has_numbers and not (row.is_numbered or row.is_deal):
        return ("label", "scores")
    return (_unlabelled(line, row),)


def _is_unfinished(
    row: _Row, lines: list[Line], at: int, table: Table, players: dict[int, None]
) -> bool:
    """Whether a row of zeros is a deal with a figure missing, since the deals go on around it."""
    if _claimed(row.labels) or len(row.cells) == len(players):
        return False
    beside = [_read(one, table, players) for one in lines[max(0, at - 1) : at + 2]]
    deals = [any(one.numbers) and not _claimed(one.labels) for one in beside]
    return deals[-1] and (at == 0 or deals[0])


def _unlabelled(line: Line, row: _Row) -> RowRole:
    """A row that is prepared for a deal to come shows zeros, and a year may head a block."""
    if row.numbers == [0] * len(row.cells):
        return "label"
    return "note" if len(line.cells) == 1 and 1900 < row.numbers[0] < 2100 else "scores"


def _without_numbers(row: _Row, claimed: RowRole | None, *, under_totals: bool) -> RowRole:
    # Formulas may be saved without their results.
    if claimed == "totals" and not all(one.text[0] == "=" for one in row.cells):
        return "totals"
    return "note" if claimed or under_totals or _is_remark(row) else "scores"


def _statistic(row: _Row) -> _Roles:
    """Ranks and counts of wins are small, and averages are seldom whole."""
    if max(row.numbers) < SMALL:
        return ("scores", "label") if row.is_deal and 1 not in row.numbers else ("label",)
    if row.is_deal:
        return ("scores",)
    return ("label",) if any(one.is_text for one in row.cells) else ("label", "scores")


def _is_remark(row: _Row) -> bool:
    """A row without a number is a remark, unless its cells look like mistyped scores."""
    texts = [cell.text for cell in row.cells if cell.is_text]
    if all(only(one, words.POINTS | words.TOTAL) for one in texts):
        return True
    if row.is_numbered or len(texts) < len(row.cells):
        return False
    # A table from a chat has a fence.
    if (row.labels or texts)[0].endswith(":") or texts[0].startswith(("#", "```", "=")):
        return True
    if not all(map(is_word, row.cells)):  # A date may have a word beside it.
        return len(texts) <= 2
    return len(texts) == 1 and re.search(r"[^\W\d]{3}", texts[0]) is not None


def _listed(line: Line, table: Table) -> _Roles:
    """In a list, words such as "won" say nothing, unless they replace a name or a number."""
    names = [line.at(at) for at in table.at("name", "loser") if at in line.cells]
    keys = [*names, *map(line.at, table.at("deal", "match", "date"))]
    first = [line.first] if only(line.first.text, words.TOTAL) else []
    claimed = _claimed([one.text for one in keys + first if one.is_text])
    if claimed == "label" or not _are_names(names):
        has_points = any(line.at(at).number is not None for at in table.at("points"))
        return (("label",) if claimed else ()) if has_points else ("note",)
    is_title = len(line.cells) == 1 and len(keys) > len(names)
    return ("note",) if is_title else (claimed if claimed in ("totals", "start") else "scores",)


def _are_names(cells: list[Cell]) -> bool:
    return bool(cells) and all(is_name(one) or not one.is_text for one in cells)
