"""Statistics over several kinds of scoring, knock-outs and stakes, added up in the comments."""

from dataclasses import replace

import pytest

from romme_core import player_stats, write_match
from romme_core.game.rule_edits import play_on
from romme_core.history.stats import PlayerStats, ScoringStats
from tests.core.history.calls import asked, call, digests, rival
from tests.core.matches import deal, match_of

DEALS = [deal("a", b=8, c=25), deal("b", a=15, c=40) | {"hand_romme": True}]


def played(deals=DEALS, fields=None, **rules):
    return match_of(deals, **{"version": 2, "rules": rules, "finished": True} | (fields or {}))


# Anna 0, 30.  Ben 8, 0 wins.  Cara 25, 80.
PENALTY = played()
# Anna 33, -30.  Ben -8, 110 wins.  Cara -25, -80.
PLUS_MINUS = played(scoring="plus_minus")
# Anna 33, 0.  Ben 0, 110 wins.  Cara 0, 0.
PLUS = played(scoring="plus")
# Anna 5, 2.  Ben 3, 8 wins.  Cara 1, 0.
CLUB = played(scoring="club")


def balances(found):
    season = asked("table", found)
    return {row["name"]: row["balance"] for row in season["rows"]}, season["kitty"]


def test_wins_and_deals_count_under_every_scoring_and_points_stay_apart():
    stats = player_stats([PENALTY, PLUS_MINUS, PLUS, CLUB])
    anna, ben, cara = (stats[name] for name in ("Anna", "Ben", "Cara"))
    assert (ben.matches, ben.wins, ben.longest_streak, ben.hand_rommes) == (4, 4, 4, 4)
    assert (anna.deals_played, anna.deals_won, anna.deals_lost) == (8, 4, 4)
    assert (anna.penalty, anna.recorded, anna.lost_penalty, anna.worst_deal) == (30, 30, 30, 30)
    assert anna.plus_minus == ScoringStats(
        deals_played=2, deals_won=1, points=3, recorded=3, best_deal=33
    )
    assert (cara.plus_minus.points, cara.plus_minus.best_deal) == (-105, -25)
    assert (ben.plus.points, ben.club.points, ben.club.best_deal) == (110, 11, 8)
    assert anna.balance is None


def test_an_average_is_over_the_deals_of_its_own_scoring():
    anna = player_stats([PENALTY] * 4 + [CLUB] * 5)["Anna"]
    assert (anna.average_penalty, anna.club.average) == (None, 3.5)
    anna = player_stats([PENALTY] * 10 + [CLUB] * 4)["Anna"]
    assert (anna.average_penalty, anna.average_lost_penalty, anna.club.average) == (15, 30, None)
    anna = player_stats([CLUB] * 10)["Anna"]
    assert (anna.penalty, anna.worst_deal, anna.average_penalty, anna.plus) == (0, None, None, None)


def test_a_record_made_without_the_other_scorings_is_all_penalty_points():
    counts = dict.fromkeys(["matches", "wins", "longest_streak", "hand_rommes"], 0)
    deals = {"deals_played": 10, "deals_won": 0, "longest_deal_streak": 0}
    assert PlayerStats(name="Oma", penalty=50, worst_deal=9, **counts, **deals).average_penalty == 5


def test_a_fine_for_a_deal_sat_out_is_recorded_but_not_averaged():
    match = played([*DEALS, deal("b", c=5) | {"adjust": {"a": -4}}], scoring="club")
    club = player_stats([match])["Anna"].club
    assert (club.deals_played, club.points, club.recorded) == (2, 7, 3)


def test_head_to_head_counts_under_every_scoring():
    found = digests([CLUB, PENALTY, replace(PLUS, finished=False)])
    assert asked("table", found)["scorings"] == ["penalty", "plus", "club"]
    assert rival(found, "Anna", "Cara") == (2, 0, 0)


def test_whoever_lasted_longer_in_a_knock_out_is_ahead():
    match = played([deal("a", b=50, c=10), deal("a", c=90)], game_end="knockout", limit=50)
    people = call("summary", file=write_match(match))["people"]
    assert [(one["name"], one["total"], one["knockedOutAfter"]) for one in people] == [
        ("Anna", 0, None),
        ("Cara", 100, 2),
        ("Ben", 50, 1),
    ]
    assert rival(digests([match]), "Ben", "Cara") == (0, 0, 1)


def test_balances_and_the_kitty_come_from_the_matches_that_are_over():
    # Anna pays Ben 2 × 22 and Cara pays him 2 × 97. Then the kitty gets 30, 8 and 105.
    to_winner, to_kitty = played(stake=2), played(stake=1, stake_to="kitty")
    running = replace(to_kitty, finished=False)
    assert balances(digests([to_winner, to_kitty, running, CLUB])) == (
        {"Anna": -44 - 30, "Ben": 238 - 8, "Cara": -194 - 105},
        143,
    )
    assert balances(digests([running])) == ({}, 0)
    # Ben's 11 are the most, by 4 and by 10.
    club = played(scoring="club", stake=10)
    assert balances(digests([club])) == ({"Anna": -40, "Ben": 140, "Cara": -100}, 0)


TOTALS = [{"id": "a", "name": "Anna", "start": 30}, {"id": "b", "name": "Ben", "start": 8}]


@pytest.mark.parametrize(
    ("match", "kitty"),
    [
        (played(stake=1, stake_to="kitty"), 143),
        (played([], {"players": TOTALS}, stake=1, stake_to="kitty"), 38),
    ],
)
def test_copies_of_one_match_are_paid_once(match, kitty):
    paid, found = balances(call("copies", files=[write_match(match)] * 2))
    assert (paid["Anna"], found) == (-30, kitty)


def test_a_summary_has_the_name_of_its_rules_and_those_that_were_agreed():
    match = play_on(played(fields={"rules_name": " Sunday "}, joker=30), {"limit": 600})
    summary = call("summary", file=write_match(match))
    assert (summary["rulesName"], summary["rules"]) == ("Sunday", {"joker": 30})


def test_the_csv_has_each_scoring_apart_and_money_as_plain_numbers():
    pair = played([deal("a", b=150)], {"seats": 2}, stake=1, stake_to="kitty")
    heads = {key: key for key in ("name", "recorded", "club.recorded", "club.average", "balance")}
    text = asked(
        "export",
        digests([pair, *[CLUB] * 5]),
        heads=heads | {"rules": "Regeln"},
        separator=";",
        kitty_name="Kasse",
        rules_name="=Verein",
    )
    assert text.splitlines()[1:] == [
        "Ben;150;55;5,5;-1,5;'=Verein",
        "Anna;0;35;3,5;0,0;'=Verein",
        "Cara;;5;0,5;;'=Verein",
        "Kasse;;;;1,5;'=Verein",
    ]
