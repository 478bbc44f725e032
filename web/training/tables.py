"""What lies under, beside and on top of cards: cloth, wood, print, score pads and fingers."""

from pydoc_data.topics import topics

import cv2
import numpy as np
from PIL import Image, ImageDraw

from web.training.dice import Dice, Floats, Pixels
from web.training.ink import sized, stamp
from web.training.sources import Sources

# Any running text will do, and Python brings its own manual along.
_PROSE = " ".join(" ".join(topics.values()).split())


def clouds(dice: Dice, size: tuple[int, int], across: int, down: int) -> Floats:
    """Smooth noise from 0 to 1, with so many bumps each way."""
    bumps = dice.arrays.random((down, across), np.float32)
    return cv2.resize(bumps, size, interpolation=cv2.INTER_CUBIC)


def _cutting(dice: Dice, picture: Pixels, size: tuple[int, int], smallest: float) -> Pixels:
    share = dice.scale(smallest, 1) * min(picture.shape[0] / size[1], picture.shape[1] / size[0])
    width, height = max(1, int(size[0] * share)), max(1, int(size[1] * share))
    x, y = dice.randint(0, picture.shape[1] - width), dice.randint(0, picture.shape[0] - height)
    return cv2.resize(picture[y : y + height, x : x + width], size)


def surface(dice: Dice, sources: Sources, size: tuple[int, int]) -> Pixels:
    dimmed = dice.uniform(0.12, 0.5) if dice.chance(0.2) else 1
    if dice.chance(0.25):
        photo = _cutting(dice, dice.choice(sources.photos), size, 0.3)
        return cv2.convertScaleAbs(photo[..., dice.sample(range(3), 3)], alpha=dimmed)
    grain = clouds(dice, size, *(dice.choice([3, 8, 30, 90, 220]) for _ in range(2)))
    kind = dice.choice(["plain", "rough", "rough", "wood", "wood", "pattern", "check"])
    if kind == "wood":
        waves = np.sin(clouds(dice, size, 2, 7) * dice.uniform(20, 120) + grain * 4)
        grain = 0.5 + 0.3 * waves + 0.5 * (clouds(dice, size, 30, 250) - 0.5)
    elif kind == "rough":
        layers = [clouds(dice, size, bumps, bumps) * dice.random() for bumps in (7, 25, 60, 140)]
        grain = cv2.normalize(sum(layers), None, 0, 1, cv2.NORM_MINMAX).clip(0) ** dice.scale(
            0.4, 2.5
        )
    elif kind == "pattern":
        grain = (np.sin(grain * dice.uniform(5, 25)) > 0).astype(np.float32)
    elif kind == "check":
        step = dice.uniform(4, 50)
        grain = np.add.outer(*(np.arange(side) // step % 2 for side in size[::-1])) / 2
    first = np.array(dice.colour())
    second = first + dice.gauss(0, dice.choice([15, 70, 160])) + dice.arrays.normal(0, 12, 3)
    palette = (np.linspace(first, second, 256).clip(0, 255) * dimmed).astype(np.uint8)
    return np.take(palette, (grain * 255).clip(0, 255).astype(np.uint8), 0)


def _line(dice: Dice, is_figures: bool, letters: int) -> str:
    if is_figures:
        return "    ".join(str(int(dice.scale(1, 500))) for _ in range(letters // 5 + 1))
    start = dice.randrange(len(_PROSE) - letters)
    return _PROSE[start : start + letters]


def _write(dice: Dice, sources: Sources, page: Pixels, length: float) -> None:
    """Headlines and small print, or a score pad's columns of figures."""
    is_pad, is_light = dice.chance(0.2), page[::8, ::8].mean() > 110
    black, red, blue = (25, 25, 25), (200, 30, 40), (30, 40, 140)
    top = dice.uniform(0, length / 2)
    while top < page.shape[0]:
        size, squeeze = max(7, round(length * dice.scale(0.25, 1.8))), dice.uniform(0.65, 1.1)
        is_written = is_pad and dice.chance(0.7)
        font = dice.choice(sources.handwriting if is_written else sources.type_for_print)
        letters, count = int(page.shape[1] / size * 2.6) + 1, dice.randint(1, 1 + 90 // size)
        text = "\n".join(_line(dice, is_pad, min(70, letters)) for _ in range(count))
        spacing = size * dice.uniform(0, 0.4)
        block = Image.new(
            "L", (int(page.shape[1] / squeeze), int((size + spacing) * count + size / 2))
        )
        ImageDraw.Draw(block).text(
            (dice.uniform(0, length / 2), 0),
            text.upper() if dice.chance(0.35) else text,
            255,
            font.font_variant(size=size),
            spacing=spacing,
        )
        ink = dice.choice([black, black, red, blue, dice.colour()]) if is_light else (240, 240, 235)
        stamp(page, sized(np.asarray(block), page.shape[1], block.height), 0, top, ink)
        top += block.height + length * dice.choice([0, 0, 0, 1, 2])


def thing(dice: Dice, sources: Sources, length: float) -> Pixels:
    """Something flat that is no card's face: a page, a box, a picture or a card's back."""
    size = round(length * dice.uniform(2, 8)), round(length * dice.uniform(2, 8))
    kind = dice.choice(["page", "page", "page", "box", "box", "back"])
    if kind == "back":
        return sized(dice.choice(sources.sheets).card(2, 4), length * 3.6, length * 5.4)
    if kind == "page":
        page = np.full((size[1], size[0], 3), dice.randint(215, 255), np.uint8)
    else:
        page = surface(dice, sources, size)
    for _ in range(dice.choice([0, 0, 2, 6])):
        x, y, reach = (
            dice.randrange(size[0]),
            dice.randrange(size[1]),
            round(length * dice.scale(0.1, 2)),
        )
        if dice.chance(0.5):
            cv2.circle(page, (x, y), reach, dice.colour(), dice.choice([-1, 2]), cv2.LINE_AA)
        else:
            far = x + reach, y + dice.randint(1, 3 * reach)
            cv2.rectangle(page, (x, y), far, dice.colour(), dice.choice([-1, 1]))
    _write(dice, sources, page, length)
    return page


def sheet_of_paper(dice: Dice, sources: Sources, length: float) -> Pixels:
    """A letter or an envelope, whose bare corners are no card's."""
    size = round(length * dice.uniform(5, 12)), round(length * dice.uniform(5, 12)), 3
    page = np.full(size, dice.randint(205, 255), np.uint8)
    if dice.chance(0.5):
        margin = round(length * dice.uniform(0.2, 2))
        _write(dice, sources, page[margin:-margin, margin:-margin], length * 0.4)
    return page


def finger(dice: Dice, length: float) -> Pixels:
    """A thumb, or, when thin and dark, a pencil or a cable."""
    is_thumb = dice.chance(0.55)
    width = max(3, round(length * (dice.uniform(0.9, 1.5) if is_thumb else dice.uniform(0.1, 0.5))))
    colour = np.array((235, 180, 155) if is_thumb else dice.colour())
    colour = colour * (dice.uniform(0.4, 1.05) if is_thumb else dice.choice([0.15, 1]))
    roundness = 0.65 + 0.35 * np.sin(np.linspace(0, np.pi, width))
    reach = round(length * (5 if is_thumb else 14))
    return np.tile(np.outer(roundness, colour), (reach, 1, 1)).astype(np.uint8)
