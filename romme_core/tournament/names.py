"""A list of entrants, as somebody typed or pasted it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from romme_core.game.match import MAX_NAME_LENGTH
from romme_core.history.people import person_key, tidy_name
from romme_core.tournament.record import MAX_ENTRANTS

Problem = Literal["entered", "twice", "long", "full"]
# What the parts of a line are: one name, a name with a club or town, or several people.
Parts = Literal["name", "town", "people"]

# This matches "3.", "3)", "- " or "• " before a name, and a number pasted from a spreadsheet.
_NUMBERING = re.compile(r"^ *(?:\d+[.):]?[\t;]|\d+[.):]|\d+(?= )|[-–*•·]) *")
_TOWN_BEHIND = re.compile(r"([^(\[]+?)(?: *[(\[](\d*\W*[^\W\d][^()\[\]]*)[)\]]| [-–] (.+))")
# A line such as "Reserves:" or "Total: 24" names nobody.
_CAPTION = re.compile(r"[^:]+:[\d\s,;]*")
_MOST_TITLE_LINES = 4
_HEADINGS = {
    "first": ("vorname", "first name"),
    "name": (
        "name",
        "nachname",
        "familienname",
        "surname",
        "last name",
        "spieler",
        "player",
        "teilnehmer",
    ),
    "town": ("verein", "club", "klub", "ort", "wohnort", "stadt", "town", "city"),
    "partner": ("tandem", "partner", "partnerin"),
}


class ListedName(NamedTuple):
    """`partner` is a name in the list, or that of an entrant."""

    name: str
    town: str = ""
    partner: str = ""
    problem: Problem | None = None


class NameList(NamedTuple):
    """`parts` is None if no line has several, or if headings say what they are."""

    people: list[ListedName]
    parts: Parts | None


def read_names(
    text: str,
    entered: Iterable[str] = (),
    picked: Iterable[str] = (),
    known: Iterable[str] = (),
    parts: Parts | None = None,
) -> NameList:
    """`parts` is guessed unless it is given. Who is `known` keeps their usual name."""
    lines = [
        line for line in text.splitlines() if person_key(line) and not _CAPTION.fullmatch(line)
    ]
    separator = next((one for one in "\t;" if one in text), ",")
    if headed := _under_headings([_cells(line, separator) for line in lines]):
        people, parts = headed, None
    else:
        people, parts = _without_headings(lines, separator, parts)
    taken: dict[str, Problem] = dict.fromkeys(map(person_key, entered), "entered")
    usual = {_either_way(name): name for name in (*known, *entered)}
    listed = []
    for one in (*map(ListedName, picked), *people):
        name = _usual(tidy_name(one.name), usual)
        if not (key := person_key(name)):
            continue
        problem = taken.get(key) or ("long" if len(name) > MAX_NAME_LENGTH else None)
        problem = problem or ("full" if len(taken) >= MAX_ENTRANTS else None)
        town = tidy_name(one.town)[:MAX_NAME_LENGTH]
        listed.append(ListedName(name, town, _usual(one.partner, usual), problem))
        if problem is None:
            taken[key] = "twice"
    return NameList(_with_partners(listed, taken), parts)


def _cells(line: str, separator: str) -> list[str]:
    # Without a separator, quotation marks belong to the name.
    cells = next(csv.reader([line], delimiter=separator)) if separator in line else [line]
    return [cell.strip() for cell in cells]


def _usual(name: str, usual: dict[str, str]) -> str:
    known = usual.get(_either_way(name), name)
    return name if person_key(known) == person_key(name) else known


def _either_way(name: str) -> str:
    """The same key for "Ute Zander" and "Zander, Ute"."""
    return person_key(" ".join(reversed(name.split(","))))


def _role(heading: str) -> str:
    first = re.split("[/,(]|(?<=tandem)", person_key(heading))[0].strip(" :")
    return next((role for role, words in _HEADINGS.items() if first in words), "")


def _under_headings(rows: list[list[str]]) -> list[ListedName]:
    """A table's headings may stand under a title."""
    top = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    roles = [_role(cell) for cell in rows[top]] if rows and top <= _MOST_TITLE_LINES else []
    if not {"name", "first"} & set(roles):
        return []

    def cells(row: list[str], wanted: str) -> list[str]:
        return [cell for role, cell in zip(roles, row, strict=False) if role == wanted and cell]

    return [
        ListedName(
            " ".join(cells(row, "first") + cells(row, "name")),
            ", ".join(cells(row, "town")),
            " ".join(cells(row, "partner")),
        )
        for row in rows[top + 1 :]
    ]


def _without_headings(
    lines: list[str], separator: str, parts: Parts | None
) -> tuple[list[ListedName], Parts | None]:
    lines = [_NUMBERING.sub("", line).strip(",; \t") for line in lines]
    behind = [_TOWN_BEHIND.fullmatch(line) if separator == "," else None for line in lines]
    rows = [_cells(line, separator) for line in lines]
    # Where some towns stand in brackets, a comma parts a surname from a first name.
    if any(behind) and parts != "people":
        both = zip(lines, behind, strict=True)
        rows = [list(found.groups("")) if found else [line] for line, found in both]
    rows = [[cell for cell in row if cell] or [""] for row in rows]
    if not any(behind) and all(len(row) == 1 for row in rows):
        return [ListedName(row[0]) for row in rows], None
    parts = parts or ("town" if any(behind) else _guess(rows, separator))
    if parts == "people":
        return [ListedName(one) for row in rows for cell in row for one in cell.split(",")], parts
    if parts == "name":
        joined = lines if separator == "," else map(" ".join, rows)
        return list(map(ListedName, joined)), parts
    glue = ", " if separator == "," else " "
    # A first part of one word is half a name, if there are enough parts for a town too.
    halves = [2 if len(row) > 2 and " " not in row[0] else 1 for row in rows]
    cuts = zip(rows, halves, strict=True)
    return [ListedName(glue.join(row[:at]), ", ".join(row[at:])) for row, at in cuts], parts


def _guess(rows: list[list[str]], separator: str) -> Parts:
    several = [row for row in rows if len(row) > 1]
    lengths = {len(row) for row in rows}
    is_table = separator == "\t" or (len(rows) > 1 and len(lengths) == 1)
    if max(lengths) > 2:
        return "town" if is_table else "people"
    if len(rows) == 1 and (separator == ";" or (" " in rows[0][1] and not is_table)):
        return "people"
    has_full_names = 2 * sum(" " in row[0] for row in several) > len(several)
    # Many share a town, and few a first name.
    has_repeats = 3 * len({row[1] for row in several}) <= 2 * len(several)
    return "town" if has_full_names or has_repeats else "name"


def _with_partners(listed: list[ListedName], taken: dict[str, Problem]) -> list[ListedName]:
    """A tandem's column has the partner's name, or a number or title that the two share."""
    keys = [person_key(one.partner) if not one.problem else "" for one in listed]
    counts = Counter(keys)

    def partner(at: int) -> str:
        if keys[at] in taken:
            return listed[at].partner
        if not keys[at] or counts[keys[at]] != 2:
            return ""
        return next(listed[it].name for it, key in enumerate(keys) if key == keys[at] and it != at)

    return [one._replace(partner=partner(at)) for at, one in enumerate(listed)]
