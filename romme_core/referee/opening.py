"""The first meld: what given melds count towards it, and the best that a hand can do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal

from romme_core.errors import RommeError
from romme_core.game.cards import PACKS, Card
from romme_core.game.rules import RULES, Rules
from romme_core.referee.melds import Cards, Meld, as_cards, readings
from romme_core.referee.search import best_melds

Objection = Literal["no_jokers", "runs_only"]

# The referee takes this many cards at most, whatever the size of a hand at the table.
FULL_HAND = max(map(int, RULES["hand_size"].values)) + 1
_MOST_JOKERS = max(map(int, RULES["jokers_in_pack"].values))


@dataclass(frozen=True, kw_only=True)
class Opening:
    """Melds as a first meld: `value` is what they count, and `missing` what they fall short by."""

    melds: tuple[Meld, ...]
    value: int
    missing: int
    opens: bool
    hand_romme: bool


def best_opening(cards: Iterable[Card], rules: Rules, *, whole_hand: bool = True) -> Opening:
    """A Hand-Rommé if the hand is one, or else the most that the first-meld rules let it lay.

    Unless they are the `whole_hand`, fewer cards than a full hand need not provide the discard.

    The search is exact. The result has `melds`, `value`, `missing`, `opens` and `hand_romme`. Where
    jokers count zero, `value` leaves them out while each meld keeps its full value. Where only runs
    open, an ace with jokers is read as a run. A Hand-Rommé has the most valuable way to go out.

    More than 14 cards raise `hand_too_large`. A card three times, or more than six jokers whatever
    `jokers_in_pack` says, raises `hand_beyond_packs`.
    """
    hand = as_cards(cards)
    check_hand(hand)
    discards = int(rules.discard_to_finish and (whole_hand or len(hand) >= full_hand(rules)))
    if len(hand) >= full_hand(rules):
        free = without_first_meld_rules(rules)
        if way_out := best_melds(hand, free, may_keep=range(discards, 2)):
            return _opening(_laid_out(way_out, free), free, hand_romme=True)
    found = best_melds(hand, rules, may_keep=range(discards, FULL_HAND + 1))
    return _opening(_laid_out(found or [], rules), rules)


def judge_opening(melds: Sequence[Meld], rules: Rules) -> Opening:
    """What these melds, laid from a full hand, come to. Those that may not open are left out.

    Knocking makes a hand larger, so under that rule the smallest possible hand is assumed.
    """
    check_hand(tuple(card for meld in melds for card in meld.cards))
    kept = full_hand(rules) - sum(len(meld.cards) for meld in melds)
    if kept <= 0 and rules.discard_to_finish and not rules.knocking:
        raise RommeError("no_discard", "one card must stay in hand for the discard")
    if kept <= 1:
        return _opening(melds, without_first_meld_rules(rules), hand_romme=True)
    allowed = (_first_meld(meld.cards, rules) for meld in melds)
    return _opening([meld for meld in allowed if meld], rules)


def melds_open(laid: Sequence[Cards], rules: Rules) -> bool:
    """Whether cards as laid open, leaving out those that make no meld."""
    melds = [found[0] for cards in laid if (found := readings(cards, rules))]
    try:
        return judge_opening(melds, rules).opens
    except RommeError:
        return False


def full_hand(rules: Rules) -> int:
    """The cards dealt and the one drawn: what a Hand-Rommé is made from."""
    return rules.hand_size + 1


def largest_hand(rules: Rules) -> int:
    """The most cards that the referee takes for a hand at this table."""
    return FULL_HAND if rules.knocking else full_hand(rules)


def check_hand(hand: Cards, largest: int = FULL_HAND) -> None:
    if len(hand) > largest:
        message = f"a hand has at most {largest} cards, not {len(hand)}"
        raise RommeError("hand_too_large", message, most=largest)
    for card, count in Counter(hand).items():
        if count > (most := copies_in_packs(card)):
            message = f"two packs hold {card} only {most} times, not {count}"
            raise RommeError("hand_beyond_packs", message, card=str(card), most=most)


def copies_in_packs(card: Card) -> int:
    return _MOST_JOKERS if card.is_joker else PACKS


def without_first_meld_rules(rules: Rules) -> Rules:
    """The rules for a Hand-Rommé, to which no first-meld rule applies."""
    return replace(rules, first_meld=0, first_meld_jokers="count", first_meld_runs_only=False)


def objection(meld: Meld, rules: Rules) -> Objection | None:
    """Which rule keeps this reading out of a first meld."""
    if rules.first_meld_jokers == "forbidden" and any(card.is_joker for card in meld.cards):
        return "no_jokers"
    return "runs_only" if rules.first_meld_runs_only and meld.kind != "run" else None


def counted_values(meld: Meld, rules: Rules) -> list[int]:
    """What each card counts towards the first meld."""
    zero = rules.first_meld_jokers == "zero"
    return [
        0 if zero and card.is_joker else value
        for card, value in zip(meld.cards, meld.values, strict=True)
    ]


def _first_meld(cards: Cards, rules: Rules) -> Meld | None:
    """The best reading that may open. If only runs may, an ace with two jokers is read as a run."""
    return next((meld for meld in readings(cards, rules) if not objection(meld, rules)), None)


def _opening(melds: Sequence[Meld], rules: Rules, *, hand_romme: bool = False) -> Opening:
    value = sum(sum(counted_values(meld, rules)) for meld in melds)
    missing = max(0, rules.first_meld - value)
    opens = bool(melds) and not missing
    return Opening(
        melds=tuple(melds), value=value, missing=missing, opens=opens, hand_romme=hand_romme
    )


def _laid_out(pieces: Sequence[Cards], rules: Rules) -> list[Meld]:
    """Join runs that continue each other, and put the most valuable meld first."""
    melds = [meld for cards in pieces if (meld := _first_meld(cards, rules))]
    for one, other in permutations(range(len(melds)), 2):
        joined = _first_meld(melds[one].cards + melds[other].cards, rules)
        if joined and joined.values == melds[one].values + melds[other].values:
            others = [meld.cards for at, meld in enumerate(melds) if at not in (one, other)]
            return _laid_out([joined.cards, *others], rules)
    return sorted(melds, key=lambda meld: -meld.value)
