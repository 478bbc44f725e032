"""Shapes as masks, where 255 is ink, and putting them on paper."""

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from web.training.dice import Colour, Pixels


def trimmed(mask: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else np.zeros((2, 2), np.uint8)


def sized(picture: Pixels, width: float, height: float) -> Pixels:
    size = max(1, round(width)), max(1, round(height))
    shrinks = size[1] < picture.shape[0] / 1.5
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def aspect(picture: Pixels) -> float:
    return float(picture.shape[1] / picture.shape[0])


@cache
def lettering(text: str, font: ImageFont.FreeTypeFont, bold: int = 0) -> Pixels:
    page = Image.new("L", (100 * len(text) + 40, 170))
    ImageDraw.Draw(page).text((20, 20), text, font=font, fill=255, stroke_width=bold)
    return trimmed(np.asarray(page)).copy()


def stamp(paper: Pixels, mask: Pixels, left: float, top: float, colour: Colour) -> None:
    x, y = round(left), round(top)
    mask = mask[max(0, -y) :, max(0, -x) :]
    x, y = max(0, x), max(0, y)
    part = paper[y : y + mask.shape[0], x : x + mask.shape[1]]
    cover = mask[: part.shape[0], : part.shape[1], None] * np.float32(1 / 255)
    part[:] = part + cover * (np.array(colour, np.float32) - part)


def beside(masks: list[Pixels], gap: float) -> Pixels:
    """The masks from left to right, each centred on the line."""
    height = max(mask.shape[0] for mask in masks)
    line = np.zeros((height, sum(mask.shape[1] + round(gap) for mask in masks)), np.uint8)
    x = 0
    for mask in masks:
        y = (height - mask.shape[0]) // 2
        line[y : y + mask.shape[0], x : x + mask.shape[1]] = mask
        x += mask.shape[1] + round(gap)
    return line[:, : x - round(gap)]


def stacked(masks: list[Pixels], gap: float) -> Pixels:
    return np.ascontiguousarray(beside([mask.T for mask in masks], gap).T)
