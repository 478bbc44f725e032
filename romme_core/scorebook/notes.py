"""A match's note, made of the remarks in and around its rows."""

import re
from collections import Counter

from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.parts import Part
from romme_core.scorebook.titles import is_plain
from romme_core.scorebook.words import NO_NAME, only, text_of

_LONGEST = 2000


def note_of(remarks: list[Line], part: Part) -> str | None:
    """A remark that stands beside only some deals gets their numbers."""
    texts = [(line.row, text) for line in remarks if _says_something(text := text_of(line))]
    beside = [
        (line.row, number, line.cells[at].text)
        for number, entry in enumerate(part.scores, 1)
        for at in entry.table.at("note", "date")
        for line in entry.lines
        if at in line.cells and (at in entry.table.at("note") or _says_something(line.at(at).text))
    ]
    deals = Counter(text for _, text in {one[1:] for one in beside})
    for row, number, text in beside:
        texts.append((row, f"{number}. {text}" if deals[text] < len(part.scores) else text))
    note = "\n".join(dict.fromkeys(text for _, text in sorted(texts)))
    return (note if len(note) <= _LONGEST else note[:_LONGEST] + "…") or None


def _says_something(text: str) -> bool:
    """Neither a bare date or label does, nor a formula or the fence around a table from a chat."""
    return not (is_plain(text) or only(text, NO_NAME) or re.search(r"(^| )=[A-Z]|^```", text))
