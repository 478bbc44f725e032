"""Lists of entrants, as people type and paste them."""

import pytest

from romme_core.tournament.names import read_names


def read(text, **given):
    return [" | ".join(filter(None, one[:3])) for one in read_names(text, **given).people]


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Anna\r\n\r\n Ben  B. \n", ["Anna", "Ben B."]),
        (
            "1. Anna\n2) Ben\n- Cara\n• Dora\n5\tMeier\tUta",
            ["Anna", "Ben", "Cara", "Dora", "Meier Uta"],
        ),
        ("Anna, Ben; Cara", ["Anna", "Ben", "Cara"]),
        ("Anna, Ben, Cara,\nDora", ["Anna", "Ben", "Cara", "Dora"]),
        ("Uta Meier, Kai Schulz", ["Uta Meier", "Kai Schulz"]),
        ("Meier, Uta\nSchulz, Kai,", ["Meier, Uta", "Schulz, Kai"]),
        ("Zander, Ute", ["Zander, Ute"]),
        ("\ufeff\n\u200b\n7.\nHans 2\nAnna (2)", ["Hans 2", "Anna (2)"]),
        ('"Opa" Karl\nHans-Peter', ['"Opa" Karl', "Hans-Peter"]),
        (
            "Uta Meier (Köln)\nKai - RC Blau-Weiß\nLeo",
            ["Uta Meier | Köln", "Kai | RC Blau-Weiß", "Leo"],
        ),
        ("Zander, Ute (Bad Ems)", ["Zander, Ute | Bad Ems"]),
        ("Uta Meier, Köln\nKai Schulz, Bad Ems", ["Uta Meier | Köln", "Kai Schulz | Bad Ems"]),
        ("Meier, Uta, Köln\nSchulz, Kai, Bonn", ["Meier, Uta | Köln", "Schulz, Kai | Bonn"]),
        ("1\tUta Meier\tKöln\n2\tKai Schulz\t\n", ["Uta Meier | Köln", "Kai Schulz"]),
        ("Meier, Uta;Köln\nSchulz, Kai;Bonn", ["Meier, Uta | Köln", "Schulz, Kai | Bonn"]),
        ("Uta\tKöln\nKai\tKöln\nLeo\tBonn", ["Uta | Köln", "Kai | Köln", "Leo | Bonn"]),
        (
            "Meier, Uta\nMeier, Kai\nLau, Eva [1. RC]",
            ["Meier, Uta", "Meier, Kai", "Lau, Eva | 1. RC"],
        ),
        ("Anmeldungen:\nUta\nNachrücker:\nKai\nSumme: 2", ["Uta", "Kai"]),
        ("Liste;;\nName;Ort;Tandem-Nr.\nUta;Kiel;1\nKai;;1", ["Uta | Kiel | Kai", "Kai | Uta"]),
        ("Uta\tMeier\tKöln", ["Uta Meier | Köln"]),
        (
            "Nr.\tName\tVorname\tVerein / Ort\tGeld\n1\tMeier\tUta\tKöln\tja\n2\tSchulz\tKai",
            ["Uta Meier | Köln", "Kai Schulz"],
        ),
        ('Name,Town\n"Meier, Uta",Köln', ["Meier, Uta | Köln"]),
        (
            "Name;Tandem\nUta;1\nKai;2\nLeo;1\nEva;Kai",
            ["Uta | Leo", "Kai", "Leo | Uta", "Eva | Kai"],
        ),
    ],
)
def test_a_list_is_read_as_people_write_it(text, people):
    assert read(text) == people


def test_the_parts_of_a_line_can_be_chosen():
    found = [read("Anna, Ben", parts=parts) for parts in ("name", "town", "people")]
    assert found == [["Anna, Ben"], ["Anna | Ben"], ["Anna", "Ben"]]
    assert [read_names(text).parts for text in ("Anna, Ben", "Anna\nBen")] == ["name", None]


def test_a_member_keeps_their_name_when_it_is_typed_surname_first():
    assert read("Zander, Ute", known=["Ute Zander"]) == ["Ute Zander"]
    assert read("Ute Zander", known=["Zander, Ute"]) == ["Zander, Ute"]
    assert read_names("Zander, Ute", entered=["Ute Zander"]).people[0].problem == "entered"


def test_a_name_that_cannot_enter_is_named_with_why():
    entered = [f"P{number}" for number in range(198)]
    listed = read_names(f"p7\nUTA\n{'x' * 41}\nKai\nLeo", entered, ["Uta"]).people
    assert [one.problem for one in listed] == [None, "entered", "twice", "long", None, "full"]
