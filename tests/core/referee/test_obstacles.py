from dataclasses import asdict, replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.examples import examples
from tests.core.referee import brute_force
from tests.core.referee.hands import any_hand, any_rules
from tests.core.referee.test_calls import call, check

RUNS = {"first_meld_runs_only": True}
ZERO = {"first_meld_jokers": "zero"}
FORBIDDEN = {"first_meld_jokers": "forbidden"}
STRICT = {"jokers_in_meld": "strict"}
MILDEST = {
    "first_meld_runs_only": False,
    "first_meld_jokers": "count",
    "jokers_in_meld": "free",
    "round_the_corner": True,
    "discard_to_finish": False,
}


def in_the_way(cards, rules):
    return call("referee.open_hand", rules, cards=cards)["obstacles"]


@pytest.mark.parametrize(
    ("cards", "rules", "expected"),
    [
        ("KS KH KD KC", RUNS, [["first_meld_runs_only"]]),
        ("10S JS QS JK", ZERO, [["first_meld_jokers"]]),
        ("10S JS QS JK", FORBIDDEN | RUNS, [["first_meld_jokers"]]),
        ("10S JK JK KS", STRICT, [["jokers_in_meld"]]),
        ("JS QS KS AS 2S", {"first_meld": 43}, [["round_the_corner"]]),
        ("KS KH KD JK", RUNS | FORBIDDEN, [["first_meld_runs_only", "first_meld_jokers"]]),
        ("KS KH KD KC", {}, []),
        ("2S 2H JK", RUNS | ZERO | STRICT, []),
    ],
)
def test_both_questions_name_the_rules_in_the_way(cards, rules, expected):
    assert in_the_way(f"{cards} 6D", rules) == expected
    assert check(cards, **rules)["obstacles"] == expected


def test_rules_that_would_each_do_are_all_named():
    assert in_the_way("KS KH KD KC 9H 10H JH JK", RUNS | ZERO) == [
        ["first_meld_runs_only"],
        ["first_meld_jokers"],
    ]


def test_the_card_kept_for_the_discard_can_be_in_the_way():
    assert in_the_way("KS KH KD KC", {}) == []
    fourteen = check("2C 2S 2H 2D", "3C 3S JK", "AD 2D 3D", "4C 4S 4H 4D")
    assert fourteen["obstacles"] == [["discard_to_finish"]]


def test_a_rule_can_be_in_the_way_of_a_hand_romme():
    hand = "KS AS 2S 2C 2H 2D 3C 3H 3D 4C 4H 4D 4S 9D"
    assert in_the_way(hand, {"first_meld": 60}) == [["round_the_corner"]]


@examples(60)
@given(any_hand(least=3, most=7), any_rules, st.integers(1, 10))
def test_the_rules_named_are_the_fewest_that_let_a_brute_force_search_open(hand, rules, short):
    # Just out of reach, where a rule is most likely to matter.
    rules = replace(rules, first_meld=min(60, brute_force.opening(hand, rules)[0] + short))
    tight = [key for key, value in MILDEST.items() if getattr(rules, key) != value]

    def opens(keys):
        return brute_force.opening(hand, replace(rules, **{key: MILDEST[key] for key in keys}))[1]

    by_size = (list(filter(opens, combinations(tight, size))) for size in range(len(tight) + 1))
    fewest = next(filter(None, by_size), [])
    assert in_the_way(" ".join(hand), asdict(rules)) == [list(keys) for keys in fewest if keys]
