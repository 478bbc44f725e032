"""The tabs of a spreadsheet, from its text or from the bytes of a workbook."""

from romme_core.formats.csv_blocks import is_exported
from romme_core.formats.spreadsheet.decoding import not_text
from romme_core.formats.spreadsheet.grid import Tab, read_tabs, text_records
from romme_core.formats.spreadsheet.steps import Steps
from romme_core.formats.spreadsheet.workbook import read_workbook

# About what a row of scores takes in a workbook's file.
_ROW_BYTES = 25


def open_tabs(source: str | bytes) -> Steps[list[Tab]]:
    if isinstance(source, str):
        records = text_records(source)
        yield 0
        tabs = yield from read_tabs([("", records)], len(records))
        if "\0" in source and not is_exported(tabs[0].grid):
            raise not_text()
        return tabs
    workbook = read_workbook(source)
    yield 0
    return (yield from read_tabs(workbook, len(source) // _ROW_BYTES))
