"""The examples and figures of the rules guide, worked out under a table's house rules."""

from dataclasses import replace
from itertools import combinations, groupby
from typing import Literal, NamedTuple

from romme_core.bridge.encoding import call
from romme_core.bridge.referee import FirstMeld, MeldVerdict, NoMeld, first_meld, meld_verdict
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
from romme_core.game.rules import RULES, RuleKey, Rules
from romme_core.game.scoring import deal_figures, is_flat, multipliers, scoring_of
from romme_core.game.stakes import Payment, payments
from romme_core.referee.melds import check_meld
from romme_core.referee.opening import Opening, full_hand, judge_opening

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
# For every minimum, some of these melds or their pairs open and some just fall short.
_FIRST_MELDS = ("AS 2S 3S", "3D 4D 5D", "6C 7C 8C", "KS KH KD", "8H 9H 10H JH", "9S 10S JS QS")
# The story's hand holds its first meld, and then as many of these as there is room for.
_REST_OF_HAND = "8C 8S 8H QD JK 2C 5H AD 4S 10C 7H"
_LEFT_IN_HAND: dict[HandExample, str] = {
    "out": "",
    "plain": "4C 9H KS",
    "joker": "7D AS JK",
    "unmelded": "AH 2H 3H 5C 5D 6S 7C 8D 9S 10H JC QD KS",
}


class CountedHand(NamedTuple):
    """A hand at the end of the example deal.

    It is worth `held`, which is doubled `times`, and its player records `value`, or `hand_romme`
    after a Hand-Rommé. `costs` is empty where a flat figure stands in for the cards.
    """

    cards: tuple[Card, ...]
    costs: list[int]
    held: int
    times: tuple[int, ...]
    value: int
    hand_romme: int


class ClubStep(NamedTuple):
    """The club points for a hand of up to `most`."""

    most: int
    points: int


class Examples(NamedTuple):
    """`first_melds` has one that opens and, unless every meld does, one that falls short.

    `hand` is a hand as dealt, with the cards of the one that opens.

    `costs_differ` from the cards' values in a meld. `doubling` has the rules that double a hand at
    this table. `payments` are those of a match that ends after the example deal.
    """

    pack: int
    dealt: int
    full_hand: int
    seats_for_sitting_out: int
    court_value: int
    costs: dict[str, int]
    costs_differ: bool
    melds: dict[MeldExample, MeldVerdict | NoMeld]
    first_melds: list[FirstMeld]
    hand: list[Card]
    highest_wins: bool
    is_free: bool
    pays_in_full: bool
    offers_average: bool
    doubling: list[RuleKey]
    steps: list[ClubStep]
    deal: dict[HandExample, CountedHand]
    payments: list[Payment]


@call
def examples(rules: Rules) -> Examples:
    left = {name: parse_cards(cards)[: rules.hand_size] for name, cards in _LEFT_IN_HAND.items()}
    deal, players = _deal(left), tuple(Player(id=one, name=one) for one in left)
    match = Match(rules=rules, players=players, deals=(deal,))
    openings = _openings(rules)
    opening_cards = [card for meld in openings[0].melds for card in meld.cards]
    return Examples(
        pack=PACKS * len(RANKS) * len(SUITS) + rules.jokers_in_pack,
        full_hand=full_hand(rules),
        court_value=RANK_VALUES["K"],
        costs={card: card_cost(card, rules) for card in HAND_CARDS},
        costs_differ=any(card_cost(rank, rules) != RANK_VALUES[rank] for rank in RANKS),
        melds={name: meld_verdict(parse_cards(cards), rules) for name, cards in _MELDS.items()},
        first_melds=[first_meld(opening, rules) for opening in openings],
        hand=[*dict.fromkeys([*opening_cards, *parse_cards(_REST_OF_HAND)])][: rules.hand_size],
        doubling=_doubling(rules),
        steps=_steps(rules),
        deal={name: _counted(name, cards, deal, rules) for name, cards in left.items()},
        payments=payments(match, score(match)),
        dealt=rules.hand_size,
        seats_for_sitting_out=SEATS_FOR_SITTING_OUT,
        highest_wins=scoring_of(rules).highest_wins,
        is_free=scoring_of(rules).is_free,
        pays_in_full=rules.stake_to == "kitty" and scoring_of(rules).pays_in_full,
        offers_average=scoring_of(rules).has_average,
    )


def _openings(rules: Rules) -> list[Opening]:
    """The cheapest example that opens, and the dearest that does not."""
    melds = [check_meld(parse_cards(cards), rules) for cards in _FIRST_MELDS]
    tried = [judge_opening(some, rules) for count in (1, 2) for some in combinations(melds, count)]
    tried.sort(key=lambda opening: opening.value)
    enough = [opening for opening in tried if opening.opens]
    short = [opening for opening in tried if opening.melds and not opening.opens]
    return enough[:1] + short[-1:]


def _doubling(rules: Rules) -> list[str]:
    keys = (mark.rule for mark in MARKS)
    return [key for key in keys if getattr(rules, key) and RULES[key].applies(rules)]


def _steps(rules: Rules) -> list[ClubStep]:
    """Only the steps that a hand can reach, since a table may set them out of order."""
    if not RULES["club_one"].applies(rules):
        return []
    earned = scoring_of(rules).other
    values = map(int, RULES["club_one"].values)
    steps = groupby(values, lambda value: earned(value, Hand(), rules))
    return [ClubStep(max(same), points) for points, same in steps if points]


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
    return CountedHand(
        cards,
        costs=[card_cost(rank, rules) for rank in counted],
        held=figure.held or 0,
        times=multipliers(doubling, rules),
        value=figure.value,
        hand_romme=deal_figures(replace(deal, marks=frozenset({HAND_ROMME})), rules)[name].value,
    )
