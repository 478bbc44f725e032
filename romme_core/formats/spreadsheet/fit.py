"""How well a reading fits the game: one player goes out, hands are plausible, totals add up."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from romme_core.formats.spreadsheet.deals import Figures, who_went_out
from romme_core.formats.spreadsheet.reading import Content
from romme_core.formats.spreadsheet.rows import Row, has_minus
from romme_core.formats.spreadsheet.running import as_deals, climbs, last_totals, trends_up
from romme_core.formats.spreadsheet.totals import agrees, starts_of, sums_of

# The median hand is below these values even with doubling, and a match's total is above them.
_LARGE_HAND, _HUGE_HAND = 120, 200
_FEW = 2

Shape = Literal["penalty", "ahead", "minus"]


def _is_penalty(row: Figures) -> bool:
    """One went out, and the others are left with points."""
    return who_went_out(row) is not None and any((value or 0) > 0 for value in row.values)


def _is_ahead(row: Figures) -> bool:
    """One gains, and the others lose or get nothing."""
    return sum((value or 0) > 0 for value in row.values) == 1


def _is_collected(row: Figures) -> bool:
    """One gets just what the others lose."""
    return _is_ahead(row) and sum(filter(None, row.values)) == 0


def _is_minus(row: Figures) -> bool:
    """Penalties written with a minus sign."""
    written = [value for value in row.values if value]
    return 0 < len(written) < len(row.values) and max(written) < 0


_SHAPES: dict[Shape, Callable[[Figures], bool]] = {
    "penalty": _is_penalty,
    "ahead": _is_ahead,
    "minus": _is_minus,
}


class Fit(NamedTuple):
    """The kind of deal that most rows are, and the share that are."""

    shape: Shape
    share: float


def fit_of(sittings: list[list[Row]]) -> Fit:
    rows = [row.figures for sitting in sittings for row in sitting]
    best = Fit("penalty", 0)
    for shape, test in _SHAPES.items():
        if best.share < 1 and (share := sum(map(test, rows)) / len(rows)) > best.share:
            best = Fit(shape, share)
    return best


def _share_of_steps(sittings: list[list[Row]]) -> float:
    """The share of differences that look like deals. The test is stricter than for plain rows."""
    rows = [row.figures for sitting in sittings for row in sitting]
    lowest = [min(value or 0 for value in row.values) for row in rows]
    pairs = list(zip(rows, lowest, strict=True))
    # A total falls only by a bonus for going out, which is the same in every deal.
    bonuses = Counter(low for row, low in pairs if _is_penalty(row))
    gains = sum(_is_ahead(row) and (low >= 0 or _is_collected(row)) for row, low in pairs)
    return max(*bonuses.values(), gains, sum(map(_is_minus, rows))) / len(rows)


def running_as_deals(sittings: list[list[Row]]) -> list[list[Row]]:
    deals, before = [], None
    for rows in sittings:
        deals += as_deals(rows, before)
        before = last_totals(rows)
    return deals


class Verdict(NamedTuple):
    """The likely content, and an alternative if another one fits too."""

    content: Content
    otherwise: Content | None = None


def likely_content(sittings: list[list[Row]], *, numbered: bool) -> Verdict:
    """`numbered` says that a heading calls the rows deals."""
    rows = [row for sitting in sittings for row in sitting]
    deals, stated = fit_of(sittings), _stated(sittings)
    if (
        deals.share == 1
        and stated != "last"
        and not _hands_look_like_totals(rows, stated, numbered=numbered)
    ):
        return (
            Verdict("running", "deals")
            if stated != "sum" and climbs(sittings)
            else Verdict("deals")
        )
    steps = running_as_deals(sittings)
    running = _share_of_steps(steps)
    several = len(rows) > len(steps)
    if stated == "last" and running >= 0.5:
        return Verdict("running")
    if stated != "sum" and several:
        if running == 1 and (deals.share < 0.5 or len(rows) - deals.share * len(rows) > _FEW):
            return Verdict("running")
        if (
            running > max(deals.share, 0.5)
            or climbs(sittings)
            or trends_up(sittings, loosely=deals.share <= 0.5)
        ):
            return Verdict(
                "running", "deals" if deals.share >= 0.5 or not _is_dated(rows) else "matches"
            )
    if _hands_look_like_totals(rows, stated, numbered=numbered):
        return Verdict("matches", "deals")
    if deals.share >= 0.5 or (len(rows) <= _FEW and numbered and stated == "sum"):
        return Verdict("deals")
    return (
        Verdict("matches", "deals")
        if _is_dated(rows) or len(rows) == 1
        else Verdict("deals", "matches")
    )


def _stated(sittings: list[list[Row]]) -> Literal["sum", "last", None]:
    """Whether the totals under the matches are the sums of their rows, or their last rows."""
    found = []
    for rows in sittings:
        sums, last = sums_of(rows), last_totals(rows)
        sums = {name: value + starts_of(rows[:1]).get(name, 0) for name, value in sums.items()}
        for stated in rows[-1].below + rows[0].above:
            if stated.kind != "start" and sums != {name: last.get(name, 0) for name in sums}:
                found += [agrees(stated, sums) - agrees(stated, last)]
    return "sum" if sum(found) > 0 else "last" if sum(found) < 0 else None


def _is_dated(rows: list[Row]) -> bool:
    """Whether nearly every row has a date of its own."""
    return 3 * len({row.when for row in rows if row.when}) > 2 * len(rows)


def _hands_look_like_totals(rows: list[Row], stated: str | None, *, numbered: bool) -> bool:
    """Whether the figures are too large for hands. A blank or zero may then mean an absence."""
    if numbered and stated == "sum":
        return False
    hands = sorted(abs(value) for row in rows for value in row.figures.values if value)
    if not hands:
        return False
    usual = hands[(len(hands) - 1) // 2]
    zeros = sum(0 in row.figures.values for row in rows)
    marked = 2 * zeros >= len(rows) or has_minus(rows)
    marked = marked or numbered or fit_of([rows]).share >= 0.8
    if marked and not (len(rows) > 1 and _is_dated(rows)):
        return usual > _HUGE_HAND and (len(rows) > _FEW or not zeros)
    return usual > _LARGE_HAND and (len(rows) > 1 or not marked)


def looks_like_matches(rows: list[Row]) -> bool:
    """Whether a tab is an overview of matches, and not to be read like the tabs of deals."""
    return likely_content([rows], numbered=False).content == "matches"


def collects(sittings: list[list[Row]]) -> bool:
    return all(_is_collected(row.figures) for sitting in sittings for row in sitting)
