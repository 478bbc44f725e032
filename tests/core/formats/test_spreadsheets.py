"""Score sheets as people keep them. The sheets in tests/data/sheets are model-written."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, read_match, read_matches, score, write_match
from romme_core.formats.spreadsheet.decoding import decode
from romme_core.scorebook import doubts
from tests.core.formats.test_books import applied
from tests.core.matches import DATA, read_or_refused

SHEETS = sorted(path for path in (DATA / "sheets").iterdir() if path.suffix != ".json")
NAMES = ["Änne", "Jörg", "Cara"]
DEALS = [(0, 65, 40), (84, 0, 51), (120, 96, 0), (0, 38, 72), (47, 0, 63), (55, 91, 0)]
# Two players never prove who wins.
LOWEST = {"wins": "lowest"}
TOTALS = {"Änne": 306, "Jörg": 290, "Cara": 226}


def sheet(head="Änne;Jörg;Cara", row="{0};{1};{2}", end=""):
    rows = [row.format(*deal, n=n, across=sum(deal)) for n, deal in enumerate(DEALS, 1)]
    return "\n".join([head, *rows, end])


def totals(match):
    by_id = {standing.id: standing.total for standing in score(match).standings}
    return {player.name: by_id[player.id] for player in match.players}


def outs(match):
    names = {player.id: player.name for player in match.players}
    return [names.get(deal.out) for deal in match.deals]


def refusal(data):
    with pytest.raises(RommeError) as raised:
        read_match(data)
    assert "\n" not in str(raised.value)
    return raised.value


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_each_saved_sheet_gives_the_expected_result(path):
    expected = json.loads((DATA / "sheets/expected.json").read_bytes())
    match = read_match(path.read_bytes())
    result = score(match)
    standings = [{"name": s.name, "total": s.total, "rank": s.rank} for s in result.standings]
    assert {"over": result.over, "standings": standings} == expected
    assert outs(match) == [*NAMES, *NAMES, "Jörg"]


NUMBERED = {"head": "Runde;Änne;Jörg;Cara", "row": "{n};{0};{1};{2}"}
SAME_MATCH = {
    "sep line": "sep=;\n" + sheet(),
    "quoted sep line": '"sep=,"\r\n' + sheet().replace(";", ","),
    "tabs": sheet().replace(";", "\t"),
    "markdown": sheet("|Änne|Jörg|Cara|\n|---|---|---|", "| {0} | {1} | {2} |"),
    "old Mac line ends": sheet().replace("\n", "\r"),
    "quotes and spaces": sheet('"Änne" ; "Jörg" ;\xa0Cara ', ' "{0}" ;"{1}"; {2}\u200b'),
    "quoted decimal commas": sheet("Änne,Jörg,Cara", '"{0},00","{1},0",{2}.00'),
    "three decimals": sheet(row="{0},000;{1},000;{2},000"),
    "numbers kept as text": sheet(row='\'{0};="{1}";+{2}'),
    "scientific notation": sheet(row="{0:.2E};{1:.2E};{2:.2E}"),
    "in a chat's fence": "```csv\n" + sheet(end="```"),
    "totals labelled with a number": sheet(**NUMBERED, end="nach 6;306;290;226"),
    "titles": sheet("Rommé, Weihnachten, bei Oma\nLimit;500\n2024\n;;\nÄnne;Jörg;Cara"),
    "title in brackets": sheet("[Rommé]\nÄnne;Jörg;Cara"),
    "title wider than the names": sheet("Rommé;bei;Oma;Erna\nÄnne;Jörg;Cara"),
    "units under the names": sheet("Änne;Jörg;Cara\nPunkte;Punkte;Punkte"),
    "empty columns": sheet(";Änne;;Jörg;Cara;;", ";{0};;{1};{2};;"),
    "empty corner": sheet(";Änne;Jörg;Cara", "{n};{0};{1};{2}"),
    "corner trimmed away": sheet(row="{n};{0};{1};{2}"),
    "unknown heading over numbers": sheet("Manche;Änne;Jörg;Cara", "{n}.;{0};{1};{2}"),
    "prepared rows": sheet(**NUMBERED, end="7;;;\n8;0;0;0\n9\nSumme;306;290;226"),
    "dates": sheet("Abend;Änne;Jörg;Cara", "2{n}.12.2024;{0};{1};{2}"),
    "dates as serial numbers": sheet("Date;Änne;Jörg;Cara", "4565{n};{0};{1};{2}"),
    "labels": sheet(";Änne;Jörg;Cara", "Runde {n};{0};{1};{2}", "Gesamt:;306;290;226"),
    "number, date, dealer": sheet("Nr.;Datum;Geber;Änne;Jörg;Cara", "{n};1/2/24;Ben;{0};{1};{2}"),
    "comments": sheet("Änne;Jörg;Cara;Wetter", '{0};{1};{2};"Regen,\nkalt"'),
    "comments without a heading": sheet(row="{0};{1};{2};knapp"),
    "sums across": sheet("Änne;Jörg;Cara;Summe", "{0};{1};{2};{across}"),
    "totals without a label": sheet(end="306;290;226"),
    "totals with an empty label": sheet(**NUMBERED, end=";306;290;226"),
    "totals with an unknown label": sheet(**NUMBERED, end="Totale;306;290;226"),
    "totals labelled on the right": sheet(end="306;290;226;Summe"),
    "totals above the deals": sheet("Deal;Änne;Jörg;Cara\nTotal;306;290;226", NUMBERED["row"]),
    "bare totals above the deals": sheet("Änne;Jörg;Cara\n306;290;226"),
    "subtotal": sheet(**NUMBERED).replace("\n3;", "\nZwischensumme;84;65;91\n3;"),
    "ranks and a footer": sheet(**NUMBERED, end="Σ;306;290;226\nPlatz;3;2;1\nSieger:;Cara"),
    "footer": sheet(end="\nGespielt bei Oma"),
    "names repeated on a new page": sheet().replace("\n0;38", "\nÄnne;Jörg;Cara\n0;38"),
    "ragged rows": sheet().replace(";0\n", "\n"),
}


@pytest.mark.parametrize("text", SAME_MATCH.values(), ids=SAME_MATCH)
def test_the_same_match_however_it_was_laid_out(text):
    match = read_match(text)
    assert (totals(match), outs(match)) == (TOTALS, NAMES * 2)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Datum,Inge,Horst\n5.8.2026,0,30\n5.8.2026,,0\n5.8.2026,8,0", 3),
        ("Inge,Horst\n,0\n0,30\n8,0", 2),
        ("A,B,C\n0,5,6\n0,,\n7,0,2", 3),
    ],
)
def test_a_deal_that_has_only_its_zero_is_asked_about(text, row):
    with pytest.raises(RommeError) as asked:
        read_match(text, LOWEST)
    assert (asked.value.code, asked.value.fields["row"]) == ("sheet_unclear_row", row)
    assert len(read_match(text, LOWEST | {f"row:{row}": "skip", "rows": "deals"}).deals) == 2


def evenings_of_one_match(count):
    deals = ["0,50,6", "17,0,9", "7,4,0"]
    rows = [f"{1 + 7 * week}.1.2026,1,{deal}" for week in range(count) for deal in deals]
    return "\n".join(["Datum,Partie,A,B,C", *rows])


def test_evenings_that_each_have_a_match_1_are_not_added_up():
    assert [len(one.deals) for one in read_matches(evenings_of_one_match(4))] == [3] * 4
    with pytest.raises(RommeError) as asked:
        read_matches(evenings_of_one_match(2))
    assert (asked.value.code, asked.value.fields["question"]) == ("sheet_unclear_split", "row:5")
    for answer, lengths in [("first", [3, 3]), ("scores", [6])]:
        matches = read_matches(evenings_of_one_match(2), {"row:5": answer})
        assert [len(one.deals) for one in matches] == lengths


def test_a_formula_in_place_of_a_figure_is_called_one():
    with pytest.raises(RommeError, match="a formula whose result is not in the file"):
        read_match("A,B,C\n0,5,6\n=10+5,0,9")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_the_same_match_in_each_encoding(encoding, end):
    assert totals(read_match(sheet().replace("\n", end).encode(encoding))) == TOTALS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "names", ["Ümit;Anna", "Zoë;Maël", "Ben;Niño", "Änne;Žofia", "Ümit;Šárka", "Weiß;O’Neil"]
)
def test_a_few_letters_are_enough_to_tell_the_encoding(names, encoding):
    assert list(totals(read_match(f"{names}\r\n–;12".encode(encoding), LOWEST))) == names.split(";")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_umlaut_may_come_late(encoding):
    text = "0;12\n" * 100_000 + "Jörg"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize("names", ["Ольга;美咲", "Łukasz;İpek", "Anna;Ben"])
def test_unicode_reads_in_any_script_however_short(names, encoding):
    assert list(totals(read_match(f"{names}\n0;12".encode(encoding), LOWEST))) == names.split(";")


@pytest.mark.parametrize(
    ("row", "out", "figures"),
    [
        ("−10;65;40;3", "A", [-10, 65, 40, 3]),
        ("5;-25;40;3", "B", [5, -25, 40, 3]),
        ("5;;0;3", "C", [5, None, 0, 3]),
        ("5;;–;3", "C", [5, None, 0, 3]),
        ("5;0;0;3", None, [5, 0, 0, 3]),
        ("5;-5;-7;3", None, [5, -5, -7, 3]),
        ("5;;;3", None, [5, None, None, 3]),
        ("1.234;0;1 200;1’300", "B", [1234, 0, 1200, 1300]),
    ],
)
def test_cells_are_taken_as_written(row, out, figures):
    match = read_match(f"A;B;C;D\n{row}\n9;9;9;0", LOWEST | {"rows": "deals"})
    read = score(match).rows[0].figures
    assert outs(match)[0] == out
    assert [read[p.id].value if p.id in read else None for p in match.players] == figures


def test_one_bonus_for_going_out_becomes_the_house_rule():
    match = read_match("A;B\n-10;30\n25;-10", LOWEST)
    assert (match.rules.out_score, totals(match)) == (-10, {"A": 15, "B": 20})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Anna;007;Cara\n0;5;6\n7;0;2", {"Anna": 7, "007": 5, "Cara": 8}),
        ("Max;Ben\n0;5\n7;0", {"Max": 7, "Ben": 5}),
        ("Player 1,Player 2\n0,5\n7,0", {"Player 1": 7, "Player 2": 5}),
        ("Ott, Ina;Ott, Jo\n0,00;5,00", {"Ott, Ina": 0, "Ott, Jo": 5}),
        (",A,B\nEaster,0,5\nFinal score,0,5", {"A": 0, "B": 5}),
        ("A,B\n-,7\n-,5", {"A": 0, "B": 12}),
        ("A,B\n0,5\n0,5", {"A": 0, "B": 10}),
        ("A,B,C\n0,10,20\n0,20,15\n0,35,40", {"A": 0, "B": 65, "C": 75}),
        ("Deal,A,B\n1,5,6\n2,7,8\nTotal,12,14", {"A": 12, "B": 14}),
        ("Deal,A,B\nStart,100,0\n1,0,6\n2,7,0\nTotal,107,6", {"A": 107, "B": 6}),
        ("A;B;C\n0;65;40\n84;65;91\n204;161;91", {"A": 204, "B": 161, "C": 91}),
        ("A;B\n-10;30\n20;20\n10;55\n50;45", {"A": 50, "B": 45}),
        ("A;B;C\n0;5;\n7;0;", {"A": 7, "B": 5}),
        ("Spieler;Runde 1;Runde 2\nAnna;0;84\nBen;65;0", {"Anna": 84, "Ben": 65}),
        ("Name;1;2\nAnna;0;84\nBen;65;0", {"Anna": 84, "Ben": 65}),
        ("A,,B,\n0,0,5,5\n7,7,0,5\n2,9,0,5", {"A": 9, "B": 5}),
        ("Deal;A;B\n1;0;900\n2;7;0\n3;0;334\nSumme;7;1.234", {"A": 7, "B": 1234}),
    ],
)
def test_sheets_that_only_look_odd(text, expected):
    assert totals(read_match(text, LOWEST)) == expected


QUESTIONS = [
    (
        "sheet_running_totals",
        "A;B;C\n0;65;40\n84;65;91",
        {"running": [84, 65, 91], "deals": [84, 130, 131]},
    ),
    (
        "sheet_running_totals",
        "A;B;C\n-;5;6\n7;-;9\n12;14;-\n-;20;21\n30;-;33\n41;42;-",
        {"running": [41, 42, 33]},
    ),
    ("sheet_wrong_total", "Nr;A;B\n1;0;5\n2;7;0\nSumme;7;6", {"skip": [7, 5]}),
    ("sheet_wrong_total", "A;Summe;B\n0;0;5\n7;7;0\n2;9;0\n4;31;0\n5;36;0", {"skip": [18, 5]}),
    ("sheet_unclear_row", "A;B\n0;20\n0;10\n0;30", {"scores": [0, 60], "totals": [0, 30]}),
    ("sheet_unclear_row", sheet(end="306;290;262"), {"totals": [306, 290, 226]}),
    ("sheet_unclear_row", sheet(**NUMBERED, end="Cent;3;2;1"), {"skip": [306, 290, 226]}),
    ("sheet_unclear_column", "X;A;B\n1;0;5\n2;7;0", {"player": [3, 7, 5], "deal": [7, 5]}),
    ("sheet_unclear_column", "Tag;A;B\n9;0;5\n0;7;4", {"player": [9, 7, 9]}),
    ("sheet_unclear_column", "A;B;Joker\n0;5;9\n7;3;0", {"player": [7, 8, 9]}),
    ("sheet_unnamed_column", "A;B\n0;5;9\n7;0;3", {"skip": [7, 5], "player": [7, 5, 12]}),
    ("sheet_numbers_as_names", "1;2\n0;5\n7;0", {"names": [7, 5]}),
    ("sheet_unclear_number", "A;B\n0;1.000", {"1000": [0, 1000], "1": [0, 1]}),
    ("sheet_unclear_names", "A;B\n0;5\nKaffee;Kuchen\n7;0", {"skip": [7, 5]}),
    ("sheet_unclear_word", "A;B;C\nK;5;6\n7;K;2", {"out": [7, 5, 8]}),
    ("sheet_unclear_out", "A;B;C\n;;9", {"0": [0, 9]}),
    ("sheet_unclear_rows", "A;B\n20;5\n7;3\n9;9", {"deals": [36, 17]}),
    ("sheet_unclear_split", sheet() + sheet(""), {"gap": [306, 290, 226]}),
    ("sheet_sideways", "Name;Ostern;Advent\nA;0;84\nB;65;0", {"across": [84, 65]}),
    ("sheet_which_way", "A;B\n25;0\n0;9", {"highest": [25, 9], "lowest": [25, 9]}),
    ("sheet_running_totals", "A;B\n25;-25\n-9;9", {"deals": [16, -16], "running": [-9, 9]}),
    ("sheet_zeros", "A;B;C\n0;5;0\n7;0;0\n0;9;0", {"absent": [7, 14]}),
    ("sheet_doubled", "A;B;Hand\n0;6;x\n7;0;", {"yes": [7, 6], "no": [7, 12]}),
    ("sheet_date_order", "Date;A;B\n1/2/24;0;5\n1/2/24;7;0\n3/2/24;0;9", {"day-first": [7, 5]}),
]


@pytest.mark.parametrize(("code", "text", "outcomes"), QUESTIONS, ids=[q[0] for q in QUESTIONS])
def test_a_doubt_is_refused_until_it_is_answered(code, text, outcomes):
    error = refusal(text)
    assert error.code == code
    for choice, expected in outcomes.items():
        assert choice in error.fields["choices"]
        match, *_ = read_matches(text, {"wins": "lowest", error.fields["question"]: choice})
        assert list(totals(match).values()) == expected


REFUSED = [
    ("empty_file", b" \r\n"),
    ("workbook_damaged", b"PK\x03\x04\x14\x00[Content_Types].xml"),
    ("workbook_damaged", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    ("workbook", '<?xml version="1.0"?><Workbook xmlns="urn:schemas:office:spreadsheet">'),
    ("not_text", b"%PDF-1.7\n1,2\n"),
    ("not_text", b"\xff\xfeA\x00;"),
    ("not_text", b"J\x81rgen;Ben\n0;5"),
    ("not_text", "Anna;Ben\n0;5".encode("utf-16-le")),
    ("too_large", b"1" * 20_000_001),
    ("sheet_too_large", "A;B\n" + "0;5\n" * 4_000_000),
    ("sheet_too_large", "A;B\n" + "5;" * 900_000 + "5"),
    ("too_many_deals", "A;B\n" + "0;5\n" * 1001),
    ("player_count", ";".join("ABCDEFGHIJKLM") + "\n" + "9;" * 12 + "0"),
    ("long_name", "A" * 41 + ";B\n0;5"),
    ("sheet_deal_size", "A;B;C;D;E;F;G\n0;5;5;5;5;5;5"),
    ("sheet_deal_size", "Runde;A;B;C\n1;0;5;6\n2;;;9\n3;13;0;2"),
    ("sheet_no_names", "Dear Anna"),
    ("sheet_no_names", "Deal;Anna\n1;5\n2;0"),
    ("sheet_no_deals", "Anna;Ben"),
    ("sheet_repeated_name", "Anna;ANNA\n0;5"),
    ("sheet_no_loser", "Sieger;Punkte\nA;5\nB;7\nC;9"),
    ("sheet_no_name", "Name;Punkte\nA;0\n;7\nB;9"),
    ("sheet_large_deal", "Nr;A;B\nStart;-9000;0\n1;9000;0\n2;9000;5\n3;9001;5\nSumme;9001;5"),
    ("sheet_second_match", sheet(**NUMBERED, end="Summe;306;290;226\n") + sheet(**NUMBERED)),
    ("sheet_open_quote", 'A;B;Note\n0;5;"oh\n7;0;\n'),
    ("sheet_open_quote", 'A;B;Note\n0;5;"oh\n7;0;\n0;9;"\n'),
    ("sheet_open_quote", 'A;"B;C\n0;5;7\n7;0;9'),
    ("sheet_large_number", "A;B\n0;10000"),
    ("is_backup", '{"format": "romme-backup"}'),
    ("not_a_match", "[1, 2]"),
    ("not_json", '// Easter\n{"format": "romme-match"}'),
]


@pytest.mark.parametrize(("code", "data"), REFUSED, ids=[code for code, _ in REFUSED])
def test_what_cannot_be_read_is_refused_by_its_cause(code, data):
    assert refusal(data).code == code


@pytest.mark.parametrize("bad", ["4O", "abc", "65,5", "6²", "(10)", "=A1", "#REF!", "1.2.24"])
@pytest.mark.parametrize(("row", "column"), [(3, 1), (4, 3), (8, 1), (8, 2)])
def test_a_bad_cell_is_reported_by_row_and_column(bad, row, column):
    rows = [line.split(";") for line in sheet("Rommé\nÄnne;Jörg;Cara").split("\n")]
    rows[row - 1][column - 1] = bad
    error = refusal("\n".join(map(";".join, rows)))
    assert (error.code, error.fields["row"], error.fields["column"]) == (
        "sheet_bad_cell",
        row,
        column,
    )
    assert f"row {row}, column {column}" in str(error)


def test_the_notes_say_what_was_decided():
    text = "A;B;C;Wetter\n0;5;;Regen\n9;8;7;\nPause\n1;0;2;\n10;13;9;\n5;5;5"
    notes = applied(text, LOWEST | {"rows": "deals", "row:7": "skip"}).doubts
    assert [(one.code, *one.fields.values()) for one in notes] == [
        ("row_skipped", 7),
        ("totals_agree", 6),
        ("sat_out", 2),
        ("nobody_out", 3),
    ]


def readings(text, answers):
    """The matches, or where there is a question, those for each way of answering it."""
    try:
        return read_matches(text, answers)
    except RommeError as error:
        question, choices = error.fields.get("question"), error.fields.get("choices", ())
    return [one for choice in choices for one in readings(text, answers | {question: choice})]


def could_be_no_scores(rows):
    """No figure falls, the first or last row is the others' sum, or a column counts the rows."""
    ends = [(rows[0], rows[1:]), (rows[-1], rows[:-1])]
    if len(rows) > 1 and all(list(column) == sorted(column) for column in zip(*rows, strict=True)):
        return True
    firsts = [row[0] for row in rows]
    counting = counts(firsts) or counts([*firsts, sum(firsts)])
    return counting or any(end == list(map(sum, zip(*rest, strict=True))) for end, rest in ends)


def counts(numbers):
    steps = [after - before for before, after in pairwise(numbers)]
    return 3 * steps.count(1) >= 2 * len(steps) and (numbers[0] == 1 or len(steps) > 2)


@given(st.data())
def test_any_plain_sheet_is_read_rightly_and_asked_about_only_with_cause(data):
    seats = data.draw(st.integers(2, 6))
    names = ["Anna", "Max", "Cara", "Dora", "Emil", "Fritz"][:seats]
    hands = st.lists(st.integers(10, 21), min_size=seats, max_size=seats)
    deals = data.draw(st.lists(st.tuples(hands, st.integers(0, seats - 1)), min_size=1, max_size=6))
    figures = [[0 if seat == out else n for seat, n in enumerate(row)] for row, out in deals]
    sums = [sum(column) for column in zip(*figures, strict=True)]
    mark = data.draw(st.sampled_from(["0", "-", ""]))
    rows = [names, *([str(n or mark) for n in row] for row in figures)]
    if corner := data.draw(st.sampled_from([None, " ", "Runde"])):
        rows = [[str(number or corner), *row] for number, row in enumerate(rows)]
        rows.append([data.draw(st.sampled_from(["", "Summe"])), *map(str, sums)])
    text = "\n".join(map(data.draw(st.sampled_from(",;\t")).join, rows))
    right = dict(zip(names, sums, strict=True))
    assert right in map(totals, readings(text, {}))
    # A question is in order only where a heading or zero is missing, or figures look like sums.
    if corner != " " and mark == "0" and not could_be_no_scores(figures):
        assert totals(read_match(text, LOWEST if seats == 2 else {})) == right


PIECES = [*';;;,\t\n\n\n"-0159 {', "Anna", "Ben", "Summe", "Runde", "Start", "1.000", "sep=", "±"]
_sheet_like = st.builds(
    lambda head, rest: (head + "".join(rest)).encode(),
    st.sampled_from(
        ["", "A;B\n", "Nr;A;B;C\n1;0;", *(f"Rommé CSV {n}\nDeal;A;B;Out\n" for n in "13")]
    ),
    st.lists(st.sampled_from(PIECES), max_size=30),
)


OTHER_CAUSES = {
    *("sheet_bad_cell", "sheet_changed_export", "sheet_export_column", "sheet_above_export"),
    *("sheet_export_cut", "sheet_list_columns", "sheet_lone_total", "empty_name"),
    *("sheet_export_out", "sheet_export_figure", "sheet_export_deal"),
}


@given(st.binary(max_size=60) | _sheet_like)
def test_any_bytes_are_refused_by_a_known_cause_or_read_as_a_sound_match(data):
    outcome = read_or_refused(data)
    if isinstance(outcome, RommeError):
        listed = {code for code, _ in REFUSED} | set(doubts.QUESTIONS)
        assert outcome.code in listed | OTHER_CAUSES
    else:
        assert read_match(write_match(outcome)) == outcome
        # Nothing is made up: each name and each figure stands in the text.
        text = data.decode("cp1252", "replace")
        assert all(
            word in text for one in outcome.players for word in one.name.split() if word.isascii()
        )
        figures = [one.value for row in score(outcome).rows for one in row.figures.values()]
        assert "CSV" in text or all(
            str(abs(one)) in text.replace(".", "").replace(",", "").replace(" ", "")
            for one in figures
            if one
        )
