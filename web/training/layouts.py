"""How people hold and lay down a hand. Each place maps a card's pixels to the table's."""

import math
from collections.abc import Callable

import numpy as np

from web.training.dice import Dice, Floats
from web.training.packs import Pack


def place(angle: float, pivot: tuple[float, float], to: tuple[float, float]) -> Floats:
    """Turns clockwise about the pivot, and moves that to a point."""
    cos, sin = math.cos(angle), math.sin(angle)
    x, y = to[0] - cos * pivot[0] + sin * pivot[1], to[1] - sin * pivot[0] - cos * pivot[1]
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]], np.float32)


def _steps(dice: Dice, count: int, usual: float) -> list[float]:
    unevenness, steps = dice.uniform(0.05, 0.3), [0.0]
    for _ in range(count - 1):
        steps.append(steps[-1] + usual * math.exp(dice.gauss(0, unevenness)))
    return [step - steps[-1] / 2 for step in steps]


def fan(dice: Dice, pack: Pack, count: int) -> list[Floats]:
    radius = pack.height * dice.scale(0.8, 2)
    step = min(pack.reveal * dice.scale(0.9, 2.2) / (radius - pack.length * 0.7), 2.8 / count)
    x, slip = pack.width * dice.uniform(0.05, 0.5), pack.height * dice.uniform(0, 0.04)
    if pack.has_four_corners and dice.chance(0.12):  # Left-handed.
        x, step = pack.width - x, -step
    return [
        place(angle, (x, radius + dice.gauss(0, slip)), (0, 0))
        for angle in _steps(dice, count, step)
    ]


def row(dice: Dice, pack: Pack, count: int) -> list[Floats]:
    slip, twist = pack.height * dice.uniform(0, 0.1), dice.uniform(0, 0.08)
    return [
        place(dice.gauss(0, twist), (0, 0), (x, dice.gauss(0, slip)))
        for x in _steps(dice, count, pack.reveal * dice.scale(1, 3))
    ]


def rows(dice: Dice, pack: Pack, count: int) -> list[Floats]:
    lower = place(dice.gauss(0, 0.05), (0, 0), (0, pack.height * dice.uniform(0.4, 1.2)))
    return (
        row(dice, pack, count - count // 2)
        + [lower @ at for at in row(dice, pack, count // 2)][: count // 2]
    )


def spread(dice: Dice, pack: Pack, count: int) -> list[Floats]:
    across = math.ceil(math.sqrt(count * dice.uniform(1, 2)))
    disorder = dice.choice([0.02, 0.05, 0.2, 1.5])
    room = dice.uniform(0.9, 1.25)
    step = (pack.height if disorder > 1 else pack.width) * room, pack.height * room
    slip = pack.width * min(disorder, 0.18)
    return [
        place(
            dice.gauss(0, disorder),
            (pack.width / 2, pack.height / 2),
            (dice.gauss(at % across * step[0], slip), dice.gauss(at // across * step[1], slip)),
        )
        for at in range(count)
    ]


LAYOUTS: list[Callable[[Dice, Pack, int], list[Floats]]] = [
    fan,
    fan,
    fan,
    row,
    rows,
    spread,
    spread,
]


def slant(dice: Dice, distance: float) -> Floats:
    """The table about the origin, as a camera at that distance sees it when not held level."""
    tilt = min(abs(dice.gauss(0, 0.36)), 0.85)
    towards = place(dice.uniform(0, math.tau), (0, 0), (0, 0))
    lean = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, math.sin(tilt) / distance, 1]])
    return (towards.T @ lean @ towards).astype(np.float32)
