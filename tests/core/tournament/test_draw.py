"""Tables by draw."""

import sys
from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, draw_tables
from tests.core.examples import examples
from tests.core.tournaments import Evening

SEEDS = range(2 if sys.platform == "emscripten" else 20)


def people(count):
    return [f"P{number}" for number in range(count)]


def drawn(count, series, seed, size=4):
    earlier = []
    for _ in range(series):
        earlier.append(draw_tables(people(count), earlier, seed=seed, size=size))
    return earlier


def meetings(*series):
    return Counter(
        frozenset(two) for one in series for table in one for two in combinations(table, 2)
    )


def smaller_seats(*series):
    return Counter(
        name for one in series for table in one if len(table) < max(map(len, one)) for name in table
    )


@pytest.mark.parametrize(("count", "series"), [(16, 3), (24, 4), (25, 3), (46, 5), (200, 3)])
def test_nobody_meets_twice(count, series):
    for seed in SEEDS[: 1 if count > 100 else None]:
        assert set(meetings(*drawn(count, series, seed)).values()) == {1}, seed


@pytest.mark.parametrize(
    ("count", "size", "sizes"),
    [
        (3, 4, [3]),
        (5, 4, [5]),
        (6, 4, [3, 3]),
        (9, 4, [3, 3, 3]),
        (14, 4, [4, 4, 3, 3]),
        (4, 3, [4]),
        (8, 3, [4, 4]),
        (7, 6, [4, 3]),
        (11, 5, [4, 4, 3]),
    ],
)
def test_as_few_tables_as_hold_everyone_and_none_below_three(count, size, sizes):
    assert list(map(len, draw_tables(people(count), [], seed=1, size=size))) == sizes


@examples(12)
@given(st.integers(20, 60), st.integers(3, 6), st.integers(1, 3), st.integers())
def test_all_sit_once_and_nobody_has_two_more_small_tables_than_another(count, size, series, seed):
    earlier = drawn(count, series, seed, size)
    for played, tables in enumerate(earlier, 1):
        assert sorted(name for table in tables for name in table) == sorted(people(count))
        assert max(map(len, tables)) - min(map(len, tables)) <= 1
        had = [smaller_seats(*earlier[:played])[name] for name in people(count)]
        assert max(had) - min(had) <= 1


def test_where_repeats_cannot_be_avoided_they_are_the_fewest_there_can_be():
    *earlier, last = drawn(7, 3, seed=5)

    def repeats(tables):
        return len(meetings(tables).keys() & meetings(*earlier).keys())

    def is_fair(tables):
        had = [smaller_seats(*earlier, tables)[name] for name in people(7)]
        return max(had) - min(had) <= 1

    ways = {(frozenset(one[:4]), frozenset(one[4:])) for one in permutations(people(7))}
    assert repeats(last) == min(repeats(one) for one in ways if is_fair(one)) > 0


def test_a_seed_gives_the_same_tables_in_every_python_and_another_seed_others():
    assert draw_tables("ABCDEFGH", [], seed=7) == (("A", "B", "G", "H"), ("F", "D", "E", "C"))
    assert len({draw_tables("ABCDEFGH", [], seed=seed) for seed in ("a", "b", 1, 2)}) == 4


@pytest.mark.parametrize("count", [20, 23, 24, 26, 28, 46])
def test_nobody_has_one_table_number_three_times_in_four_series(count):
    for seed in SEEDS[:5]:
        numbers = Counter(
            (name, at)
            for one in drawn(count, 4, seed)
            for at, table in enumerate(one)
            for name in table
        )
        assert max(numbers.values()) < 3, seed


def test_a_table_that_shrank_counts_as_a_small_one():
    for seed in SEEDS:
        evening = Evening(people(16)).seat(seed=f"{seed}")
        absent, *three = (seat["name"] for seat in evening.tables()[0]["seats"])
        evening.type(dict.fromkeys(people(16), 9) | {absent: None})
        small = evening.edit("drop_out", entrant=evening.id_of(absent)).seat().tables()[3]["seats"]
        assert len({seat["name"] for seat in small} - set(three)) == 3


def test_people_may_come_and_go_between_series():
    first = draw_tables(people(26), [], seed=1)
    now = [*people(26)[2:], "Late", "Later"]
    second = draw_tables(now, [[list(table) for table in first]], seed=1)
    assert sorted(name for table in second for name in table) == sorted(now)
    assert set(meetings(first, second).values()) == {1}


@pytest.mark.parametrize(
    ("players", "size", "code"),
    [("AB", 4, "too_few_entrants"), ("ABCA", 4, "name_twice"), ("ABCD", 7, "out_of_range")],
)
def test_what_cannot_be_seated_is_refused(players, size, code):
    with pytest.raises(RommeError) as refused:
        draw_tables(players, [], seed=1, size=size)
    assert refused.value.code == code
