"""From several readings of one hand to the one that is shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from romme_core.camera.reading import SeenHand, Sighting
from romme_core.game.cards import Card

# How many frames must agree. A doubtful hand needs more, since a better angle may clear it up.
SURE_FRAMES, DOUBTFUL_FRAMES = 3, 7
RECENT_FRAMES = 12
# If cards move further than this between frames, in lengths of an index, the phone is moving.
_STEADY = 1.5


def _nearest(sighting: Sighting, reading: SeenHand) -> Sighting:
    same = [one for one in reading.sightings if one.card.rank == sighting.card.rank]
    return min(same, key=lambda one: abs(one.index.at - sighting.index.at))


def _held(reading: SeenHand) -> Counter[str]:
    return Counter(reading.ranks)


def agreed(readings: Sequence[SeenHand]) -> SeenHand:
    """The latest reading that differs least from the rest, with the doubts that many share."""
    held = list(map(_held, readings))

    def distance(reading: SeenHand) -> int:
        own = _held(reading)
        return sum(((own - other) + (other - own)).total() for other in held)

    shown = min(reversed(readings), key=lambda one: (distance(one), not one.is_sure))
    agreeing = [reading for reading in readings if reading.ranks == shown.ranks]
    others = [reading for reading in readings if reading.ranks != shown.ranks]
    many = len(readings) / 3

    def judged(sighting: Sighting) -> Sighting:
        views = [_nearest(sighting, reading) for reading in agreeing]
        missed = sum(sighting.card.rank in _held(shown) - _held(other) for other in others)
        suits = [view.card.suit for view in reversed(views)]
        suit = max(suits, key=suits.count)
        suit_doubts = sum(view.is_suit_doubtful or view.card.suit != suit for view in views)
        kinds = (view.joker_kind for view in reversed(views) if view.joker_kind)
        return replace(
            sighting,
            card=replace(sighting.card, suit=suit),
            is_doubtful=sum(view.is_doubtful for view in views) / 2 + missed >= many,
            joker_kind=next(kinds, None),
            is_suit_doubtful=suit_doubts > many,
        )

    fuller = [other for other in others if len(other.sightings) > len(shown.sightings)]
    gapped = [reading for reading in agreeing if reading.may_lack_cards]
    return replace(
        shown,
        sightings=tuple(map(judged, shown.sightings)),
        may_lack_cards=len(gapped) + len(fuller) >= many,
    )


def _is_steady(before: SeenHand, after: SeenHand) -> bool:
    moves = sorted(
        abs(_nearest(one, before).index.at - one.index.at) / one.index.length
        for one in after.sightings
    )
    return moves[len(moves) // 2] < _STEADY


def settled(frames: Sequence[SeenHand]) -> SeenHand | None:
    """The hand, once enough of the recent frames agree with the last and the phone is still."""
    latest = frames[-1]
    agreeing = [frame for frame in frames if frame.ranks == latest.ranks]
    if not latest.sightings or len(agreeing) < SURE_FRAMES or not _is_steady(agreeing[-2], latest):
        return None
    # Frames from before the hand came into view do not count against it.
    since = frames[frames.index(agreeing[0]) :]
    reading = agreed(since)
    is_enough = (
        reading.is_sure or len(agreeing) >= DOUBTFUL_FRAMES or len(since) >= RECENT_FRAMES - 2
    )
    return reading if is_enough and reading.ranks == latest.ranks else None


def is_same_hand(reading: SeenHand, cards: Sequence[Card]) -> bool:
    """Whether these are, but for a misread, the cards that were just counted."""
    shared = Counter(cards) & Counter(sighting.card for sighting in reading.sightings)
    return shared.total() > 0.6 * max(len(cards), len(reading.sightings))
