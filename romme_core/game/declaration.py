"""What a house rule declares about itself. The formats, the form and the guide go by it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal, NamedTuple, TypeVar

RuleValue = bool | int | str
Group = Literal["ending", "points", "cards", "play", "dealing", "stakes"]
# It holds while each rule in it has one of the values beside it.
Condition = Mapping[str, Sequence[RuleValue]]
_Value = TypeVar("_Value", bound=RuleValue)

# The first version of the formats in which a rule may have more than its usual values.
WIDER_VERSION = 2


class Rule(NamedTuple):
    """A rule's declaration.

    `usual` are those of its `values` that a stepper goes through, and all that version 1 holds.
    `version` is the first version of the formats that has it. The default of a later rule must
    play as the game did without it. A `main` rule is named in summaries even at its default.
    It applies only `when` that holds, and a value in `needs` is refused unless its condition does.
    """

    default: RuleValue
    usual: Sequence[RuleValue]
    values: Sequence[RuleValue]
    group: Group
    main: bool
    version: int
    when: Condition
    needs: Mapping[RuleValue, Condition]

    def applies(self, rules: object) -> bool:
        return holds(self.when, rules)

    def version_of(self, value: RuleValue) -> int:
        """The lowest version of the formats that holds this value."""
        if value == self.default:
            return 1
        return self.version if value in self.usual else max(self.version, WIDER_VERSION)


def holds(condition: Condition, rules: object) -> bool:
    return all(getattr(rules, key) in values for key, values in condition.items())


def rule(
    group: Group,
    default: _Value,
    usual: Sequence[_Value],
    *,
    wider: Sequence[_Value] | None = None,
    main: bool = False,
    version: int = 1,
    when: Condition | None = None,
    needs: Mapping[RuleValue, Condition] | None = None,
) -> _Value:
    """A field of `Rules`."""
    declared = Rule(default, usual, wider or usual, group, main, version, when or {}, needs or {})
    return field(default=default, metadata={"rule": declared})
