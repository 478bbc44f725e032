"""The questions about a whole reading, each asked only where the sheet does not answer it."""

from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.fit import Verdict
from romme_core.formats.spreadsheet.grid import Tab
from romme_core.formats.spreadsheet.reading import ROW_KINDS, Content, Form, RowKind
from romme_core.formats.spreadsheet.rows import Row
from romme_core.formats.spreadsheet.totals import agrees, sums_of
from romme_core.formats.spreadsheet.turning import likely_across

# If at least this many figures are all even, they were surely doubled.
_SURE_EVEN = 8


def choose_direction(tabs: list[Tab], doubts: Doubts) -> str:
    across, sure = likely_across(tabs[0].grid)
    if sure:
        return doubts.take("direction", "across" if across else "down")
    message = "it is unclear whether the players stand down the side, with the deals going across"
    return doubts.settle("sheet_sideways", message, ("across", "down"), "direction")


def choose_content(doubts: Doubts, form: Form, verdict: Verdict) -> Content:
    kinds: list[RowKind] = [
        kind for one in verdict for kind, its in ROW_KINDS.items() if its == (form, one)
    ]
    if len(kinds) == 1:
        doubts.take("rows", kinds[0])
    elif verdict.content == "running":
        message = (
            "the figures keep growing, so they may be running totals and not each deal's points"
        )
        doubts.settle("sheet_running_totals", message, tuple(kinds), "rows")
    else:
        message = (
            "the rows may be whole matches: in a deal, one player goes out and the rest hold less"
        )
        doubts.settle("sheet_unclear_rows", message, tuple(kinds), "rows")
    return verdict.content


def choose_wins(doubts: Doubts, likely: str, *, sure: bool) -> bool:
    """Whether the highest total wins."""
    if sure:
        return doubts.take("wins", likely) == "highest"
    message = "the sheet does not show whether the lowest or the highest total wins"
    choices = (likely, "highest" if likely == "lowest" else "lowest")
    return doubts.settle("sheet_which_way", message, choices, "wins") == "highest"


def zero_is_absent(doubts: Doubts, *, likely: bool) -> bool:
    message = "someone has no points in a whole match, which may mean that they were not there"
    choices = ("absent", "points") if likely else ("points", "absent")
    return doubts.settle("sheet_zeros", message, choices, "zeros") == "absent"


def is_doubled(doubts: Doubts, as_written: list[list[Row]], twice: list[list[Row]]) -> bool:
    """Whether the figures of a Hand-Rommé are written already doubled."""
    plain, doubled = _agreeing(as_written), _agreeing(twice)
    if plain != doubled:
        return doubts.take("doubled", "yes" if plain > doubled else "no") == "yes"
    marked = (row for rows in as_written for row in rows if row.hand_romme)
    figures = [value for row in marked for value in row.figures.values if value]
    even = not any(value % 2 for value in figures)
    # Even figures prove nothing unless the sheet also has odd ones.
    others = (value for rows in as_written for row in rows for value in row.figures.values)
    if even and len(figures) >= _SURE_EVEN and any(value and value % 2 for value in others):
        return doubts.take("doubled", "yes") == "yes"
    message = "the sheet does not show whether the points of a Hand-Rommé are already doubled"
    return (
        doubts.settle("sheet_doubled", message, ("yes", "no") if even else ("no", "yes"), "doubled")
        == "yes"
    )


def _agreeing(sittings: list[list[Row]]) -> int:
    count = 0
    for rows in sittings:
        sums = sums_of(rows)
        count += sum(agrees(stated, sums) for stated in rows[-1].below)
        count += sum(cell.number == sums[name] for _, name, cell in rows[-1].beside)
    return count
