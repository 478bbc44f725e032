"""The matches of a score book on arrival: their ids, and whether each is here already."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.backup import StoredMatch, read_stored
from romme_core.formats.compare import compare
from romme_core.formats.content_id import checksum, content_id
from romme_core.formats.spreadsheet.read import totals_of
from romme_core.game.checks import check_match
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.history.people import person_key


class Ids(NamedTuple):
    """The ids under which a match of a book may be stored.

    `own` is made from how the match began, so it stays the same when the book grows. `spare` is
    used if another match has that id. `former` is the id that the first release gave it.
    """

    own: str
    spare: str
    former: str


class BookVerdict(NamedTuple):
    """`match` is the one to store, under its id; `here` is the copy that has that id."""

    verdict: Literal["new", "same", "longer", "changed"]
    match: Match
    here: Match | None = None


def ids_of(matches: Iterable[Match]) -> Iterator[Ids]:
    """The ids use the book's own spelling of the names, since corrections may differ next time."""
    seen: Counter[str] = Counter()
    for match in matches:
        own, whole = match.id or checksum(_beginning(match)), content_id(match)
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


def judge(match: Match, ids: Ids, stored: Mapping[str, StoredMatch]) -> BookVerdict:
    """`stored` has the matches that are here under any of the `ids`."""
    for here in _readable(stored[one] for one in ids if one in stored):
        if found := _against(here, replace(match, id=here.id), exported=bool(match.id)):
            return found
    free = next((one for one in ids[:2] if one not in stored), None)
    return BookVerdict("new" if free else "same", replace(match, id=free or ids.spare))


def held_already(
    match: Match, same_day: Iterable[StoredMatch], before: Iterable[StoredMatch]
) -> BookVerdict | None:
    """Find the match here under another id.

    It may have been scored in the app on the same day. Or its deals may lie within the match
    `before` it, if the book was once split into matches differently.
    """
    for here in _readable(same_day):
        if totals_of(here) == totals_of(match):
            return BookVerdict("same", replace(match, id=here.id), here)
    for here in _readable(before if len(match.deals) > 1 else ()):
        own, deals = _figures(here), _figures(match)
        if any(own[at : at + len(deals)] == deals for at in range(1, len(own))):
            return BookVerdict("same", replace(match, id=here.id), here)
    return None


def _readable(stored: Iterable[StoredMatch]) -> Iterator[Match]:
    """Stored matches that cannot be read are skipped, so that nothing replaces them."""
    for one in stored:
        with suppress(RommeError):
            yield replace(read_stored(one)[0], id=one.id)


def _figures(match: Match) -> list[dict[str, int]]:
    names = {player.id: person_key(player.name) for player in match.players}
    return [
        {names[one]: figure.value for one, figure in row.figures.items()}
        for row in score(match).rows
    ]


def _against(here: Match, there: Match, *, exported: bool) -> BookVerdict | None:
    """Returns None if the two are different matches that only began the same way."""
    found = compare(here, there, figures_only=True)
    mine: dict[str | None, int] = {one.id: one.start for one in here.players}
    theirs: dict[str | None, int] = {one.id: one.start for one in there.players}
    same_starts = all(mine.get(one, 0) == theirs.get(other, 0) for one, other in found.seats)
    shared = min(len(here.deals), len(there.deals))
    differing = sum(number <= shared for number in found.deals)
    if not differing and same_starts:
        if len(there.deals) == shared:
            return BookVerdict("same", there, here)
        if longer := _continued(here, there):
            return BookVerdict("longer", longer, here)
    if 2 * differing > shared and not exported:
        return None
    kept = replace(there, created=there.created or here.created, note=here.note or there.note)
    return BookVerdict("changed", kept, here)


def _continued(here: Match, there: Match) -> Match | None:
    """The stored match with the further deals of the book, or None if they do not fit it."""
    deals = here.deals + there.deals[len(here.deals) :]
    try:
        longer = check_match(replace(here, deals=deals, finished=there.finished))
    except RommeError:
        return None
    return None if compare(longer, there, figures_only=True).deals else longer
