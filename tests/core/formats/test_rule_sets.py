"""Named rules in a match, a link and a backup; and the CSV of a match whose figures hide hands."""

import json

import pytest

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.bridge import formats, game
from romme_core.game.rules import rules_to_data
from tests.core.matches import DATA, deal, match_of, received

WORDS = {"deal": "Deal", "out": "Went out", "total": "Total"}
CLUB = match_of(
    [deal("a", b=9, c={"cards": ["K", "A"]}) | {"hand_romme": True}, deal("b", a=40, c=4)],
    version=2,
    rules={"scoring": "club"},
)
CLUB_CSV = formats.export(write_match(CLUB), ",", WORDS)


def named(file, **texts):
    return game.edit(file, {"kind": "change_rules", "changes": {}, **texts})


def standings(match):
    return [(one.name, one.total, one.held) for one in score(match).standings]


def test_a_name_costs_a_match_no_version_and_goes_without_a_trace():
    plain = write_match(match_of())
    edited = named(plain, name=" Sunday ", note="Oma deals")
    data = json.loads(edited["file"])
    assert (data["version"], data["rules_name"], data["rules_note"]) == (1, "Sunday", "Oma deals")
    assert named(edited["file"])["view"]["rulesName"] == "Sunday"
    assert named(edited["file"], name="")["file"] == plain
    with pytest.raises(RommeError, match="at most 300"):
        named(plain, name="Sunday", note="x" * 301)


def test_a_field_of_that_name_that_is_no_text_is_kept_and_ignored():
    file = write_match(match_of(rules_name=7, rules_note="\u202e" + "x" * 400))
    view = game.view(file)
    assert (view["rulesName"], view["rulesNote"]) == ("", "x" * 299)
    assert json.loads(file)["rules_name"] == 7


def test_a_link_carries_the_name_and_note_in_version_2():
    rules = rules_to_data(Rules(joker=50))
    link = formats.share_rules(rules, "Sonntag", "<b>Oma</b>")
    assert link.startswith("#rules2=")
    found = {"kind": "rules", "rules": rules, "rulesName": "Sonntag", "rulesNote": "<b>Oma</b>"}
    assert formats.receive(link) == found
    assert formats.share_rules(rules).startswith("#rules1=")


def test_a_bad_set_in_a_backup_is_counted_and_keeps_nothing_else_out():
    sets = [{"name": "Good", "ace": 25}, {"name": "Bad", "ace": 0}, {"name": " "}, 7]
    backup = {"format": "romme-backup", "version": 2, "matches": [], "rule_sets": sets}
    found = formats.receive(json.dumps(backup))
    assert [(one["rulesName"], one["rules"]["ace"]) for one in found["ruleSets"]] == [("Good", 25)]
    assert found["setsLeftOut"] == 3


def test_the_csv_gives_the_hands_a_row_and_reads_them_back():
    assert CLUB_CSV.split("\r\n")[2:7] == [
        "1,8,3,1,Anna *",
        "in_hand,,9,21,",
        "2,0,5,3,Ben",
        "in_hand,40,,4,",
        "Total =,8,8,4",
    ]
    assert standings(read_match(CLUB_CSV)) == [("Ben", 8, 9), ("Anna", 8, 40), ("Cara", 4, 25)]


def test_a_retyped_name_may_differ_in_case_and_spacing():
    assert read_match(CLUB_CSV.replace("Anna *", " ANNA\u00a0* ")) == read_match(CLUB_CSV)


def test_an_edited_figure_holds_as_written():
    edited = read_match(CLUB_CSV.replace("2,0,5,3", "2,1,5,3").replace("=,8,8", "=,9,8"))
    assert (standings(edited)[0], edited.deals[1].adjust) == (("Anna", 9, 40), {"p1": 1})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("in_hand,,9,21,\r\n", "", "row 3: this deal needs every hand's value"),
        ("in_hand,40,,4,\r\n", "", "row 5: this deal needs every hand's value"),
        (",9,21", ",,21", "row 4: this deal needs every hand's value"),
        ("in_hand,,9", "in_hand,2,9", "'2' has no meaning"),
        (",9,21", ",nine,21", "'nine' is not a whole number"),
        (",9,21", ",-9,21", "'-9' has no meaning"),
    ],
)
def test_missing_or_odd_hands_are_refused_at_their_row(old, new, cause):
    with pytest.raises(RommeError, match=cause):
        read_match(CLUB_CSV.replace(old, new))


def test_the_fixtures_with_every_rule_of_version_2_open():
    def read(name):
        return received((DATA / "house-rules" / name).read_text(encoding="utf-8"))

    backup = read("backup-v2.json")
    views = [read(name)["view"] for name in ("match-v2.json", "link-v2.txt", "export-v2.csv")]
    for view in [*views, game.view(backup["matches"][0]["file"])]:
        assert [(one["total"], one["rank"]) for one in view["players"]] == [(8, 2), (8, 1), (4, 3)]
        assert (view["rules"]["scoring"], view["rules"]["stake"]) == ("club", 5)
    for found in (views[0], read("rules-link-v2.txt"), backup["ruleSets"][0]):
        assert (found["rulesName"], found["rulesNote"]) == ("Seniorenclub", "Kaffee um vier")
