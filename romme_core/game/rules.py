"""House rules: each setting with its default and its values, and the presets."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Literal, TypeVar

from romme_core.errors import RommeError, excerpt

RuleValue = bool | int | str
_Value = TypeVar("_Value", bound=RuleValue)
_SWITCH = (False, True)


def _rule(default: _Value, values: Sequence[_Value]) -> _Value:
    return field(default=default, metadata={"values": values})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules of a table. A value that is not on offer raises `RommeError`."""

    game_end: Literal["limit", "deals"] = _rule("limit", ("limit", "deals"))
    limit: int = _rule(500, range(100, 1001, 50))
    deals: int = _rule(6, range(1, 31))
    first_meld: int = _rule(40, range(61))
    joker: int = _rule(20, range(0, 51, 5))
    hand_romme_doubles: bool = _rule(True, _SWITCH)
    never_melded_doubles: bool = _rule(False, _SWITCH)
    out_score: int = _rule(0, (0, -10, -20))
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

    def __post_init__(self) -> None:
        for key, values in RULE_VALUES.items():
            value = getattr(self, key)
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


RULE_VALUES: dict[str, Sequence[RuleValue]] = {
    rule.name: rule.metadata["values"] for rule in fields(Rules)
}
MAIN_RULES = tuple(RULE_VALUES)[:8]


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


def rules_from_data(data: dict[str, object]) -> Rules:
    """Rules from plain data, with defaults for the missing ones."""
    for key in data:
        if key not in RULE_VALUES:
            raise RommeError("unknown_rule", f"unknown rule {excerpt(key)}", rule=excerpt(key))
    return Rules(**data)  # type: ignore[arg-type]  # Rules checks each value itself.


def rules_to_data(rules: Rules) -> dict[str, RuleValue]:
    """Every rule spelt out, so that no later default can rescore a stored match."""
    return {key: getattr(rules, key) for key in RULE_VALUES}
