"""Seeded random numbers for all drawings."""

import math
import random

import numpy as np
import numpy.typing as npt

Pixels = npt.NDArray[np.uint8]
Floats = npt.NDArray[np.float32]
Colour = tuple[float, float, float]


class Dice(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def chance(self, share: float) -> bool:
        return self.random() < share

    def scale(self, low: float, high: float) -> float:
        """A size for which half and double are equally likely."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self) -> Colour:
        """A random colour, usually muted like the things on a table."""
        grey, spread = self.uniform(10, 240), self.choice([8, 30, 90])
        red, green, blue = (min(255, max(0, self.gauss(grey, spread))) for _ in range(3))
        return red, green, blue
