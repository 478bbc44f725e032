"""From a row of figures to the facts of a deal."""

from dataclasses import replace
from math import prod
from typing import NamedTuple

from romme_core.errors import excerpt
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.doubts import About, Doubts, row_name, row_refusal
from romme_core.game.checks import DEAL_SIZES
from romme_core.game.marks import HAND_ROMME
from romme_core.game.match import MAX_NUMBER, MAX_PLAYERS_IN_DEAL, MIN_PLAYERS, Deal, Hand
from romme_core.game.rules import Rules
from romme_core.game.scoring import deal_figures, multipliers

# The values of `out_score` that are inferred from a sheet. More would change old sheets' ids.
OUT_SCORES = (0, -10, -20)


class Figures(NamedTuple):
    """A row's numbers by seat, with None for a blank or a dash."""

    row: int
    values: list[int | None]
    cells: list[Cell]
    across: str = ""


def seat_id(seat: int) -> str:
    return f"p{seat + 1}"


def column_sums(starts: list[int], rows: list[Figures]) -> list[int]:
    return [start + sum(row.values[seat] or 0 for row in rows) for seat, start in enumerate(starts)]


def check_totals(totals: Figures, names: list[str], sums: list[int], doubts: Doubts) -> None:
    for cell, name, written, added in zip(totals.cells, names, totals.values, sums, strict=True):
        if written is not None and written != added:
            doubt_total(cell, name, written, added, About("row", row_name(totals)), totals, doubts)
            return
    doubts.note("totals_agree", totals)


def doubt_total(
    cell: Cell, name: str, written: int, added: int, about: About, row: Figures, doubts: Doubts
) -> None:
    given = f"the total of {excerpt(name)} is given as {written}"
    message = f"{cell.place}: {given}, but the deals add up to {added}"
    fields = {"name": name, "written": written, "added": added, **cell.fields}
    doubts.ask("sheet_wrong_total", message, ("skip",), about, row, "doubt", **fields)


def who_went_out(row: Figures) -> int | None:
    """The only seat with zero or less, or else the only one with a dash, or else with a blank."""
    low = [seat for seat, value in enumerate(row.values) if value is not None and value <= 0]
    empty = [seat for seat, value in enumerate(row.values) if value is None]
    marked = low or [seat for seat in empty if row.cells[seat].is_dash] or empty
    return marked[0] if len(marked) == 1 else None


def who_is_ahead(row: Figures) -> int | None:
    """Who went out where the highest wins: the one who gains, or the one who loses nothing."""
    gains = [seat for seat, value in enumerate(row.values) if (value or 0) > 0]
    if gains:
        return gains[0] if len(gains) == 1 else None
    return who_went_out(row._replace(values=[value and -value for value in row.values]))


def deal_from_figures(row: Figures, out: int | None, rules: Rules) -> Deal:
    """A deal that scores just as the row is written."""
    hands, adjust = {}, {}
    for seat, value in enumerate(row.values):
        if seat == out:
            adjust[seat_id(seat)] = (value or 0) - rules.out_score
        elif value is not None:
            hands[seat_id(seat)] = Hand(points=max(value, 0))
            adjust[seat_id(seat)] = min(value, 0)
    check_row_size(row, len(hands) + (out is not None))
    return Deal(
        out=None if out is None else seat_id(out),
        hands=hands,
        adjust={player: amount for player, amount in adjust.items() if amount},
    )


def deal_as_written(row: Figures, out: int | None, rules: Rules, *, hand_romme: bool) -> Deal:
    """A deal that scores as written under any scoring. Any remainder becomes a fine or a bonus."""
    if rules.scoring == "penalty" and not hand_romme:
        return _within_limits(row, deal_from_figures(row, out, rules))
    marks = frozenset({HAND_ROMME} if hand_romme else ())
    times, sign = prod(multipliers(marks, rules)), 1 if rules.scoring == "penalty" else -1
    written = {seat_id(seat): value for seat, value in enumerate(row.values) if value is not None}
    winner = None if out is None else seat_id(out)
    hands = {
        one: Hand(points=max(sign * value, 0) // times if rules.scoring != "plus" else 0)
        for one, value in written.items()
        if one != winner
    }
    if winner and rules.scoring == "plus" and len(hands) == 1:
        hands = dict.fromkeys(hands, Hand(points=max(written.get(winner, 0), 0) // times))
    check_row_size(row, len(hands) + (out is not None))
    deal = Deal(out=winner, hands=hands, marks=marks)
    due = deal_figures(deal, rules)
    adjust = {one: written.get(one, 0) - figure.value for one, figure in due.items()}
    return _within_limits(row, replace(deal, adjust={one: by for one, by in adjust.items() if by}))


def _within_limits(row: Figures, deal: Deal) -> Deal:
    """Each cell is within the limit, but a difference, a doubling or a sum may exceed it."""
    figures = [*(hand.points for hand in deal.hands.values()), *deal.adjust.values()]
    if max(map(abs, figures)) > MAX_NUMBER:
        message = "{place} comes to more than {most} points"
        raise row_refusal("sheet_large_deal", row, message, most=MAX_NUMBER)
    return deal


def check_row_size(row: Figures, count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS_IN_DEAL:
        message = "a deal takes {least} to {most} players, but {place} has scores for {count}"
        raise row_refusal("sheet_deal_size", row, message, count=count, **DEAL_SIZES)
