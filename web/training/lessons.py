"""Cuts examples for each network from the scenes, and says how wrong an answer is."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from web.training.dice import Dice, Floats, Pixels
from web.training.networks import (
    ANSWERS,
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
from web.training.scenes import IS_RIGHT, MIDDLE, RANK, RANK_SEEN, SIDE, SUIT, SUIT_SEEN, UP

PATCH = 160
UNASKED = -100
_CELLS = (np.mgrid[: PATCH // CELL, : PATCH // CELL][::-1] + 0.5) * CELL


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    labels: Floats
    false_finds: Floats


def batch(pictures: list[Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()


def _is_index(labels: Floats, pose: Floats) -> bool:
    size = np.hypot(*labels[:, UP].T)
    is_near = np.hypot(*(labels[:, MIDDLE] - pose[MIDDLE]).T) < 0.6 * size
    is_upright = labels[:, UP] @ pose[UP] > 0.6 * size * np.hypot(*pose[UP])
    return bool((is_near & is_upright).any())


@torch.no_grad()
def false_finds(
    finder: ShippedFinder, reader: ShippedReader, pixels: Pixels, labels: Floats
) -> Floats:
    """The places without an index where both networks most strongly report one."""
    cells = finder(batch([pixels])).numpy()
    cells = cells[np.argsort(-cells[:, 0])[:300]]
    wrong = np.array(
        [cell for cell in cells if cell[0] > 0.1 and not _is_index(labels, cell[1:])][:30]
    )
    if not len(wrong):
        return np.empty((0, 4), np.float32)
    ranks = reader(batch([_crop(pixels, pose[MIDDLE], pose[UP]) for pose in wrong[:, 1:]]))[0]
    belief = wrong[:, 0] * (1.02 - ranks[:, NO_INDEX].numpy())
    return wrong[np.argsort(-belief)[: 3 + min(12, (belief > 0.03).sum())], 1:]


def finder_example(dice: Dice, scene: Scene) -> tuple[Pixels, Floats]:
    """A patch, and for each cell the six targets and a mask for the loss on the first of them."""
    spots = scene.false_finds if dice.chance(0.25) else scene.labels
    spot = (
        dice.choice(spots)[MIDDLE]
        if len(spots) and dice.chance(0.9)
        else dice.arrays.uniform(0, SIDE, 2)
    )
    left, top = np.clip(spot + dice.arrays.normal(0, 35, 2) - PATCH / 2, 0, SIDE - PATCH).astype(
        int
    )
    pixels = scene.pixels[top : top + PATCH, left : left + PATCH]
    middles, ups = scene.labels[:, MIDDLE] - (left, top) - PATCH / 2, scene.labels[:, UP]
    if turns := dice.randrange(4):
        pixels = cv2.rotate(pixels, turns - 1)
        turn = np.linalg.matrix_power([[0, 1], [-1, 0]], turns)
        middles, ups = middles @ turn, ups @ turn
    right = np.zeros((7, *_CELLS.shape[1:]), np.float32)
    right[6] = 1
    nearest = np.full(_CELLS.shape[1:], np.inf)
    for at in np.nonzero(np.abs(middles).max(1, initial=0) < PATCH / 2 + 12)[0]:
        way, half = (middles[at] + PATCH / 2)[:, None, None] - _CELLS, math.hypot(*ups[at])
        distance, reach = np.hypot(*way), max(6, 0.3 * half)
        right[6, distance < reach + 4] = 0
        if scene.labels[at, RANK_SEEN] > 0.4 and np.abs(middles[at]).max() < PATCH / 2 - half / 3:
            own = (distance < reach) & (distance < nearest)
            nearest[own] = distance[own]
            right[0, own], right[1:3, own] = 1, way[:, own] / CELL
            right[3:6, own] = np.array([*ups[at] / half, math.log(2 * half / USUAL_LENGTH)])[
                :, None
            ]
    right[6] = np.maximum(right[6], right[0])
    return pixels, right


def finder_loss(answers: Tensor, right: Tensor) -> Tensor:
    is_index, heat = right[:, 0], answers[:, 0]
    missed = functional.binary_cross_entropy_with_logits(heat, is_index, reduction="none")
    focused = missed * (heat.sigmoid() - is_index).abs() ** 1.5 * right[:, 6]
    off = (answers[:, 1:] - right[:, 1:6]).abs() * torch.tensor([0.5, 0.5, 1, 1, 1.5])[
        :, None, None
    ]
    return (3 * focused.sum() + (off.sum(1) * is_index).sum()) / is_index.sum().clamp(min=1)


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
    if is_false and len(scene.false_finds) and dice.chance(0.88):
        label = dice.choice(scene.false_finds)
    elif len(scene.labels):
        label = dice.choice(scene.labels).copy()
        if is_false:
            label[MIDDLE] += dice.arrays.normal(0, dice.choice([0, 2, 5]), 2) * math.hypot(
                *label[UP]
            )
            label[UP] = _turned(label[UP], dice.choice([0, math.pi, dice.uniform(0, math.tau)]))
            if _is_index(scene.labels, label):
                return None
        elif label[RANK_SEEN] < (0.15 if label[SUIT_SEEN] > 0.8 else 0.35):
            return None
    else:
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
