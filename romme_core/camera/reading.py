"""The cards in one picture, and what is in doubt about them."""

import math
from collections import Counter
from collections.abc import Collection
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
from romme_core.camera.outline import Outline, outlines
from romme_core.game.cards import JOKER, PACKS, Card

Advice = Literal["light", "closer", "spread"]
# Whether a pack's jokers have anything in their corners.
JokerKind = Literal["marked", "blank"]

# The least chances at which a card is shown as sure, is counted, and is suspected to be there.
_SURE, _COUNTS, _WORTH_A_LOOK = 0.9, 0.5, 0.25
# From this share in view, an index counts as whole.
_WHOLE = 0.75
_PEEPING = 0.5
# The same for a card without a rank, in log odds.
_PLAIN, _OFFERED, _SUSPECTED = 4.5, 1.0, 0.6
_LEGIBLE = 0.2
_DARK = 0.25
# A length in pixels. The model was trained on indices of 20 pixels and more.
_SHORT_INDEX = 24


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """A card and its clearest index. A doubtful card may have another rank, or not be there.

    `joker_kind` is set for a joker that is in doubt until somebody confirms one of its kind.
    """

    card: Card
    index: Index
    is_doubtful: bool = False
    is_suit_doubtful: bool = False
    joker_kind: JokerKind | None = None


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


def _upright(corners: list[Index]) -> Index:
    """A card is tagged on screen at an upright corner, if it has one."""
    return min(corners, key=lambda one: one.up.imag / one.length + one.right / 4 - one.strength)


def _sighting(corners: list[Index]) -> Sighting:
    rank, rank_chance = _likeliest(RANKS, rank_chances(corners))
    suit, suit_chance = _likeliest(SUITS, suit_chances(corners))
    return Sighting(
        card=Card(rank=rank, suit=suit),
        index=_upright(corners),
        is_doubtful=min(rank_chance, _presence(corners)) < _SURE,
        is_suit_doubtful=suit_chance < _SURE,
    )


def _advice(indices: list[Index], brightness: float) -> Advice:
    if brightness < _DARK:
        return "light"
    return "closer" if not indices or usual_length(indices) < _SHORT_INDEX else "spread"


def _unranked(outline: Outline) -> Sighting:
    """A joker, unless the corner is legible enough to offer its rank."""
    first = outline.corners[0]
    if first.rank != JOKER and not first.is_bare and first.strength > _LEGIBLE:
        return replace(_sighting([first]), is_doubtful=True)
    marks = [one for one in outline.corners if one.is_joker]
    is_marked = bool(marks) and rank_chances(marks)[RANKS.index(JOKER)] > _SURE
    is_blank = all(one.is_bare for one in outline.corners)
    is_plain = is_marked and outline.evidence > _PLAIN and _presence(marks) > _SURE
    kind: JokerKind | None = "marked" if is_marked else "blank" if is_blank else None
    return Sighting(
        card=Card(rank=JOKER, suit=""),
        index=_upright(marks or outline.corners),
        is_doubtful=not is_plain,
        joker_kind=None if is_plain else kind,
    )


def read_picture(
    found: list[Index], brightness: float, known_jokers: Collection[JokerKind] = ()
) -> SeenHand:
    """`brightness` is that of the picture's lightest parts, from 0 to 1."""
    if not found:
        return SeenHand(advice=_advice([], brightness))
    indices = sifted(found)
    cards, shape = cards_of(indices)
    named = [card for card in cards if _likeliest(RANKS, rank_chances(card))[0] != JOKER]
    ranked = [card for card in named if _presence(card) >= _COUNTS]
    clearest = max(found, key=lambda index: index.corner_trust)
    usual = usual_length([index for card in ranked for index in card] or [clearest])
    others = outlines(found, ranked, shape, usual)
    offered = [one for one in others if one.evidence > _OFFERED]
    taken = {index for one in offered for index in one.corners}
    may_lack_cards = any(_SUSPECTED < one.evidence <= _OFFERED for one in others) or any(
        _presence(card) > (_WORTH_A_LOOK if card in named else _COUNTS)
        for card in cards
        if card not in ranked and taken.isdisjoint(card)
    )
    sightings = [*map(_sighting, ranked), *map(_unranked, offered)]
    copies = Counter(one.card for one in sightings if not one.card.is_joker)

    def judged(one: Sighting) -> Sighting:
        if one.joker_kind in known_jokers:
            return replace(one, is_doubtful=False)
        return replace(one, is_doubtful=True) if copies[one.card] > PACKS else one

    return SeenHand(
        sightings=tuple(sorted(map(judged, sightings), key=lambda one: one.index.at.real)),
        may_lack_cards=may_lack_cards,
        advice=_advice(indices, brightness),
    )
