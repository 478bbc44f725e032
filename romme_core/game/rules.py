"""House rules: each one's declaration, and the presets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Annotated, Literal, NamedTuple, TypeVar

from romme_core.errors import RommeError, excerpt

RuleValue = bool | int | str
# The name is the one that the page's types give it.
RuleChanges = Annotated[dict[str, RuleValue], "Partial<Rules>"]
Group = Literal["main", "more"]
_Value = TypeVar("_Value", bound=RuleValue)
_SWITCH = (False, True)


class Rule(NamedTuple):
    """A rule's declaration.

    `version` is the first version of the formats that has it. The default of a later rule must
    play as the game did without it. It applies only while the rules in `when` have those values.
    """

    default: RuleValue
    values: Sequence[RuleValue]
    group: Group
    version: int
    when: Mapping[str, Sequence[RuleValue]]

    def applies(self, rules: "Rules") -> bool:
        return all(getattr(rules, key) in values for key, values in self.when.items())


def _rule(
    default: _Value,
    values: Sequence[_Value],
    group: Group = "more",
    *,
    version: int = 1,
    when: Mapping[str, Sequence[RuleValue]] | None = None,
) -> _Value:
    rule = Rule(default, values, group, version, when or {})
    return field(default=default, metadata={"rule": rule})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules of a table. A value that is not on offer raises `RommeError`."""

    game_end: Literal["limit", "deals"] = _rule("limit", ("limit", "deals"), "main")
    limit: int = _rule(500, range(100, 1001, 50), "main", when={"game_end": ["limit"]})
    deals: int = _rule(6, range(1, 31), "main", when={"game_end": ["deals"]})
    first_meld: int = _rule(40, range(61), "main")
    joker: int = _rule(20, range(0, 51, 5), "main")
    hand_romme_doubles: bool = _rule(True, _SWITCH, "main")
    never_melded_doubles: bool = _rule(False, _SWITCH, "main")
    out_score: int = _rule(0, (0, -10, -20), "main")
    low_ace_in_hand: bool = _rule(True, _SWITCH)
    first_meld_jokers: Literal["count", "zero", "forbidden"] = _rule(
        "count", ("count", "zero", "forbidden")
    )
    first_meld_runs_only: bool = _rule(False, _SWITCH)
    discard_to_finish: bool = _rule(True, _SWITCH)
    jokers_in_meld: Literal["free", "strict"] = _rule("free", ("free", "strict"))
    round_the_corner: bool = _rule(False, _SWITCH)
    jokers_in_pack: int = _rule(6, (6, 4, 2))
    opening: Literal["dealer", "left", "upcard"] = _rule("dealer", ("dealer", "left", "upcard"))
    meld_in_first_round: bool = _rule(True, _SWITCH)
    dealer_sits_out: bool = _rule(False, _SWITCH)
    joker_out_doubles: bool = _rule(False, _SWITCH, version=2)

    def __post_init__(self) -> None:
        for key, rule in RULES.items():
            value, values = getattr(self, key), rule.values
            # The exact type, because True == 1 and 500.0 == 500.
            if type(value) is not type(values[0]) or value not in values:
                allowed = _describe(values)
                raise RommeError(
                    "bad_rule",
                    f"the rule {key} cannot be {excerpt(value)}; it takes {allowed}",
                    rule=key,
                    value=excerpt(value),
                    allowed=allowed,
                )


RULES: dict[str, Rule] = {one.name: one.metadata["rule"] for one in fields(Rules)}
LATEST_VERSION = max(rule.version for rule in RULES.values())


def _describe(values: Sequence[RuleValue]) -> str:
    if isinstance(values, range):
        return f"{values[0]}, {values[1]}, …, {values[-1]}"
    return ", ".join(str(value).lower() for value in values)


PRESETS = {
    "standard": Rules(),
    "family": Rules(
        first_meld=30,
        game_end="deals",
        low_ace_in_hand=False,
        opening="left",
        meld_in_first_round=False,
    ),
}


def rules_version(rules: Rules) -> int:
    """The lowest version that holds these rules."""
    used = (rule.version for key, rule in RULES.items() if getattr(rules, key) != rule.default)
    return max(used, default=1)


def rules_from_data(data: Mapping[str, object], version: int = LATEST_VERSION) -> Rules:
    """Rules from plain data of that version, with defaults for the missing ones."""
    for key in data:
        if key not in RULES or RULES[key].version > version:
            message = f"unknown rule {excerpt(key)}"
            if key in RULES:
                message += f" in version {version}: it needs version {RULES[key].version}"
            raise RommeError("unknown_rule", message, rule=excerpt(key))
    return Rules(**data)  # type: ignore[arg-type]  # Rules checks each value itself.


def rules_to_data(rules: Rules, version: int = LATEST_VERSION) -> dict[str, RuleValue]:
    """Every rule of that version spelt out, so that no later default can rescore a match."""
    return {key: getattr(rules, key) for key, rule in RULES.items() if rule.version <= version}
