"""The shapes of suits, and of the signs in a joker's corners."""

import math

import cv2
import numpy as np

from web.training.dice import Dice, Pixels
from web.training.ink import trimmed
from web.training.sources import Sources


def suit_shape(dice: Dice, sources: Sources, suit: int) -> Pixels:
    """The middle pip of some pack's three, a little fatter or thinner."""
    three = dice.choice(sources.sheets).card(2, suit)
    height, width = three.shape[:2]
    middle = three[round(height * 0.37) : round(height * 0.63), width // 4 : -width // 4]
    mask = np.pad((middle[..., 1] < 150).astype(np.uint8) * 255, 12)
    if dice.chance(0.5):
        soft = cv2.GaussianBlur(mask, (0, 0), dice.uniform(1, 3))
        mask = (soft > dice.uniform(70, 170)).astype(np.uint8) * 255
    return trimmed(mask)


def _star(mask: Pixels, dice: Dice, radius: float, ink: int) -> None:
    tips = dice.choice([5, 5, 5, 5, 5, 6, 6, 8, 4])
    turn = dice.choice([0, 0, dice.uniform(0, 1)])
    angles = np.arange(2 * tips) * math.pi / tips + turn
    radii = radius * np.tile([1, dice.uniform(0.35, 0.58)], tips)
    points = 50 + np.stack([np.sin(angles) * radii, -np.cos(angles) * radii], 1)
    if dice.chance(0.12):
        cv2.polylines(mask, [np.int32(points)], True, ink, 7, cv2.LINE_AA)
    else:
        cv2.fillPoly(mask, [np.int32(points)], ink, cv2.LINE_AA)


def joker_sign(dice: Dice) -> Pixels:
    """A star: bare, in a ring, or cut out of a disc."""
    mask = np.zeros((100, 100), np.uint8)
    kind = dice.choice(["bare", "bare", "ring", "disc"])
    if kind == "bare":
        _star(mask, dice, 46, 255)
        return trimmed(mask)
    cv2.circle(mask, (50, 50), 44, 255, dice.randint(4, 10) if kind == "ring" else -1, cv2.LINE_AA)
    _star(mask, dice, dice.uniform(28, 43), 255 if kind == "ring" else 0)
    return trimmed(mask)
