"""Names as the page may show them."""

from typing import NamedTuple

from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules

# These direction controls would reverse the text that follows a name, figures included.
_TURNING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class HouseRules(NamedTuple):
    """A `RuleSet` in the form in which the page stores it."""

    rules: Rules
    rules_name: str
    rules_note: str


def house_rules(named: RuleSet) -> HouseRules:
    return HouseRules(named.rules, named.name.translate(_TURNING), named.note.translate(_TURNING))


def shown_name(name: str) -> str:
    return name.translate(_TURNING) or "?"
