"""Artwork and fonts from Debian's packages, some for training and some for the exam."""

import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageFont

from web.training.dice import Pixels

WORK = Path(__file__).resolve().parents[2] / ".training"
SHEETS = {
    "training": (
        "ancient_french anglo anglo_modern anglo_poker atlasnye berlin dondorf guyenne-classic "
        "orell paris plastic slavic_costumes tarocco"
    ),
    "exam": "lattmann neoclassical rheinland tigullio",
}
FONTS = {
    "training": (
        "fonts-adf-berenis fonts-adf-gillius fonts-b612 fonts-century-catalogue fonts-cmu "
        "fonts-dejavu-core fonts-dejavu-extra fonts-freefont-ttf fonts-go fonts-lato "
        "fonts-league-spartan fonts-liberation2 fonts-linuxlibertine fonts-oldstandard "
        "fonts-open-sans fonts-quicksand fonts-roboto-slab fonts-roboto-unhinted fonts-texgyre"
    ),
    "exam": "fonts-cabin fonts-crosextra-caladea fonts-karla fonts-paratype fonts-sil-charis",
}
HANDWRITING = "fonts-breip fonts-dkg-handwriting"
PACKAGES = " ".join(
    ["fontconfig gnome-cards-data librsvg2-bin mate-backgrounds", HANDWRITING, *FONTS.values()]
)
_NO_CARD_HAS = ("Math", "chorus", "Thin", "Hair", "ExtraLight", "_I", "_K", "[")


@dataclass(frozen=True)
class Sheet:
    """A pack's pictures: a row for each suit from ace to king, then two jokers and a back."""

    pixels: Pixels

    def card(self, column: int, row: int) -> Pixels:
        height, width = self.pixels.shape[0] / 5, self.pixels.shape[1] / 13
        rows = slice(round(row * height), round((row + 1) * height))
        return self.pixels[rows, round(column * width) : round((column + 1) * width)]


@dataclass(frozen=True)
class Sources:
    is_exam: bool
    sheets: list[Sheet]
    fonts: list[ImageFont.FreeTypeFont]
    type_for_print: list[ImageFont.FreeTypeFont]
    handwriting: list[ImageFont.FreeTypeFont]
    dingbats: ImageFont.FreeTypeFont
    photos: list[Pixels]


def _output(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def _files(packages: str, *endings: str) -> list[str]:
    return sorted(
        path for path in _output("dpkg", "-L", *packages.split()) if path.endswith(endings)
    )


def _sheet(name: str) -> Sheet:
    picture = WORK / f"{name}.png"
    if not picture.exists():
        WORK.mkdir(exist_ok=True)
        (drawing,) = _files("gnome-cards-data", f"/{name}.svgz")
        _output("rsvg-convert", "-w", "3900", "-b", "white", "-o", str(picture), drawing)
    return Sheet(np.asarray(Image.open(picture).convert("RGB")))


def _photo(path: str) -> Pixels:
    return cv2.resize(
        cv2.imread(path, cv2.IMREAD_COLOR_RGB), (1400, 900), interpolation=cv2.INTER_AREA
    )


@cache
def sources(use: str) -> Sources:
    german, upright = (
        set(_output("fc-list", "-f", "%{file}\n", f":lang=de{slant}")) for slant in ("", ":slant=0")
    )
    every = _files(FONTS[use], ".ttf", ".otf")
    fonts = [
        path for path in every if path in upright and not any(word in path for word in _NO_CARD_HAS)
    ]
    photos = _files("mate-backgrounds", ".jpg")
    return Sources(
        is_exam=use == "exam",
        sheets=[_sheet(name) for name in SHEETS[use].split()],
        fonts=[ImageFont.truetype(path, 80) for path in fonts],
        type_for_print=[ImageFont.truetype(path, 80) for path in every if path in german],
        handwriting=[ImageFont.truetype(path, 80) for path in _files(HANDWRITING, ".ttf")],
        dingbats=ImageFont.truetype(_files("fonts-dejavu-core", "/DejaVuSans.ttf")[0], 80),
        photos=[_photo(path) for path in (photos[:3] if use == "exam" else photos[3:])],
    )
