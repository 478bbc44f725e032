"""What a house rule declares about itself. The formats, the form and the guide go by it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal, NamedTuple, TypeVar

RuleValue = bool | int | str
Group = Literal["ending", "points", "cards", "play", "dealing", "stakes"]
# A condition holds while each rule in it has one of the values beside it.
Condition = Mapping[str, Sequence[RuleValue]]
_Value = TypeVar("_Value", bound=RuleValue)


class Rule(NamedTuple):
    """A rule's declaration.

    `usual` are those of its `values` that a stepper goes through. A `main` rule is named in
    summaries even at its default. A rule applies only while its `when` holds, and a value in
    `needs` is refused unless the condition beside it holds.
    """

    default: RuleValue
    usual: Sequence[RuleValue]
    values: Sequence[RuleValue]
    group: Group
    main: bool
    when: Condition
    needs: Mapping[RuleValue, Condition]

    def applies(self, rules: object) -> bool:
        return holds(self.when, rules)


def holds(condition: Condition, rules: object) -> bool:
    return all(getattr(rules, key) in values for key, values in condition.items())


def rule(
    group: Group,
    default: _Value,
    usual: Sequence[_Value],
    *,
    wider: Sequence[_Value] | None = None,
    main: bool = False,
    when: Condition | None = None,
    needs: Mapping[RuleValue, Condition] | None = None,
) -> _Value:
    """A field of `Rules`."""
    declared = Rule(default, usual, wider or usual, group, main, when or {}, needs or {})
    return field(default=default, metadata={"rule": declared})
