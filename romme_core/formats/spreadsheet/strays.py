"""Finding a typo in a match number or a date that would make a match of a single deal."""

from romme_core.errors import excerpt
from romme_core.formats.spreadsheet.doubts import About
from romme_core.formats.spreadsheet.reading import Split
from romme_core.formats.spreadsheet.rows import Row

# The possible sort keys of a value. There are none if it is no number or date.
_Orders = list[tuple[int, ...]]


def ask_about_strays(rows: list[Row], split: Split) -> None:
    if split not in ("number", "date"):
        return
    cells = [row.match_cell if split == "number" else row.date_cell for row in rows]
    keys = [any(row.match) and row.match if split == "number" else row.when for row in rows]
    written = [(at, cell) for at, cell in enumerate(cells) if cell and keys[at]]
    for place, (at, cell) in enumerate(written):
        # The rows two away are compared too, since the typo may be in the row between.
        near = written[max(0, place - 2) : place] + written[place + 1 : place + 3]
        beside = written[max(0, place - 1) : place] + written[place + 1 : place + 2]
        # A blank below means "as above".
        goes_on = at + 1 < len(rows) and not keys[at + 1]
        if goes_on or any(keys[one] == keys[at] for one, _ in near) or _is_set_apart(rows, at):
            continue
        others = [_orders(rows[one], split) for one, _ in beside]
        # Each evening may count its matches from one.
        anew = split == "number" and len({rows[one].when for one, _ in beside}) > 1
        if _is_out_of_line(_orders(rows[at], split), others, anew=anew):
            choices = tuple(dict.fromkeys([*(one.text for _, one in beside), cell.text]))
            message = f"{cell.place}: {excerpt(cell.text)} would be a match of one deal"
            about, row = About("cell", cell.name), rows[at]
            row.doubts.ask("sheet_stray_cell", message, choices, about, row.figures, **cell.fields)


def _is_set_apart(rows: list[Row], at: int) -> bool:
    """Whether a gap, a title or a total parts the row from both its neighbours."""
    edges = (one for one in (at, at + 1) if 0 < one < len(rows))
    return all(rows[one].opening or rows[one - 1].below for one in edges)


def _orders(row: Row, split: Split) -> _Orders:
    if split == "number":
        number = row.match_cell.number if row.match_cell else None
        return [] if number is None else [(number,)]
    if row.when is None or row.when.words:
        return []
    year, month, day = row.when.year or 0, row.when.month, row.when.day
    return [(year, month, day), (year, day, month) if row.when.mark else (year, month, day)]


def _is_out_of_line(own: _Orders, others: list[_Orders], *, anew: bool) -> bool:
    if not others or not all(others):
        return False
    if not own:
        return True
    if anew or len(others) == 1:
        return False
    return not any(min(pair) < one < max(pair) for one, *pair in zip(own, *others, strict=True))
