"""Our own CSV: marked as ours, with a notation that reads back without guessing."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import prod

from romme_core.errors import RommeError, excerpt
from romme_core.formats.csv_text import unguard, write_csv
from romme_core.formats.match_file import (
    FORMAT,
    deal_to_data,
    match_from_data,
    match_version,
    read_version,
)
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
from romme_core.formats.spreadsheet.header import no_names
from romme_core.game.checks import check_sizes
from romme_core.game.marks import (
    AVERAGE,
    AVERAGE_VERSION,
    DEAL_MARKS,
    HAND_ROMME,
    MARKS,
    NEVER_MELDED,
    Mark,
    Marks,
    in_order,
)
from romme_core.game.match import MAX_DEALS, MAX_NUMBER, Deal, Hand, Match
from romme_core.game.replay import score
from romme_core.game.rules import RULES, Rules, rules_from_data, rules_to_data
from romme_core.game.scoring import counted_value, deal_average, deal_figures, multipliers
from romme_core.history.people import person_key

_TITLE = re.compile(r"Romm\S{1,2} CSV (\d{1,9})")
# All within Windows-1252, in which a spreadsheet may save the file again.
_START, _AGREED, _TOTAL = "Start", "±", " ="
_SAT_OUT, _HAND_ROMME, _MARKED = "/", " *", "x"
_IN_HAND = "in_hand"
_SEATING = ("joined_after", "left_after")
_ABOUT = ("id", "created", "finished", "rules")
_FIRST_PLAYER = 2
_ANY_SIZE = 10**12

_Row = list[str | int | None]


def write_exported(match: Match, separator: str, words: Mapping[str, str]) -> str:
    """`words` has the headings `deal`, `out` and `total`, and names for other rows by key."""
    players, result, version = match.players, score(match), match_version(match)
    ids = [player.id for player in players]
    names = [player.name for player in players]
    calls = dict(zip(ids, _calls(names), strict=True))
    rows: list[_Row] = [[f"Rommé CSV {version}"], [words["deal"], *names, words["out"]]]
    if any(player.start for player in players):
        rows.append([_START, *(player.start for player in players)])
    for number, (deal, row) in enumerate(zip(match.deals, result.rows, strict=True), 1):
        played = {
            one: own.value - own.adjust for one, own in row.figures.items() if deal.played_by(one)
        }
        out = None if deal.out is None else calls[deal.out] + _HAND_ROMME * deal.hand_romme
        rows.append([number, *(played.get(one, _SAT_OUT) for one in ids), out])
        for mark in in_order(deal.all_marks & _marks_in_rows(version)):
            crosses = [_MARKED if mark in deal.marks_at(one) else None for one in ids]
            rows.append([mark.key, *crosses, words.get(mark.key)])
        if _hides_hands(match.rules):
            held = {one: counted_value(hand, match.rules) for one, hand in deal.hands.items()}
            rows.append([_IN_HAND, *map(held.get, ids), words.get(_IN_HAND)])
        if deal.average:
            average = deal_average(deal, match.rules)
            takers = [average if one in deal.average else None for one in ids]
            rows.append([AVERAGE, *takers, words.get(AVERAGE)])
        if deal.adjust:
            rows.append([_AGREED, *map(deal.adjust.get, ids)])
    totals = {standing.id: standing.total for standing in result.standings}
    rows += [[words["total"] + _TOTAL, *map(totals.get, ids)], []]
    if any(player.joined_after or player.has_left for player in players):
        rows += [[key, *(getattr(player, key) for player in players)] for key in _SEATING]
    spelt = rules_to_data(match.rules, version)
    rules = " ".join(f"{key}={value}".lower() for key, value in spelt.items())
    about = (match.id, match.created, "yes" if match.finished else None, rules)
    rows += [[key, value] for key, value in zip(_ABOUT, about, strict=True) if value]
    return write_csv(rows, separator)


def _marks_in_rows(version: int) -> set[Mark]:
    """A Hand-Rommé has its star, and version 1 has no other mark."""
    known = {mark for mark in MARKS if mark.version <= version}
    return known - {HAND_ROMME} if version > 1 else set()


def _hides_hands(rules: Rules) -> bool:
    """Whether the hands need a row of their own, because undoubling the figures will not do."""
    return rules.scoring != "penalty" or bool(rules.never_melded_flat)


def _calls(names: list[str]) -> list[str]:
    """What the last column calls each player: the name, with the seat if names could be mixed."""
    plain = {name.removesuffix(_HAND_ROMME) for name in names}
    if len(plain) == len(names) and plain == set(names):
        return names
    return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]


def is_exported(grid: list[Line]) -> bool:
    return bool(grid) and _TITLE.fullmatch(grid[0].at(1).text) is not None


def read_exported(grid: list[Line], doubts: Doubts) -> Match:
    version = read_version(int(grid[0].at(1).text.split()[-1]))
    marks = {mark.key: mark for mark in _marks_in_rows(version)}
    if len(grid) < 2:
        raise no_names()
    header, *lines = grid[1:]
    out_column = max(header.cells)
    columns = range(_FIRST_PLAYER, out_column)
    check_sizes(players=len(columns), deals=0)
    names = [unguard(header.at(column).raw) for column in columns]
    about = {line.at(1).text: line.at(2) for line in lines if line.at(1).text in _ABOUT}
    rules = _read_rules(about["rules"].text, version) if "rules" in about else Rules()
    players: list[dict[str, object]] = [
        {"id": seat_id(seat), "name": name} for seat, name in enumerate(names)
    ]
    deals: list[Deal] = []
    sums = [0] * len(names)
    lacks_hands = None
    for line in lines:
        label = line.at(1)
        if label.text in _ABOUT:
            continue
        cells = [line.at(column) for column in columns]
        if label.text in marks and deals:
            deals[-1] = _with_mark(deals[-1], marks[label.text], cells)
            continue
        if label.text == _IN_HAND and lacks_hands:
            deals[-1], lacks_hands = _with_hands(deals[-1], cells, names, rules), None
            continue
        is_average = label.text == AVERAGE and version >= AVERAGE_VERSION and bool(deals)
        is_known = label.text.endswith(_TOTAL) or label.text in (*_SEATING, _START, _AGREED)
        if label.is_text and not (is_known or is_average):
            raise _changed(label)
        values = [figure(cell, name, _ANY_SIZE) for cell, name in zip(cells, names, strict=True)]
        row = Figures(line.row, values, cells)
        given = {seat: value for seat, value in enumerate(values) if value is not None}
        if label.text.endswith(_TOTAL):
            check_totals(row, names, sums, doubts)
        elif label.text in _SEATING:
            for seat, value in given.items():
                players[seat][label.text] = value
        else:
            if label.text == _START and not deals and not any(sums):
                for seat, value in given.items():
                    players[seat]["start"] = value
            elif label.text == _AGREED and deals:
                deals[-1] = _with_agreed(deals[-1], given)
            elif is_average:
                deals[-1] = _with_averages(deals[-1], given, rules)
            elif label.text and label.number is None:
                raise _changed(label)
            elif given and len(deals) <= MAX_DEALS:
                _check_hands_given(lacks_hands)
                deals.append(_read_deal(row, line.at(out_column), names, rules))
                lacks_hands = label if _hides_hands(rules) else None
            sums = column_sums(sums, [row])
    _check_hands_given(lacks_hands)
    # Through the match file's reader, which checks every range.
    return match_from_data(
        {key: unguard(about[key].raw) for key in ("id", "created") if key in about}
        | {"format": FORMAT, "version": version, "finished": "finished" in about}
        | {"rules": rules_to_data(rules, version), "players": players}
        | {"deals": [deal_to_data(_undoubled(deal, rules), version) for deal in deals]}
    )


def _changed(cell: Cell) -> RommeError:
    message = f"{cell.place}: {excerpt(cell.text)} has no meaning in a sheet exported by Rommé"
    return RommeError("sheet_changed_export", message, **cell.fields)


def _check_hands_given(deal: Cell | None) -> None:
    if deal:
        message = f"row {deal.row}: this deal needs every hand's value, in a row '{_IN_HAND}'"
        raise RommeError("sheet_no_hands", message, row=deal.row, label=_IN_HAND)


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
        call + _HAND_ROMME * starred: (seat, starred)
        for starred in (True, False)
        for seat, call in enumerate(_calls(names))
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
        if cell.text.lower() != _MARKED or not (hand or mark in DEAL_MARKS):
            raise _changed(cell)
        if mark in DEAL_MARKS:
            deal = replace(deal, marks=deal.marks | {mark})
        elif hand:
            marked = replace(hand, marks=hand.marks | {mark})
            deal = replace(deal, hands={**deal.hands, seat_id(seat): marked})
    return deal


def _undoubled(deal: Deal, rules: Rules) -> Deal:
    """The hands behind the figures. Edited to fit no doubling, they hold as written."""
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
