"""The shapes of ranks: from fonts, and built from strokes, since card makers cut their own."""

import cv2
import numpy as np

from web.training.dice import Dice, Floats, Pixels
from web.training.ink import beside, lettering, sized, trimmed
from web.training.sources import Sources

# Each shape is strokes parted by "|", in a box of 0 to 100. A "~" rounds a bend, and a stroke
# that starts with "+" is a serif.
_RING = "0,50 0,0~ 100,0~ 100,100~ 0,100~ 0,50"
_NARROW_RING = "8,50 8,0~ 88,0~ 88,96~ 8,96~ 8,50"
_FEET = "+-14,100 22,100|+78,100 114,100"
_STEM = "8,0 8,100|+-12,0 30,0|+-12,100 30,100"
_SIXES = [
    "92,16 85,0~ 0,0~ 0,100~ 100,100~ 100,40~ 0,40~ 0,70",
    "75,0 0,0~ 0,100~ 100,100~ 100,38~ 0,38",
    "70,0 0,35~ 0,100~ 100,100~ 100,42~ 0,42~ 0,70",
]
_STROKES = {
    "A": [
        f"4,100 50,0 96,100|20,70 80,70|{_FEET}",
        f"4,100 42,0 58,0 96,100|16,76 84,76|{_FEET}",
        f"4,100 50,0 96,100|24,60 76,60|+25,0 55,0|{_FEET}",
    ],
    "2": [
        "0,26 0,0~ 100,0~ 100,44~ 0,66~ 0,100 100,100|+100,100 100,82",
        "2,24 5,0~ 98,0~ 98,42~ 0,100 100,100|+100,100 100,82",
        "0,22 0,0~ 100,0~ 100,52~ 0,52~ 0,100 100,100",
    ],
    "3": [
        "2,20 2,0~ 95,0~ 95,47~ 35,47|35,47 100,47~ 100,100~ 0,100~ 0,78",
        "4,0 96,0 40,40 100,40~ 100,100~ 0,100~ 0,80|+4,0 4,16",
        "4,0 96,0 35,42 100,38~ 100,100~ 20,100~ 0,88|+4,0 4,16",
    ],
    "4": [
        "74,100 74,0 0,70 104,70|+50,100 98,100",
        "72,100 72,0 62,0 0,64 0,72 104,72|+48,100 96,100",
        "50,0 0,70 104,70|74,35 74,100|+50,100 98,100",
    ],
    "5": [
        "94,0 6,0 4,46 25,36~ 100,36~ 100,100~ 0,100~ 0,80|+94,0 94,12",
        "96,0 4,0 4,40 100,40~ 100,100~ 0,100~ 0,80",
        "92,0 18,0 6,42 100,34~ 100,100~ 20,100~ 0,90",
    ],
    "6": _SIXES,
    "9": _SIXES,
    "7": [
        "0,0 100,0 35,100|+0,0 0,18",
        "0,0 100,0 42,55~ 38,100|+0,0 0,18",
        "0,0 100,0 40,100|+0,0 0,18|+18,100 64,100",
    ],
    "8": [
        "50,45 8,45~ 8,0~ 92,0~ 92,45~ 50,45 0,45~ 0,100~ 100,100~ 100,45~ 50,45",
        "50,47 4,30~ 4,0~ 96,0~ 96,30~ 50,47 0,64~ 0,100~ 100,100~ 100,64~ 50,47",
    ],
    "0": [_RING],
    "J": [
        "78,0 78,100~ 0,100~ 0,68|+48,0 106,0",
        "85,0 85,100~ 5,100~ 5,76|+20,0 85,0",
        "65,0 65,100~ 15,100~ 0,88|+30,0 100,0",
    ],
    "Q": [
        f"{_NARROW_RING}|{tail}"
        for tail in (
            "50,68 106,106",
            "-8,70 45,62~ 70,98~ 112,96",
            "8,72 50,66~ 75,104~ 108,102",
            "45,96 116,96",
            "48,96 55,114~ 100,112",
            "48,70 48,112~ 95,112",
            "-10,78 40,70~ 112,90",
            "-12,88 40,76~ 70,100~ 120,98",
            "-10,98 118,98",
            "-12,100 25,84~ 70,106~ 116,100 118,88",
            "30,80 60,80~ 80,100~ 122,100",
            "-12,70 35,58~ 85,76~ 110,98",
            "-14,66 50,62~ 108,92",
            "-8,76 25,60~ 75,70~ 100,96 112,92",
            "-14,72 40,66~ 88,84~ 108,102",
        )
    ],
    "K": [
        f"{_STEM}|90,0 8,62|40,40 94,100|+66,0 110,0|+68,100 114,100",
        f"{_STEM}|90,0 12,50 94,100|+66,0 110,0|+68,100 114,100",
    ],
    "B": [
        "6,0 6,100|6,0 90,0~ 90,47~ 6,47|6,47 100,47~ 100,100~ 6,100|+-14,0 6,0|+-14,100 6,100",
    ],
    "D": ["6,0 6,100|6,0 100,0~ 100,100~ 6,100|+-14,0 6,0|+-14,100 6,100"],
}


def _path(stroke: str, dice: Dice, width: float, roundness: float) -> Floats:
    steps = stroke.lstrip("+").split()
    points = np.array([step.rstrip("~").split(",") for step in steps], np.float32)
    points = (points + dice.arrays.normal(0, 1.6, points.shape)) * (width / 100, 1)
    along = np.linspace(0, 1, 7)[:, None]
    path = []
    for at, (step, point) in enumerate(zip(steps, points, strict=True)):
        if not step.endswith("~"):
            path.append(point)
            continue
        legs = [points[other] - point for other in (at - 1, at + 1)]
        before, after = (leg * min(0.5, roundness / (np.hypot(*leg) + 1e-6)) for leg in legs)
        path.extend(point + before * (1 - along) ** 2 + after * along**2)
    return np.array(path, np.float32)


class Typeface:
    """One pack's way of writing its ranks."""

    def __init__(self, dice: Dice, sources: Sources) -> None:
        self.dice = dice
        self.font = dice.choice(sources.fonts)
        self.bold = dice.choice([0, 0, 0, 1, 2])
        self.is_built = not sources.is_exam and dice.chance(0.5)
        self.squeeze = dice.uniform(0.8, 1.1) if self.is_built else dice.uniform(0.55, 1.15)
        self.width, self.pen = dice.uniform(36, 76), dice.randint(7, 18)
        self.roundness, self.has_serifs = dice.uniform(16, 55), dice.chance(0.65)
        self.stress = dice.choice([0, 0, 0, 3, 6])

    def _built(self, letter: str, width: float) -> Pixels:
        mask = np.zeros((160, 170), np.uint8)
        for stroke in self.dice.choice(_STROKES[letter]).split("|"):
            if self.has_serifs or not stroke.startswith("+"):
                path = np.int32((_path(stroke, self.dice, width, self.roundness) + 26) * 8)
                pen = max(5, self.pen - self.stress)
                cv2.polylines(mask, [path], False, 255, pen, cv2.LINE_AA, 3)
        mask = trimmed(cv2.dilate(mask, np.ones((2, 2 + 2 * self.stress), np.uint8)))
        return mask[::-1, ::-1].copy() if letter == "9" else mask

    def _ten(self) -> Pixels:
        """Many packs print a bare bar close to a narrow nought."""
        dice = self.dice
        if self.is_built:
            nought = self._built("0", self.width * dice.uniform(0.6, 1))
        else:
            nought = lettering("0", self.font, self.bold)
            nought = sized(nought, nought.shape[1] * dice.uniform(0.65, 1), nought.shape[0])
        height = nought.shape[0]
        if self.is_built or dice.chance(0.4):
            bar = self.pen + self.stress if self.is_built else height * dice.uniform(0.08, 0.17)
            one = np.full((height, round(bar)), 255, np.uint8)
        else:
            one = lettering("1", self.font, self.bold)
            one = sized(one, one.shape[1] * dice.uniform(0.6, 1), height)
        return beside([one, nought], height * dice.uniform(0.04, 0.16))

    def shape(self, letter: str) -> Pixels:
        if letter == "10":
            return self._ten()
        if self.is_built and letter in _STROKES:
            return self._built(letter, self.width)
        return lettering(letter, self.font, self.bold)
