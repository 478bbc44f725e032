"""The matches of a score book on arrival: their ids, and whether each is here already."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.arrival import aligned, rows_of, with_ids_of
from romme_core.formats.content_id import checksum, content_id
from romme_core.formats.misfits import StoredMatch, read_fitted
from romme_core.formats.spreadsheet.read import totals_of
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
    """`match` is the one to merge in, under its id."""

    verdict: Literal["new", "same", "longer", "changed"]
    match: Match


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
            return BookVerdict("same", replace(match, id=here.id))
    for here in _readable(before if len(match.deals) > 1 else ()):
        own, deals = _figures(here), _figures(match)
        if any(own[at : at + len(deals)] == deals for at in range(1, len(own))):
            return BookVerdict("same", replace(match, id=here.id))
    return None


def _readable(stored: Iterable[StoredMatch]) -> Iterator[Match]:
    """Stored matches that cannot be read are skipped, so that nothing replaces them."""
    for one in stored:
        with suppress(RommeError):
            yield replace(read_fitted(one.file).match, id=one.id)


def _figures(match: Match) -> list[dict[str, int]]:
    names = {player.id: person_key(player.name) for player in match.players}
    return [
        {names[one]: figure.value for one, figure in row.figures.items()}
        for row in score(match).rows
    ]


def _against(here: Match, there: Match, *, exported: bool) -> BookVerdict | None:
    """Returns None if the two are different matches that only began the same way."""
    paired = with_ids_of(here, there)
    starts = [{one.id: one.start for one in it.players if one.start} for it in (here, paired)]
    both = list(zip(rows_of(here), rows_of(paired), strict=False))
    differing = sum(own != theirs for own, theirs in both)
    if not differing and starts[0] == starts[1]:
        is_longer = len(there.deals) > len(both)
        return (
            BookVerdict("longer", aligned(here, there)) if is_longer else BookVerdict("same", there)
        )
    if 2 * differing > len(both) and not exported:
        return None
    return BookVerdict("changed", aligned(here, there))
