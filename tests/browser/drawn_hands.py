"""Pictures and videos of a fan of cards, in a font and with pips that the model has never seen."""

import io
import math

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from web.build.tools import WEB

FONT = WEB / "node_modules/source-sans/TTF/SourceSans3-Semibold.ttf"
SIDE = 800
TABLE = "#7a5634"
CARD = 400, 620
THIRTEEN = "4C 7H 7H 9S QD KS JK 10H AC 2C 3C JD 8D"
BLANK = "??"  # A joker with nothing in its corners.
GERMAN = {"J": "B", "Q": "D"}
RED, BLACK = "#c8202a", "#1c1c20"


def draw_pip(pen, suit, x, y, size, ink):
    def polygon(points):
        pen.polygon([(x + across * size, y + down * size) for across, down in points], ink)

    turns = [step * math.tau / 40 for step in range(40)]
    heart = [
        (
            math.sin(t) ** 3 / 2.1,
            (5 * math.cos(2 * t) + 2 * math.cos(3 * t) + math.cos(4 * t) - 13 * math.cos(t) - 3)
            / 29,
        )
        for t in turns
    ]
    if suit == "D":
        polygon([(0, -0.52), (0.38, 0), (0, 0.52), (-0.38, 0)])
    elif suit == "H":
        polygon(heart)
    elif suit == "S":
        polygon([(across * 0.9, -down * 0.85 - 0.1) for across, down in heart])
    else:
        for across, down in [(0, -0.27), (-0.25, 0.1), (0.25, 0.1)]:
            pen.circle((x + across * size, y + down * size), size * 0.23, ink)
    if suit in "SC":
        polygon([(0, -0.1), (0.14, 0.52), (-0.14, 0.52)])


def card_picture(card):
    """With four corners and German letters."""
    rank, suit = card[:-1], card[-1]
    ink = RED if suit in "HD" else BLACK
    face = Image.new("RGBA", CARD)
    ImageDraw.Draw(face).rounded_rectangle(
        (0, 0, CARD[0] - 1, CARD[1] - 1), 26, "#f7f5ee", "#b5b2a8", 3
    )
    for _ in range(0 if card == BLANK else 2):
        face = face.rotate(180)
        pen = ImageDraw.Draw(face)
        for x in (42, CARD[0] - 42):
            if card == "JK":
                tips = [(step * math.pi / 5, 12 if step % 2 else 30) for step in range(10)]
                pen.polygon([(x + r * math.sin(a), 52 - r * math.cos(a)) for a, r in tips], ink)
                continue
            font = ImageFont.truetype(FONT, 64 if rank == "10" else 84)
            pen.text((x, 80), GERMAN.get(rank, rank), ink, font, "ms")
            draw_pip(pen, suit, x, 116, 46, ink)
        if card != "JK":
            draw_pip(pen, suit, CARD[0] / 2, 170, 100, ink)
    return face


def fan(cards):
    """`cards` as in `7H JK 10S`."""
    held = cards.split()
    cards, pivot = Image.new("RGBA", (1600, 1100)), (750, 1100)
    for at, card in enumerate(held):
        layer = Image.new("RGBA", cards.size)
        layer.paste(card_picture(card), (pivot[0] - 110, 80))
        angle = (len(held) / 2 - 0.5 - at) * 5.5
        cards.alpha_composite(layer.rotate(angle, Image.Resampling.BILINEAR, center=pivot))
    # A viewfinder that is not square shows only the middle.
    cards = ImageOps.contain(cards.crop(cards.getbbox()), (SIDE * 3 // 4,) * 2)
    table = Image.new("RGB", (SIDE, SIDE), TABLE)
    table.paste(cards, ((SIDE - cards.width) // 2, (SIDE - cards.height) // 2), cards)
    return table.filter(ImageFilter.GaussianBlur(0.5))


def jpeg(picture, **options):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88, **options)
    return file.getvalue()


def camera_flags(path):
    return [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={path}",
    ]


class Video:
    """A file for Chromium's fake camera, which reads each frame anew and so follows `show`."""

    def __init__(self, path):
        self._path = path
        self.flags = camera_flags(path)
        path.touch()
        self.clear()

    def clear(self):
        self.show(Image.new("RGB", (SIDE, SIDE), TABLE))

    def show(self, picture):
        """With a hand that trembles a little."""
        with self._path.open("r+b") as file:
            file.write(f"YUV4MPEG2 W{SIDE} H{SIDE} F10:1 Ip A1:1 C420jpeg\n".encode())
            for shift in [(0, 0), (2, 1), (3, 3), (1, 2)]:
                frame = picture.rotate(0, translate=shift, fillcolor=TABLE).convert("YCbCr")
                light, *colours = frame.point(lambda value: 16 + value * 0.87).split()
                planes = [light, *(colour.reduce(2) for colour in colours)]
                file.write(b"FRAME\n" + b"".join(plane.tobytes() for plane in planes))


def without_camera(error="NotFoundError"):
    """An init script under which asking for the camera fails."""
    return f"""if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException("", "{error}"));"""
