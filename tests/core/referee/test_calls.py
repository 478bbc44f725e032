import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core.bridge import handle
from tests.core.examples import examples
from tests.core.referee.hands import any_hand, any_rules

TEN_CARDS = ["2C 2S 2H", "3C 3S 3H 3D", "4C 4S 4D"]


def call(name, rules=None, **args):
    reply = json.loads(handle(json.dumps({"call": name, "args": {"rules": rules or {}, **args}})))
    return reply.get("ok") or reply["error"]["code"]


def check(*melds, **rules):
    return call("referee.check_melds", rules, melds=melds)


def summary(reply):
    return [reply["opening"][key] for key in ("value", "missing", "opens", "handRomme")]


def test_valid_melds_add_up_and_the_others_say_why_not():
    reply = check("KS KH JK", "7C 9C 8C", "2D 3D 4D", "")
    assert [meld.get("counts") for meld in reply["melds"]] == [30, None, 9, None]
    assert reply["melds"][1]["order"] == ["7C", "8C", "9C"]
    assert reply["melds"][3]["fault"]["code"] == "meld_too_short"
    assert summary(reply) == [39, 1, False, False]


@pytest.mark.parametrize(
    ("rules", "counts", "objection"),
    [
        ({"first_meld_jokers": "zero"}, 20, None),
        ({"first_meld_jokers": "forbidden"}, 0, "no_jokers"),
        ({"first_meld_runs_only": True}, 0, "runs_only"),
    ],
)
def test_a_valid_meld_may_count_less_as_a_first_meld(rules, counts, objection):
    reply = check("KS KH JK", **rules)
    meld = reply["melds"][0]
    assert (meld["value"], meld["counts"], meld.get("objection")) == (30, counts, objection)
    assert reply["opening"]["value"] == counts


@pytest.mark.parametrize(
    ("cards", "others"),
    [
        ("7S JK JK", [("set", "7S 7 7", 21), ("run", "7S 6S 5S", 18)]),
        ("JK 7S JK", [("set", "7 7S 7", 21)]),
        ("7S JK 9S", []),
        ("7S 7H JK", []),
    ],
)
def test_a_meld_comes_with_its_other_readings(cards, others):
    also = check(cards)["melds"][0]["also"]
    assert [(one["kind"], " ".join(one["standsFor"]), one["value"]) for one in also] == others


def test_where_only_runs_open_both_questions_picture_the_run_that_counts():
    rules = {"first_meld_runs_only": True}
    laid = check("AS JK JK", **rules)["melds"][0]
    found = call("referee.open_hand", rules, cards="AS JK JK 2D")["opening"]["melds"][0]
    for meld in (laid, found):
        assert (meld["kind"], meld["value"], sum(meld["values"])) == ("run", 31, 31)
        assert sorted(meld["standsFor"]) == ["AS", "KS", "QS"]
        assert (meld["also"][0]["value"], meld["also"][0]["objection"]) == (33, "runs_only")


def test_a_set_that_may_not_open_is_offered_as_a_run():
    assert check("JK AS JK", first_meld_runs_only=True)["melds"][0]["order"] == ["AS", "JK", "JK"]


def test_melds_of_thirteen_cards_are_a_hand_romme_and_fourteen_need_the_rule():
    melds = ["2C 2S 2H", "3C 3S JK", "AD 2D 3D", "4C 4S 4H 4D"]
    assert summary(check(*melds, first_meld_jokers="forbidden")) == [37, 0, True, True]
    melds[0] += " 2D"
    assert check(*melds)["fault"]["code"] == "no_discard"
    assert summary(check(*melds, discard_to_finish=False)) == [39, 0, True, True]


def test_melds_of_as_many_cards_as_were_dealt_are_a_hand_romme():
    assert summary(check(*TEN_CARDS, hand_size=10)) == [30, 0, True, True]
    assert summary(check(*TEN_CARDS, hand_size=11)) == [30, 10, False, False]


def test_after_klopfen_a_hand_has_a_card_to_discard_beyond_those_dealt():
    eleven = ["2C 2S 2H 2D", *TEN_CARDS[1:]]
    assert check(*eleven, hand_size=10)["fault"]["code"] == "no_discard"
    assert summary(check(*eleven, hand_size=10, knocking=True)) == [32, 0, True, True]


@pytest.mark.parametrize(
    ("rules", "most"),
    [({}, 14), ({"hand_size": 10}, 11), ({"hand_size": 10, "knocking": True}, 14)],
)
def test_both_questions_take_as_many_cards_as_a_hand_can_have(rules, most):
    cards = " ".join([*TEN_CARDS, "6H 8H 10H QH AH"]).split()
    for count, expected in [(most - 1, False), (most, True), (most + 1, "hand_too_large")]:
        held = " ".join(cards[:count])
        for reply in (check(held, **rules), call("referee.open_hand", rules, cards=held)):
            assert (reply if count > most else reply["full"]) == expected


@examples(40)
@given(any_rules, st.data())
def test_the_melds_found_in_a_hand_get_the_same_verdict_when_laid(rules, data):
    dealt = rules.hand_size
    hand = data.draw(any_hand(least=dealt + 1, most=14 if rules.knocking else dealt + 1))
    found = call("referee.open_hand", asdict(rules), cards=" ".join(hand))
    melds = [" ".join(meld["cards"]) for meld in found["opening"]["melds"]]
    laid = check(*melds, **asdict(rules))
    # Melds do not show what Klopfen has left in hand, so the page makes that a condition.
    if rules.knocking and len(found["rest"]) > 1 and len(hand) - len(found["rest"]) >= dealt:
        assert (found["opening"]["handRomme"], laid["opening"]["handRomme"]) == (False, True)
    else:
        assert summary(laid) == summary(found)


def test_the_packs_bound_all_melds_together():
    assert check("KS KH KD", "KS QS JS")["spent"] == ["KS"]
    assert check("KS", "KS", "KS") == "hand_beyond_packs"


def test_a_hand_comes_back_as_melds_and_the_rest():
    rules = {"jokers_in_pack": 2, "first_meld_jokers": "zero"}
    reply = call("referee.open_hand", rules, cards="KS KH JK JK JK")
    assert [meld["values"] for meld in reply["opening"]["melds"]] == [[10, 10, 0]]
    assert (reply["rest"], reply["tooManyJokers"], reply["full"]) == (["JK", "JK"], True, False)


def test_the_discard_is_mentioned_where_it_may_have_cost_a_meld():
    def mentioned(cards, **rules):
        return call("referee.open_hand", rules, cards=cards)["keepsDiscard"]

    full = "2C 2S 2H 2D 3C 3S 3H 3D 4C 4S 4H 9D 9S KH"
    assert mentioned(full)
    assert not mentioned(full, discard_to_finish=False)
    assert not mentioned(full.replace("4H", "JD"))
    assert not mentioned("KS KH KD")


def test_some_cards_of_a_hand_need_not_provide_the_discard():
    opening = call("referee.open_hand", {}, cards="KS KH JK JK")["opening"]
    assert (opening["value"], opening["opens"], opening["handRomme"]) == (40, True, False)


@pytest.mark.parametrize("runs_only", [False, True])
def test_the_guide_has_a_first_meld_that_opens_under_every_minimum(runs_only):
    for minimum in range(61):
        rules = {"first_meld": minimum, "first_meld_runs_only": runs_only}
        enough, *short = call("guide.examples", rules)["firstMelds"]
        assert enough["value"] >= minimum
        assert [one["value"] < minimum for one in short] == [True] * (minimum > 6)


@pytest.mark.parametrize(
    ("rules", "usual", "after_hand_romme"),
    [
        ({"scoring": "plus_minus"}, [147, -23, -38, -86], [294, -46, -76, -172]),
        ({"scoring": "plus", "never_melded_doubles": True}, [233, 0, 0, 0], [466, 0, 0, 0]),
        ({"scoring": "club", "club_two": 25, "club_one": 90}, [5, 2, 1, 0], [8, 2, 1, 0]),
        ({"hand_size": 10, "ace": 25, "low_cards": "five"}, [0, 20, 50, 51], [0, 40, 100, 102]),
        ({"never_melded_flat": 100}, [0, 23, 38, 100], [0, 46, 76, 200]),
    ],
)
def test_the_guides_deal_is_scored_as_the_table_scores(rules, usual, after_hand_romme):
    deal = call("guide.examples", rules)["deal"]
    assert [one["value"] for one in deal.values()] == usual
    assert [one["handRomme"] for one in deal.values()] == after_hand_romme
    assert len(deal["unmelded"]["cards"]) == rules.get("hand_size", 13)


def test_the_guide_names_only_the_club_steps_that_a_hand_can_reach_and_no_doubling():
    found = call("guide.examples", {"scoring": "club", "club_three": 20, "club_two": 15})
    assert found["steps"] == [{"most": 20, "points": 3}, {"most": 30, "points": 1}]
    assert found["doubling"] == []


def test_the_guides_figures_follow_the_house_rules():
    def figures(**rules):
        found = call("guide.examples", rules)
        deal = {name: (one["value"], one["handRomme"]) for name, one in found["deal"].items()}
        return found["pack"], found["melds"]["corner"].get("value"), deal

    assert figures() == (
        110,
        None,
        {"out": (0, 0), "plain": (23, 46), "joker": (38, 76), "unmelded": (86, 172)},
    )
    changed = figures(
        jokers_in_pack=4,
        round_the_corner=True,
        joker=50,
        out_score=-10,
        low_ace_in_hand=False,
        never_melded_doubles=True,
        hand_romme_doubles=False,
    )
    assert changed == (
        108,
        23,
        {"out": (-10, -10), "plain": (23, 23), "joker": (68, 68), "unmelded": (192, 192)},
    )
