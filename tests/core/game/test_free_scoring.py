"""Free scoring, where everybody's figure is typed as it stands."""

import pytest

from romme_core import RommeError, player_stats, read_match
from romme_core.formats.csv_export import write_exported
from romme_core.formats.link import read_link, write_link
from tests.core.game.test_calls import preview
from tests.core.game.test_house_rules import owed, table
from tests.core.matches import content_of, deal, match_of

DEALS = [deal(None, a=85, b=40, c=-20), deal(None, a=60, b=60, c=5) | {"adjust": {"c": 1}}]


def test_only_free_scoring_takes_a_figure_below_zero():
    assert table(DEALS, scoring="highest").totals == [145, 100, -14]
    with pytest.raises(RommeError, match=r"deals\[0\].hands\['c'\].points must be from 0 to 9999"):
        match_of(DEALS)
    assert table(scoring="plus").edit("add_deal", deal=DEALS[0]) == "out_of_range"


def test_cards_and_jokers_record_their_value_and_nothing_else_applies():
    hands = {"b": {"cards": ["K", "JK"], "never_melded": True}, "c": {"points": -5, "jokers": 1}}
    doubled = {"never_melded_doubles": True, "never_melded_flat": 100, "out_score": -10}
    played = table([deal("a", **hands) | {"hand_romme": True}], scoring="lowest", **doubled)
    assert played.totals == [0, 30, 15]
    assert preview(deal(None, b=900), {"scoring": "highest"})["players"]["b"]["hint"] is None


@pytest.mark.parametrize(
    ("scoring", "won", "best"),
    [("highest", [1, 0, 0], [85, 60, 6]), ("lowest", [0, 0, 2], [60, 40, -20])],
)
def test_the_single_best_figure_wins_the_deal(scoring, won, best):
    played = table(DEALS, scoring=scoring)
    marked = [sum("best" in row["cells"][seat] for row in played.view["rows"]) for seat in range(3)]
    records = [record for _, record in sorted(player_stats([read_match(played.file)]).items())]
    assert [one.deals_won for one in records] == marked == won
    assert [getattr(one, scoring).best_deal for one in records] == best


def test_even_a_kitty_gets_only_the_gap_to_the_winner():
    played = table([deal(None, a=10, b=15, c=30)], scoring="lowest", stake=2, stake_to="kitty")
    assert owed(played) == [("b", None, 10), ("c", None, 40)]


def test_the_free_scorings_swap_at_any_time_but_not_with_the_others():
    played = table(DEALS, scoring="highest")
    assert played.edit("change_rules", changes={"scoring": "penalty"}) == "free_scoring_fixed"
    assert played.edit("change_rules", changes={"game_end": "knockout"}) == "rules_clash"
    played.edit("change_rules", changes={"scoring": "lowest"})
    assert (played.totals, played.view["order"]) == ([145, 100, -16], ["c", "b", "a"])
    lowest = {"changes": {"scoring": "lowest"}}
    assert table([deal("a", b=5)]).edit("change_rules", **lowest) == "free_scoring_fixed"
    assert table().edit("change_rules", **lowest) is None


def test_figures_below_zero_travel_in_a_link_and_stand_plainly_in_the_export():
    match = read_match(table(DEALS, scoring="highest").file)
    text = write_exported(match, ";", {"deal": "Deal", "out": "Out", "total": "Total"})
    assert "1;85;40;-20;/\r\n" in text
    assert "#1" not in text
    assert content_of(read_match(text)) == content_of(match)
    assert read_link(write_link(match)) == match
