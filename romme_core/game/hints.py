"""Hands that the pack cannot hold. They score as written; the scorer only gets a hint."""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from romme_core.game.cards import JOKER, LOW_ACE, PACKS, RANKS, SUITS, card_cost
from romme_core.game.match import Deal, Hand
from romme_core.game.rules import Rules
from romme_core.game.scoring import is_flat, scoring_of


class Hint(TypedDict):
    code: Literal[
        "more_than_pack",
        "too_many_cards",
        "lone_low_ace",
        "too_few_cards",
        "too_many_points",
        "too_few_points",
    ]
    card: NotRequired[str]
    least: NotRequired[int]
    most: NotRequired[int]
    points: NotRequired[int]


_COPIES = PACKS * len(SUITS)


def deal_hints(deal: Deal, rules: Rules) -> dict[str, Hint]:
    """At most one hint for each hand, by player id: a `code` and its fields."""
    if scoring_of(rules).is_free:
        return {}
    held = {player: _known_cards(hand) for player, hand in deal.hands.items()}
    on_table = [card for cards in held.values() for card in cards]
    hints = {}
    for player, hand in deal.hands.items():
        own = _typed_hint if hand.cards is None else _cards_hint
        if is_flat(hand, rules):
            continue
        if hint := _pack_hint(held[player], on_table, rules) or own(hand, rules):
            hints[player] = hint
    return hints


def _known_cards(hand: Hand) -> list[str]:
    return ["A" if card == LOW_ACE else card for card in hand.cards or [JOKER] * hand.jokers]


def _pack_hint(held: list[str], on_table: list[str], rules: Rules) -> Hint | None:
    for card in held:
        most = rules.jokers_in_pack if card == JOKER else _COPIES
        if on_table.count(card) > most:
            return {"code": "more_than_pack", "card": card, "most": most}
    return None


def _cards_hint(hand: Hand, rules: Rules) -> Hint | None:
    cards = hand.cards or ()
    # Each knock adds to a hand.
    if len(cards) > rules.hand_size and not rules.knocking:
        return {"code": "too_many_cards", "most": rules.hand_size}
    if cards.count(LOW_ACE) > min(cards.count("2"), cards.count("3")):
        return {"code": "lone_low_ace"}
    if hand.never_melded and len(cards) < rules.hand_size:
        return {"code": "too_few_cards", "least": rules.hand_size}
    return None


@lru_cache(maxsize=16)  # Asked for each hand at every key press.
def _costs(jokers: int, rules: Rules) -> list[int]:
    """The costs of the cards that a typed number may stand for, the highest first."""
    # With no joker noted, the scorer may have counted some into the number.
    pack = [*RANKS * _COPIES, *[JOKER] * (0 if jokers else rules.jokers_in_pack)]
    return sorted((card_cost(card, rules) for card in pack), reverse=True)


def _typed_hint(hand: Hand, rules: Rules) -> Hint | None:
    room, costs = max(0, rules.hand_size - hand.jokers), _costs(hand.jokers, rules)
    if hand.points > (most := sum(costs[:room])) and not rules.knocking:
        return {"code": "too_many_points", "most": most}
    cheapest = min(filter(None, costs))
    if 0 < hand.points < cheapest or not (hand.points or hand.jokers or rules.joker == 0):
        return {"code": "too_few_points", "points": hand.points}
    # A low ace needs a 2 and a 3 with it, so no hand averages less than 2 points a card.
    if hand.never_melded and hand.points < room * min(cheapest, 2):
        return {"code": "too_few_cards", "least": rules.hand_size}
    return None
