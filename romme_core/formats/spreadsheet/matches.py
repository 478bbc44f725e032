"""The matches of a section: which way they are won, their dates, and their records."""

from dataclasses import replace

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.dates import When, iso_date, slash_order
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.fit import collects, fit_of
from romme_core.formats.spreadsheet.parting import part_rows
from romme_core.formats.spreadsheet.questions import choose_wins, is_doubled, zero_is_absent
from romme_core.formats.spreadsheet.reading import Content, Steps, within
from romme_core.formats.spreadsheet.rows import Row, has_minus
from romme_core.formats.spreadsheet.section import Found, Section
from romme_core.formats.spreadsheet.sittings import match_of_deals, match_of_totals
from romme_core.formats.spreadsheet.totals import Sums, check_stated, sums_of
from romme_core.game.match import Match


def find_matches(section: Section) -> Steps[None]:
    doubts = section.doubts
    tabs, content = yield from within(part_rows(section), 0, 0.4)
    sittings = [rows for tab in tabs for rows in tab]
    highest = _highest_wins(section, sittings, content)
    if content in ("deals", "subtotals"):
        _double(sittings, doubts, highest=highest)
    every = [row for rows in sittings for row in rows]
    written = {one for row in every for one in (row.when, row.title) if one}
    lone = len(sittings) == 1 and content != "matches" and section.form == "columns"
    order = slash_order(written, doubts, "note" if lone else "question")
    zeros = content == "matches" and any(0 in row.figures.values for row in every)
    absent = zeros and zero_is_absent(doubts, likely=not highest)
    done = 0
    for tab in tabs:
        earlier: Sums = {}
        whole = sums_of(row for rows in tab for row in rows)
        for rows in tab:
            check_stated(rows, earlier, whole)
            earlier = sums_of(rows, earlier)
            when = None
            for own in [[row] for row in rows] if content == "matches" else [rows]:
                when = _when(own) or when
                try:
                    if content == "matches":
                        match = match_of_totals(own[0], highest=highest, zero_is_absent=absent)
                    else:
                        match = match_of_deals(own, highest=highest)
                except RommeError as error:
                    own[0].doubts.refuse(error, own[0].figures)
                    continue
                section.found.append(_found(match, own, when, order))
                done += len(own)
                yield 0.4 + 0.6 * done / len(every)


def _highest_wins(section: Section, sittings: list[list[Row]], content: Content) -> bool:
    doubts, rows = section.doubts, [row for sitting in sittings for row in sitting]
    if section.form == "winners":
        return doubts.settings["wins"] == "highest"
    named = [row for row in rows if row.winner in row.names]
    if content == "matches":
        for way, best in (("lowest", min), ("highest", max)):
            if named and all(
                _total(row) == best(filter(None, row.figures.values), default=0) for row in named
            ):
                return choose_wins(doubts, way, sure=True)
        return choose_wins(doubts, "highest" if has_minus(rows) else "lowest", sure=False)
    if collects(sittings):
        return choose_wins(
            doubts, "highest", sure=any(sum(map(bool, row.figures.values)) > 2 for row in rows)
        )
    shape, share = fit_of(sittings)
    if shape != "penalty":
        return choose_wins(doubts, "highest" if share >= 0.5 else "lowest", sure=False)
    # With two players, a column of winners may show that the winner gets the points.
    if named and all(_total(row) for row in named) and all(len(row.names) == 2 for row in named):
        return choose_wins(doubts, "highest", sure=False)
    return choose_wins(doubts, "lowest", sure=share >= 0.5 or len(rows) <= 2)


def _total(row: Row) -> int | None:
    return row.figures.values[row.names.index(row.winner)]


def _double(sittings: list[list[Row]], doubts: Doubts, *, highest: bool) -> None:
    def doubled(row: Row) -> Row:
        values = [
            value and value * (2 if highest or value > 0 else 1) for value in row.figures.values
        ]
        return replace(row, figures=row.figures._replace(values=values)) if row.hand_romme else row

    if any(row.hand_romme for rows in sittings for row in rows):
        twice = [list(map(doubled, rows)) for rows in sittings]
        if not is_doubled(doubts, sittings, twice):
            for rows, own in zip(sittings, twice, strict=True):
                rows[:] = own


def _when(rows: list[Row]) -> When | None:
    dates = [row.when for row in rows] + [row.title for row in rows]
    return next(filter(None, dates), None)


def _found(match: Match, rows: list[Row], when: When | None, order: str | None) -> Found:
    first, created = rows[0], when and iso_date(when, order)
    if when and not created and order:
        first.doubts.note("no_date", first.figures)
    return Found(replace(match, created=created), first.doubts.tab, first.figures.row)
