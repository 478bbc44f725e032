"""Links, backups and copies, through the calls that the page makes."""

import binascii
import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.bridge import formats, handle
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


def judged(here, there, waiting=(), **how):
    """How the file `there` stands to the file `here`, which is stored under the same id."""
    arrival = formats.unpack({"id": "m", "file": there, "waiting": []})
    return formats.judge(arrival, [{"id": "m", "file": here, "waiting": list(waiting)}], [], **how)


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
    assert judged(text, write_match(exported), figures_only=True)["verdict"] == "same"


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
    assert formats.receive(message)["view"]["order"] == ["c", "b", "a"]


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
    arrivals = [formats.unpack(entry) for entry in backup["matches"]]
    assert [one["id"] for one in arrivals] == ["easter", "friday"]
    assert [standings(read_match(one["file"]))[1] for one in arrivals] == [
        [("Cara", 91, 1), ("Ben", 113, 2), ("Anna", 144, 3)],
        [("Ben", 12, 1), ("Anna", 30, 2)],
    ]


def test_a_waiting_deal_that_does_not_fit_is_handed_on():
    stranger = deal("x", a=5)
    arrival = formats.unpack({"id": "m", "file": file(), "waiting": [stranger]})
    assert arrival["queue"] == [stranger]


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


def differences(there, waiting=()):
    found = judged(file(), there, waiting)
    return found["verdict"] == "different" and (found["deals"], found["rules"], found["other"])


def test_copies_are_compared_by_their_facts():
    renamed = [
        {"id": one, "name": name}
        for one, name in zip("abc", ["Anna", "Bernd", "Cara"], strict=True)
    ]
    as_cards = deal("c", a={"cards": ["K"] * 6}, b=48)
    assert not differences(file([one | {"id": str(n)} for n, one in enumerate(DEALS)]))
    assert not differences(file([*DEALS, DEALS[0]]), waiting=DEALS[:1])
    assert differences(file([DEALS[0], DEALS[0], DEALS[2], DEALS[1]])) == ([2, 4], [], [])
    assert differences(file([*DEALS[:2], as_cards])) == ([3], [], [])
    assert differences(file(rules={"limit": 300}, note="Ostern")) == ([], ["limit"], ["note"])
    assert differences(file(players=renamed, finished=True)) == ([], [], ["players", "finished"])
    assert differences(file(next_dealer="c")) == ([], [], ["dealer"])


@pytest.mark.parametrize(
    ("there", "further"),
    [
        (file([*DEALS, DEALS[0]]), "there"),
        (file(finished=True), "there"),
        (file(DEALS[:1]), "here"),
        (file([DEALS[1], *DEALS]), None),
        (file([*DEALS, DEALS[0]], rules={"joker": 30}), None),
        (file(note="Ostern"), None),
    ],
)
def test_a_copy_that_merely_continues_the_other_is_known_as_such(there, further):
    assert judged(file(), there)["further"] == further


def test_a_stored_copy_that_cannot_be_read_is_not_compared():
    found = judged("{", file())
    arrival = found["arrival"]
    assert (found["verdict"], arrival["id"]) == ("new", arrival["spareId"])
    assert read_match(arrival["file"]).id == arrival["id"] != "m"


def test_a_copy_that_was_kept_beside_another_is_known_when_it_comes_again():
    arrival = judged(file(), file(DEALS[:1]))["arrival"]
    kept = formats.accept(arrival, "2026-01-01", beside=True)
    stored = [{"id": "m", "file": file()}, {"id": kept["id"], "file": kept["file"]}]
    again = formats.judge(arrival, [one | {"waiting": []} for one in stored], [])
    assert (again["verdict"], again["storedAs"]) == ("same", arrival["spareId"])


def test_within_one_backup_a_repeat_counts_once_and_another_copy_goes_beside_it():
    first, repeat, other = (
        formats.unpack({"id": "m", "file": text, "waiting": []})
        for text in (file(), file(), file(DEALS[:1]))
    )
    assert formats.judge(repeat, [], [first])["verdict"] == "same"
    found = formats.judge(other, [], [first])
    assert (found["verdict"], found["arrival"]["id"]) == ("new", other["spareId"])
    assert formats.judge(other, [], [first, found["arrival"]])["verdict"] == "same"


def test_an_accepted_match_keeps_its_own_date_or_gets_the_one_given():
    def accepted(**fields):
        arrival = formats.accept(formats.receive(file(**fields)), "2026-01-01", finished=True)
        return read_match(arrival["file"])

    assert (accepted().created, accepted().finished) == ("2026-01-01", True)
    assert accepted(created="2020-05-05").created == "2020-05-05"
