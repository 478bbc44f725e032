"""Matches that are known only by their final totals, and dates that are bare or missing."""

import json
from dataclasses import replace
from datetime import date

import pytest

from romme_core import RommeError, player_stats, read_match, score, write_match
from romme_core.bridge import handle
from romme_core.game.edits import apply_edit
from romme_core.history.past import past_match
from tests.core.history.calls import asked, call, digests, rival

TOTALS = [("Anna", 512), ("Ben", -20), ("Cara", 0)]
PLAYED = read_match("Anna,Ben\n0,30\n12,0", {"wins": "lowest"})


def build(**changes):
    given = {"totals": TOTALS, "day": "2019-01-12", "today": "2026-03-01", "highest_wins": False}
    asked = {"call": "past.build", "args": {"match_id": "paper"} | given | changes}
    return json.loads(handle(json.dumps(asked)))


@pytest.mark.parametrize(
    ("highest_wins", "scoring", "order"),
    [(False, "penalty", ["Ben", "Cara", "Anna"]), (True, "plus", ["Anna", "Cara", "Ben"])],
)
def test_a_past_match_is_finished_with_its_totals_as_the_start(highest_wins, scoring, order):
    built = build(highest_wins=highest_wins)["ok"]
    match = read_match(built["file"])
    assert (match.id, match.created, match.deals) == ("paper", "2019-01-12", ())
    assert (match.finished, match.rules.scoring) == (True, scoring)
    assert [(one.name, one.start) for one in match.players] == TOTALS
    assert [one.name for one in score(match).standings] == order
    assert built["view"]["totalsOnly"]
    assert {one["toLimit"] for one in built["view"]["players"]} == {None}


def test_a_past_match_without_a_date_has_none():
    assert "created" not in json.loads(build(day=None)["ok"]["file"])


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"totals": [("Anna", 0), ("Ben", 0)]}, "no_totals"),
        ({"totals": [("Anna", 1)]}, "player_count"),
        ({"totals": [("Anna", 1), (" ANNA", 2)]}, "name_twice"),
        ({"totals": [("Anna", 1), ("\u200b", 2)]}, "empty_name"),
        ({"totals": [("Anna", 1), ("Ben", -10_000)]}, "out_of_range"),
        ({"totals": [("Anna", 1), ("Ben", None)]}, "missing"),
        ({"day": "2026-03-02"}, "date_in_future"),
    ],
)
def test_an_unsound_past_match_is_refused(changes, code):
    assert build(**changes)["error"]["code"] == code


@pytest.mark.parametrize("highest_wins", [False, True])
def test_final_totals_count_for_matches_and_wins_and_for_nothing_else(highest_wins):
    paper = past_match(TOTALS, highest_wins=highest_wins)
    before, after = player_stats([PLAYED]), player_stats([PLAYED, paper])
    for name, won in [("Anna", highest_wins), ("Ben", not highest_wins)]:
        assert after[name] == replace(before[name], matches=1, wins=won, longest_streak=won)
    both = digests([PLAYED, paper])
    assert asked("table", both)["scorings"] == ["penalty"]
    assert rival(both, "Anna", "Ben") == ((1, 0, 0) if highest_wins else (0, 0, 1))
    heads = {"name": "Name", "matches": "Matches", "recorded": "Points"}
    assert "Cara,1," in asked("export", both, heads=heads, separator=",").splitlines()


def test_other_matches_without_deals_count_for_nothing():
    running = replace(past_match(TOTALS), finished=False)
    empty = replace(PLAYED, deals=(), finished=True)
    assert player_stats([running, empty]) == {}
    assert not any(call("summary", file=write_match(one))["totalsOnly"] for one in (running, empty))


def test_a_bare_day_gets_no_time():
    file = write_match(past_match(TOTALS, date(2019, 1, 12)))
    assert call("summary", file=file)["started"] == "2019-01-12"


@pytest.mark.parametrize(
    ("created", "day", "corrected"),
    [
        (None, "2019-07-12", "2019-07-12"),
        ("2026-01-01", "2019-07-12", "2019-07-12"),
        ("2026-01-01T23:30:05+01:00", "2019-07-12", "2019-07-12T23:30:05"),
        ("2026-01-01T00:00", "2026-02-28", "2026-03-01T00:00:00"),
        ("2026-01-01T20:00", None, None),
    ],
)
def test_a_corrected_date_keeps_its_time_of_day(created, day, corrected):
    change = {"day": day, "today": "2026-03-01"}
    match = apply_edit(replace(PLAYED, created=created), "set_date", change)
    assert match == replace(PLAYED, created=corrected)


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("2019-02-29", "bad_date"),
        ("", "bad_date"),
        ("2019-01-12T20:00", "bad_date"),
        ("0019-01-12", "date_too_early"),
        ("2026-03-02", "date_in_future"),
    ],
)
def test_a_bad_date_is_refused_with_its_cause(day, code):
    with pytest.raises(RommeError) as refused:
        apply_edit(PLAYED, "set_date", {"day": day, "today": "2026-03-01"})
    assert refused.value.code == code
