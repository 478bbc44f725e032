"""CSV that a spreadsheet opens as it is meant, with text that stays text."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = "=+\\-@＝＋－＠'"
# At the start, whatever could become a formula, a number or a date. After a separator too,
# since a spreadsheet set to the other separator would begin a cell there.
_RISKY = re.compile(rf"""^(?=[{_FORMULA}\d\s.("\0-\x1f])|(?<=[,;\t\r\n])(?=[\s"]*[{_FORMULA}])""")
_GUARD = re.compile(r"(?:^|(?<=[,;\t\r\n]))'")


def write_csv(rows: Iterable[Iterable[str | float | None]], separator: str) -> str:
    """With a byte order mark, by which Excel knows UTF-8; a `sep=` line would switch that off."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_spell(cell, separator) for cell in row] for row in rows
    )
    return "\ufeff" + text.getvalue()


def _spell(cell: str | float | None, separator: str) -> str:
    if isinstance(cell, str):
        return _RISKY.sub("'", cell)
    # Where spreadsheets part cells with a semicolon, the comma is their decimal mark.
    return "" if cell is None else str(cell).replace(".", "," if separator == ";" else ".")


def unguard(text: str) -> str:
    """A cell's text as it was before `write_csv`."""
    return _GUARD.sub("", text)
