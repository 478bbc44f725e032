"""The finder marks where indices may be, and the reader names an upright crop of each."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from romme_core.camera.index import RANKS, SUITS

CELL = 8  # Pixels to one of the finder's answers.
USUAL_LENGTH = 36
# The halved picture is for large cards. It places smaller ones badly, so those finds are dropped.
_LEAST_HALVED = math.log(25 / USUAL_LENGTH)
CROP_WIDTH, CROP_HEIGHT, CROP_LENGTHS = 40, 56, 1.7
# Beyond the ranks: no corner of a card, and a corner with nothing in it.
NO_INDEX, BARE = len(RANKS), len(RANKS) + 1
# The reader's answers: rank, suit, right corner, share in view, and how the crop is off.
ANSWERS = [BARE + 1, len(SUITS), 1, 1, 4]


def _layer(before: int, after: int, stride: int = 1, size: int = 3) -> nn.Module:
    convolution = nn.Conv2d(before, after, size, stride, (size - stride + 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layer = _layer(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.layer(features)


def _evenly_lit(pixels: Tensor, patch: int) -> Tensor:
    """Divides by the brightness of the paper nearby, which removes shadows and colour casts."""
    paper = functional.max_pool2d(functional.avg_pool2d(pixels, patch), 5, 1, 2)
    gain = 3 / (functional.avg_pool2d(paper, 3, 1, 1, count_include_pad=False) + 24)
    return pixels * functional.interpolate(gain, scale_factor=patch, mode="nearest") - 2


class Finder(nn.Module):
    """For each cell: index or not, the way to its middle, its direction and its length.

    Six more answers say the same of a tip, which is a rounded point of a card's outline.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 24, 4, 6), _layer(24, 40, 2, 4), _Residual(40))
        self.coarse = nn.Sequential(
            _layer(40, 72, 2),
            _Residual(72),
            _Residual(72),
            nn.Conv2d(72, 40, 1),
            nn.Upsample(scale_factor=2),
        )
        self.head = nn.Sequential(_layer(40, 40), nn.Conv2d(40, 6, 1))
        self.tips = nn.Sequential(_layer(40, 24), nn.Conv2d(24, 6, 1))
        self.head[-1].bias.data[0] = self.tips[-1].bias.data[0] = -4

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(_evenly_lit(pixels, 8))
        features = fine + self.coarse(fine)
        return torch.cat([self.head(features), self.tips(features)], 1)


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 24, 2, 4),
            _layer(24, 48, 2),
            _Residual(48),
            _layer(48, 96, 2),
            _Residual(96),
            _layer(96, 128, 2),
            nn.Flatten(),
            nn.Linear(128 * 4 * 3, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, sum(ANSWERS)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        return self.layers(_evenly_lit(crops, 4))


class ShippedFinder(nn.Module):
    """Looks at a picture whole and halved. Gives the cells for indices, and those for tips.

    A cell is a row: chance, x, y, and the way up.
    """

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self.finder = finder

    def cells(self, answers: Tensor, scale: int) -> Tensor:
        heat, x, y, up_x, up_y, length = answers.unbind()
        ones = torch.ones_like(heat)
        x, y = (x + ones.cumsum(1) - 0.5) * CELL, (y + ones.cumsum(0) - 0.5) * CELL
        half = length.exp() * USUAL_LENGTH / 2 / (up_x**2 + up_y**2 + 1e-6).sqrt()
        pose = [value * scale for value in (x, y, up_x * half, up_y * half)]
        chance = heat.sigmoid() if scale == 1 else heat.sigmoid() * (length > _LEAST_HALVED)
        return torch.stack([chance, *pose], 2).reshape(-1, 5)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        whole, halved = self.finder(pixels)[0], self.finder(functional.avg_pool2d(pixels, 2))[0]
        return tuple(
            torch.cat([self.cells(whole[kind], 1), self.cells(halved[kind], 2)])
            for kind in (slice(6), slice(6, 12))
        )


class ShippedReader(nn.Module):
    """The reader, with its answers apart and as chances."""

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        ranks, suits, right, seen, off = self.reader(crops).split(ANSWERS, 1)
        return ranks.softmax(1), suits.softmax(1), right.sigmoid(), seen.sigmoid(), off
