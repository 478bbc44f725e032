"""The match file, read without loss in any version and written in the newest."""

from typing import Annotated

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.formats.strict_json import dump_json, parse_json
from romme_core.formats.versions import VERSION, first_version, read_rules, read_version
from romme_core.game.cards import HAND_CARDS
from romme_core.game.checks import check_deal_size, check_match, check_sizes
from romme_core.game.dates import is_time
from romme_core.game.marks import AVERAGE, DEAL_MARKS, HAND_MARKS, Mark, Marks, in_order
from romme_core.game.match import MAX_NUMBER, MAX_PLAYERS_IN_MATCH, Deal, Hand, Match, Player
from romme_core.game.rules import rules_to_data
from romme_core.values import entries, items, number, optional, required

FORMAT = "romme-match"
# The field in which the app saves its merge state. Python passes it on, and never reads it.
# It is a checksum, a colon and a Yjs update in Base64. Where the rest of the file differs from it,
# the app asks.
MERGE = "merge"
PLAYED = "played"

# A deal as the file holds it, which is checked wherever it is read. The page has a type for it.
DealData = Annotated[object, "DealData"]
Data = dict[str, object]
_LATER_KEYS = {
    Deal: [*(mark.key for mark in DEAL_MARKS), PLAYED],
    Hand: [mark.key for mark in HAND_MARKS],
}


def read_match_file(text: str) -> Match:
    return match_from_data(parse_json(text))


def write_match(match: Match) -> str:
    """The match file as text in the newest version, with every rule and any unknown fields."""
    return dump_json(match_to_data(match)) + "\n"


def match_from_data(value: object) -> Match:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise RommeError("not_a_match", f'this is no match file: "format" is not "{FORMAT}"')
    data = dict(value)
    del data["format"]
    version = read_version(data.pop("version", None))
    players = items(data.pop("players", None), "players")
    deals = items(data.pop("deals", None), "deals")
    check_sizes(players=len(players), deals=len(deals))
    for deal_number, deal in enumerate(deals, 1):
        hands = deal.get("hands") if isinstance(deal, dict) else None
        if isinstance(hands, dict) and len(hands) > MAX_PLAYERS_IN_MATCH:
            check_deal_size(len(hands), deal_number)
    match = Match(
        rules=read_rules(entries(data.pop("rules", {}), "rules"), version),
        players=tuple(player_from_data(one, f"players[{i}]") for i, one in enumerate(players)),
        deals=tuple(deal_from_data(one, f"deals[{i}]", version) for i, one in enumerate(deals)),
        finished=required(data.pop("finished", False), "finished", bool),
        id=optional(data.pop("id", None), "id", str),
        created=_time(data.pop("created", None), "created"),
        note=optional(data.pop("note", None), "note", str),
        extra=data,
    )
    return check_match(match)


def _time(value: object, where: str) -> str | None:
    text = optional(value, where, str)
    if text is not None and not is_time(text):
        message = "{where} must be an ISO 8601 date, not {value}"
        raise refusal("bad_date", message, where=where, value=excerpt(text))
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


def deal_from_data(value: object, where: str, version: int = VERSION) -> Deal:
    data = entries(value, where)
    hands = entries(data.pop("hands", None), f"{where}.hands")
    adjust = entries(data.pop("adjust", {}), f"{where}.adjust")
    average = [key for key, one in hands.items() if _is_average(one, version)]
    for key in average:
        del hands[key]
    # In an older file, anything else under this key is an unknown field.
    has_time = version >= first_version(PLAYED) or is_time(data.get(PLAYED))
    return Deal(
        played=_time(data.pop(PLAYED, None), f"{where}.{PLAYED}") if has_time else None,
        average=frozenset(average),
        out=optional(data.pop("out", None), f"{where}.out", str),
        hands={
            key: _hand(one, f"{where}.hands[{excerpt(key)}]", version) for key, one in hands.items()
        },
        marks=_take_marks(data, DEAL_MARKS, where, version),
        adjust={
            key: number(one, f"{where}.adjust[{excerpt(key)}]", -MAX_NUMBER, MAX_NUMBER)
            for key, one in adjust.items()
        },
        dealer=optional(data.pop("dealer", None), f"{where}.dealer", str),
        id=optional(data.pop("id", None), f"{where}.id", str),
        extra=data,
    )


def _is_average(hand: object, version: int) -> bool:
    is_marked = isinstance(hand, dict) and len(hand) == 1 and hand.get(AVERAGE) is True
    return is_marked and version >= first_version(AVERAGE)


def _take_marks(data: Data, declared: tuple[Mark, ...], where: str, version: int) -> Marks:
    """In a file that is older than a mark, its key is an unknown field like any other."""
    given = [mark for mark in declared if mark.key in data and first_version(mark.key) <= version]
    return frozenset(
        one for one in given if required(data.pop(one.key), f"{where}.{one.key}", bool)
    )


def _hand(value: object, where: str, version: int) -> Hand:
    data = entries(value, where)
    marks = _take_marks(data, HAND_MARKS, where, version)
    if ("cards" in data) == ("points" in data or "jokers" in data):
        message = "{where} must hold either cards, or points and jokers"
        raise refusal("unclear_hand", message, where=where)
    if "cards" in data:
        cards = tuple(_card(one, where) for one in items(data.pop("cards"), f"{where}.cards"))
        return Hand(cards=cards, marks=marks, extra=data)
    return Hand(
        points=number(data.pop("points", 0), f"{where}.points", -MAX_NUMBER, MAX_NUMBER),
        jokers=number(data.pop("jokers", 0), f"{where}.jokers", 0, MAX_NUMBER),
        marks=marks,
        extra=data,
    )


def _card(value: object, where: str) -> str:
    if not isinstance(value, str) or value not in HAND_CARDS:
        known = f"the cards are {' '.join(HAND_CARDS)}, as text"
        message = f"{where} holds the unknown card {excerpt(value)}; {known}"
        raise RommeError("unknown_card", message, card=excerpt(value))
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
    data = _given(id=deal.id, dealer=deal.dealer, played=deal.played)
    data["out"] = deal.out
    hands = {key: _hand_to_data(hand) for key, hand in deal.hands.items()}
    data["hands"] = hands | {key: {AVERAGE: True} for key in sorted(deal.average)}
    if deal.marks:
        data.update(_flags(deal.marks))
    if deal.adjust:
        data["adjust"] = dict(deal.adjust)
    return data | _unknown_fields(deal)


def _hand_to_data(hand: Hand) -> Data:
    data: Data = {"points": hand.points} if hand.cards is None else {"cards": list(hand.cards)}
    if hand.jokers:
        data["jokers"] = hand.jokers
    if hand.marks:
        data.update(_flags(hand.marks))
    return data | _unknown_fields(hand)


def _flags(marks: Marks) -> Data:
    return {mark.key: True for mark in in_order(marks)}


def _unknown_fields(record: Deal | Hand) -> Data:
    """The fields to write back. One whose key has been given a meaning since is renamed."""
    fields = dict(record.extra)
    for key in _LATER_KEYS[type(record)] if fields else ():
        if key in fields:
            free = key
            while free in fields:
                free = f"unknown_{free}"
            fields[free] = fields.pop(key)
    return fields


def _given(**fields: object) -> Data:
    return {key: value for key, value in fields.items() if value is not None}
