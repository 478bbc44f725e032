"""Links, backups and copies, through the calls that the page makes."""

import binascii
import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.bridge import formats, handle, merging
from romme_core.formats.arrival import rows_of, with_ids_of
from romme_core.formats.link import read_link, write_link
from tests.core.examples import examples
from tests.core.matches import DATA, NEWER, any_file_data, any_rules, deal, file_data, match_of

WORDS = {"deal": "Runde", "out": "Ausgemacht", "total": "Summe"}
DEALS = [deal("a", b=65, c=40), deal("b", a=84, c=51), deal("c", a=60, b=48)]
PAGE = "https://example.org/romme/"


def file(deals=DEALS, **fields):
    return json.dumps(file_data(deals, **fields))


def code_of(call, *args, **keywords):
    with pytest.raises(RommeError) as raised:
        call(*args, **keywords)
    return raised.value.code


def standings(match):
    result = score(match)
    return result.over, [(one.name, one.total, one.rank) for one in result.standings]


@examples(40)
@given(any_file_data(), st.sampled_from(",;"))
def test_any_match_round_trips_through_file_link_and_csv(data, separator):
    match = read_match(json.dumps(data))
    text = write_match(match)
    assert read_match(text.encode()) == match
    assert read_link(PAGE + write_link(match)) == match
    exported = read_match(formats.export(text, separator, WORDS).encode())
    assert standings(exported) == standings(match)
    assert rows_of(with_ids_of(match, exported)) == rows_of(match)


@examples(30)
@given(any_rules)
def test_any_rules_round_trip_through_a_link_that_ends_in_no_punctuation(data):
    link = write_link(Rules(**data))
    assert read_link(link) == Rules(**data)
    assert link[-1].isalnum()


def test_a_link_of_version_1_opens():
    match = read_link((DATA / "link-v1.txt").read_text(encoding="utf-8"))
    assert match == read_match((DATA / "match-v1.json").read_bytes())


def test_a_link_is_found_in_a_message_and_across_wrapped_lines():
    link = PAGE + write_link(match_of(DEALS))
    message = f"Look: {link[:70]}\r\n> {link[70:]} see you on Friday!"
    assert read_match(formats.receive(message)["file"]).deals == match_of(DEALS).deals


def link_to(content):
    packed = binascii.b2a_base64(zlib.compress(content, 1), newline=False).decode()
    return "#match1=" + packed.replace("+", "-").replace("/", "_").rstrip("=")


def test_a_bad_link_is_refused_by_its_cause():
    link = write_link(match_of(DEALS))
    assert {code_of(read_link, link[:end]) for end in range(8, len(link) - 4)} == {"damaged_link"}
    assert code_of(read_link, link[:40] + link[40:].swapcase()) == "damaged_link"
    assert code_of(read_link, link.replace("match3", f"match{NEWER}")) == "newer_version"
    assert code_of(formats.receive, PAGE) == "not_a_link"
    # Cut short, to show that it is refused without being parsed.
    assert code_of(read_link, link_to(b"[" + b'{"hands":{}},' * 20_000)) == "too_many_deals"
    assert code_of(read_link, link_to(b"[]")) == "not_a_match"
    assert code_of(read_link, link_to(b" " * 20_000_001)) == "too_large"


def test_the_backup_of_version_1_restores_with_its_waiting_deal():
    data = binascii.b2a_base64((DATA / "backup-v1.json").read_bytes()).decode()
    request = {"call": "formats.receive", "args": {"text": data, "base64": True}}
    backup = json.loads(handle(json.dumps(request)))["ok"]
    assert (backup["known"], backup["rules"]["first_meld"]) == (["Anna", "Ben", "Cara", "Opa"], 30)
    arrivals = [merging.unpack(entry) for entry in backup["matches"]]
    assert [one["id"] for one in arrivals] == ["easter", "friday"]
    assert [standings(read_match(one["file"]))[1] for one in arrivals] == [
        [("Cara", 91, 1), ("Ben", 113, 2), ("Anna", 144, 3)],
        [("Ben", 12, 1), ("Anna", 30, 2)],
    ]


def test_a_waiting_deal_that_does_not_fit_is_handed_on():
    stranger = deal("x", a=5)
    arrival = merging.unpack(
        {"id": "m", "file": file(), "waiting": [stranger], "merge": "", "gone": "", "group": ""}
    )
    assert arrival["refused"] == [stranger]


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("newer_version", {"version": NEWER + 1}),  # The backup is one version ahead.
        ("missing", {"matches": None}),
        ("wrong_type", {"matches": [{"file": {}}]}),
        ("wrong_type", {"known_players": "Anna"}),
        ("bad_rule", {"rules": {"limit": 1}}),
    ],
)
def test_a_faulty_backup_is_refused(code, fields):
    backup = {"format": "romme-backup", "version": 1, "matches": []} | fields
    assert code_of(formats.receive, json.dumps(backup)) == code


def test_a_backups_names_are_checked_like_any_and_cannot_keep_its_matches_out():
    known = ["Anna", "", " ", 1, "x" * 41, "Anna", "\u202eBen", *map(str, range(300))]
    names = {"known_players": known, "last_players": ["Anna", None]}
    backup = formats.receive(
        json.dumps({"format": "romme-backup", "version": 1, "matches": [{"file": file()}]} | names)
    )
    assert (backup["names"], backup["known"][:3]) == (["Anna"], ["Anna", "Ben", "0"])
    assert (len(backup["known"]), backup["namesLeftOut"], len(backup["matches"])) == (200, 108, 1)


def test_a_match_without_an_id_gets_the_same_one_each_time():
    ids = [
        formats.receive(text)["id"] for text in (file(), file(), file(DEALS[:1]), file(id="mine"))
    ]
    assert (ids[0], ids[3]) == (ids[1], "mine")
    assert len(set(ids)) == 3


def test_merge_state_passes_through_a_link_and_a_file_unread():
    state = binascii.b2a_base64(bytes(range(256)), newline=False).decode()
    link = formats.share_match(state)
    assert formats.receive(f"Look: {PAGE}{link}") == {"kind": "state", "state": state}
    assert code_of(formats.receive, PAGE + link[:-9]) == "damaged_link"
    found = formats.receive(file(merge="abc"))
    assert (found["merge"], found["id"]) == ("abc", formats.receive(file())["id"])
    assert "abc" not in found["file"]


def test_a_spreadsheets_deal_takes_the_form_that_it_has_here_unless_its_figures_differ():
    here = file([deal("a", b={"cards": ["K", "5"]}, c=40), DEALS[1]])
    turned = [
        {"id": key, "name": name} for key, name in zip("xyz", ["ben", "Cara", "Anna"], strict=True)
    ]
    there = file([deal("z", x=15, y=40), deal("x", z=48, y=51)], players=turned)
    assert json.loads(merging.aligned(here, there))["deals"] == [
        deal("a", b={"cards": ["K", "5"]}, c=40),
        deal("b", a=48, c=51),
    ]


@pytest.mark.parametrize(
    ("deals", "likeness"),
    [
        (DEALS, "same"),
        (DEALS[:2], "near"),
        ([DEALS[0], deal("b", a=48, c=51), DEALS[2]], "near"),
        (DEALS[::-1], "near"),
        ([DEALS[0], deal("a", b=1, c=2), deal("a", b=3, c=4)], None),
        ([], None),
    ],
)
def test_one_evening_on_two_phones_is_known_by_its_figures(deals, likeness):
    assert merging.likeness(file(), file(deals)) == likeness
