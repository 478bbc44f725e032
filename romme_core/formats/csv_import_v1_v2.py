"""The reader for versions 1 and 2 of our own CSV, which hold doubled figures in place of hands.

It is frozen. Files that people have saved must keep their meaning and their ids, so do not extend
it for new rules or marks.

These versions hold no cards, note or name of the rules. The last column names who went out, with
`*` for a Hand-Rommé. Fines (`±`), and in version 2 marks, averages and the hands' values
(`in_hand`), stand in rows under their deal. An edited figure holds as written.
"""

from dataclasses import replace
from math import prod

from romme_core.errors import refusal
from romme_core.formats.csv_blocks import (
    ANY_SIZE,
    Block,
    Figures,
    Totals,
    added_column,
    check_row_size,
    column_sums,
    figures_in,
    labelled_cells,
    no_meaning,
    seat_id,
    stated_rules,
)
from romme_core.formats.csv_text import unguard
from romme_core.formats.match_file import FORMAT, Data, deal_to_data, match_from_data
from romme_core.formats.spreadsheet.cells import Cell, figure
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.versions import read_rules
from romme_core.game.checks import check_sizes
from romme_core.game.marks import DEAL_MARKS, HAND_ROMME, MARKS, NEVER_MELDED, Mark, Marks
from romme_core.game.match import MAX_DEALS, MAX_NUMBER, Deal, Hand, Match
from romme_core.game.rules import Rules
from romme_core.game.scoring import deal_average, deal_figures, multipliers
from romme_core.history.people import person_key

START, AGREED, TOTAL = "Start", "±", " ="
STAR, MARKED = " *", "x"
IN_HAND, AVERAGE = "in_hand", "average"
SEATING = ("joined_after", "left_after")
ABOUT = ("id", "created", "finished", "rules")
_MARKS_IN_ROWS = {mark.key: mark for mark in MARKS if mark.key in ("never_melded", "joker_out")}
# Under any other heading, the column of who went out has to be the last.
_WENT_OUT = ("Went out", "Ausgemacht")
_FIRST_PLAYER = 2


def read_old_match(block: Block) -> tuple[Match, list[Totals]]:
    version, header, lines = block
    out_column = _out_column(header, lines)
    columns = range(_FIRST_PLAYER, out_column)
    _check_columns(header, lines, out_column)
    check_sizes(players=len(columns), deals=0)
    marks = _MARKS_IN_ROWS if version > 1 else {}
    names = [unguard(header.at(column).raw) for column in columns]
    about = labelled_cells(lines, ABOUT)
    stated = stated_rules(about["rules"]) if "rules" in about else {}
    rules = read_rules(stated, version)
    players: list[Data] = [{"id": seat_id(seat), "name": name} for seat, name in enumerate(names)]
    deals: list[Deal] = []
    sums = [0] * len(names)
    totals: list[Totals] = []
    lacks_hands = None
    for line in lines:
        label = line.at(1)
        if label.text in ABOUT:
            continue
        cells = [line.at(column) for column in columns]
        if label.text in marks and deals:
            deals[-1] = _with_mark(deals[-1], marks[label.text], cells)
            continue
        if label.text == IN_HAND and lacks_hands:
            deals[-1], lacks_hands = _with_hands(deals[-1], cells, names, rules), None
            continue
        is_average = label.text == AVERAGE and version > 1 and bool(deals)
        is_known = label.text.endswith(TOTAL) or label.text in (*SEATING, START, AGREED)
        if label.is_text and not (is_known or is_average):
            raise no_meaning(label)
        row = figures_in(line, columns, names)
        given = {seat: value for seat, value in enumerate(row.values) if value is not None}
        if label.text.endswith(TOTAL):
            totals.append((line, list(zip(names, row.cells, strict=True)), sums))
        elif label.text in SEATING:
            for seat, value in given.items():
                players[seat][label.text] = value
        else:
            if label.text == START and not deals and not any(sums):
                for seat, value in given.items():
                    players[seat]["start"] = value
            elif label.text == AGREED and deals:
                deals[-1] = _with_agreed(deals[-1], given)
            elif is_average:
                deals[-1] = _with_averages(deals[-1], given, rules)
            elif label.text and label.number is None:
                raise no_meaning(label)
            elif given and len(deals) <= MAX_DEALS:
                _check_hands_given(lacks_hands)
                deals.append(_read_deal(row, line.at(out_column), names, rules))
                lacks_hands = label if _hides_hands(rules) else None
            sums = column_sums(sums, row)
    _check_hands_given(lacks_hands)
    # The match file's reader checks every range.
    match = match_from_data(
        {key: unguard(about[key].raw) for key in ("id", "created") if key in about}
        | {"format": FORMAT, "version": version, "finished": "finished" in about}
        | {"rules": stated, "players": players}
        | {"deals": [deal_to_data(_undoubled(deal, rules)) for deal in deals]}
    )
    return match, totals


def _out_column(header: Line, lines: list[Line]) -> int:
    headed = [column for column, cell in header.cells.items() if cell.text in _WENT_OUT]
    # If the column has a total, its heading is a player's name.
    if headed and not any(line.at(max(headed)).is_figure for line in _totals(lines)):
        return max(headed)
    return max(header.cells)


def _totals(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.at(1).text.endswith(TOTAL) and len(line.cells) > 1]


def _check_columns(header: Line, lines: list[Line], out_column: int) -> None:
    """Refuse a column among the players without scores, and a column of numbers after them."""
    lines = [line for line in lines if line.at(1).text not in ABOUT]
    totals = _totals(lines)
    if totals:
        scored = {column for line in totals for column in line.cells}
    else:
        scored = {one.column for line in lines for one in line.cells.values() if one.is_figure}
    for column in range(_FIRST_PLAYER, out_column):
        if scored - {1} and column not in scored:
            raise added_column(header.at(column))
    for column, heading in header.cells.items():
        if column > out_column and any(one.at(column).number is not None for one in lines):
            raise added_column(heading)


def _hides_hands(rules: Rules) -> bool:
    """Whether the hands have a row of their own, because undoubling the figures will not do."""
    return rules.scoring != "penalty" or bool(rules.never_melded_flat)


def _called_names(names: list[str]) -> list[str]:
    """What the last column calls each player: the name, with the seat if names could be mixed."""
    plain = {name.removesuffix(STAR) for name in names}
    if len(plain) == len(names) and plain == set(names):
        return names
    return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]


def _check_hands_given(deal: Cell | None) -> None:
    if deal:
        message = "row {row}: this deal needs every hand's value, in a row '{label}'"
        raise refusal("sheet_no_hands", message, row=deal.row, label=IN_HAND)


def _with_hands(deal: Deal, cells: list[Cell], names: list[str], rules: Rules) -> Deal:
    """If a figure was edited and no longer fits its hand, the difference becomes a fine."""
    written = {one: hand.points for one, hand in deal.hands.items()}
    if deal.out is not None:
        written[deal.out] = rules.out_score
    hands = {}
    for seat, (cell, name) in enumerate(zip(cells, names, strict=True)):
        held, hand = figure(cell, name, ANY_SIZE), deal.hands.get(seat_id(seat))
        if (held is None) != (hand is None) or (held or 0) < 0:
            _check_hands_given(cell if held is None else None)
            raise no_meaning(cell)
        if hand and held is not None:
            hands[seat_id(seat)] = _with_jokers(held, hand.marks, rules)
    due = deal_figures(replace(deal, hands=hands, adjust={}), rules)
    adjust = {one: deal.adjust.get(one, 0) + written[one] - due[one].value for one in written}
    adjust = {one: amount for one, amount in {**deal.adjust, **adjust}.items() if amount}
    return replace(deal, hands=hands, adjust=adjust)


def _with_agreed(deal: Deal, amounts: dict[int, int]) -> Deal:
    adjust = dict(deal.adjust)
    for seat, amount in amounts.items():
        adjust[seat_id(seat)] = adjust.get(seat_id(seat), 0) + amount
    return replace(deal, adjust=adjust)


def _with_averages(deal: Deal, amounts: dict[int, int], rules: Rules) -> Deal:
    """An amount that is no longer the average was edited, and holds as a fine."""
    average = deal_average(_undoubled(deal, rules), rules)
    takers = {
        seat
        for seat, amount in amounts.items()
        if amount == average and not deal.played_by(seat_id(seat))
    }
    deal = replace(deal, average=deal.average | set(map(seat_id, takers)))
    return _with_agreed(deal, {seat: amounts[seat] for seat in amounts if seat not in takers})


def _deal_from_figures(row: Figures, out: int | None, rules: Rules) -> Deal:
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


def _read_deal(row: Figures, out: Cell, names: list[str], rules: Rules) -> Deal:
    seat, hand_romme = _who_is_called(out, names)
    deal = _deal_from_figures(row, seat, rules)
    return replace(deal, marks=frozenset({HAND_ROMME} if hand_romme else ()))


def _who_is_called(out: Cell, names: list[str]) -> tuple[int | None, bool]:
    """The seat that went out, and whether with a Hand-Rommé. A retyped name may differ in form."""
    meanings = {
        call + STAR * starred: (seat, starred)
        for starred in (True, False)
        for seat, call in enumerate(_called_names(names))
    }
    called = unguard(out.raw)
    if called in meanings:
        return meanings[called]
    if not (out.text and called):
        return None, False
    alike = [one for call, one in meanings.items() if person_key(call) == person_key(called)]
    if len(alike) != 1:
        raise no_meaning(out)
    return alike[0]


def _with_mark(deal: Deal, mark: Mark, cells: list[Cell]) -> Deal:
    for seat, cell in enumerate(cells):
        if not cell.text:
            continue
        hand = deal.hands.get(seat_id(seat))
        if cell.text.lower() != MARKED or not (hand or mark in DEAL_MARKS):
            raise no_meaning(cell)
        if mark in DEAL_MARKS:
            deal = replace(deal, marks=deal.marks | {mark})
        elif hand:
            marked = replace(hand, marks=hand.marks | {mark})
            deal = replace(deal, hands={**deal.hands, seat_id(seat): marked})
    return deal


def _undoubled(deal: Deal, rules: Rules) -> Deal:
    """The hands behind the figures. If an edited figure fits no doubling, the marks are dropped."""
    if _hides_hands(rules):
        return deal
    times = {
        player: prod(multipliers(deal.marks | hand.marks, rules))
        for player, hand in deal.hands.items()
    }
    if any(hand.points % times[player] for player, hand in deal.hands.items()):
        plain = {player: Hand(points=hand.points) for player, hand in deal.hands.items()}
        return _undoubled(replace(deal, marks=frozenset(), hands=plain), rules)
    hands = {
        player: _within_limits(replace(hand, points=hand.points // times[player]), rules)
        for player, hand in deal.hands.items()
    }
    return replace(deal, hands=hands)


def _within_limits(hand: Hand, rules: Rules) -> Hand:
    """A value beyond any typed number can only have come from doubling or from jokers."""
    value, marks = hand.points, hand.marks
    if value > MAX_NUMBER and rules.never_melded_doubles and not marks and value % 2 == 0:
        value, marks = value // 2, frozenset({NEVER_MELDED})
    return _with_jokers(value, marks, rules)


def _with_jokers(value: int, marks: Marks, rules: Rules) -> Hand:
    jokers = -((MAX_NUMBER - value) // rules.joker) if value > MAX_NUMBER and rules.joker else 0
    return Hand(points=value - jokers * rules.joker, jokers=jokers, marks=marks)
