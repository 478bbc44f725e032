"""Lays cards and other things on a table, and works out how much of each index shows."""

import math
from typing import Literal

import cv2
import numpy as np

from romme_core.camera.index import RANKS
from web.training.dice import Dice, Floats, Pixels
from web.training.jokers import TRAINING
from web.training.layouts import LAYOUTS, place, slant
from web.training.lens import photographed
from web.training.packs import Card, Pack
from web.training.sources import Sources
from web.training.tables import finger, sheet_of_paper, surface, thing

SIDE = 512
# The rounding of a finger or a cable, which have no cut edge.
_ROUND = 0.49
# A row of labels describes an index or a tip: its middle, the way to its top, and the rest.
MIDDLE, UP = slice(0, 2), slice(2, 4)
RANK, SUIT, IS_RIGHT, RANK_SEEN, SUIT_SEEN, LAYER = range(4, 10)
# These have the most shapes, so they are dealt more often.
_HARD_RANKS = [RANKS.index(rank) for rank in ("9", "J", "Q", "Q", "Q", "JK", "JK", "JK", "JK")]


def moved(points: Floats, by: Floats) -> Floats:
    return cv2.perspectiveTransform(np.asarray(points, np.float32)[None], by)[0]


def outline(pixels: Pixels) -> Floats:
    height, width = pixels.shape[:2]
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


class Table:
    def __init__(self, dice: Dice, ground: Pixels) -> None:
        self.dice, self.pixels = dice, ground
        self.owners = np.zeros(ground.shape[:2], np.uint8)
        self.layers = 0
        self.cards: list[tuple[int, Card, Floats]] = []
        self.paper = 1 - dice.uniform(0, 0.08) * np.array([0.5, 0.8, dice.uniform(0.5, 2.2)])
        self.edge = dice.choice([255, dice.uniform(190, 245), dice.uniform(110, 220)])
        self.shadow, self.softness = dice.uniform(0, 0.5), dice.choice([3, 3, 5, 9])

    def box(self, corners: Floats) -> tuple[int, int, int, int] | None:
        size = self.pixels.shape[1::-1]
        left, top = np.clip(corners.min(0) - 6, 0, size).astype(int).tolist()
        right, bottom = np.clip(corners.max(0) + 6, 0, size).astype(int).tolist()
        return (left, top, right, bottom) if min(right - left, bottom - top) > 12 else None

    def put(self, pixels: Pixels, at: Floats, rounding: float) -> None:
        """Lays something down with a rim and a shadow. `rounding` is a share of its width."""
        self.layers += 1
        if not (box := self.box(moved(outline(pixels), at))):
            return
        left, top, right, bottom = box
        height, width = pixels.shape[:2]
        radius = rounding * width
        arc = np.arange(24).reshape(4, 6) * math.pi / 10 - np.arange(4)[:, None] * math.pi / 10
        middles = outline(pixels)[[2, 3, 0, 1]] + radius * np.array(
            [[-1, -1], [1, -1], [1, 1], [-1, 1]]
        )
        rim = (middles[:, None] + radius * np.stack([np.cos(arc), np.sin(arc)], 2)).reshape(-1, 2)
        # OpenCV counts from the middle of a pixel, and the labels from its corner.
        local = place(0, (left + 0.5, top + 0.5), (0, 0)) @ at
        size, polygon = (right - left, bottom - top), [np.int32(moved(rim, local) * 16)]
        warp = local @ place(0, (0, 0), (0.5, 0.5))
        face = cv2.warpPerspective(pixels, warp, size, borderMode=cv2.BORDER_REPLICATE)
        face = cv2.multiply(face, (*(self.paper * self.dice.uniform(0.9, 0.97)), 1))
        if rounding != _ROUND:
            cv2.polylines(face, polygon, True, (self.edge,) * 3, 1 + height // 300, cv2.LINE_AA, 4)
        mask = cv2.fillPoly(np.zeros(size[::-1], np.uint8), polygon, 255, cv2.LINE_AA, 4)
        cover = mask * np.float32(1 / 255)
        shade = 1 - self.shadow * self.dice.uniform(0.4, 1) * cv2.blur(cover, (self.softness,) * 2)
        under = self.pixels[top:bottom, left:right]
        shaded = cv2.blendLinear(under, np.zeros_like(under), shade, 1 - shade)
        under[:] = cv2.blendLinear(face, shaded, cover, 1 - cover)
        self.owners[top:bottom, left:right][mask > 127] = self.layers

    def put_card(self, card: Card, at: Floats) -> None:
        self.put(card.pixels, at, card.rounding)
        self.cards.append((self.layers, card, at))

    def anywhere(self, pixels: Pixels) -> Floats:
        dice, (height, width) = self.dice, self.owners.shape
        spot = dice.uniform(0, width), dice.uniform(0, height)
        return place(dice.uniform(0, math.tau), (pixels.shape[1] / 2, pixels.shape[0] / 2), spot)

    def _seen(self, probes: Floats, layer: int) -> float:
        inside = ((probes >= 0) & (probes < self.owners.shape[::-1])).all(1)
        columns, rows = probes[inside].astype(int).T
        return float((self.owners[rows, columns] == layer).sum() / len(probes))

    def labels(self, of: Literal["corners", "tips"] = "corners") -> Floats:
        labels = []
        for layer, card, at in self.cards:
            for corner in getattr(card, of):
                top, bottom = moved(corner.ends, at)
                seen = [
                    self._seen(moved(probes, at), layer)
                    for probes in (corner.rank_probes, corner.suit_probes)
                ]
                if any(seen):
                    pose = *(top + bottom) / 2, *(top - bottom) / 2
                    labels.append([*pose, card.rank, card.suit, corner.is_right, *seen, layer])
        return np.array(labels, np.float32).reshape(-1, LAYER + 1)


def lesson(dice: Dice, sources: Sources) -> tuple[Pixels, Floats, Floats]:
    """A crowded scene to learn from, with the labels of its indices and of its tips."""
    length = dice.scale(20, 62)
    table = Table(dice, surface(dice, sources, (SIDE, SIDE)))
    is_cluttered = dice.chance(0.15)
    for _ in range(dice.randint(4, 8) if is_cluttered else dice.choice([0, 0, 1, 2])):
        pixels = thing(dice, sources, length)
        table.put(pixels, table.anywhere(pixels), dice.choice([0.001, 0.001, 0.001, 0.05]))
    if dice.chance(0.12):
        pixels = sheet_of_paper(dice, sources, length)
        heap = table.anywhere(pixels)
        for _ in range(dice.randint(2, 7)):
            slip = dice.gauss(0, length / 2), dice.gauss(0, length / 2)
            table.put(pixels, heap @ place(dice.gauss(0, 0.1), (0, 0), slip), 0.001)
    view = place(0, (0, 0), (SIDE / 2, SIDE / 2)) @ slant(dice, SIDE * 2)
    for _ in range(0 if is_cluttered else 2 + (length < 30) - (length > 52)):
        finer = 1.3 if length < 36 else 1
        pack = Pack(dice, sources, length * finer)
        places = dice.choice(LAYOUTS)(dice, pack, dice.randint(3, 13))
        pivot = moved(
            np.array([[pack.axis, pack.height * dice.uniform(0, 0.5)]]), dice.choice(places)
        )[0]
        spot = dice.uniform(-170, 170) * finer, dice.uniform(-170, 170) * finer
        hand = (
            view
            @ np.diag([1 / finer, 1 / finer, 1])
            @ place(dice.uniform(0, math.tau), pivot, spot)
        )
        blank = outline(np.empty((pack.height, pack.width)))
        for at in places:
            corners = moved(blank, hand @ at)
            if np.abs(corners - SIDE / 2).max() < 1.5 * SIDE and table.box(corners):
                rank = dice.choice([*range(len(RANKS)), *_HARD_RANKS])
                style = dice.choice([*TRAINING, None])
                table.put_card(pack.card(rank, dice.randrange(4), style), hand @ at)
    for _ in range(dice.choice([0, 0, 1, 2])):
        pixels = finger(dice, length)
        table.put(pixels, table.anywhere(pixels), _ROUND)
    if dice.chance(0.1):
        pixels = thing(dice, sources, length)
        table.put(pixels, table.anywhere(pixels), 0.001)
    return photographed(dice, table.pixels, length), table.labels(), table.labels("tips")
