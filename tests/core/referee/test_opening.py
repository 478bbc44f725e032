import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, Rules, best_opening, check_meld, parse_cards
from romme_core.game.rules import RULES
from tests.core.examples import examples
from tests.core.matches import DATA
from tests.core.referee import brute_force
from tests.core.referee.hands import any_hand, any_rules

CASES = json.loads((DATA / "melds.json").read_text())["openings"]
THIRTEEN_MELD = "2C 2S 2H 3C 3S 3H 4D 5D JK 6C 6S 6H 6D"


def opening(cards, **rules):
    return best_opening(parse_cards(cards), Rules(**rules))


def laid(found):
    return [" ".join(map(str, meld.cards)) for meld in found.melds]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["cards"])
def test_recorded_case(case):
    found = opening(case["cards"], **case["rules"])
    assert {key: getattr(found, key) for key in case["expected"]} == case["expected"]


def test_it_opens_on_reaching_the_minimum_and_says_what_is_missing():
    hand = "10H JH QH KH 2C"
    assert (opening(hand).opens, opening(hand).missing) == (True, 0)
    short = opening(hand, first_meld=41)
    assert (short.opens, short.missing) == (False, 1)


@pytest.mark.parametrize("hand", ["", "JK", "JK JK JK JK", "KS KH KD"])
def test_no_meld_never_opens(hand):
    found = opening(hand, first_meld=0)
    assert (found.melds, found.value, found.opens) == ((), 0, False)


def test_a_card_serves_one_meld_and_its_twin_another():
    assert opening("8H 9H 10H 10S 10C 2D").value == 30
    assert opening("8H 9H 10H 10H 10S 10C 2D").value == 57


def test_a_joker_may_replace_a_card_that_is_needed_elsewhere():
    assert laid(opening("QH KH AH AS AC JK 2D", first_meld_jokers="zero")) == [
        "AC AS AH",
        "QH KH JK",
    ]


def test_a_joker_that_counts_zero_keeps_its_value_in_the_meld():
    found = opening("KS KH JK 2D", first_meld_jokers="zero")
    assert (found.value, found.melds[0].value) == (20, 30)


def test_a_joker_that_adds_nothing_stays_in_hand():
    assert laid(opening("JH QH KH JK 2D", first_meld_jokers="zero")) == ["JH QH KH"]


def test_a_forbidden_joker_can_be_the_discard():
    assert opening("10H JH QH KH JK", first_meld_jokers="forbidden").value == 40


def test_where_only_runs_open_an_ace_and_two_jokers_are_a_run():
    found = opening("AS JK JK 2D", first_meld_runs_only=True)
    assert (found.value, found.melds[0].kind) == (31, "run")


def test_a_long_run_is_laid_in_one_piece():
    assert laid(opening("9H 3H 4H 5H 6H 7H 8H 10H JH 2C")) == ["3H 4H 5H 6H 7H 8H 9H 10H JH"]


def test_a_run_round_the_corner_is_not_cut_where_its_ace_would_turn_low():
    found = opening("JS QS KS AS 2S 3S 9D", round_the_corner=True)
    assert (laid(found), found.value) == (["JS QS KS AS 2S 3S"], 46)


def test_no_first_meld_rule_binds_a_hand_romme():
    rules = {"first_meld": 60, "first_meld_jokers": "forbidden", "first_meld_runs_only": True}
    found = opening(f"{THIRTEEN_MELD} KS", **rules)
    assert (found.hand_romme, found.opens, found.value, found.missing) == (True, True, 55, 0)


def test_thirteen_cards_are_no_hand_romme():
    assert not opening(THIRTEEN_MELD, discard_to_finish=False).hand_romme


def test_twelve_melded_cards_are_no_hand_romme():
    assert not opening("2C 3C 4C 9C 10C JC 5S 6S 7S QH KH AH 8D 8D").hand_romme


@pytest.mark.parametrize(
    ("more", "hand_size", "expected"),
    [
        ("KS", 10, (30, True, True)),
        ("KS", 11, (30, False, False)),
        ("", 10, (27, False, False)),
        ("4H KS", 11, (34, True, True)),
        ("4H KS", 10, (34, True, True)),
        ("9H KS", 10, (30, False, False)),
    ],
)
def test_a_hand_romme_takes_the_whole_hand_and_one_card_more_than_was_dealt(
    more, hand_size, expected
):
    found = opening(f"2C 2S 2H 3C 3S 3H 3D 4D 4C 4S {more}", hand_size=hand_size)
    assert (found.value, found.opens, found.hand_romme) == expected


def test_all_fourteen_are_melded_only_where_no_discard_is_needed():
    hand = "2C 3C 4C 5C 9C 10C JC 5S 6S 7S 8S QH KH AH"
    assert sum(len(meld.cards) for meld in opening(hand).melds) == 13
    assert sum(len(meld.cards) for meld in opening(hand, discard_to_finish=False).melds) == 14


@pytest.mark.parametrize(
    ("hand", "code", "fields"),
    [
        (f"{THIRTEEN_MELD} KS KH", "hand_too_large", {"most": 14}),
        ("KS KS KS", "hand_beyond_packs", {"card": "KS", "most": 2}),
        ("JK " * 7, "hand_beyond_packs", {"card": "JK", "most": 6}),
    ],
)
def test_an_impossible_hand_is_refused(hand, code, fields):
    with pytest.raises(RommeError) as refusal:
        opening(hand)
    assert (refusal.value.code, refusal.value.fields) == (code, fields)


def assert_as_good_as_brute_force(hand, rules):
    cards = list(parse_cards(" ".join(hand)))
    found = best_opening(cards, rules)
    assert (found.value, found.opens, found.hand_romme) == brute_force.opening(hand, rules)
    assert Counter(card for meld in found.melds for card in meld.cards) <= Counter(cards)
    for meld in found.melds:
        alone = check_meld(meld.cards, rules)
        assert alone == meld or (rules.first_meld_runs_only and alone.kind == "set")


@examples(150)
@given(any_hand(most=9), any_rules)
def test_small_hands_open_as_a_brute_force_search_finds(hand, rules):
    assert_as_good_as_brute_force(hand, rules)


@examples(12)
@given(any_hand(least=14), any_rules)
def test_full_hands_open_as_a_brute_force_search_finds(hand, rules):
    assert_as_good_as_brute_force(hand, rules)


@pytest.mark.parametrize("hand_size", RULES["hand_size"].values[:-1])
@examples(12)
@given(data=st.data(), rules=any_rules)
def test_hands_around_a_smaller_full_hand_open_as_a_brute_force_search_finds(
    hand_size, data, rules
):
    hand = data.draw(any_hand(least=hand_size, most=hand_size + 2))
    assert_as_good_as_brute_force(hand, replace(rules, hand_size=hand_size))
