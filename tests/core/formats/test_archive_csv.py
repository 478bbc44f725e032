"""Every match in one CSV file, and what a spreadsheet's user may do to it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError, read_match, read_matches, score
from romme_core.bridge import archive_csv, formats
from tests.core.examples import examples
from tests.core.matches import any_file_data, deal, file_data

WORDS = {"deal": "Runde", "out": "Ausgemacht", "total": "Summe"}
PLAYED = file_data([deal("a", b=65, c=40), deal("b", a=84, c=51)], id="x", created="2019-01-12")
FROM_PAPER = file_data(
    players=[{"id": "a", "name": "Oma", "start": 312}, {"id": "b", "name": "Opa", "start": -20}],
    finished=True,
    id="y",
)


def exported(*files, separator=";"):
    entries = [{"id": one.get("id"), "file": json.dumps(one)} for one in files]
    return archive_csv.join([archive_csv.export(one, separator, WORDS) for one in entries])


def essence(match):
    result = score(match)
    totals = [(one.name, one.total, one.rank) for one in result.standings]
    about = (match.id or None, match.created, match.rules, match.finished)
    return about, len(match.deals), result.over, totals


def expected(*files):
    return [essence(read_match(json.dumps(one))) for one in files]


def read_back(text):
    return [essence(one) for one in read_matches(text)]


def with_column(text, at, heading, cell):
    rows = [line.split(";") for line in text.removeprefix("\ufeff").split("\r\n")]
    for row in rows:
        added = heading if row[0] == "Runde" else cell if row[0].isdigit() else ""
        row.insert(at, added)
    return "\r\n".join(map(";".join, rows))


@examples(30)
@given(st.lists(any_file_data(), min_size=1, max_size=3), st.sampled_from(",;"))
def test_any_archive_reads_back(files, separator):
    files = sorted([*files, FROM_PAPER, PLAYED], key=lambda one: one.get("created", ""))
    assert read_back(exported(*files, separator=separator)) == expected(*files)


def test_the_file_is_each_export_in_order_of_date_with_an_empty_row_between():
    paper, played = (formats.export(json.dumps(one), ";", WORDS) for one in (FROM_PAPER, PLAYED))
    assert exported(PLAYED) == played
    assert exported(PLAYED, FROM_PAPER) == paper + "\r\n" + played.removeprefix("\ufeff")


def test_a_match_goes_out_under_its_stored_id():
    entry = {"id": "stored", "file": json.dumps(PLAYED)}
    text = archive_csv.export(entry, ",", WORDS)["text"]
    assert read_back(text) == expected(PLAYED | {"id": "stored"})


@pytest.mark.parametrize("name", ["Rommé CSV 3", "Went out", "Ausgemacht", "rules", "Summe ="])
def test_no_name_is_taken_for_notation(name):
    data = file_data([deal("a", b=5)], players=[{"id": one, "name": name} for one in "ab"], id=name)
    assert read_back(exported(data, data)) == expected(data, data)


@pytest.mark.parametrize("heading", ["Ausgemacht", "A fermé"])
def test_titles_and_remarks_are_passed_over_in_any_language(heading):
    text = with_column(exported(FROM_PAPER, PLAYED), 5, "Bemerkung", "Anna")
    text = text.replace("Ausgemacht", heading)
    text = "Unser Buch;2019\r\n" + text.replace("Rommé CSV", "Ostern\r\nRommé CSV")
    assert read_back(text) == expected(FROM_PAPER, PLAYED)


@pytest.mark.parametrize("has_totals", [True, False])
@pytest.mark.parametrize(("at", "cell"), [(0, "Ostern"), (2, "spät"), (2, "")])
def test_a_column_that_could_mislead_is_refused(at, cell, has_totals):
    text = exported(PLAYED) if has_totals else exported(PLAYED).replace("Summe =;84;65;91", "")
    with pytest.raises(RommeError) as raised:
        read_back(with_column(text, at, "Extra", cell))
    assert (raised.value.code, raised.value.fields["column"]) == ("sheet_export_column", at + 1)


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("sheet_above_export", lambda text: text.replace("Rommé CSV 3", "", 1)),
        ("sheet_changed_export", lambda text: text.replace("\nRommé CSV 3", "\n")),
        ("sheet_export_cut", lambda text: text[: text.index("2;84")]),
        ("sheet_wrong_total", lambda text: text.replace("2;84", "2;48")),
        ("sheet_export_column", lambda text: with_column(text, 2, "Diff", "7")),
        ("sheet_export_column", lambda text: with_column(text, 5, "Extra", "105")),
        ("sheet_export_column", lambda text: text.replace("Summe =;312;-20", "Summe =;312;")),
        ("sheet_export_out", lambda text: with_column(text, 4, "Extra", "")),
        ("sheet_export_figure", lambda text: with_column(text, 4, "Geber", "Cara")),
    ],
)
def test_a_damaged_archive_is_refused_with_its_cause(code, change):
    with pytest.raises(RommeError) as raised:
        read_back(change(exported(FROM_PAPER, PLAYED)))
    assert raised.value.code == code


def test_a_copy_that_was_kept_beside_another_is_still_one_after_an_export():
    entry = {"id": "x", "file": json.dumps(PLAYED | {"copy_of": "m"})}
    text = archive_csv.export(entry, ",", WORDS)["text"]
    assert read_matches(text)[0].extra == {"copy_of": "m"}
