"""What the first release wrote, as that release itself made it for tests/data/release-1."""

import json
from dataclasses import replace

import pytest

from romme_core import Rules, read_match, score, write_match
from romme_core.bridge import book, formats
from romme_core.formats.link import read_link, write_link
from romme_core.game.edits import EDITS
from tests.core.matches import RELEASE, opened, received

WRITTEN = json.loads((RELEASE / "written-v1.json").read_bytes())
STORES = json.loads((RELEASE / "stores-v1.json").read_bytes())
WORDS = {"deal": "Deal", "out": "Went out", "total": "Total"}


@pytest.mark.parametrize("was", WRITTEN, ids=lambda was: was["id"])
def test_the_same_input_still_gets_the_same_ids_file_link_and_csv(was):
    arrival = formats.receive(was["given"])
    if arrival["kind"] == "book" and "Rommé CSV" not in was["given"]:
        stored = [{"id": was["id"], "file": was["file"], "waiting": []}]
        taken = book.take(opened(was["given"]), 0, stored)
        assert (taken["verdict"], taken["id"]) == ("same", was["id"])
        assert write_match(replace(read_match(was["given"]), id=was["id"])) == was["file"]
    else:
        arrival = received(was["given"])
        assert (arrival["id"], arrival["spareId"]) == (was["id"], was["spare_id"])
        assert arrival["file"] == was["file"]
    assert formats.export(was["file"], ",", WORDS) == was["csv"]
    match = read_match(was["file"])
    assert read_link(was["link"]) == match
    assert write_link(match).startswith("#match1=")


def test_each_stored_match_is_written_back_letter_for_letter():
    # Undo steps are patches to this text.
    files = [one["file"] for one in STORES["indexedDB"]["matches"].values() if one["file"]]
    assert len(files) == 4
    assert [write_match(read_match(file)) for file in files] == files


def test_its_csv_export_opens():
    match = read_match((RELEASE / "export-v1.csv").read_bytes())
    assert [(one.name, one.total, one.rank) for one in score(match).standings] == [
        ("Oma Änne", 92, 1),
        ("Jörg", 110, 2),
        ("Dora", 110, 2),
        ("İpek", 193, None),
    ]
    assert [deal.hand_romme for deal in match.deals] == [False, True, False]
    assert (match.rules, match.finished) == (Rules(limit=200), True)


def test_its_link_to_house_rules_opens():
    link = (RELEASE / "rules-link-v1.txt").read_text(encoding="utf-8")
    assert read_link(link) == Rules(first_meld=30, joker=50, opening="left")


def test_the_edits_that_its_undo_steps_name_are_all_there():
    released = "add_deal replace_deal delete_deal change_rules play_on finish set_note set_dealer"
    released += " join leave come_back change_player move_seat"
    assert set(released.split()) <= EDITS.keys()
