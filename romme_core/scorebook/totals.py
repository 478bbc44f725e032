"""Finding the rows of totals that have no label."""

from itertools import pairwise
from typing import NamedTuple

from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part, Sums, agrees, part_of, sums_of, went_out
from romme_core.scorebook.reading import SCORES, RowRole
from romme_core.scorebook.words import has_digit

_GLANCE = 20
# After so many rows in which one goes out, the rows are surely deals.
_PLAIN_DEALS = 3


def _with_roles(part: Part, roles: dict[int, RowRole]) -> Part:
    """`roles` has those of the rows that turn out to be no scores."""
    kept = (one for one in part.entries if roles.get(one.row, "totals") == "totals")
    entries = [one._replace(kind="totals") if one.row in roles else one for one in kept]
    return part_of(entries) if 0 < len(roles) < len(part.scores) else part


def _subtotals(part: Part) -> dict[int, bool]:
    """The indexes where subtotals would stand, and whether each adds up the two rows above it."""
    rows = part.scores
    ways = (
        {
            at: agrees(rows[at], sums_of(rows[max(0, at - 2) : at]))
            for at in range(first, len(rows), 2)
        }
        for first in (2, 1)
    )
    return max(ways, key=lambda one: sum(one.values()))


def has_subtotals(parts: list[Part]) -> bool:
    places = [(part, at, fits) for part in parts[:_GLANCE] for at, fits in _subtotals(part).items()]
    outs = [went_out(part.scores[at], part.seats) for part, at, fits in places if fits]
    return None in outs and 2 * len(outs) > max(2, len(places))


def with_subtotals(part: Part) -> Part:
    return _with_roles(part, {part.scores[at].row: "totals" for at in _subtotals(part)})


def with_bare_totals(part: Part, asker: Asker, *, are_deals: bool) -> Asking[Part]:
    """Find the rows that are the sum of others. Among deals, ask about those that may be."""
    roles: dict[int, RowRole] = {}
    rows, outs = part.scores, 0
    unnumbered = _unnumbered(rows)
    starts = {one.row for above, one in pairwise(part.entries) if above.kind == "totals"}
    kept: list[Entry] = []
    block = whole = _Sum(part.starts)
    for at, (entry, odd) in enumerate(zip(rows, unnumbered, strict=True)):
        block = _Sum({}) if kept and entry.row in starts else block
        # The first row may hold the totals of those below it.
        sums = (block, whole) if at or starts else (_Sum(sums_of(rows[1:]), len(rows) - 1),)
        is_end = not 0 < at < len(rows) - 1 or rows[at + 1].row > entry.row + 1
        is_out = went_out(entry, part.seats) is not None
        is_plain = (is_out and not (odd or is_end)) or any(map(entry.follows, kept[-1:]))
        likely = () if is_plain else _likely(entry, part.seats, sums, odd, is_end)
        # A running total may also be the sum of two earlier rows, so a sum alone is no proof.
        is_told = outs >= _PLAIN_DEALS if likely[1:] else outs > 0 or odd or not kept
        role = yield from _settle(entry, likely if are_deals or is_told else (), asker)
        if role in SCORES:
            kept.append(entry)
            block, whole, outs = block.plus(entry), whole.plus(entry), outs + 1 if is_out else 0
        else:
            roles[entry.row], block = role, _Sum({}) if role == "totals" else block
    return _with_roles(part, roles)


def _settle(entry: Entry, likely: tuple[RowRole, ...], asker: Asker) -> Asking[RowRole]:
    if not likely or asker.role_of(entry.line):
        return "scores"
    if likely[1:]:
        return (yield from asker.ask_row("sheet_unclear_row", entry.line, likely))
    return likely[0]


class _Sum(NamedTuple):
    sums: Sums
    rows: int = 0

    def plus(self, entry: Entry) -> "_Sum":
        return _Sum(sums_of([entry], self.sums), self.rows + 1)


def _labels(entry: Entry) -> list[str]:
    first = entry.table.columns["player"][0].at
    return [cell.text for at, cell in entry.line.cells.items() if at < first]


def _unnumbered(rows: list[Entry]) -> list[bool]:
    """Which rows have no number at their side, among rows that do."""
    lacking = [not has_digit(" ".join(_labels(one))) for one in rows]
    # A date may be written only where it changes.
    is_usual = (
        2 * sum(lacking) > len(rows)
        if rows[0].table.at("deal")
        else any(lacking[: max(1, len(rows) - 1)])
    )
    return [False] * len(rows) if is_usual else lacking


def _likely(
    entry: Entry, seats: tuple[str, ...], sums: tuple[_Sum, ...], odd: bool, is_end: bool
) -> tuple[RowRole, ...]:
    """Its roles other than plain scores. An `odd` row lacks the number that the others have."""
    # Where only the winner gets points, a deal has just one figure.
    is_out = went_out(entry, seats) is not None or sum(map(bool, entry.values.values())) < 2
    for own in (one.sums for one in sums if one.rows + odd > 1):
        gaps = [
            (abs(entry.values.get(name, 0) - own.get(name, 0)), abs(own.get(name, 0)))
            for name in seats
        ]
        wrong = sum(gap > 0 for gap, _ in gaps)
        if not wrong:
            return ("totals",) if odd or not is_out else ("scores", "totals") if is_end else ()
        # Totals with a slip in them are still partly right, or close.
        if not is_out and (
            2 * wrong < len(seats) + is_end or all(10 * gap <= its for gap, its in gaps)
        ):
            return ("totals", "scores")
    return ("skip", "scores") if odd and (_labels(entry) or not is_out) else ()
