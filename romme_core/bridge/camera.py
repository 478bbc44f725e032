"""The calls behind the camera. They come with its optional part."""

from collections import deque
from dataclasses import replace
from typing import Annotated, NamedTuple

from romme_core.bridge.encoding import Inline, call
from romme_core.camera.hand import hand_cards, suit_counts
from romme_core.camera.index import Index, corner_trust, trust
from romme_core.camera.reading import JokerKind, SeenHand, Sighting, read_picture
from romme_core.camera.settling import RECENT_FRAMES, agreed, is_same_hand, settled
from romme_core.game.cards import card_cost, parse_cards
from romme_core.game.rules import Rules
from romme_core.referee.opening import largest_hand


class Pose(NamedTuple):
    """An index's middle in pixels, and the way from there to its top."""

    x: float
    y: float
    up_x: float
    up_y: float


class IndexData(NamedTuple):
    """`found` is the finder's chance of an index, and the sum of `ranks` the reader's.

    `bare` is the reader's chance of a corner without one, and `tip` the finder's of a card's tip
    beside it.
    """

    pose: Annotated[Pose, Inline()]
    found: float
    ranks: list[float]
    suits: list[float]
    right: float
    seen: float
    bare: float
    tip: float


class Look(NamedTuple):
    """What the model made of one picture."""

    brightness: float
    indices: list[IndexData]


class Situation(NamedTuple):
    """What is known before the picture. `last_hand` was just counted, and may still lie there."""

    rules: Rules
    has_drawn: bool
    last_hand: str
    known_jokers: list[JokerKind]


class SeenCard(NamedTuple):
    sighting: Annotated[Sighting, Inline(without=("index",))]
    pose: Pose | None


class Seen(NamedTuple):
    reading: Annotated[SeenHand, Inline(without=("sightings", "ranks", "is_sure"))]
    cards: list[SeenCard]
    is_last_hand: bool
    is_settled: bool = False


class Counted(NamedTuple):
    """Card by card: its name on the sheet, its cost, and whether its suit bears on the sum."""

    hand: list[str]
    costs: list[int]
    suit_counts: list[bool]
    sum: int
    most_cards: int
    is_too_many: bool


_frames: deque[SeenHand] = deque(maxlen=RECENT_FRAMES)


def _index(found: IndexData) -> Index:
    is_index, (x, y, up_x, up_y) = sum(found.ranks), found.pose
    return Index(
        at=complex(x, y),
        up=complex(up_x, up_y),
        ranks=tuple(chance / is_index for chance in found.ranks),
        suits=tuple(found.suits),
        trust=trust(found.found, is_index),
        right=found.right,
        seen=found.seen,
        corner_trust=corner_trust(found.found, found.tip, min(1, is_index + found.bare)),
        bare=found.bare / (is_index + found.bare),
    )


def _most_cards(situation: Situation) -> int:
    """Only a player who has just drawn, or who may knock, holds more cards than were dealt."""
    rules = situation.rules
    return largest_hand(rules) if situation.has_drawn or rules.knocking else rules.hand_size


def _reading(look: Look, situation: Situation) -> SeenHand:
    indices = [_index(one) for one in look.indices if any(one.ranks)]
    reading = read_picture(indices, look.brightness, situation.known_jokers)
    is_full = len(reading.sightings) >= _most_cards(situation)
    return replace(reading, may_lack_cards=False) if is_full else reading


def _pose(index: Index) -> Pose:
    return Pose(index.at.real, index.at.imag, index.up.real, index.up.imag)


def _seen(reading: SeenHand, last_hand: str) -> Seen:
    cards = [SeenCard(one, _pose(one.index)) for one in reading.sightings]
    return Seen(reading, cards, is_same_hand(reading, parse_cards(last_hand)))


@call
def see_frame(look: Look, is_first: bool, situation: Situation) -> Seen:
    """The next frame of a video. It never settles on the last hand."""
    if is_first:
        _frames.clear()
    latest = _reading(look, situation)
    _frames.append(latest)
    hand = settled(list(_frames))
    seen = _seen(hand or latest, situation.last_hand)
    return seen._replace(is_settled=hand is not None and not seen.is_last_hand)


@call
def see_still(looks: list[Look], situation: Situation) -> Seen:
    """One picture, looked at in several sizes."""
    readings = [_reading(look, situation) for look in looks]
    return _seen(agreed(readings), situation.last_hand)


@call
def count(cards: str, situation: Situation) -> Counted:
    held, most = parse_cards(cards), _most_cards(situation)
    hand = hand_cards(held)
    costs = [card_cost(card, situation.rules) for card in hand]
    counts = [suit_counts(card, held, situation.rules) for card in held]
    return Counted(hand, costs, counts, sum(costs), most, len(hand) > most)
