"""Indices as a flawless model would report them."""

import cmath
import math

from romme_core.camera.index import RANKS, SUITS, Index
from romme_core.camera.reading import read_picture
from romme_core.game.cards import parse_cards

LENGTH = 40
# Each corner: which way from the middle of the card, and whether it is at a right edge.
CORNERS = {
    "top left": (-1 - 1j, False),
    "top right": (1 - 1j, True),
    "bottom left": (-1 + 1j, True),
    "bottom right": (1 + 1j, False),
}
TWO, FOUR, LEFT_EDGE = ["top left", "bottom right"], list(CORNERS), ["top left", "bottom left"]


def chances(names, shares):
    return tuple(shares.get(name, 0) for name in names)


def lay(
    card, middle=0, degrees=0, shown=TWO, *, shape=(2.9, 3.9), length=LENGTH, ranks=None, **more
):
    """`middle` and `shape`, from one index to the next, are in the usual lengths of an index."""
    (held,) = parse_cards(card)
    turn = cmath.rect(1, math.radians(degrees))
    indices = []
    for way, is_right in map(CORNERS.get, shown):
        # A star is taken for a left corner, of whichever edge makes it one.
        is_turned = held.is_joker and is_right
        up = 1j * way.imag * (1j if is_turned else 1)
        offset = complex(way.real * shape[0], way.imag * shape[1]) / 2
        fields = {
            "at": middle * LENGTH + offset * turn * length,
            "up": up * turn * length / 2,
            "ranks": chances(RANKS, ranks or {held.rank: 1}),
            "suits": chances(SUITS, {held.suit or "C": 1}),
            "right": float(is_right and not is_turned),
        }
        fields["corner_trust"] = more.get("trust", 1)
        indices.append(Index(**fields | more))
    return indices


def row(cards, shift=0):
    """Overlapping from left to right, in a pack with two corners."""
    return [
        index
        for at, card in enumerate(cards.split())
        for index in lay(card, at * 0.8 + shift, shown=["top left"])
    ]


def bare(middle=0, degrees=0, shown=FOUR, corner_trust=0.9, **more):
    """Corners with nothing in them."""
    return lay("JK", middle, degrees, shown, trust=0, bare=1, corner_trust=corner_trust, **more)


def read(indices, brightness=0.8, known_jokers=()):
    return read_picture(indices, brightness, known_jokers)


def shown(reading):
    """From left to right, with a question mark on each doubt."""
    return " ".join(f"{one.card}{'?' * one.is_doubtful}" for one in reading.sightings)
