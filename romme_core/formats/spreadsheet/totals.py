"""Finding rows of totals that have no label, and checking all totals against the deals."""

from collections.abc import Iterable

from romme_core.formats.spreadsheet.deals import check_totals, doubt_total, who_went_out
from romme_core.formats.spreadsheet.doubts import About, row_name, row_place
from romme_core.formats.spreadsheet.headings import has_digit
from romme_core.formats.spreadsheet.rows import Row, Scores, Stated, StatedKind

Sums = dict[str, int]


def sums_of(rows: Iterable[Scores], start: Sums | None = None) -> Sums:
    sums = dict(start or {})
    for row in rows:
        for name, value in row.by_name:
            sums[name] = sums.get(name, 0) + (value or 0)
    return sums


def add_up(sums: Sums, row: Scores) -> Sums:
    return sums_of([row], sums)


def agrees(row: Scores, sums: Sums) -> bool:
    """A total may be left out beside a label. In a row without one, a blank counts as 0."""
    labelled = isinstance(row, Stated)
    return all(
        (value is None and labelled) or (value or 0) == sums.get(name, 0)
        for name, value in row.by_name
    )


def _is_near(row: Row, sums: Sums, *, last: bool) -> bool:
    pairs = [(value or 0, sums.get(name, 0)) for name, value in row.by_name]
    return 2 * sum(value == total for value, total in pairs) + last > len(pairs) or all(
        10 * abs(value - total) <= abs(total) for value, total in pairs
    )


def starts_of(rows: list[Row]) -> Sums:
    return sums_of(one for row in rows for one in row.above if one.kind == "start")


def _lift(row: Row, onto: Row, kind: StatedKind = "totals") -> None:
    onto.below += [*row.above, Stated(row.names, row.figures, kind), *row.below]


def _subtotal_places(rows: list[Row]) -> range:
    """The indexes where subtotals would stand: below every deal, perhaps except the first."""
    ways = range(2, len(rows), 2), range(1, len(rows), 2)
    return max(ways, key=lambda places: sum(_is_subtotal(rows, at) for at in places))


def _is_subtotal(rows: list[Row], at: int) -> bool:
    return agrees(rows[at], sums_of(rows[max(0, at - 2) : at]))


def has_subtotals(sittings: list[list[Row]]) -> bool:
    places = right = telling = 0
    for rows in sittings:
        for at in _subtotal_places(rows):
            fits = _is_subtotal(rows, at)
            places, right = places + 1, right + fits
            telling += fits and who_went_out(rows[at].figures) is None
    return right > 1 and telling > 0 and 2 * right > places


def without_subtotals(rows: list[Row]) -> list[Row]:
    places = _subtotal_places(rows)
    for at in places:
        _lift(rows[at], rows[at - 1], "subtotals")
    return [row for at, row in enumerate(rows) if at not in places]


def without_totals(rows: list[Row], *, ask: bool) -> list[Row]:
    """Take out the rows that are the sum of others. With `ask`, ask about those that may be."""
    odd = _odd_labels(rows)
    starts = starts_of(rows)
    kept: list[Row] = []
    block, whole, count = dict(starts), dict(starts), 0
    for at, row in enumerate(rows):
        last = at + 1 == len(rows) or bool(rows[at + 1].opening)
        known = [sums for sums, many in ((block, count), (whole, len(kept))) if many > 1 or odd[at]]
        # A running total may also be the sum of two earlier rows, so a sum alone is no proof.
        if (
            kept
            and not row.role
            and _is_total(row, known, kept[-1], odd=odd[at], last=last, ask=ask)
        ):
            _lift(row, kept[-1])
        elif row.role or (
            not (ask and row.doubts.chosen("row", row_name(row.figures)) == "skip")
            and not (ask and odd[at] and _is_left_out(row))
        ):
            kept.append(row)
            block, whole, count = add_up(block, row), add_up(whole, row), count + 1
        if kept and kept[-1].below:
            block, count = {}, 0
    if len(kept) > 1 and not kept[0].role and not any(row.below for row in kept):
        rest = [sums_of(kept[1:], starts)]
        if (len(kept) > 2 or odd[0]) and _is_total(
            kept[0], rest, kept[1], odd=odd[0], last=True, ask=ask
        ):
            kept[1].above[:0] = [*kept[0].above, Stated(kept[0].names, kept[0].figures)]
            return kept[1:]
    return kept


def _odd_labels(rows: list[Row]) -> list[bool]:
    """Which rows have no number, among rows that mostly do."""
    numbered = [has_digit(row.label) for row in rows]
    # A date may be written only where it changes.
    dated = any(row.when and not row.deal for row in rows)
    mostly = all(numbered[:-1]) if dated else 2 * sum(numbered) >= len(rows)
    return [mostly and not one for one in numbered]


def _is_total(
    row: Row, known: list[Sums], beside: Row, *, odd: bool, last: bool, ask: bool
) -> bool:
    if not known or row.follows(beside):
        return False
    marks_out = who_went_out(row.figures) is not None
    exact = any(agrees(row, sums) for sums in known)
    if exact and (odd or (not marks_out and (ask or who_went_out(beside.figures) is not None))):
        return True
    doubtful = (
        exact and last if marks_out else any(_is_near(row, sums, last=last) for sums in known)
    )
    return (
        ask
        and doubtful
        and _ask(row, ("scores", "totals") if marks_out else ("totals", "scores")) == "totals"
    )


def _is_left_out(row: Row) -> bool:
    return who_went_out(row.figures) is None and _ask(row, ("skip", "scores")) == "skip"


def _ask(row: Row, choices: tuple[str, ...]) -> str:
    figures = row.figures
    message = f"{row_place(figures)} could be a deal, or totals or the like"
    value = ", ".join(cell.text for cell in figures.cells)
    about = About("row", row_name(figures))
    return row.doubts.ask("sheet_unclear_row", message, choices, about, figures, value=value)


def check_stated(rows: list[Row], earlier: Sums, tab: Sums) -> None:
    """Check each written total against everything that it could be the sum of."""
    whole = so_far = starts_of(rows)
    whole = {name: whole.get(name, 0) + value for name, value in sums_of(rows).items()}
    block: Sums = {}
    carried = dict(so_far)
    for row in rows:
        for stated in row.above:
            if stated.kind != "start":
                _check(row, stated, [whole, tab])
        so_far, block, carried = add_up(so_far, row), add_up(block, row), add_up(carried, row)
        for stated in row.below:
            season = {name: earlier.get(name, 0) + so_far.get(name, 0) for name in stated.names}
            _check(row, stated, [so_far, block, carried, whole, season, tab])
        if row.below:
            # After one mistake in the sheet, its later totals are off by the same amount.
            block, carried = {}, sums_of(row.below[:1])
    _check_beside(rows, earlier)


def _check(row: Row, stated: Stated, meanings: list[Sums]) -> None:
    sums = next((one for one in meanings if agrees(stated, one)), meanings[0])
    if stated.kind == "totals" or not agrees(stated, sums):
        added = [sums.get(name, 0) for name in stated.names]
        check_totals(stated.figures, list(stated.names), added, row.doubts)


def _check_beside(rows: list[Row], earlier: Sums) -> None:
    """A column with a player's total so far may begin with each match, or run on."""
    so_far = starts_of(rows)
    for row in rows if any(row.beside for row in rows) else ():
        so_far = add_up(so_far, row)
        for key, name, cell in row.beside:
            added = so_far[name]
            if cell.number is not None and cell.number not in (added, added + earlier.get(name, 0)):
                about = About("column", key)
                doubt_total(cell, name, cell.number, added, about, row.figures, row.doubts)
