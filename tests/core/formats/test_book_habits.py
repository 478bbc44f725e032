"""Habits of those who keep a book, one small model-written sheet for each."""

import pytest

import romme_core
from romme_core import RommeError
from tests.core.formats.seasons import workbook
from tests.core.formats.test_books import answered, totals

# Most of these sheets have two players, who never prove who wins.
LOWEST = {"wins": "lowest"}


def read_matches(data, choices=()):
    return romme_core.read_matches(data, LOWEST | dict(choices))


def proposed(data):
    matches, answers = answered(data, lambda asked: asked["choices"][0])
    return matches, [key for key in answers if key != "wins"]


# The sheet; the questions it raises; each match's date and totals when the proposals are taken.
HABITS = {
    "a match's number before its date": (
        """Game 1 May 26 2021
        Ann,Bob
        0,31
        18,0

        Game 2 June 9 2021
        Ann,Bob
        0,7
        0,44""",
        [],
        [("2021-05-26", {"Ann": 18, "Bob": 31}), ("2021-06-09", {"Ann": 0, "Bob": 51})],
    ),
    "a second match that does not repeat the date": (
        """14.03.2020
        Partie 1;Ute;Kai
        1;0;31
        2;18;0

        Partie 2;Ute;Kai
        1;0;7
        2;0;44""",
        [],
        [("2020-03-14", {"Ute": 18, "Kai": 31}), ("2020-03-14", {"Ute": 0, "Kai": 51})],
    ),
    "the year only in the season's title": (
        """Saison 2018
        4. Mai
        Ute;Kai
        0;31
        18;0

        1. Juni
        Ute;Kai
        0;7
        0;44""",
        [],
        [("2018-05-04", {"Ute": 18, "Kai": 31}), ("2018-06-01", {"Ute": 0, "Kai": 51})],
    ),
    "what each one pays": (
        "Deal,Ann pays,Bob pays\n1,0,31\n2,18,0",
        [],
        [(None, {"Ann": 18, "Bob": 31})],
    ),
    "a small table off to the right": (
        """Runde;Ute;Kai;;;Siege bisher
        1;0;31;;Ute;2
        2;18;0;;Kai;1
        3;0;9""",
        ["column:Siege bisher"],
        [(None, {"Ute": 18, "Kai": 40})],
    ),
    "the number of deals beside final totals": (
        """Date,Hands played,Ann,Bob,Cy
        2022-01-07,8,312,250,505
        2022-01-14,8,190,520,377
        2022-01-21,8,501,244,310
        2022-01-28,9,233,402,512""",
        ["rows"],
        [
            ("2022-01-07", {"Ann": 312, "Bob": 250, "Cy": 505}),
            ("2022-01-14", {"Ann": 190, "Bob": 520, "Cy": 377}),
            ("2022-01-21", {"Ann": 501, "Bob": 244, "Cy": 310}),
            ("2022-01-28", {"Ann": 233, "Bob": 402, "Cy": 512}),
        ],
    ),
    "small figures under an unknown heading beside final totals": (
        """Datum;Ute;Kai;Bier
        07.01.2022;312;250;4
        14.01.2022;190;520;7
        21.01.2022;501;244;3""",
        ["column:Bier", "rows"],
        [
            ("2022-01-07", {"Ute": 312, "Kai": 250}),
            ("2022-01-14", {"Ute": 190, "Kai": 520}),
            ("2022-01-21", {"Ute": 501, "Kai": 244}),
        ],
    ),
    "a compound word for the totals": (
        "Runde;Ute;Kai\n1;0;31\n2;18;0\nAbendsumme;18;31",
        [],
        [(None, {"Ute": 18, "Kai": 31})],
    ),
    "a column for each loser": (
        """Winner,Loser 1,Points 1,Loser 2,Points 2
        Ann,Bob,31,Cy,12
        Cy,Ann,18,Bob,40
        Ann,Cy,5,Bob,9""",
        [],
        [(None, {"Ann": 18, "Bob": 80, "Cy": 17})],
    ),
    "seat numbers in a list": (
        """Deal,Chair,Player,Points
        1,1,Ann,0
        1,2,Bob,31
        2,1,Ann,18
        2,2,Bob,0""",
        [],
        [(None, {"Ann": 18, "Bob": 31})],
    ),
    "only winners have a figure, and one has none": (
        """Date,Ann,Bob,Cy
        2022-01-07,31,,
        2022-01-07,,18,
        2022-01-07,,,12
        2022-01-14,40,,
        2022-01-14,,9,""",
        [],
        [
            ("2022-01-07", {"Ann": 31, "Bob": 18, "Cy": 12}),
            ("2022-01-14", {"Ann": 40, "Bob": 9}),
        ],
    ),
    "names behind a date, and the deals going across": (
        """Datum;Spieler;1;2;3
        07.01.2022;Ute;0;18;0
        07.01.2022;Kai;31;0;9
        14.01.2022;Ute;5;0;22
        14.01.2022;Kai;0;40;0""",
        [],
        [("2022-01-07", {"Ute": 18, "Kai": 40}), ("2022-01-14", {"Ute": 27, "Kai": 40})],
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_is_read_as_it_is_meant(habit):
    sheet, questions, expected = HABITS[habit]
    matches, answers = proposed(sheet)
    assert [(one.created, totals(one)) for one in matches] == expected
    assert answers == questions


def test_a_tab_named_for_other_figures_is_read_only_on_request():
    scores, dues = [["Ute", "Kai"], [0, 31], [18, 0]], [["Ute", "Kai"], [0, 5], [10, 0]]
    book = workbook({"Mai": scores, "Kasse": dues})
    assert list(map(totals, read_matches(book))) == [{"Ute": 18, "Kai": 31}]
    assert len(read_matches(book, {"tab:Kasse": "read"})) == 2


def test_a_refusal_names_its_tab_which_can_be_left_out():
    book = workbook({"A": [["Ute", "Kai"], [0, 31]], "B": [["Ute", "Kai"], [0, 9], ["4S", 0]]})
    with pytest.raises(RommeError) as refusal:
        read_matches(book)
    assert refusal.value.fields["tab"] == "B"
    assert list(map(totals, read_matches(book, {"tab:B": "skip"}))) == [{"Ute": 0, "Kai": 31}]


DEALS = ["0;31", "18;0", "0;9", "5;0", "0;40", "22;0"]
MAY, JUNE = "07.05.2022", "14.06.2022"


def keyed(heading, keys):
    return "\n".join([f"{heading};Ute;Kai", *map(";".join, zip(keys, DEALS, strict=True))])


@pytest.mark.parametrize(
    ("heading", "keys", "questions"),
    [
        ("Partie", ["1", "1.0", "１", "2", "02", "2"], []),
        ("Partie", ["1", "7", "1", "2", "2", "2"], ["cell:A3"]),
        ("Partie", ["1", "1", "11", "2", "2", "2"], ["cell:A4"]),
        ("Partie", ["#REF!", "1", "1", "2", "2", "2"], ["cell:A2"]),
        ("Partie", ["", "1", "1", "2", "2", "2"], []),
        ("Datum", [MAY, "07.05.2021", MAY, JUNE, JUNE, JUNE], ["cell:A3"]),
        ("Datum", [MAY, MAY, MAY, JUNE, "14.06.2002", JUNE], ["cell:A6"]),
        ("Datum", [MAY, MAY, "07.05.2023", JUNE, JUNE, JUNE], ["cell:A4"]),
        ("Datum", [MAY, MAY, MAY, JUNE, JUNE, "14.O6.2022"], ["cell:A7"]),
    ],
)
def test_a_slip_in_a_number_or_date_makes_no_match_of_its_own(heading, keys, questions):
    matches, answers = proposed(keyed(heading, keys))
    assert list(map(totals, matches)) == [{"Ute": 18, "Kai": 40}, {"Ute": 27, "Kai": 40}]
    assert answers == questions


def test_a_match_of_one_deal_is_read_where_it_is_in_line_or_confirmed():
    assert len(read_matches(keyed("Partie", "112333"))) == 3
    assert len(read_matches(keyed("Partie", "117222"), {"cell:A4": "7"})) == 3


def test_a_plain_file_with_the_line_ends_of_an_old_mac_is_read():
    sheet = keyed("Datum", [MAY] * 6).replace("Ute", "Hedwig").replace("\n", "\r")
    assert list(map(totals, read_matches(sheet.encode()))) == [{"Hedwig": 45, "Kai": 80}]


@pytest.mark.parametrize(("remark", "count"), [("Revanche!", 2), ("New game", 2), ("Kaffee", 1)])
def test_a_word_for_a_rematch_begins_one(remark, count):
    assert len(read_matches("\n".join(["Ute;Kai", *DEALS[:3], remark, *DEALS[3:]]))) == count


def test_a_tab_in_which_nobody_goes_out_is_asked_about_among_tabs_of_deals():
    scores = [["Ute", "Kai"], *(list(map(int, one.split(";"))) for one in DEALS)]
    shopping = [["Was", "Menge", "Preis"], ["Chips", 2, 3], ["Bier", 6, 9], ["Sekt", 1, 7]]
    book = workbook({"2021": scores, "2022": scores, "Einkauf": shopping})
    with pytest.raises(RommeError) as refusal:
        read_matches(book)
    assert refusal.value.fields["tab"] == "Einkauf"
    # As answered while the other tab was still there.
    choices = {"wins:2021!": "highest", "tab:Einkauf": "skip"}
    assert [one.rules.scoring for one in read_matches(book, choices)] == ["highest"] * 2
