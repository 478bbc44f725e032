"""From rows of figures to the facts of a match."""

from typing import NamedTuple

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.game.checks import check_match
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, MIN_PLAYERS, Deal, Hand, Match, Player
from romme_core.game.rules import Rules

# What a sheet may show the rule `out_score` to be. More values would change the ids of old sheets.
OUT_SCORES = (0, -10, -20)


class Figures(NamedTuple):
    """A row's numbers by seat, with None for a blank or a dash."""

    row: int
    values: list[int | None]
    cells: list[Cell]


def seat_id(seat: int) -> str:
    return f"p{seat + 1}"


def column_sums(starts: list[int], rows: list[Figures]) -> list[int]:
    return [start + sum(row.values[seat] or 0 for row in rows) for seat, start in enumerate(starts)]


def check_totals(totals: Figures, names: list[str], sums: list[int], doubts: Doubts) -> None:
    for cell, name, written, added in zip(totals.cells, names, totals.values, sums, strict=True):
        if written is not None and written != added:
            doubts.ask(
                "sheet_wrong_total",
                f"{cell.place}: the total of {excerpt(name)} is given as {written}, "
                f"but the deals add up to {added}",
                ("deals",),
                name=name,
                written=written,
                added=added,
                **cell.fields,
            )
            return
    doubts.note("totals_agree", row=totals.row)


def who_went_out(row: Figures) -> int | None:
    """The seat with the single zero or negative number, or failing those, dash or blank."""
    low = [seat for seat, value in enumerate(row.values) if value is not None and value <= 0]
    empty = [seat for seat, value in enumerate(row.values) if value is None]
    marked = low or [seat for seat in empty if row.cells[seat].is_dash] or empty
    return marked[0] if len(marked) == 1 else None


def match_from_figures(
    names: list[str], starts: list[int], rows: list[Figures], doubts: Doubts
) -> Match:
    outs = [who_went_out(row) for row in rows]
    # The same bonus for going out in every deal is the table's rule, and holds if they play on.
    scores = {row.values[out] or 0 for row, out in zip(rows, outs, strict=True) if out is not None}
    is_rule = len(scores) == 1 and min(scores) in OUT_SCORES
    rules = Rules(out_score=min(scores) if is_rule else 0)
    deals = tuple(deal_from_figures(row, out, rules) for row, out in zip(rows, outs, strict=True))
    for row, deal in zip(rows, deals, strict=True):
        if deal.out is None:
            doubts.note("nobody_out", row=row.row)
        if len(deal.hands) + (deal.out is not None) < len(names):
            doubts.note("sat_out", row=row.row)
    players = tuple(
        Player(id=seat_id(seat), name=name, start=start)
        for seat, (name, start) in enumerate(zip(names, starts, strict=True))
    )
    return check_match(Match(rules=rules, players=players, deals=deals))


def deal_from_figures(row: Figures, out: int | None, rules: Rules) -> Deal:
    """A deal that scores just as the row is written."""
    hands, adjust = {}, {}
    for seat, value in enumerate(row.values):
        if seat == out:
            adjust[seat_id(seat)] = (value or 0) - rules.out_score
        elif value is not None:
            hands[seat_id(seat)] = Hand(points=max(value, 0))
            adjust[seat_id(seat)] = min(value, 0)
    count = len(hands) + (out is not None)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS_IN_DEAL:
        raise RommeError(
            "sheet_deal_size",
            f"a deal takes {MIN_PLAYERS} to {MAX_PLAYERS_IN_DEAL} players, "
            f"but row {row.row} has scores for {count}",
            row=row.row,
            count=count,
            least=MIN_PLAYERS,
            most=MAX_PLAYERS_IN_DEAL,
        )
    return Deal(
        out=None if out is None else seat_id(out),
        hands=hands,
        adjust={player: amount for player, amount in adjust.items() if amount},
    )
