"""Cards, their notation and what they cost when left in hand."""

from dataclasses import dataclass

from romme_core.errors import excerpt, refusal
from romme_core.game.rules import Rules

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "S", "H", "D")
JOKER = "JK"
LOW_ACE = "A1"
PACKS = 2

# These are the values in a meld. No house rule changes them.
RANK_VALUES = {
    **{rank: int(rank) for rank in RANKS if rank.isdigit()},
    **dict.fromkeys("JQK", 10),
    "A": 11,
    LOW_ACE: 1,
}
# A recorded hand has no suits.
HAND_CARDS = (*RANKS, LOW_ACE, JOKER)
_LOW_CARDS = RANKS[: RANKS.index("10")]


@dataclass(frozen=True, kw_only=True)
class Card:
    """A playing card. A joker has the rank `JK` and no suit."""

    rank: str
    suit: str = ""

    @property
    def is_joker(self) -> bool:
        return self.rank == JOKER

    def __str__(self) -> str:
        return self.rank + self.suit


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `7H JK 10S`, in any letter case, parted by spaces or commas.

    A word that is no card raises the `RommeError` `unknown_card`.
    """
    return tuple(_parse_card(word) for word in text.replace(",", " ").split())


def _parse_card(word: str) -> Card:
    name = word.upper()
    if name == JOKER:
        return Card(rank=JOKER)
    if not word.isascii() or name[:-1] not in RANKS or name[-1] not in SUITS:
        message = (
            "{card} is no card: write 2-10, J, Q, K or A and then C, S, H or D, or JK for a joker"
        )
        raise refusal("unknown_card", message, card=excerpt(word))
    return Card(rank=name[:-1], suit=name[-1])


def card_cost(card: str, rules: Rules) -> int:
    """What one of `HAND_CARDS` costs in hand."""
    if card == JOKER:
        return rules.joker
    if card == "A" or (card == LOW_ACE and not rules.low_ace_in_hand):
        return rules.ace
    if card in _LOW_CARDS and rules.low_cards == "five":
        return 5
    return RANK_VALUES[card]
