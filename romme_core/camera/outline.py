"""Cards that have no rank to go by.

The model also reports corners with an unknown mark in them, or with nothing. One that fits no
ranked card belongs to another card: a joker, or one whose index is hidden.
"""

import cmath
import math
from dataclasses import dataclass

from romme_core.camera.corners import Shape
from romme_core.camera.index import Index, log_odds

# All distances are in lengths of an index, across and along the card.
# This is from an index's middle to the card's edges. `indexAt` in finds.js starts from the
# rounded tip instead, which lies a little inside them.
_MARGIN = complex(0.36, 0.64)
# Two finds within this are of one corner.
_SAME = complex(0.36, 0.6)
# How far a slanted view may move a far corner sideways or away, as a share of the way there.
_SHEAR, _STRETCH = 0.3, 0.2
_MOST_TWIST = 0.55
_USUAL_SIZES = (0.45, 1.7)
# In a fan or a row, a card's index is at most this far beside its neighbour's.
_FAN_STEP = 2.0
_FAN_TWIST = 0.5
# A card takes at least this share of the fan's usual step, unless that is wider than an index.
_LEAST_ROOM = 0.7
# That is asked only of a corner that the reader took neither for an index nor for bare.
_UNREAD, _BARE = 0.1, 0.85

# Evidence is counted in log odds. Clutter has corners too, but seldom in a fan or as a card's four.
_FAINT, _PLAIN = -3.5, 2.5
_IN_LINE, _ALONE, _BARE_AND_ALONE = 2.0, -2.5, -2.0
_MOST_BY_A_CORNER, _MARKED = 4.0, 1.0


class _Corner:
    """Seen from a corner, its card lies to the right and below."""

    def __init__(self, index: Index, length: float, *, is_ranked: bool = False) -> None:
        self.is_ranked = is_ranked
        self.index, self.evidence = index, log_odds(index.corner_trust)
        self.down = -index.up / abs(index.up) * length
        self.right = self.down * (1j if index.right > 0.5 else -1j)
        self.tip = index.at - _MARGIN.real * self.right - _MARGIN.imag * self.down
        self.out = -(self.right + self.down) / length / math.sqrt(2)

    def _local(self, way: complex) -> complex:
        return complex((way / self.right).real, (way / self.down).real)

    def points_like(self, other: "_Corner") -> bool:
        return (other.out / self.out).real > 0.7

    def is_at(self, other: "_Corner") -> bool:
        off = self._local(other.index.at - self.index.at)
        return math.hypot(off.real / _SAME.real, off.imag / _SAME.imag) < 1

    def is_beside(self, other: "_Corner") -> bool:
        """Whether the other stands where the next card of a fan or a row would."""
        off = self._local(other.index.at - self.index.at)
        return (
            abs(off.real) < _FAN_STEP
            and abs(off.imag) < 0.5 + 0.25 * abs(off.real)
            and abs(cmath.phase(other.out / self.out)) < _FAN_TWIST
        )

    def holds(self, other: "_Corner", card: list["_Corner"]) -> bool:
        """Whether the other lies on this card, although its far edge shows that nothing does."""
        ranked = (self._local(one.tip - self.tip) for one in card if one.is_ranked)
        is_open = any(off.real > _FAN_STEP for off in ranked)
        return is_open and self._local(other.index.at - self.index.at).real > 0

    def misfit(self, other: "_Corner", shape: Shape) -> float:
        """Below 1 if the other may be a further corner of the same card."""
        way, place = self._local(other.out), self._local(other.tip - self.tip)
        twist = abs(math.atan2(abs(way.imag), abs(way.real)) - math.pi / 4)
        if twist > _MOST_TWIST or max(way.real, way.imag) < 0:
            return math.inf
        width, height = shape.across + 2 * _MARGIN.real, shape.along + 2 * _MARGIN.imag
        stretch, misfits = _STRETCH + shape.leeway, []
        for size in [(width, height), (height, width)][: 2 - self.is_ranked]:
            x, y = size[0] * (way.real > 0), size[1] * (way.imag > 0)
            across = (place.real - x) / math.hypot(_SAME.real, stretch * x, _SHEAR * y)
            along = (place.imag - y) / math.hypot(_SAME.imag, stretch * y, _SHEAR * x)
            misfits.append(math.hypot(across, along))
        return min(misfits)


def _join(cards: list[list[_Corner]], corner: _Corner, shape: Shape, *, are_ranked: bool) -> bool:
    """Adds the corner to the card that it fits best and that lacks it, if there is one."""

    def misfit(card: list[_Corner]) -> float:
        if any(one.points_like(corner) for one in card):
            return math.inf
        # A mark or a bare corner does not show which of its edges is the long one.
        telling = [one for one in card if one.is_ranked == are_ranked]
        return min(one.misfit(corner, shape) for one in telling)

    if (best := min(cards, key=misfit, default=None)) is None or misfit(best) >= 1:
        return False
    best.append(corner)
    return True


@dataclass(frozen=True)
class Outline:
    """A card's corners, the most telling first, and the log odds that it is there."""

    corners: list[Index]
    evidence: float


def _nearest_beside(corner: _Corner, others: list[_Corner]) -> float:
    beside = (one for one in others if one is not corner and one.is_beside(corner))
    return min((abs(one.index.at - corner.index.at) for one in beside), default=math.inf)


def _loose(
    found: list[Index], ranked: list[list[_Corner]], shape: Shape, usual: float
) -> list[_Corner]:
    """Each corner once that is of this pack's size and fits no ranked card."""
    least, most = (share * usual for share in _USUAL_SIZES)
    corners = (_Corner(index, usual) for index in found if least < index.length < most)
    taken, loose = [one for card in ranked for one in card], []
    steps = sorted(min(usual, _nearest_beside(one, taken)) for one in taken) or [0]
    room = _LEAST_ROOM * steps[len(steps) // 2]
    for corner in sorted(corners, key=lambda one: -one.evidence):
        if corner.evidence < _FAINT or any(one.is_at(corner) for one in taken):
            continue
        is_vague = corner.index.trust < _UNREAD and corner.index.bare < _BARE
        if is_vague and _nearest_beside(corner, taken) < room:
            continue
        taken.append(corner)
        is_plain = corner.evidence > _PLAIN and corner.index.is_joker
        if is_plain or not _join(ranked, corner, shape, are_ranked=True):
            loose.append(corner)
    return loose


def _support(corner: _Corner) -> float:
    """What a further corner adds. A mark counts for more than a bare corner."""
    return min(_MOST_BY_A_CORNER, max(0, corner.evidence + _MARKED * corner.index.is_joker))


def outlines(
    found: list[Index], ranked: list[list[Index]], shape: Shape, usual: float
) -> list[Outline]:
    """The cards that may be there beside the ranked ones."""
    known = [[_Corner(index, index.length, is_ranked=True) for index in card] for card in ranked]

    read = [(one, card) for card in known for one in card]

    def evidence(corner: _Corner) -> float:
        if any(one.is_beside(corner) and not one.holds(corner, card) for one, card in read):
            return corner.evidence + _IN_LINE
        return corner.evidence + _ALONE + _BARE_AND_ALONE * corner.index.bare

    cards: list[list[_Corner]] = []
    for corner in sorted(_loose(found, known, shape, usual), key=evidence, reverse=True):
        if not _join(cards, corner, shape, are_ranked=False):
            cards.append([corner])
    return [
        Outline(
            [one.index for one in (first, *rest)],
            evidence(first) + sum(map(_support, rest)),
        )
        for first, *rest in cards
    ]
