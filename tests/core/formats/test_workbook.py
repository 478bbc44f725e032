"""Workbooks, as tabs of text."""

import random
import sys
import zipfile
from datetime import date, datetime, time

import pytest
from openpyxl.chart import BarChart
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from romme_core import read_match
from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.workbook import MAX_UNPACKED_BYTES, is_workbook, read_workbook
from tests.core.formats.workbooks import (
    SCORES,
    TAB,
    below_scores,
    book_of,
    ods,
    ods_cell,
    ods_row,
    old_office,
    plain_files,
    saved,
    with_rows,
    with_strays,
    xls,
    zipped,
)

TEXTS = [list(map(str, row)) for row in SCORES]
WRITERS = {
    "xlsx": lambda *rows: saved(book_of(*rows)),
    "ods": lambda *rows: ods(*(ods_row(*map(ods_cell, row)) for row in rows)),
    "xls": xls,
}
each_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)


def tabs(data):
    return dict(read_workbook(data))


def refusal(data):
    with pytest.raises(RommeError) as caught:
        tabs(data)
    return caught.value


def test_visible_tabs_are_read_in_order_with_cells_in_their_places():
    book = book_of([], [None, "Jörg", None, " Oma "], [], [1, 0, None, -10])
    book.active.title = "Ostern 2019"
    for state in ("hidden", "veryHidden"):
        book.create_sheet(state).sheet_state = state
    book.create_chartsheet("Chart").add_chart(BarChart())
    book.create_sheet("Empty")
    assert list(tabs(saved(book)).items()) == [
        ("Ostern 2019", [[], ["", "Jörg", "", " Oma "], [], ["1", "0", "", "-10"]]),
        ("Empty", []),
    ]


@each_format
def test_each_format_is_read_with_cells_in_their_places(write):
    data = write([], [None, None, "Jörg", None], [], [None, 0, None, -10])
    assert tabs(data) == {"Sheet": [[], ["", "", "Jörg"], [], ["", "0", "", "-10"]]}
    assert len(read_match(write(*SCORES), {"wins": "lowest"}).deals) == 2


@pytest.mark.parametrize("is_old_mac", [False, True])
def test_values_become_the_text_of_a_csv(is_old_mac):
    texts = {
        "34": 34.0,
        "2.5": 2.5,
        "007": "007",
        "TRUE": True,
        "FALSE": False,
        "2019-01-12": date(2019, 1, 12),
        "2019-01-13": datetime(2019, 1, 13),
        "2019-01-12T19:30:00": datetime(2019, 1, 12, 19, 30),
        "19:30:00": time(19, 30),
        "=SUM(B2:B7)": "=SUM(B2:B7)",
    }
    book = book_of(list(texts.values()))
    if is_old_mac:
        book.epoch = CALENDAR_MAC_1904
    assert tabs(saved(book)) == {"Sheet": [list(texts)]}


def test_a_formula_is_its_result_or_else_its_text():
    texts = {
        "<c><f>1+1</f><v>2.0</v></c>": "2",
        '<c t="str"><f>IF(1,"",2)</f><v></v></c>': "",
        "<c><f>A1*17</f><v>33.999999999999993</v></c>": "34",
        '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>': "#DIV/0!",
        '<c r="E1"><f t="shared" si="0" ref="E1:F1">SUM(E2:E7)</f></c>': "=SUM(E2:E7)",
        '<c r="F1"><f t="shared" si="0"/></c>': "=",
        "<c><f>A1&amp;B1</f><v /></c>": "=A1&B1",
        '<c t="str"><f>B1</f></c>': "=B1",
        '<c><f t="array" ref="G1">MAX(A2:A3)</f></c>': "=MAX(A2:A3)",
    }
    assert tabs(with_rows(f"<row>{''.join(texts)}</row>")) == {"Sheet": [list(texts.values())]}


@pytest.mark.parametrize(
    ("second", "calculated", "texts"),
    [
        ("0", False, ["=1+1", "=B9", "=C9", "0"]),
        ("7", False, ["0", "7", "", "0"]),
        ("0", True, ["0", "0", "", "0"]),
    ],
)
def test_zeros_are_no_results_where_no_formula_was_worked_out(second, calculated, texts):
    row = f"""<row><c><f>1+1</f><v>0</v></c><c><f>B9</f><v>{second}</v></c>
        <c t="str"><f>C9</f><v></v></c><c><v>0</v></c></row>"""
    assert tabs(with_rows(row, calculated)) == {"Sheet": [texts]}


def test_a_formula_is_not_lost_where_the_tags_have_a_prefix():
    cells = '<x:c r="A1">\n <x:f>1+1</x:f>\n <x:v></x:v>\n</x:c><x:c r="B1"><x:v>1</x:v></x:c>'
    assert tabs(with_rows(f"<x:row>{cells}</x:row>")) == {"Sheet": [["=1+1", "1"]]}


def test_a_formula_in_an_ods_file_is_its_result_or_else_its_text():
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    texts = {
        'office:value-type="float" office:value="2">': "2",
        "><text:p/>": "",
        f"{error}><text:p>#DIV/0!</text:p>": "#DIV/0!",
        ">": "=1+1",
        'office:value-type="float">': "=1+1",
    }
    cells = (f'<table:table-cell table:formula="of:=1+1" {one}</table:table-cell>' for one in texts)
    assert tabs(ods(ods_row(*cells))) == {"Sheet": [list(texts.values())]}


def test_odd_styles_and_properties_do_not_matter():
    files = plain_files()
    for name, old, new in [
        ("xl/styles.xml", b"</fills>", b"<fill/></fills>"),
        ("xl/styles.xml", b'family val="2"', b'family val="34"'),
        ("xl/styles.xml", b"<xf ", b'<xf unknown="1" '),
        (
            "docProps/core.xml",
            b"<dcterms:created",
            b"<dcterms:created>2019-01-12</dcterms:created><dcterms:created",
        ),
    ]:
        assert old in files[name]
        files[name] = files[name].replace(old, new)
    assert tabs(zipped(files)) == {"Sheet": TEXTS}


def test_cells_with_only_a_style_do_not_count():
    book = book_of(["Anna"])
    for place in ("XFD1", "XFD1048576"):
        book.active[place].font = Font(bold=True)
    assert tabs(saved(book)) == {"Sheet": [["Anna"]]}
    empty = ods_cell(times=16_000)
    padded = ods(ods_row(ods_cell(5, times=2), empty, times=2), ods_row(empty, times=1_000_000))
    assert tabs(padded) == {"Sheet": [["5", "5"], ["5", "5"]]}


def test_other_archives_and_documents_are_no_workbooks():
    others = [
        {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""},
        {"Index/Document.iwa": ""},
        {"word/document.xml": "", "word/embeddings/table.xlsx": zipped(plain_files()), "end": ""},
        {"xl/workbook.bin": "", "xl/_rels/workbook.bin.rels": ""},
        {"unpacked/xl/workbook.xml": ""},
    ]
    archives = [zipped(one, zipfile.ZIP_STORED) for one in others]
    for other in (*archives, old_office("WordDocument", b"")):
        with pytest.raises(RommeError) as caught:
            read_match(other)
        assert caught.value.code == "workbook"
    assert not any(map(is_workbook, (b"", b"PK;B")))


def test_without_calamine_the_part_is_asked_for_unless_the_file_is_locked(monkeypatch):
    files, locked = (
        [write(*SCORES) for write in WRITERS.values()],
        old_office("EncryptedPackage", b""),
    )
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert all(map(is_workbook, [*files, locked]))
    for error in map(refusal, files):
        assert (error.code, error.fields) == ("part_missing", {"part": "workbooks"})
    assert refusal(locked).code == "workbook_encrypted"


def test_a_locked_ods_file_is_named_as_such():
    assert refusal(ods(manifest="<manifest:encryption-data/>")).code == "workbook_encrypted"


@each_format
def test_a_file_that_is_cut_short_is_named_as_such(write):
    data = write(*SCORES)
    for length in (*range(4, len(data), 61), len(data) - 1):
        assert is_workbook(data[:length])
        error = refusal(data[:length])
        assert (error.code, error.fields) == ("workbook_damaged", {"cut": True})
        assert "cut short" in str(error)


def test_damage_is_refused():
    files = plain_files()
    understated = bytearray(zipped({"first": bytes(1000)} | files))
    size_at = understated.index(b"PK\x01\x02") + 24
    understated[size_at : size_at + 4] = bytes(4)
    for data in (
        zipped({name: files[name] for name in files if name != TAB}),
        zipped(files | {TAB: files[TAB][:-150]}),
        zipped(files | {"xl/workbook.xml": "<workbook/>"}),
        bytes(understated),
        with_rows('<row r="9999999999"><c><v>1</v></c></row>'),
        with_rows('<row><c t="s"><v>99</v></c></row>'),
        old_office("Workbook", b"no records"),
    ):
        error = refusal(data)
        assert (error.code, error.fields) == ("workbook_damaged", {})


def test_a_panic_in_rust_is_refused_as_damage():
    empty_record_of_merged_cells = b"\xe5\0\0\0"
    error = refusal(xls(*SCORES, more=empty_record_of_merged_cells))
    assert error.code == "workbook_damaged"
    assert not isinstance(error.__cause__, Exception), "Find another file that makes it panic"


def test_a_changed_byte_is_refused_or_changes_no_cell():
    data, chance = zipped(plain_files()), random.Random(1)
    for at in chance.sample(range(len(data)), 40):
        try:
            found = tabs(data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])
        except RommeError:
            continue
        assert found == {"Sheet": TEXTS}


def test_a_cell_that_lies_too_far_out_is_named():
    assert len(tabs(with_strays("A100000"))["Tab 0"]) == 100_000
    gap = ods_row(ods_cell(), times=99_999)
    for data, cell in [
        (with_strays("B100001"), "B100001"),
        (with_strays("XFD1048576"), "XFD1048576"),
        (with_strays("P99999", "P100000"), "P100000"),
        (
            below_scores('<row><c r="XFD4"><v>1</v></c></row><row><c r="A200"><v>1</v></c></row>'),
            "XFD4",
        ),
        (ods(gap, ods_row(ods_cell(times=2), ods_cell("x"), times=2)), "C100001"),
        (ods(gap, ods_row(ods_cell(times=99), ods_cell(1))), "CV100000"),
        (xls(*SCORES, reach=(65_536, 256)), "IV65536"),
    ]:
        error = refusal(data)
        assert (error.code, error.fields) == ("workbook_too_large", {"cell": cell})
        assert cell in str(error)


def test_a_small_file_that_unpacks_to_a_flood_is_refused():
    text = "x" * 32_000
    for data in (
        zipped(plain_files() | {"padding": bytes(MAX_UNPACKED_BYTES)}),
        below_scores('<row><c t="s"><v>0</v></c></row>' * 2000, text),
        ods(ods_row(ods_cell(text, times=40), times=50)),
    ):
        error = refusal(data)
        assert (error.code, error.fields) == ("workbook_too_large", {"megabytes": 40})
