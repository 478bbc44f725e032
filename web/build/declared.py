"""What the page must know before Python has started, from the core's own declarations."""

from typing import Annotated, Literal, NotRequired, TypedDict

from romme_core.bridge.shapes import DealData, MarkKey, RuleKey, RulesData
from romme_core.formats import backup, link, match_file
from romme_core.formats.strict_json import MAX_FILE_BYTES, MAX_VALUES
from romme_core.game import cards, match
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.marks import AVERAGE_VERSION, DEAL_MARKS, HAND_MARKS, Mark
from romme_core.game.rules import (
    LATEST_VERSION,
    PRESETS,
    RULES,
    Group,
    Rule,
    RuleValue,
    rules_to_data,
)


class HandFields(TypedDict):
    """A hand in the match file, apart from its marks."""

    points: NotRequired[int]
    jokers: NotRequired[int]
    cards: NotRequired[list[str]]
    average: NotRequired[bool]


class DealFields(TypedDict):
    """A deal in the match file, apart from its marks."""

    id: NotRequired[str]
    dealer: NotRequired[str]
    out: str | None
    hands: dict[str, Annotated[object, "HandData"]]
    adjust: NotRequired[dict[str, int]]


class PlayerData(TypedDict):
    id: str
    name: str
    start: NotRequired[int]
    joined_after: NotRequired[int]
    left_after: NotRequired[int | None]


class MatchData(TypedDict):
    """The match file, as far as the page reads or writes it."""

    format: str
    version: int
    id: NotRequired[str]
    created: NotRequired[str]
    note: NotRequired[str]
    rules: Annotated[object, "Partial<Rules>"]
    players: list[PlayerData]
    deals: list[DealData]
    next_dealer: NotRequired[object]


class DeclaredRule(TypedDict):
    """It applies only while each rule in `when` has one of the values beside it."""

    key: RuleKey
    kind: Literal["number", "switch", "choice"]
    values: list[RuleValue]
    group: Group
    version: int
    when: list[tuple[RuleKey, list[RuleValue]]]


class DeclaredMark(TypedDict):
    """`field` is its name in a stored draft."""

    key: MarkKey
    field: Annotated[str, "MarkField"]
    rule: RuleKey
    needsOut: bool
    version: int


class Limits(TypedDict):
    minPlayers: int
    maxPlayers: int
    seatsForSittingOut: int
    nameLength: int
    number: int
    fileBytes: int
    backupBytes: int
    values: int
    knownNames: int


class Cards(TypedDict):
    ranks: tuple[str, ...]
    suits: tuple[str, ...]
    joker: str
    lowAce: str


class Formats(TypedDict):
    """`link` is a pattern for what follows the `#` of a link; `average` is that mark's version."""

    latest: int
    average: int
    backupStart: str
    match: str
    backup: str
    link: str


class Declared(TypedDict):
    rules: list[DeclaredRule]
    presets: dict[Annotated[str, "Preset"], RulesData]
    dealMarks: list[DeclaredMark]
    handMarks: list[DeclaredMark]
    limits: Limits
    cards: Cards
    formats: Formats


def declared() -> Declared:
    return {
        "rules": [_rule(key, rule) for key, rule in RULES.items()],
        "presets": {name: rules_to_data(rules) for name, rules in PRESETS.items()},
        "dealMarks": list(map(_mark, DEAL_MARKS)),
        "handMarks": list(map(_mark, HAND_MARKS)),
        "limits": {
            "minPlayers": match.MIN_PLAYERS,
            "maxPlayers": match.MAX_PLAYERS_IN_DEAL,
            "seatsForSittingOut": SEATS_FOR_SITTING_OUT,
            "nameLength": match.MAX_NAME_LENGTH,
            "number": match.MAX_NUMBER,
            "fileBytes": MAX_FILE_BYTES,
            "backupBytes": backup.MAX_BACKUP_BYTES,
            "values": MAX_VALUES,
            "knownNames": backup.MAX_NAMES,
        },
        "cards": {
            "ranks": cards.RANKS,
            "suits": cards.SUITS,
            "joker": cards.JOKER,
            "lowAce": cards.LOW_ACE,
        },
        "formats": {
            "latest": LATEST_VERSION,
            "average": AVERAGE_VERSION,
            "backupStart": backup.START,
            "match": match_file.FORMAT,
            "backup": backup.FORMAT,
            "link": link.START,
        },
    }


def _rule(key: str, rule: Rule) -> DeclaredRule:
    is_number, is_switch = isinstance(rule.values, range), isinstance(rule.default, bool)
    return {
        "key": key,
        "kind": "number" if is_number else "switch" if is_switch else "choice",
        "values": list(rule.values),
        "group": rule.group,
        "version": rule.version,
        "when": [(other, list(values)) for other, values in rule.when.items()],
    }


def _mark(mark: Mark) -> DeclaredMark:
    first, *rest = mark.key.split("_")
    return {
        "key": mark.key,
        "field": first + "".join(map(str.title, rest)),
        "rule": mark.rule,
        "needsOut": mark.needs_out,
        "version": mark.version,
    }
