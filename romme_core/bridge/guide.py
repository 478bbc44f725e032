"""The examples and figures of the rules guide, worked out under a table's house rules."""

from dataclasses import replace
from itertools import combinations, groupby
from typing import Literal, TypedDict

from romme_core.bridge.referee import FirstMeld, Laid, meld_verdict, opening_view
from romme_core.bridge.shapes import RuleKey, RulesData
from romme_core.game.cards import (
    HAND_CARDS,
    LOW_ACE,
    PACKS,
    RANK_VALUES,
    RANKS,
    SUITS,
    Card,
    card_cost,
    parse_cards,
)
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.marks import HAND_ROMME, MARKS, NEVER_MELDED
from romme_core.game.match import Deal, Hand, Match, Player
from romme_core.game.replay import score
from romme_core.game.rules import RULES, Rules, rules_from_data
from romme_core.game.scoring import deal_figures, is_flat, multipliers, scoring_of
from romme_core.game.stakes import Payment, payments
from romme_core.referee.melds import check_meld
from romme_core.referee.opening import full_hand, judge_opening

MeldExample = Literal[
    "set",
    "suitTwice",
    "run",
    "lowAce",
    "highAce",
    "corner",
    "joker",
    "twoJokers",
    "swapped",
    "jokerInSet",
    "laidOff",
]
HandExample = Literal["out", "plain", "joker", "unmelded"]

_MELDS: dict[MeldExample, str] = {
    "set": "8C 8S 8H",
    "suitTwice": "8C 8H 8H",
    "run": "9D 10D JD",
    "lowAce": "AS 2S 3S",
    "highAce": "QH KH AH",
    "corner": "KC AC 2C",
    "joker": "5H JK 7H",
    "twoJokers": "6S JK JK 9S",
    "swapped": "5H 6H 7H",
    "jokerInSet": "8C 8S JK",
    "laidOff": "9D 10D JD QD",
}
# Taken one or two at a time, these open or just fall short under every minimum.
_FIRST_MELDS = ("AS 2S 3S", "3D 4D 5D", "6C 7C 8C", "KS KH KD", "8H 9H 10H JH", "9S 10S JS QS")
_LEFT_IN_HAND: dict[HandExample, str] = {
    "out": "",
    "plain": "4C 9H KS",
    "joker": "7D AS JK",
    "unmelded": "AH 2H 3H 5C 5D 6S 7C 8D 9S 10H JC QD KS",
}


class CountedHand(TypedDict):
    """A hand at the end of the example deal.

    It is worth `held`, which is doubled `times`, and its player records `value`, or `handRomme`
    after a Hand-Rommé. `costs` is empty where a flat figure stands in for the cards.
    """

    cards: list[str]
    costs: list[int]
    held: int
    times: tuple[int, ...]
    value: int
    handRomme: int


class Step(TypedDict):
    """The club points for a hand of up to `most`."""

    most: int
    points: int


class Examples(TypedDict):
    """`firstMelds` has one that opens and, unless every meld does, one that falls short.

    `costsDiffer` from the cards' values in a meld. `doubling` has the rules that double a hand at
    this table. `payments` are those of a match that ends after the example deal.
    """

    pack: int
    dealt: int
    fullHand: int
    seatsForSittingOut: int
    courtValue: int
    costs: dict[str, int]
    costsDiffer: bool
    melds: dict[MeldExample, Laid]
    firstMelds: list[FirstMeld]
    highestWins: bool
    offersAverage: bool
    doubling: list[RuleKey]
    steps: list[Step]
    deal: dict[HandExample, CountedHand]
    payments: list[Payment]


def examples(rules: RulesData) -> Examples:
    house = rules_from_data(rules)
    left = {name: parse_cards(cards)[: house.hand_size] for name, cards in _LEFT_IN_HAND.items()}
    deal = _deal(left)
    match = Match(
        rules=house, players=tuple(Player(id=one, name=one) for one in left), deals=(deal,)
    )
    return {
        "pack": PACKS * len(RANKS) * len(SUITS) + house.jokers_in_pack,
        "dealt": house.hand_size,
        "fullHand": full_hand(house),
        "seatsForSittingOut": SEATS_FOR_SITTING_OUT,
        "courtValue": RANK_VALUES["K"],
        "costs": {card: card_cost(card, house) for card in HAND_CARDS},
        "costsDiffer": any(card_cost(rank, house) != RANK_VALUES[rank] for rank in RANKS),
        "melds": {name: meld_verdict(parse_cards(cards), house) for name, cards in _MELDS.items()},
        "firstMelds": _first_melds(house),
        "highestWins": scoring_of(house).highest_wins,
        "offersAverage": scoring_of(house).has_average,
        "doubling": _doubling(house),
        "steps": _steps(house),
        "deal": {name: _counted(name, cards, deal, house) for name, cards in left.items()},
        "payments": payments(match, score(match)),
    }


def _first_melds(rules: Rules) -> list[FirstMeld]:
    """The least that opens, and the most that does not."""
    melds = [check_meld(parse_cards(cards), rules) for cards in _FIRST_MELDS]
    tried = [judge_opening(some, rules) for count in (1, 2) for some in combinations(melds, count)]
    tried.sort(key=lambda opening: opening.value)
    enough = [opening for opening in tried if opening.opens]
    short = [opening for opening in tried if opening.melds and not opening.opens]
    return [opening_view(opening, rules) for opening in enough[:1] + short[-1:]]


def _doubling(rules: Rules) -> list[str]:
    keys = (mark.rule for mark in MARKS)
    return [key for key in keys if getattr(rules, key) and RULES[key].applies(rules)]


def _steps(rules: Rules) -> list[Step]:
    """Only those that a hand can reach, as a table may set them out of order."""
    if not RULES["club_one"].applies(rules):
        return []
    earned = scoring_of(rules).other
    values = map(int, RULES["club_one"].values)
    steps = groupby(values, lambda value: earned(value, Hand(), rules))
    return [{"most": max(same), "points": points} for points, same in steps if points]


def _deal(left: dict[HandExample, tuple[Card, ...]]) -> Deal:
    ranks = {name: tuple(card.rank for card in cards) for name, cards in left.items()}
    hands: dict[str, Hand] = {name: Hand(cards=cards) for name, cards in ranks.items() if cards}
    with_low_ace = (LOW_ACE, *ranks["unmelded"][1:])
    hands["unmelded"] = Hand(cards=with_low_ace, marks=frozenset({NEVER_MELDED}))
    return Deal(out="out", hands=hands)


def _counted(name: str, cards: tuple[Card, ...], deal: Deal, rules: Rules) -> CountedHand:
    hand = deal.hands.get(name, Hand())
    figure = deal_figures(deal, rules)[name]
    counted = () if is_flat(hand, rules) else hand.cards or ()
    doubling = frozenset(mark for mark in hand.marks if mark.rule in _doubling(rules))
    return {
        "cards": [str(card) for card in cards],
        "costs": [card_cost(rank, rules) for rank in counted],
        "held": figure.held or 0,
        "times": multipliers(doubling, rules),
        "value": figure.value,
        "handRomme": deal_figures(replace(deal, marks=frozenset({HAND_ROMME})), rules)[name].value,
    }


CALLS = (examples,)
