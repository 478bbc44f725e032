import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core.bridge import handle
from romme_core.game.cards import RANKS, SUITS
from tests.core.camera.tables import row


def call(name, *, rules=(), has_drawn=False, last_hand="", **args):
    known = {"rules": dict(rules), "hasDrawn": has_drawn, "lastHand": last_hand, "knownJokers": []}
    args["situation"] = known
    return json.loads(handle(json.dumps({"call": f"camera.{name}", "args": args})))["ok"]


def look(cards):
    indices = [
        {
            "x": one.at.real,
            "y": one.at.imag,
            "upX": one.up.real,
            "upY": one.up.imag,
            "found": 1,
            "ranks": one.ranks,
            "suits": one.suits,
            "right": one.right,
            "seen": one.seen,
            "bare": 0,
            "tip": 0.7,
        }
        for one in row(cards)
    ]
    return {"brightness": 0.8, "indices": indices}


def watch(cards, count, last_hand=""):
    return [
        call("see_frame", look=look(cards), is_first=at == 0, last_hand=last_hand)
        for at in range(count)
    ]


def test_each_watch_starts_afresh():
    for _ in range(2):
        assert [seen["isSettled"] for seen in watch("2C JK", 3)] == [False, False, True]


def test_the_hand_that_was_just_counted_does_not_settle_again():
    seen = watch("2C JK", 12, last_hand="JK 2C")
    assert {(one["isSettled"], one["isLastHand"]) for one in seen} == {(False, True)}


def test_a_still_is_the_vote_of_its_sizes():
    looks = [look("10H AS"), look("10H"), look("10H AS")]
    shown = call("see_still", looks=looks)
    assert [(one["card"], one["isDoubtful"]) for one in shown["cards"]] == [
        ("10H", False),
        ("AS", True),
    ]


@pytest.mark.parametrize(
    ("cards", "rules", "hand", "total"),
    [
        ("KH 10S AD JK", {}, "K 10 A JK", 51),
        ("KH 4S AD JK", {"joker": 50, "ace": 25, "low_cards": "five"}, "K 4 A JK", 90),
        ("3H AH 2H", {}, "3 A1 2", 6),
        ("3H AH 2D", {}, "3 A 2", 16),
        ("AH AH 2H 3H", {}, "A1 A 2 3", 17),
        ("AH AH 2H 3H 2H 3H", {}, "A1 A1 2 3 2 3", 12),
        ("AH 2H JK", {}, "A 2 JK", 33),
        # It is noted all the same, so that it follows a later change of the rule.
        ("3H AH 2H", {"low_ace_in_hand": False}, "3 A1 2", 16),
    ],
)
def test_a_hand_is_counted_under_the_house_rules(cards, rules, hand, total):
    counted = call("count", cards=cards, rules=rules)
    assert (" ".join(counted["hand"]), counted["sum"], sum(counted["costs"])) == (
        hand,
        total,
        total,
    )


cards = st.builds(
    str.__add__, st.sampled_from(["A", "2", "3", *RANKS[:3]]), st.sampled_from(SUITS[:2])
)


@given(st.lists(cards, min_size=1, max_size=8), st.booleans())
def test_a_suit_that_is_said_not_to_count_changes_no_sum(hand, has_low_ace):
    rules = {"low_ace_in_hand": has_low_ace}
    counted = call("count", cards=" ".join(hand), rules=rules)
    for at, counts in enumerate(counted["suitCounts"]):
        for suit in () if counts else SUITS:
            other = [*hand[:at], hand[at][:-1] + suit, *hand[at + 1 :]]
            assert call("count", cards=" ".join(other), rules=rules)["sum"] == counted["sum"]


@pytest.mark.parametrize(
    ("rules", "has_drawn", "most"),
    [
        ({}, False, 13),
        ({}, True, 14),
        ({"hand_size": 10}, False, 10),
        ({"knocking": True}, False, 14),
    ],
)
def test_a_hand_that_is_counted_has_no_more_cards_than_were_dealt(rules, has_drawn, most):
    for held in (most, most + 1):
        counted = call("count", cards="JK " * held, rules=rules, has_drawn=has_drawn)
        assert (counted["mostCards"], counted["isTooMany"]) == (most, held > most)


@pytest.mark.parametrize(("hand_size", "may_lack"), [(10, False), (11, True)])
def test_a_faint_find_is_a_doubt_unless_the_hand_is_full(hand_size, may_lack):
    picture = look("2C 3C 4C 5C 6C 7C 8C 9C 2H 3H 4H")
    faint = picture["indices"][-1]
    faint |= {"found": 0.3, "tip": 0, "ranks": [0.88 * chance for chance in faint["ranks"]]}
    seen = call("see_still", looks=[picture], rules={"hand_size": hand_size})
    assert (len(seen["cards"]), seen["mayLackCards"]) == (10, may_lack)


shares = st.floats(0.001, 1)


def chances(count):
    return st.lists(shares, min_size=count, max_size=count).map(
        lambda some: [one**6 / sum(other**6 for other in some) for one in some]
    )


places, ways = st.floats(0, 200), st.floats(5, 30) | st.floats(-30, -5)
junk = st.fixed_dictionaries(
    {"x": places, "y": places, "upX": ways, "upY": ways, "suits": chances(4)}
    | {
        "ranks": chances(15).map(lambda all_: all_[:-1]),
        "found": shares,
        "right": shares,
        "seen": shares,
        "bare": shares,
        "tip": shares,
    }
)


@given(st.lists(st.lists(junk, max_size=8), min_size=1, max_size=3))
def test_whatever_the_model_says_there_are_no_more_cards_than_indices(found):
    looks = [{"brightness": 0.5, "indices": indices} for indices in found]
    assert len(call("see_still", looks=looks)["cards"]) <= max(map(len, found))
