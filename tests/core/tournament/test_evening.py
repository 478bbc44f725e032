"""Entrants, seats and results, through the calls that the page makes."""

import json

import pytest

from romme_core import RommeError, player_stats, read_match
from romme_core.bridge import game
from romme_core.bridge import tournament as calls
from romme_core.bridge.game import edit as edit_match
from romme_core.formats.link import write_link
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


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna\r\n\r\n Ben  B. \n", ["Anna", "Ben B."]),
        (
            "1. Anna\n2) Ben\n- Cara\n• Dora\n5\tMeier\tUta",
            ["Anna", "Ben", "Cara", "Dora", "Meier Uta"],
        ),
        ("Anna, Ben; Cara", ["Anna", "Ben", "Cara"]),
        ("Anna, Ben, Cara,\nDora", ["Anna", "Ben", "Cara", "Dora"]),
        ("Meier, Uta\nSchulz, Kai,", ["Meier, Uta", "Schulz, Kai"]),
        ("\ufeff\n\u200b\n7.\nHans 2", ["Hans 2"]),
    ],
)
def test_a_list_is_read_as_people_write_it(text, names):
    assert calls.listed(text, [], []) == [{"name": name, "problem": None} for name in names]


def test_a_name_that_cannot_enter_is_named_with_why():
    entered = [f"P{number}" for number in range(198)]
    listed = calls.listed(f"p7\nUTA\n{'x' * 41}\nKai\nLeo", ["Uta"], entered)
    assert [one["problem"] for one in listed] == [None, "entered", "twice", "long", None, "full"]
    assert refusal(Evening, [*entered, "a", "b", "c"]) == "too_many_entrants"
    assert refusal(Evening, ["Uta", "uta "]) == "name_twice"
    assert refusal(Evening("ABC").seat) == "too_few_entrants"


def test_a_tournament_starts_with_everyone_playing_every_deal_and_warns_if_that_changes():
    rules = calls.starting_rules({"scoring": "club", "game_end": "open", "dealer_sits_out": True})
    assert (rules["game_end"], rules["dealer_sits_out"], rules["scoring"]) == (
        "deals",
        False,
        "club",
    )
    assert refusal(Evening, rules={"game_end": "limit"}) == "tournament_end"
    assert Evening(rules={"dealer_sits_out": True}).view["isUneven"]
    assert not Evening(CLUB[:12], rules={"dealer_sits_out": True}).view["isUneven"]
    assert not Evening().view["isUneven"]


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
    assert refusal(calls.judge, **evening.given, match=played) == "old_draw"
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


def test_one_who_did_not_play_misses_the_series_and_an_odd_total_is_noted(evening):
    first, second, third = names_at(evening.tables()[3])
    evening.type({first: None, second: -61, third: 5}, [4])
    assert evening.places()[:3] == [(1, second, -61), (2, third, 5), (None, CLUB[0], 0)]
    assert evening.tables()[3]["departures"] == ("minus",)
    (match,) = calls.matches(**evening.given)
    assert [one.name for one in read_match(match["file"]).players] == [second, third]
    assert evening.edit(**set_up(rules={"out_score": -10})).tables()[3]["departures"] == ()
    assert refusal(evening.type, {first: None, second: None, third: 5}, [4]) == "player_count"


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
    evening.edit("seat", series=1, seating="draw", seed="again")
    for file, code in [
        (played, "old_draw"),
        (other.play(other.tables()[0], *TWO_DEALS), "other_tournament"),
        ((DATA / "match-v1.json").read_text(encoding="utf-8"), "no_tournament"),
    ]:
        assert refusal(calls.judge, **evening.given, match=file) == code
        assert refusal(evening.edit, "take_result", file=file) == code


def test_what_a_table_did_otherwise_is_named_and_the_tournaments_rules_count(evening):
    table = evening.tables()[0]
    played = evening.play(table, TWO_DEALS[0])
    last = table["seats"][3]["id"]

    def judged(file):
        there = calls.judge(**evening.given, match=file)["there"]
        return there["departures"], totals_at(there)

    assert judged(played) == (("deals",), [0, 10, 20, 30])
    changed = edited(played, "change_rules", changes={"out_score": -10})
    assert judged(changed) == (("rules", "deals"), [0, 10, 20, 30])
    assert judged(edited(played, "leave", player=last)) == (("players", "deals"), [0, 10, 20, None])
    started = edited(played, "change_player", player=last, name="Other", start=5)
    assert judged(started) == (("start", "deals"), [0, 10, 20, 35])


def test_a_sheet_counts_once_it_is_over_and_follows_every_correction(evening):
    table = evening.tables()[0]
    evening.edit("use_sheet", table=table["id"])
    evening.local[table["id"]] = evening.play(table, TWO_DEALS[0])
    assert (evening.tables()[0]["deals"], evening.places()[0][0]) == (1, None)
    evening.local[table["id"]] = evening.play(table, TWO_DEALS[1])
    assert [total for _, _, total in evening.places()[:4]] == [5, 10, 26, 37]
    evening.edit(**set_up(rules={"out_score": -10, "deals": 3}))
    assert [total for _, _, total in evening.places()[:4]] == [-5, 0, 26, 37]
    evening.type(BY_NUMBER, [1]).edit("use_sheet", table=table["id"])
    assert totals_at(evening.tables()[0]) == [-5, 0, 26, 37], "typed totals leave the sheet alone"
    evening.local[table["id"]] = "{"
    assert evening.view["series"][0]["missing"] == [1, 2, 3, 4]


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
