"""The scorings, knock-out, stakes and what a change of rule does."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.game.marks import MARKS
from romme_core.game.rules import PRESETS, RULES
from romme_core.game.scoring import deal_figures
from tests.core.examples import examples
from tests.core.game.test_calls import Table, ask, preview
from tests.core.game.test_marks import marked
from tests.core.matches import any_file_data, any_rules, deal, file_data
from tests.core.plain import walk

KNOCKOUT = {"game_end": "knockout", "limit": 101}
PLAIN = deal("a", b=30, c=9)
UNMELDED = {"points": 7, "never_melded": True}


def table(deals=(), seats=3, starts=(), **rules):
    data = file_data(deals, seats, version=3, rules=rules)
    for player, start in zip(data["players"], starts, strict=False):
        player["start"] = start
    return Table(data)


def column(played, key):
    return [player[key] for player in played.view["players"]]


def owed(played):
    return [(one["payer"], one["receiver"], one["cents"]) for one in played.view["payments"]]


def would(played, **changes):
    return ask("preview.rules", file=played.file, changes=changes)


@pytest.mark.parametrize(
    ("hand", "rules", "points"),
    [
        *[(hand, {}, points) for hand, points in [(10, 3), (11, 2), (20, 2), (30, 1), (31, 0)]],
        (UNMELDED, {}, 0),
        (15, {"club_three": 5, "club_two": 0, "club_one": 50}, 1),
        (15, {"club_three": 40, "club_two": 20}, 3),
    ],
)
def test_club_points_go_by_the_undoubled_value(hand, rules, points):
    played = table([deal("a", b=hand) | {"hand_romme": True}], 2, scoring="club", **rules)
    assert played.totals == [8, points]


def test_equal_club_totals_go_by_what_was_held_and_are_shared_only_if_that_is_equal_too():
    played = table([deal("a", b=9, c=4, d=9)], 4, scoring="club")
    assert (column(played, "rank"), column(played, "held")) == ([1, 3, 2, 3], [0, 9, 4, 9])
    assert [cell.get("held") for cell in played.view["rows"][0]["cells"]] == [None, 9, 4, 9]


def test_the_club_preset():
    standard, club = vars(PRESETS["standard"]), vars(PRESETS["club"])
    changed = {"scoring": "club", "game_end": "deals", "deals": 20, "dealer_sits_out": True}
    assert dict(club.items() - standard.items()) == changed


@given(
    any_file_data(any_rules.map(lambda one: one | {"scoring": "plus_minus", "game_end": "open"}))
)
def test_plus_and_minus_sum_to_zero_when_someone_is_out(data):
    match = read_match(json.dumps(data))
    for one, row in zip(match.deals, score(match).rows, strict=True):
        total = sum(figure.value - figure.adjust for figure in row.figures.values())
        assert total == 0 if one.out else total <= 0


def test_a_minus_total_never_reaches_the_limit_and_a_latecomer_starts_level_with_the_last():
    played = table([deal("a", b=30, c=9), deal(None, a=1, b=600)], scoring="plus_minus")
    assert (played.view["over"], played.view["suggestedStart"]) == (False, -630)


def test_an_agreed_average_earns_nothing_where_the_highest_wins_and_returns_with_the_penalties():
    played = table([deal("a", b=30, c={"average": True})])
    played.edit("change_rules", changes={"scoring": "plus"})
    assert played.view["rows"][0]["cells"][2] == {"value": 0, "satOut": True}
    played.edit("change_rules", changes={"scoring": "penalty"})
    assert played.totals == [0, 30, 15]


def test_an_open_end_comes_only_when_the_table_finishes():
    played = table([deal("a", b=9999)] * 101, game_end="open")
    assert not played.view["over"]
    played.edit("finish")
    assert (played.view["ending"]["reason"], played.view["laterEnds"]) == ("finished", [])


def test_whoever_is_knocked_out_is_skipped_until_a_correction_brings_them_back():
    played = table(seats=4, dealer_sits_out=True, **KNOCKOUT)
    first = deal("c", b=101, d=60) | {"id": "first"}
    played.edit("add_deal", deal=first)
    assert (played.turn, column(played, "knockedOutAfter")) == (
        ("c", "c", "acd"),
        [None, 1, None, None],
    )
    assert played.view["suggestedStart"] == 60
    played.edit("replace_deal", index=0, was=first, deal=deal("c", b=100, d=60))
    assert played.turn == ("b", "c", "acd")


def test_the_last_two_may_go_out_together_and_a_later_end_brings_two_back():
    played = table([deal("a", b=5, c=300), deal(None, a=170, b=110)], **KNOCKOUT)
    assert (column(played, "rank"), played.view["ending"]["reason"]) == ([2, 1, 3], "knockout")
    assert played.view["laterEnds"] == [{"limit": 200}, {"limit": 250}, {"limit": 300}]
    assert played.turn[2] == "abc"
    played.edit("play_on", changes={"limit": 200})
    assert (played.view["over"], played.turn[2]) == (False, "ab")
    assert played.view["rematchRules"]["limit"] == 101


@given(
    any_file_data(any_rules.map(lambda one: one | {"scoring": "penalty", "game_end": "knockout"}))
)
def test_in_a_running_knockout_just_those_under_the_limit_are_dealt_in(data):
    view = Table(data).view
    since = walk(data)[2]
    ranked = [one for one in view["players"] if one["rank"]]
    still_in = {one["id"] for one in ranked if one["total"] < view["goal"]["limit"]}
    for one in ranked:
        assert one["knockedOutAfter"] == (None if one["id"] in still_in else since[one["id"]])
    assert view["over"] or {turn["dealer"] for turn in view["turns"]} == still_in


def test_a_deal_preview_tells_a_knockout_from_the_end():
    worked = preview(deal("a", b=50, c=1), {"game_end": "knockout"})
    assert (worked["players"]["b"]["reaches"], worked["ends"]) == (True, False)
    worked = preview(deal("a", b=50, c=4) | {"hand_romme": True}, {"scoring": "plus"})
    assert (worked["collected"], worked["players"]["a"]["total"]) == ([100, 8], 108)


def test_the_deal_passes_to_the_winner_or_else_clockwise():
    played = table(seats=4, deal_passes="to_winner")
    dealers = []
    for out in ("c", None, "d", "b"):
        played.edit("add_deal", deal=deal(out, **{one: 5 for one in "abcd" if one != out}))
        dealers.append(played.turn[0])
    played.edit("leave", player="b")
    assert [*dealers, played.turn[0]] == ["c", "d", "d", "b", "a"]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, [("c", "a", 90), ("b", "a", 120)]),
        ({"stake_to": "kitty"}, [("c", None, 60), ("b", None, 90)]),
        ({"stake_to": "kitty", "scoring": "plus"}, [("b", None, 150), ("c", None, 150)]),
        ({"scoring": "plus_minus"}, [("c", "a", 210), ("b", "a", 240)]),
        ({"scoring": "club"}, [("c", "a", 9), ("b", "a", 12)]),
        ({"stake": 0}, []),
    ],
)
def test_who_pays_whom(rules, expected):
    assert (
        owed(table([deal("a", b=30, c=20)], **{"stake": 3, "out_score": -10} | rules)) == expected
    )


def test_joint_winners_split_with_the_odd_cent_to_the_earlier_seat():
    played = table([deal("c", a=7, b=0)], stake=1)
    assert owed(played) == [("a", "b", 4), ("a", "c", 3)]


def test_a_better_total_than_the_winners_owes_no_gap():
    played = table([deal("a", b=101, c=5), deal(None, a=120, c=150)], stake=1, **KNOCKOUT)
    assert owed(played) == [("c", "a", 35)]


def test_a_fine_still_hurts_after_a_change_of_scoring():
    played = table([deal("a", b=5, c=5), deal("b", a=1, c=2) | {"adjust": {"c": 10, "a": -3}}])
    assert would(played, scoring="plus")["turned"] == [2]
    played.edit("change_rules", changes={"scoring": "plus"})
    assert played.totals == [10 + 3, 3, -10]
    assert would(played, scoring="plus_minus")["turned"] == []


def test_a_change_of_scoring_asks_for_new_starts_before_it_applies():
    played = table([deal("a", b=15, c=25)], starts=[0, 20])
    played.edit("join", player="d", name="Dora", start=35)
    club = {"scoring": "club"}
    assert would(played, **club)["starts"] == {"b": None, "d": 1}
    assert would(played, joker=30)["starts"] == {}
    assert played.edit("change_rules", changes=club, starts={"b": 2}) == "starts_needed"
    played.edit("change_rules", changes=club, starts={"b": 2, "d": 1})
    assert played.totals == [5, 4, 1, 1]


def test_a_latecomer_who_starts_level_under_club_points_is_level():
    played = table([deal("a", b=15, c=90)], scoring="club")
    played.edit("join", player="d", name="Dora", start=played.view["suggestedStart"])
    assert column(played, "rank") == [1, 2, 3, 3]
    played.edit("add_deal", deal=deal("a", b=15, c=40, d=41))
    assert column(played, "rank") == [1, 2, 3, 4]


def test_a_preview_names_hands_that_were_not_counted_or_were_typed():
    hands = {"b": UNMELDED | {"points": 100}, "c": 9, "d": {"cards": ["A"], "never_melded": True}}
    played = table([deal("a", **hands)], 4, never_melded_flat=100)
    assert would(played, never_melded_flat=0)["cannotFollow"] == {"never_melded_flat": 1}
    assert would(played, never_melded_flat=50)["cannotFollow"] == {}
    assert would(played, ace=25, low_cards="five")["cannotFollow"] == {"ace": 1, "low_cards": 1}


def test_a_preview_names_who_is_knocked_out_who_deals_and_who_pays():
    found = would(table([deal("c", a=5, b=101)]), stake=1, **KNOCKOUT)
    assert [one["id"] for _, one in found["moves"] if one["knockedOutAfter"]] == ["b"]
    assert (found["dealer"], [one["cents"] for one in found["payments"]]) == ("c", [5, 101])


@given(any_file_data(), any_rules)
def test_a_preview_says_what_the_change_then_does(data, changes):
    played = Table(data)
    before = played.view
    found = would(played, **changes)
    starts = {one: start or 0 for one, start in found.get("starts", {}).items()}
    refusal = played.edit("change_rules", changes=changes, starts=starts)
    assert refusal == found.get("code")
    assert refusal in (None, "rules_clash", "free_scoring_fixed")
    if refusal is None:
        now = {one["id"]: (one["total"], one["rank"]) for one in played.view["players"]}
        assert {one["id"]: (one["total"], one["rank"]) for _, one in found["moves"]} == now
        assert (found["wasOver"], found["over"]) == (before["over"], played.view["over"])
        assert played.view["payments"] == (
            before["payments"] if found["payments"] is None else found["payments"]
        )


@examples(10)  # Each goes through every rule.
@given(any_file_data(), st.data())
def test_any_rule_changed_and_changed_back_gives_the_same_match(data, choose):
    played = Table(json.loads(file := write_match(read_match(json.dumps(data)))))
    was, starts = played.view["rules"], {one["id"]: one["start"] for one in played.view["players"]}
    for key, rule in RULES.items():
        value = choose.draw(
            st.sampled_from(rule.values).filter(lambda one, key=key: one != was[key])
        )
        refusal = played.edit("change_rules", changes={key: value}, starts=starts)
        assert (
            refusal in ("rules_clash", "free_scoring_fixed") or played.view["rules"][key] == value
        )
        played.edit("change_rules", changes={key: was[key]}, starts=starts)
        assert json.loads(played.file) == json.loads(file)


@given(any_rules, st.sampled_from(MARKS))
def test_a_mark_that_changes_a_figure_is_declared_to_count(data, mark):
    plain, noted = (
        deal_figures(one, Rules(**data))
        for one in read_match(json.dumps(file_data([PLAIN, marked(mark, PLAIN)], version=2))).deals
    )
    assert mark.counts(Rules(**data)) or plain == noted


def test_knockout_under_another_scoring_is_refused_with_its_cause():
    with pytest.raises(RommeError, match="knockout only where scoring is penalty, not plus"):
        Rules(game_end="knockout", scoring="plus")
    assert table(**KNOCKOUT).edit("change_rules", changes={"scoring": "club"}) == "rules_clash"


@pytest.mark.parametrize(
    ("hand", "rules", "code"),
    [
        ({"cards": ["K", "Q"] * 6}, {"hand_size": 11}, "too_many_cards"),
        ({"cards": ["K", "Q"] * 7}, {"knocking": True}, None),
        ({"cards": ["K", "Q"] * 5, "never_melded": True}, {"hand_size": 10}, None),
        ({"points": 300}, {"ace": 25}, None),
        ({"points": 301}, {"ace": 25}, "too_many_points"),
        ({"points": 4}, {"low_cards": "five"}, "too_few_points"),
        ({"points": 1}, {"ace": 1}, None),
        ({"points": 20, "never_melded": True}, {"never_melded_flat": 20}, None),
    ],
)
def test_hints_follow_the_rules(hand, rules, code):
    hint = preview(deal("a", b=hand), rules)["players"]["b"]["hint"]
    assert (hint and hint["code"]) == code
