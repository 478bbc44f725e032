"""From the figures of one match to its record, which scores just as the sheet is written."""

from collections.abc import Iterator
from dataclasses import replace

from romme_core.errors import RommeError
from romme_core.formats.csv_blocks import seat_id
from romme_core.formats.spreadsheet.cells import figure
from romme_core.game.checks import DEAL_SIZES, check_match, check_sizes
from romme_core.game.marks import HAND_ROMME
from romme_core.game.match import (
    MAX_NUMBER,
    MAX_PLAYERS_IN_DEAL,
    MAX_PLAYERS_IN_MATCH,
    MIN_PLAYERS,
    Deal,
    Hand,
    Match,
    Player,
)
from romme_core.game.rules import Rules
from romme_core.scorebook.doubts import Asker, Asking, NoteCode, row_refusal
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part, everyone_in, sums_of, went_out
from romme_core.scorebook.pattern import OUT_SCORES, one_goes_out

# No hand of thirteen cards is worth more than this, even when doubled.
_IMPLAUSIBLE = 600
_PENALTY, _LOWEST, _HIGHEST = Rules(), Rules(scoring="lowest"), Rules(scoring="highest")


def _players(part: Part, starts: list[Entry]) -> tuple[Player, ...]:
    for name, cell in (one for entry in starts for one in entry.cells.items() if one[1].number):
        figure(cell, name, MAX_NUMBER)
    sums = sums_of(starts)
    seats = enumerate(part.seats)
    return tuple(Player(id=seat_id(at), name=name, start=sums.get(name, 0)) for at, name in seats)


def match_of_totals(part: Part, asker: Asker, *, highest: bool) -> Asking[Match]:
    (entry,), rules = part.scores, _HIGHEST if highest else _PENALTY
    if len(part.seats) < MIN_PLAYERS:
        raise row_refusal("sheet_lone_total", entry.line, "{place} has a total for only one player")
    if len(entry.cells) > len(part.seats):
        yield asker.note("absent", entry.line)
    return check_match(Match(rules=rules, players=_players(part, [entry]), finished=True))


def match_of_deals(part: Part, asker: Asker, *, highest: bool) -> Asking[Match]:
    """What is not penalty Rommé is stored under free scoring.

    It is penalty Rommé if the lowest total wins and one player goes out of at least half the deals.
    """
    rows, seats = part.scores, part.seats
    _check_size(rows[0], min(len(seats), MIN_PLAYERS))
    check_sizes(
        players=len(sums_of(rows) if seats[MAX_PLAYERS_IN_MATCH:] else seats), deals=len(rows)
    )
    rules = _HIGHEST if highest else _LOWEST
    if not highest and 2 * sum(one_goes_out(one, seats) for one in rows) >= len(rows):
        rules = _penalty_rules(part)
    ids, deals = {name: seat_id(at) for at, name in enumerate(seats)}, []
    for entry in rows:
        is_penalty = rules.scoring == "penalty"
        deal = _penalty_deal(entry, ids, rules) if is_penalty else _free_deal(entry, ids)
        try:
            deals.append(_checked(entry, deal))
        except RommeError as error:
            yield asker.fault(error, entry.line)
        yield from (asker.note(code, entry.line) for code in _remarkable(deal, len(seats), rules))
    if len(everyone_in(rows)) > len(seats):
        yield asker.note("absent", rows[0].line)
    players = _players(part, [one for one in part.entries if one.kind == "start"])
    return check_match(Match(rules=rules, players=players, deals=tuple(deals)))


def _remarkable(deal: Deal, seats: int, rules: Rules) -> Iterator[NoteCode]:
    if len(deal.hands) + (deal.out is not None) < seats:
        yield "sat_out"
    if rules.scoring == "penalty" and deal.out is None:
        yield "nobody_out"
    if rules.scoring == "penalty" and any(one.points > _IMPLAUSIBLE for one in deal.hands.values()):
        yield "large_hand"


def _penalty_rules(part: Part) -> Rules:
    won = [(one, out) for one in part.scores if (out := went_out(one, part.seats))]
    # The same bonus for going out in every deal is the table's rule, and holds if they play on.
    bonus, *others = {one.values.get(out, 0) for one, out in won}
    rules = Rules(out_score=bonus) if bonus in OUT_SCORES[1:] and not others else _PENALTY
    marked = (value for one, _ in won if one.hand_romme for value in one.values.values())
    return replace(rules, hand_romme_doubles=False) if any(one % 2 for one in marked) else rules


def _penalty_deal(entry: Entry, ids: dict[str, str], rules: Rules) -> Deal:
    """What no hand explains becomes a fine or a credit."""
    out = went_out(entry, tuple(ids))
    is_marked = out is not None and entry.hand_romme
    times = 2 if is_marked and rules.hand_romme_doubles else 1
    hands, adjust = {}, {}
    for name, player in ids.items():
        value = entry.values.get(name)
        rest = entry.fines.get(name, 0)
        if name == out:
            rest += (value or 0) - rules.out_score
        elif value is not None:
            hands[player] = Hand(points=max(value, 0) // times)
            rest += min(value, 0)
        if rest:
            adjust[player] = rest
    marks = frozenset({HAND_ROMME} if is_marked else ())
    return Deal(out=out and ids[out], hands=hands, adjust=adjust, marks=marks)


def _free_deal(entry: Entry, ids: dict[str, str]) -> Deal:
    values = sums_of([entry])
    # Where only the winner of a deal has a figure, the others played it too.
    if len(values) < MIN_PLAYERS and len(ids) <= MAX_PLAYERS_IN_DEAL:
        values = dict.fromkeys(ids, 0) | values
    return Deal(
        out=None, hands={ids[name]: Hand(points=values[name]) for name in ids if name in values}
    )


def _checked(entry: Entry, deal: Deal) -> Deal:
    _check_size(entry, len(deal.hands) + (deal.out is not None))
    figures = (*(one.points for one in deal.hands.values()), *deal.adjust.values())
    if max(map(abs, figures)) > MAX_NUMBER:
        for name, cell in entry.cells.items():
            if cell.number == entry.values.get(name):
                figure(cell, name, MAX_NUMBER)
        message = "{place} comes to more than {most} points"
        raise row_refusal("sheet_large_deal", entry.line, message, most=MAX_NUMBER)
    return deal


def _check_size(entry: Entry, count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS_IN_DEAL:
        message = "a deal takes {least} to {most} players, but {place} has scores for {count}"
        raise row_refusal("sheet_deal_size", entry.line, message, count=count, **DEAL_SIZES)
