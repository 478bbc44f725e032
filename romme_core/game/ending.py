"""How a match ends. Nothing else asks which kind of end the rules have."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from romme_core.game.rules import RULES, RuleChanges, Rules

_LIMITS_OFFERED = 3


class Ending(NamedTuple):
    """Why a match is over, and who reached the limit."""

    reason: Literal["limit", "deals", "finished"]
    reached: tuple[str, ...] = ()


class Goal(NamedTuple):
    """The total and the number of deals that end a match, each None where it does not."""

    limit: int | None
    deals: int | None

    def to_limit(self, total: int) -> int | None:
        return None if self.limit is None else max(0, self.limit - total)

    def deals_left(self, played: int) -> int | None:
        return None if self.deals is None else max(0, self.deals - played)

    def ending(self, totals: Mapping[str, int], played: int) -> Ending | None:
        """`totals` are of those who are still in."""
        if reached := tuple(one for one, total in totals.items() if self.to_limit(total) == 0):
            return Ending("limit", reached)
        return Ending("deals") if self.deals_left(played) == 0 else None

    def later(self, totals: Mapping[str, int], played: int) -> list[RuleChanges]:
        """Changes of rule that would put the end beyond where the match stands, nearest first."""
        changes = []
        if self.limit is not None:
            changes += _above("limit", max(self.limit, *totals.values()))[:_LIMITS_OFFERED]
        if self.deals is not None:
            changes += _above("deals", max(self.deals, played))[:1]
        return changes


def goal_of(rules: Rules) -> Goal:
    return Goal(
        limit=rules.limit if RULES["limit"].applies(rules) else None,
        deals=rules.deals if RULES["deals"].applies(rules) else None,
    )


def _above(key: str, floor: int) -> list[RuleChanges]:
    return [{key: value} for value in RULES[key].values if int(value) > floor]
