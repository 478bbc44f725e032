"""The day that a deal belongs to, and a tally's days."""

import json
from dataclasses import replace

import pytest

from romme_core import RommeError, read_match, score, season_table, write_match
from romme_core.bridge import tally
from romme_core.formats.content_id import content_id
from romme_core.formats.csv_export import write_exported
from romme_core.game.dates import day_of
from romme_core.game.days import days_of, deal_days
from romme_core.game.edits import apply_edit
from tests.core.history.calls import asked, digests
from tests.core.matches import DATA, deal, match_of

DAYS = json.loads((DATA / "days.json").read_bytes())
WORDS = {"deal": "Deal", "out": "Out", "total": "Total"}


def timed(*times, version=3, **fields):
    deals = [deal("a", b=10, c=1) | ({"played": time} if time else {}) for time in times]
    return match_of(deals, version=version, **fields)


def as_tally(match, **paper):
    return apply_edit(match, "keep_tally", {"tally": "t", "paper": paper})


@pytest.mark.parametrize(("time", "day"), DAYS.items())
def test_a_day_runs_until_six_on_the_clock_of_the_table(time, day):
    assert day_of(time).isoformat() == day


def test_a_deal_without_a_time_belongs_to_the_one_before_it_or_else_to_its_match():
    match = timed(None, "2026-01-09T02:00+01:00", None, "2001-01-01T12:00Z", created="2026-01-01")
    assert [tuple(one) for one in days_of(match, score(match))] == [
        ("2026-01-01", 0, {"a": 0, "b": 10, "c": 1}),
        ("2026-01-08", 1, {"a": 0, "b": 20, "c": 2}),
        ("2001-01-01", 3, {"a": 0, "b": 10, "c": 1}),
    ]
    assert deal_days(replace(match, created=None))[:2] == [None, "2026-01-08"]
    one_evening = timed(None, "2026-01-02T02:00+01:00", created="2026-01-01")
    assert days_of(one_evening, score(one_evening)) == []


def test_the_days_and_the_tally_survive_a_match_file_and_a_spreadsheet():
    times = None, "2026-01-08T20:00+01:00", "2026-01-08T21:00+01:00", "2026-01-15T20:00+01:00"
    match = as_tally(timed(*times, created="2026-01-01"), b=-123_456_789)
    assert read_match(write_match(match)) == match
    exported = read_match(write_exported(match, ";", WORDS))
    assert deal_days(exported) == deal_days(match)
    assert exported.extra == {"tally": {"id": "t", "paper": {"p2": -123_456_789}}}


def test_a_bad_time_is_refused_unless_the_file_is_older_than_times():
    with pytest.raises(RommeError, match=r"deals\[0\].played must be an ISO 8601 date"):
        timed("soon")
    old = timed("soon", version=2)
    assert read_match(write_match(old)).deals[0].extra == {"unknown_played": "soon"}
    # The release took a time for an unknown field, and made its id from that.
    new = timed("2026-01-01T20:00Z", version=2)
    unknown = replace(new.deals[0], played=None, extra={"played": "2026-01-01T20:00Z"})
    assert content_id(new) == content_id(replace(new, deals=(unknown,)))


def test_a_correction_keeps_the_time_and_a_new_date_takes_the_deals_along():
    times = "2035-01-02T01:00+01:00", "2035-01-03T20:00+01:00", "2001-01-01T20:00+01:00"
    match = timed(*times, created="2035-01-01T23:00+01:00")
    change = {"index": 0, "was": match.deals[0], "deal": timed(None).deals[0]}
    assert apply_edit(match, "replace_deal", change).deals[0].played == times[0]
    moved = apply_edit(match, "set_date", {"day": "2026-03-01", "today": "2026-03-09"})
    assert deal_days(moved) == ["2026-03-01", "2026-03-03", "2026-03-01"]
    assert deal_days(apply_edit(match, "set_date", {"day": None})) == [None] * 3


def test_a_past_day_of_a_tally_is_a_finished_match_without_the_totals_from_paper():
    day = as_tally(timed(None, created="2026-01-01"), a=50_000)
    assert not score(day).over
    assert [one.value for one in season_table([day], by="sum")] == [0, 1, 10]
    for today, counts in [("2026-01-01", (0, 1)), ("2026-01-02", (1, 0))]:
        answer = asked("table", digests([day]), today=today)
        assert (answer["matches"], answer["running"]) == counts


@pytest.mark.parametrize("changes", [{"scoring": "plus"}, {"game_end": "limit"}])
def test_a_tally_keeps_its_scoring_and_its_open_end(changes):
    day = as_tally(timed(None))
    assert apply_edit(day, "change_rules", {"changes": {"joker": 30}}).rules.joker == 30
    with pytest.raises(RommeError, match="keeps its scoring"):
        apply_edit(day, "change_rules", {"changes": changes})


@pytest.mark.parametrize(
    ("scoring", "leaders", "gap"), [("lowest", ["c"], 4), ("highest", ["b"], 10**7 + 5)]
)
def test_the_overall_totals_follow_a_name_or_else_a_seat(scoring, leaders, gap):
    day = as_tally(timed(None, rules={"scoring": scoring}), a=5, b=0, c=0)
    others = tally.carried([["b", "benny", 500]] * 20_000 + [["b", "cara", 0], ["z", "zoe", 9]])
    assert len(others) == 3
    assert tally.overall(write_match(day), others) == {
        "totals": {"a": 5, "b": 10**7 + 10, "c": 1},
        "leaders": leaders,
        "gap": gap,
    }


def test_a_latecomer_has_an_overall_total_and_cannot_lead():
    found = tally.overall(write_match(as_tally(timed(None), a=5000, b=5000)), [])
    assert (found["totals"]["c"], found["leaders"], found["gap"]) == (1, ["a"], 10)
