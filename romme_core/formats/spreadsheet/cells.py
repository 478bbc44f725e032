"""One cell: its place, and the number that it holds however that was spelt."""

import re
from functools import lru_cache
from typing import NamedTuple

from romme_core.errors import RommeError, excerpt

_DASHES = "-‐‑‒–—―−－"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060"
_LONGEST_NUMBER = 24
_NUMBER = re.compile(
    rf"""'?(?:(?P<minus>[{_DASHES}])|\+)?\ ?
    (?: (?P<plain>\d+) (?:[.,](?:0*|[{_DASHES}]))?
      | (?P<grouped>[1-9]\d{{0,2}}(?P<mark>[.,'’\ ])\d{{3}}) (?:(?!(?P=mark))[.,]0+)? )""",
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"-?\d(?:[.,]\d+)?E\+0\d", re.IGNORECASE)
_WRAPPED = re.compile(r"""="(.*)"|'(.*)'""")
_DATE = re.compile(
    r"\d{1,4}[./-] ?\d{1,2}[./-]|\d{1,2}[/:]\d|\d{1,2}\.\d\d$"
    r"|\d{1,2}[. -]+(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])",
    re.IGNORECASE,
)


class Cell(NamedTuple):
    """`row` and `column` count from 1, as a spreadsheet does. `text` is `raw`, tidied."""

    row: int
    column: int
    raw: str = ""
    text: str = ""
    number: int | None = None

    @property
    def is_dash(self) -> bool:
        return self.text == "/" or (self.text != "" and not self.text.strip(_DASHES))

    @property
    def is_figure(self) -> bool:
        return self.number is not None or self.is_dash

    @property
    def is_text(self) -> bool:
        return self.number is None and self.text != "" and not self.is_dash

    @property
    def is_date(self) -> bool:
        return self.is_text and _DATE.match(self.text) is not None

    @property
    def plain(self) -> str:
        """The text, with a number in its standard spelling."""
        return self.text if self.number is None else str(self.number)

    @property
    def letter(self) -> str:
        return column_letter(self.column)

    @property
    def name(self) -> str:
        return f"{self.letter}{self.row}"

    @property
    def place(self) -> str:
        return f"row {self.row}, column {self.column} ({self.letter})"

    @property
    def fields(self) -> dict[str, object]:
        """What an error says about this cell."""
        return {
            "row": self.row,
            "column": self.column,
            "letter": self.letter,
            "value": excerpt(self.text),
        }


def column_letter(column: int) -> str:
    letters = ""
    while column:
        column, last = divmod(column - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


def read_cell(row: int, column: int, raw: str) -> Cell:
    return Cell(row, column, *_content(raw))


# The cache helps because a book repeats the same few hundred figures.
@lru_cache(maxsize=2048)
def _content(raw: str) -> tuple[str, str, int | None]:
    text = " ".join(raw.split()).strip(_INVISIBLE + " ")
    if wrapped := _WRAPPED.fullmatch(text):
        text = (wrapped[1] or wrapped[2] or "").strip()
    return raw, text, _whole_number(text)


def _whole_number(text: str) -> int | None:
    if len(text) > _LONGEST_NUMBER:
        return None
    if _SCIENTIFIC.fullmatch(text):
        value = float(text.replace(",", "."))
        return int(value) if value.is_integer() else None
    found = _NUMBER.fullmatch(text)
    if found is None:
        return None
    size = int(found["plain"] or found["grouped"].replace(found["mark"], ""))
    return -size if found["minus"] else size


def figure(cell: Cell, name: str, most: int) -> int | None:
    """The number in a player's cell, or None for a blank or a dash."""
    where = f"{cell.place}, under {excerpt(name)}"
    if cell.is_text:
        formula = {"formula": True} if cell.text.startswith("=") else {}
        what = "a formula whose result is not in the file" if formula else "not a whole number"
        message = f"{where}: {excerpt(cell.text)} is {what}"
        raise RommeError("sheet_bad_cell", message, name=name, **cell.fields, **formula)
    if abs(cell.number or 0) > most:
        message = f"{where}: {excerpt(cell.text)} is beyond the limit of {most}"
        raise RommeError("sheet_large_number", message, name=name, most=most, **cell.fields)
    return cell.number
