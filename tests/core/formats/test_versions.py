"""Only the newest version is written, and every older one keeps its meaning."""

import json

import pytest

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.bridge import game
from romme_core.formats.link import read_link, write_link
from romme_core.game.rules import rules_to_data
from tests.core.matches import DATA, deal, file_data, match_of, received

PLAIN = deal("a", b=30, c=9)


def test_a_match_of_version_1_is_written_in_version_3():
    match = match_of([PLAIN])
    assert json.loads(write_match(match))["version"] == 3
    assert write_link(match).startswith("#match3=")
    assert write_link(match.rules).startswith("#rules3=")


@pytest.mark.parametrize(
    "rules",
    [{"joker_out_doubles": True}, {"limit": 110}, {"game_end": "open"}, {"out_score": -5}],
)
def test_a_later_rule_or_value_is_refused_in_version_1(rules):
    assert match_of(version=2, rules=rules).rules == Rules(**rules)
    with pytest.raises(RommeError, match="needs version 2"):
        match_of(rules=rules)


@pytest.mark.parametrize("value", [True, "maybe"])
def test_an_unknown_field_of_version_1_never_becomes_a_mark(value):
    old = json.dumps(file_data([PLAIN | {"joker_out": value}]))
    change = {"kind": "change_rules", "changes": {"joker_out_doubles": True}}
    raised = game.edit(old, change)["file"]
    assert json.loads(raised)["deals"] == [PLAIN | {"unknown_joker_out": value}]
    assert score(read_match(raised)).rows[0].totals == {"a": 0, "b": 30, "c": 9}


def test_a_renamed_field_overwrites_no_other():
    (written,) = json.loads(
        write_match(match_of([PLAIN | {"joker_out": 1, "unknown_joker_out": 2}]))
    )["deals"]
    assert written == PLAIN | {"unknown_joker_out": 2, "unknown_unknown_joker_out": 1}


@pytest.mark.parametrize(
    "data",
    [
        file_data([PLAIN]),
        file_data([PLAIN | {"joker_out": True}]),
        file_data([PLAIN | {"joker_out": True}], version=2, rules={"limit": 110}),
    ],
)
def test_an_old_match_stays_the_same_match_when_it_is_written_again(data):
    file = json.dumps(data)
    assert score(read_match(write_match(read_match(file)))) == score(read_match(file))
    assert game.edit(file, {"kind": "set_note", "note": ""})["file"] == file


def test_no_default_has_changed():
    """Links and exports leave out the rules that are at their default."""
    released = """
        game_end=limit limit=500 deals=6 first_meld=40 joker=20 hand_romme_doubles=True
        never_melded_doubles=False out_score=0 low_ace_in_hand=True first_meld_jokers=count
        first_meld_runs_only=False discard_to_finish=True jokers_in_meld=free
        round_the_corner=False jokers_in_pack=6 opening=dealer meld_in_first_round=True
        dealer_sits_out=False joker_out_doubles=False scoring=penalty ace=11 low_cards=face
        club_out=5 club_hand_romme=8 club_three=10 club_two=20 club_one=30 never_melded_flat=0
        stake=0 stake_to=winner deal_passes=clockwise hand_size=13 knocking=False robbing=False
    """
    assert set(released.split()) <= {f"{key}={one}" for key, one in rules_to_data(Rules()).items()}


@pytest.mark.parametrize("name", ["link-v1.txt", "link-v2.txt", "rules-link-v2.txt"])
def test_a_link_is_no_longer_than_it_was(name):
    link = (DATA / name).read_text(encoding="utf-8").strip()
    assert len(write_link(read_link(link))) <= len(link[link.index("#") :])


def test_the_fixtures_of_version_2_open():
    def read(name):
        return received((DATA / name).read_text(encoding="utf-8"))

    (entry,) = read("backup-v2.json")["matches"]
    views = [
        game.view(read(name)["file"]) for name in ("match-v2.json", "link-v2.txt", "export-v2.csv")
    ]
    for view in [*views, game.view(entry["file"])]:
        assert [player["total"] for player in view["players"]] == [336, 130, 284]
        assert [row["marks"] for row in view["rows"]] == [
            ["joker_out"],
            ["hand_romme", "joker_out"],
        ]
    assert read("match-v2.json")["spareId"] == "be6ba04997c12a71"
    rules = (DATA / "rules-link-v2.txt").read_text(encoding="utf-8")
    assert read_link(rules) == Rules(joker_out_doubles=True)
