"""The second half of a guess: the matches of a section, their players and their days."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import pairwise

from romme_core.formats.spreadsheet.steps import within
from romme_core.scorebook.dating import Mark, mark_for, marks_in, slash_order, with_days
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.meaning import is_doubled, likely_content
from romme_core.scorebook.page import Page, parts_in
from romme_core.scorebook.parts import Part, doubled
from romme_core.scorebook.pattern import (
    are_hands,
    carries_on,
    differences,
    running_parts,
    zero_marks_out,
)
from romme_core.scorebook.presence import blanks_go_out, row_by_row, seated
from romme_core.scorebook.reading import (
    ROW_KINDS,
    SCORES,
    RowRole,
    Section,
    Sitting,
    TabReading,
)
from romme_core.scorebook.signs import with_signs
from romme_core.scorebook.splits import (
    Proposal,
    after_totals,
    cut,
    cut_at,
    propose_split,
)
from romme_core.scorebook.strays import ask_about_strays, ask_where_numbers_fail
from romme_core.scorebook.totals import has_subtotals, with_bare_totals, with_subtotals
from romme_core.scorebook.winner import who_wins
from romme_core.scorebook.words import text_of

_KINDS = {kind: key for key, kind in ROW_KINDS.items()}
# So many matches are worked through between two pauses.
_STRIDE = 50


def find_sittings(
    section: Section, pages: list[Page], asker: Asker, today: date
) -> Asking[Section]:
    pages = list(map(with_signs, pages))
    proposal = propose_split(pages)
    yield 0.1
    pages = [cut(page, asker.chosen("split") or proposal.split) for page in pages]
    rows, pages, proposal = yield from within(_content(section, pages, proposal, asker), 0.1, 0.4)
    section = section.with_settings(rows=rows, zeros=asker.chosen("zeros"))
    if section.content == "running":
        section = section._replace(zero_stays=(stays := zero_marks_out(parts_in(pages))))
        pages = [one._replace(parts=[*running_parts(one.parts, zero_stays=stays)]) for one in pages]
    elif rows in ("deals", "matches"):
        pages = yield from within(_each(pages, partial(with_bare_totals, are_deals=True)), 0.4, 0.6)
    if section.content == "matches":
        for at, page in enumerate(pages):
            pages[at] = page._replace(parts=(yield from row_by_row(page.parts, asker)))
    else:
        section = section.with_settings(split=(yield from _split(section, pages, proposal, asker)))
        pages = yield from within(_seated(pages, asker), 0.6, 0.7)
    section = yield from within(_dated(section, pages, asker, today), 0.7, 0.9)
    return (yield from _scored(section, pages, asker))


def _each(pages: list[Page], work: Callable[[Part, Asker], Asking[Part]]) -> Asking[list[Page]]:
    done, count, found = 0, len(parts_in(pages)), []
    for page in pages:
        parts = []
        for part in page.parts:
            parts.append((yield from work(part, page.asker)))
            if (done := done + 1) % _STRIDE == 0:
                yield done / count
        found.append(page._replace(parts=parts))
    return found


def _seated(pages: list[Page], asker: Asker) -> Asking[list[Page]]:
    return _each(pages, partial(seated, by_blanks=blanks_go_out(parts_in(pages), asker)))


def _content(
    section: Section, pages: list[Page], proposal: Proposal, asker: Asker
) -> Asking[tuple[str, list[Page], Proposal]]:
    """Settle what a row is. Totals must be set apart first, and they may end a match."""
    rows = "winners" if section.form == "winners" else asker.chosen("rows")
    if rows == "subtotals" or (
        not rows and section.form == "columns" and has_subtotals(parts_in(pages))
    ):
        pages = [page._replace(parts=list(map(with_subtotals, page.parts))) for page in pages]
        return "subtotals", pages, proposal
    if section.form == "columns" and rows != "running":
        pages = yield from within(_each(pages, partial(with_bare_totals, are_deals=False)), 0, 0.6)
    if asker.chosen("split") != "none":
        pages, proposal = yield from _cut_after_totals(pages, proposal)
    return rows or (yield from within(_row_kind(section, pages, asker), 0.6, 1)), pages, proposal


def _row_kind(section: Section, pages: list[Page], asker: Asker) -> Asking[str]:
    # Among hands, somebody who only seems to be away would spoil the pattern.
    seated = (yield from _seated(pages, asker)) if are_hands(parts_in(pages)) else pages
    likely = likely_content(parts_in(seated))
    kinds = tuple(_KINDS[section.form, one] for one in likely)
    code = "sheet_running_totals" if "running" in likely else "sheet_unclear_rows"
    return (yield from asker.ask(code, "rows", kinds)) if kinds[1:] else kinds[0]


def _cut_after_totals(pages: list[Page], proposal: Proposal) -> Asking[tuple[list[Page], Proposal]]:
    found, doubts = [], [proposal.doubt]
    for page in pages:
        asker, parts = page.asker, []
        # Where other signs part the tab, the question is not whether to part it at all.
        by_row = len(page.parts) > 1 and not asker.chosen("split")
        for part in page.parts:
            rows = []
            for entry, is_sure in after_totals(part):
                role = asker.role_of(entry.line) or "first"
                if by_row and not is_sure:
                    role = yield from asker.ask_row("sheet_unclear_split", entry.line, SCORES[::-1])
                elif not (is_sure or asker.role_of(entry.line)):
                    doubts.append((asker, entry.line))
                rows += [entry.row] * (role == "first")
            parts += cut_at(part, rows) if rows else [part]
        found.append(page._replace(parts=parts))
    return found, proposal._replace(doubt=next(filter(None, doubts), None))


def _carried(section: Section, page: Page) -> set[int]:
    """The first rows of the matches whose running totals go on from those of the last."""
    pairs = pairwise(page.parts if section.content == "running" else ())
    return {part.scores[0].row for before, part in pairs if carries_on(part, before)}


def _split(section: Section, pages: list[Page], proposal: Proposal, asker: Asker) -> Asking[str]:
    split = asker.chosen("split") or proposal.split
    for page in pages:
        if rows := _carried(section, page):
            proposal = Proposal(proposal.split, (page.asker, page.lines[min(rows)]))
    if proposal.doubt:
        (on_tab, line), choices = proposal.doubt, (proposal.split, proposal.otherwise)
        yield from on_tab.ask("sheet_unclear_split", "split", choices, line)
    is_whole = not asker.chosen("split") and len(parts_in(pages)) == len(pages)
    for page in pages:
        if split in ("number", "date"):
            yield from ask_about_strays(page, split)
            yield from ask_where_numbers_fail(page)
        for at in sorted(page.signs.gap) if is_whole else ():
            yield page.asker.note("gap_passed", page.scores[at].line)
    return "none" if is_whole else split


def _dated(section: Section, pages: list[Page], asker: Asker, today: date) -> Asking[Section]:
    marks = [list(marks_in(page)) for page in pages]
    # A single match is left undated rather than asked about.
    is_lone = len(parts_in(pages)) == 1 and section.settings["rows"] in ("deals", "running")
    every = [one for own in marks for one in own]
    order = yield from slash_order(every, asker, "note" if is_lone else "question")
    tabs = {tab.name: tab for tab in section.tabs}
    for page, own in zip(pages, marks, strict=True):
        yield 0
        days = yield from with_days(own, order, today, page.asker)
        sittings = yield from _sittings(page, days, _carried(section, page))
        tabs[page.asker.tab] = _settled(page)._replace(sittings=sittings)
    return section._replace(tabs=tuple(tabs.values())).with_settings(dates=order)


def _sittings(page: Page, marks: list[Mark], carried: set[int]) -> Asking[tuple[Sitting, ...]]:
    tops = (page.signs.tops[part.scores[0].row] for part in page.parts[1:])
    edges = [0, *tops, max(page.lines) + 1]
    sittings = []
    for part, (start, end) in zip(page.parts, pairwise(edges), strict=True):
        first, rows = part.scores[0], range(start, end)
        mark = mark_for(rows, first.row, marks)
        if mark and not mark.day:
            yield page.asker.note("no_date", first.line)
        day = mark.day.isoformat() if mark and mark.day else None
        sittings.append(Sitting(rows, part.seats, day, first.row in carried))
    return tuple(sittings)


def _settled(page: Page) -> TabReading:
    """With the last word on the rows that seemed to be scores."""
    kinds: dict[int, RowRole] = {one.row: one.kind for part in page.parts for one in part.entries}
    others = (one for one in page.scores if kinds.get(one.row) != "scores")
    return page.reading.with_rows(
        {line.row: kinds.get(one.row, "skip") for one in others for line in one.lines}
    )


def _texts(page: Page) -> Iterator[str]:
    for row, role in page.reading.roles.items():
        if role in ("title", "note", "names"):
            yield text_of(page.lines[row])
            yield from (cell.text for cell in page.lines[row].cells.values())


def _scored(section: Section, pages: list[Page], asker: Asker) -> Asking[Section]:
    parts, content = parts_in(pages), section.content
    if content == "running":
        parts = [
            one for page in pages for one in differences(page.parts, zero_stays=section.zero_stays)
        ]
    elif content != "matches" and any(one.hand_romme for part in parts for one in part.scores):
        section = section.with_settings(doubled=(yield from is_doubled(parts, asker)))
        parts = list(map(doubled, parts)) if section.settings["doubled"] == "no" else parts
    yield 0.95
    texts = {text for page in pages for text in _texts(page)}
    return section.with_settings(wins=(yield from who_wins(parts, texts, section, asker)))
