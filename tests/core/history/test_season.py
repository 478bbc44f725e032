"""The season table against a plain reading of its rules, and what the page is told besides."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from romme_core import RommeError, score, season_table
from romme_core.bridge import season
from romme_core.history.past import past_match
from tests.core.history.calls import asked, digests
from tests.core.matches import NAMES, deal, match_of


def totals(day=None, *, highest_wins=False, **given):
    return replace(past_match(list(given.items()), highest_wins=highest_wins), created=day)


def table(matches, **options):
    return [
        (one.rank, one.name, one.value, one.matches) for one in season_table(matches, **options)
    ]


WEEKS = [totals(Erna=138, Oma=157, Paul=300), totals(Erna=200, Oma=20), totals(Erna=62, Oma=23)]


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({}, [(1, "Oma", 2, 3), (2, "Erna", 1, 3), (3, "Paul", 0, 1)]),
        ({"by": "win_share"}, [(1, "Oma", 2 / 3, 3), (2, "Erna", 1 / 3, 3), (3, "Paul", 0, 1)]),
        ({"by": "sum"}, [(1, "Oma", 200, 3), (2, "Erna", 400, 3), (None, "Paul", 300, 1)]),
        ({"by": "sum", "best": 1}, [(1, "Oma", 20, 3), (2, "Erna", 62, 3), (3, "Paul", 300, 1)]),
        (
            {"by": "average", "best": 2, "at_least": 2},
            [(1, "Oma", 21.5, 3), (2, "Erna", 100, 3), (None, "Paul", 300, 1)],
        ),
    ],
)
def test_each_measure(options, rows):
    running = match_of([deal("a", b=1, c=1)])
    assert table(iter([*WEEKS, running, match_of(finished=True)]), **options) == rows


def plain_table(matches, by, best, at_least, highest_wins):
    own = {}
    for match in matches:
        for one in score(match).standings:
            own.setdefault(one.name, []).append(one)
    rows = {}
    for name, results in own.items():
        wins = sum(one.rank == 1 for one in results)
        kept = sorted((one.total for one in results), reverse=highest_wins)[:best]
        values = {"wins": wins, "win_share": Fraction(wins, len(results)), "sum": sum(kept)}
        rows[name] = values.get(by, Fraction(sum(kept), len(kept))), len(kept), len(results)
    sign = -1 if by in ("sum", "average") and not highest_wins else 1
    needed = max(row[1] for row in rows.values()) if by == "sum" and not highest_wins else 0
    ranked = {name: row[0] for name, row in rows.items() if row[1] >= needed and row[2] >= at_least}
    ranks = {
        name: 1 + sum(sign * other > sign * value for other in ranked.values())
        for name, value in ranked.items()
    }
    return {(ranks.get(name), name, float(row[0]), row[2]) for name, row in rows.items()}


def test_random_seasons_follow_the_rules_in_any_order():
    shared = 0
    for seed in range(300):
        chance = random.Random(seed)
        high, by = chance.random() < 0.5, chance.choice(["wins", "win_share", "sum", "average"])
        options = {"by": by, "best": chance.choice([None, 1, 3]), "at_least": chance.randint(1, 3)}
        matches = [
            totals(
                highest_wins=high, **{one: chance.randint(1, 4) for one in chance.sample(NAMES, 3)}
            )
            for _ in range(chance.randint(1, 6))
        ]
        rows = table(matches, **options)
        assert set(rows) == plain_table(matches, *options.values(), high)
        assert rows == table(reversed(matches), **options)
        placed = [row[:2] for row in rows if row[0]]
        assert [row[:2] for row in rows[: len(placed)]] == sorted(placed)
        short = [row[3] < options["at_least"] for row in rows]
        assert short == sorted(short)
        shared += len({rank for rank, _ in placed}) < len(placed)
    assert shared > 100


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"by": "sum"}, "mixed_scorings"),
        ({"by": "average"}, "mixed_scorings"),
        ({"by": "points"}, "bad_measure"),
        ({"best": 0}, "out_of_range"),
        ({"at_least": "2"}, "wrong_type"),
    ],
)
def test_what_cannot_be_ranked_is_refused(options, code):
    mixed = [*WEEKS, totals(highest_wins=True, Erna=1, Oma=2)]
    assert season_table(mixed)[0].value == 3
    with pytest.raises(RommeError) as refused:
        season_table(mixed, **options)
    assert refused.value.code == code


def test_the_page_gets_the_same_rows_and_is_offered_no_sum_that_pays_for_staying_away():
    found = digests([*WEEKS * 2, totals(highest_wins=True, Erna=1, Oma=2)])
    answer = asked("table", found, measure={"by": "sum", "scoring": "penalty", "best": 4})
    assert [tuple(one.values()) for one in answer["measures"][2:]] == [
        ("average", "penalty", None),
        *(("sum", "penalty", best) for best in (3, 5, 6)),
        ("average", "plus", None),
        ("sum", "plus", None),
    ]
    rows = [(one["rank"], one["name"], one["value"], one["matches"]) for one in answer["rows"]]
    assert rows == table(WEEKS * 2, by="sum", best=6)


def test_a_guest_takes_no_place_and_a_rate_needs_a_third_of_the_most_matches():
    found = digests([*WEEKS, WEEKS[1]])
    answer = asked("table", found, guests=["OMA"], measure={"by": "win_share"})
    assert [(one["rank"], one["name"]) for one in answer["rows"]] == [
        (1, "Erna"),
        (None, "Paul"),
        (None, "Oma"),
    ]
    assert answer["minimum"] == 2


def test_records_stay_with_whoever_set_them_first():
    def evening(day, *deals):
        return match_of(deals, created=day, finished=True)

    hand = {"hand_romme": True}
    found = digests(
        [
            evening("2026-01-01T20:00", deal("a", b=5, c=50)),
            evening("2026-01-02T01:00", deal("a", b=9, c=20) | hand),
            evening("2026-01-08", deal("a", b=5, c=5)),
            evening("2026-02-15", deal("b", a=10, c=19) | hand),
            evening("2026-02-15", deal("b", a=70, c=70)),
        ]
    )
    assert [tuple(one.values()) for one in asked("table", found)["records"]] == [
        ("evening", "Anna", 2, "2026-01-01"),
        ("streak", "Anna", 3, "2026-01-08"),
        ("hand_romme", "Anna", 58, "2026-01-01"),
        ("closest", "Anna", 5, "2026-01-01"),
    ]
    assert season.review("2026") == {
        "days": 3,
        "deals": 5,
        "handRommes": 2,
        "month": ("2026-01", 3),
    }
    assert asked("table", found[:1])["records"] == []
