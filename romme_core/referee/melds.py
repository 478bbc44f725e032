"""Sets and runs: whether cards form a meld, what it is worth, and why not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from romme_core.errors import RommeError, refusal
from romme_core.game.cards import JOKER, LOW_ACE, RANK_VALUES, RANKS, SUITS, Card
from romme_core.game.rules import Rules

SHORTEST_MELD = 3
LONGEST_SET = len(SUITS)
LONGEST_RUN = len(RANKS)

Cards = tuple[Card, ...]
# The ranks of a run, upwards.
Stretch = tuple[str, ...]

_LADDER = ("A", *RANKS, *RANKS)
_HIGH_ACE = len(RANKS)


@dataclass(frozen=True, kw_only=True)
class Meld:
    """A set or a run. `stands_for` and `values` go card by card with `cards`.

    A joker in a set stands for a card without a suit while it could be one of several.
    """

    kind: Literal["set", "run"]
    cards: Cards
    stands_for: Cards
    values: tuple[int, ...]
    value: int


def check_meld(cards: Iterable[Card], rules: Rules) -> Meld:
    """The most valuable reading of the cards as laid; `RommeError` says why there is none.

    The result has `kind` ("set" or "run") and `value`, and card by card `cards`, `stands_for` and
    `values`. A run may lie upwards or downwards. Only the rules `jokers_in_meld` and
    `round_the_corner` apply. The error codes are:

      meld_too_short, set_too_long, run_too_long  Under 3 cards; over 4 in a set or 13 in a run.
      meld_only_jokers, meld_repeats_card         No natural card; one card twice.
      meld_mixed                                  Neither one rank nor one suit.
      run_out_of_order                            They would be a run in another order.
      run_has_gap                                 The field `cards` has the fewest that are missing.
      run_round_the_corner                        K-A-2 is not allowed. It may lack `cards` too.
      jokers_outnumber, jokers_touch              The two limits of strict jokers.
    """
    laid = as_cards(cards)
    if found := readings(laid, rules):
        return found[0]
    raise _fault(laid, rules)


def as_cards(cards: Iterable[Card]) -> Cards:
    held = tuple(cards)
    if not all(isinstance(card, Card) for card in held):
        raise TypeError("expected cards as parse_cards returns them")
    return held


def readings(cards: Cards, rules: Rules) -> list[Meld]:
    """Every valid reading, the most valuable first. Of equal ones, a rising run comes first."""
    naturals = _naturals(cards)
    if len(cards) < SHORTEST_MELD or not enough_naturals(len(naturals), len(cards), rules):
        return []
    found = [*_as_runs(cards, rules), *_as_set(cards)]
    return sorted(found, key=lambda meld: -meld.value)


def other_readings(meld: Meld, rules: Rules) -> list[Meld]:
    """The other readings that a meld's jokers allow, apart from the same run read backwards."""

    def sense(one: Meld) -> tuple[str, frozenset[Card], int]:
        return one.kind, frozenset(one.stands_for), one.value

    others = {sense(one): one for one in readings(meld.cards, rules) if sense(one) != sense(meld)}
    return list(others.values())


def rearranged(cards: Cards, rules: Rules) -> Meld | None:
    """The most valuable run that these cards make in any order."""
    naturals = {card.rank: card for card in _naturals(cards)}
    orders = (
        tuple(naturals.get(rank, Card(rank=JOKER)) for rank in stretch)
        for stretch in _stretches_holding(naturals, len(cards), corner=rules.round_the_corner)
    )
    same_cards = (order for order in orders if sorted(map(str, order)) == sorted(map(str, cards)))
    found = (meld for order in same_cards for meld in readings(order, rules) if meld.kind == "run")
    return max(found, key=lambda meld: meld.value, default=None)


def enough_naturals(naturals: int, length: int, rules: Rules) -> bool:
    return naturals > 0 and (rules.jokers_in_meld == "free" or 2 * naturals >= length)


def longest_stretches(*, corner: bool) -> list[Stretch]:
    """From each rank, the ranks that a run may go on to."""
    ends = ((start, start + LONGEST_RUN) for start in range(len(RANKS)))
    return [_LADDER[start : end if corner else min(end, _HIGH_ACE + 1)] for start, end in ends]


def run_values(stretch: Stretch) -> tuple[int, ...]:
    """An ace counts as low only when it starts the run."""
    foot = LOW_ACE if stretch[0] == "A" else stretch[0]
    return tuple(RANK_VALUES[rank] for rank in (foot, *stretch[1:]))


def _naturals(cards: Cards) -> list[Card]:
    return [card for card in cards if not card.is_joker]


def _stretches(length: int, *, corner: bool) -> list[Stretch]:
    return [one[:length] for one in longest_stretches(corner=corner) if len(one) >= length]


def _stretches_holding(ranks: Iterable[str], length: int, *, corner: bool) -> list[Stretch]:
    return [one for one in _stretches(length, corner=corner) if set(ranks) <= set(one)]


def _as_set(cards: Cards) -> Iterator[Meld]:
    naturals = _naturals(cards)
    rank = naturals[0].rank
    spare_suits = [suit for suit in SUITS if Card(rank=rank, suit=suit) not in naturals]
    if len(cards) > LONGEST_SET or len(naturals) + len(spare_suits) != len(SUITS):
        return
    suits = iter(spare_suits if len(cards) == LONGEST_SET else ())
    yield Meld(
        kind="set",
        cards=cards,
        stands_for=tuple(
            Card(rank=rank, suit=next(suits, "")) if card.is_joker else card for card in cards
        ),
        values=(RANK_VALUES[rank],) * len(cards),
        value=RANK_VALUES[rank] * len(cards),
    )


def _as_runs(cards: Cards, rules: Rules) -> Iterator[Meld]:
    if rules.jokers_in_meld == "free" or not _jokers_touch(cards):
        yield from _runs_in_order(cards, corner=rules.round_the_corner)


def _runs_in_order(cards: Cards, *, corner: bool) -> Iterator[Meld]:
    suit, *other_suits = {card.suit for card in _naturals(cards)}
    if other_suits:
        return
    for direction in (1, -1):
        for stretch in _stretches(len(cards), corner=corner):
            ranks = stretch[::direction]
            if all(card.rank in (rank, JOKER) for card, rank in zip(cards, ranks, strict=True)):
                values = run_values(stretch)[::direction]
                yield Meld(
                    kind="run",
                    cards=cards,
                    stands_for=tuple(Card(rank=rank, suit=suit) for rank in ranks),
                    values=values,
                    value=sum(values),
                )


def _jokers_touch(cards: Cards) -> bool:
    return any(one.is_joker and other.is_joker for one, other in pairwise(cards))


def _fault(cards: Cards, rules: Rules) -> RommeError:
    """The error for cards that make no meld. The simplest cause is checked first."""
    naturals = _naturals(cards)
    one_rank = len({card.rank for card in naturals}) == 1
    one_suit = len({card.suit for card in naturals}) == 1
    if len(cards) < SHORTEST_MELD:
        return refusal("meld_too_short", "a meld needs at least {least} cards", least=SHORTEST_MELD)
    if not naturals:
        return RommeError("meld_only_jokers", "a meld needs a card that is no joker")
    if not one_rank and not one_suit:
        return RommeError("meld_mixed", "the cards are neither of one rank nor of one suit")
    if not one_suit and len(cards) > LONGEST_SET:
        return refusal("set_too_long", "a set has at most {most} cards", most=LONGEST_SET)
    if len(cards) > LONGEST_RUN:
        return refusal("run_too_long", "a run has at most {most} cards", most=LONGEST_RUN)
    if twice := next((card for card in naturals if naturals.count(card) > 1), None):
        return RommeError("meld_repeats_card", f"{twice} is in the meld twice", card=str(twice))
    if not enough_naturals(len(naturals), len(cards), rules):
        return RommeError("jokers_outnumber", "strict jokers may not outnumber the other cards")
    return _run_fault(cards, corner=rules.round_the_corner)


def _run_fault(cards: Cards, *, corner: bool) -> RommeError:
    ranks = [card.rank for card in _naturals(cards)]
    if any(_runs_in_order(cards, corner=corner)):
        return RommeError("jokers_touch", "strict jokers may not lie side by side in a run")
    if not any(_runs_in_order(cards, corner=True)) and _stretches_holding(
        ranks, len(cards), corner=corner
    ):
        return RommeError("run_out_of_order", "the cards of a run must lie in order")
    if _stretches_holding(ranks, len(cards), corner=True):
        return RommeError("run_round_the_corner", "a run ends at the ace: K-A-2 is not allowed")
    return _gap_fault(cards, corner=corner)


def _gap_fault(cards: Cards, *, corner: bool) -> RommeError:
    """What the nearest run lacks. It is sought round the corner too, even where that is barred."""
    naturals = _naturals(cards)
    ranks = [card.rank for card in naturals]
    nearest = next(
        stretch
        for length in range(len(cards), LONGEST_RUN + 1)
        for stretch in sorted(_stretches_holding(ranks, length, corner=True), key=_turns_corner)
    )
    gaps = [rank + naturals[0].suit for rank in nearest if rank not in ranks]
    jokers = len(cards) - len(naturals)
    message = f"the run lacks {' '.join(gaps)}" + (", with too few jokers" if jokers else "")
    if not _turns_corner(nearest):
        return RommeError("run_has_gap", message, cards=gaps, jokers=jokers)
    if corner:
        message = f"round the corner, {message}"
        return RommeError("run_has_gap", message, cards=gaps, jokers=jokers, corner=True)
    message = f"K-A-2 is not allowed, and even round the corner {message}"
    return RommeError("run_round_the_corner", message, cards=gaps, jokers=jokers)


def _turns_corner(stretch: Stretch) -> bool:
    return "A" in stretch[1:-1]
