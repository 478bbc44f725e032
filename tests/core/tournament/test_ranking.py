"""The ranking, and its CSV."""

from collections import defaultdict

from hypothesis import given
from hypothesis import strategies as st

from romme_core.bridge import tournament as calls
from tests.core.examples import examples
from tests.core.tournaments import Evening

FOUR = ["A", "B", "C", "D"]
HEADS = {
    key: key
    for key in ("place", "name", "series", "total", "counted", "dropped", "held", "lantern")
}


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
    assert calls.export(**evening.given, separator=";", words=HEADS).splitlines() == [
        "\ufeffplace;name;series 1;series 2;series 3;total;counted;dropped;held;lantern",
        "1;A;90;1;2;3;2;1;;",
        "2;B;10;10;50;20;2;3;;",
        "3;D;30;30;5;35;2;1;;",
        "4;C;20;20;20;40;2;1;;",
        "5;E;;6;70;76;2;;;x",
    ]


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


def test_a_name_stays_text_in_the_csv():
    names = ["=1+1", 'A "B"; C', "-x", "D"]
    evening = Evening(names).seat().type(totals(1, 2, 3, -4, names=names))
    rows = calls.export(**evening.given, separator=";", words=HEADS).splitlines()[1:]
    assert rows == [
        "1;D;-4;-4;1;;;",
        "2;'=1+1;1;1;1;;;",
        '3;"A ""B""; C";2;2;1;;;',
        "4;'-x;3;3;1;;;x",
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
