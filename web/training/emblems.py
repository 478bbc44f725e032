"""The shapes of suits."""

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
