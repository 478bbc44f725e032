"""The id that a match gets from its content.

Devices have stored matches under these ids, so the text that is hashed must never change. It is
spelt out here, and shares nothing with the writer of the match file.
"""

import json
import zlib

from romme_core.formats.versions import RULES_OF_VERSION_1, first_version
from romme_core.game.marks import DEAL_MARKS, HAND_MARKS, Mark
from romme_core.game.match import Deal, Hand, Match, Player
from romme_core.game.rules import unusual_rules

_Fields = dict[str, object]


def content_id(match: Match) -> str:
    """A checksum is enough, because a collision only makes the app ask about what differs."""
    # A later rule counts only where it differs from its default, so adding one changes no id.
    rules = {key: getattr(match.rules, key) for key in RULES_OF_VERSION_1}
    rules |= unusual_rules(match.rules)
    fits_version_1 = (
        all(value in RULES_OF_VERSION_1.get(key, ()) for key, value in rules.items())
        and all(first_version(mark.key) == 1 for deal in match.deals for mark in deal.all_marks)
        and not any(deal.average for deal in match.deals)
    )
    version = 1 if fits_version_1 else 2
    content = {
        "format": "romme-match",
        "version": version,
        "rules": rules,
        "players": [_player(player) for player in match.players],
        "deals": [_deal(deal, version) for deal in match.deals],
        **_given(id=match.id, created=match.created, note=match.note),
        **_given(finished=match.finished or None),
        **match.extra,
    }
    return checksum(json.dumps(content, sort_keys=True))


def checksum(text: str) -> str:
    content = text.encode()
    return f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"


def _player(player: Player) -> _Fields:
    numbers = _given(start=player.start or None, joined_after=player.joined_after or None)
    left = _given(left_after=player.left_after)
    return {"id": player.id, "name": player.name, **numbers, **left, **player.extra}


def _deal(deal: Deal, version: int) -> _Fields:
    hands = {one: _hand(hand, version) for one, hand in deal.hands.items()}
    return {
        "out": deal.out,
        "hands": hands | {one: {"average": True} for one in deal.average},
        **_given(id=deal.id, dealer=deal.dealer, adjust=dict(deal.adjust) or None),
        **_given(played=deal.played),
        **_marks_and_extra(deal, DEAL_MARKS, version),
    }


def _hand(hand: Hand, version: int) -> _Fields:
    held = {"points": hand.points} if hand.cards is None else {"cards": hand.cards}
    return held | _given(jokers=hand.jokers or None) | _marks_and_extra(hand, HAND_MARKS, version)


def _marks_and_extra(record: Deal | Hand, declared: tuple[Mark, ...], version: int) -> _Fields:
    """An unknown field gets a prefix if it has the key of a mark of that version."""
    taken = {mark.key for mark in declared if first_version(mark.key) <= version}
    extra = {f"unknown_{key}" if key in taken else key: one for key, one in record.extra.items()}
    return {mark.key: True for mark in record.marks} | extra


def _given(**fields: object) -> _Fields:
    return {key: value for key, value in fields.items() if value is not None}
