"""The examples and figures of the rules guide, worked out under a table's house rules."""

from dataclasses import replace
from itertools import combinations
from typing import Literal, TypedDict

from romme_core.bridge.referee import FirstMeld, Laid, meld_verdict, opening_view
from romme_core.bridge.shapes import RulesData
from romme_core.game.cards import (
    HAND_CARDS,
    LOW_ACE,
    PACKS,
    RANK_VALUES,
    RANKS,
    SUITS,
    card_cost,
    parse_cards,
)
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.marks import HAND_ROMME, NEVER_MELDED
from romme_core.game.match import Deal, Hand
from romme_core.game.rules import Rules, rules_from_data
from romme_core.game.scoring import deal_figures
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
    """A hand at the end of the example deal. `handRomme` is its value after a Hand-Rommé."""

    cards: list[str]
    costs: list[int]
    base: int
    times: tuple[int, ...]
    value: int
    handRomme: int


class Examples(TypedDict):
    """`firstMelds` has one that opens and, unless every meld does, one that falls short."""

    pack: int
    dealt: int
    fullHand: int
    seatsForSittingOut: int
    courtValue: int
    costs: dict[str, int]
    melds: dict[MeldExample, Laid]
    firstMelds: list[FirstMeld]
    deal: dict[HandExample, CountedHand]


def examples(rules: RulesData) -> Examples:
    house = rules_from_data(rules)
    return {
        "pack": PACKS * len(RANKS) * len(SUITS) + house.jokers_in_pack,
        "dealt": house.hand_size,
        "fullHand": full_hand(house),
        "seatsForSittingOut": SEATS_FOR_SITTING_OUT,
        "courtValue": RANK_VALUES["K"],
        "costs": {card: card_cost(card, house) for card in HAND_CARDS},
        "melds": {name: meld_verdict(parse_cards(cards), house) for name, cards in _MELDS.items()},
        "firstMelds": _first_melds(house),
        "deal": _deal(house),
    }


def _first_melds(rules: Rules) -> list[FirstMeld]:
    """The least that opens, and the most that does not."""
    melds = [check_meld(parse_cards(cards), rules) for cards in _FIRST_MELDS]
    tried = [judge_opening(some, rules) for count in (1, 2) for some in combinations(melds, count)]
    tried.sort(key=lambda opening: opening.value)
    enough = [opening for opening in tried if opening.opens]
    short = [opening for opening in tried if opening.melds and not opening.opens]
    return [opening_view(opening, rules) for opening in enough[:1] + short[-1:]]


def _deal(rules: Rules) -> dict[HandExample, CountedHand]:
    """One deal's hands, scored as usual and as if it had ended in a Hand-Rommé."""
    held = {name: parse_cards(cards) for name, cards in _LEFT_IN_HAND.items()}
    ranks = {name: tuple(card.rank for card in cards) for name, cards in held.items()}
    ranks["unmelded"] = (LOW_ACE, *ranks["unmelded"][1:])
    hands: dict[str, Hand] = {name: Hand(cards=cards) for name, cards in ranks.items() if cards}
    hands["unmelded"] = replace(hands["unmelded"], marks=frozenset({NEVER_MELDED}))
    deal = Deal(out="out", hands=hands)
    usual = deal_figures(deal, rules)
    doubled = deal_figures(replace(deal, marks=frozenset({HAND_ROMME})), rules)
    return {
        name: {
            "cards": [str(card) for card in cards],
            "costs": [card_cost(rank, rules) for rank in ranks[name]],
            "base": usual[name].base,
            "times": usual[name].multipliers,
            "value": usual[name].value,
            "handRomme": doubled[name].value,
        }
        for name, cards in held.items()
    }


CALLS = (examples,)
