"""Each row's role: scores, totals, a label or a remark."""

import re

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
    players, under_totals = _Players(table), False
    for at, line in enumerate(block.lines):
        likely = players.likely(line, under_totals) if form == "columns" else _listed(line, table)
        # A fine belongs to the deal just above it.
        is_lost = likely == ("fine",) and roles.get(line.row - 1) not in (*SCORES, "fine")
        likely = ("skip", "scores") if is_lost else likely
        role = roles[line.row] = yield from _settle(line, likely, asker)
        under_totals = role == "totals" or (under_totals and role in ("note", "label"))
        if at % STRIDE == STRIDE - 1:
            yield at / len(block.lines)
    return dict(sorted(roles.items()))


def _settle(line: Line, likely: _Roles, asker: Asker) -> Asking[RowRole]:
    if chosen := asker.role_of(line):
        return chosen
    if not likely:
        yield asker.fault(
            row_refusal("sheet_no_name", line, "{place} has points, but no name"), line
        )
        return "skip"
    return (
        (yield from asker.ask_row("sheet_unclear_row", line, likely)) if likely[1:] else likely[0]
    )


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


class _Players:
    """Judges the rows of a table with a column for each player."""

    def __init__(self, table: Table) -> None:
        self.columns, self.deals, self.winners = (
            set(table.at("player")),
            table.at("deal"),
            table.at("name"),
        )
        self.first, self.last = min(self.columns, default=0), max(self.columns, default=0)

    def labels(self, line: Line) -> list[str]:
        # A row of totals may also carry its label on the right.
        at, last = next(reversed(line.cells.items()))
        if at > self.last and min(line.cells) >= self.first:
            return [last.text] if only(last.text, words.TOTAL) else []
        left = (
            (at, cell.text) for at, cell in line.cells.items() if at < self.first and cell.is_text
        )
        return [text for at, text in left if at not in self.winners or only(text, words.SUMMARY)]

    def likely(self, line: Line, under_totals: bool) -> _Roles:
        cells = [one for at, one in line.cells.items() if at in self.columns]
        numbers, labels = [one.number for one in cells if one.number is not None], self.labels(line)
        is_numbered = any(line.at(at).number is not None for at in self.deals)
        is_deal = sum((one.number or 0) <= 0 for one in cells) == 1 and any(numbers)
        claimed = _claimed(labels)
        if not numbers:
            is_total = claimed == "totals" and not all(one.text[0] == "=" for one in cells)
            is_remark = (
                claimed or under_totals or _is_remark(cells, labels, is_numbered=is_numbered)
            )
            return ("totals",) if is_total else ("note",) if is_remark else ("scores",)
        # A word such as "Platz" or "Stand" may head a row of its own, or only stand beside a deal.
        if claimed and not (is_numbered and (is_deal or claimed in ("label", "fine"))):
            return (
                _statistic(numbers, cells, is_deal)
                if claimed == "label" and not under_totals
                else (claimed,)
            )
        if under_totals and labels and self.deals and not (is_numbered or is_deal):
            return ("label", "scores")
        # A row that is prepared for a deal to come shows zeros, and a year may head a block.
        if len(numbers) == len(cells) and not any(numbers):
            return ("label",)
        return ("note",) if len(line.cells) == 1 and 1900 < numbers[0] < 2100 else ("scores",)


def _statistic(numbers: list[int], cells: list[Cell], is_deal: bool) -> _Roles:
    """Ranks and counts of wins are small, and averages are seldom whole."""
    if max(numbers) < SMALL:
        return ("scores", "label") if is_deal and 1 not in numbers else ("label",)
    if is_deal:
        return ("scores",)
    return ("label",) if any(one.is_text for one in cells) else ("label", "scores")


def _is_remark(cells: list[Cell], labels: list[str], *, is_numbered: bool) -> bool:
    """A row without a number is a remark, unless its cells look like mistyped scores."""
    texts = [cell.text for cell in cells if cell.is_text]
    if only(" ".join(["points", *texts]), words.POINTS | words.TOTAL) and not any(
        map(words.has_digit, texts)
    ):
        return True
    if is_numbered or len(texts) < len(cells):
        return False
    # Formulas may be saved without their results, and a table from a chat has a fence.
    if (labels or texts)[0].endswith(":") or texts[0].startswith(("#", "```", "=")):
        return True
    is_dated = not all(map(is_word, cells))
    return (
        len(texts) <= 2
        if is_dated
        else len(texts) == 1 and bool(re.search(r"[^\W\d]{3}", texts[0]))
    )


def _listed(line: Line, table: Table) -> _Roles:
    """In a list, words such as "won" say nothing, unless they replace a name or a number."""
    keys = [line.at(at) for at in table.at("name", "loser", "deal", "match", "date")]
    labels = [cell.text for cell in keys if cell.is_text]
    labels = [one for one in labels if not only(one, words.FINE)]
    claimed = _claimed(labels + [line.first.text] * only(line.first.text, words.TOTAL))
    names = [line.at(at) for at in table.at("name", "loser") if at in line.cells]
    has_points = any(line.at(at).number is not None for at in table.at("points"))
    if claimed == "label" or not names or not all(is_name(one) or not one.is_text for one in names):
        return ("note",) if not has_points else ("label",) if claimed else ()
    is_title = len(line.cells) == 1 and len(keys) > len(names)
    return ("note",) if is_title else (claimed or "scores",)
