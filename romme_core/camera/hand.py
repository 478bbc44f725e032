"""From cards with suits to a recorded hand, which has ranks only."""

from collections import Counter
from collections.abc import Sequence

from romme_core.game.cards import LOW_ACE, Card
from romme_core.game.rules import Rules

_LOW_RUN = {"A", "2", "3"}


def hand_cards(cards: Sequence[Card]) -> list[str]:
    """An ace is low if the hand has a 2 and a 3 of its suit that no other ace uses."""
    free, hand = Counter(cards), []
    for card in cards:
        run = Counter(Card(rank=rank, suit=card.suit) for rank in _LOW_RUN)
        is_low = card.rank == "A" and run <= free
        if is_low:
            free -= run
        hand.append(LOW_ACE if is_low else card.rank)
    return hand


def suit_counts(card: Card, cards: Sequence[Card], rules: Rules) -> bool:
    """Whether another suit on this card could change what the hand costs."""
    ranks = {one.rank for one in cards}
    return rules.low_ace_in_hand and card.rank in _LOW_RUN and ranks >= _LOW_RUN
