"""From the bytes of a workbook to the text of its cells, as a CSV would hold it.

calamine keeps a tab as a full grid, and reads a formula that has no saved result as a blank. So an
archive is measured and mended before calamine sees it. zipfile comes in the same optional part.

The measuring reads files as spreadsheet programs write them. It believes the size that an .xls tab
states, and misses the places of .xlsx cells without an `r` attribute. A formula without a saved
result becomes its own text. Macros are never run.
"""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from romme_core.errors import RommeError, refusal
from romme_core.formats.spreadsheet.cells import column_letter

MAX_UNPACKED_BYTES, LAST_ROW, MAX_AREA = 40_000_000, 100_000, 2_000_000
_ZIP, _ZIP_END, _OLD_OFFICE = b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0"
# With a password, Excel wraps the archive in its old format.
_ENCRYPTED, _XLS = "EncryptedPackage".encode("utf-16-le"), "Workbook\0".encode("utf-16-le")
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_LISTED = re.compile(rb"PK\x01\x02.{42}xl/workbook\d*\.xml", re.DOTALL)
# A formula that gave an empty text has a result: an empty value of the type "str", or a paragraph.
_XLSX_UNSAVED = re.compile(
    rb'(<(\w++:|)c\b(?:[^<>]*?(t="str"))?+[^<>]*+>)\s*+<\2f\b[^<>]*+>([^<]*+)(?:</\2f>)?\s*+'
    rb"(?(3)|(?:<\2v\s*+/>|<\2v></\2v>)?)\s*+(?=</\2c>)"
)
# Programs that cannot calculate save 0 or nothing for every formula, and ask Excel to do the work.
_XLSX_TO_CALCULATE = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_XLSX_RESULT = re.compile(rb"(<(\w++:|)f\b[^<>]*+>[^<]*+(?:</\2f>)?)\s*+<\2v>([^<]*+)</\2v>")
# The record with a tab's first and last row and column.
_XLS_SIZE = re.compile(rb"\0\x02\x0e\0..\0\0(..[\0\x01]\0).\0(.[\0\x01])\0\0", re.DOTALL)
_ODS_UNSAVED = re.compile(
    rb'(<table:table-cell\s(?![^<>]*[:-]value=)[^<>]*?)table:formula="(?:\w++:)?=?([^"<]*+)"'
    rb"(?![^<>]*+>\s*+<text:p)"
)
_XLSX_CELL = re.compile(
    rb'<(\w++:|)c(?=[\s>])(?=[^<>]*?\sr="([A-Za-z]{1,3})(\d++)"|)([^<>]*+)>\s*+'
    rb"<\1(?:v>(\d++)<|[fvi])"
)
_ODS_CELL_OR_ROW = re.compile(
    rb'<table:(?:covered-)?table-(cell|row)(?=[\s/>])(?=[^<>]*?-repeated="(\d++)"|)([^<>]*+)>'
    rb"(?:[^<]++|<(?!/?table:))*+"
)


def is_workbook(data: bytes) -> bool:
    """Whether it is an .xlsx, .xlsm, .xls or .ods file, though perhaps cut short or locked."""
    if data.startswith(_OLD_OFFICE):
        return _XLS in data or _ENCRYPTED in data or _is_cut(data)
    # Only the list after the last file counts, because a document may have a workbook inside it.
    return data.startswith(_ZIP) and bool(
        _is_cut(data) or _ODS in data[:200] or _LISTED.search(data, data.rfind(_ZIP))
    )


def read_workbook(data: bytes) -> list[tuple[str, list[list[str]]]]:
    """The name and the rows of each visible tab. Rows and tabs end with their last filled cell."""
    if data.startswith(_OLD_OFFICE) and _ENCRYPTED in data:
        raise _encrypted()
    try:
        from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook
    except ModuleNotFoundError:
        message = "reading a workbook needs calamine: pip install python-calamine"
        raise RommeError("part_missing", message, part="workbooks") from None
    try:
        if data.startswith(_OLD_OFFICE):
            _measure(_xls_tabs(data))
        book = load_workbook(io.BytesIO(_repacked(data) if data.startswith(_ZIP) else data))
        if not book.sheet_names:
            raise _damaged(data)
        return [
            (tab.name, _rows(book.get_sheet_by_name(tab.name, load_merged_cells=False)))
            for tab in book.sheets_metadata
            if (tab.typ, tab.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        ]
    except (RommeError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in Rust is no Exception.
        raise _damaged(data) from error


def _is_cut(data: bytes) -> bool:
    if data.startswith(_ZIP):
        return data.rfind(_ZIP_END, 0, -18) < 0
    # The old format's header names the sectors of a table, which has four bytes for each sector.
    named = range(76, len(data[:512].rstrip(b"\xff")), 4)
    starts = [512 * (int.from_bytes(data[at : at + 4], "little") + 1) for at in named]
    table = b"".join(data[start : start + 512] for start in starts).rstrip(b"\xff")
    return len(data) < 512 + max([(len(table) + 3) // 4 * 512, *starts])


def _repacked(data: bytes) -> bytes:
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    archive, repacked = ZipFile(io.BytesIO(data)), io.BytesIO()
    _check_size(sum(one.file_size for one in archive.infolist()))
    if any(one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in archive.infolist()):
        raise _damaged(data)
    # With no length given, zipfile would unpack all of a file that understates its size.
    files = {one.filename: archive.open(one).read(one.file_size + 1) for one in archive.infolist()}
    if b"encryption-data" in files.get("META-INF/manifest.xml", b""):
        raise _encrypted()
    if content := files.get("content.xml"):
        files["content.xml"] = _ODS_UNSAVED.sub(rb'\1office:string-value="=\2"', content)
        _measure(map(_ods_cells, re.split(rb"<table:table\s", files["content.xml"])))
    else:
        tabs = [name for name in files if b"sheetData" in files[name]]
        results = (found[3] for tab in tabs for found in _XLSX_RESULT.finditer(files[tab]))
        is_asked = _XLSX_TO_CALCULATE.search(files.get("xl/workbook.xml", b""))
        if is_asked and all(one in (b"0", b"") for one in results):
            files |= {tab: _XLSX_RESULT.sub(rb"\1", files[tab]) for tab in tabs}
        files |= {tab: _XLSX_UNSAVED.sub(rb"\1<is><t>=\4</t></is>", files[tab]) for tab in tabs}
        texts = b"".join(files[name] for name in files if name.lower().endswith("strings.xml"))
        lengths = dict(enumerate(map(len, re.split(rb"<(?:\w++:)?si\b", texts)[1:])))
        _measure(_xlsx_cells(files[tab], lengths) for tab in tabs)
    with ZipFile(repacked, "w", ZIP_DEFLATED, compresslevel=1) as mended:
        for name, content in files.items():
            mended.writestr(name, content)
    return repacked.getvalue()


def _xls_tabs(data: bytes) -> Iterator[list[tuple[int, int, int]]]:
    for row, column in _XLS_SIZE.findall(data):
        yield [(int.from_bytes(row, "little"), int.from_bytes(column, "little"), 0)]


def _xlsx_cells(xml: bytes, shared_lengths: dict[int, int]) -> Iterator[tuple[int, int, int]]:
    for cell in _XLSX_CELL.finditer(xml):
        _, letters, row, attributes, value = cell.groups(b"")
        shared = shared_lengths.get(int(value), 0) if value and b't="s"' in attributes else 0
        first, second, third = letters.rjust(3)
        yield int(row or 1), first % 32 * 676 + second % 32 * 26 + third % 32, 40 + shared


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int, int]]:
    row = column = height = 0
    for found in _ODS_CELL_OR_ROW.finditer(xml):
        repeats = int(found[2] or 1)
        if found[1] == b"row":
            row, column, height = row + repeats, 0, repeats
            continue
        column += repeats
        if b"value" in found[3] or b"formula" in found[3]:
            yield row, column, len(found[0]) * repeats * height


def _measure(tabs: Iterable[Iterable[tuple[int, int, int]]]) -> None:
    """Each filled cell has its row, its column and about the bytes that it takes, written out."""
    area = size = 0
    for cells in tabs:
        lowest = widest = (0, 0)
        for row, column, length in cells:
            lowest, widest = max(lowest, (row, column)), max(widest, (column, row))
            _check_size(size := size + length)
        area += lowest[0] * widest[0]
        if lowest[0] > LAST_ROW or area > MAX_AREA:
            row, column = lowest if lowest[0] > 100 * min(widest[0], 1000) else widest[::-1]
            message = "a tab reaches as far as cell {cell}: clear it, or copy only the scores"
            raise refusal("workbook_too_large", message, cell=f"{column_letter(column)}{row}")


def _rows(tab: Any) -> list[list[str]]:
    # calamine gives the empty rows above the first filled cell, but not the columns before it.
    margin = [""] * (tab.start or (0, 0))[1]
    rows: list[list[str]] = []
    for number, values in enumerate(tab.iter_rows(preserve_errors=True)):
        if values.count("") < len(values):
            while values[-1] == "":
                values.pop()
            rows += ([] for _ in range(len(rows), number))
            rows.append(margin + [one if isinstance(one, str) else _text(one) for one in values])
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Excel shows 15 digits, which hides the error of its arithmetic.
        text = f"{value:z.15g}"
        # As 1.234, it would pass for a number with its thousands set off.
        return text + "0" * (text[-4:-3] == ".")
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds").removesuffix("T00:00:00")
    return str(getattr(value, "value", value))  # An error has its text as its value.


def _encrypted() -> RommeError:
    message = "the file is locked by a password: save a copy without one, or save it as CSV"
    return RommeError("workbook_encrypted", message)


def _damaged(data: bytes) -> RommeError:
    if _is_cut(data):
        return RommeError("workbook_damaged", "the file is cut short: copy it again", cut=True)
    message = "the workbook is damaged or of an unusual kind: save it again as .xlsx, or as CSV"
    return RommeError("workbook_damaged", message)


def _check_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        message = "the workbook is too large: unpacked, it may take at most {megabytes} MB"
        raise refusal("workbook_too_large", message, megabytes=MAX_UNPACKED_BYTES // 1_000_000)
