"""From the bytes of an Excel workbook to the text of its cells, as a CSV would hold it.

openpyxl comes with an optional part, and so do the modules for zip and XML. They are reached only
through openpyxl, since any that this file imported itself would join the first download.
"""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from romme_core.errors import RommeError, refusal

MAX_UNPACKED_BYTES = 40_000_000
_ZIP, _ZIP_END = b"PK\x03\x04", b"PK\x05\x06"
# These find the workbook's file name in the zip directory, and in a local file header.
_LISTED = re.compile(rb"PK\x01\x02.{42}xl/workbook\d*\.xml", re.DOTALL)
_PACKED = re.compile(rb"PK\x03\x04.{26}xl/workbook\d*\.xml", re.DOTALL)
# With a password, Excel wraps the archive in its old format.
_OLD_OFFICE, _ENCRYPTED = b"\xd0\xcf\x11\xe0", "EncryptedPackage".encode("utf-16-le")
_STORED_OR_DEFLATED = (0, 8)
_LAST_ROW = 1_048_576


def is_workbook(data: bytes) -> bool:
    """Whether it is an .xlsx or .xlsm file, though perhaps damaged or locked by a password."""
    if not data.startswith(_ZIP):
        return _is_encrypted(data)
    end = data.rfind(_ZIP_END)
    if end < 0:
        return _PACKED.search(data) is not None
    # Only the archive's own list counts, because a document may have a workbook inside it.
    length = int.from_bytes(data[end + 12 : end + 16], "little")
    zip64_records = 76 * (data[end - 20 : end - 16] == b"PK\x06\x07")
    return _LISTED.search(data, max(0, end - zip64_records - length)) is not None


def read_workbook(data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """The name and the rows of each visible tab. Rows and tabs end with their last filled cell.

    Rows are read as they are asked for, so damage may raise its `RommeError` only then.
    """
    if _is_encrypted(data):
        message = "the file is locked by a password: save a copy without one, or save it as CSV"
        raise RommeError("workbook_encrypted", message)
    book, room = _open(data), _Room()
    visible = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
    return ((tab.title, _rows(tab, room)) for tab in visible)


class _Room:
    """A small file can repeat a long text, or leave wide gaps, so what comes out is bounded too."""

    left = MAX_UNPACKED_BYTES // 2

    def take(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise _too_large()


def _is_encrypted(data: bytes) -> bool:
    return data.startswith(_OLD_OFFICE) and _ENCRYPTED in data


def _open(data: bytes) -> Any:
    try:
        from openpyxl.reader.excel import ExcelReader
    except ModuleNotFoundError:
        message = "reading a workbook needs the package openpyxl: pip install openpyxl"
        raise RommeError("part_missing", message, part="workbooks") from None
    # openpyxl warns only about styles and the like, which are not read.
    with _refusing_damage(), warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        _check_sizes(reader.archive)
        reader.read()
        # openpyxl passes over a tab whose cells are missing from the archive.
        if not 0 < len(reader.wb.sheetnames) == len(list(reader.parser.find_sheets())):
            raise _damaged()
    return reader.wb


def _check_sizes(archive: Any) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _too_large()
    for member in archive.infolist():
        if member.compress_type not in _STORED_OR_DEFLATED:
            raise _damaged()
        # zipfile may unpack a whole file before cutting it to its stated size, so test that size.
        member.file_size += 1
        with archive.open(member) as file:
            if len(file.read(member.file_size)) == member.file_size:
                raise _damaged()
        member.file_size -= 1


def _rows(tab: Any, room: _Room) -> Iterator[list[str]]:
    last = 0
    with _refusing_damage():
        for number, texts in _filled_cells(tab):
            room.take(max(texts, default=1) + sum(map(len, texts.values())))
            if not texts:
                continue
            if not last < number <= _LAST_ROW:
                raise _damaged()
            yield from ([] for _ in range(last + 1, number))
            row = [""] * max(texts)
            for column, text in texts.items():
                row[column - 1] = text
            yield row
            last = number


def _filled_cells(tab: Any) -> Iterator[tuple[int, dict[int, str]]]:
    """Each stored row's number, and its texts by column.

    This goes below `iter_rows`, which pads to cells that have only a style, and gives either the
    results of formulas or their text.
    """
    from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
    from openpyxl.xml.functions import iterparse

    book = tab.parent
    with tab._get_source() as source:
        parser = WorkSheetParser(
            source,
            tab._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for _, row in iterparse(source):
            if row.tag != ROW_TAG:
                continue
            number, cells = parser.parse_row(row)
            texts = {}
            for cell, element in zip(cells, row, strict=True):
                value = cell["value"]
                # With the type "str", the formula was worked out and gave an empty text.
                is_unknown = value is None and cell["data_type"] != "str"
                if is_unknown and element.find(FORMULA_TAG) is not None:
                    formula = parser.parse_formula(element)
                    value = formula if isinstance(formula, str) else getattr(formula, "text", "=")
                if text := _text(value):
                    texts[cell["column"]] = text
            row.clear()
            yield number, texts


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
    return "" if value is None else str(value)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """openpyxl has no error of its own for damage: nearly any kind may come out of it."""
    try:
        yield
    except (RommeError, ImportError):
        raise
    except MemoryError:
        raise _too_large() from None
    except Exception as error:
        raise _damaged() from error


def _damaged() -> RommeError:
    message = "the workbook is damaged or of an unusual kind: save it again as .xlsx, or as CSV"
    return RommeError("workbook_damaged", message)


def _too_large() -> RommeError:
    most = MAX_UNPACKED_BYTES // 1_000_000
    message = "the workbook is too large: unpacked, it may take at most {megabytes} MB"
    return refusal("workbook_too_large", message, megabytes=most)
