"""Exports of versions 1 and 2, as they were saved and as somebody may have edited them."""

import pytest

from romme_core import RommeError, read_match, read_matches, score
from romme_core.formats.csv_export import write_exported

PLAIN = """Rommé CSV 1
Runde,Anna,Ben,Cara,Ausgemacht
1,0,65,40,Anna
2,84,0,51,Ben
Summe =,84,65,91

rules,limit=300
"""
MARKED = """Rommé CSV 2
Deal,Anna,Ben,Cara,Dora,Went out
1,0,60,18,/,Anna
joker_out,x,,,,Joker discard
average,,,,26,Average
±,,,5,
Total =,0,60,23,26

rules,joker_out_doubles=true
"""
CLUB = """Rommé CSV 2
Deal,Anna,Ben,Cara,Went out
1,8,3,1,Anna *
in_hand,,9,21,
2,0,5,3,Ben
in_hand,40,,4,
Total =,8,8,4

rules,scoring=club
"""


def totals(match):
    return list(score(match).rows[-1].totals.values())


def test_the_hands_are_rebuilt_from_doubled_figures():
    (played,) = read_match(MARKED).deals
    assert {one: hand.points for one, hand in played.hands.items()} == {"p2": 30, "p3": 9}
    assert (played.average, played.adjust) == ({"p4"}, {"p3": 5})


def test_a_figure_that_fits_no_doubling_holds_without_the_mark():
    edited = read_match(MARKED.replace("60", "61"))
    assert (totals(edited), edited.deals[0].marks) == ([0, 61, 23, 26], frozenset())


def test_an_edited_average_holds_as_a_fine():
    (edited,) = read_match(MARKED.replace(",26", ",70")).deals
    assert (edited.average, edited.adjust) == (frozenset(), {"p3": 5, "p4": 70})


def test_hands_that_have_a_row_are_read_and_an_edited_figure_holds_as_a_fine():
    edited = read_match(CLUB.replace("2,0,5,3", "2,1,5,3").replace("=,8,8", "=,9,8"))
    assert [(one.total, one.held) for one in score(edited).standings] == [(9, 40), (8, 9), (4, 25)]
    assert edited.deals[1].adjust == {"p1": 1}


def test_a_retyped_name_may_differ_in_case_and_spacing():
    assert read_match(CLUB.replace("Anna *", " ANNA\u00a0* ")) == read_match(CLUB)


def test_a_name_that_looks_like_a_row_of_figures_is_read():
    name = "Cara, 0, 84, 120, 0, 47, 55, 210"
    assert read_match(PLAIN.replace(",", ";").replace("Cara", name)).players[2].name == name


def test_a_remark_needs_the_heading_of_who_went_out_to_be_unchanged():
    text = PLAIN.replace("Ausgemacht", "Ausgemacht,Wetter").replace("40,Anna", "40,Anna,Regen")
    assert read_match(text) == read_match(PLAIN)
    with pytest.raises(RommeError, match=r"column 5 .* no part of the export"):
        read_match(text.replace("Ausgemacht", "Aus"))


def test_old_and_new_exports_may_share_a_file():
    new = write_exported(read_match(CLUB), ",", {"deal": "Deal", "out": "Out", "total": "Total"})
    assert read_matches(PLAIN + new[1:]) == [read_match(PLAIN), read_match(CLUB)]


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (PLAIN, "1,0,65", "1,0,56", "the deals add up to 56"),
        (PLAIN, "40,Anna", "40,Otto", "'Otto' has no meaning"),
        (PLAIN, "Ausgemacht\n1,0,65,40,Anna", "Ausgemacht,X\n1,0,65,40,Anna,7", "no part of"),
        (MARKED, "joker_out,x", "joker_out,7", "'7' has no meaning"),
        (MARKED, "joker_out,x", "joker,x", "'joker' has no meaning"),
        (CLUB, "in_hand,,9,21,\n", "", "row 3: this deal needs every hand's value"),
        (CLUB, "in_hand,40,,4,\n", "", "row 5: this deal needs every hand's value"),
        (CLUB, ",9,21", ",,21", "row 4: this deal needs every hand's value"),
        (CLUB, "in_hand,,9", "in_hand,2,9", "'2' has no meaning"),
        (CLUB, ",9,21", ",nine,21", "'nine' is not a whole number"),
        (CLUB, ",9,21", ",-9,21", "'-9' has no meaning"),
    ],
    ids=lambda value: value[:12],
)
def test_what_does_not_fit_is_refused_with_its_cause(text, old, new, cause):
    with pytest.raises(RommeError, match=cause):
        read_match(text.replace(old, new))
