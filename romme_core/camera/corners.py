"""Which indices are corners of one card.

Equal indices cannot simply be merged, since a hand may hold the same card twice. So a join has a
cost: how unlikely it is, as a negative logarithm, that one card looks like that.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from romme_core.camera.index import Index, rank_chances, suit_chances, usual_length
from romme_core.game.cards import JOKER

_MOST_COST = 9.0
_CLEAR_COST = 3.5
# How far a slanted view may shear a card, and how far off an index's direction may be read.
_SHEAR, _TWIST = 0.15, 0.08


@dataclass(frozen=True)
class _Shape:
    """From one index of a card to the next, in their lengths, and by what share that may be off."""

    along: float
    across: float
    leeway: float


_ANY_PACK = _Shape(3.8, 2.85, 0.25)
_KNOWN_LEEWAY = 0.1


@dataclass(frozen=True)
class _Lie:
    """How two indices lie: `across` is counted from the first towards its card's other edge."""

    along: float
    across: float
    twist: float
    spans_length: bool
    spans_width: bool
    chance: float
    slack: float

    def cost(self, shape: _Shape) -> float:
        def stretch(measured: float, usual: float, leeway: float) -> float:
            return math.log(max(measured, 0.01) / usual) / math.hypot(shape.leeway, leeway)

        shear = _SHEAR * self.spans_width
        errors = (
            stretch(self.along, shape.along, shear / 2)
            if self.spans_length
            else self.along / (shape.across * _SHEAR),
            stretch(self.across, shape.across, _SHEAR)
            if self.spans_width
            else self.across / (shape.along * _TWIST * 0.7),
            self.twist / _TWIST,
        )
        return sum(error**2 for error in errors) / 2 / self.slack**2 - 1.5 * math.log(self.chance)


def _poses(index: Index) -> Iterator[tuple[complex, bool, float]]:
    """Which way is up, whether it is a right corner, and the chance of that."""
    up = index.up / abs(index.up)
    yield up, False, 1.001 - index.right
    yield up, True, 0.001 + index.right
    if index.rank == JOKER:
        # A star has no top: a left corner is the right one of the card turned a quarter.
        yield up * -1j, True, 1.001 - index.right


def _lies(one: Index, other: Index, usual: float) -> Iterator[_Lie]:
    has_joker = JOKER in (one.rank, other.rank)
    unit = usual if has_joker else (one.length + other.length) / 2
    slack = (1.7 if has_joker else 1) + 1 - min(one.seen, other.seen)
    for up, is_right, chance in _poses(one):
        for other_up, other_is_right, other_chance in _poses(other):
            is_opposite = (other_up / up).real < 0
            turn = other_up / up * (-1 if is_opposite else 1)
            if turn.real < 0.8 or (not is_opposite and is_right == other_is_right):
                continue
            apart = (other.at - one.at) / (up * turn**0.5 * unit)
            yield _Lie(
                along=-apart.real,
                across=-apart.imag if is_right else apart.imag,
                twist=turn.imag,
                spans_length=is_opposite,
                spans_width=is_opposite == (is_right == other_is_right),
                chance=chance * other_chance,
                slack=slack,
            )


def _unlikeness(ones: list[Index], others: list[Index]) -> float:
    """What it costs to take them for the same rank and suit."""
    rank, suit = (
        sum(a * b for a, b in zip(chances(ones), chances(others), strict=True))
        for chances in (rank_chances, suit_chances)
    )
    return -math.log(rank * (1 if JOKER in (ones[0].rank, others[0].rank) else suit))


_Pairs = dict[tuple[Index, Index], list[_Lie]]


def _joined(indices: list[Index], pairs: _Pairs, shape: _Shape) -> list[list[Index]]:
    """The cheapest pairs first, as long as all the corners of a card go together."""
    costs = {ends: min(lie.cost(shape) for lie in lies) for ends, lies in pairs.items()}
    near = [ends for ends, cost in costs.items() if cost < _MOST_COST]
    card_of = {index: [index] for index in indices}
    for one, other in sorted(
        near, key=lambda ends: costs[ends] + _unlikeness([ends[0]], [ends[1]])
    ):
        ones, others = card_of[one], card_of[other]
        if ones is others:
            continue
        between = [costs.get((a, b), costs.get((b, a), math.inf)) for a in ones for b in others]
        if max(*between, min(between) + _unlikeness(ones, others)) < _MOST_COST:
            card = ones + others
            card_of.update(dict.fromkeys(card, card))
    return [card for index, card in card_of.items() if index is card[0]]


def _shape_of(pairs: _Pairs, cards: list[list[Index]]) -> _Shape:
    """The shape of this pack, from the cards that clearly show two corners."""
    clear = [[one for one in card if one.strength > 0.7 and one.rank != JOKER] for card in cards]
    lies = [
        lie
        for card in clear
        for one, other in combinations(card, 2)
        for lie in pairs.get((one, other)) or pairs[other, one]
        if lie.cost(_ANY_PACK) < _CLEAR_COST
    ]
    alongs = sorted(lie.along for lie in lies if lie.spans_length)
    if not alongs:
        return _ANY_PACK
    along = alongs[len(alongs) // 2]
    acrosses = sorted(lie.across for lie in lies if lie.spans_width)
    usual_across = along * _ANY_PACK.across / _ANY_PACK.along
    return _Shape(along, acrosses[len(acrosses) // 2] if acrosses else usual_across, _KNOWN_LEEWAY)


def cards_of(indices: list[Index]) -> list[list[Index]]:
    """The indices, grouped by card."""
    if not indices:
        return []
    usual = usual_length(indices)
    pairs = {
        (one, other): lies
        for one, other in combinations(indices, 2)
        if (one.rank == other.rank or min(one.strength, other.strength) < 0.9)
        and (lies := list(_lies(one, other, usual)))
    }
    return _joined(indices, pairs, _shape_of(pairs, _joined(indices, pairs, _ANY_PACK)))
