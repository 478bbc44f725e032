import json

import pytest
from hypothesis import given

from romme_core import RommeError, Rules, parse_cards, read_match, score
from romme_core.game.rules import PRESETS
from romme_core.game.scoring import deal_average
from tests.core.matches import CASES, any_file_data, deal, match_of
from tests.core.plain import plain_over, plain_ranks, plain_totals


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_recorded_case(case):
    result = score(read_match(json.dumps(case["match"])))
    standings = [{"name": s.name, "total": s.total, "rank": s.rank} for s in result.standings]
    assert {"over": result.over, "standings": standings} == case["expected"]


def test_a_figure_carries_its_arithmetic_and_the_fine_comes_last():
    hand = {"points": 30, "jokers": 1, "never_melded": True}
    played = deal("a", b=hand, c=7) | {"hand_romme": True, "adjust": {"b": 10, "a": 5}}
    match = match_of([played], rules={"never_melded_doubles": True, "out_score": -20})
    figures = score(match).rows[0].figures
    assert {key: (f.base, f.multipliers, f.adjust, f.value) for key, f in figures.items()} == {
        "a": (-20, (), 5, -15),
        "b": (50, (2, 2), 10, 210),
        "c": (7, (2,), 0, 14),
    }


def test_a_player_who_left_cannot_end_the_match():
    players = [{"id": one, "name": one} for one in "abc"]
    players[2]["left_after"] = 1
    assert not score(match_of([deal("a", b=5, c=600)], players=players)).over


def test_the_average_counts_those_who_played_and_no_fines():
    match = match_of([deal("a", b=10, c=21, d=11) | {"adjust": {"b": 99, "e": 99}}], seats=5)
    assert deal_average(match.deals[0], match.rules) == 11  # 42 / 4, half up


@given(any_file_data())
def test_the_replay_agrees_with_a_plain_scorer(data):
    match = read_match(json.dumps(data))
    result = score(match)
    assert {one.id: one.total for one in result.standings} == plain_totals(data)
    starts = {player.id: player.start for player in match.players}
    for standing in result.standings:
        figures = [row.counting[standing.id] for row in result.rows if standing.id in row.counting]
        assert standing.total == starts[standing.id] + sum(figure.value for figure in figures)
    assert {one.id: one.rank for one in result.standings if one.rank} == plain_ranks(data)
    assert result.over == plain_over(data)


@pytest.mark.parametrize(
    "rule",
    [
        {"limit": 49},
        {"limit": 5001},
        {"limit": 500.0},
        {"deals": 0},
        {"deals": True},
        {"first_meld": 61},
        {"joker": 101},
        {"ace": 0},
        {"hand_size": 14},
        {"stake": -1},
        {"scoring": "minus"},
        {"game_end": "knockout", "scoring": "club"},
        {"out_score": 5},
        {"out_score": False},
        {"hand_romme_doubles": 1},
        {"opening": "right"},
        {"jokers_in_pack": 3},
    ],
)
def test_a_rule_outside_its_values_is_refused_by_name(rule):
    with pytest.raises(RommeError, match=next(iter(rule))):
        Rules(**rule)


def test_the_family_preset():
    standard, family = vars(PRESETS["standard"]), vars(PRESETS["family"])
    assert dict(family.items() - standard.items()) == {
        "first_meld": 30,
        "game_end": "deals",
        "low_ace_in_hand": False,
        "opening": "left",
        "meld_in_first_round": False,
    }


def test_cards_are_read_in_any_case_and_spacing():
    assert [str(card) for card in parse_cards(" 10h, jk\nAS ")] == ["10H", "JK", "AS"]


@pytest.mark.parametrize("word", ["1H", "K", "7X", "JKH", "A1", "Aſ"])
def test_an_unknown_card_is_named(word):
    with pytest.raises(RommeError, match=word):
        parse_cards(f"7H {word}")
