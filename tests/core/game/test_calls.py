"""Edits, dealers, hints and previews, through the bridge as the page uses them."""

import json

import pytest
from hypothesis import given

from romme_core.bridge import handle
from tests.core.matches import CASES, any_file_data, deal, file_data
from tests.core.plain import plain_totals


def ask(call, **args):
    reply = json.loads(handle(json.dumps({"call": call, "args": args})))
    return reply["ok"] if "ok" in reply else reply["error"]


class Table:
    def __init__(self, data):
        self.file = json.dumps(data)
        self.view = ask("game.view", file=self.file)

    def edit(self, kind, **arguments):
        """Returns the code of a refusal, if any."""
        reply = ask("game.edit", file=self.file, change={"kind": kind, **arguments})
        self.file, self.view = reply.get("file", self.file), reply.get("view", self.view)
        return reply.get("code")

    @property
    def turn(self):
        turn = self.view["turns"][0]
        return turn["dealer"], turn["starter"], "".join(turn["playing"])

    @property
    def totals(self):
        return [player["total"] for player in self.view["players"]]


@pytest.mark.parametrize(
    ("seats", "rules", "turn"),
    [
        (3, {}, ("b", "b", "abc")),
        (3, {"opening": "left"}, ("b", "c", "abc")),
        (3, {"opening": "upcard"}, ("b", "c", "abc")),
        (3, {"dealer_sits_out": True}, ("b", "b", "abc")),
        (4, {"dealer_sits_out": True}, ("b", "c", "acd")),
    ],
)
def test_who_deals_and_starts_the_second_deal(seats, rules, turn):
    assert Table(file_data([deal("a", b=5)], seats, rules=rules)).turn == turn


def test_the_deal_passes_on_from_a_corrected_dealer_and_round_those_who_come_and_go():
    table = Table(file_data())
    table.edit("set_dealer", player="b")
    table.edit("add_deal", deal=deal("a", b=5, c=50))
    assert table.turn[0] == "c"
    table.edit("join", player="d", name="Dora", start=table.view["suggestedStart"])
    table.edit("leave", player="c")
    assert (table.turn, table.totals) == (("d", "d", "abd"), [0, 5, 50, 50])
    table.edit("come_back", player="c")
    assert table.turn == ("c", "c", "abcd")


def test_moving_seats_does_not_rewrite_who_dealt():
    table = Table(file_data([deal("a", b=5)] * 2))
    table.edit("move_seat", player="a", by=1)
    assert [row["dealer"] for row in table.view["rows"]] == ["a", "b"]
    assert table.turn == ("a", "a", "bac")


def test_deleting_a_deal_keeps_arrivals_and_departures_in_place():
    table = Table(file_data([deal("a", b=5), deal("a", b=6)]))
    table.edit("join", player="d", name="Dora", start=0)
    table.edit("leave", player="c")
    table.edit("delete_deal", index=0, was=deal("a", b=5))
    seats = [(one["joinedAfter"], one["leftAfter"]) for one in table.view["players"]]
    assert seats == [(0, None), (0, None), (0, 1), (1, None)]


def test_a_deal_handed_in_twice_counts_once():
    table = Table(file_data())
    for _ in range(2):
        table.edit("add_deal", deal=deal("a", b=5) | {"id": "x"})
    assert table.totals == [0, 5, 0]


def test_a_correction_keeps_unknown_fields_and_needs_the_deal_as_it_was_seen():
    old = deal("a", b={"points": 5, "mood": 10**30}) | {"table": 3}
    table = Table(file_data([deal("b", a=1), old]))
    assert table.edit("replace_deal", index=0, was=deal("a", b=5), deal=deal("a", b=9)) is None
    new = json.loads(table.file)["deals"][1]
    assert (new["table"], new["hands"]["b"]) == (3, {"points": 9, "mood": 10**30})
    assert table.edit("delete_deal", index=1, was=old) == "deal_changed"


def test_seats_are_limited():
    assert Table(file_data(seats=6)).edit("join", player="g", name="G", start=0) == "table_full"
    assert Table(file_data(seats=2)).edit("leave", player="a") == "cannot_leave"
    assert Table(file_data(finished=True)).edit("leave", player="a") == "cannot_leave"


def test_a_higher_limit_is_for_this_match_only_until_it_is_made_the_rule():
    table = Table(CASES[0]["match"])
    assert table.view["laterEnds"] == [{"limit": 550}, {"limit": 600}, {"limit": 650}]
    table.edit("play_on", changes={"limit": 550})
    table.edit("play_on", changes={"limit": 600})
    assert (table.view["over"], table.view["rematchRules"]["limit"]) == (False, 500)
    table.edit("change_rules", changes={"limit": 700})
    assert table.view["rematchRules"]["limit"] == 700


def test_a_rule_preview_names_who_moves_and_what_cannot_follow():
    changes = {"hand_romme_doubles": False, "joker": 30, "never_melded_doubles": True}
    preview = ask("preview.rules", file=json.dumps(CASES[0]["match"]), changes=changes)
    moves = [(now["id"], was["total"], now["total"]) for was, now in preview.pop("moves")]
    assert moves == [("b", 290, 242), ("c", 270, 248), ("a", 516, 351)]
    assert preview == {
        "deals": [3, 7],
        "wasOver": True,
        "over": False,
        "payments": None,
        "turned": [],
        "starts": {},
        "consequences": {"knockedOut": [], "lost": [], "ends": False, "winners": []},
        "dealer": None,
        "cannotFollow": {"joker": 14},
        "unmarked": ["never_melded"],
    }


def preview(draft, rules=None, **more):
    totals = {"a": 0, "b": 450, "c": 0}
    arguments = {"totals": totals, "seated": list(totals), "played": 5, "deal": draft}
    return ask("preview.deal", rules=rules or {}, **arguments, **more)


def test_a_deal_preview_says_when_the_match_would_end():
    assert not preview(deal("a", b=49))["ends"]
    assert preview(deal("a", b=50))["ends"]
    assert preview(deal("a"), {"game_end": "deals"})["ends"]
    assert not preview(deal("a", b=50), replaces=deal("a", b=1))["ends"]
    assert not preview(deal("a"), {"game_end": "deals"}, replaces=deal("a", b=1))["ends"]


def test_the_preview_of_a_knockouts_correction_stops_where_the_player_is_out():
    rules = {"game_end": "knockout", "limit": 100}
    file = json.dumps(file_data([deal("a", b=1), deal("a", b=9)], 2, version=3, rules=rules))
    worked = [
        ask("preview.knockout_correction", file=file, index=0, deal=deal("a", b=b))
        for b in (90, 100)
    ]
    found = [(one["players"]["b"]["total"], one["ends"]) for one in worked]
    assert found == [(99, False), (100, True)]


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        ({"points": 197}, None),
        ({"points": 198}, "too_many_points"),
        ({"points": 128, "jokers": 1}, None),
        ({"points": 129, "jokers": 1}, "too_many_points"),
        ({"points": 0, "jokers": 1}, None),
        ({"points": 0}, "too_few_points"),
        ({"points": 1}, "too_few_points"),
        ({"points": 2}, None),
        ({"points": 5, "jokers": 5}, "more_than_pack"),
        ({"points": 20, "never_melded": True}, "too_few_cards"),
        ({"cards": ["A"] * 8 + ["A1"]}, "more_than_pack"),
        ({"cards": ["K", "Q"] * 7}, "too_many_cards"),
        ({"cards": ["A1", "2"]}, "lone_low_ace"),
        ({"cards": ["A1", "2", "3"]}, None),
        ({"cards": ["K", "Q"], "never_melded": True}, "too_few_cards"),
    ],
)
def test_hints_beside_another_hand_with_two_jokers(hand, code):
    hint = preview(deal("a", b=hand, c={"points": 5, "jokers": 2}))["players"]["b"]["hint"]
    assert (hint and hint["code"]) == code


@given(any_file_data())
def test_adding_and_deleting_a_deal_restores_the_totals_of_any_match(data):
    table = Table(data)
    before = table.totals
    new = deal("a", b=17) | {"id": "new"}
    assert table.edit("add_deal", deal=new) is None
    assert table.totals == [*plain_totals(data | {"deals": [*data["deals"], new]}).values()]
    assert table.edit("delete_deal", index=len(data["deals"]), was=new) is None
    assert table.totals == before


def test_running_totals_cover_a_players_time_at_the_table_and_any_figure_outside_it():
    players = [
        {"id": "a", "name": "Anna"},
        {"id": "b", "name": "Ben", "left_after": 1},
        {"id": "c", "name": "Cara", "start": 30, "joined_after": 2},
        {"id": "d", "name": "Dora", "joined_after": 3},
    ]
    deals = [deal("a", b=5), deal("a", d=7), deal("c", a=9)]
    view = Table(file_data(deals, players=players)).view
    assert [player["runningTotals"] for player in view["players"]] == [
        [0, 0, 0, 9],
        [0, 5, None, None],
        [None, None, 30, 30],
        [None, 0, 7, 7],
    ]


@pytest.mark.parametrize(
    ("fields", "goal", "ending"),
    [
        ({}, (500, None, None), None),
        ({"rules": {"limit": 100}}, (100, None, None), {"reason": "limit", "reached": ["b"]}),
        ({"rules": {"game_end": "deals", "limit": 100}}, (None, 6, 5), None),
        (
            {"rules": {"game_end": "deals", "deals": 1}},
            (None, 1, 0),
            {"reason": "deals", "reached": []},
        ),
        ({"finished": True}, (500, None, None), {"reason": "finished", "reached": []}),
    ],
)
def test_the_view_tells_how_the_match_ends(fields, goal, ending):
    view = Table(file_data([deal("a", b=100)], **fields)).view
    assert (view["goal"]["limit"], view["goal"]["deals"], view["dealsLeft"]) == goal
    assert view["ending"] == ending


def test_a_deal_that_is_null_is_refused():
    assert Table(file_data()).edit("add_deal", deal=None) == "missing"


def test_a_correction_finds_its_deal_although_that_has_got_an_id_since():
    was = deal("a", b=65, c=40)
    table = Table(file_data([was | {"id": "-given"}]))
    assert table.edit("replace_deal", index=0, was=was, deal=deal("a", b=1, c=2)) is None
    assert [one["total"] for one in table.view["players"]] == [0, 1, 2]
