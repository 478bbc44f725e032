"""Reading our own CSV back, by the notation of csv_export.py."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from romme_core.errors import RommeError, excerpt
from romme_core.formats.csv_blocks import Block, blocks, first_title
from romme_core.formats.csv_export import (
    ABOUT,
    AGREED,
    IN_HAND,
    MARKED,
    SEATING,
    STAR,
    START,
    TOTAL,
    called_names,
    hides_hands,
    marks_in_rows,
)
from romme_core.formats.csv_text import unguard
from romme_core.formats.match_file import FORMAT, deal_to_data, match_from_data
from romme_core.formats.spreadsheet.cells import Cell, figure
from romme_core.formats.spreadsheet.deals import (
    Figures,
    check_totals,
    column_sums,
    deal_from_figures,
    seat_id,
)
from romme_core.formats.spreadsheet.doubts import Doubts
from romme_core.formats.spreadsheet.grid import Line
from romme_core.game.marks import (
    AVERAGE,
    AVERAGE_VERSION,
    DEAL_MARKS,
    HAND_ROMME,
    NEVER_MELDED,
    Mark,
    Marks,
)
from romme_core.game.match import MAX_DEALS, MAX_NUMBER, Deal, Hand, Match
from romme_core.game.rules import RULES, Rules, rules_from_data, rules_to_data
from romme_core.game.scoring import deal_average, deal_figures, multipliers
from romme_core.history.people import person_key

_ANY_SIZE = 10**12


def is_exported(grid: list[Line]) -> bool:
    """Wherever its title stands, so that a changed export is never taken for a plain sheet."""
    return first_title(grid) is not None


def read_exported(grid: list[Line], doubts: Doubts) -> Iterator[Match]:
    """Each match, as it is asked for. A fault raises its `RommeError` only once it is reached."""
    for block in blocks(grid):
        yield _read_match(block, doubts)


def _read_match(block: Block, doubts: Doubts) -> Match:
    version, header, lines, columns, out_column = block
    marks = {mark.key: mark for mark in marks_in_rows(version)}
    names = [unguard(header.at(column).raw) for column in columns]
    about = _about(lines)
    rules = _read_rules(about["rules"].text, version) if "rules" in about else Rules()
    players: list[dict[str, object]] = [
        {"id": seat_id(seat), "name": name} for seat, name in enumerate(names)
    ]
    deals: list[Deal] = []
    sums = [0] * len(names)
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
        is_average = label.text == AVERAGE and version >= AVERAGE_VERSION and bool(deals)
        is_known = label.text.endswith(TOTAL) or label.text in (*SEATING, START, AGREED)
        if label.is_text and not (is_known or is_average):
            raise _changed(label)
        values = [figure(cell, name, _ANY_SIZE) for cell, name in zip(cells, names, strict=True)]
        row = Figures(line.row, values, cells)
        given = {seat: value for seat, value in enumerate(values) if value is not None}
        if label.text.endswith(TOTAL):
            check_totals(row, names, sums, doubts)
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
                raise _changed(label)
            elif given and len(deals) <= MAX_DEALS:
                _check_hands_given(lacks_hands)
                deals.append(_read_deal(row, line.at(out_column), names, rules))
                lacks_hands = label if hides_hands(rules) else None
            sums = column_sums(sums, [row])
    _check_hands_given(lacks_hands)
    # Through the match file's reader, which checks every range.
    return match_from_data(
        {key: unguard(about[key].raw) for key in ("id", "created") if key in about}
        | {"format": FORMAT, "version": version, "finished": "finished" in about}
        | {"rules": rules_to_data(rules, version), "players": players}
        | {"deals": [deal_to_data(_undoubled(deal, rules), version) for deal in deals]}
    )


def _about(lines: list[Line]) -> dict[str, Cell]:
    about = {}
    for line in lines:
        label = line.at(1)
        if label.text in about:
            raise _changed(label)
        if label.text in ABOUT:
            about[label.text] = line.at(2)
    return about


def _changed(cell: Cell) -> RommeError:
    message = f"{cell.place}: {excerpt(cell.text)} has no meaning in a sheet exported by Rommé"
    return RommeError("sheet_changed_export", message, **cell.fields)


def _check_hands_given(deal: Cell | None) -> None:
    if deal:
        message = f"row {deal.row}: this deal needs every hand's value, in a row '{IN_HAND}'"
        raise RommeError("sheet_no_hands", message, row=deal.row, label=IN_HAND)


def _with_hands(deal: Deal, cells: list[Cell], names: list[str], rules: Rules) -> Deal:
    """A figure that was edited to fit them no more holds as written, by way of a fine."""
    written = {one: hand.points for one, hand in deal.hands.items()}
    if deal.out is not None:
        written[deal.out] = rules.out_score
    hands = {}
    for seat, (cell, name) in enumerate(zip(cells, names, strict=True)):
        held, hand = figure(cell, name, _ANY_SIZE), deal.hands.get(seat_id(seat))
        if (held is None) != (hand is None) or (held or 0) < 0:
            _check_hands_given(cell if held is None else None)
            raise _changed(cell)
        if hand and held is not None:
            hands[seat_id(seat)] = _with_jokers(held, hand.marks, rules)
    due = deal_figures(replace(deal, hands=hands, adjust={}), rules)
    adjust = {one: deal.adjust.get(one, 0) + written[one] - due[one].value for one in written}
    adjust = {one: amount for one, amount in {**deal.adjust, **adjust}.items() if amount}
    return replace(deal, hands=hands, adjust=adjust)


def _read_rules(text: str, version: int) -> Rules:
    data: dict[str, object] = {}
    for pair in text.split():
        key, _, value = pair.partition("=")
        spelt = {str(one).lower(): one for one in RULES[key].values} if key in RULES else {}
        data[key] = spelt.get(value, value)
    return rules_from_data(data, version)


def _with_agreed(deal: Deal, amounts: dict[int, int]) -> Deal:
    adjust = dict(deal.adjust)
    for seat, amount in amounts.items():
        adjust[seat_id(seat)] = adjust.get(seat_id(seat), 0) + amount
    return replace(deal, adjust=adjust)


def _with_averages(deal: Deal, amounts: dict[int, int], rules: Rules) -> Deal:
    """Edited to be no average any more, an amount holds as written."""
    average = deal_average(_undoubled(deal, rules), rules)
    takers = {
        seat
        for seat, amount in amounts.items()
        if amount == average and not deal.played_by(seat_id(seat))
    }
    deal = replace(deal, average=deal.average | set(map(seat_id, takers)))
    return _with_agreed(deal, {seat: amounts[seat] for seat in amounts if seat not in takers})


def _read_deal(row: Figures, out: Cell, names: list[str], rules: Rules) -> Deal:
    seat, hand_romme = _who_is_called(out, names)
    deal = deal_from_figures(row, seat, rules)
    return replace(deal, marks=frozenset({HAND_ROMME} if hand_romme else ()))


def _who_is_called(out: Cell, names: list[str]) -> tuple[int | None, bool]:
    """The seat that went out, and whether with a Hand-Rommé. A retyped name may differ in form."""
    meanings = {
        call + STAR * starred: (seat, starred)
        for starred in (True, False)
        for seat, call in enumerate(called_names(names))
    }
    called = unguard(out.raw)
    if called in meanings:
        return meanings[called]
    if not (out.text and called):
        return None, False
    alike = [one for call, one in meanings.items() if person_key(call) == person_key(called)]
    if len(alike) != 1:
        raise _changed(out)
    return alike[0]


def _with_mark(deal: Deal, mark: Mark, cells: list[Cell]) -> Deal:
    for seat, cell in enumerate(cells):
        if not cell.text:
            continue
        hand = deal.hands.get(seat_id(seat))
        if cell.text.lower() != MARKED or not (hand or mark in DEAL_MARKS):
            raise _changed(cell)
        if mark in DEAL_MARKS:
            deal = replace(deal, marks=deal.marks | {mark})
        elif hand:
            marked = replace(hand, marks=hand.marks | {mark})
            deal = replace(deal, hands={**deal.hands, seat_id(seat): marked})
    return deal


def _undoubled(deal: Deal, rules: Rules) -> Deal:
    """The hands behind the figures. Edited to fit no doubling, they hold as written."""
    if hides_hands(rules):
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
