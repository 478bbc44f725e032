"""What a room's light and a phone's camera do to a scene."""

import cv2
import numpy as np

from web.training.dice import Dice, Pixels
from web.training.tables import clouds


def photographed(dice: Dice, scene: Pixels, length: float) -> Pixels:
    """Add light, blur and noise. The blur scales with an index's length, so it stays legible."""
    size = scene.shape[1], scene.shape[0]
    light = (0.75 + 0.35 * clouds(dice, size, 2, 2)) * dice.uniform(0.55, 1.15)
    shade = np.zeros_like(light)
    if dice.chance(0.45):
        bumps = dice.randint(3, 7)
        shade = ((clouds(dice, size, bumps, bumps) - 0.5) * dice.scale(2, 90) + 0.5).clip(0, 1)
        light *= 1 - dice.uniform(0.2, 0.75) * shade
    elif dice.chance(0.15):
        light *= dice.uniform(0.35, 0.6)
    warmth = dice.gauss(0, 0.11) - shade * dice.uniform(0, 0.15)
    cast = 1 + warmth, dice.gauss(1, 0.025), 1 - warmth
    picture = scene * cv2.merge([light * share for share in cast])
    if dice.chance(0.4):
        picture += (
            (clouds(dice, size, 4, 4).clip(0, 1) ** 3 + 0.1) * light * dice.uniform(15, 100)
        )[..., None]
    picture = cv2.GaussianBlur(picture, (0, 0), max(0.4, length * dice.scale(0.008, 0.042)))
    if dice.chance(0.15):
        shake = np.zeros((15, 15), np.float32)
        reach = np.int32(dice.arrays.uniform(-1, 1, 2) * length * 0.06)
        cv2.line(shake, (7 - reach).tolist(), (7 + reach).tolist(), 1)
        picture = cv2.filter2D(picture, -1, shake / shake.sum())
    if dice.chance(0.35):
        sharpening = dice.uniform(0.4, 1.4)
        soft = cv2.GaussianBlur(picture, (0, 0), dice.uniform(1, 2.5))
        picture = cv2.addWeighted(picture, 1 + sharpening, soft, -sharpening, 0)
    picture += (
        dice.arrays.standard_normal((*light.shape, 1), np.float32)
        * dice.uniform(0, 6)
        * light.mean()
    )
    pixels = cv2.cvtColor(picture.clip(0, 255).astype(np.uint8), cv2.COLOR_RGB2BGR)
    # Small frames reach the model enlarged, with their blocks and their smeared colour.
    shrink = dice.uniform(min(1, 17 / length), 1) if dice.chance(0.4) else 1
    pixels = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(45, 95)])[1]
    return cv2.resize(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB), size)
