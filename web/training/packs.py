"""Draws the cards of a pack in a style of its own, and notes where their indices are."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from romme_core.camera.index import RANKS
from web.training.dice import Colour, Dice, Floats, Pixels
from web.training.emblems import suit_shape
from web.training.ink import aspect, lettering, sized, stacked, stamp
from web.training.jokers import Maker, Style
from web.training.ranks import Typeface
from web.training.sources import Sources

JOKER = RANKS.index("JK")
_ON_ACES = [
    "KARTEN AG",
    "Nr. 808",
    "Made in Europe",
    "QUALITY",
    "ROMMÉ",
    "BRIDGE",
    "DE LUXE",
    "Poker",
]
_SIDES = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_SIDES, (-1, 0), (1, 0)]
_EIGHT = [*_SIDES, *((x, y / 3) for x, y in _SIDES)]
_PIPS: list[list[tuple[float, float]]] = [
    [],
    [(0, -1), (0, 1)],
    [(0, -1), (0, 0), (0, 1)],
    [*_SIDES],
    [*_SIDES, (0, 0)],
    [*_SIX],
    [*_SIX, (0, -0.5)],
    [*_SIX, (0, -0.5), (0, 0.5)],
    [*_EIGHT, (0, 0)],
    [*_EIGHT, (0, -0.66), (0, 0.66)],
]


@dataclass(frozen=True)
class Corner:
    """An index or a tip of a card. `ends` are its top and bottom, and the probes lie on its ink."""

    ends: Floats
    rank_probes: Floats
    suit_probes: Floats
    is_right: bool

    def turned(self, size: tuple[int, int]) -> "Corner":
        far = np.array(size, np.float32)
        return Corner(
            far - self.ends, far - self.rank_probes, far - self.suit_probes, self.is_right
        )


@dataclass(frozen=True)
class Card:
    rank: int
    suit: int
    pixels: Pixels
    corners: list[Corner]
    tips: list[Corner]
    rounding: float


def _probes(mask: Pixels, left: float, top: float) -> Floats:
    rows, columns = np.nonzero(mask >= mask.max() / 2)
    some = np.linspace(0, len(rows) - 1, 40).astype(int)
    return np.stack([columns[some] + left, rows[some] + top], 1).astype(np.float32) + 0.5


class Pack:
    """`length` is that of an index in pixels, from the top of the rank to the foot of the suit."""

    def __init__(self, dice: Dice, sources: Sources, length: float) -> None:
        self.dice, self.length, self.sources, self.fonts = dice, length, sources, sources.fonts
        is_jumbo = dice.chance(0.08)
        self.height = round(length * (dice.uniform(3, 4.2) if is_jumbo else dice.uniform(4.2, 7)))
        self.width = round(self.height * dice.uniform(0.62, 0.73))
        self.rounding = dice.uniform(0.035, 0.09)
        self.is_german = dice.chance(0.5)
        self.has_four_corners = dice.chance(0.8 if self.is_german else 0.15)
        self.sheet, self.typeface = dice.choice(sources.sheets), Typeface(dice, sources)
        self.suits = [suit_shape(dice, sources, suit) for suit in range(4)]
        self.rank_height = length * dice.uniform(0.47, 0.65)
        self.gap = length * dice.uniform(0.03, 0.13)
        self.widest = self.rank_height * dice.uniform(0.7, 1.05)
        self.suit_squeeze = dice.uniform(0.8, 1.1)
        self.axis = self.widest / 2 + self.height * dice.uniform(0.008, 0.04)
        self.top = self.height * dice.uniform(0.02, 0.06)
        self.is_inset = dice.chance(0.3 if self.is_german else 0.85)
        self.pip_height = self.height * dice.uniform(0.13, 0.2)
        self.pips_down = dice.uniform(0.27, 0.35)
        red = (dice.uniform(150, 240), dice.uniform(5, 60), dice.uniform(10, 70))
        black = (dice.uniform(5, 45), dice.uniform(5, 45), dice.uniform(5, 55))
        self.inks: list[Colour] = [black, red, red, black]
        if dice.chance(0.03):
            self.inks = [black, (235, 150, 20), red, (20, 130, 60)]

    @property
    def reveal(self) -> float:
        """How much of a card's width must show for its index to be whole."""
        return self.axis + self.widest / 2

    def _art(self, column: int, row: int, inset: tuple[float, float], cut: float) -> Pixels:
        """A card with a picture from the sheet, whose own indices are rubbed out."""
        art = self.sheet.card(column, row).copy()
        height, width = art.shape[:2]
        paper = art[height // 2 :, width // 25 : width // 8].reshape(-1, 3).max(0)
        down, across = round(height * 0.27), round(width * 0.19)
        for rows in (slice(down), slice(-down, None)):
            art[rows, :across] = art[rows, -across:] = paper
        cut_x, cut_y = round(width * cut), round(height * (0.14 if row == 4 else 0.05))
        art = cv2.divide(art[cut_y:-cut_y, cut_x:-cut_x], (*map(float, paper), 1), scale=255)
        x, y = round(inset[0]), round(inset[1])
        art = sized(art, self.width - 2 * x, self.height - 2 * y)
        return cv2.copyMakeBorder(art, y, y, x, x, cv2.BORDER_CONSTANT, value=(255, 255, 255))

    def _court(self, rank: int, suit: int) -> Pixels:
        dice = self.dice
        if self.is_inset:
            x, y = self.reveal * dice.uniform(0.95, 1.2), self.top * dice.uniform(1, 2.4)
        else:
            x, y = (self.axis - self.widest / 2) * 0.6 + 1, self.top * 0.6
        face = self._art(rank, suit, (x, y), 0.16 if self.is_inset else 0.06)
        if dice.chance(0.7):
            line = dice.choice([(20, 20, 20), (30, 50, 140), (120, 120, 120)])
            far = round(self.width - x), round(self.height - y)
            cv2.rectangle(face, (round(x), round(y)), far, line, 1 + self.height // 330)
        return face

    def _pips(self, rank: int, suit: int) -> Pixels:
        dice, shape = self.dice, self.suits[suit]
        face = np.full((self.height, self.width, 3), 255, np.uint8)
        room = self.width / 2 - self.reveal * 0.95
        size = min(self.pip_height, room * 0.9) * (dice.uniform(1, 2.6) if rank == 0 else 1)
        pip = sized(shape, size * aspect(shape), size)
        across = min(room - pip.shape[1] / 2, self.width * 0.23)
        for x, y in _PIPS[rank] or [(0, 0)]:
            left = self.width / 2 + x * across - pip.shape[1] / 2
            top = self.height * (0.5 + y * self.pips_down) - size / 2
            stamp(face, pip[::-1] if y > 0 else pip, left, top, self.inks[suit])
        if rank == 0 and dice.chance(0.5):
            for top in dice.sample([0.12, 0.19, 0.7, 0.77, 0.84], dice.randint(1, 4)):
                line = lettering(dice.choice(_ON_ACES), dice.choice(self.fonts))
                line = sized(
                    line, room * dice.uniform(1, 1.9), self.height * dice.uniform(0.02, 0.06)
                )
                stamp(
                    face, line, (self.width - line.shape[1]) / 2, top * self.height, self.inks[suit]
                )
        return face

    def _print(
        self, face: Pixels, mark: Pixels, is_right: bool, ink: Colour
    ) -> tuple[float, float]:
        """Prints at a top corner and the one opposite, and says where the first starts."""
        axis = max(self.axis, mark.shape[1] / 2 + 1)
        left = round((self.width - axis if is_right else axis) - mark.shape[1] / 2)
        top = round(self.top)
        for side in (face, face[::-1, ::-1]):
            side[top : top + mark.shape[0] + 1, left : left + mark.shape[1]] = 255
            stamp(side, mark, left, top, ink)
        return left, top

    def _indices(self, face: Pixels, rank: int, suit: int) -> list[Corner]:
        letter = RANKS[rank]
        letter = {"J": "B", "Q": "D"}.get(letter, letter) if self.is_german else letter
        shape, height = self.typeface.shape(letter), self.rank_height
        widest = self.widest * (self.dice.uniform(1, 1.25) if letter == "10" else 1)
        glyph = sized(shape, min(widest, aspect(shape) * height * self.typeface.squeeze), height)
        size = self.length - height - self.gap
        pip = sized(self.suits[suit], size * aspect(self.suits[suit]) * self.suit_squeeze, size)
        mark, split = stacked([glyph, pip], self.gap), glyph.shape[0]
        corners = []
        for is_right in (False, True)[: 1 + self.has_four_corners]:
            left, top = self._print(face, mark, is_right, self.inks[suit])
            x = left + mark.shape[1] / 2
            ends = np.array([[x, top], [x, top + mark.shape[0]]], np.float32)
            probes = _probes(mark[:split], left, top), _probes(mark[split:], left, top + split)
            corners.append(Corner(ends, *probes, is_right))
        return corners

    def _joker_marks(self, face: Pixels, style: Style) -> list[Corner]:
        dice, length = self.dice, self.length
        mark = style(Maker(dice, self.sources, length, self.widest))
        mark = mark[: self.height // 2 - round(self.top) - 2, : self.width // 2 - 4]
        red, green, blue = (0.6 * part for part in dice.colour())
        ink = dice.choice([*self.inks, (30, 60, 160), (red, green, blue)])
        height, width = mark.shape
        corners = []
        for is_right in (False, True)[: 1 + dice.chance(0.9 if self.has_four_corners else 0.05)]:
            left, top = self._print(face, mark, is_right, ink)
            if height > 1.05 * length:
                middle = np.array([left + width / 2, top + length / 2], np.float32)
                up, stands_right = (0.0, -length / 2), is_right
                probes = _probes(mark[: round(length)], left, top)
            else:
                # A sign shows no direction, so it is labelled as a left corner of the turned card.
                span = min(width, round(length))
                skipped = width - span if is_right else 0
                middle = np.array([left + skipped + span / 2, top + height / 2], np.float32)
                half = length / 2 * (max(span, height) / (0.55 * length)) ** 0.35
                up, stands_right = (half, 0.0) if is_right else (0.0, -half), False
                probes = _probes(mark[:, skipped : skipped + span], left + skipped, top)
            ends = np.stack([middle + up, middle - up]).astype(np.float32)
            corners.append(Corner(ends, probes, probes, stands_right))
        return corners

    def _joker(self, style: Style | None) -> tuple[Pixels, list[Corner]]:
        dice = self.dice
        inset = self.reveal * dice.uniform(0.6, 1.4), self.top * dice.uniform(1.5, 5)
        if dice.chance(0.75):
            face = self._art(dice.randrange(2), 4, inset, 0.23)
        else:
            face = self._art(dice.randint(10, 12), dice.randrange(4), inset, 0.2)
        if dice.chance(0.35):
            line = lettering(dice.choice(["JOKER", "Joker", *_ON_ACES]), dice.choice(self.fonts))
            line = sized(line, self.width * dice.uniform(0.3, 0.55), self.length * 0.4)
            top = self.height * dice.choice([0.08, 0.15, 0.8, 0.86])
            stamp(face, line, (self.width - line.shape[1]) / 2, top, dice.choice(self.inks))
        return face, self._joker_marks(face, style) if style else []

    def _tips(self) -> list[Corner]:
        """The four rounded points of the outline. Each faces outwards, and is an index long."""
        inset, reach = self.rounding * self.width * 0.3, self.length * np.linspace(0.1, 0.4, 8)
        tips = []
        for outwards in np.array(_SIDES, np.float32):
            point = (outwards + 1) / 2 * (self.width, self.height) - outwards * (inset + 2)
            up = outwards * self.length / 2 / math.sqrt(2)
            probes = point - outwards * np.concatenate([np.outer(reach, way) for way in np.eye(2)])
            tips.append(Corner(np.stack([point + up, point - up]), probes, point[None], False))
        return tips

    def card(self, rank: int, suit: int, style: Style | None = None) -> Card:
        """`style` draws a joker's marks. Without one its corners are blank."""
        if rank == JOKER:
            face, corners = self._joker(style)
        else:
            face = self._court(rank, suit) if rank >= RANKS.index("J") else self._pips(rank, suit)
            corners = self._indices(face, rank, suit)
        size = self.width, self.height
        corners += [corner.turned(size) for corner in corners]
        return Card(rank, suit, face, corners, self._tips(), self.rounding)
