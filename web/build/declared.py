"""What the page must know before Python has started, from the core's own declarations."""

from collections.abc import Callable, Sequence
from typing import Annotated, NotRequired, TypedDict

from romme_core.bridge.shapes import DealData, MarkKey, RuleKey
from romme_core.formats import backup, link, match_file, tournament_file, versions
from romme_core.formats.strict_json import MAX_FILE_BYTES, MAX_VALUES
from romme_core.game import cards, match
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.declaration import Condition, Group, Rule, RuleValue
from romme_core.game.marks import DEAL_MARKS, HAND_MARKS, Mark
from romme_core.game.rule_set import MAX_NOTE_LENGTH
from romme_core.game.rules import PRESETS, RULES, RuleChanges, unusual_rules
from romme_core.game.scoring import SCORINGS, Scoring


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
    rules_name: NotRequired[object]
    rules_note: NotRequired[object]
    rules: Annotated[object, "Partial<Rules>"]
    players: list[PlayerData]
    deals: list[DealData]
    next_dealer: NotRequired[object]


class Span(TypedDict):
    """Whole numbers, too many to spell out in the first download."""

    least: int
    most: int
    step: int


Values = list[RuleValue] | Span
# It holds while each rule in it has one of the values beside it.
When = list[tuple[RuleKey, Values]]


class DeclaredRule(TypedDict):
    """As `Rule` describes it. What is missing says nothing special."""

    key: RuleKey
    default: RuleValue
    values: Values
    usual: NotRequired[Values]
    group: Group
    main: NotRequired[bool]
    when: NotRequired[When]
    needs: NotRequired[list[tuple[RuleValue, When]]]


class DeclaredMark(TypedDict):
    """`field` is its name in a stored draft. It can change a figure while any of `counts` holds."""

    key: MarkKey
    field: Annotated[str, "MarkField"]
    counts: list[When]
    needsOut: bool
    version: int


class Limits(TypedDict):
    minPlayers: int
    maxPlayers: int
    seatsForSittingOut: int
    nameLength: int
    noteLength: int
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
    """`link` is a pattern for what follows the `#` of a link."""

    matchVersion: int
    backupVersion: int
    tournamentStart: str
    backupStart: str
    match: str
    backup: str
    link: str


class Declared(TypedDict):
    """Each preset has the rules in which it differs from the defaults."""

    rules: list[DeclaredRule]
    presets: dict[Annotated[str, "Preset"], RuleChanges]
    highestWins: When
    offersAverage: When
    dealMarks: list[DeclaredMark]
    handMarks: list[DeclaredMark]
    limits: Limits
    cards: Cards
    formats: Formats


def declared() -> Declared:
    return {
        "rules": [_rule(key, rule) for key, rule in RULES.items()],
        "presets": {name: unusual_rules(rules) for name, rules in PRESETS.items()},
        "highestWins": _under(lambda scoring: scoring.highest_wins),
        "offersAverage": _under(lambda scoring: scoring.has_average),
        "dealMarks": list(map(_mark, DEAL_MARKS)),
        "handMarks": list(map(_mark, HAND_MARKS)),
        "limits": {
            "minPlayers": match.MIN_PLAYERS,
            "maxPlayers": match.MAX_PLAYERS_IN_DEAL,
            "seatsForSittingOut": SEATS_FOR_SITTING_OUT,
            "nameLength": match.MAX_NAME_LENGTH,
            "noteLength": MAX_NOTE_LENGTH,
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
            "matchVersion": versions.VERSION,
            "backupVersion": backup.VERSION,
            "tournamentStart": tournament_file.START,
            "backupStart": backup.START,
            "match": match_file.FORMAT,
            "backup": backup.FORMAT,
            "link": link.START,
        },
    }


def _values(values: Sequence[RuleValue]) -> Values:
    if isinstance(values, range):
        return {"least": values[0], "most": values[-1], "step": values.step}
    return list(values)


def _when(condition: Condition) -> When:
    return [(key, _values(values)) for key, values in condition.items()]


def _under(wanted: Callable[[Scoring], bool]) -> When:
    return _when({"scoring": [name for name, one in SCORINGS.items() if wanted(one)]})


def _rule(key: str, rule: Rule) -> DeclaredRule:
    data: DeclaredRule = {
        "key": key,
        "default": rule.default,
        "values": _values(rule.values),
        "group": rule.group,
    }
    if rule.usual != rule.values:
        data["usual"] = _values(rule.usual)
    if rule.main:
        data["main"] = True
    if rule.when:
        data["when"] = _when(rule.when)
    if rule.needs:
        data["needs"] = [(value, _when(condition)) for value, condition in rule.needs.items()]
    return data


def _mark(mark: Mark) -> DeclaredMark:
    first, *rest = mark.key.split("_")
    return {
        "key": mark.key,
        "field": first + "".join(map(str.title, rest)),
        "counts": list(map(_when, mark.counts_when)),
        "needsOut": mark.needs_out,
        "version": versions.first_version(mark.key),
    }
