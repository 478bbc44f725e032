"""Named rules in a match, a link and a backup."""

import json

import pytest

from romme_core import RommeError, Rules, write_match
from romme_core.bridge import formats, game
from romme_core.game.rules import rules_to_data
from tests.core.matches import DATA, match_of, received


def named(file, **texts):
    return game.edit(file, {"kind": "change_rules", "changes": {}, **texts})


def test_a_name_is_kept_in_the_match_and_goes_without_a_trace():
    plain = write_match(match_of())
    edited = named(plain, name=" Sunday ", note="Oma deals")
    data = json.loads(edited["file"])
    assert (data["rules_name"], data["rules_note"]) == ("Sunday", "Oma deals")
    assert named(edited["file"])["view"]["rulesName"] == "Sunday"
    assert named(edited["file"], name="")["file"] == plain
    with pytest.raises(RommeError, match="at most 300"):
        named(plain, name="Sunday", note="x" * 301)


def test_a_field_of_that_name_that_is_no_text_is_kept_and_ignored():
    file = write_match(match_of(rules_name=7, rules_note="\u202e" + "x" * 400))
    view = game.view(file)
    assert (view["rulesName"], view["rulesNote"]) == ("", "x" * 299)
    assert json.loads(file)["rules_name"] == 7


def test_a_link_carries_the_name_and_note():
    rules = rules_to_data(Rules(joker=50))
    link = formats.share_rules(rules, "Sonntag", "<b>Oma</b>")
    found = {"kind": "rules", "rules": rules, "rulesName": "Sonntag", "rulesNote": "<b>Oma</b>"}
    assert formats.receive(link) == found | {"rulesId": ""}


def test_a_bad_set_in_a_backup_is_counted_and_keeps_nothing_else_out():
    sets = [{"name": "Good", "ace": 25}, {"name": "Bad", "ace": 0}, {"name": " "}, 7]
    backup = {"format": "romme-backup", "version": 2, "matches": [], "rule_sets": sets}
    found = formats.receive(json.dumps(backup))
    assert [(one["rulesName"], one["rules"]["ace"]) for one in found["ruleSets"]] == [("Good", 25)]
    assert found["setsLeftOut"] == 3


def test_the_fixtures_with_every_rule_of_version_2_open():
    def read(name):
        return received((DATA / "house-rules" / name).read_text(encoding="utf-8"))

    backup = read("backup-v2.json")
    views = [
        game.view(read(name)["file"]) for name in ("match-v2.json", "link-v2.txt", "export-v2.csv")
    ]
    for view in [*views, game.view(backup["matches"][0]["file"])]:
        assert [(one["total"], one["rank"]) for one in view["players"]] == [(8, 2), (8, 1), (4, 3)]
        assert (view["rules"]["scoring"], view["rules"]["stake"]) == ("club", 5)
    for found in (views[0], read("rules-link-v2.txt"), backup["ruleSets"][0]):
        assert (found["rulesName"], found["rulesNote"]) == ("Seniorenclub", "Kaffee um vier")
