"""Entrants, seats and results, through the calls that the page makes."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, player_stats, read_match
from romme_core.bridge import game
from romme_core.bridge import tournament as calls
from romme_core.bridge.game import edit as edit_match
from romme_core.formats.link import write_link
from tests.core.examples import examples
from tests.core.matches import DATA, received
from tests.core.tournaments import CLUB, Evening, set_up

BY_NUMBER = {name: 10 * number for number, name in enumerate(CLUB, 1)}
TWO_DEALS = [None, 10, 20, 30], [5, None, 6, 7]


def refusal(action, *given, **named):
    with pytest.raises(RommeError) as refused:
        action(*given, **named)
    return refused.value.code


def names_at(table):
    return [seat["name"] for seat in table["seats"]]


def totals_at(table):
    return [seat["total"] for seat in table["seats"]]


def edited(file, kind, **arguments):
    return edit_match(file, {"kind": kind, **arguments})["file"]


def by_link(file):
    return received(calls.hand_in(file))["file"]


@pytest.fixture
def evening():
    return Evening().seat()


def test_what_cannot_enter_is_refused():
    assert refusal(Evening, [f"P{number}" for number in range(201)]) == "too_many_entrants"
    assert refusal(Evening, ["Uta", "uta "]) == "name_twice"
    assert refusal(Evening("ABC").seat) == "too_few_entrants"


def test_a_tournament_starts_with_everyone_playing_every_deal():
    rules = calls.starting_rules({"scoring": "club", "game_end": "open", "dealer_sits_out": True})
    assert (rules["game_end"], rules["dealer_sits_out"], rules["scoring"]) == (
        "deals",
        False,
        "club",
    )
    assert refusal(Evening, rules={"game_end": "limit"}) == "tournament_end"


@pytest.mark.parametrize(("count", "size"), [(14, 4), (5, 4), (9, 4), (11, 5), (7, 3), (17, 6)])
def test_everybody_holds_as_many_hands_although_the_dealer_sits_out(count, size):
    names = [f"P{number}" for number in range(count)]
    evening = Evening(
        names, table_size=size, rules={"dealer_sits_out": True, "deals": 2 * size}
    ).seat()
    hands = Counter()
    for table in evening.tables():
        file = evening.play(table)
        while not (view := game.view(file))["over"]:
            out, *others = playing = view["turns"][0]["playing"]
            hands.update(playing)
            file = edited(
                file, "add_deal", deal={"out": out, "hands": {one: {"points": 5} for one in others}}
            )
        assert len(view["rows"]) == table["length"]
    assert (len(hands), len(set(hands.values()))) == (count, 1)


def test_settings_under_which_some_would_sit_out_more_often_are_refused():
    sitting_out = {"dealer_sits_out": True, "deals": 8}
    assert refusal(Evening, rules=sitting_out | {"deals": 15}) == "uneven_deals"
    assert refusal(Evening, rules=sitting_out | {"deal_passes": "to_winner"}) == "dealer_order"
    evening = Evening(rules=sitting_out).seat().type(BY_NUMBER, [1])
    assert refusal(evening.edit, **set_up(rules=sitting_out, table_size=3)) == "size_fixed"


def test_by_ranking_seats_the_best_at_table_1_once_every_result_is_in(evening):
    evening.type(BY_NUMBER, [1, 2, 3])
    assert evening.view["series"][0]["missing"] == [4]
    assert refusal(evening.seat, "ranking") == "result_missing"
    evening.type(BY_NUMBER).edit("enter", names=["Late"])
    evening.edit("drop_out", entrant=evening.id_of(CLUB[0])).seat("ranking")
    assert list(map(names_at, evening.tables())) == [
        CLUB[1:5],
        CLUB[5:9],
        CLUB[9:12],
        [*CLUB[12:], "Late"],
    ]
    assert refusal(evening.seat) == "series_seated"
    assert refusal(evening.edit, **set_up(planned=1)) == "series_seated"
    assert (
        refusal(evening.edit, "remove_entrant", entrant=evening.id_of(CLUB[0])) == "entrant_seated"
    )


def test_a_swap_changes_two_tables_and_swapping_back_makes_their_codes_good_again(evening):
    one, two, three, _ = evening.tables()
    played = evening.play(one, *TWO_DEALS)
    pair = {"series": 1, "one": one["seats"][1]["id"], "other": two["seats"][3]["id"]}
    after = evening.edit("swap", **pair).tables()
    assert (after[0]["seats"][1], after[1]["seats"][3], after[2]) == (
        two["seats"][3],
        one["seats"][1],
        three,
    )
    assert calls.judge(**evening.given, match=played)["reseats"]
    evening.edit("swap", **pair).edit("take_result", file=played)
    assert refusal(evening.edit, "swap", **pair) == "table_begun"
    assert refusal(evening.edit, "seat", series=1, seating="draw", seed="x") == "table_begun"


def test_one_without_a_seat_can_take_anothers(evening):
    seated = evening.tables()[2]["seats"][0]["id"]
    late = evening.edit("enter", names=["Late"]).id_of("Late")
    assert names_at(evening.edit("swap", series=1, one=late, other=seated).tables()[2])[0] == "Late"


def test_a_latecomer_gets_the_smallest_table_that_has_not_begun(evening):
    evening.type(BY_NUMBER, [1, 3]).edit("enter", names=list("WXYZ"))
    offered = []
    for name in "WXY":
        offered.append(evening.view["roomAt"])
        evening.edit("seat_late", series=1, entrant=evening.id_of(name))
    assert (offered, evening.view["roomAt"]) == ([4, 2, 4], None)
    assert names_at(evening.tables()[3])[3:] == ["W", "Y"]
    assert (
        refusal(evening.edit, "seat_late", series=1, entrant=evening.id_of("Z")) == "no_free_seat"
    )


def test_a_table_that_was_handed_out_keeps_its_seats_until_it_is_taken_back(evening):
    *_, three, four = evening.tables()
    evening.edit("enter", names=["Late"]).edit("hand_out", table=three["id"])
    assert (evening.view["roomAt"], evening.tables()[2]["handedOut"]) == (4, True)
    pair = {"series": 1, "one": three["seats"][0]["id"], "other": four["seats"][0]["id"]}
    assert refusal(evening.edit, "swap", **pair) == "table_begun"
    assert refusal(evening.edit, "seat", series=1, seating="draw", seed="x") == "table_begun"
    assert evening.edit("clear_result", table=three["id"]).view["roomAt"] == 3


def test_a_table_that_played_without_its_latecomer_hands_in_after_later_results(evening):
    table = evening.tables()[2]
    played = evening.play(table, [None, 1, 2], [3, None, 4])
    evening.edit("enter", names=["Late"]).edit("seat_late", series=1, entrant=evening.id_of("Late"))
    evening.type(BY_NUMBER, [1, 2, 4]).edit("take_result", file=by_link(played))
    assert (names_at(evening.tables()[2]), totals_at(evening.tables()[2])) == (
        names_at(table),
        [3, 1, 6],
    )
    assert (evening.view["series"][0]["missing"], evening.places()[-1]) == ([], (None, "Late", 0))


@examples(15)
@given(st.integers(7, 14), st.integers(0, 99), st.randoms())
def test_a_hall_that_played_by_an_earlier_draw_hands_everything_in(count, seed, chance):
    evening = Evening(CLUB[:count], rules={"deals": 1}).seat()
    old = evening.tables()
    files = [evening.play(one, [None, *range(1, len(one["seats"]))]) for one in old]
    evening.edit("seat", series=1, seating="draw", seed=f"{seed}")
    for file in chance.sample(files, len(files)):
        evening.edit("take_result", file=file)
    assert sorted(map(names_at, evening.tables())) == sorted(map(names_at, old))
    assert all(totals_at(one) == list(range(len(one["seats"]))) for one in evening.tables())


@pytest.mark.parametrize(
    ("totals", "counted"), [((None, -61, 5), 2), ((None, None, 0), 1), ((None,) * 3, 0)]
)
def test_a_table_reports_however_many_did_not_play(evening, totals, counted):
    typed = dict(zip(names_at(evening.tables()[3]), totals, strict=True))
    evening.type(BY_NUMBER | typed)
    placed = {name: total for place, name, total in evening.places() if place}
    assert placed == {
        name: total for name, total in (BY_NUMBER | typed).items() if total is not None
    }
    tables = calls.summaries(**evening.given, asking=[])
    assert [len(one["people"]) for one in tables if one["counts"] and one["over"]] == [
        4,
        4,
        3,
        counted,
    ][: 3 + bool(counted)]
    assert len(calls.matches(**evening.given)) == 3 + (counted > 1)


def test_one_who_left_is_known_to_have_played(evening):
    table = evening.tables()[0]
    left = edited(evening.play(table, TWO_DEALS[0]), "leave", player=table["seats"][3]["id"])
    a, b, c = (seat["id"] for seat in table["seats"][:3])
    file = edited(left, "add_deal", deal={"out": b, "hands": {a: {"points": 5}, c: {"points": 6}}})
    seats = evening.edit("take_result", file=file).tables()[0]["seats"]
    assert [(one["total"], one["left"]) for one in seats] == [
        (5, None),
        (10, None),
        (26, None),
        (None, 1),
    ]


def test_a_result_comes_back_by_link_to_its_own_table_and_series_once(evening):
    table = evening.tables()[1]
    handed_out = received(calls.hand_out(**evening.given, table=table["id"]))
    assert game.view(handed_out["file"])["table"] == {
        "id": "cup",
        "name": "Preisrommé",
        "series": 1,
        "table": 2,
    }
    assert refusal(calls.judge, **evening.given, match=handed_out["file"]) == "nothing_played"
    played = by_link(evening.play(table, *TWO_DEALS))
    evening.seat()
    verdict = calls.judge(**evening.given, match=played)
    assert (verdict["here"]["hasBegun"], verdict["isSame"]) == (False, False)
    file = evening.edit("take_result", file=played).file
    assert totals_at(evening.tables(1)[1]) == [5, 10, 26, 37]
    assert [one["missing"] for one in evening.view["series"]] == [[1, 3, 4], [1, 2, 3, 4]]
    assert calls.judge(**evening.given, match=played)["isSame"]
    assert evening.edit("take_result", file=played).file == file
    deal = json.loads(played)["deals"][0]
    corrected = edited(played, "replace_deal", index=0, was=deal, deal=deal | {"hand_romme": True})
    verdict = calls.judge(**evening.given, match=corrected)
    assert (verdict["isSame"], totals_at(verdict["there"])) == (False, [5, 20, 46, 67])


def test_a_result_from_elsewhere_is_refused_with_why(evening):
    other = Evening(key="other").seat()
    played = evening.play(evening.tables()[0], *TWO_DEALS)
    evening.edit("seat", series=1, seating="draw", seed="again").type(BY_NUMBER)
    for file, code in [
        (played, "played_elsewhere"),
        (other.play(other.tables()[0], *TWO_DEALS), "other_tournament"),
        ((DATA / "match-v1.json").read_text(encoding="utf-8"), "no_tournament"),
    ]:
        assert refusal(calls.judge, **evening.given, match=file) == code
        assert refusal(evening.edit, "take_result", file=file) == code


def test_what_a_table_did_otherwise_is_named_and_the_tournaments_rules_count(evening):
    table = evening.tables()[0]
    played = evening.play(table, *TWO_DEALS)

    def judged(file):
        there = calls.judge(**evening.given, match=file)["there"]
        return there["over"], there["departures"], totals_at(there)

    changed = edited(played, "change_rules", changes={"out_score": -10})
    assert judged(changed) == (True, ("rules",), [5, 10, 26, 37])
    started = edited(played, "change_player", player=table["seats"][3]["id"], name="Other", start=5)
    assert judged(started) == (True, ("start",), [5, 10, 26, 42])
    assert judged(evening.play(table, *TWO_DEALS, [9, 9, 9, None])) == (
        True,
        ("more",),
        [5, 10, 26, 37],
    )
    early = edited(evening.play(table, TWO_DEALS[0]), "finish")
    assert judged(early) == (False, (), [0, 10, 20, 30])


def test_a_sheet_goes_by_the_tournaments_rules_length_and_names(evening):
    table = evening.tables()[0]
    evening.edit("use_sheet", table=table["id"])
    evening.local[table["id"]] = evening.play(table, *TWO_DEALS)
    assert (evening.tables()[0]["over"], totals_at(evening.tables()[0])) == (True, [5, 10, 26, 37])
    assert calls.sheets(**evening.given, asking=[]) == []

    evening.edit(**set_up(rules={"out_score": -10, "deals": 4}))
    evening.edit(
        "rename_entrant", entrant=table["seats"][0]["id"], name="New", town="", partner=None
    )
    assert (evening.tables()[0]["over"], totals_at(evening.tables()[0])) == (False, [-5, 0, 26, 37])
    (sheet,) = calls.sheets(**evening.given, asking=[])
    view = game.view(sheet["file"])
    assert (view["dealsLeft"], view["players"][0]["name"], view["players"][0]["total"]) == (
        2,
        "New",
        -5,
    )

    evening.local[table["id"]] = edited(sheet["file"], "finish")
    assert (evening.tables()[0]["over"], evening.tables()[0]["departures"]) == (True, ("fewer",))
    evening.local[table["id"]] = "{"
    assert evening.view["series"][0]["missing"] == [1, 2, 3, 4]


def test_typed_totals_are_vouched_for_or_removed_when_the_number_of_deals_changes(evening):
    one, two = evening.type(BY_NUMBER, [1, 2]).tables()[:2]
    assert refusal(evening.edit, **set_up(rules={"deals": 4})) == "totals_needed"
    totals = {one["id"]: {seat["id"]: seat["total"] for seat in one["seats"]}, two["id"]: None}
    evening.edit(**set_up(rules={"deals": 4}), totals=totals)
    assert (evening.view["series"][0]["missing"], totals_at(evening.tables()[0])) == (
        [2, 3, 4],
        totals_at(one),
    )


@pytest.mark.parametrize(
    ("rules", "totals", "kind"),
    [
        ({}, [45, 38, 52, 31], "like_club"),
        ({}, [310, 0, 288, 402], None),
        ({}, [310, -5, 288, 402], "low"),
        ({"out_score": -10}, [310, -150, 288, 402], None),
        ({}, [310, 9000, 288], "high"),
        ({}, [310], "alone"),
        ({"scoring": "club"}, [45, 38, 52, 31], None),
        ({"scoring": "club"}, [45, 380, 52, 31], "high"),
        ({"scoring": "club"}, [110, 100, 90], "sum_high"),
        ({"scoring": "club"}, [120, 50, 2, 3], "sum_high"),
        ({"scoring": "club"}, [4, 8, 5, 31], "sum_low"),
        ({"scoring": "plus_minus"}, [100, -60, -30], "unbalanced"),
        ({"scoring": "highest"}, [-9000, 1], None),
    ],
)
def test_totals_that_the_scoring_cannot_give_are_questioned(rules, totals, kind):
    found = calls.doubt(Evening(rules={"deals": 15} | rules).file, totals)
    assert (found and found["kind"]) == kind


@examples(40)
@given(
    st.sampled_from(["penalty", "plus_minus", "plus", "club"]),
    st.lists(st.permutations([None, 8, 35, 140]), min_size=1, max_size=6),
    st.booleans(),
)
def test_the_totals_of_a_table_that_really_played_are_not_questioned(scoring, deals, is_hand_romme):
    evening = Evening("ABCD", rules={"scoring": scoring, "deals": len(deals)}).seat()
    data = json.loads(evening.play(evening.tables()[0], *deals))
    data["deals"] = [deal | {"hand_romme": is_hand_romme} for deal in data["deals"]]
    evening.edit("take_result", file=json.dumps(data))
    assert calls.doubt(evening.file, totals_at(evening.tables()[0])) is None


def test_a_long_match_of_tapped_cards_still_fits_a_code():
    evening = Evening("ABCD", rules={"deals": 30}).seat()
    (table,) = evening.tables()
    data = json.loads(evening.play(table))
    out, *others = [seat["id"] for seat in table["seats"]]
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    for number in range(30):
        cards = [
            [ranks[(number + 1) ** 3 * card**2 % (101 + at) % 13] for card in range(11)]
            for at in range(3)
        ]
        hands = {one: {"cards": held} for one, held in zip(others, cards, strict=True)}
        data["deals"].append({"id": f"deal{number**7}", "out": out, "hands": hands})
    file = json.dumps(data)
    assert len(calls.hand_in(file)) < 900 < len(write_link(read_match(file)))
    assert calls.judge(**evening.given, match=by_link(file)) == calls.judge(
        **evening.given, match=file
    )


def test_its_matches_count_in_the_statistics_under_the_entrants_names(evening):
    table = evening.tables()[0]
    winner = names_at(table)[0]
    evening.type(BY_NUMBER, [2, 3]).edit("take_result", file=evening.play(table, *TWO_DEALS))
    assert refusal(calls.rename, evening.file, "Otto", "uwe") == "both_entered"
    assert calls.rename(evening.file, "Nobody", "Else") == evening.file
    evening.file = calls.rename(evening.file, winner.upper(), "New")
    matches = [read_match(one["file"]) for one in calls.matches(**evening.given)]
    assert [(one.created, one.totals_only) for one in matches] == [
        ("2026-03-14", kind) for kind in (False, True, True)
    ]
    stats = player_stats(matches)
    assert (len(stats), sum(one.wins for one in stats.values())) == (11, 3)
    assert (stats["New"].wins, stats["New"].deals_played) == (1, 2)
