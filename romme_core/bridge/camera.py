"""The calls behind the camera. They come with its optional part."""

from collections import deque
from typing import TypedDict

from romme_core.bridge.shapes import RulesData
from romme_core.camera.hand import hand_cards, suit_counts
from romme_core.camera.index import Index, trust
from romme_core.camera.reading import Advice, Reading, read_picture
from romme_core.camera.settling import RECENT_FRAMES, agreed, is_same_hand, settled
from romme_core.game.cards import card_cost, parse_cards
from romme_core.game.rules import rules_from_data
from romme_core.referee.opening import largest_hand


class Pose(TypedDict):
    """An index's middle in pixels, and the way from there to its top."""

    x: float
    y: float
    upX: float
    upY: float


class IndexData(Pose):
    """`found` is the finder's chance of an index, and the sum of `ranks` the reader's."""

    found: float
    ranks: list[float]
    suits: list[float]
    right: float
    seen: float


class Look(TypedDict):
    """What the model made of one picture. `scale` is its size against the picture on screen."""

    scale: float
    brightness: float
    indices: list[IndexData]


class SeenCard(TypedDict):
    card: str
    pose: Pose | None
    isDoubtful: bool
    isSuitDoubtful: bool


class Seen(TypedDict):
    cards: list[SeenCard]
    mayLackCards: bool
    advice: Advice
    isLastHand: bool


class Watched(Seen):
    isSettled: bool


class Counted(TypedDict):
    """Card by card: its name on the sheet, its cost, and whether its suit bears on the sum."""

    hand: list[str]
    costs: list[int]
    suitCounts: list[bool]
    sum: int
    isTooMany: bool


_frames: deque[Reading] = deque(maxlen=RECENT_FRAMES)


def _index(data: IndexData, scale: float) -> Index:
    is_index = sum(data["ranks"])
    return Index(
        at=complex(data["x"], data["y"]) / scale,
        up=complex(data["upX"], data["upY"]) / scale,
        ranks=tuple(chance / is_index for chance in data["ranks"]),
        suits=tuple(data["suits"]),
        trust=trust(data["found"], is_index),
        right=data["right"],
        seen=data["seen"],
    )


def _reading(look: Look) -> Reading:
    indices = [_index(data, look["scale"]) for data in look["indices"] if any(data["ranks"])]
    return read_picture(indices, look["brightness"])


def _pose(index: Index) -> Pose:
    return {"x": index.at.real, "y": index.at.imag, "upX": index.up.real, "upY": index.up.imag}


def _seen(reading: Reading, last_hand: str) -> Seen:
    cards: list[SeenCard] = [
        {
            "card": str(one.card),
            "pose": _pose(one.index),
            "isDoubtful": one.is_doubtful,
            "isSuitDoubtful": one.is_suit_doubtful,
        }
        for one in reading.sightings
    ]
    return {
        "cards": cards,
        "mayLackCards": reading.may_lack_cards,
        "advice": reading.advice,
        "isLastHand": is_same_hand(reading, parse_cards(last_hand)),
    }


def see_frame(look: Look, is_first: bool, last_hand: str) -> Watched:
    """The next frame of a video. It never settles on `last_hand`, which may still lie there."""
    if is_first:
        _frames.clear()
    latest = _reading(look)
    _frames.append(latest)
    hand = settled(list(_frames))
    seen = _seen(hand or latest, last_hand)
    return {**seen, "isSettled": hand is not None and not seen["isLastHand"]}


def see_still(looks: list[Look], last_hand: str) -> Seen:
    """One picture, looked at in several sizes."""
    return _seen(agreed([_reading(look) for look in looks]), last_hand)


def count(cards: str, rules: RulesData) -> Counted:
    held, house = parse_cards(cards), rules_from_data(rules)
    hand = hand_cards(held)
    costs = [card_cost(card, house) for card in hand]
    counts = [suit_counts(card, held, house) for card in held]
    return {
        "hand": hand,
        "costs": costs,
        "suitCounts": counts,
        "sum": sum(costs),
        "isTooMany": len(held) > largest_hand(house),
    }


CALLS = (see_frame, see_still, count)
