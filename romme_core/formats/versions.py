"""What the older versions of the formats could hold. Only the newest version is written.

Version 1 has `RULES_OF_VERSION_1`. Version 2 added the other rules and values apart from free
scoring, the marks `joker_out` and `average`, and named rules in a link. Version 3 added free
scoring, `rules_id`, `played`, `tally`, merge state and a new notation for the CSV export.

The backup has its own versions: 2 added saved sets of rules, 3 tournaments, and 4 merge state and
the sets' ids. So has the tournament: 2 added `tie_break`, `lots`, `lantern` and its rules' `id`.

Anything new that changes a score raises the version. A new rule or mark needs no line here, because
it belongs to the newest version.
"""

from collections.abc import Mapping, Sequence

from romme_core.errors import excerpt, refusal
from romme_core.game.declaration import RuleValue
from romme_core.game.rule_set import RuleSet, checked_rule_set
from romme_core.game.rules import Rules, bad_rule, rules_from_data
from romme_core.values import entries, number, required

# The match file, the link and the CSV export share this version.
VERSION = 3

_SWITCH = (False, True)
RULES_OF_VERSION_1: Mapping[str, Sequence[RuleValue]] = {
    "game_end": ("limit", "deals"),
    "limit": range(100, 1001, 50),
    "deals": range(1, 31),
    "first_meld": range(61),
    "joker": range(0, 51, 5),
    "hand_romme_doubles": _SWITCH,
    "never_melded_doubles": _SWITCH,
    "out_score": range(-20, 1, 10),
    "low_ace_in_hand": _SWITCH,
    "first_meld_jokers": ("count", "zero", "forbidden"),
    "first_meld_runs_only": _SWITCH,
    "discard_to_finish": _SWITCH,
    "jokers_in_meld": ("free", "strict"),
    "round_the_corner": _SWITCH,
    "jokers_in_pack": (6, 4, 2),
    "opening": ("dealer", "left", "upcard"),
    "meld_in_first_round": _SWITCH,
    "dealer_sits_out": _SWITCH,
}
_RELEASED_MARKS = {"hand_romme": 1, "never_melded": 1, "joker_out": 2, "average": 2}


def first_version(mark_key: str) -> int:
    """In a file of an earlier version, this key is an unknown field."""
    return _RELEASED_MARKS.get(mark_key, VERSION)


def read_version(value: object, newest: int = VERSION) -> int:
    version = required(value, "version", int)
    if version > newest:
        found = "the data has version {version}, from a newer Rommé"
        message = found + "; this one reads up to version {known}"
        raise refusal("newer_version", message, version=excerpt(version), known=newest)
    return number(version, "version", 1, newest)


def read_rules(data: Mapping[str, object], version: int) -> Rules:
    """Data of version 1 is refused if it has a rule or a value that came later."""
    rules = rules_from_data(data)
    for key in data if version == 1 else ():
        if key not in RULES_OF_VERSION_1:
            message = "unknown rule {rule} in version 1: it needs version 2 or later"
            raise refusal("unknown_rule", message, rule=excerpt(key))
        if data[key] not in RULES_OF_VERSION_1[key]:
            more = " in version 1, and that value needs version 2 or later"
            raise bad_rule(key, data[key], RULES_OF_VERSION_1[key], more)
    return rules


def rule_set_from_data(value: object, where: str, version: int = VERSION) -> RuleSet:
    """Rules by their keys, beside a `name`, a `note` and an `id`, which version 1 did not have."""
    data = entries(value, where)
    name, note, set_id = (
        required(data.pop(key, ""), f"{where}.{key}", str) if version > 1 else ""
        for key in ("name", "note", "id")
    )
    return checked_rule_set(read_rules(data, version), name, note, set_id)
