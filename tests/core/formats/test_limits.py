"""The largest real match fits, and anything larger is refused before it is built."""

import json

import pytest

from romme_core import read_match, write_match
from romme_core.bridge import formats, game, merging
from romme_core.formats.link import read_link, write_link
from tests.core.formats.floods import FLOODS
from tests.core.formats.test_exchange import code_of
from tests.core.matches import deal, file_data

FULL_HAND = {"cards": ["10"] * 13, "never_melded": True}


def test_a_thousand_deals_of_six_tapped_hands_fit_a_file_a_link_and_a_backup():
    hands = dict.fromkeys("abcdef", FULL_HAND)
    deals = [
        deal(None, **hands) | {"id": f"{at:012}", "dealer": "a", "adjust": {"a": 10}}
        for at in range(1000)
    ]
    match = read_match(json.dumps(file_data(deals, seats=6), indent=2))
    assert read_link(write_link(match)) == match
    backup = {"format": "romme-backup", "version": 1, "matches": [{"file": write_match(match)}]}
    (entry,) = formats.receive(json.dumps(backup))["matches"]
    assert read_match(merging.unpack(entry)["file"]).deals == match.deals


@pytest.mark.parametrize("name", FLOODS)
def test_a_flood_is_refused_without_being_built(name, monkeypatch):
    code, make = FLOODS[name]
    text = make()
    monkeypatch.setattr(json, "loads", lambda *_, **__: pytest.fail("It was parsed"))
    assert code_of(formats.receive, text) == code


def test_a_deal_with_too_many_hands_is_refused_by_their_count():
    hands = {f"p{at}": "no hand at all" for at in range(1000)}
    assert code_of(read_match, json.dumps(file_data([{"hands": hands}]))) == "deal_size"


def test_what_a_release_has_stored_opens_and_restores_although_it_is_now_too_large():
    file = json.dumps(file_data([deal("a", b=65, c=40)], padding=[0] * 300_000))
    assert code_of(read_match, file) == "too_many_values"
    played = game.edit(file, {"kind": "add_deal", "deal": deal("b", a=84, c=51)})
    assert [player["total"] for player in played["view"]["players"]] == [84, 65, 91]
    backup = {"format": "romme-backup", "version": 1, "matches": [{"file": played["file"]}]}
    (entry,) = formats.receive(json.dumps(backup))["matches"]
    assert len(json.loads(merging.unpack(entry)["file"])["padding"]) == 300_000
