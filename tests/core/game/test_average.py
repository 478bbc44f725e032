"""The average for sitting out is an agreement that is stored. Its number is derived."""

import pytest

from romme_core import RommeError, player_stats
from romme_core.bridge import game
from tests.core.game.test_calls import Table
from tests.core.matches import DATA, deal, file_data, match_of, received

AVERAGE = {"average": True}
SAT_OUT = deal("a", b=90, c={"points": 40, "jokers": 1}, d=AVERAGE)


def test_the_average_follows_a_later_mark_and_a_change_of_rules():
    table = Table(file_data([SAT_OUT], seats=4, version=2))
    assert table.totals == [0, 90, 60, 50]
    table.edit("replace_deal", index=0, was=SAT_OUT, deal=SAT_OUT | {"hand_romme": True})
    assert table.totals == [0, 180, 120, 100]
    table.edit("change_rules", changes={"joker": 50})
    assert table.totals == [0, 180, 180, 120]


def test_an_amount_that_was_stored_stays_what_it_was():
    stored = deal("a", b=90, c=60) | {"adjust": {"d": 50}, "hand_romme": True}
    assert Table(file_data([stored], seats=4)).totals == [0, 180, 120, 50]


def test_a_fine_comes_on_top_and_moves_no_average():
    fined = SAT_OUT | {"adjust": {"b": 30, "d": 10}}
    assert Table(file_data([fined], seats=4, version=2)).totals == [0, 120, 60, 60]


def test_version_1_has_no_average():
    with pytest.raises(RommeError, match="must hold either cards"):
        match_of([SAT_OUT], seats=4)


def test_the_season_has_it_in_all_but_not_among_the_deals_played():
    played = deal("a", b=1, c=1, d=40)
    dora = player_stats([match_of([SAT_OUT, played], seats=4, version=2)])["Dora"]
    assert (dora.recorded, dora.penalty, dora.deals_played) == (90, 40, 1)


@pytest.mark.parametrize(("average", "total"), [(True, 5 + 30 + 11), (False, 5)])
def test_whoever_comes_back_can_take_the_average_of_the_missed_deals(average, total):
    table = Table(file_data([deal("a", b=1, c=1, d=5)], seats=4))
    table.edit("leave", player="d")
    table.edit("add_deal", deal=deal("a", b=50, c=40))
    table.edit("add_deal", deal=deal("b", a=30, c=2))
    assert table.view["players"][3]["missed"] == [30, 11]
    table.edit("come_back", player="d", average=average)
    assert (table.totals[3], table.view["players"][3]["missed"]) == (total, [])


@pytest.mark.parametrize("name", ["average-v2.json", "average-v2.csv"])
def test_the_fixtures_open(name):
    view = game.view(received((DATA / name).read_text(encoding="utf-8"))["file"])
    assert [player["total"] for player in view["players"]] == [0, 180, 120, 100]
    assert view["rows"][0]["cells"][3]["average"]
