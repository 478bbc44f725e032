"""A list of entrants, as somebody typed or pasted it."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from romme_core.game.match import MAX_NAME_LENGTH
from romme_core.history.people import person_key, tidy_name
from romme_core.tournament.record import MAX_ENTRANTS

Problem = Literal["entered", "twice", "long", "full"]

# This matches "3.", "3)", "- " or "• " before a name, and a number pasted from a spreadsheet.
_NUMBERING = re.compile(r"^\s*(?:\d+[.):]|\d+(?=\s)|[-–*•·])\s*")


class ListedName(NamedTuple):
    name: str
    problem: Problem | None


def read_names(text: str, entered: Iterable[str], picked: Iterable[str] = ()) -> list[ListedName]:
    """Names are one to a line, or parted by commas or semicolons unless like "Meier, Uta"."""
    lines = [line for line in text.splitlines() if person_key(line)]
    marks = [len(re.findall(r"[,;](?=\s*[^\s,;])", line)) for line in lines]
    if len(lines) == 1 or max(marks, default=0) > 1:
        lines = [part for line in lines for part in re.split("[,;]", line)]
    taken: dict[str, Problem] = dict.fromkeys(map(person_key, entered), "entered")
    listed = []
    for name in (*picked, *(tidy_name(_NUMBERING.sub("", one)).strip(",; ") for one in lines)):
        if not (key := person_key(name)):
            continue
        problem = taken.get(key) or ("long" if len(name) > MAX_NAME_LENGTH else None)
        problem = problem or ("full" if len(taken) >= MAX_ENTRANTS else None)
        listed.append(ListedName(name, problem))
        if problem is None:
            taken[key] = "twice"
    return listed
