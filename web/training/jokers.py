"""The marks in a joker's corners. Card makers have no standard, so there are many styles.

The exam has styles of its own, of which training shows none.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from web.training.dice import Dice, Pixels
from web.training.emblems import suit_shape
from web.training.ink import aspect, beside, lettering, sized, stacked, trimmed
from web.training.sources import Sources

_WORDS = ["JOKER"] * 7 + ["Joker", "JOLLY", "Jolly", "WILD", "COMODIN"]
# Without the ranks' letters, so that a monogram is never a badly printed index.
_INITIALS = "CEFGHLMNPRSSSSTUUUVWXYZ"
_TYPE_SIGNS = "$$$&§£¥@%?!*¶"


@dataclass(frozen=True)
class Maker:
    """What a style draws with. `length` is that of the pack's indices, and `widest` their room."""

    dice: Dice
    sources: Sources
    length: float
    widest: float

    def fitted(self, mask: Pixels, least: float, most: float) -> Pixels:
        """At a height between these shares of an index's length."""
        height = self.length * self.dice.uniform(least, most)
        width = height * aspect(mask) * self.dice.uniform(0.8, 1.1)
        return sized(mask, min(width, self.widest * self.dice.uniform(1.1, 1.6)), height)

    def letters(self, least: float, most: float) -> list[Pixels]:
        dice, font = self.dice, self.dice.choice(self.sources.type_for_print)
        size, squeeze = self.length * dice.uniform(least, most), dice.uniform(0.7, 1.3)
        bold = dice.choice([0, 0, 1, 3])
        shapes = [lettering(letter, font, bold) for letter in dice.choice(_WORDS)]
        scale = size / shapes[0].shape[0]
        return [
            sized(one, min(self.widest, one.shape[1] * scale * squeeze), one.shape[0] * scale)
            for one in shapes
        ]


def _blank_mask() -> Pixels:
    return np.zeros((100, 100), np.uint8)


def _framed(dice: Dice, sign: Pixels) -> Pixels:
    """Bare, in a ring, or cut out of a disc."""
    kind = dice.choice(["bare", "bare", "bare", "ring", "disc"])
    if kind == "bare":
        return sign
    mask, side = _blank_mask(), dice.randint(26, 38)
    cv2.circle(mask, (50, 50), 44, 255, dice.randint(3, 9) if kind == "ring" else -1, cv2.LINE_AA)
    inside = mask[50 - side : 50 + side, 50 - side : 50 + side]
    inside[:] = cv2.absdiff(inside, sized(sign, 2 * side, 2 * side))
    return trimmed(mask)


def star(maker: Maker) -> Pixels:
    dice, mask = maker.dice, _blank_mask()
    tips = dice.choice([5, 5, 5, 5, 5, 6, 6, 8, 4])
    angles = np.arange(2 * tips) * math.pi / tips + dice.choice([0, 0, dice.uniform(0, 1)])
    radii = 46 * np.tile([1, dice.uniform(0.35, 0.58)], tips)
    points = [np.int32(50 + np.stack([np.sin(angles) * radii, -np.cos(angles) * radii], 1))]
    if dice.chance(0.12):
        cv2.polylines(mask, points, True, 255, 7, cv2.LINE_AA)
    else:
        cv2.fillPoly(mask, points, 255, cv2.LINE_AA)
    return maker.fitted(_framed(dice, trimmed(mask)), 0.35, 0.65)


def monogram(maker: Maker) -> Pixels:
    """Two or three letters laid over each other, or a sign of the type that looks so."""
    dice, sources, mask = maker.dice, maker.sources, _blank_mask()
    font = dice.choice(sources.handwriting if dice.chance(0.1) else sources.type_for_print)
    is_sign = dice.chance(0.2)
    for letter in dice.choices(_TYPE_SIGNS) if is_sign else dice.choices(_INITIALS, k=2):
        width, height = dice.randint(45, 100), dice.randint(55, 100)
        left, top = (round((100 - side) * dice.triangular()) for side in (width, height))
        part = mask[top : top + height, left : left + width]
        shape = lettering(letter, font, dice.choice([0, 0, 1, 2]))
        np.maximum(part, sized(shape, width, height), out=part)
    mask = sized(trimmed(mask), dice.uniform(50, 100), 100)
    return maker.fitted(_framed(dice, mask), 0.4, 1)


def jester(maker: Maker) -> Pixels:
    """A cap with bells, mostly with a face under it."""
    dice, mask = maker.dice, _blank_mask()
    for angle in np.linspace(-1, 1, dice.choice([2, 3, 3])) * dice.uniform(0.6, 1.4):
        x, y = round(50 + 41 * math.sin(angle)), round(50 - 42 * math.cos(angle))
        horn = [np.array([[34, 52], [(x + 50) // 2, y + 4], [x, y], [66, 52]], np.int32)]
        cv2.fillPoly(mask, horn, dice.choice([255, 255, 130]), cv2.LINE_AA)
        cv2.circle(mask, (x, y), dice.randint(3, 7), 255, -1, cv2.LINE_AA)
    if dice.chance(0.75):
        cv2.ellipse(mask, (50, 70), (19, 23), 0, 0, 360, 255, dice.randint(2, 5), cv2.LINE_AA)
        cv2.ellipse(mask, (50, 74), (10, 9), 0, 10, 170, 255, 3, cv2.LINE_AA)
        for x in (43, 57):
            cv2.circle(mask, (x, 65), 3, 255, -1)
    return maker.fitted(trimmed(mask), 0.45, 0.9)


def figure(maker: Maker) -> Pixels:
    """A picture from some card, very small."""
    dice, sheet = maker.dice, maker.dice.choice(maker.sources.sheets)
    art = sheet.card(*dice.choice([(0, 4), (1, 4), (dice.randint(10, 12), dice.randrange(4))]))
    height, width = art.shape[:2]
    grey = cv2.cvtColor(
        art[height // 7 : -height // 7, width // 4 : -width // 4], cv2.COLOR_RGB2GRAY
    )
    return maker.fitted(cv2.normalize(255 - grey, None, 0, 255, cv2.NORM_MINMAX), 0.5, 1.1)


def dingbat(maker: Maker) -> Pixels:
    """A flower, a snowflake, a sign of the zodiac or a chessman."""
    code = maker.dice.choice([*range(0x2720, 0x274C), *range(0x2638, 0x2660), 0x2600, 0x269C])
    sign = lettering(chr(code), maker.sources.dingbats)
    return maker.fitted(_framed(maker.dice, sign), 0.35, 0.8)


def doodle(maker: Maker) -> Pixels:
    """A few strokes and patches that show nothing, since a mark may show anything."""
    dice, mask = maker.dice, _blank_mask()
    for _ in range(dice.randint(2, 7)):
        ink, stroke = dice.choice([255, 255, 255, 140, 0]), dice.choice([-1, 3, 5, 8])
        middle = dice.randint(25, 75), dice.randint(25, 75)
        if dice.chance(0.5):
            axes, arc = (dice.randint(5, 30), dice.randint(5, 30)), dice.choice([360, 200])
            cv2.ellipse(mask, middle, axes, dice.uniform(0, 360), 0, arc, ink, stroke, cv2.LINE_AA)
        else:
            points = middle + dice.arrays.integers(-30, 30, (dice.randint(3, 5), 2))
            cv2.drawContours(mask, [points], 0, ink, stroke, cv2.LINE_AA)
    cv2.circle(mask, (50, 50), dice.randint(4, 12), 255, -1)
    if dice.chance(0.5):
        mask = np.maximum(mask, mask[:, ::-1])
    return maker.fitted(trimmed(mask), 0.45, 1)


def cutting(maker: Maker) -> Pixels:
    """A piece of the ornament in a court card's dress."""
    dice = maker.dice
    art = dice.choice(maker.sources.sheets).card(dice.randint(10, 12), dice.randrange(4))
    side, left, top = dice.randint(30, 70), dice.randint(70, 160), dice.randint(100, 230)
    piece = sized(255 - art[top : top + side, left : left + side, dice.randrange(3)], 100, 100)
    rim = cv2.ellipse(_blank_mask(), (50, 50), (dice.randint(35, 65), 52), 0, 0, 360, 255, -1)
    return maker.fitted(cv2.normalize(piece, None, 0, 255, cv2.NORM_MINMAX) & rim, 0.45, 0.9)


def word_down(maker: Maker) -> Pixels:
    letters = maker.letters(0.2, 0.44)
    return stacked(letters, letters[0].shape[0] * maker.dice.uniform(0.08, 0.3))


def word_sideways(maker: Maker) -> Pixels:
    return np.rot90(beside(maker.letters(0.2, 0.45), maker.length / 30), maker.dice.choice([-1, 1]))


def word_across(maker: Maker) -> Pixels:
    return beside(maker.letters(0.14, 0.34), maker.length / 40)


def sign_and_word(maker: Maker) -> Pixels:
    sign = maker.dice.choice([star, star, star, monogram, jester, dingbat])(maker)
    return stacked([sign, word_down(maker)], maker.length * maker.dice.uniform(0.03, 0.12))


def sign_and_suit(maker: Maker) -> Pixels:
    """An index, but for the sign where the rank would be."""
    dice = maker.dice
    sign = dice.choice([star, jester, dingbat, dingbat, doodle, cutting])(maker)
    pip = suit_shape(dice, maker.sources, dice.randrange(4))
    parts = [maker.fitted(sign, 0.3, 0.55), maker.fitted(pip, 0.28, 0.42)]
    return stacked(parts, maker.length * dice.uniform(0.02, 0.1))


def initial(maker: Maker) -> Pixels:
    """A jack's index, but for the sign where the suit would be."""
    dice = maker.dice
    letter = maker.fitted(lettering("J", dice.choice(maker.sources.fonts)), 0.45, 0.62)
    return stacked([letter, maker.fitted(star(maker), 0.33, 0.42)], maker.length / 12)


def small_print(maker: Maker) -> Pixels:
    lines = [beside(maker.letters(0.08, 0.15), 1) for _ in range(maker.dice.randint(2, 5))]
    return np.rot90(stacked(lines, maker.length / 25), maker.dice.choice([0, 0, 1, -1]))


def shield(maker: Maker) -> Pixels:
    """A coat of arms, striped or quartered."""
    dice, mask = maker.dice, _blank_mask()
    rim = [np.array([[10, 5], [90, 5], [90, 55], [75, 82], [50, 96], [25, 82], [10, 55]], np.int32)]
    down, across = np.mgrid[:100, :100]
    stripes = (down + across * dice.choice([0, 1])) // dice.randint(14, 30)
    field = dice.choice([stripes, down // 50 + across // 50]) % 2
    cv2.fillPoly(mask, rim, 255)
    mask *= field.astype(np.uint8)
    return maker.fitted(trimmed(cv2.polylines(mask, rim, True, 255, 5, cv2.LINE_AA)), 0.45, 0.8)


def four_suits(maker: Maker) -> Pixels:
    pips = [sized(suit_shape(maker.dice, maker.sources, suit), 40, 44) for suit in range(4)]
    return maker.fitted(stacked([beside(pips[:2], 4), beside(pips[2:], 4)], 4), 0.5, 0.8)


def scroll(maker: Maker) -> Pixels:
    """A pen's flourish."""
    dice, along = maker.dice, np.linspace(0, 1, 200)
    angles = along * dice.uniform(2, 4) * math.tau + dice.uniform(0, math.tau)
    points = (8 + 30 * along) * np.stack([np.cos(angles), np.sin(angles)])
    points[1] += (along - 0.8) * dice.uniform(0, 45)
    line = [np.int32(50 + points.T)]
    mask = cv2.polylines(_blank_mask(), line, False, 255, dice.randint(2, 6), cv2.LINE_AA)
    return maker.fitted(trimmed(mask), 0.5, 0.95)


def word_aslant(maker: Maker) -> Pixels:
    """Lettering across the corner."""
    word = Image.fromarray(beside(maker.letters(0.17, 0.26), 1))
    turned = word.rotate(maker.dice.uniform(35, 65), Image.Resampling.BILINEAR, expand=True)
    return trimmed(np.asarray(turned))


def die(maker: Maker) -> Pixels:
    dice, mask = maker.dice, _blank_mask()
    is_dark = dice.chance(0.5)
    cv2.rectangle(mask, (8, 8), (92, 92), 255, -1 if is_dark else 6)
    for x, y in [(50, 50), (28, 28), (72, 72), (28, 72), (72, 28)][: dice.choice([1, 3, 5])]:
        cv2.circle(mask, (x, y), 9, 0 if is_dark else 255, -1, cv2.LINE_AA)
    return maker.fitted(trimmed(mask), 0.4, 0.7)


def wreath(maker: Maker) -> Pixels:
    dice, mask = maker.dice, _blank_mask()
    for angle in np.linspace(-60, 240, dice.randint(9, 15)):
        x, y = (round(50 + 36 * turn(math.radians(angle))) for turn in (math.cos, math.sin))
        slant = angle + (-50 if angle < 90 else 50)
        cv2.ellipse(mask, (x, y), (13, 5), slant, 0, 360, 255, -1, cv2.LINE_AA)
    return maker.fitted(trimmed(mask), 0.5, 0.85)


Style = Callable[[Maker], Pixels]
# A style that is listed twice comes up twice as often.
TRAINING: list[Style] = [
    *(star, star, monogram, monogram, monogram, jester, figure, dingbat, dingbat),
    *(doodle, doodle, doodle, cutting, cutting, sign_and_suit, sign_and_suit),
    *(four_suits, four_suits, four_suits, word_aslant, word_aslant, word_aslant),
    *(word_down, word_down, word_sideways, word_across, sign_and_word, initial, small_print),
]
EXAM: list[Style] = [shield, die, scroll, wreath]
