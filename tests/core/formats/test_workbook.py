"""Excel workbooks, as tabs of text."""

import io
import random
import sys
import zipfile
from datetime import date, datetime, time

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.workbook import MAX_UNPACKED_BYTES, is_workbook, read_workbook

TAB = "xl/worksheets/sheet1.xml"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def book_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def plain_files():
    with zipfile.ZipFile(io.BytesIO(saved(book_of(["Anna", "Jörg"], [0, 5])))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_rows(xml):
    """As other programs write them, and with dimensions that are wrong."""
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    tab = (
        f'<worksheet xmlns="{space}"><dimension ref="A1"/><sheetData>{xml}</sheetData></worksheet>'
    )
    return zipped(plain_files() | {TAB: tab})


def tabs(data):
    return {name: list(rows) for name, rows in read_workbook(data)}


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
        '<c r="F1"><f t="shared" si="0"/></c>': "=SUM(F2:F7)",
        '<c><f t="array" ref="G1">MAX(A2:A3)</f></c>': "=MAX(A2:A3)",
    }
    assert tabs(with_rows(f"<row>{''.join(texts)}</row>")) == {"Sheet": [list(texts.values())]}


def test_cells_with_only_a_style_do_not_count():
    book = book_of(["Anna"])
    for place in ("XFD1", "XFD1048576"):
        book.active[place].font = Font(bold=True)
    assert tabs(saved(book)) == {"Sheet": [["Anna"]]}


def test_only_an_excel_archive_is_a_workbook():
    data = zipped(plain_files())
    assert is_workbook(data)
    assert is_workbook(data[:-30]), "It is then refused as damaged"
    others = [
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": ""},
        {"Index/Document.iwa": ""},
        {"word/document.xml": "", "word/embeddings/table.xlsx": data},
        {"xl/workbook.bin": "", "xl/_rels/workbook.bin.rels": ""},
        {"unpacked/xl/workbook.xml": ""},
    ]
    for other in (*(zipped(one, zipfile.ZIP_STORED) for one in others), OLD_OFFICE, b"", b"PK;B"):
        assert not is_workbook(other)


def test_without_openpyxl_the_part_is_asked_for_unless_the_file_is_locked(monkeypatch):
    data, locked = zipped(plain_files()), OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")
    monkeypatch.setitem(sys.modules, "openpyxl.reader.excel", None)
    assert is_workbook(data)
    assert is_workbook(locked)
    assert (refusal(data).code, refusal(data).fields) == ("part_missing", {"part": "workbooks"})
    assert refusal(locked).code == "workbook_encrypted"


def test_damage_is_refused():
    files = plain_files()
    understated = bytearray(zipped({"first": bytes(1000)} | files))
    size_at = understated.index(b"PK\x01\x02") + 24
    understated[size_at : size_at + 4] = bytes(4)
    for data in (
        zipped(files)[:-30],
        zipped({name: files[name] for name in files if name != TAB}),
        zipped(files | {TAB: files[TAB][:-150]}),
        zipped(files | {"xl/workbook.xml": "<workbook/>"}),
        bytes(understated),
        with_rows('<row r="2"><c><v>1</v></c></row><row r="1"><c><v>1</v></c></row>'),
        with_rows('<row r="9999999999"><c><v>1</v></c></row>'),
        with_rows('<row><c t="s"><v>99</v></c></row>'),
    ):
        assert refusal(data).code == "workbook_damaged"


def test_a_changed_byte_is_refused_or_changes_no_cell():
    data, chance = zipped(plain_files()), random.Random(1)
    for at in chance.sample(range(len(data)), 40):
        try:
            found = tabs(data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])
        except RommeError:
            continue
        assert found == {"Sheet": [["Anna", "Jörg"], ["0", "5"]]}


def test_a_small_file_that_unpacks_to_a_flood_is_refused():
    padded = zipped(plain_files() | {"padding": bytes(MAX_UNPACKED_BYTES)})
    assert refusal(padded).code == "workbook_too_large"
    _, rows = next(read_workbook(with_rows('<row><c r="XFD1"><v>1</v></c></row>' * 2000)))
    with pytest.raises(RommeError, match="too large"):
        sum(map(len, rows))
