"""Which indices are corners of one card.

Equal indices cannot simply be merged, since a hand may hold the same card twice. So a join has a
cost: how unlikely it is, as a negative logarithm, that one card looks like that.
"""

import math
from dataclasses import dataclass
from itertools import combinations

from romme_core.camera.index import Index, rank_chances, suit_chances
from romme_core.game.cards import JOKER

_MOST_COST = 9.0
_CLEAR_COST = 3.5
# How far a slanted view may shear a card, and how far off an index's direction may be read.
_SHEAR = 0.17
_TWIST = 0.08
# Two indices that are nearer than this, in index lengths, are never on one card.
_NARROWEST = 1.1
# A weak find is placed less exactly.
_WEAK_SLACK = 1.3
# The side weighs more, since only it tells one card's two corners from two equal cards.
_SIDE_WEIGHT = 1.5


@dataclass(frozen=True)
class Shape:
    """The distances between a card's indices, in index lengths, and their relative error."""

    along: float
    across: float
    leeway: float


_ANY_PACK = Shape(3.8, 2.85, 0.25)
_KNOWN_LEEWAY = 0.1


@dataclass(frozen=True, eq=False)
class _Corner:
    """One way in which an index may stand on its card, and what it costs to assume so."""

    index: Index
    up: complex
    is_right: bool
    cost: float


def _corners(index: Index) -> list[_Corner]:
    up = index.up / abs(index.up)
    left, right = (
        -_SIDE_WEIGHT * math.log(side + 0.001) for side in (1 - index.right, index.right)
    )
    corners = [_Corner(index, up, False, left), _Corner(index, up, True, right)]
    return [corner for corner in corners if corner.cost < _MOST_COST]


@dataclass(frozen=True)
class _Lie:
    """How two corners lie: `across` is counted from the first towards its card's other edge."""

    along: float
    across: float
    twist: float
    spans_length: bool
    spans_width: bool
    slack: float

    def cost(self, shape: Shape) -> float:
        def stretch(measured: float, usual: float, leeway: float) -> float:
            return math.log(max(measured, 0.01) / usual) / math.hypot(shape.leeway, leeway)

        errors = (
            stretch(self.along, shape.along, _SHEAR / 2 * self.spans_width)
            if self.spans_length
            else self.along / (shape.across * _SHEAR),
            stretch(self.across, shape.across, _SHEAR)
            if self.spans_width
            else self.across / (shape.along * _TWIST * 0.7),
            self.twist / _TWIST,
        )
        return sum(error**2 for error in errors) / 2 / self.slack**2


def _lie(one: _Corner, other: _Corner) -> _Lie | None:
    first, second = one.index, other.index
    is_opposite, is_same_side = (other.up / one.up).real < 0, one.is_right == other.is_right
    turn = other.up / one.up * (-1 if is_opposite else 1)
    if turn.real < 0.6 or (is_same_side and not is_opposite):
        return None
    unit = (first.length + second.length) / 2
    apart = (second.at - first.at) / (one.up * turn**0.5 * unit)
    if abs(apart) < _NARROWEST:
        return None
    weakness = 1 - min(first.strength, second.strength)
    return _Lie(
        along=-apart.real,
        across=-apart.imag if one.is_right else apart.imag,
        twist=turn.imag,
        spans_length=is_opposite,
        spans_width=is_opposite == is_same_side,
        slack=1 + _WEAK_SLACK * weakness,
    )


def _unlikeness(ones: list[Index], others: list[Index]) -> float:
    """What it costs to take them for the same rank and suit."""
    rank, suit = (
        sum(a * b for a, b in zip(chances(ones), chances(others), strict=True))
        for chances in (rank_chances, suit_chances)
    )
    return -math.log(rank * (1 if JOKER in (ones[0].rank, others[0].rank) else suit))


class _Picture:
    """The indices of a picture, and how any two that may belong together lie."""

    def __init__(self, indices: list[Index]) -> None:
        self.corners = {index: _corners(index) for index in indices}
        self.lies = {
            (a, b): lie
            for one, other in combinations(indices, 2)
            if one.rank == other.rank or min(one.strength, other.strength) < 0.9
            for a in self.corners[one]
            for b in self.corners[other]
            if (lie := _lie(a, b))
        }

    def _card_cost(self, card: list[Index], misfits: dict[tuple[_Corner, _Corner], float]) -> float:
        """The cost of the best way to give each index a corner of its own."""
        ways: list[tuple[list[_Corner], float]] = [([], 0)]
        for index in card:
            ways = [
                ([*placed, corner], total)
                for placed, cost in ways
                for corner in self.corners[index]
                for misfit in [sum(misfits.get((one, corner), math.inf) for one in placed)]
                # The weight allows for the pairs being dependent: of six, only three are free.
                if (total := cost + corner.cost + misfit * 2 / len(card)) < math.inf
            ]
        return min((cost for _, cost in ways), default=math.inf)

    def joined(self, shape: Shape) -> list[list[Index]]:
        """Group the indices into cards, joining the cheapest and clearest pairs first."""
        misfits, order = {}, {}
        for (a, b), lie in self.lies.items():
            misfits[a, b] = misfits[b, a] = lie.cost(shape)
            if (cost := misfits[a, b] + a.cost + b.cost) < _MOST_COST:
                weakness = 1 - min(a.index.strength, b.index.strength)
                order[a, b] = cost + _unlikeness([a.index], [b.index]) + _MOST_COST * weakness
        card_of = {index: [index] for index in self.corners}
        for a, b in sorted(order, key=order.__getitem__):
            ones, others = card_of[a.index], card_of[b.index]
            if ones is others:
                continue
            card = ones + others
            together, *apart = (self._card_cost(some, misfits) for some in (card, ones, others))
            if together - sum(apart) + _unlikeness(ones, others) < _MOST_COST:
                card_of.update(dict.fromkeys(card, card))
        return [card for index, card in card_of.items() if index is card[0]]

    def shape(self) -> Shape:
        """The shape of this pack's cards, measured on those that clearly show two corners."""
        card_of = {index: card for card in self.joined(_ANY_PACK) for index in card}
        lies = [
            lie
            for (a, b), lie in self.lies.items()
            if card_of[a.index] is card_of[b.index]
            and all(one.strength > 0.7 and one.rank != JOKER for one in (a.index, b.index))
            and lie.cost(_ANY_PACK) + a.cost + b.cost < _CLEAR_COST
        ]
        alongs = sorted(lie.along for lie in lies if lie.spans_length)
        if not alongs:
            return _ANY_PACK
        along = alongs[len(alongs) // 2]
        acrosses = sorted(lie.across for lie in lies if lie.spans_width)
        acrosses = acrosses or [along * _ANY_PACK.across / _ANY_PACK.along]
        return Shape(along, acrosses[len(acrosses) // 2], _KNOWN_LEEWAY)


def cards_of(indices: list[Index]) -> tuple[list[list[Index]], Shape]:
    """The indices, grouped by card, and the shape of the cards."""
    if not indices:
        return [], _ANY_PACK
    picture = _Picture(indices)
    shape = picture.shape()
    return picture.joined(shape), shape
