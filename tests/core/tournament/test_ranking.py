"""The rankings."""

from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.examples import examples
from tests.core.tournaments import Evening

FOUR = ["A", "B", "C", "D"]


def totals(*values, names=FOUR):
    return dict(zip(names, values, strict=True))


def lanterns(evening):
    return [one["name"] for one in evening.view["ranking"] if one["lantern"]]


def test_sums_rank_in_the_direction_of_the_scoring_and_equals_share_a_place():
    evening = Evening(FOUR).seat().type(totals(10, 50, 30, 30)).seat().type(totals(5, 0, 20, 40))
    assert evening.places() == [(1, "A", 15), (2, "B", 50), (2, "C", 50), (4, "D", 70)]
    assert lanterns(evening) == ["D"]
    assert evening.view["over"]
    evening = Evening(FOUR, rules={"scoring": "plus"}).seat().type(totals(10, 50, 10, 30))
    assert evening.places() == [(1, "B", 50), (2, "D", 30), (3, "A", 10), (3, "C", 10)]
    assert lanterns(evening) == ["A", "C"]
    assert not evening.view["over"]


def test_there_is_no_lantern_before_a_result_nor_for_those_who_lead():
    evening = Evening(FOUR).seat()
    assert evening.places() == [(None, name, 0) for name in FOUR]
    assert lanterns(evening) == lanterns(evening.type(totals(7, 7, 7, 7))) == []


def test_more_series_rank_ahead_and_the_lantern_goes_to_the_last_who_has_them_all():
    evening = Evening(FOUR).seat().type(totals(10, 20, 30, 1))
    evening.edit("drop_out", entrant=evening.id_of("D")).edit("enter", names=["E", "F"])
    evening.edit("drop_out", entrant=evening.id_of("F"))
    evening.seat().type(totals(10, 20, 30, 900, names="ABCE"))
    assert evening.places() == [
        (1, "A", 20),
        (2, "B", 40),
        (3, "C", 60),
        (4, "D", 1),
        (5, "E", 900),
    ]
    assert lanterns(evening) == ["C"]


def test_the_worst_series_is_dropped_and_a_missed_one_first():
    evening = Evening(FOUR, planned=3, drop_worst=True).seat().type(totals(90, 10, 20, 30))
    evening.edit("enter", names=["E"]).seat().type(totals(1, 10, 20, 30, 6, names="ABCDE"))
    assert evening.places()[0] == (1, "B", 20), "two of three count, so none is dropped yet"
    evening.seat().type(totals(2, 50, 20, 5, 70, names="ABCDE"))
    assert evening.places() == [(1, "A", 3), (2, "B", 20), (3, "D", 35), (4, "C", 40), (5, "E", 76)]
    assert [one["dropped"] for one in evening.view["ranking"]] == [0, 2, 0, 0, None]
    assert lanterns(evening) == ["E"]


def test_club_points_are_parted_by_the_hands_only_where_all_of_those_are_known():
    evening = Evening("ABCDEF", planned=1, rules={"scoring": "club", "deals": 1}).seat()
    one, two = evening.tables()
    (a, b, c), (d, e, f) = ([seat["name"] for seat in table["seats"]] for table in (one, two))
    evening.edit("take_result", file=evening.play(one, [None, 9, 4]))
    evening.edit("take_result", file=evening.play(two, [None, 4, 50]))
    places = {name: place for place, name, _ in evening.places()}
    assert places == {a: 1, d: 1, c: 3, e: 3, b: 5, f: 6}
    evening.type({d: 5, e: 3, f: 0}, [2])
    places = {name: place for place, name, _ in evening.places()}
    assert places == {a: 1, d: 1, c: 3, e: 3, b: 3, f: 6}


def test_a_series_counts_once_it_is_complete_and_until_then_nobody_has_the_lantern():
    names = list("ABCDEFGH")
    first, second = totals(*range(1, 9), names=names), totals(*range(80, 0, -10), names=names)
    evening = Evening(names).seat().type(first, [1])
    assert {place for place, *_ in evening.places()} == {None}
    after_one = evening.type(first).places()
    assert lanterns(evening) == ["H"]
    assert lanterns(evening.seat()) == []
    evening.type(second, [1])
    assert (evening.places(), lanterns(evening)) == (after_one, [])
    assert sum(one["scores"][1] is not None for one in evening.view["ranking"]) == 4
    assert [[seat["name"] for seat in one["best"]] for one in evening.view["series"]] == [["A"], []]
    assert (evening.type(second).places()[0], lanterns(evening)) == ((1, "H", 18), ["A"])


@pytest.mark.parametrize(
    ("tie_break", "places"),
    [
        ("none", "1A 1B 1C 4D"),
        ("last", "1C 2A 2B 4D"),
        ("best", "1B 2A 2C 4D"),
        ("lots", "1A 1B 1C 4D"),
    ],
)
def test_the_organiser_chooses_what_parts_equal_sums(tie_break, places):
    evening = Evening(FOUR, planned=3, tie_break=tie_break)
    for series in [(10, 5, 30, 0), (20, 25, 20, 0), (30, 30, 10, 61)]:
        evening.seat().type(totals(*series))
    assert " ".join(f"{place}{name}" for place, name, _ in evening.places()) == places


def test_lots_part_only_those_who_drew_them_together():
    evening = Evening(FOUR, planned=1, tie_break="lots").seat().type(totals(5, 5, 9, 9))
    for order in ("AB", "DC", "BA"):
        evening.edit("enter_lots", order=list(map(evening.id_of, order)))
    assert evening.places() == [(1, "B", 5), (2, "A", 5), (3, "D", 9), (4, "C", 9)]
    assert evening.type(totals(5, 9, 5, 20)).places()[:2] == [(1, "A", 5), (1, "C", 5)]


def test_points_held_come_before_the_tie_break():
    evening = Evening(
        "ABCD", planned=1, tie_break="lots", rules={"scoring": "club", "deals": 1}
    ).seat()
    (table,) = evening.tables()
    a, b, c, d = (seat["name"] for seat in table["seats"])
    evening.edit("take_result", file=evening.play(table, [None, 9, 9, 4]))
    evening.edit("enter_lots", order=list(map(evening.id_of, (c, b, d))))
    assert [name for _, name, _ in evening.places()] == [a, d, c, b]


def test_a_tandem_has_the_sum_of_both_and_sits_apart():
    names = list("ABCDEFGH")
    evening = Evening([], planned=3, drop_worst=True)
    evening.edit(
        "enter",
        names=names,
        towns={"A": "Kiel", "B": "Ulm"},
        partners={"A": "B", "C": "D", "E": "F"},
    )
    evening.edit(
        "rename_entrant", entrant=evening.id_of("G"), name="G", town="", partner=evening.id_of("F")
    )
    for factor in (1, 2, 3):
        evening.seat().type(
            totals(*(factor * one for one in (9, 1, 2, 3, 4, 5, 6, 7)), names=names)
        )
        for table in evening.tables():
            seated = {seat["name"] for seat in table["seats"]}
            assert not any(set(two) <= seated for two in ("AB", "CD", "FG"))
    assert [
        (one["place"], one["name"], one["town"], one["total"])
        for one in evening.view["tandemRanking"]
    ] == [
        (1, "C & D", "", 15),
        (2, "A & B", "Kiel / Ulm", 30),
        (3, "F & G", "", 33),
    ]


@examples(25)
@given(st.data(), st.booleans(), st.sampled_from(["penalty", "plus"]))
def test_a_place_is_one_more_than_the_number_who_did_better(data, drop_worst, scoring):
    names = list("ABCDEFG")
    evening = Evening(names, planned=3, drop_worst=drop_worst, rules={"scoring": scoring})
    sign, scores = (1 if scoring == "penalty" else -1), defaultdict(list)
    for _ in range(data.draw(st.integers(1, 3))):
        away = data.draw(st.sets(st.sampled_from(names), max_size=3))
        for name in names:
            evening.edit("drop_out" if name in away else "play_again", entrant=evening.id_of(name))
        typed = {name: data.draw(st.integers(1, 4)) for name in names if name not in away}
        evening.seat("ranking").type(typed)
        for name, total in typed.items():
            scores[name].append(sign * total)
    best = {name: sorted(own)[: 3 - drop_worst] for name, own in scores.items()}
    merit = {name: (-len(own), sum(own)) for name, own in best.items()}
    expected = [
        (1 + sum(other < own for other in merit.values()), name, sign * own[1])
        for name, own in merit.items()
    ]
    assert evening.places() == sorted(expected)
