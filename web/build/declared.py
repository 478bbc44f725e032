"""What the page must know before Python has started, from the core's own declarations."""

import json
from collections.abc import Callable
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from romme_core.bridge.encoding import Inline, camel_case, encode
from romme_core.formats import backup, link, match_file, tournament_file, versions
from romme_core.formats.match_file import DealData
from romme_core.formats.strict_json import MAX_FILE_BYTES, MAX_MATCH_BYTES, MAX_VALUES
from romme_core.game import cards, match
from romme_core.game.dates import DAY_ENDS
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.declaration import Condition, Rule
from romme_core.game.marks import DEAL_MARKS, HAND_MARKS, Mark
from romme_core.game.rule_set import MAX_NOTE_LENGTH
from romme_core.game.rules import PRESETS, RULES, unusual_rules
from romme_core.game.scoring import SCORINGS, Scoring
from romme_core.game.table_tag import TableTag
from romme_core.game.tally import MAX_PAPER, TallyTag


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
    played: NotRequired[str]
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
    rules_id: NotRequired[object]
    tournament: NotRequired[TableTag]
    rules: Annotated[object, "Partial<Rules>"]
    players: list[PlayerData]
    deals: list[DealData]
    next_dealer: NotRequired[object]
    finished: NotRequired[bool]
    tally: NotRequired[TallyTag]
    follows: NotRequired[list[str]]


class DeclaredMark(NamedTuple):
    """`field` is its name in a stored draft, and `version` the first match file that has it."""

    mark: Annotated[Mark, Inline(without=("rule", "doubles", "also"))]
    field: Annotated[str, "MarkField"]
    version: int


def _marks(marks: tuple[Mark, ...]) -> list[DeclaredMark]:
    return [
        DeclaredMark(one, camel_case(one.key), versions.first_version(one.key)) for one in marks
    ]


def _rule(key: str, rule: Rule) -> dict[str, object]:
    """The first screen's script holds these, so whatever says nothing special is left out."""
    fields = encode(rule._replace(usual=()) if rule.usual == rule.values else rule)
    return {"key": key, "default": rule.default} | {
        name: one for name, one in fields.items() if one
    }


def _under(wanted: Callable[[Scoring], bool]) -> Condition:
    return {"scoring": [name for name, one in SCORINGS.items() if wanted(one)]}


def _span(numbers: range) -> dict[str, int]:
    return {"least": numbers[0], "most": numbers[-1], "step": numbers.step}


# Each value comes with the name of its type on the page.
_TYPED: dict[str, tuple[str, object]] = {
    "declaredRules": ("DeclaredRule[]", [_rule(key, rule) for key, rule in RULES.items()]),
    "presetChanges": ("PresetChanges", {name: unusual_rules(one) for name, one in PRESETS.items()}),
    "whenHighestWins": ("Condition", _under(lambda scoring: scoring.highest_wins)),
    "whenFree": ("Condition", _under(lambda scoring: scoring.is_free)),
    "whenTieBreak": ("Condition", _under(lambda scoring: scoring.breaks_ties)),
    "whenAverage": ("Condition", _under(lambda scoring: scoring.has_average)),
    "dealMarks": ("DeclaredMark[]", _marks(DEAL_MARKS)),
    "handMarks": ("DeclaredMark[]", _marks(HAND_MARKS)),
}
# The type checker infers the types of these.
_CONSTANTS = {
    "limits": {
        "minPlayers": match.MIN_PLAYERS,
        "maxPlayers": match.MAX_PLAYERS_IN_DEAL,
        "seatsForSittingOut": SEATS_FOR_SITTING_OUT,
        "nameLength": match.MAX_NAME_LENGTH,
        "noteLength": MAX_NOTE_LENGTH,
        "number": match.MAX_NUMBER,
        "deals": match.MAX_DEALS,
        "paper": MAX_PAPER,
        "dayEnds": DAY_ENDS,
        "matchBytes": MAX_MATCH_BYTES,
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
    "tournamentSettings": tournament_file.SETTINGS,
    "formats": {
        "matchVersion": versions.VERSION,
        "backupVersion": backup.VERSION,
        "tournamentVersion": tournament_file.VERSION,
        "tournament": tournament_file.FORMAT,
        "backupStart": backup.START,
        "match": match_file.FORMAT,
        "backup": backup.FORMAT,
        # The page itself reads the links of a group, and the frames of a moving code.
        "link": rf"({link.KINDS}|group|frame)\d+",
    },
}


def declared() -> str:
    """The module that the page imports as #declared."""
    lines = [f"export const {name} = {json.dumps(value)};" for name, value in _CONSTANTS.items()]
    for name, (kind, value) in _TYPED.items():
        lines.append(f'/** @type {{import("./bridge.js").{kind}}} */')
        lines.append(f"export const {name} = {json.dumps(encode(value), default=_span)};")
    return "\n".join(lines) + "\n"
