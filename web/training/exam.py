"""Draws whole hands in artwork, fonts and styles of joker that the model has never seen."""

import json
import math
from pathlib import Path

import cv2
import numpy as np

from romme_core.camera.index import RANKS
from web.training.dice import Dice, Floats, Pixels
from web.training.jokers import EXAM, Style
from web.training.layouts import LAYOUTS, place, slant
from web.training.lens import photographed
from web.training.packs import JOKER, Pack
from web.training.scenes import LAYER, RANK, RANK_SEEN, SUIT_SEEN, Table, moved, outline
from web.training.sources import Sources, sources
from web.training.tables import surface, thing

SIZE = 1280, 960
PAPERS = {"dealt": 100, "unseen": 200, "blank": 60}
PACKS = [(rank, suit) for rank in range(JOKER) for suit in range(4)] * 2 + [(JOKER, 0)] * 6


def _framed(dice: Dice, pack: Pack, count: int) -> tuple[list[Floats], float]:
    """Places for a hand that fills much of the picture, and the length of an index there."""
    blank = outline(np.empty((pack.height, pack.width)))
    places = dice.choice(LAYOUTS)(dice, pack, count)
    corners = np.concatenate([moved(blank, at) for at in places])
    turn = dice.gauss(0, 0.2) if dice.chance(0.7) else dice.uniform(0, math.tau)
    view = slant(dice, np.ptp(corners, 0).max() * 2) @ place(turn, corners.mean(0), (0, 0))
    corners = moved(corners, view)
    scale = min((SIZE / np.ptp(corners, 0)).min() * dice.uniform(0.7, 0.98), 1)
    middle = (corners.min(0) + corners.max(0)) / 2
    fit = place(0, (0, 0), (SIZE[0] / 2, SIZE[1] / 2)) @ np.diag([scale, scale, 1])
    return [fit @ place(0, middle, (0, 0)) @ view @ at for at in places], pack.length * scale


def hand(dice: Dice, used: Sources, jokers: int, style: Style | None) -> tuple[Pixels, list[str]]:
    """Draw a hand with at least so many jokers.

    It is laid anew until each ranked card shows a nearly whole index, and each joker a tip.
    """
    cards = dice.sample(PACKS, dice.randint(max(1, jokers), 13))
    if len(cards) > 1 and cards.count(cards[0]) == 1 and dice.chance(0.25):
        cards[dice.choice([1, -1])] = cards[0]
    for at in dice.sample(range(len(cards)), jokers):
        cards[at] = JOKER, 0
    pack = Pack(dice, used, 80)
    faces = {card: pack.card(*card, style) for card in dict.fromkeys(cards)}
    while True:
        places, length = _framed(dice, pack, len(cards))
        table = Table(dice, surface(dice, used, SIZE))
        for _ in range(dice.choice([0, 0, 1, 2])):
            pixels = thing(dice, used, length)
            table.put(pixels, table.anywhere(pixels), 0.001)
        for card, at in zip(cards, places, strict=True):
            table.put_card(faces[card], at)
        indices, tips = table.labels(), table.labels("tips")
        shown = np.concatenate([indices, tips[tips[:, RANK] == JOKER]])
        whole = shown[(shown[:, RANK_SEEN] >= 0.85) & (shown[:, SUIT_SEEN] >= 0.7)]
        if len(set(whole[:, LAYER])) == len(cards):
            return photographed(dice, table.pixels, length), [RANKS[rank] for rank, _ in cards]


def draw_exam(folder: Path) -> None:
    """Hands as they are dealt, hands with jokers of unseen styles, and hands with blank jokers."""
    folder.mkdir(parents=True, exist_ok=True)
    hands = {}
    for kind, count in PAPERS.items():
        for number in range(count):
            dice = Dice(f"final exam {kind} {number}")
            jokers = 0 if kind == "dealt" else dice.choice([1, 1, 1, 2])
            style = None if kind == "blank" else EXAM[number % len(EXAM)]
            pixels, ranks = hand(dice, sources("exam"), jokers, style)
            hands[name := f"{kind}-{number:03}.jpg"] = " ".join(ranks)
            cv2.imwrite(str(folder / name), pixels[..., ::-1])
    (folder / "hands.json").write_text(json.dumps(hands, indent=0), encoding="utf-8")
