"""Writing CSV in which no text turns into a formula, a number or a date in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

# The first cell of our own export, with its version. Another encoding may have garbled the accent.
TITLE = re.compile(r"Romm\S{1,2} CSV (\d{1,9})")
_AFTER_TITLE = re.compile(
    rf"""(?<![^\ufeff\r\n])"?{TITLE.pattern}"?(?:[\r\n][^,;\t|]*)?([,;\t|])"""
)
_HEAD = 20_000

_MONTH = r"(?:j[aä]n|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*\W*\d"
_FORMULA = "=+\\-@＝＋－＠'"
# A spreadsheet could turn text that starts like this into a formula, a number, a date or a boolean.
_CONVERTED = rf"""[{_FORMULA}\d\s.,("$€£%\0-\x1f]|#\D|(?:true|false|wahr|falsch)\s*$|{_MONTH}"""
# A spreadsheet that is set to another separator would begin a cell here. CRLF stays together.
_AFTER_SEPARATOR = rf"""(?<=[,;\t\r\n])(?!(?<=\r)\n)(?=[\s"]*[{_FORMULA}])"""
_RISKY = re.compile(rf"^(?={_CONVERTED})|{_AFTER_SEPARATOR}", re.IGNORECASE)
_GUARD = re.compile(r"(?:^|(?<=[,;\t\r\n]))'")


def write_csv(rows: Iterable[Iterable[str | float | None]], separator: str) -> str:
    """There is no `sep=` line, because it would make Excel ignore the UTF-8 byte order mark."""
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


def separator_of_export(text: str) -> str | None:
    """The separator that follows the title of our own export, or None for any other sheet."""
    found = _AFTER_TITLE.search(text, 0, _HEAD)
    return found[2] if found else None
