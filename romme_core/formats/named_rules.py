"""A set of rules in a link or a backup: the rules by their keys, beside `name` and `note`."""

from romme_core.game.rule_set import RULE_SET_VERSION, RuleSet, checked_rule_set
from romme_core.game.rules import rules_from_data
from romme_core.values import entries, required


def rule_set_from_data(value: object, where: str, version: int) -> RuleSet:
    data = entries(value, where)
    name, note = (
        required(data.pop(key, ""), f"{where}.{key}", str) if version >= RULE_SET_VERSION else ""
        for key in ("name", "note")
    )
    return checked_rule_set(rules_from_data(data, version), name, note)
