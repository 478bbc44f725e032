"""An index is the rank and suit in a card's corner, or a joker's sign."""

import math
from dataclasses import dataclass
from functools import cached_property

from romme_core.game import cards

# In the order of the model's answers.
RANKS = ("A", *cards.RANKS[:-1], cards.JOKER)
SUITS = ("C", "D", "H", "S")

_LEAST_TRUST = 0.1
# How far a hidden or unclear rank may be wrong, beyond what the reader allows for.
_MISREAD = 0.1
# The networks overrate a find by this factor, because their training pictures were full of cards.
_DISCOUNT = 5
# Two finds are of one index if they are nearer than this across and along, in index lengths.
_SAME_ACROSS, _SAME_ALONG = 0.2, 0.45
_UNKNOWN_MARK, _TIP_WEIGHT = 0.1, 3.0
_USUAL_SIZES = (0.6, 1.6)


@dataclass(frozen=True, eq=False, kw_only=True)
class Index:
    """Points are complex numbers, with the imaginary part running down the picture.

    `up` leads from the middle to the top. `ranks` and `suits` hold the chance of each, if this is
    an index at all, and `trust` the chance that it is. `right` is the chance that it stands at
    its card's right edge, and `seen` the share of the rank that is in view. `corner_trust` is the
    chance of a card's corner here, whatever is in it, and `bare` that nothing is.
    """

    at: complex
    up: complex
    ranks: tuple[float, ...]
    suits: tuple[float, ...]
    trust: float = 1
    right: float = 0
    seen: float = 1
    corner_trust: float = 1
    bare: float = 0

    @property
    def length(self) -> float:
        return 2 * abs(self.up)

    @cached_property
    def rank(self) -> str:
        return RANKS[self.ranks.index(max(self.ranks))]

    @property
    def is_bare(self) -> bool:
        return self.bare > 0.5

    @property
    def is_joker(self) -> bool:
        return self.rank == cards.JOKER and not self.is_bare

    @cached_property
    def strength(self) -> float:
        return self.trust * max(self.ranks) * self.seen


def log_odds(chance: float) -> float:
    return math.log((chance + 0.001) / (1.001 - chance))


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def trust(found: float, read: float) -> float:
    """The chance that a find is an index, from the finder's and the reader's own chances."""
    return _chance(0.85 * (log_odds(found) + log_odds(read)) - math.log(_DISCOUNT))


def corner_trust(found: float, tip: float, read: float) -> float:
    """The chance of a card's corner. `tip` is the finder's chance of its rounded point."""
    # The reader may reject a mark that it has never seen, so its refusal has a limit.
    chance = trust(max(found, tip), max(read, _UNKNOWN_MARK))
    return _chance(log_odds(chance) + _TIP_WEIGHT * (tip - 0.6))


def _together(votes: list[tuple[float, ...]], errors: list[float]) -> list[float]:
    """Chances from several views, each of which may be wholly wrong with the chance beside it."""
    hedged = [
        [chance + error for chance in vote] for vote, error in zip(votes, errors, strict=True)
    ]
    scores = [math.prod(chances) for chances in zip(*hedged, strict=True)]
    total = sum(scores)
    return [score / total for score in scores]


def rank_chances(corners: list[Index]) -> list[float]:
    errors = [0.00001 + _MISREAD * (1 - one.seen * max(one.ranks)) ** 2 for one in corners]
    return _together([one.ranks for one in corners], errors)


def suit_chances(corners: list[Index]) -> list[float]:
    return _together([one.suits for one in corners], [0.003] * len(corners))


def usual_length(indices: list[Index]) -> float:
    """The median length of the clearest indices, leaving out jokers, whose signs vary in size."""
    ranked = [index for index in indices if index.rank != cards.JOKER and index.strength > 0.5]
    best = max(index.strength for index in indices)
    lengths = sorted(index.length for index in ranked or indices if index.strength >= best / 2)
    return lengths[len(lengths) // 2]


def _is_same(index: Index, other: Index) -> bool:
    apart = (other.at - index.at) / (2 * index.up)
    is_weak = other.strength < 0.7
    along = _SAME_ALONG if index.rank == other.rank or is_weak else _SAME_ACROSS
    return abs(apart.imag) < _SAME_ACROSS * (1.4 if is_weak else 1) and abs(apart.real) < along


def sifted(indices: list[Index]) -> list[Index]:
    """Each index once, the clearest first, without weak finds of a size unlike the others'."""
    kept: list[Index] = []
    for index in sorted(indices, key=lambda index: -index.strength):
        if index.trust > _LEAST_TRUST and not any(_is_same(other, index) for other in kept):
            kept.append(index)
    if not kept:
        return []
    least, most = (share * usual_length(kept) for share in _USUAL_SIZES)
    return [index for index in kept if least < index.length < most or index.strength > 0.9]
