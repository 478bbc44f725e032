"""A knock-out after corrections, and what holds for every scoring and ending after any edits."""

import json
import random

import pytest

from romme_core import read_match
from romme_core.formats.csv_export import write_exported
from romme_core.game.rules import RULES
from tests.core.game.test_calls import ask
from tests.core.game.test_house_rules import KNOCKOUT, column, owed, table
from tests.core.matches import content_of, deal
from tests.core.plain import FREE, plain_over, plain_ranks, plain_totals

SECOND = deal("c", a=25, b=41, d=30)
EVENING = [
    deal("a", b=60, c=30, d=20),
    SECOND,
    deal("a", c=20, d=55),
    deal("c", a=40),
    deal("a", c=30) | {"hand_romme": True},
]
CORRECTION = {"index": 1, "was": SECOND, "deal": deal("c", a=105, b=41, d=30)}


def corrected():
    played = table(EVENING, 4, stake=5, **KNOCKOUT)
    played.edit("replace_deal", **CORRECTION)
    return played


def struck(played):
    return [
        "".join(
            one
            for one, cell in zip("abcd", row["cells"], strict=False)
            if cell and "struck" in cell
        )
        for row in played.view["rows"]
    ]


def would(played, kind, **arguments):
    found = ask("preview.edit", file=played.file, change={"kind": kind, **arguments})
    return (
        [one["id"] for one in found["knockedOut"]],
        found["lost"],
        found["ends"],
        found["winners"],
    )


def test_a_correction_decides_the_match_earlier_and_strikes_what_came_after():
    played = corrected()
    assert (played.totals, column(played, "knockedOutAfter")) == (
        [105, 101, 50, 105],
        [2, 2, None, 3],
    )
    assert owed(played) == [("d", "c", 275), ("b", "c", 255), ("a", "c", 275)]
    assert struck(played) == ["", "", "a", "ac", "ac"]
    assert played.view["highlight"] is None  # The Hand-Rommé of deal 5 no longer counts.


def test_a_correction_says_first_what_it_takes_out_of_the_count():
    played = table(EVENING, 4, **KNOCKOUT)
    assert would(played, "replace_deal", **CORRECTION) == (["a"], [4, 5], False, ["c"])
    harmless = CORRECTION | {"deal": deal("c", a=26, b=41, d=30)}
    assert would(played, "replace_deal", **harmless)[:2] == ([], [])
    # What is struck already is not asked about again, although its number changes.
    assert would(corrected(), "delete_deal", index=3, was=EVENING[3])[:2] == ([], [])
    assert would(table(), "join", player="d", name="Dora", start=600)[2]


def test_another_correction_or_any_offered_limit_makes_it_count_again():
    played = corrected()
    assert played.view["laterEnds"][0] == {"limit": 150}
    played.edit("play_on", changes={"limit": 150})
    assert (played.totals, played.view["over"]) == ([145, 101, 110, 105], False)
    played = table([deal("a", b=101), deal("a", b=99)], 2, **KNOCKOUT)
    assert played.view["laterEnds"][0] == {"limit": 250}


def test_whoever_was_knocked_out_keeps_their_debt_when_they_leave():
    played = table([deal("a", b=110, c=20)], stake=1, **KNOCKOUT)
    played.edit("leave", player="b")
    assert (column(played, "rank"), owed(played)) == ([1, 3, 2], [("c", "a", 20), ("b", "a", 110)])


def test_leaving_that_leaves_one_in_decides_the_match():
    played = table([deal("a", b=110, c=20)], **KNOCKOUT)
    played.edit("leave", player="a")
    assert (column(played, "rank"), played.view["over"]) == ([None, 2, 1], True)


def test_a_deal_is_judged_before_those_who_come_and_go_after_it():
    first = deal("a", b=110, c=20)
    played = table([first], **KNOCKOUT)
    played.edit("join", player="d", name="Dora", start=20)
    played.edit("leave", player="a")
    played.edit("replace_deal", index=0, was=first, deal=deal("a", b=110, c=120))
    assert (column(played, "rank"), played.view["canJoin"]) == ([1, 2, 3, None], False)
    assert played.turn[2] == "bcd"


def test_a_hand_in_a_deal_puts_its_player_at_the_table_for_it():
    first = deal("a", b=5, c=6)
    played = table([first], **KNOCKOUT)
    played.edit("join", player="d", name="Dora", start=0)
    played.edit("leave", player="c")
    played.edit("add_deal", deal=deal("a", b=5, c=100, d=1))
    played.edit("replace_deal", index=0, was=first, deal=deal("a", b=5, c=6, d=7))
    assert (column(played, "leftAfter")[2], column(played, "joinedAfter")[3]) == (2, 0)
    assert column(played, "rank") == [1, 3, 4, 2]


def test_struck_figures_survive_the_export():
    match = read_match(corrected().file)
    text = write_exported(match, ",", {"deal": "Deal", "out": "Out", "total": "Total"})
    assert "4,0,/,0,/,Cara\r\n" in text
    assert content_of(read_match(text)) == content_of(match)


def some_edit(chance, data):
    ids, deals = [one["id"] for one in data["players"]], data["deals"]
    is_free = data["rules"]["scoring"] in FREE
    playing = chance.sample(ids, chance.randint(2, min(4, len(ids))))
    out = None if is_free else chance.choice([*playing, None])
    hands = {one: chance.choice([0, 5, 30, 60, -20 * is_free]) for one in playing if one != out}
    new = deal(out, **hands) | {"adjust": {chance.choice(ids): chance.choice([0, 0, 10, -10])}}
    at = chance.randrange(len(deals) or 1)
    old = {"index": at, "was": deals[at] if deals else new}
    start, player = chance.choice([0, 0, 30, 120]), chance.choice(ids)
    key = chance.choice(["limit", "limit", "scoring", "stake_to"])
    value = chance.choice([50, 101, 200] if key == "limit" else RULES[key].values)
    return chance.choice(
        [
            *[("add_deal", {"deal": new})] * 4,
            *[("replace_deal", old | {"deal": new})] * 2,
            ("delete_deal", old),
            ("join", {"player": f"p{len(ids)}", "name": f"Late {len(ids)}", "start": start}),
            ("leave", {"player": player}),
            ("come_back", {"player": player, "average": chance.random() < 0.5}),
            ("change_player", {"player": player, "name": player, "start": start}),
            ("change_rules", {"changes": {key: value}, "starts": dict.fromkeys(ids, start)}),
        ]
    )


def assert_results_agree(view, data):
    players = {one["id"]: one for one in view["players"]}
    ranked = {one: own for one, own in players.items() if own["rank"]}
    assert {one: own["rank"] for one, own in ranked.items()} == plain_ranks(data)
    assert {one: own["total"] for one, own in players.items()} == plain_totals(data)
    assert view["over"] == plain_over(data)
    for seat, own in enumerate(view["players"]):
        cells = filter(None, (row["cells"][seat] for row in view["rows"]))
        assert own["total"] == own["start"] + sum(
            one["value"] for one in cells if "struck" not in one
        )

    rules, winners = view["rules"], {one for one, own in ranked.items() if own["rank"] == 1}
    out = {one for one, own in ranked.items() if own["knockedOutAfter"] is not None}
    if view["goal"]["knockout"]:
        assert out == {one for one, own in ranked.items() if own["total"] >= rules["limit"]}
        assert view["over"] == (len(ranked) - len(out) <= 1)
        assert not winners & out or out == ranked.keys()
    else:
        assert not out

    sign = 1 if rules["scoring"] in ("penalty", "lowest") else -1
    to_kitty = rules["stake_to"] == "kitty"
    best = 0 if to_kitty and rules["scoring"] == "penalty" else ranked[min(winners)]["total"]
    due = {one: 3 * max(0, sign * (own["total"] - best)) for one, own in ranked.items()}
    paid = dict.fromkeys(ranked, 0)
    for payment in view["payments"]:
        paid[payment["payer"]] += payment["cents"]
        assert payment["receiver"] is None if to_kitty else payment["receiver"] in winners
    assert paid == due or not view["counts"]


@pytest.mark.parametrize(
    ("scoring", "ending", "evenings"),
    [
        *((one, end, 1) for one in RULES["scoring"].values for end in ("limit", "deals", "open")),
        ("penalty", "knockout", 20),
    ],
)
def test_after_any_edits_winner_outs_ranks_and_payments_agree(scoring, ending, evenings):
    for evening in range(evenings):
        chance = random.Random(f"{scoring} {ending} {evening}")
        rules = {"scoring": scoring, "game_end": ending, "limit": 101, "stake": 3}
        played = table(seats=4, out_score=chance.choice([0, -10]), **rules)
        for _ in range(25):
            kind, arguments = some_edit(chance, json.loads(played.file))
            played.edit(kind, **arguments)
            assert_results_agree(played.view, json.loads(played.file))
