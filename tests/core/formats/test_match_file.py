import copy
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, Rules, read_match, score, write_match
from tests.core.matches import (
    DATA,
    NEWER,
    any_file_data,
    deal,
    file_data,
    read_or_refused,
)
from tests.core.plain import plain_totals


@given(any_file_data())
def test_any_match_is_written_back_whole_with_every_rule_spelt_out(data):
    text = write_match(read_match(json.dumps(data)))
    assert json.loads(text) == data | {"rules": vars(Rules(**data["rules"]))}
    assert write_match(read_match(text.encode())) == text


def test_the_version_1_fixture_opens():
    match = read_match((DATA / "match-v1.json").read_bytes())
    assert [(s.name, s.total, s.rank) for s in score(match).standings] == [
        ("Cara", 0, 1),
        ("Ben", 98, 2),
        ("Anna", 120, 3),
        ("Dora", 204, None),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_match_file_needs_no_library_in_any_unicode_encoding(encoding, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    text = json.dumps(file_data(note="Jörg"), ensure_ascii=False)
    assert read_match(text.encode(encoding)).note == "Jörg"
    assert read_or_refused(b"A;B\n0;5").fields == {"part": "spreadsheets"}
    assert len(read_match("A;B;C\n0;5;12").deals) == 1
    archive = b"PK\3\4" + b"PK\5\6" + bytes(18)
    others = [read_or_refused(data).code for data in (b"", b"%PDF-1.7", b"\x89PNG\r\n", archive)]
    assert others == ["empty_file", "not_text", "not_text", "workbook"]


def test_a_match_file_saved_again_in_windows_1252_opens():
    text = json.dumps(file_data(note="Jörg"), ensure_ascii=False)
    assert read_match(text.encode("cp1252")).note == "Jörg"


def test_half_a_surrogate_pair_survives_as_an_escape():
    text = write_match(read_match(json.dumps(file_data(note="\ud83d"))))
    assert read_match(text.encode()).note == "\ud83d"


def test_brackets_in_text_are_not_nesting():
    note = '\\"' + "[" * 100 + "\\"
    assert read_match(json.dumps(file_data(note=note, id="{" * 100))).note == note


def players(*changes):
    return [{"id": str(i), "name": f"P{i}"} | change for i, change in enumerate(changes)]


SEVEN = {"out": None, "hands": {str(i): {"points": 5} for i in range(7)}}
REFUSED = [
    ("not_a_match", file_data(format="other")),
    ("newer_version", file_data(version=NEWER, players="whatever comes")),
    ("out_of_range", file_data(version=0)),
    ("wrong_type", file_data(version="1")),
    ("unknown_rule", file_data(rules={"knocking": True})),
    ("bad_rule", file_data(rules={"limit": 10})),
    ("bad_date", file_data(created="yesterday")),
    ("wrong_type", file_data(finished="yes")),
    ("missing", file_data(players=None)),
    ("player_count", file_data(seats=1)),
    ("player_count", file_data(players=players(*[{}] * 13))),
    ("repeated_id", file_data(players=players({}, {"id": "0"}))),
    ("repeated_id", file_data([deal("a", b=1) | {"id": "x"}] * 2)),
    ("empty_name", file_data(players=players({}, {"name": " "}))),
    ("long_name", file_data(players=players({}, {"name": "n" * 41}))),
    ("everyone_left", file_data(players=players({"left_after": 0}, {"left_after": 0}))),
    ("out_of_range", file_data(players=players({}, {"joined_after": 1}))),
    ("out_of_range", file_data(players=players({}, {"start": 10000}))),
    ("too_many_deals", file_data([deal("a", b=5)] * 1001)),
    ("unknown_player", file_data([deal("x", b=5)])),
    ("unknown_player", file_data([deal("a", x=5)])),
    ("unknown_player", file_data([deal("a", b=5) | {"adjust": {"x": 1}}])),
    ("unknown_player", file_data([deal("a", b=5) | {"dealer": "x"}])),
    ("out_with_hand", file_data([deal("a", a=5, b=5)])),
    ("hand_romme_nobody_out", file_data([deal(None, a=5, b=5) | {"hand_romme": True}])),
    ("joker_out_nobody_out", file_data([deal(None, a=5, b=5) | {"joker_out": True}], version=2)),
    ("deal_size", file_data([deal("a")])),
    ("deal_size", file_data([SEVEN], players=players(*[{}] * 7))),
    ("out_of_range", file_data([deal("a", b=-1)])),
    ("out_of_range", file_data([deal("a", b=10000)])),
    ("wrong_type", file_data([deal("a", b=True)])),
    ("wrong_type", file_data([deal("a", b=6.5)])),
    ("unclear_hand", file_data([deal("a", b={})])),
    ("unclear_hand", file_data([deal("a", b={"points": 5, "cards": ["5"]})])),
    ("unknown_card", file_data([deal("a", b={"cards": ["KH"]})])),
    ("not_json", '{"format": "romme-match",'),
    ("repeated_key", '{"format": "romme-match", "format": "romme-match"}'),
    ("bad_number", '{"x": NaN}'),
    ("bad_number", '{"x": 1e999}'),
    ("bad_number", '{"x": ' + "9" * 5000 + "}"),
    ("too_deep", '{"x": ' + "[" * 100_000),
    ("too_deep", '{"x": ' + "[[]," * 32 + "0" + "]" * 32 + "}"),
]


@pytest.mark.parametrize(("code", "data"), REFUSED, ids=[code for code, _ in REFUSED])
def test_a_fault_is_refused_in_one_line(code, data):
    with pytest.raises(RommeError) as refusal:
        read_match(data if isinstance(data, str) else json.dumps(data))
    assert refusal.value.code == code
    assert "\n" not in str(refusal.value)


def test_the_size_limit_counts_bytes():
    with pytest.raises(RommeError, match="20 MB"):
        read_match(json.dumps(file_data(note="ü" * 10_000_001), ensure_ascii=False))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@given(any_file_data(), st.data())
def test_any_one_wrong_value_is_refused_by_its_cause_or_read_as_it_stands(data, choose):
    data = copy.deepcopy(data)
    holder, key = choose.draw(st.sampled_from(list(places(data))))
    holder[key] = choose.draw(st.sampled_from([None, True, -1, 10**50, 0.5, "", "a", [], [[]], {}]))
    outcome = read_or_refused(json.dumps(data))
    if isinstance(outcome, RommeError):
        assert outcome.code in {code for code, _ in REFUSED}
        # Where the message names a place, it is the one that was changed.
        if "where" in outcome.fields and isinstance(key, str) and not isinstance(holder[key], dict):
            assert key in outcome.fields["where"] or key == "average"  # That is a whole hand.
    else:
        assert {one.id: one.total for one in score(outcome).standings} == plain_totals(data)
        assert read_match(write_match(outcome)) == outcome
