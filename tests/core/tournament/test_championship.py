"""A club's season table, against a calculation of its own."""

from functools import cache

import pytest

from romme_core import read_match, season_table
from romme_core.bridge import season
from romme_core.bridge import tournament as calls
from tests.core.club_year import club_year, expected_table
from tests.core.history.calls import asked
from tests.core.tournaments import Evening

CHOICES = [("sum", None, 1), ("average", None, 45), ("sum", 30, 1), ("sum", 7, 12)]


def digests_of(*evenings):
    return [one["digest"] for it in evenings for one in calls.summaries(**it.given, asking=[])]


@cache
def year_as_read():
    evenings = club_year().evenings
    return [
        read_match(one["file"]) for it in evenings for one in calls.matches(**it.given)
    ], digests_of(*evenings)


@pytest.mark.parametrize(("by", "best", "at_least"), CHOICES)
def test_a_year_of_45_evenings_with_24_members(by, best, at_least):
    (matches, digests), results = year_as_read(), club_year().results
    expected = expected_table(results, by, best, at_least)
    assert (len(expected), max(row[2] for row in expected)) == (24, 45)
    rows = season_table(matches, by=by, best=best, at_least=at_least)
    assert [(one.rank, one.name, one.matches, one.value) for one in rows] == [
        (*row[:2], *row[3:]) for row in expected
    ]

    measure = {"by": by, "scoring": "club", "best": best}
    for first, last in [("2025-04-01", "2025-06-30"), ("2025-01-16", "2025-11-13")]:
        within = [one for one in results if first <= one[0] <= last]
        table = asked("table", digests, f"{first}/{last}", measure=measure, at_least=at_least)
        shown = [
            tuple(one[key] for key in ("rank", "name", "days", "matches", "value"))
            for one in table["rows"]
        ]
        assert shown == expected_table(within, by, best, at_least)


@pytest.mark.parametrize(("scoring", "by"), [("club", "sum"), ("penalty", "average")])
def test_a_club_goes_by_points_until_it_chooses(scoring, by):
    evening = (
        Evening("ABCD", rules={"scoring": scoring}).seat().type({"A": 1, "B": 2, "C": 3, "D": 4})
    )
    season.load(0, digests_of(evening), "2099-01-01")
    table = season.table({"period": "", "measure": None, "atLeast": None, "guests": []})
    assert (table["measure"], table["isClub"]) == (
        {"by": by, "scoring": scoring, "best": None},
        True,
    )
