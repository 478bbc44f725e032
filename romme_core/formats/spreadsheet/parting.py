"""The rows of a section parted into matches, and what those rows are."""

from itertools import pairwise
from typing import cast

from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.fit import Verdict, likely_content, running_as_deals
from romme_core.formats.spreadsheet.questions import choose_content, zero_is_absent
from romme_core.formats.spreadsheet.reading import ROW_KINDS, Content, RowKind, Split, Steps
from romme_core.formats.spreadsheet.rows import Row
from romme_core.formats.spreadsheet.running import carries_on, last_totals
from romme_core.formats.spreadsheet.section import Section
from romme_core.formats.spreadsheet.sittings import (
    game_without,
    idle,
    seated,
    without,
    without_absent,
)
from romme_core.formats.spreadsheet.splits import (
    Proposal,
    after_totals,
    choose_split,
    cuts,
    parts,
    propose_split,
    signs_in,
)
from romme_core.formats.spreadsheet.strays import ask_about_strays
from romme_core.formats.spreadsheet.totals import has_subtotals, without_subtotals, without_totals
from romme_core.game.match import MIN_PLAYERS


def part_rows(section: Section) -> Steps[tuple[list[list[list[Row]]], Content]]:
    """The rows of each match in each tab, as deals unless each is a whole match."""
    doubts, signs = section.doubts, list(map(signs_in, section.rows))
    proposal = propose_split(section.rows, signs)
    split = cast(Split, doubts.chosen("split") or proposal.split)
    tabs = [
        list(map(seated, parts(rows, cuts(rows, own, split))))
        for rows, own in zip(section.rows, signs, strict=True)
    ]
    yield 0.2
    chosen = cast("RowKind | None", doubts.chosen("rows"))
    content = chosen and ROW_KINDS[chosen][1]
    if content == "subtotals" or (
        not content and section.form == "columns" and has_subtotals(_flat(tabs))
    ):
        content, tabs = "subtotals", [list(map(without_subtotals, tab)) for tab in tabs]
    elif content != "running" and section.form == "columns":
        tabs = [[without_totals(rows, ask=False) for rows in tab] for tab in tabs]
    yield 0.4
    if split != "none":
        tabs, proposal = _part_after_totals(tabs, proposal)
    present = _present(tabs, doubts) if content != "matches" else tabs
    yield 0.6
    if content or section.form == "winners":
        verdict = Verdict(content or "deals")
    else:
        verdict = likely_content(_flat(present), numbered=_counts_deals(section))
    content = choose_content(doubts, section.form, verdict)
    yield 0.8
    if content == "matches":
        # Each row is a match with its own players, so the doubts about absent players do not apply.
        doubts.found[:] = [
            one for one in doubts.found if one.code not in ("sheet_unclear_out", "sheet_zeros")
        ]
        doubts.forget("zeros")
        return tabs, content
    if content == "running":
        proposal = _carried(present, proposal)
        present = [running_as_deals(tab) for tab in present]
    elif content == "deals" and section.form == "columns":
        present = [
            [one for rows in tab if (one := without_totals(rows, ask=True))] for tab in present
        ]
    choose_split(proposal, doubts)
    for rows in section.rows:
        ask_about_strays(rows, split)
    if split != "none" and all(len(tab) == 1 for tab in present) and not doubts.chosen("split"):
        doubts.take("split", "none")
        for row in (
            row for rows in section.rows for row in rows[1:] if row.opening and row.deal is None
        ):
            row.doubts.note("gap_passed", row.figures)
    return present, content


def _flat(tabs: list[list[list[Row]]]) -> list[list[Row]]:
    return [rows for tab in tabs for rows in tab]


def _counts_deals(section: Section) -> bool:
    titles = (column.title for layout in section.layouts for column in layout.having("deal"))
    return any(headings.mentions(title, headings.DEAL) for title in titles)


def _part_after_totals(
    tabs: list[list[list[Row]]], proposal: Proposal
) -> tuple[list[list[list[Row]]], Proposal]:
    parted: list[list[list[Row]]] = []
    for tab in tabs:
        parted.append([])
        for rows in tab:
            sure, unsure = (set(), set()) if any(rows[0].match) else after_totals(rows)
            parted[-1] += parts(rows, sure | unsure)
            if unsure and not proposal.at:
                proposal = proposal._replace(at=rows[min(unsure)])
    return parted, proposal


def _present(tabs: list[list[list[Row]]], doubts: Doubts) -> list[list[list[Row]]]:
    """Each match without those who missed it."""
    alone = len(_flat(tabs)) == 1
    only_winners = all(
        sum(bool(value) for value in row.figures.values) == 1
        for rows in _flat(tabs)
        for row in rows
    )

    def present(rows: list[Row]) -> list[Row]:
        blank, zeros = idle(rows)
        # Where only the winner of a deal has a figure, one who has none may have lost them all.
        crowd = len(rows[0].names) - len(blank) >= MIN_PLAYERS
        if blank and crowd and not alone and only_winners and not _stand_apart(rows, blank):
            return rows if not zero_is_absent(doubts, likely=False) else without(rows, blank)
        if (
            zeros
            and game_without(rows, blank + zeros, by_blanks=False)
            and zero_is_absent(doubts, likely=not only_winners)
        ):
            rows = without(rows, zeros)
        return without_absent(rows, alone=alone)

    return [list(map(present, tab)) for tab in tabs]


def _stand_apart(rows: list[Row], blank: list[str]) -> bool:
    """Whether these players' empty scores are spelt differently from the others'."""
    spellings: dict[bool, set[str]] = {True: set(), False: set()}
    for row in rows:
        for name, value, cell in zip(row.names, row.figures.values, row.figures.cells, strict=True):
            if not value:
                spellings[name in blank].add(cell.text)
    return spellings[True].isdisjoint(spellings[False])


def _carried(tabs: list[list[list[Row]]], proposal: Proposal) -> Proposal:
    """If the totals carry on from one evening to the next, ask whether it is all one match."""
    for tab in tabs:
        for before, rows in pairwise(tab):
            if carries_on(rows[0], last_totals(before)):
                return proposal._replace(at=rows[0], otherwise="none")
    return proposal
