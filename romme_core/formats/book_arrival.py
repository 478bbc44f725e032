"""The matches of a score book on arrival: their ids, and how each stands to a copy that is here."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.arrival import content_id, digest
from romme_core.formats.backup import Entry, read_entry
from romme_core.formats.compare import compare
from romme_core.formats.spreadsheet.read import totals_of
from romme_core.game.checks import check_match
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.history.people import person_key


class Ids(NamedTuple):
    """`own` comes of how a match began, so that it holds when the book grows or is corrected.

    `spare` is for one that began like another. `former` is the one that its sheet gets alone and
    without a date, under which earlier releases stored it.
    """

    own: str
    spare: str
    former: str


class Standing(NamedTuple):
    """`match` is the one to store, under its id; `here` is the copy that has that id."""

    verdict: Literal["new", "same", "longer", "changed"]
    match: Match
    here: Match | None = None


def ids_of(matches: Iterable[Match]) -> Iterator[Ids]:
    """From the names as the book has them, since they may be corrected otherwise next time."""
    seen: Counter[str] = Counter()
    for match in matches:
        own, whole = match.id or digest(_beginning(match)), content_id(match)
        seen[own] += 1
        twin = f"-{seen[own]}" if seen[own] > 1 else ""
        former = content_id(replace(match, created=None)) if match.created else whole
        yield Ids(own + twin, f"{whole}-beside{twin}", former + twin)


def _beginning(match: Match) -> str:
    if match.deals:
        first = list(_figures(replace(match, deals=match.deals[:1]))[0].items())
    else:
        first = [(person_key(one.name), 0 if match.created else one.start) for one in match.players]
    return json.dumps([match.created, bool(match.deals), sorted(first)])


def standing(match: Match, ids: Ids, stored: Mapping[str, Entry]) -> Standing:
    """`stored` has what is here under its ids."""
    for here in _readable(stored[one] for one in ids if one in stored):
        if found := _against(here, replace(match, id=here.id), exported=bool(match.id)):
            return found
    free = next((one for one in ids[:2] if one not in stored), None)
    return Standing("new" if free else "same", replace(match, id=free or ids.spare))


def held_already(
    match: Match, same_day: Iterable[Entry], before: Iterable[Entry]
) -> Standing | None:
    """One that is here under another id: as scored or typed in on its day, or as a part of the
    match `before` it, if the book was once parted otherwise.
    """
    for here in _readable(same_day):
        if totals_of(here) == totals_of(match):
            return Standing("same", replace(match, id=here.id), here)
    for here in _readable(before if len(match.deals) > 1 else ()):
        own, deals = _figures(here), _figures(match)
        if any(own[at : at + len(deals)] == deals for at in range(1, len(own))):
            return Standing("same", replace(match, id=here.id), here)
    return None


def _readable(entries: Iterable[Entry]) -> Iterator[Match]:
    """What this release cannot read stays untouched."""
    for entry in entries:
        with suppress(RommeError):
            yield replace(read_entry(entry)[0], id=entry.id)


def _figures(match: Match) -> list[dict[str, int]]:
    names = {player.id: person_key(player.name) for player in match.players}
    return [
        {names[one]: figure.value for one, figure in row.figures.items()}
        for row in score(match).rows
    ]


def _against(here: Match, there: Match, *, exported: bool) -> Standing | None:
    """None for another match, which merely began the same way."""
    found = compare(here, there, figures_only=True)
    mine: dict[str | None, int] = {one.id: one.start for one in here.players}
    theirs: dict[str | None, int] = {one.id: one.start for one in there.players}
    same_starts = all(mine.get(one, 0) == theirs.get(other, 0) for one, other in found.seats)
    shared = min(len(here.deals), len(there.deals))
    differing = sum(number <= shared for number in found.deals)
    if not differing and same_starts:
        if len(there.deals) == shared:
            return Standing("same", there, here)
        if longer := _continued(here, there):
            return Standing("longer", longer, here)
    if 2 * differing > shared and not exported:
        return None
    kept = replace(there, created=there.created or here.created, note=here.note)
    return Standing("changed", kept, here)


def _continued(here: Match, there: Match) -> Match | None:
    """With the names, the date, the rules and the note that it has here."""
    deals = here.deals + there.deals[len(here.deals) :]
    try:
        longer = check_match(replace(here, deals=deals, finished=there.finished))
    except RommeError:
        return None
    return None if compare(longer, there, figures_only=True).deals else longer
