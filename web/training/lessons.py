"""Cuts examples for each network from the scenes, and says how wrong an answer is."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from web.training.dice import Dice, Floats, Pixels
from web.training.networks import (
    ANSWERS,
    BARE,
    CELL,
    CROP_HEIGHT,
    CROP_LENGTHS,
    CROP_WIDTH,
    NO_INDEX,
    USUAL_LENGTH,
    ShippedFinder,
    ShippedReader,
)
from web.training.packs import JOKER
from web.training.scenes import IS_RIGHT, LAYER, MIDDLE, RANK, RANK_SEEN, SIDE, SUIT, SUIT_SEEN, UP

PATCH = 160
UNASKED = -100
_CELLS = (np.mgrid[: PATCH // CELL, : PATCH // CELL][::-1] + 0.5) * CELL


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    labels: Floats
    false_finds: Floats
    tips: Floats
    false_tips: Floats

    @cached_property
    def bare_corners(self) -> Floats:
        """Labels for where an index would stand at each tip that has none."""
        bare = []
        for tip in self.tips[self.tips[:, RANK_SEEN] * self.tips[:, SUIT_SEEN] > 0.8]:
            own = self.labels[self.labels[:, LAYER] == tip[LAYER]]
            if not (np.hypot(*(own[:, MIDDLE] - tip[MIDDLE]).T) < 2.8 * np.hypot(*tip[UP])).any():
                bare.append([*_index_at(tip), BARE, UNASKED, 0, 1, 1, tip[LAYER]])
        return np.array(bare, np.float32).reshape(-1, LAYER + 1)


def _index_at(tip: Floats) -> Floats:
    """As `indexAt` in `finds.js` places it."""
    up = _turned(tip[UP], math.pi / 4)
    return np.array([*tip[MIDDLE] + 0.66 * np.array([-up[1], up[0]]) - 1.1 * up, *up])


def batch(pictures: list[Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()


def _is_labelled(labels: Floats, pose: Floats) -> bool:
    size = np.hypot(*labels[:, UP].T)
    is_near = np.hypot(*(labels[:, MIDDLE] - pose[MIDDLE]).T) < 0.6 * size
    is_upright = labels[:, UP] @ pose[UP] > 0.6 * size * np.hypot(*pose[UP])
    return bool((is_near & is_upright).any())


def _false_cells(cells: Tensor, labels: Floats, most: int) -> Floats:
    best = cells[cells[:, 0].argsort(descending=True)[:300]].numpy()
    wrong = (cell for cell in best if cell[0] > 0.1 and not _is_labelled(labels, cell[1:]))
    return np.array(list(islice(wrong, most)), np.float32).reshape(-1, 5)


@torch.no_grad()
def reviewed(
    finder: ShippedFinder, reader: ShippedReader, pixels: Pixels, labels: Floats, tips: Floats
) -> Scene:
    """The scene, with the places where the networks most strongly report what is not there."""
    index_cells, tip_cells = finder(batch([pixels]))
    wrong = _false_cells(index_cells, labels, 30)
    if len(wrong):
        ranks = reader(batch([_crop(pixels, pose[MIDDLE], pose[UP]) for pose in wrong[:, 1:]]))[0]
        belief = wrong[:, 0] * (0.02 + ranks[:, :NO_INDEX].sum(1).numpy())
        wrong = wrong[np.argsort(-belief)[: 3 + min(12, (belief > 0.03).sum())]]
    return Scene(pixels, labels, wrong[:, 1:], tips, _false_cells(tip_cells, tips, 8)[:, 1:])


def _targets(middles: Floats, ups: Floats, is_seen: Floats) -> Floats:
    """For each cell the six targets, and a mask for the loss on the first of them."""
    right = np.zeros((7, *_CELLS.shape[1:]), np.float32)
    right[6] = 1
    nearest = np.full(_CELLS.shape[1:], np.inf)
    for at in np.nonzero(np.abs(middles).max(1, initial=0) < PATCH / 2 + 12)[0]:
        way, half = (middles[at] + PATCH / 2)[:, None, None] - _CELLS, math.hypot(*ups[at])
        distance, reach = np.hypot(*way), max(6, 0.3 * half)
        right[6, distance < reach + 4] = 0
        if is_seen[at] and np.abs(middles[at]).max() < PATCH / 2 - half / 3:
            own = (distance < reach) & (distance < nearest)
            nearest[own] = distance[own]
            pose = np.array([*ups[at] / half, math.log(2 * half / USUAL_LENGTH)])
            right[0, own], right[1:3, own], right[3:6, own] = 1, way[:, own] / CELL, pose[:, None]
    right[6] = np.maximum(right[6], right[0])
    return right


def finder_example(dice: Dice, scene: Scene) -> tuple[Pixels, Floats]:
    """A patch, and its targets for indices and for tips."""
    kinds = [scene.labels, scene.false_finds, scene.tips, scene.false_tips]
    (spots,) = dice.choices(kinds, [6, 2, 1, 1])
    is_aimed = len(spots) and dice.chance(0.9)
    spot = dice.choice(spots)[MIDDLE] if is_aimed else dice.arrays.uniform(0, SIDE, 2)
    # The finder looks at a smaller picture than the reader.
    side = round(PATCH * dice.choice([1, dice.scale(1, 1.45)]))
    start = np.clip(spot + dice.arrays.normal(0, 35, 2) - side / 2, 0, SIDE - side).astype(int)
    pixels = scene.pixels[start[1] : start[1] + side, start[0] : start[0] + side]
    pixels = cv2.resize(pixels, (PATCH, PATCH))
    if turns := dice.randrange(4):
        pixels = cv2.rotate(pixels, turns - 1)
    turn = np.linalg.matrix_power([[0, 1], [-1, 0]], turns) * PATCH / side
    indices, tips = scene.labels, scene.tips
    are_seen = indices[:, RANK_SEEN] > 0.4, tips[:, RANK_SEEN] * tips[:, SUIT_SEEN] > 0.7
    targets = [
        _targets((some[:, MIDDLE] - start - side / 2) @ turn, some[:, UP] @ turn, is_seen)
        for some, is_seen in zip((indices, tips), are_seen, strict=True)
    ]
    return pixels, np.concatenate(targets)


def _cells_loss(answers: Tensor, right: Tensor) -> Tensor:
    is_there, heat = right[:, 0], answers[:, 0]
    missed = functional.binary_cross_entropy_with_logits(heat, is_there, reduction="none")
    focused = missed * (heat.sigmoid() - is_there).abs() ** 1.5 * right[:, 6]
    weights = torch.tensor([0.5, 0.5, 1, 1, 1.5])[:, None, None]
    off = (answers[:, 1:] - right[:, 1:6]).abs() * weights
    return (3 * focused.sum() + (off.sum(1) * is_there).sum()) / is_there.sum().clamp(min=1)


def finder_loss(answers: Tensor, right: Tensor) -> Tensor:
    return _cells_loss(answers[:, :6], right[:, :7]) + _cells_loss(answers[:, 6:], right[:, 7:]) / 2


def _crop(pixels: Pixels, middle: Floats, up: Floats) -> Pixels:
    """Upright along an index, as `crops.js` cuts it."""
    down = -up * 2 * CROP_LENGTHS / CROP_HEIGHT
    finer = 1 if math.hypot(*down) < 1.3 else 2
    down, width, height = down / finer, CROP_WIDTH * finer, CROP_HEIGHT * finer
    across = np.array([down[1], -down[0]])
    start = middle - 0.5 - across * (width - 1) / 2 - down * (height - 1) / 2
    crop = cv2.warpAffine(
        pixels,
        np.column_stack([across, down, start]),
        (width, height),
        flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(crop, (CROP_WIDTH, CROP_HEIGHT), interpolation=cv2.INTER_AREA)


def _turned(up: Floats, angle: float) -> Floats:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([cos * up[0] - sin * up[1], sin * up[0] + cos * up[1]])


def reader_example(dice: Dice, scene: Scene) -> tuple[Pixels, Floats] | None:
    """A slightly misplaced crop, and its rank, suit, side, visible share and displacement."""
    is_false = (
        dice.random() * (len(scene.labels) + len(scene.false_finds)) >= len(scene.labels) * 0.96
    )
    if dice.chance(0.17):
        is_false = dice.chance(0.5)
        if not len(some := scene.false_tips if is_false else scene.bare_corners):
            return None
        label = _index_at(dice.choice(some)) if is_false else dice.choice(some)
        if is_false and _is_labelled(scene.labels, label):
            return None
    elif is_false and len(scene.false_finds) and dice.chance(0.88):
        label = dice.choice(scene.false_finds)
    elif len(scene.labels):
        label = dice.choice(scene.labels).copy()
        if is_false:
            label[MIDDLE] += dice.arrays.normal(0, dice.choice([0, 2, 5]), 2) * math.hypot(
                *label[UP]
            )
            label[UP] = _turned(label[UP], dice.choice([0, math.pi, dice.uniform(0, math.tau)]))
            if _is_labelled(scene.labels, label):
                return None
        elif label[RANK_SEEN] < (0.15 if label[SUIT_SEEN] > 0.8 else 0.35):
            return None
    else:
        return None
    if is_false and _is_labelled(scene.bare_corners, label):
        return None
    sloppiness = dice.choice([0.4, 1, 1, 1.6])
    x, y, angle, size = (dice.gauss(0, spread * sloppiness) for spread in (0.09, 0.11, 0.12, 0.11))
    up = _turned(label[UP], -angle) * math.exp(-size)
    middle = label[MIDDLE] - x * np.array([-up[1], up[0]]) + y * up
    right: list[float] = [NO_INDEX, UNASKED, 0, 0, 0, 0, 0, 0]
    if not is_false:
        suit = UNASKED if label[RANK] == JOKER else label[SUIT]
        right = [label[RANK], suit, label[IS_RIGHT], label[RANK_SEEN], x, y, angle, size]
    return _crop(scene.pixels, middle, up), np.array(right, np.float32)


def reader_loss(answers: Tensor, right: Tensor) -> Tensor:
    ranks, suits, side, seen, off = answers.split(ANSWERS, 1)
    is_index = right[:, 0] != NO_INDEX
    shares = torch.cat([side, seen], 1)[is_index]
    return (
        functional.cross_entropy(ranks, right[:, 0].long(), label_smoothing=0.005)
        + 0.4 * functional.cross_entropy(suits, right[:, 1].long())
        + 0.6 * functional.binary_cross_entropy_with_logits(shares, right[is_index, 2:4])
        + 3 * functional.smooth_l1_loss(off[is_index], right[is_index, 4:], beta=0.03)
    )
