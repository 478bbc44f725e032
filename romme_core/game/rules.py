"""The house rules and the presets."""

# ruff: noqa: RUF009 (`rule` makes a field, which is no shared default.)

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Literal

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.game.declaration import Condition, Rule, RuleValue, rule

# The text in an annotation is the name of the type on the page.
RuleKey = Annotated[str, "RuleKey"]
RuleChanges = Annotated[dict[str, RuleValue], "Partial<Rules>"]
ScoringName = Literal["penalty", "plus_minus", "plus", "club", "lowest", "highest"]

_UNDER_PENALTY: Condition = {"scoring": ["penalty"]}
_UNDER_CLUB: Condition = {"scoring": ["club"]}
_WITH_DOUBLING: Condition = {"scoring": ["penalty", "plus_minus", "plus"]}
_COUNTED: tuple[ScoringName, ...] = ("penalty", "plus_minus", "plus", "club")
_UNLESS_FREE: Condition = {"scoring": _COUNTED}
_SWITCH = (False, True)


def _club_points(default: int) -> int:
    return rule("points", default, range(21), main=True, when=_UNDER_CLUB)


def _club_step(default: int) -> int:
    return rule("points", default, range(0, 201, 5), wider=range(201), main=True, when=_UNDER_CLUB)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules of a table, as keywords. Those left out have their defaults.

    A value out of range raises the `RommeError` `bad_rule`, and a pair that does not go together
    raises `rules_clash`.
    """

    # A default never changes, because files, links and exports that lack a rule are scored by it.
    # A new rule goes last, and its default plays as the game did without it.
    game_end: Literal["limit", "deals", "open", "knockout"] = rule(
        "ending",
        "limit",
        ("limit", "deals"),
        wider=("limit", "deals", "open", "knockout"),
        main=True,
        needs={"knockout": _UNDER_PENALTY},
    )
    limit: int = rule(
        "ending",
        500,
        range(100, 1001, 50),
        wider=range(50, 5001),
        main=True,
        when={"game_end": ["limit", "knockout"]},
    )
    deals: int = rule(
        "ending", 6, range(1, 31), wider=range(1, 101), main=True, when={"game_end": ["deals"]}
    )
    first_meld: int = rule("play", 40, range(61), main=True)
    joker: int = rule("cards", 20, range(0, 51, 5), wider=range(101), main=True, when=_UNLESS_FREE)
    hand_romme_doubles: bool = rule("points", True, _SWITCH, main=True, when=_WITH_DOUBLING)
    never_melded_doubles: bool = rule("points", False, _SWITCH, main=True, when=_WITH_DOUBLING)
    out_score: int = rule(
        "points", 0, range(-20, 1, 10), wider=range(-100, 1), main=True, when=_UNDER_PENALTY
    )
    low_ace_in_hand: bool = rule("cards", True, _SWITCH, when=_UNLESS_FREE)
    first_meld_jokers: Literal["count", "zero", "forbidden"] = rule(
        "play", "count", ("count", "zero", "forbidden")
    )
    first_meld_runs_only: bool = rule("play", False, _SWITCH)
    discard_to_finish: bool = rule("play", True, _SWITCH)
    jokers_in_meld: Literal["free", "strict"] = rule("play", "free", ("free", "strict"))
    round_the_corner: bool = rule("play", False, _SWITCH)
    jokers_in_pack: int = rule("dealing", 6, (6, 4, 2))
    opening: Literal["dealer", "left", "upcard"] = rule(
        "dealing", "dealer", ("dealer", "left", "upcard")
    )
    meld_in_first_round: bool = rule("play", True, _SWITCH)
    dealer_sits_out: bool = rule("dealing", False, _SWITCH)
    joker_out_doubles: bool = rule("points", False, _SWITCH, when=_WITH_DOUBLING)
    scoring: ScoringName = rule("points", "penalty", (*_COUNTED, "lowest", "highest"))
    ace: int = rule(
        "cards", 11, (1, 5, 10, 11, *range(15, 51, 5)), wider=range(1, 51), when=_UNLESS_FREE
    )
    low_cards: Literal["face", "five"] = rule("cards", "face", ("face", "five"), when=_UNLESS_FREE)
    # Clubs report 5 for going out, up to 8 for a Hand-Rommé, and 1 to 3 for hands up to 30. The
    # three steps are our own.
    club_out: int = _club_points(5)
    club_hand_romme: int = _club_points(8)
    club_three: int = _club_step(10)
    club_two: int = _club_step(20)
    club_one: int = _club_step(30)
    never_melded_flat: int = rule(
        "points", 0, range(0, 201, 10), wider=range(201), when=_UNLESS_FREE
    )
    stake: int = rule("stakes", 0, range(101))
    stake_to: Literal["winner", "kitty"] = rule(
        "stakes", "winner", ("winner", "kitty"), when={"stake": range(1, 101)}
    )
    deal_passes: Literal["clockwise", "to_winner"] = rule(
        "dealing", "clockwise", ("clockwise", "to_winner"), when=_UNLESS_FREE
    )
    hand_size: int = rule("dealing", 13, (10, 11, 12, 13))
    knocking: bool = rule("play", False, _SWITCH)
    robbing: bool = rule("play", False, _SWITCH)

    def __post_init__(self) -> None:
        for key, declared in RULES.items():
            value = getattr(self, key)
            # The exact type is compared, because True == 1 and 500.0 == 500.
            if type(value) is not type(declared.default) or value not in declared.values:
                raise bad_rule(key, value, declared.values)
        for key, declared in _WITH_NEEDS.items():
            value = getattr(self, key)
            for other, values in declared.needs.get(value, {}).items():
                if (found := getattr(self, other)) not in values:
                    needed = f"{other} is {_describe(values)}"
                    message = f"the rule {key} can be {value} only where {needed}, not {found}"
                    clash = {"rule": key, "value": value, "other": other, "found": found}
                    raise RommeError("rules_clash", message, **clash)


RULES: dict[str, Rule] = {one.name: one.metadata["rule"] for one in fields(Rules)}
_WITH_NEEDS = {key: one for key, one in RULES.items() if one.needs}


def _describe(values: Sequence[RuleValue]) -> str:
    if isinstance(values, range) and len(values) > 3:
        return f"{values[0]}, {values[1]}, …, {values[-1]}"
    return ", ".join(str(value).lower() for value in values)


def bad_rule(key: str, value: object, values: Sequence[RuleValue], more: str = "") -> RommeError:
    message = "the rule {rule} cannot be {value}; it takes {allowed}" + more
    return refusal("bad_rule", message, rule=key, value=excerpt(value), allowed=_describe(values))


PRESETS = {
    "standard": Rules(),
    "family": Rules(
        first_meld=30,
        game_end="deals",
        low_ace_in_hand=False,
        opening="left",
        meld_in_first_round=False,
    ),
    "club": Rules(scoring="club", game_end="deals", deals=20, dealer_sits_out=True),
    "lowest": Rules(scoring="lowest", game_end="open"),
    "highest": Rules(scoring="highest", game_end="open"),
}


def rules_from_data(data: Mapping[str, object]) -> Rules:
    """Rules from plain data, with defaults for the missing ones."""
    for key in data:
        if key not in RULES:
            raise refusal("unknown_rule", "unknown rule {rule}", rule=excerpt(key))
    return Rules(**data)  # type: ignore[arg-type]  # Rules checks each value itself.


def rules_to_data(rules: Rules) -> dict[str, RuleValue]:
    return {key: getattr(rules, key) for key in RULES}


def unusual_rules(rules: Rules) -> dict[str, RuleValue]:
    """The rules that differ from their defaults."""
    return {key: one for key, one in rules_to_data(rules).items() if one != RULES[key].default}
