import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, read_match, score
from romme_core.history.people import person_key, rename_person, seat_names, usual_spelling
from tests.core.examples import examples
from tests.core.matches import any_file_data, deal, match_of


def table(*names, deals=(), **seats):
    players = [
        {"id": one, "name": name} | seats.get(one, {})
        for one, name in zip("abcdef", names, strict=False)
    ]
    return match_of(deals, players=players)


def names(match):
    return [player.name for player in match.players]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anna", " ANNA\t"),
        ("Anna Lena", "anna \u00a0 lena"),
        ("Jürgen", "Ju\u0308rgen"),
        ("Strauß", "STRAUSS"),
        ("Strauß", "STRAUẞ"),
        ("Ben", "\uff22\uff45\uff4e"),
        ("Ben", "\ufeffB\u00aden\u200b"),
        ("Işık", "IŞIK"),
        ("İpek", "ipek"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("Oma \u2764", "Oma \u2764\ufe0f"),
    ],
)
def test_spellings_of_one_name_meet(one, other):
    assert person_key(one) == person_key(other)


@pytest.mark.parametrize(("one", "other"), [("Jan A", "Jana"), ("Jörg", "Jorg"), ("🐱", "🐶")])
def test_different_names_stay_apart(one, other):
    assert person_key(one) != person_key(other)


@given(st.text(st.characters(max_codepoint=0x52F), max_size=12))
def test_case_spacing_and_form_never_change_the_person(name):
    forms = [unicodedata.normalize(form, name) for form in ("NFC", "NFD", "NFKC", "NFKD")]
    spaced = f" {name.replace(' ', '  ')}\n"
    keys = {person_key(one) for one in (*forms, spaced, forms[1].upper(), forms[1].lower())}
    assert keys == {person_key(name)}


def test_the_spelling_shown_is_capitalised_if_possible_and_then_the_most_used():
    assert usual_spelling({"anna": 5, "ANNA": 4, "Anna": 1}) == "Anna"
    assert usual_spelling({"Mcleod": 1, "McLeod": 2}) == "McLeod"
    assert usual_spelling({"TJ": 1, "tj": 2}) == "tj"


def test_namesakes_at_one_table_are_numbered_past_the_names_in_use():
    match = table("Anna", "anna", "Anna (2)", "ANNA")
    assert list(seat_names(match).values()) == ["Anna", "anna (3)", "Anna (2)", "ANNA (4)"]


def test_renaming_reaches_any_spelling_and_leaves_other_matches_alone():
    assert names(rename_person(table(" ANNA", "Ben "), "anna", " Anne  B")) == ["Anne B", "Ben "]
    without = table("Ben", "Cara")
    assert rename_person(without, "Anna", "Anne") is without


def test_two_who_sat_together_cannot_be_merged():
    match = table("Anna", "Anni", "Ben", deals=[deal("a", b=5, c=5)], b={"left_after": 1})
    with pytest.raises(RommeError) as refusal:
        rename_person(match, "Anni", "anna")
    assert refusal.value.code == "sat_together"


def test_one_who_left_and_came_back_under_another_spelling_can_be_merged():
    deals = [deal("a", b=5), deal("c", b=5)]
    match = table("Anni", "Ben", "Anna", deals=deals, a={"left_after": 1}, c={"joined_after": 1})
    merged = rename_person(match, "Anni", "Anna")
    assert list(seat_names(merged).values()) == ["Anna", "Ben", "Anna"]


def test_a_namesake_is_renamed_alone_and_never_inherits_the_old_name():
    long = "A" * 40
    assert names(rename_person(table("Anna", "Anna"), "Anna (2)", "Oma")) == ["Anna", "Oma"]
    assert names(rename_person(table(long, long), long, "Oma")) == ["Oma", "A" * 36 + " (2)"]


@pytest.mark.parametrize(("name", "code"), [(" \u200b", "empty_name"), ("x" * 41, "long_name")])
def test_a_new_name_must_be_sound(name, code):
    with pytest.raises(RommeError) as refusal:
        rename_person(table("Anna", "Ben"), "Anna", name)
    assert refusal.value.code == code


@examples(25)
@given(any_file_data())
def test_renaming_changes_no_score(data):
    match = read_match(json.dumps(data))
    renamed = rename_person(match, seat_names(match)["a"], "Somebody Else")
    assert renamed.players[0].name == "Somebody Else"
    assert score(renamed).rows == score(match).rows
