"""A book that comes in again, through the calls that the page makes."""

from dataclasses import replace

from romme_core import read_match, write_match
from romme_core.bridge import book
from romme_core.history.spellings import look_alikes
from tests.core.formats.test_books import totals

JANUARY = "Datum;Partie;Ute;Kai\n07.01.2022;1;0;31\n07.01.2022;1;18;0\n07.01.2022;1;0;5\n"
FEBRUARY = "04.02.2022;2;0;9\n04.02.2022;2;40;0\n"


def bring_in(text, archive, choices=None):
    """The verdicts. What is new or longer goes into `archive`."""
    token = book.open_book(text)
    book.read(token, choices or {})
    shares = list(iter(lambda: book.step(token), None))
    assert shares == sorted(shares)
    verdicts, before = [], []
    for index, line in enumerate(book.view(token)["matches"]):
        here = [{"id": one, "file": archive[one]} for one in line["ids"] if one in archive]
        taken = book.take(token, index, here, nearby={"sameDay": [], "before": before})
        known = [one for one in (taken["id"],) if one in archive]
        before = [{"id": one, "file": archive[one]} for one in known]
        verdicts.append(taken["verdict"])
        if taken["verdict"] in ("new", "longer"):
            archive[taken["id"]] = taken["file"]
    book.close(token)
    return verdicts


def test_the_same_book_adds_nothing_and_a_longer_one_only_what_is_new():
    archive = {}
    assert bring_in(JANUARY, archive) == ["new"]
    assert bring_in(JANUARY, archive) == ["same"]
    assert bring_in(JANUARY + "07.01.2022;1;7;0\n" + FEBRUARY, archive) == ["longer", "new"]
    matches = list(map(read_match, archive.values()))
    assert list(map(totals, matches)) == [{"Ute": 25, "Kai": 36}, {"Ute": 40, "Kai": 9}]
    assert all(one.finished for one in matches)


def test_a_corrected_figure_is_a_conflict_and_not_a_second_match():
    archive = {}
    bring_in(JANUARY + FEBRUARY, archive)
    assert bring_in(JANUARY.replace(";18;", ";81;") + FEBRUARY, archive) == ["changed", "same"]


def test_two_matches_of_one_evening_that_begin_alike_stay_two():
    archive, twins = {}, JANUARY + "07.01.2022;2;0;31\n07.01.2022;2;3;0\n"
    assert bring_in(twins, archive) == ["new", "new"]
    assert bring_in(twins, archive) == ["same", "same"]
    assert len(archive) == 2


def test_a_name_corrected_on_the_way_in_is_no_reason_to_add_it_again():
    archive = {}
    bring_in(JANUARY, archive, {"name:Ute": "Oma"})
    assert bring_in(JANUARY, archive) == ["same"]
    assert bring_in(JANUARY + "07.01.2022;1;7;0\n", archive) == ["longer"]
    assert [totals(read_match(one)) for one in archive.values()] == [{"Oma": 25, "Kai": 36}]


def test_a_date_and_a_note_given_here_survive_a_longer_copy():
    archive = {}
    bring_in(JANUARY, archive)
    ((known_as, file),) = archive.items()
    archive[known_as] = write_match(replace(read_match(file), created="2022-01-08", note="Ski"))
    bring_in(JANUARY + "07.01.2022;1;7;0\n", archive)
    match = read_match(archive[known_as])
    assert (match.created, match.note, len(match.deals)) == ("2022-01-08", "Ski", 4)


def test_a_book_that_is_parted_anew_does_not_add_its_deals_twice():
    archive = {}
    assert bring_in(JANUARY + FEBRUARY, archive, {"split": "none"}) == ["new"]
    assert bring_in(JANUARY + FEBRUARY, archive) == ["same", "same"]
    assert bring_in(JANUARY + FEBRUARY.replace("40", "41"), archive) == ["same", "new"]


def test_names_that_look_alike_are_pointed_out_unless_they_sat_together():
    tables = [["Oma", "Opa", "Jürgen"], ["Juergen", "Tante Gisela", "OMA"], ["Gisela", "Omi", "Al"]]
    assert look_alikes(tables) == [
        ("Oma", "Omi"),
        ("Jürgen", "Juergen"),
        ("Tante Gisela", "Gisela"),
    ]


def test_empty_cells_stay_empty_and_titles_show_on_request():
    token = book.open_book("Ostern\n;Ute;Kai\n;0;31\n;18;0\n")
    book.read(token, {})
    list(iter(lambda: book.step(token), None))
    rows = book.cells(token, "", None, 24, titles=True)["rows"]
    assert [text for text, _, _ in rows[0]["cells"]] == ["Ostern", "", ""]
    assert book.cells(token, "", None, 24)["rows"][0]["row"] == 2
    book.close(token)
