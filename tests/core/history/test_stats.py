"""The season below is small enough to add up by eye; its expected values come from the comments."""

import json
import random
from dataclasses import astuple, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import player_stats, read_match, write_match
from romme_core.bridge import people, season
from romme_core.game.scoring import SCORINGS
from romme_core.history.people import rename_person
from romme_core.history.stats import kitty
from romme_core.history.summary import summarise
from tests.core.examples import examples
from tests.core.history.calls import asked, call, digests, rival, stats_of
from tests.core.matches import NAMES, any_file_data, deal, match_of
from tests.core.plain import (
    counting_deals,
    hands_of,
    plain_over,
    plain_ranks,
    plain_rules,
    winner_of,
)

HAND_ROMME = {"hand_romme": True}


def seats(*names, **facts):
    return [
        {"id": name.strip()[0].lower(), "name": name} | facts.get(name.strip()[0].lower(), {})
        for name in names
    ]


SEASON = [
    # Anna 0, 0, 30 = 30 wins.  Ben 20, 80, 0 = 100.  Cara 35, 30, 10 = 75.
    match_of(
        [deal("a", b=20, c=35), deal("a", b=40, c=15) | HAND_ROMME, deal("b", a=30, c=10)],
        rules={"limit": 100},
        created="2025-12-31T22:00:00+01:00",
    ),
    # Anna -10, 25 = 15 and Ben 25, -10 = 15 share the win.  Cara 5 + joker, 7 + fine = 42.
    match_of(
        [
            deal("a", b=25, c={"points": 5, "jokers": 1}),
            deal("b", a=25, c=7) | {"adjust": {"c": 10}},
        ],
        players=seats("ANNA", " ben ", "Cara"),
        rules={"game_end": "deals", "deals": 2, "out_score": -10},
        created="2025-12-31T21:30:00Z",
    ),
    # Cara 0 leaves in the lead.  Anna 50, 12, sits out for 90 = 152.  Ben 9, 0, 4 = 13 wins.
    # Dora joins at 50: 22, 6 = 78.  Nobody goes out in the last deal.
    match_of(
        [
            deal("c", a=50, b=9),
            deal("b", a=6, d=11) | HAND_ROMME,
            deal(None, b=4, d=6) | {"adjust": {"a": 90}},
        ],
        players=seats(
            "Anna", "Ben", "Cara", "Dora", c={"left_after": 1}, d={"joined_after": 1, "start": 50}
        ),
        finished=True,
        created="2026-01-10",
    ),
    # Still running.  Anna 88, 3, 2.  Dora 0, 0, 0.
    match_of(
        [deal("d", a=44) | HAND_ROMME, deal("d", a=3), deal("d", a=2)],
        players=seats("Anna", "Dora"),
        created="2026-02-01T20:00:00+01:00",
    ),
    # Anna 0 wins.  Ben 61.
    match_of([deal("a", b=61)], seats=2, finished=True, created="2026-03-01T20:00:00+01:00"),
]

# Matches, wins, streak; deals played, won, Hand-Rommés, streak; penalty, worst deal, in all,
# and the penalty of the deals lost, which lacks the -10 for going out.
EXPECTED = [
    ("Anna", 4, 3, 2, 11, 4, 1, 2, 30 + 15 + 62 + 93 + 0, 88, 200 + 90, 200 + 10),
    ("Ben", 4, 2, 2, 9, 3, 1, 1, 100 + 15 + 13 + 61, 80, 189, 189 + 10),
    ("Dora", 1, 0, 0, 5, 3, 1, 3, 28 + 0, 22, 28, 28),
    ("Cara", 2, 0, 0, 6, 1, 0, 1, 75 + 42 + 0, 35, 117, 117),
]


def test_the_season_table():
    stats = player_stats(iter(SEASON))
    assert list(stats) == ["Anna", "Ben", "Dora", "Cara"]
    assert [astuple(record)[:12] for record in stats.values()] == EXPECTED


def test_no_matches_give_no_records():
    assert player_stats([]) == {}


def test_a_match_without_deals_counts_only_if_it_is_known_by_its_final_totals():
    assert player_stats([match_of(finished=True)]) == {}
    totals = seats("Anna", "Ben", a={"start": 120}, b={"start": 80})
    assert player_stats([match_of(players=totals)]) == {}
    stats = player_stats([match_of(players=totals, finished=True)])
    assert [(one.name, one.matches, one.wins) for one in stats.values()] == [
        ("Ben", 1, 1),
        ("Anna", 1, 0),
    ]


def test_copies_that_were_both_kept_count_their_shared_deals_once():
    shared = [deal("a", b=65, c=40), deal("b", a=84, c=51)]
    mine = match_of([*shared, deal("c", a=1, b=2)], id="m", finished=True)
    theirs = match_of([*shared, deal("c", a=10, b=20)], id="x", copy_of="m", finished=True)
    files = [write_match(one) for one in (mine, theirs)]
    assert [call("summary", file=file)["origin"] for file in files] == ["m", "m"]
    rows = stats_of(call("copies", files=files), "Anna", "Ben", "Cara")
    assert {one["name"]: (one["matches"], one["dealsPlayed"], one["penalty"]) for one in rows} == {
        "Anna": (1, 4, 84 + 1 + 10),
        "Ben": (1, 4, 65 + 2 + 20),
        "Cara": (1, 4, 40 + 51),
    }


@pytest.mark.parametrize(("first", "penalty"), [([deal("a", b=10, c=40)], 19), ([], 9)])
def test_a_shared_deal_that_one_copy_corrected_or_deleted_does_not_come_back(first, penalty):
    second = deal("b", a=84, c=51)
    earlier = match_of([deal("a", b=65, c=40), second], id="m")
    later = match_of([*first, second, deal("c", a=7, b=9)], id="x", copy_of="m", finished=True)
    found = call("copies", files=[*map(write_match, (earlier, later))])
    assert stats_of(found, "Ben")[0]["penalty"] == penalty


def test_streaks_follow_the_dates_and_else_the_order_given():
    shuffled = [SEASON[index] for index in (2, 0, 4, 1, 3)]
    assert player_stats(shuffled)["Anna"].longest_streak == 2
    undated = [replace(match, created=None) for match in shuffled]
    assert player_stats(undated)["Anna"].longest_streak == 3


def test_a_small_sample_has_no_rate():
    stats = player_stats(SEASON)
    assert stats["Anna"].average_penalty == pytest.approx(200 / 11)
    assert stats["Ben"].average_penalty is None
    assert player_stats(SEASON * 2 + SEASON[:1])["Anna"].win_rate is None
    assert player_stats(SEASON * 2 + SEASON[:2])["Anna"].win_rate == 0.8


def test_a_lost_deal_is_any_that_was_played_without_going_out():
    deals = [
        deal("a", b=1, c=1) | {"adjust": {"a": 50}},
        deal("b", a=20, c=1) | HAND_ROMME,
        deal("b", a=7, c=1) | {"adjust": {"a": 10}},
        deal(None, a=3, b=1, c=1),
        deal("b", c=1) | {"adjust": {"a": 90}},
    ]
    match = match_of(deals, rules={"out_score": -10})
    anna = player_stats([match] * 3)["Anna"]
    assert (anna.deals_lost, anna.lost_penalty) == (9, 3 * (40 + 17 + 3))
    assert (anna.average_penalty, anna.average_lost_penalty) == (25, None)
    assert player_stats([match] * 4)["Anna"].average_lost_penalty == 20


def some_evening(chance, names):
    """Matches so short that records are often equal."""
    matches = []
    for _ in range(chance.randint(1, 4)):
        seated = chance.sample(range(len(names)), 2)
        out, other = chance.choice(["ab", "ba"])
        deals = [deal(out, **{other: chance.randint(0, 2)})] * chance.randint(1, 2)
        players = [{"id": one, "name": names[at]} for one, at in zip("ab", seated, strict=True)]
        matches.append(match_of(deals, players=players, finished=chance.random() < 0.8))
    return matches


def test_records_stand_by_wins_then_by_fewer_matches_then_by_deals_won():
    for seed in range(40):
        records = player_stats(some_evening(random.Random(seed), NAMES)).values()
        merits = [(-one.wins, one.wins and one.matches, -one.deals_won) for one in records]
        assert merits == sorted(merits)


def test_the_wins_are_those_of_the_table_and_of_the_copy_that_counts():
    first = deal("b", a=5, c=9)
    behind = match_of([first], id="m", finished=True)
    ahead = match_of([first, deal("c", a=50, b=50)], id="x", copy_of="m", finished=True)
    copies = call("copies", files=[write_match(behind), write_match(ahead)])
    found = season.winners([*digests([*SEASON, match_of(finished=True)]), *copies])
    winners = [(one["name"], one["wins"]) for one in found]
    assert winners == [("Anna", 3), ("Ben", 2), ("Cara", 1)]


def test_a_corrected_deal_corrects_the_statistics():
    corrected = match_of([deal("b", a=61)], seats=2, finished=True, created=SEASON[4].created)
    stats = player_stats([*SEASON[:4], corrected])
    assert (stats["Anna"].wins, stats["Ben"].wins, stats["Ben"].longest_streak) == (2, 3, 3)


def test_a_renamed_person_keeps_their_history():
    stats = player_stats(rename_person(match, "anna", "Oma") for match in SEASON)
    assert astuple(stats["Oma"])[1:12] == EXPECTED[0][1:]
    assert "Anna" not in stats


def test_two_seats_held_in_turn_are_one_match_and_namesakes_are_two_people():
    players = [
        {"id": "a", "name": "Anna", "left_after": 1},
        {"id": "b", "name": "Ben"},
        {"id": "c", "name": "anna", "joined_after": 1},
        {"id": "d", "name": "Ben"},
    ]
    match = match_of([deal("a", b=5, d=1), deal("c", b=5, d=1)], players=players, finished=True)
    stats = player_stats([match])
    assert [(one.name, one.matches, one.wins, one.deals_won) for one in stats.values()] == [
        ("Anna", 1, 1, 2),
        ("Ben", 1, 0, 0),
        ("Ben (2)", 1, 0, 0),
    ]


@pytest.mark.parametrize(
    ("one", "other", "counts"),
    [
        ("Anna", "Ben", (2, 1, 1)),
        ("Ben", "Cara", (1, 0, 1)),
        ("Anna", "Dora", (0, 0, 1)),
        ("Cara", "Dora", None),
    ],
)
def test_head_to_head_counts_the_matches_that_both_finished(one, other, counts):
    assert rival(digests(SEASON), one, other) == counts


@pytest.mark.parametrize(
    ("created", "started"),
    [
        ("20260301T2000+0100", "2026-03-01T19:00:00.000+00:00"),
        ("2026-W10-7", "2026-03-08"),
        ("0001-01-01T00:00+01:00", None),
    ],
)
def test_any_date_is_put_in_a_form_that_browsers_read(created, started):
    assert summarise(match_of(created=created)).started == started


def test_the_page_gets_the_same_table_from_kept_digests():
    rows = stats_of(digests(SEASON), "Anna", "Ben", "Dora", "Cara")
    assert [tuple(row.values())[:12] for row in rows] == EXPECTED
    assert people.behind([["ANNA", 1], ["Anna", 4]]) == [
        {"key": "anna", "name": "Anna", "matches": 5}
    ]


def test_the_season_as_csv_has_no_formulas_and_no_rates_from_small_samples():
    matches = [rename_person(match, "Anna", "=1+1") for match in SEASON * 2 + SEASON[:2]]
    heads = {"name": "Name", "wins": "Siege", "winRate": "Quote", "averagePenalty": "Schnitt"}
    heads |= {"averageLostPenalty": "Verloren", "place": "Platz"}
    text = asked("export", digests(matches), heads=heads, separator=";")
    # Anna has 2 × 200 + 45 points from 27 deals, Dora 56 from 10.
    # Anna lost 16 of hers, for 2 × 210 + 55 points, and Dora only 4.
    lines = text.removeprefix("\ufeff").splitlines()
    assert lines[:2] == ["Name;Siege;Quote;Schnitt;Verloren;Platz", "'=1+1;8;80,0;16,5;29,7;1"]
    assert lines[4] == "Dora;0;;5,6;;3"


@examples(20)
@given(st.lists(any_file_data(), max_size=3))
def test_everything_is_counted_once_in_any_order(files):
    matches = [read_match(json.dumps(data)) for data in files]
    deals = [(*one, plain_rules(data)) for data in files for one in counting_deals(data)]
    counted = [
        data
        for data in files
        if data["deals"] or ("finished" in data and any("start" in one for one in data["players"]))
    ]
    ranks = [rank for data in counted if plain_over(data) for rank in plain_ranks(data).values()]
    stats = player_stats(matches)

    def total(field):
        return sum(getattr(record, field) for record in stats.values())

    assert total("matches") == len(ranks)
    assert total("wins") == ranks.count(1)
    won = sum(winner_of(one, rules) in figures for one, figures, rules in deals)
    played = sum(
        who in figures for one, figures, _ in deals for who in (one["out"], *hands_of(one))
    )
    assert (total("deals_won"), total("deals_played"), total("deals_lost")) == (
        won,
        played,
        played - won,
    )
    assert total("hand_rommes") == sum(
        "hand_romme" in one and one["out"] in figures for one, figures, _ in deals
    )
    for name, record in player_stats(reversed(matches)).items():
        assert replace(record, longest_streak=0) == replace(stats[name], longest_streak=0)


@examples(40)
@given(st.lists(any_file_data(), max_size=3))
def test_each_scoring_has_only_its_own_points(files):
    records = player_stats(read_match(json.dumps(data)) for data in files).values()
    for kind in SCORINGS:
        own = [data for data in files if plain_rules(data)["scoring"] == kind]
        played, lost, recorded = [], [], 0
        for data in own:
            for one, figures in counting_deals(data):
                lost += [figures[who] for who in hands_of(one) if who in figures]
                played += [figures[who] for who in (one["out"], *hands_of(one)) if who in figures]
                recorded += sum(figures.values())
        if kind == "penalty":
            found = [(r.penalty_deals, r.penalty, r.recorded, r.worst_deal) for r in records]
            assert sum(r.lost_penalty for r in records) == sum(lost)
            assert sum(r.penalty_deals_lost for r in records) == len(lost)
        else:
            held = filter(None, (getattr(record, kind) for record in records))
            found = [(p.deals_played, p.points, p.recorded, p.best_deal) for p in held]
        sums = [sum(one[at] for one in found) for at in range(3)]
        assert sums == [len(played), sum(played), recorded]
        pick = min if kind == "lowest" else max
        record = pick((one[3] for one in found if one[3] is not None), default=None)
        assert record == pick(played, default=None)


@examples(30)
@given(st.lists(any_file_data(), max_size=3), st.integers(1, 100), st.data())
def test_the_balances_and_the_kitty_add_up_to_nothing(files, stake, data):
    matches = []
    for one in files:
        match = read_match(json.dumps(one))
        stake_to = data.draw(st.sampled_from(["winner", "kitty"]))
        matches.append(replace(match, rules=replace(match.rules, stake=stake, stake_to=stake_to)))
    balances = [record.balance for record in player_stats(matches).values()]
    assert sum(balances) + kitty(map(summarise, matches)) == 0
