"""Where one match ends and the next begins."""

from itertools import pairwise
from typing import NamedTuple

from romme_core.formats.spreadsheet.dates import When
from romme_core.formats.spreadsheet.doubts import Doubts, row_place
from romme_core.formats.spreadsheet.reading import Split
from romme_core.formats.spreadsheet.rows import Row
from romme_core.formats.spreadsheet.totals import add_up, agrees, sums_of
from romme_core.game.rules import Rules

# Fewer deals than this between empty rows do not look like a match.
_SHORT = 4
_LIMIT = Rules().limit


class Signs(NamedTuple):
    """For each sign, the indexes of the rows of one tab at which it says that a match begins."""

    number: set[int]
    restart: set[int]
    date: set[int]
    block: set[int]
    faint: set[int]
    gap: set[int]


class Proposal(NamedTuple):
    """`at` is the first row that is in doubt, and `otherwise` the reading that it might have."""

    split: Split
    at: Row | None = None
    otherwise: Split = "none"


def signs_in(rows: list[Row]) -> Signs:
    restart, date = _restarts(rows), _changes([row.when for row in rows])
    number = set().union(*map(_changes, zip(*_match_numbers(rows), strict=True)))
    # If each evening numbers its matches from one, two matches in a row may share a number.
    numbers = [int(one[-1]) if one and one[-1].isdecimal() else 0 for one in _match_numbers(rows)]
    written = [(at, one) for at, one in enumerate(numbers) if one]
    if any(now < was and at in date for (_, was), (at, now) in pairwise(written)):
        number |= date
    block, faint, gap = set[int](), set[int](), set[int]()
    for at, (before, row) in enumerate(pairwise(rows), 1):
        counts_on = row.follows(before)
        retitled = row.title is not None and row.title != before.title
        if (
            row.opening == "title"
            or (row.opening and retitled)
            or any(one.kind == "start" for one in row.above)
        ):
            block.add(at)
        elif row.opening == "names":
            (faint if counts_on else block).add(at)
        elif row.opening in ("header", "again") and (ends(before) or row.above):
            block.add(at)
        elif row.opening == "header" and not counts_on:
            faint.add(at)
        elif row.opening and not counts_on:
            gap.add(at)
    return Signs(number, restart, date, block, faint, gap)


def _match_numbers(rows: list[Row]) -> list[tuple[str, ...]]:
    width = max((len(row.match) for row in rows), default=0)
    return [row.match + ("",) * (width - len(row.match)) for row in rows]


def ends(row: Row) -> bool:
    return any(one.kind == "totals" for one in row.below)


def _changes(values: "list[When | None] | tuple[str, ...]") -> set[int]:
    """A blank means "as above"."""
    written = [(at, value) for at, value in enumerate(values) if value]
    return {at for (_, was), (at, now) in pairwise(written) if now != was}


def _restarts(rows: list[Row]) -> set[int]:
    written = [(at, row.deal) for at, row in enumerate(rows) if row.deal is not None]
    rises = [now - was for (_, was), (_, now) in pairwise(written)]
    if rises.count(-1) > rises.count(1):
        return {at for (_, was), (at, now) in pairwise(written) if was == 1}
    nexts = [number for _, number in written[2:]] + [1]
    return {
        at
        for ((_, was), (at, now)), after in zip(pairwise(written), nexts, strict=False)
        if now == 1 <= was and after in (1, 2)
    }


def propose_split(tabs: list[list[Row]], signs: list[Signs]) -> Proposal:
    def first(indexes: list[set[int]]) -> Row | None:
        return next((rows[min(one)] for rows, one in zip(tabs, indexes, strict=True) if one), None)

    if any(any(row.match) for rows in tabs for row in rows):
        return Proposal("number")
    dating = _dating(tabs, signs)
    if first([one.restart - one.block for one in signs]):
        beyond = first([one.date - one.restart - one.block for one in signs])
        if dating != "none" and beyond:
            return Proposal("number", beyond, "date")
        # A single total under all the rows suggests that they are rounds of one match.
        rounds = [
            one.restart - one.date - one.block - one.faint if _has_one_total(rows) else set()
            for rows, one in zip(tabs, signs, strict=True)
        ]
        return Proposal("number", first(rounds))
    if dating != "none":
        return Proposal("date", None if dating == "sure" else first([one.date for one in signs]))
    if at := first([one.faint - one.restart for one in signs]):
        return Proposal("block", at)
    if at := first(
        [
            one.gap if _gaps_matter(rows, one) else set()
            for rows, one in zip(tabs, signs, strict=True)
        ]
    ):
        return Proposal("gap", at, "block")
    return Proposal("block")


def _dating(tabs: list[list[Row]], signs: list[Signs]) -> str:
    """Dates part matches only where they repeat or head a block."""
    changes = sum(len(one.date) for one in signs)
    if not changes:
        return "none"
    dated = [rows for rows in tabs if any(row.when for row in rows)]
    totals = sum(not rows[-1].when and agrees(rows[-1], sums_of(rows[:-1])) for rows in dated)
    repeats = sum(map(len, dated)) - changes - len(dated) - totals
    if not repeats:
        return "none"
    return (
        "sure" if 2 * repeats >= changes + 1 and all(rows[0].when for rows in dated) else "unsure"
    )


def _has_one_total(rows: list[Row]) -> bool:
    return sum(map(ends, rows)) == 1 and _has_grand_total(rows)


def _has_grand_total(rows: list[Row]) -> bool:
    stated = rows[-1].below + rows[0].above
    return bool(stated) and any(agrees(one, sums_of(rows)) for one in stated)


def _gaps_matter(rows: list[Row], signs: Signs) -> bool:
    gaps = {at for at in signs.gap if not ends(rows[at - 1])}
    if not gaps or (len(gaps) == 1 and _has_one_total(rows)):
        return False
    edges = sorted({0, len(rows)} | signs.gap | signs.block)
    blocks = [rows[start:end] for start, end in pairwise(edges)]
    if any(max(sums_of(one).values(), default=0) >= _LIMIT for one in blocks[:-1] if len(one) > 1):
        return True
    sizes = sorted(map(len, blocks))
    if len(gaps) > 1:
        return sizes[len(sizes) // 2] > 1
    return sizes[0] >= _SHORT and rows[min(gaps)].opening == "gap"


def choose_split(proposal: Proposal, doubts: Doubts) -> None:
    if proposal.at is None:
        doubts.take("split", proposal.split)
        return
    at = proposal.at.figures
    message = f"it is unclear whether a new match begins in {row_place(at)}"
    choices = (proposal.split, proposal.otherwise)
    doubts.settle("sheet_unclear_split", message, choices, "split", row=at.across or at.row)


def cuts(rows: list[Row], signs: Signs, split: Split) -> set[int]:
    found: set[int] = set()
    if split == "number":
        numbered = any(any(row.match) for row in rows)
        blocks = {
            at
            for at in signs.block
            if not numbered or rows[at].opening != "title" or not any(rows[at].match)
        }
        found = signs.number | signs.restart | blocks
    elif split == "date":
        found = signs.date | signs.block | (signs.faint & signs.restart)
    elif split != "none":
        found = signs.block | signs.faint | (signs.gap if split == "gap" else set())
    return found | {at for at, row in enumerate(rows) if at and row.role == "first"}


def parts(rows: list[Row], starts: set[int]) -> list[list[Row]]:
    return [rows[start:end] for start, end in pairwise(sorted({0, len(rows)} | starts))]


def after_totals(rows: list[Row]) -> tuple[set[int], set[int]]:
    """The rows under a total that surely begin a match, and those that may."""
    sure, unsure = set(), set()
    closing = [at for at, row in enumerate(rows) if ends(row)]
    grand = len(closing) > 1 and _has_grand_total(rows)
    for end, following in zip(closing, [*closing[1:], None], strict=False):
        if end + 1 == len(rows):
            continue
        counts_on = rows[end + 1].follows(rows[end])
        own = so_far = False
        if following is not None:
            block, stated = sums_of(rows[end + 1 : following + 1]), rows[following].below[0]
            own = agrees(stated, block)
            so_far = agrees(stated, add_up(block, rows[end].below[0]))
        if own and not (counts_on or grand or so_far):
            sure.add(end + 1)
        elif not (so_far or (counts_on and (grand or not own))):
            unsure.add(end + 1)
    return sure, unsure
