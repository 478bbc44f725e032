"""Workbooks in each format, written byte by byte where a library would not write them so."""

import io
import struct
import zipfile

from openpyxl import Workbook

TAB = "xl/worksheets/sheet1.xml"
SPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
SCORES = (["Anna", "Jörg", "Cara"], [0, 5, 15], [20, 0, 7])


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
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else method)
    return file.getvalue()


def plain_files():
    with zipfile.ZipFile(io.BytesIO(saved(book_of(*SCORES)))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_rows(xml, calculated=True):
    """As other programs write them, and with dimensions that are wrong."""
    files = plain_files()
    if calculated:
        files["xl/workbook.xml"] = files["xl/workbook.xml"].replace(b'fullCalcOnLoad="1"', b"")
    tab = f'<worksheet {SPACE}><dimension ref="A1"/><sheetData>{xml}</sheetData></worksheet>'
    return zipped(files | {TAB: tab})


def below_scores(xml, shared=""):
    """Rows below those of `SCORES`. `shared` is the text that a cell of the type "s" calls 0."""
    files = plain_files()
    tab = files[TAB].replace(b"</sheetData>", f"{xml}</sheetData>".encode())
    texts = f"<sst {SPACE}><si><t>{shared}</t></si></sst>"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    files["[Content_Types].xml"] = files["[Content_Types].xml"].replace(
        b"</Types>", listed.encode()
    )
    return zipped(files | {TAB: tab, "xl/sharedStrings.xml": texts})


def with_strays(*places):
    """A tab of scores for each place, with a cell there too."""
    book = Workbook()
    for at, place in enumerate(places):
        tab = book.create_sheet(f"Tab {at}")
        for row in (*SCORES, [0, 9 + at, 2]):
            tab.append(row)
        tab[place] = "x"
    return saved(book)


def ods_cell(value=None, times=1):
    start = f'<table:table-cell table:number-columns-repeated="{times}"'
    if isinstance(value, int):
        return f'{start} office:value-type="float" office:value="{value}"/>'
    text = f'{start} office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
    return text if value else f"{start}/>"


def ods_row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods(*rows, manifest=""):
    """The rows are in the tab Sheet, and a hidden tab follows."""
    hidden = ods_row(ods_cell(1))
    content = f"""<office:document-content><office:automatic-styles>
        <style:style style:name="no"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>
        <table:table table:name="Sheet">{"".join(rows)}</table:table>
        <table:table table:name="Hidden" table:style-name="no">{hidden}</table:table>
        </office:spreadsheet></office:body></office:document-content>"""
    entry = f"<manifest:file-entry>{manifest}</manifest:file-entry>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": content,
            "META-INF/manifest.xml": f"<manifest:manifest>{entry}</manifest:manifest>",
        }
    )


def old_office(name, stream):
    """One stream in the container of Office 97: a header, the table of sectors, the list, data."""
    stream = stream.ljust(4096, b"\0")
    free, end, count = -1, -2, len(stream) // 512
    fields = struct.pack("<5H10x8i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0)
    header = OLD_OFFICE + bytes(16) + fields + bytes(4)
    table = struct.pack(f"<{count + 2}i", -3, end, *range(3, count + 2), end)

    def entry(name, kind, child, start, size):
        text = f"{name}\0".encode("utf-16-le") if name else b""
        return struct.pack(
            "<64sH2B3i36xiq", text, len(text), kind, 1, free, free, child, start, size
        )

    listed = entry("Root Entry", 5, 1, end, 0) + entry(name, 2, free, 2, len(stream))
    listed += 2 * entry("", 0, free, 0, 0)
    return header.ljust(512, b"\xff") + table.ljust(512, b"\xff") + listed + stream


def xls(*rows, more=b"", reach=None):
    def record(kind, data=b""):
        return struct.pack("<2H", kind, len(data)) + data

    def cell(row, column, value):
        place = struct.pack("<3H", row, column, 0)
        if isinstance(value, str):
            return record(
                0x204, place + struct.pack("<HB", len(value), 1) + value.encode("utf-16-le")
            )
        return b"" if value is None else record(0x203, place + struct.pack("<d", value))

    def start(kind):
        return record(0x809, struct.pack("<2H12x", 0x600, kind))

    def head(tab_at):
        return (
            start(5) + record(0x85, struct.pack("<I4B", tab_at, 0, 0, 5, 0) + b"Sheet") + record(10)
        )

    last_row, last_column = reach or (len(rows), max(map(len, rows)))
    size = record(0x200, struct.pack("<2I3H", 0, last_row, 0, last_column, 0))
    cells = [cell(at, *one) for at, row in enumerate(rows) for one in enumerate(row)]
    return old_office(
        "Workbook", head(len(head(0))) + start(16) + size + b"".join(cells) + more + record(10)
    )


def _long_text():
    cells = (f'<row r="{at}"><c r="E{at}" t="s"><v>0</v></c></row>' for at in range(4, 90_000))
    return below_scores("".join(cells), "x" * 32_000)


FLOODS = {
    "a stray cell in the last row of ten tabs": lambda: with_strays(*["A1048576"] * 10),
    "a stray cell at E40000 of ten tabs": lambda: with_strays(*["E40000"] * 10),
    "a stray cell at T100000": lambda: with_strays("T100000"),
    "a stray cell at T99998, as .ods": lambda: ods(
        *(ods_row(*map(ods_cell, row)) for row in SCORES),
        ods_row(ods_cell(), times=99_994),
        ods_row(ods_cell(times=19), ods_cell("x")),
    ),
    "900,000 empty rows with a format": lambda: below_scores(
        "".join(f'<row r="{at}" s="0" customFormat="1"/>' for at in range(4, 900_004))
    ),
    "nine million empty cells in a row": lambda: below_scores(f"<row>{'<c/>' * 9_000_000}</row>"),
    "a text of 32,000 letters in 90,000 cells": _long_text,
}
