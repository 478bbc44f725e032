"""A set of rules in a link or a backup: the rules by their keys, beside `name` and `note`."""

from romme_core.formats.versions import VERSION, read_rules
from romme_core.game.rule_set import RuleSet, checked_rule_set
from romme_core.values import entries, required


def rule_set_from_data(value: object, where: str, version: int = VERSION) -> RuleSet:
    data = entries(value, where)
    name, note = (
        required(data.pop(key, ""), f"{where}.{key}", str) if version > 1 else ""
        for key in ("name", "note")
    )
    return checked_rule_set(read_rules(data, version), name, note)
