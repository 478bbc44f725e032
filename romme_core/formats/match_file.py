"""Version 1 of the match file, read and written without loss."""

from romme_core.errors import RommeError, excerpt
from romme_core.game.cards import HAND_CARDS
from romme_core.game.checks import check_match, check_sizes
from romme_core.game.match import MAX_NUMBER, Deal, Hand, Match, Player
from romme_core.game.rules import rules_from_data, rules_to_data
from romme_core.plain_data import (
    dump_json,
    entries,
    items,
    number,
    optional,
    parse_json,
    required,
)

FORMAT = "romme-match"
VERSION = 1

Data = dict[str, object]


def read_match_file(text: str) -> Match:
    return match_from_data(parse_json(text))


def write_match(match: Match) -> str:
    """The match file as text, with every rule spelt out."""
    return dump_json(match_to_data(match)) + "\n"


def check_version(value: object, known: int) -> None:
    version = required(value, "version", int)
    if version > known:
        raise RommeError(
            "newer_version",
            f"the data has version {excerpt(version)}, from a newer Rommé; "
            f"this one reads up to version {known}",
            version=excerpt(version),
            known=known,
        )
    number(version, "version", 1, known)


def match_from_data(value: object) -> Match:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise RommeError("not_a_match", f'this is no match file: "format" is not "{FORMAT}"')
    data = dict(value)
    del data["format"]
    check_version(data.pop("version", None), VERSION)
    players = items(data.pop("players", None), "players")
    deals = items(data.pop("deals", None), "deals")
    check_sizes(players=len(players), deals=len(deals))
    match = Match(
        rules=rules_from_data(entries(data.pop("rules", {}), "rules")),
        players=tuple(player_from_data(one, f"players[{i}]") for i, one in enumerate(players)),
        deals=tuple(deal_from_data(one, f"deals[{i}]") for i, one in enumerate(deals)),
        finished=required(data.pop("finished", False), "finished", bool),
        id=optional(data.pop("id", None), "id", str),
        created=_date(optional(data.pop("created", None), "created", str)),
        note=optional(data.pop("note", None), "note", str),
        extra=data,
    )
    return check_match(match)


def _date(text: str | None) -> str | None:
    if text is not None:
        from datetime import datetime

        try:
            datetime.fromisoformat(text)
        except ValueError:
            raise RommeError(
                "bad_date",
                f"created must be an ISO 8601 date, not {excerpt(text)}",
                value=excerpt(text),
            ) from None
    return text


def player_from_data(value: object, where: str) -> Player:
    data = entries(value, where)
    return Player(
        id=required(data.pop("id", None), f"{where}.id", str),
        name=required(data.pop("name", None), f"{where}.name", str),
        start=number(data.pop("start", 0), f"{where}.start", -MAX_NUMBER, MAX_NUMBER),
        joined_after=required(data.pop("joined_after", 0), f"{where}.joined_after", int),
        left_after=optional(data.pop("left_after", None), f"{where}.left_after", int),
        extra=data,
    )


def deal_from_data(value: object, where: str) -> Deal:
    data = entries(value, where)
    hands = entries(data.pop("hands", None), f"{where}.hands")
    adjust = entries(data.pop("adjust", {}), f"{where}.adjust")
    return Deal(
        out=optional(data.pop("out", None), f"{where}.out", str),
        hands={key: _hand(one, f"{where}.hands[{excerpt(key)}]") for key, one in hands.items()},
        hand_romme=required(data.pop("hand_romme", False), f"{where}.hand_romme", bool),
        adjust={
            key: number(one, f"{where}.adjust[{excerpt(key)}]", -MAX_NUMBER, MAX_NUMBER)
            for key, one in adjust.items()
        },
        dealer=optional(data.pop("dealer", None), f"{where}.dealer", str),
        id=optional(data.pop("id", None), f"{where}.id", str),
        extra=data,
    )


def _hand(value: object, where: str) -> Hand:
    data = entries(value, where)
    never_melded = required(data.pop("never_melded", False), f"{where}.never_melded", bool)
    if ("cards" in data) == ("points" in data or "jokers" in data):
        raise RommeError(
            "unclear_hand", f"{where} must hold either cards, or points and jokers", where=where
        )
    if "cards" in data:
        cards = tuple(_card(one, where) for one in items(data.pop("cards"), f"{where}.cards"))
        return Hand(cards=cards, never_melded=never_melded, extra=data)
    return Hand(
        points=number(data.pop("points", 0), f"{where}.points", 0, MAX_NUMBER),
        jokers=number(data.pop("jokers", 0), f"{where}.jokers", 0, MAX_NUMBER),
        never_melded=never_melded,
        extra=data,
    )


def _card(value: object, where: str) -> str:
    if not isinstance(value, str) or value not in HAND_CARDS:
        raise RommeError(
            "unknown_card",
            f"{where} holds the unknown card {excerpt(value)}; "
            f"the cards are {' '.join(HAND_CARDS)}, as text",
            card=excerpt(value),
        )
    return value


def match_to_data(match: Match) -> Data:
    return {
        "format": FORMAT,
        "version": VERSION,
        **_given(id=match.id, created=match.created, note=match.note),
        "rules": rules_to_data(match.rules),
        "players": [_player_to_data(player) for player in match.players],
        "deals": [deal_to_data(deal) for deal in match.deals],
        **_given(finished=match.finished or None),
        **match.extra,
    }


def _player_to_data(player: Player) -> Data:
    return _given(
        id=player.id,
        name=player.name,
        start=player.start or None,
        joined_after=player.joined_after or None,
        left_after=player.left_after,
    ) | dict(player.extra)


def deal_to_data(deal: Deal) -> Data:
    return {
        **_given(id=deal.id, dealer=deal.dealer),
        "out": deal.out,
        "hands": {key: _hand_to_data(hand) for key, hand in deal.hands.items()},
        **_given(hand_romme=deal.hand_romme or None, adjust=dict(deal.adjust) or None),
        **deal.extra,
    }


def _hand_to_data(hand: Hand) -> Data:
    data: Data = {"points": hand.points} if hand.cards is None else {"cards": list(hand.cards)}
    if hand.jokers:
        data["jokers"] = hand.jokers
    if hand.never_melded:
        data["never_melded"] = True
    data.update(hand.extra)
    return data


def _given(**fields: object) -> Data:
    return {key: value for key, value in fields.items() if value is not None}
