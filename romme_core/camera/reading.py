"""The cards in one picture, and what is in doubt about them."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from romme_core.camera.corners import cards_of
from romme_core.camera.index import (
    RANKS,
    SUITS,
    Index,
    rank_chances,
    sifted,
    suit_chances,
    usual_length,
)
from romme_core.game.cards import JOKER, PACKS, Card

Advice = Literal["light", "closer", "spread"]

# The least chances at which a card is shown as sure, is counted, and is suspected to be there.
_SURE, _COUNTS, _WORTH_A_LOOK = 0.9, 0.5, 0.25
# From this share in view, an index counts as whole.
_WHOLE = 0.75
_PEEPING = 0.5
_DARK = 0.25
# A length in pixels. The model was trained on indices of 20 pixels and more.
_SHORT_INDEX = 24


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """A card and its clearest index. A doubtful card may have another rank, or not be there."""

    card: Card
    index: Index
    is_doubtful: bool = False
    is_suit_doubtful: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class SeenHand:
    """The cards in a picture. `advice` is what would help most if something is in doubt."""

    sightings: tuple[Sighting, ...] = ()
    may_lack_cards: bool = False
    advice: Advice = "closer"

    @property
    def ranks(self) -> list[str]:
        return sorted(sighting.card.rank for sighting in self.sightings)

    @property
    def is_sure(self) -> bool:
        return not self.may_lack_cards and not any(one.is_doubtful for one in self.sightings)


def _likeliest(names: tuple[str, ...], chances: list[float]) -> tuple[str, float]:
    return names[chances.index(max(chances))], max(chances)


def _own_chance(index: Index) -> float:
    """A partly hidden index, or an unclear right corner, usually belongs to another card."""
    peeping = _PEEPING * index.right * min(1, 4 * (1 - index.strength))
    return index.trust * min(1, index.seen / _WHOLE) ** 2 * (1 - peeping)


def _presence(corners: list[Index]) -> float:
    """The chance that these corners are a card of their own."""
    chances = list(map(_own_chance, corners))
    # Weak finds do not add up, or a page of print would look like a card.
    return max(*chances, 1 - math.prod(1 - chance for chance in chances if chance > 0.4))


def _sighting(corners: list[Index]) -> Sighting:
    rank, rank_chance = _likeliest(RANKS, rank_chances(corners))
    suit, suit_chance = _likeliest(SUITS, suit_chances(corners))
    # The card is marked on screen at an upright corner, if it has one.
    shown = min(
        corners, key=lambda index: index.up.imag / index.length + index.right / 4 - index.strength
    )
    return Sighting(
        card=Card(rank=rank, suit="" if rank == JOKER else suit),
        index=shown,
        is_doubtful=min(rank_chance, _presence(corners)) < _SURE,
        is_suit_doubtful=rank != JOKER and suit_chance < _SURE,
    )


def _advice(indices: list[Index], brightness: float) -> Advice:
    if brightness < _DARK:
        return "light"
    return "closer" if not indices or usual_length(indices) < _SHORT_INDEX else "spread"


def read_picture(found: list[Index], brightness: float) -> SeenHand:
    """`brightness` is that of the picture's lightest parts, from 0 to 1."""
    indices = sifted(found)
    cards = cards_of(indices)
    sightings = [_sighting(corners) for corners in cards if _presence(corners) >= _COUNTS]
    copies = Counter(one.card for one in sightings if not one.card.is_joker)
    sightings = [
        replace(one, is_doubtful=True) if copies[one.card] > PACKS else one for one in sightings
    ]
    return SeenHand(
        sightings=tuple(sorted(sightings, key=lambda one: one.index.at.real)),
        may_lack_cards=any(_WORTH_A_LOOK < _presence(corners) < _COUNTS for corners in cards),
        advice=_advice(indices, brightness),
    )
