"""Hands that the pack cannot hold. They score as written; the scorer only gets a hint."""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from romme_core.game.cards import CARDS_DEALT, JOKER, LOW_ACE, PACKS, RANKS, SUITS, card_cost
from romme_core.game.match import Deal, Hand
from romme_core.game.rules import Rules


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
# Even a low ace brings a 2 and a 3 along, so no hand averages less than this.
_LEAST_PER_CARD = 2


def deal_hints(deal: Deal, rules: Rules) -> dict[str, Hint]:
    """At most one hint for each hand, by player id: a `code` and its fields."""
    held = {player: _known_cards(hand) for player, hand in deal.hands.items()}
    on_table = [card for cards in held.values() for card in cards]
    hints = {}
    for player, hand in deal.hands.items():
        own = _typed_hint(hand, rules) if hand.cards is None else _cards_hint(hand, hand.cards)
        if hint := _pack_hint(held[player], on_table, rules) or own:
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


def _cards_hint(hand: Hand, cards: tuple[str, ...]) -> Hint | None:
    if len(cards) > CARDS_DEALT:
        return {"code": "too_many_cards", "most": CARDS_DEALT}
    if cards.count(LOW_ACE) > min(cards.count("2"), cards.count("3")):
        return {"code": "lone_low_ace"}
    if hand.never_melded and len(cards) < CARDS_DEALT:
        return {"code": "too_few_cards", "least": CARDS_DEALT}
    return None


@lru_cache(maxsize=16)  # Asked for each hand at every key press.
def _most_points(jokers: int, rules: Rules) -> int:
    # With no joker noted, the scorer may have counted some into the number.
    pack = [*RANKS * _COPIES, *[JOKER] * (0 if jokers else rules.jokers_in_pack)]
    costs = sorted((card_cost(card, rules) for card in pack), reverse=True)
    return sum(costs[: max(0, CARDS_DEALT - jokers)])


def _typed_hint(hand: Hand, rules: Rules) -> Hint | None:
    room = CARDS_DEALT - hand.jokers
    most = _most_points(hand.jokers, rules)
    if hand.points > most:
        return {"code": "too_many_points", "most": most}
    if hand.points == 1 or not (hand.points or hand.jokers or rules.joker == 0):
        return {"code": "too_few_points", "points": hand.points}
    if hand.never_melded and hand.points < room * _LEAST_PER_CARD:
        return {"code": "too_few_cards", "least": CARDS_DEALT}
    return None
