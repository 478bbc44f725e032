"""What two phones' sound changes can spell together still opens."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, read_match
from romme_core.bridge import game, history
from romme_core.bridge import tournament as calls
from romme_core.formats.tournament_file import read_tournament
from tests.core.examples import examples
from tests.core.matches import NEWER, deal, file_data
from tests.core.tournaments import Evening

DEALS = [deal("a", b=65, c=40) | {"id": "1"}, deal("b", a=84, c=51) | {"id": "2"}]
JUNK = st.sampled_from([None, True, -1, 10**6, 1.5, "", "x" * 50, [], [0], {}, {"a": 1}])


def flagged(view):
    return [(one["about"], one["key"], one["error"]["code"]) for one in view["misfits"]]


def view_of(data):
    return game.view(json.dumps(data))


def test_of_two_rules_that_clash_the_one_that_needs_the_other_gives_way():
    view = view_of(
        file_data(DEALS, rules={"game_end": "knockout", "scoring": "plus", "limit": 300}, version=3)
    )
    assert flagged(view) == [("rule", "game_end", "rules_clash")]
    assert [view["rules"][key] for key in ("game_end", "scoring", "limit")] == [
        "limit",
        "plus",
        300,
    ]


def test_a_deal_that_does_not_fit_is_left_out_and_a_latecomer_keeps_their_place():
    data = file_data([deal("a", b=-5) | {"id": "0"}, *DEALS], finished=True)
    data["players"][2]["joined_after"] = 1
    view = view_of(data)
    assert flagged(view) == [("deal", "0", "out_of_range")]
    assert [(one["total"], one["joinedAfter"]) for one in view["players"]] == [
        (84, 0),
        (65, 0),
        (91, 0),
    ]
    assert len(read_match(view["fitted"]).deals) == 2
    assert not history.summary(json.dumps(data))["over"]


def test_if_everybody_has_left_one_is_back():
    data = file_data(DEALS)
    for one in data["players"]:
        one["left_after"] = 2
    assert flagged(view_of(data)) == [("player", "a", "everyone_left")]


def test_deals_beyond_the_limit_are_flagged_and_a_sound_match_has_no_second_file():
    many = [DEALS[0] | {"id": str(at)} for at in range(1002)]
    assert flagged(view_of(file_data(many))) == [
        ("deal", key, "too_many_deals") for key in ("1000", "1001")
    ]
    assert view_of(file_data(DEALS))["fitted"] is None


@pytest.mark.parametrize("fields", [{"version": NEWER}, {"rules": {"trumps": 1, "limit": 7}}])
def test_a_match_from_a_newer_release_is_still_refused(fields):
    with pytest.raises(RommeError, match=r"newer|unknown rule"):
        view_of(file_data(DEALS) | fields)


def test_a_tournament_opens_with_namesakes_too_many_series_and_totals_of_nothing():
    evening = Evening().seat()
    data = json.loads(
        evening.type({one["name"]: 5 for one in evening.view["entrants"]}).seat().file
    )
    data["planned"], data["entrants"][1]["name"] = 1, "helga"
    table = data["series"][0]["tables"][0]
    table["totals"] = [0] * len(table["seats"])
    view = calls.view(json.dumps(data), [])
    assert flagged(view) == [
        ("entrant", data["entrants"][1]["id"], "name_twice"),
        ("result", table["id"], "no_totals"),
        ("field", "planned", "series_seated"),
    ]
    assert (view["entrants"][1]["name"], view["planned"]) == ("helga (2)", 2)
    assert view["series"][0]["missing"] == [1]


def spoilt(data, draw):
    """With one value, at any depth, replaced by junk."""
    if not isinstance(data, dict | list) or not data or draw(st.integers(0, 3)) == 0:
        return draw(JUNK)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    data[key] = spoilt(data[key], draw)
    return data


SEATED = Evening().seat().file


@examples(150)
@given(st.data())
def test_whatever_opens_has_a_sound_file_and_the_rest_is_refused_with_a_cause(data):
    match = json.loads(json.dumps(file_data(DEALS, rules={"limit": 300}, note="x")))
    for given_data, view, read in [
        (match, game.view, read_match),
        (json.loads(SEATED), lambda file: calls.view(file, []), read_tournament),
    ]:
        file, found = json.dumps(spoilt(given_data, data.draw)), None
        with suppress(RommeError):
            found = view(file)
        if found:
            assert read(found["fitted"] or file)
