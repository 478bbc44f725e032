"""Our own CSV: how it looks, that it reads back, and what becomes of a change in a spreadsheet."""

import csv
import io
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, read_match, read_matches, score
from romme_core.formats.csv_export import join_exported, write_exported
from romme_core.formats.link import has_link
from romme_core.game.rule_set import rule_set_of
from tests.core.examples import examples
from tests.core.matches import any_file_data, deal, match_of

WORDS = {"deal": "Runde", "out": "Ausgemacht", "total": "Summe", "points": "Augen"}
EVENING = match_of(
    [
        deal("a", b=65),
        deal("c", a={"cards": ["K", "8"]}, b=4) | {"hand_romme": True, "adjust": {"b": -5}},
        deal(None, a={"points": 12, "jokers": 1}, c=9) | {"adjust": {"b": 10}},
        deal("b", a=30, c={"average": True}),
    ],
    version=3,
    players=[
        {"id": "a", "name": "Anna"},
        {"id": "b", "name": "Jörg"},
        {"id": "c", "name": "Cara", "start": 65, "joined_after": 1},
    ],
    rules={"limit": 300},
    note="Ostern",
    rules_name="Sonntag",
)
SHEET = """\ufeffRommé CSV 3
Runde;Anna;Jörg;Cara;Ausgemacht
Start;0;0;65
1;0;65;/;Anna
2;36;3;0;Cara
3;32;10;9;/
4;30;0;15;Jörg
Summe =;98;78;89

#2 cards;K 8;;;
#2 points;;4;;Augen
#2 adjust;;-5;;
#2 hand_romme;;;x;
#3 points;12;;;Augen
#3 jokers;1;;;
#3 sat_out;;x;;
#3 adjust;;10;;
#4 average;;;x;
joined_after;0;0;1
left_after;;;
note;Ostern
rules_name;Sonntag
rules;limit=300
"""
AWKWARD = [
    *("Cara, 0, 84, 120, 0, 47, 55, 210", "Cara; 0; 84; 120; 0; 47; 55", "a\t1\t2\t3|4|5|6"),
    *("=1+1", "+49", "-x", "@A1", "\t=1", " =1", "x;=1", 'x,"=1', "x\r\n-1", "x\n5;3\n5,3"),
    *("'x", "'", "''", "'a'", '"', '=""', "\u200b", "007", "Jan 2", "wahr", "€5", "/", "Ben *"),
    *("Ben", "ben", "Ben (1)", "Rommé CSV 3", "x\nRommé CSV 1\n", "Ausgemacht", "Summe ="),
    *("Start", "rules", "#1 points", "sep=,", "#match3=abc", '{"format":"romme-match"'),
]
texts = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=40).filter(str.strip)


@st.composite
def any_match(draw):
    data = draw(any_file_data())
    data["players"] = [one | {"name": draw(texts)} for one in data["players"]]
    data |= {key: draw(texts) for key in ("id", "note", "rules_name", "rules_note")}
    return read_match(json.dumps(data))


def facts(match):
    """All that an export keeps. Players count by their seat, because it holds no ids of theirs."""
    ids = [one.id for one in match.players]

    def of_seat(played, one):
        hand = played.hands.get(one)
        held = hand and (hand.cards or None, hand.points, hand.jokers, hand.marks)
        return held, one == played.out, one in played.average, played.adjust.get(one)

    return (
        [replace(one, id="", extra={}) for one in match.players],
        [(played.marks, [of_seat(played, one) for one in ids]) for played in match.deals],
        (match.id, match.created, match.note, match.finished, rule_set_of(match)),
    )


def rows_of(text, separator):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=separator))


def saved_again(rows, separator, quoting=csv.QUOTE_MINIMAL):
    """As a spreadsheet saves them, with every row filled up to the widest."""
    text, width = io.StringIO(), max(map(len, rows))
    filled = (row + [""] * (width - len(row)) for row in rows)
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(filled)
    return text.getvalue()


def totals(match):
    return list(score(match).rows[-1].totals.values())


def test_the_score_sheet_comes_first_and_the_facts_below_it():
    assert write_exported(EVENING, ";", WORDS) == SHEET.replace("\n", "\r\n")
    assert facts(read_match(SHEET)) == facts(EVENING)


@examples(60)
@given(
    st.lists(any_match(), min_size=1, max_size=2),
    st.sampled_from(",;"),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_matches_read_back_also_after_being_saved_again(matches, separator, other, quoting):
    text = join_exported(write_exported(one, separator, WORDS) for one in matches)
    for data in (text.encode(), saved_again(rows_of(text, separator), other, quoting)):
        assert list(map(facts, read_matches(data))) == list(map(facts, matches))


@pytest.mark.parametrize("text", AWKWARD)
@pytest.mark.parametrize("separator", ",;")
def test_no_name_or_note_becomes_a_formula_and_each_comes_back(text, separator):
    players = [{"id": "a", "name": text}, {"id": "b", "name": "Ben"}]
    match = match_of([deal("a", b=5), deal("b", a=7)], players=players, note=text)
    exported = write_exported(match, separator, WORDS)
    converted = ("=", "+", "-", "@", "00", "Jan 2", "wahr", "€")
    for opened_with in ",;":
        cells = [cell for row in rows_of(exported, opened_with) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(converted)]
    assert not has_link(exported)
    assert facts(read_match(exported)) == facts(match)


def test_it_survives_being_saved_again_in_windows_1252():
    data = saved_again(rows_of(SHEET, ";"), ";").encode("cp1252")
    assert facts(read_match(data)) == facts(EVENING)


def test_it_needs_no_guessing_where_a_plain_sheet_would():
    climbing = [deal(None, a=5, b=6, c=7), deal(None, a=8, b=9, c=9), deal(None, a=13, b=15, c=16)]
    assert totals(read_match(write_exported(match_of(climbing), ",", WORDS))) == [26, 30, 32]


@examples(60)
@given(any_match().filter(lambda match: match.deals), st.integers(-9, 9).filter(bool), st.data())
def test_an_edited_figure_holds_or_is_refused_with_its_cell(match, by, data):
    rows = rows_of(write_exported(match, ";", WORDS), ";")
    number = data.draw(st.integers(1, len(match.deals)))
    seat = data.draw(st.integers(1, len(match.players)))
    row = next(row for row in rows if row[:1] == [str(number)])
    total = next(row for row in rows if row[:1] == ["Summe ="])
    for changed in (row, total):
        changed[seat] = str(int(changed[seat].replace("/", "0")) + by)
    try:
        figures = score(read_match(saved_again(rows, ";"))).rows[number - 1].figures
    except RommeError as error:
        place = error.fields["row"], error.fields.get("column")
    else:
        assert figures[f"p{seat}"].value == int(row[seat])
        return
    # A changed hand may show first in the figure of somebody else, as in an average.
    assert place[0] == rows.index(row) + 1


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"1;0;65": "1;0;56", ";78;": ";69;"}, [98, 69, 89]),
        ({"2;36": "2;38", "K 8": "k 9", "=;98": "=;100"}, [100, 78, 89]),
        ({"Summe =;98;78;89": "5;0;10;20; ANNA"}, [98, 88, 109]),
        ({"1;0;65;/;Anna\n": "", ";78;": ";13;"}, [98, 13, 89]),
        ({"Summe": "5;;;;\nSumme"}, [98, 78, 89]),
    ],
)
def test_a_change_that_agrees_with_the_facts_holds(changes, expected):
    text = SHEET
    for old, new in changes.items():
        text = text.replace(old, new)
    assert totals(read_match(text)) == expected


@pytest.mark.parametrize(
    ("old", "new", "code", "cell"),
    [
        ("1;0;65", "1;0;56", "sheet_wrong_total", "C8"),
        ("Start;0;0;65", "Start;0;0;56", "sheet_wrong_total", "D8"),
        ("1;0;65", "1;0;6O", "sheet_bad_cell", "C4"),
        ("2;36", "2;38", "sheet_export_figure", "B5"),
        ("1;0;65", "1;0;-5", "sheet_export_figure", "C4"),
        ("adjust;;-5", "adjust;;-6", "sheet_export_figure", "C5"),
        ("jokers;1", "jokers;2", "sheet_export_figure", "B6"),
        ("limit=300", "joker=30", "sheet_export_figure", "B6"),
        ("#2 hand_romme;;;x;\n", "", "sheet_export_figure", "B5"),
        ("/;Anna", "/;Jörg", "sheet_export_figure", "C4"),
        ("/;Anna", "/;Otto", "sheet_export_out", "E4"),
        ("/;Anna", "/;", "sheet_export_out", "E4"),
        ("K 8", "K 11", "sheet_changed_export", "B10"),
        ("#2 points;;4;", "#2 points;7;4;", "sheet_changed_export", "B11"),
        ("#2 points;;4;", "#2 points;;4;7", "sheet_changed_export", "D11"),
        ("#2 points;;4;", "#2 points;;-4;", "sheet_changed_export", "C11"),
        ("#2 adjust", "#2 points", "sheet_changed_export", "C12"),
        ("#2 adjust", "#2 fine", "sheet_changed_export", "C12"),
        ("#2 adjust", "#9 adjust", "sheet_export_deal", "C12"),
        ("#2 adjust", "Strafe", "sheet_changed_export", "A12"),
        ("hand_romme;;;x", "hand_romme;;;2", "sheet_changed_export", "D13"),
        ("hand_romme;;;x", "hand_romme;x;;", "sheet_changed_export", "B13"),
    ],
)
def test_any_other_change_is_refused_with_its_cell(old, new, code, cell):
    with pytest.raises(RommeError) as raised:
        read_match(SHEET.replace(old, new))
    error = raised.value
    assert (error.code, f"{error.fields['letter']}{error.fields['row']}") == (code, cell)


@pytest.mark.parametrize("match", [match_of([deal("a", b=65)]), match_of([deal("a", c=65)])])
def test_a_player_who_only_sat_out_stays_when_the_totals_are_deleted(match):
    rows = rows_of(write_exported(match, ";", WORDS), ";")
    without_totals = [row for row in rows if row[:1] != ["Summe ="]]
    assert len(without_totals) < len(rows)
    assert facts(read_match(saved_again(without_totals, ";"))) == facts(match)


def test_a_newer_version_is_refused():
    with pytest.raises(RommeError, match="newer"):
        read_match(SHEET.replace("CSV 3", "CSV 4"))
