"""How a match ends. Nothing else asks which kind of end the rules have."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from romme_core.game.match import MIN_PLAYERS
from romme_core.game.rules import RULES, RuleChanges, Rules

# The rules that playing on may raise.
END_RULES = ("limit", "deals")
_LIMITS_OFFERED = 3

Reason = Literal["limit", "deals", "knockout", "finished"]


class Ending(NamedTuple):
    """Why a match is over, and who reached the limit."""

    reason: Reason
    reached: tuple[str, ...] = ()


class Goal(NamedTuple):
    """The total and the number of deals that end a match, each None where it does not.

    In a knock-out, the limit ends it only for the player who reaches it.
    """

    limit: int | None
    deals: int | None
    knockout: bool = False

    def to_limit(self, total: int) -> int | None:
        return None if self.limit is None else max(0, self.limit - total)

    def knocks_out(self, total: int) -> bool:
        return self.knockout and self.to_limit(total) == 0

    def deals_left(self, played: int) -> int | None:
        return None if self.deals is None else max(0, self.deals - played)

    def ending(self, totals: Mapping[str, int], played: int) -> Ending | None:
        """`totals` has only the players who have a rank."""
        reached = tuple(one for one, total in totals.items() if self.to_limit(total) == 0)
        if self.knockout:
            return Ending("knockout", reached) if len(totals) - len(reached) < MIN_PLAYERS else None
        if reached:
            return Ending("limit", reached)
        return Ending("deals") if self.deals_left(played) == 0 else None

    def later(self, totals: Mapping[str, int], played: int) -> list[RuleChanges]:
        """Changes of rule that would put the end beyond where the match stands, nearest first."""
        changes = []
        if self.limit is not None:
            to_pass = sorted(totals.values())[: MIN_PLAYERS if self.knockout else None]
            changes += _above("limit", max(self.limit, *to_pass))[:_LIMITS_OFFERED]
        if self.deals is not None:
            changes += _above("deals", max(self.deals, played))[:1]
        return changes


def goal_of(rules: Rules) -> Goal:
    limit, deals = (getattr(rules, key) if RULES[key].applies(rules) else None for key in END_RULES)
    return Goal(limit, deals, knockout=rules.game_end == "knockout")


def _above(key: str, floor: int) -> list[RuleChanges]:
    """The values of the rule above `floor`, in its usual steps."""
    first, second = map(int, RULES[key].usual[:2])
    steps = range(first, int(RULES[key].values[-1]) + 1, second - first)
    return [{key: value} for value in steps if value > floor]
