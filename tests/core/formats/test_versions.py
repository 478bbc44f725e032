"""Everything is written in the lowest version that holds it, and every version opens."""

import json

import pytest

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.bridge import formats, game
from romme_core.formats.link import read_link, write_link
from tests.core.matches import DATA, deal, match_of, received

WORDS = {"deal": "Deal", "out": "Went out", "total": "Total"}
PLAIN = deal("a", b=30, c=9)


def edited(file, kind, **arguments):
    return game.edit(file, {"kind": kind, **arguments})["file"]


@pytest.mark.parametrize(
    ("version", "rules", "played"),
    [
        (1, {"joker_out_doubles": False}, PLAIN | {"hand_romme": True, "joker_out": False}),
        (2, {"joker_out_doubles": True}, PLAIN),
        (2, {}, PLAIN | {"joker_out": True}),
    ],
)
def test_file_link_and_csv_take_the_lowest_version(version, rules, played):
    match = match_of([played], version=2, rules=rules)
    file = write_match(match)
    assert json.loads(file)["version"] == version
    assert ("joker_out" in file) == (version == 2)
    assert write_link(match).startswith(f"#match{version}=")
    assert write_link(match.rules).startswith(f"#rules{1 + match.rules.joker_out_doubles}=")
    exported = formats.export(file, ",", WORDS)
    assert exported.startswith(f"\ufeffRommé CSV {version}\r\n")
    assert ("joker_out" in exported) == (version == 2)


@pytest.mark.parametrize(
    "rules",
    [{"joker_out_doubles": True}, {"limit": 110}, {"game_end": "open"}, {"out_score": -5}],
)
def test_a_later_rule_or_value_needs_version_2_and_is_refused_in_version_1(rules):
    assert json.loads(write_match(match_of(version=2, rules=rules)))["version"] == 2
    assert write_link(Rules(**rules)).startswith("#rules2=")
    with pytest.raises(RommeError, match="needs version 2"):
        match_of(rules=rules)


@pytest.mark.parametrize("value", [True, "maybe"])
def test_an_unknown_field_of_version_1_never_becomes_a_mark(value):
    file = write_match(match_of([PLAIN | {"joker_out": value}]))
    assert (json.loads(file)["version"], json.loads(file)["deals"][0]["joker_out"]) == (1, value)
    raised = edited(file, "change_rules", changes={"joker_out_doubles": True})
    assert json.loads(raised)["deals"] == [PLAIN | {"unknown_joker_out": value}]
    assert score(read_match(raised)).rows[0].totals == {"a": 0, "b": 30, "c": 9}


def test_the_fixtures_of_version_2_open():
    def read(name):
        return received((DATA / name).read_text(encoding="utf-8"))

    (entry,) = read("backup-v2.json")["matches"]
    views = [read(name)["view"] for name in ("match-v2.json", "link-v2.txt", "export-v2.csv")]
    for view in [*views, game.view(entry["file"])]:
        assert [player["total"] for player in view["players"]] == [336, 130, 284]
        assert [row["marks"] for row in view["rows"]] == [
            ["joker_out"],
            ["hand_romme", "joker_out"],
        ]
    assert read("match-v2.json")["spareId"] == "be6ba04997c12a71"
    rules = (DATA / "rules-link-v2.txt").read_text(encoding="utf-8")
    assert read_link(rules) == Rules(joker_out_doubles=True)
