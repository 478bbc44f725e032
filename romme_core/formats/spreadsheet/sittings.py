"""From the rows of one match to its record: who was there, and each deal."""

from dataclasses import replace

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.deals import (
    OUT_SCORES,
    Figures,
    deal_as_written,
    seat_id,
    who_is_ahead,
    who_went_out,
)
from romme_core.formats.spreadsheet.doubts import About, row_place, row_refusal
from romme_core.formats.spreadsheet.rows import Row, has_minus
from romme_core.formats.spreadsheet.totals import starts_of
from romme_core.game.checks import check_match, check_sizes
from romme_core.game.match import MIN_PLAYERS, Match, Player
from romme_core.game.rules import Rules
from romme_core.history.people import person_key

# No hand of thirteen cards is worth more than this, even when doubled.
_IMPLAUSIBLE = 600
_JUST_BEGUN = 2
_NOBODY = Cell(0, 0)
_STANDARD = Rules()


def seated(rows: list[Row], names: tuple[str, ...] | None = None) -> list[Row]:
    """Align the rows to the same seats: `names`, or by default everyone who occurs in a row."""
    if names is None:
        if all(row.names == rows[0].names for row in rows):
            return rows
        spelt = {name: None for row in rows for name in row.names}
        names = tuple({person_key(name): name for name in reversed(spelt)}.values())[::-1]
    keys = [person_key(name) for name in names]
    places: dict[tuple[str, ...], list[int | None]] = {}
    aligned = []
    for row in rows:
        if row.names not in places:
            own = [person_key(name) for name in row.names]
            places[row.names] = [own.index(key) if key in own else None for key in keys]
        at, figures = places[row.names], row.figures
        values = [None if one is None else figures.values[one] for one in at]
        cells = [_NOBODY if one is None else figures.cells[one] for one in at]
        beside = [one for one in row.beside if one[1] in names]
        figures = figures._replace(values=values, cells=cells)
        aligned.append(replace(row, names=names, figures=figures, beside=beside))
    return aligned


def idle(rows: list[Row]) -> tuple[list[str], list[str]]:
    """Those who have no figure in any row, and those who have nothing but zeros."""
    columns = zip(
        rows[0].names, zip(*(row.figures.values for row in rows), strict=True), strict=True
    )
    quiet = [(name, 0 in values) for name, values in columns if not any(values)]
    return [name for name, zero in quiet if not zero], [name for name, zero in quiet if zero]


def without(rows: list[Row], absent: list[str]) -> list[Row]:
    return (
        seated(rows, tuple(name for name in rows[0].names if name not in absent))
        if absent
        else rows
    )


def game_without(rows: list[Row], absent: list[str], *, by_blanks: bool) -> bool:
    """Whether the others make a game by themselves, in which someone goes out."""
    rest = without(rows, absent)
    outs = sum(
        any(by_blanks if value is None else value <= 0 for value in row.figures.values)
        for row in rest
    )
    return len(rest[0].names) >= MIN_PLAYERS and 2 * outs > len(rest)


def without_absent(rows: list[Row], *, alone: bool) -> list[Row]:
    """One who has no figure was not there, unless they went out in every deal.

    In a match that is `alone` in its sheet and has only begun, they may have sat out so far.
    """
    starts, cells = starts_of(rows), dict(zip(rows[0].names, rows[0].figures.cells, strict=True))
    blank = [name for name in idle(rows)[0] if not starts.get(name)]
    if not blank or game_without(rows, blank, by_blanks=True):
        begun = alone and len(rows) <= _JUST_BEGUN
        return without(rows, [name for name in blank if not (begun and cells[name].is_dash)])
    marked = [name for name in blank if cells[name].is_dash] or blank
    winner = marked[0]
    if len(marked) > 1:
        figures, cell = rows[0].figures, cells[winner]
        message = f"{row_place(figures)} does not show who went out"
        rows[0].doubts.ask(
            "sheet_unclear_out", message, ("0",), About("cell", cell.name), figures, name=winner
        )
    return without(rows, [name for name in blank if name != winner])


def _players(rows: list[Row], starts: dict[str, int]) -> tuple[Player, ...]:
    return tuple(
        Player(id=seat_id(seat), name=name, start=starts.get(name, 0))
        for seat, name in enumerate(rows[0].names)
    )


def match_of_totals(row: Row, *, highest: bool, zero_is_absent: bool) -> Match:
    totals = {name: one for name, one in row.by_name if one or (one == 0 and not zero_is_absent)}
    if len(totals) < MIN_PLAYERS:
        message = "{place} has a total for only one player"
        raise row_refusal("sheet_lone_total", row.figures, message)
    rules = Rules(scoring="plus_minus" if has_minus([row]) else "plus") if highest else _STANDARD
    players = _players(seated([row], tuple(totals)), totals)
    return check_match(Match(rules=rules, players=players, finished=True))


def match_of_deals(rows: list[Row], *, highest: bool) -> Match:
    check_sizes(players=len(rows[0].names), deals=len(rows))
    figures = [_with_nothing_gained(row.figures, rows) if highest else row.figures for row in rows]
    outs = list(map(who_is_ahead if highest else who_went_out, figures))
    marked = [row.hand_romme and out is not None for row, out in zip(rows, outs, strict=True)]
    rules = _rules(figures, outs, marked, highest=highest)
    deals = []
    for row, own, out, hand_romme in zip(rows, figures, outs, marked, strict=True):
        try:
            deals.append(deal := deal_as_written(own, out, rules, hand_romme=hand_romme))
        except RommeError as error:
            row.doubts.refuse(error, own)
            continue
        if out is None:
            row.doubts.note("nobody_out", own)
        if len(deal.hands) + (out is not None) < len(row.names):
            row.doubts.note("sat_out", own)
        if any(hand.points > _IMPLAUSIBLE for hand in deal.hands.values()):
            row.doubts.note("large_hand", own)
    players = _players(rows, starts_of(rows))
    return check_match(Match(rules=rules, players=players, deals=tuple(deals)))


def _with_nothing_gained(row: Figures, rows: list[Row]) -> Figures:
    """Where only the winner of a deal has a figure, the others played it too."""
    if sum(value is not None for value in row.values) > 1 or len(rows[0].names) > 6:
        return row
    return row._replace(values=[value or 0 for value in row.values])


def _rules(
    rows: list[Figures], outs: list[int | None], marked: list[bool], *, highest: bool
) -> Rules:
    rules = _STANDARD
    if highest:
        minus = any((value or 0) < 0 for row in rows for value in row.values)
        rules = Rules(scoring="plus_minus" if minus else "plus")
    else:
        # The same bonus for going out in every deal is the table's rule, and holds if they play on.
        scores = {
            row.values[out] or 0 for row, out in zip(rows, outs, strict=True) if out is not None
        }
        if len(scores) == 1 and min(scores) in OUT_SCORES[1:]:
            rules = Rules(out_score=min(scores))
    doubled = (value for row, one in zip(rows, marked, strict=True) if one for value in row.values)
    return (
        replace(rules, hand_romme_doubles=False)
        if any(value and value % 2 for value in doubled)
        else rules
    )
