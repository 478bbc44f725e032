import json
from itertools import combinations

import pytest
from hypothesis import given

from romme_core import RommeError, Rules, check_meld, parse_cards
from romme_core.referee.melds import rearranged
from tests.core.examples import examples
from tests.core.matches import DATA
from tests.core.referee import brute_force
from tests.core.referee.hands import any_hand, any_rules

CASES = json.loads((DATA / "melds.json").read_text())["melds"]
STRICT = {"jokers_in_meld": "strict"}
CORNER = {"round_the_corner": True}
TWO_TO_KING = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def meld(cards, **rules):
    return check_meld(parse_cards(cards), Rules(**rules))


def value_or_none(cards, rules):
    try:
        return check_meld(parse_cards(cards), rules).value
    except RommeError:
        return None


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["cards"])
def test_recorded_case(case):
    assert value_or_none(case["cards"], Rules(**case["rules"])) == case["value"]


@pytest.mark.parametrize(
    ("cards", "values"),
    [
        ("AS 2S 3S", (1, 2, 3)),
        ("3S 2S AS", (3, 2, 1)),
        ("AS KS QS", (11, 10, 10)),
        ("AS AH AD", (11, 11, 11)),
        ("QS KS JK", (10, 10, 11)),
    ],
)
@pytest.mark.parametrize("corner", [False, True])
def test_an_ace_is_1_before_the_2_and_otherwise_11(cards, values, corner):
    assert meld(cards, round_the_corner=corner).values == values


@pytest.mark.parametrize("cards", ["KS AS 2S", "2S AS KS", "KS JK 2S", "JK AS 2S", "KS AS JK"])
def test_an_ace_inside_a_round_the_corner_run_is_11(cards):
    assert meld(cards, **CORNER).value == 23


def test_a_run_may_have_thirteen_cards_with_the_ace_at_either_end():
    assert meld(f"AH {TWO_TO_KING}").value == 85
    assert meld(f"{TWO_TO_KING} AH").value == 95


@pytest.mark.parametrize(
    ("cards", "kind", "stands_for", "value"),
    [
        ("7S JK JK", "run", "7S 8S 9S", 24),
        ("JK JK 7S", "run", "9S 8S 7S", 24),
        ("JK 7S JK", "run", "6S 7S 8S", 21),
        ("AS JK JK", "set", "AS A A", 33),
        ("AS JK JK JK JK", "run", "AS KS QS JS 10S", 51),
        ("9C JK 7C", "run", "9C 8C 7C", 24),
        ("KS JK KH KD", "set", "KS KC KH KD", 40),
    ],
)
def test_a_joker_stands_for_the_card_of_the_highest_reading(cards, kind, stands_for, value):
    found = meld(cards)
    assert (found.kind, names(found.stands_for), found.value) == (kind, stands_for, value)


def test_strict_jokers_may_touch_in_a_set():
    assert meld("7S 7H JK JK", **STRICT).value == 28


@pytest.mark.parametrize(
    ("cards", "rules", "code", "fields"),
    [
        ("", {}, "meld_too_short", {"least": 3}),
        ("4H 5H", {}, "meld_too_short", {"least": 3}),
        ("JK JK JK", {}, "meld_only_jokers", {}),
        ("4H 5S 6H", {}, "meld_mixed", {}),
        ("KS KH KD KC JK", {}, "set_too_long", {"most": 4}),
        (f"AH {TWO_TO_KING} AH", CORNER, "run_too_long", {"most": 13}),
        ("KS KS KH", {}, "meld_repeats_card", {"card": "KS"}),
        ("4H 5H 5H 6H", {}, "meld_repeats_card", {"card": "5H"}),
        ("JK 7S JK", STRICT, "jokers_outnumber", {}),
        ("5C JK JK 8C", STRICT, "jokers_touch", {}),
        ("7C 9C 8C", {}, "run_out_of_order", {}),
        ("AS KS 2S", CORNER, "run_out_of_order", {}),
        ("KS AS 2S", {}, "run_round_the_corner", {}),
        ("KD AD JK", {}, "run_round_the_corner", {}),
        ("AS KS 2S", {}, "run_round_the_corner", {}),
        ("4H 5H 7H", {}, "run_has_gap", {"cards": ["6H"], "jokers": 0}),
        ("4H JK 7H", {}, "run_has_gap", {"cards": ["5H", "6H"], "jokers": 1}),
        ("QH KH 2H", CORNER, "run_has_gap", {"cards": ["AH"], "jokers": 0, "corner": True}),
        ("KH 2H 3H", {}, "run_round_the_corner", {"cards": ["AH"], "jokers": 0}),
        ("KH JK 3H", {}, "run_round_the_corner", {"cards": ["AH", "2H"], "jokers": 1}),
        ("JH KH AH", CORNER, "run_has_gap", {"cards": ["QH"], "jokers": 0}),
        ("AH 2H 4H", CORNER, "run_has_gap", {"cards": ["3H"], "jokers": 0}),
    ],
)
def test_each_refusal_names_its_cause(cards, rules, code, fields):
    with pytest.raises(RommeError) as refusal:
        meld(cards, **rules)
    assert (refusal.value.code, refusal.value.fields) == (code, fields)


@pytest.mark.parametrize("corner", [False, True])
def test_gaps_are_named_the_short_way_and_the_corner_where_that_way_turns_it(corner):
    for places in combinations(range(13), 3):
        low, middle, high = places
        straight = min(high - low, 13 - middle if low == 0 else 13) - 2
        shortest = 11 - max(middle - low, high - middle, low + 13 - high)
        if not shortest:
            continue
        with pytest.raises(RommeError) as refusal:
            meld(" ".join(brute_force.LADDER[at] + "H" for at in places), round_the_corner=corner)
        code, fields, turns = refusal.value.code, refusal.value.fields, shortest < straight
        assert len(fields["cards"]) == shortest
        assert code == ("run_round_the_corner" if turns and not corner else "run_has_gap")
        assert fields.get("corner", False) == (turns and corner)


def test_cards_come_as_any_sequence_but_not_as_text():
    cards = parse_cards("7H JK 9H")
    assert check_meld(list(cards), Rules()) == check_meld(cards, Rules())
    with pytest.raises(TypeError, match="parse_cards"):
        check_meld("7H JK 9H", Rules())


@examples(200)
@given(any_hand(most=7), any_rules)
def test_a_meld_is_read_as_the_plain_rules_read_it(cards, rules):
    assert value_or_none(" ".join(cards), rules) == brute_force.meld_value(cards, rules)
    runs = [order for kind, order, _ in brute_force.layouts(cards, rules) if kind == "run"]
    mended = rearranged(parse_cards(" ".join(cards)), rules)
    assert names(mended.cards).split() in runs if mended else not runs
