"""The three principles, and dates, on small model-written sheets.

Every cell has a role, who wins is asked unless it is proven, and nobody wins without a figure.
"""

import random
from datetime import date

import pytest

from romme_core import RommeError, read_match, read_matches, score
from romme_core.formats.spreadsheet.source import open_tabs
from romme_core.formats.spreadsheet.steps import finish
from romme_core.scorebook.guess import guess
from romme_core.scorebook.roles import placed_cells
from tests.core.formats import seasons
from tests.core.formats.test_books import answered, applied, totals

DEALS = ["0;34;71", "92;0;27", "15;48;0", "0;60;12"]
TOTALS = {"Oma": 107, "Kai": 142, "Lena": 110}


def proposed(data, given=()):
    """The matches as proposed, and the keys of the questions."""
    matches, answers = answered(data, lambda asked: asked["choices"][0], given)
    return matches, [key for key in answers if key not in given]


def wide(head, *cells, end=()):
    return "\n".join([f"{head};Oma;Kai;Lena", *map(";".join, zip(cells, DEALS, strict=True)), *end])


def listed(head="Partie;Runde;Name;Punkte", row="1;{deal};{name};{points}", change=("", "")):
    rows = [
        row.format(deal=at, name=name, points=points, seat=seat, won="" if int(points) else "won")
        for at, deal in enumerate(DEALS, 1)
        for seat, name, points in zip(
            ("Lead", "Rest", "Third"), TOTALS, deal.split(";"), strict=True
        )
    ]
    return "\n".join([head, *rows]).replace(*change, 1)


def refusal(data, choices=None):
    with pytest.raises(RommeError) as raised:
        read_matches(data, choices)
    return raised.value


@pytest.mark.parametrize("word", ["Lead", "won", "gewonnen", "Rest", "Platz", "Stand", "Start"])
@pytest.mark.parametrize("at", range(4))
@pytest.mark.parametrize("other", ["", "Küche"])
def test_a_word_beside_a_numbered_deal_drops_no_row(word, at, other):
    cells = [f"{deal + 1};{word if deal == at else other}" for deal in range(4)]
    assert totals(read_match(wide("Runde;Info", *cells))) == TOTALS


@pytest.mark.parametrize("word", ["Lead", "won", "gewonnen", "Rest", "Platz"])
@pytest.mark.parametrize("at", range(4))
@pytest.mark.parametrize("other", ["", "verloren"])
def test_a_word_beside_a_deal_without_a_number_drops_no_row(word, at, other):
    cells = [word if deal == at else other for deal in range(4)]
    assert totals(read_match(wide("Wie", *cells))) == TOTALS


@pytest.mark.parametrize(
    "sheet",
    [
        listed("Seat;Player;Points", "{seat};{name};{points}"),
        listed("Round;Seat;Player;Points", "{deal};{seat};{name};{points}"),
        listed("Result;Round;Player;Points", "{won};{deal};{name};{points}"),
        listed("Round;Player;Result;Points", "{deal};{name};{won};{points}"),
        listed("Round;Player;Points;Result", "{deal};{name};{points};{won}"),
        listed(change=("1;1;Oma", ";1;Oma")),
        listed("Partie;Name;Punkte", "1;{name};{points}", ("1;Oma", ";Oma")),
        wide("Partie", "", "1", "1", "1"),
        wide("Runde;Vertrag", "1;2 sets", "2;1 run", "3;2 runs", "4;3 sets"),
        wide("Runde", *"1234", end=["Summe;107;142;110", "Platz;1;3;2", "Rückstand;0;35;3"]),
        wide("Runde", *"1234", end=["Gewonnen;2;1;1"]),
        "Name;1;2;3;4\nOma;0;92;15;0\n\nKai;34;0;48;60\nLena;71;27;0;12",
        "Oma;0;92;15;0\nKai;34;0;48;60\n\nLena;71;27;0;12",
        wide("", *[""] * 4, end=["Gewonnen;2;1;1", "Schnitt;26,75;35,5;27,5"]),
    ],
)
def test_these_are_the_same_match_without_a_question(sheet):
    assert totals(read_match(sheet)) == TOTALS


@pytest.mark.parametrize(
    ("sheet", "question"),
    [
        (wide("Auslage", "42", "55", "40", "63", end=["Summe;107;142;110"]), "column:Auslage"),
        (wide("Nr;Topf", "1;42", "2;55", "3;40", "4;63", end=[";;107;142;110"]), "column:Topf"),
        (wide("Nr", *"1234", end=["Summe;107;142;110", "Bis 500;393;358;390"]), "row:7"),
        (wide("Dings", "7", "9", "6", "11"), "column:Dings"),
        (wide("Karten", "3", "7", "2", "5"), "column:Karten"),
        (wide("Limit", *["40"] * 4), "column:Limit"),
        (wide("Bier", "0", "12", "0", "30"), "column:Bier"),
        (wide("", "42", "55", "40", "63"), "column:A"),
        (listed("Runde;Name;Punkte;Dings", "{deal};{name};{points};1{points}"), "column:Dings"),
        (wide("Runde", *"1234", end=["Einsatz;5;5;5"]), "row:6"),
        ("12;0;44\n" + wide("Runde", *"1234"), "row:1"),
        (listed(change=("3;Lena", "3;Lna")), "name:Lna"),
        (listed(change=("1;Oma", "1;Oma.")), "name:Oma."),
        (listed(change=("2;Kai", "2;K#ai")), "name:K#ai"),
        (listed(change=("2;Lena", "2;Leni K")), "name:Leni K"),
        (listed("Name;Punkte", "{name};{points}", ("Lena;27", "Lean;27")), "name:Lean"),
    ],
)
def test_a_number_or_name_without_a_role_is_one_question(sheet, question):
    (match,), asked = proposed(sheet)
    assert (totals(match), asked) == (TOTALS, [question])


def test_a_second_column_of_points_is_added_and_the_first_shows_who_went_out():
    sheet = listed("Runde;Name;Strafe;Punkte", "{deal};{name};;{points}", ("1;Oma;;", "1;Oma;20;"))
    (match,), asked = proposed(sheet)
    assert (totals(match), asked) == (TOTALS | {"Oma": 127}, ["column:Strafe"])
    assert (match.deals[0].out, match.deals[0].adjust) == ("p1", {"p1": 20})


def test_remarks_become_the_note():
    sheet = "Ostern bei Oma\n1.4.2024\n" + wide(
        "Geber;Notiz", "Kai;", "Oma;knapp!", "Lena;", "Kai;"
    )
    assert (
        read_match(sheet + "\n\nEs gab Kuchen").note == "Ostern bei Oma\n2. knapp!\nEs gab Kuchen"
    )
    blocks = f"Partie 1\n{wide('', *'1234')}\nRegen\n\nPartie 2\nbei Kai\n{wide('', *'1234')}"
    assert [one.note for one in read_matches(blocks)] == ["Regen", "bei Kai"]


@pytest.mark.parametrize("layout", seasons.PLAIN + seasons.OTHERS, ids=lambda one: one.__name__)
def test_every_cell_has_a_role_and_none_is_left_out_unasked(layout):
    rng = random.Random(1)
    tabs = finish(open_tabs(seasons.as_file(layout(rng), rng)))
    before = repr(tabs)
    reading = finish(guess(tabs, {}, date(2026, 1, 1)))
    for tab in (tab for section in reading.sections for tab in section.tabs):
        grid = dict(tabs)[tab.name]
        placed = list(placed_cells(grid, tab, range(10_000)))
        assert sorted(one.cell for one in placed) == [c for one in grid for c in one.cells.values()]
        assert reading.doubts or not any(one.role == "skip" for one in placed)
    assert repr(tabs) == before


@pytest.mark.parametrize(
    "sheet",
    [
        "Ute;Kai\n0;31\n18;0\n0;5",
        "Ute;Kai;Ben\n-20;45;85\n60;-35;70\n95;40;-15",
        "Ute;Kai;Ben\n34;0;0\n0;12;0\n27;0;0",
        "Ute;Kai;Ben\n34;;\n;12;\n;;27",
        "Ute;Kai;Ben\n4;1;0\n0;3;2\n5;0;1",
        "Datum;Ute;Kai;Ben\n1.3.24;12;1;0\n8.3.24;0;11;2",
        "Datum;Ute;Kai;Ben;Eva\n1.3.24;80;61;;95\n8.3.24;;110;72;58\n9.4.24;66;;90;71",
        "Highest score wins\nUte;Kai;Ben\n" + "\n".join(DEALS),
        "Wer die meisten Punkte hat, verliert\nUte;Kai\n0;31\n18;0",
        "Minuspunkte\nUte;Kai\n0;-31\n-18;0",
    ],
)
def test_who_wins_is_asked_unless_it_is_proven(sheet):
    assert "wins" in proposed(sheet)[1]


@pytest.mark.parametrize(
    ("title", "winner"),
    [
        ("Lowest total wins", "Ute"),
        ("Strafpunkte", "Ute"),
        ("Die höchste Punktzahl gewinnt", "Kai"),
        ("Sieger ist, wer die meisten Punkte hat", "Kai"),
    ],
)
def test_a_heading_proves_who_wins(title, winner):
    assert score(read_match(f"{title}\nUte;Kai\n0;31\n18;0")).standings[0].name == winner


def test_the_question_names_both_winners_and_other_games_are_stored_as_written():
    sheet = "Runde;Ute;Kai\n1;85;-20\n2;60;70\n3;5;15"
    fields = refusal(sheet).fields
    assert (fields["lowest"], fields["highest"]) == ("Kai", "Ute")
    for way in ("lowest", "highest"):
        match = read_match(sheet, {"wins": way})
        assert match.rules.scoring == way
        assert [[one.points for one in deal.hands.values()] for deal in match.deals] == [
            *([85, -20], [60, 70], [5, 15])
        ]


@pytest.mark.parametrize("blank", ["", "-"])
@pytest.mark.parametrize("way", ["lowest", "highest"])
@pytest.mark.parametrize("before", ["", "2.3.24;70;45;20\n2.3.24;35;90;60\n"])
def test_whoever_has_no_figure_was_not_there(blank, way, before):
    sheet = f"Datum;Ute;Kai;Gast\n{before}9.3.24;55;80;{blank}\n9.3.24;95;30;{blank}"
    *_, match = read_matches(sheet, {"rows": "deals", "wins": way})
    assert totals(match) == {"Ute": 150, "Kai": 110}


def test_where_a_blank_marks_going_out_one_without_a_figure_is_asked_about():
    sheet = "Partie;Ute;Kai;Ben\n1;;31;12\n1;18;;40\n2;;50;9\n2;;7;22"
    (_, match), asked = proposed(sheet)
    assert (totals(match), asked) == ({"Ute": 0, "Kai": 57, "Ben": 31}, ["zeros"])


def test_running_totals_may_pass_the_limit_for_one_figure():
    rows = [f"{9000 * ((at + 1) // 2)};{9000 * (at // 2)}" for at in range(1, 7)]
    match = read_match("\n".join(["Ute;Kai", *rows]), {"wins": "lowest", "rows": "running"})
    assert totals(match) == {"Ute": 27_000, "Kai": 27_000}


def dated(*days):
    rows = (f"{day};{number};{deal}" for number, day in enumerate(days, 1) for deal in DEALS[:2])
    return "\n".join(["Datum;Partie;Oma;Kai;Lena", *rows])


def in_tab(name, sheet):
    return seasons.workbook({name: [row.split(";") for row in sheet.split("\n")]})


BLOCK = wide("Runde", *"1234")
DATES = {
    "once in a column": (
        dated("1.3.24", "", "8.3.24", ""),
        [],
        ["03-01", "03-01", "03-08", "03-08"],
    ),
    "once above two blocks": (
        f"1.3.24\n{BLOCK}\n\n{BLOCK}\n\n8.3.24\n{BLOCK}",
        [],
        ["03-01", "03-01", "03-08"],
    ),
    "not above another title": (f"1.3.24\n{BLOCK}\n\nOstern\n{BLOCK}", [], ["03-01", None]),
    "once in a tab's name": (
        in_tab("1.3.2024", f"{BLOCK}\n\nRevanche\n{BLOCK}"),
        [],
        ["03-01"] * 2,
    ),
    "under each block": (f"{BLOCK}\n1.3.24\n\n{BLOCK}\ngespielt am 8.3.24", [], ["03-01", "03-08"]),
    "a season": (in_tab("Saison 2023-24", dated("28.12.", "11.1.")), [], ["2023-12-28", "01-11"]),
    "a season's spring": (in_tab("2023_24", dated("11.1.", "8.2.")), [], ["01-11", "02-08"]),
    "a season as a title": (
        "Saison 2023/2024\n" + dated("5.10.", "8.2."),
        [],
        ["2023-10-05", "02-08"],
    ),
    "a season without days": (in_tab("Saison 2023-24", BLOCK), [], [None]),
    "after a full date": (dated("28.12.2023", "11.1."), [], ["2023-12-28", "01-11"]),
    "the newest first": (
        in_tab("2023-24", dated("8.2.", "11.1.", "28.12.")),
        [],
        ["02-08", "01-11", "2023-12-28"],
    ),
    "a winter": (
        in_tab("Winter 2024", dated("28.12.", "11.1.")),
        ["date:Winter 2024!28.12."],
        ["12-28", "2025-01-11"],
    ),
    "the next time": (f"{BLOCK}\nnächster Termin: 1.4.2023", [], [None]),
    "the next time, between": (f"{BLOCK}\nnächster Termin: 1.4.2023\n{BLOCK}", [], [None, None]),
    "an export's day": (f"# Exported: 2024-05-01\n{BLOCK}", [], [None]),
    "some remark below": (f"{BLOCK}\n\nOma hat am 1.4.2023 Geburtstag", [], [None]),
    "some label above": (f"Abgabe: 1.4.2023\n{BLOCK}", ["row:1"], [None]),
    "a plain label above": (f"Datum: 1.4.2024\n{BLOCK}", [], ["04-01"]),
    "the future": (
        dated("1.3.2024", "8.3.2062", "9.4.2024"),
        ["date:8.3.2062"],
        ["03-01", "03-08", "04-09"],
    ),
    "the future in a title": (f"Rommé 8.3.2062\n{BLOCK}", ["date:Rommé 8.3.2062"], [None]),
    "a mistyped date": (
        wide("Datum", "1.3.24", "", "8.3.202", ""),
        ["date:8.3.202"],
        ["03-01", None],
    ),
    "a word for a date": (wide("Datum", "1.3.24", "", "Ostern", ""), [], ["03-01", None]),
    "beside a time stamp": (wide("Zeitstempel;Datum", *["2.4.24 10:01;1.3.24"] * 4), [], ["03-01"]),
    "within a remark": ("1.3.24\n" + wide("Notiz", "", "wie am 4.4.2020", "", ""), [], ["03-01"]),
    "a column of years": (wide("Jahr;Datum", *["2024;1.3."] * 4), [], ["03-01"]),
    "a tab's day and a title's year": (in_tab("1.3.", f"Saison 2023/24\n{BLOCK}"), [], ["03-01"]),
    "a founding year": ("Gegründet 1987\n" + dated("15.1."), [], [None]),
    "one year backwards": (
        "2024\n" + dated("17.11.", "20.10.", "3.3."),
        [],
        ["11-17", "10-20", "03-03"],
    ),
    "an evening to come": (dated("1.3.24") + "\n5.3.2061;;;;", [], ["03-01"]),
    "a slip in the year": (
        dated("1.3.2024", "8.3.2014", "9.4.2024"),
        ["date:8.3.2014"],
        ["03-01", "03-08", "04-09"],
    ),
}


@pytest.mark.parametrize("case", DATES)
def test_a_match_gets_its_day_or_a_question(case):
    sheet, questions, days = DATES[case]
    matches, asked = proposed(sheet)
    assert asked == questions
    assert [one.created and one.created.removeprefix("2024-") for one in matches] == days


def test_the_other_year_can_be_chosen_and_a_future_date_confirmed():
    winter = DATES["a winter"][0]
    fields = refusal(winter).fields
    assert fields["choices"] == ("2024-12-28", "2023-12-28")
    matches = read_matches(winter, {fields["question"]: "2023-12-28"})
    assert [one.created for one in matches] == ["2023-12-28", "2024-01-11"]
    assert read_match(dated("8.3.2062"), {"date:8.3.2062": "2062-03-08"}).created == "2062-03-08"


def test_numbers_that_stop_without_a_date_to_go_by_are_asked_about():
    matches, asked = proposed(wide("Partie", "1", "1", "", ""))
    assert (len(matches), asked) == (2, ["row:4"])
    assert len(applied(wide("Partie", "1", "", "2", ""), {}).found) == 2


def test_a_mended_date_parts_no_match():
    (match,), asked = proposed(wide("Datum", "1.3.2062", *["1.3.2024"] * 3))
    assert (match.created, asked) == ("2024-03-01", ["date:1.3.2062"])


@pytest.mark.parametrize(
    ("sheet", "questions"),
    [
        (wide("Nr", *"1234", end=["Strafe;;;50", "Summe;107;142;160"]), []),
        (wide("Nr", *"1234").replace("Lena", "Lena;Strafe") + ";50", ["column:Strafe"]),
    ],
)
def test_a_row_or_column_of_fines_is_added(sheet, questions):
    (match,), asked = proposed(sheet)
    assert (totals(match), asked) == (TOTALS | {"Lena": 160}, questions)
    assert match.deals[-1].adjust == {"p3": 50}


def test_a_start_beyond_the_limit_names_its_own_cell():
    error = refusal(wide("Nr", *"1234").replace("\n1;", "\nÜbertrag;0;12400;0\n1;"))
    assert (error.code, error.fields["question"]) == ("sheet_large_number", "cell:C2")


def test_deals_that_count_on_past_midnight_are_asked_about():
    sheet = wide("Datum;Runde", "31.12.23;1", "31.12.23;2", "1.1.24;3", "1.1.24;4")
    assert refusal(sheet).code == "sheet_unclear_split"


def test_totals_within_an_evening_ask_about_that_row_alone():
    sheet = wide("Datum", *["1.3.24"] * 4).replace("27\n", "27\nSumme;92;34;98\n")
    sheet += "\n8.3.24;0;5;31\n8.3.24;12;0;9"
    assert refusal(sheet).fields["question"] == "row:5"
    assert [len(read_matches(sheet, {"row:5": one})) for one in ("first", "scores")] == [3, 2]
