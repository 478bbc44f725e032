"""Which house rules keep cards from opening, found by asking again with those rules eased."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from romme_core.game.rules import RuleKey, Rules

# Each rule that can stand in the way, at the value that allows most. The minimum is not one of
# them: every verdict names it already.
_MILDEST = {
    "first_meld_runs_only": False,
    "first_meld_jokers": "count",
    "jokers_in_meld": "free",
    "round_the_corner": True,
    "discard_to_finish": False,
}

RuleKeys = tuple[RuleKey, ...]


def obstacles(opens: Callable[[Rules], bool], rules: Rules) -> list[RuleKeys]:
    """Each smallest set of rules that would let the cards open if they were eased together."""
    tight = tuple(key for key, mildest in _MILDEST.items() if getattr(rules, key) != mildest)
    # Most hands are too weak even with every rule eased, and one search shows that.
    if not tight or not opens(_eased(rules, tight)):
        return []
    for count in range(1, len(tight)):
        if found := [keys for keys in combinations(tight, count) if opens(_eased(rules, keys))]:
            return found
    return [tight]


def _eased(rules: Rules, keys: RuleKeys) -> Rules:
    return replace(rules, **{key: _MILDEST[key] for key in keys})  # type: ignore[arg-type]  # Rules checks each value itself.
