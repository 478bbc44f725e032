"""A book that comes again: what is new, what is the same, and what has changed in which way.

The page proposes what to do with each change. A match that is as a book brought it becomes what the
book has now, and goes to the bin if its deals are now in another. Into one that was edited in the
app the book is merged, unless it is parted anew, loses a player or changes its scoring; then it is
left, as it is when the file seems older. A deleted match stays so, unless all of the book's were
deleted. A match that the book no longer has stays too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.formats.arrival import aligned, with_ids_of
from romme_core.formats.spreadsheet.steps import Steps, within
from romme_core.game.match import Match
from romme_core.game.scoring import scoring_of
from romme_core.history.people import person_key
from romme_core.scorebook.pairing import Outline, Pairing, outline_of, pair_up

_About = Literal["day", "player", "wins", "deals", "figure", "note"]


class Difference(NamedTuple):
    """What the match here has, and what the book has now. A figure is that of `whose` in `deal`."""

    about: _About
    was: str
    now: str
    whose: str = ""
    deal: int = 0


class Verdict(NamedTuple):
    """How a match of the book stands to the one `here`, and what that would become.

    Matches that are parted anew have the same `group`, in which the first `replaces` those that
    go. A change that `loses` several deals, or one at an end, may come from an older copy. One
    that only `adds` facts can be merged beside corrections made in the app.
    """

    kind: Literal["new", "same", "changed", "deleted"]
    here: str | None = None
    updated: Match | None = None
    differences: tuple[Difference, ...] = ()
    group: int | None = None
    replaces: tuple[str, ...] = ()
    loses: int = 0
    adds: bool = False


class Held(NamedTuple):
    """What books brought before, what of that is in the bin, and other matches of their days."""

    books: list[Outline]
    bin: list[Outline]
    others: list[Outline]


def judge(coming: Sequence[Outline], ids: Sequence[str], held: Held) -> Steps[list[Verdict]]:
    verdicts = yield from within(_judge(coming, ids, held.books, held.others), 0, 0.9)
    new = [at for at, one in enumerate(verdicts) if one.kind == "new"]
    work = pair_up([coming[at] for at in new], [ids[at] for at in new], held.bin)
    for at, other in (yield from within(work, 0.9, 1)).pairs.items():
        verdicts[new[at]] = Verdict("deleted", held.bin[other].match.id)
    return verdicts


def _judge(
    coming: Sequence[Outline], ids: Sequence[str], held: list[Outline], others: list[Outline]
) -> Steps[list[Verdict]]:
    by_id = {one.match.id: one for one in (*held, *others)}
    scored = {(one.day, one.totals): one.match.id for one in others if one.day}
    # Our own export has ids that tell, so it takes no part in the pairing.
    plain = [one._replace(day=None, rows=[]) if one.match.id in by_id else one for one in coming]
    pairing = yield from within(pair_up(plain, ids, held), 0, 0.7)
    unmoved = {at for at, other in pairing.pairs.items() if held[other].match.id == ids[at]}
    called = _called((held[pairing.pairs[at]], coming[at]) for at in unmoved)
    verdicts = []
    for at, one in enumerate(coming):
        if one.match.id in by_id:
            verdicts.append(_exported(by_id[one.match.id], one))
        elif at in pairing.pairs:
            here = held[pairing.pairs[at]]
            verdicts.append(_against(here, _as_known(one, here, called)))
        else:
            known = scored.get((one.day or "", one.totals))
            verdicts.append(Verdict("same" if known else "new", known))
        yield 0.7 + 0.3 * at / len(coming)
    return _parted_anew(verdicts, pairing, coming, held)


def _parted_anew(
    verdicts: list[Verdict], pairing: Pairing, coming: Sequence[Outline], held: list[Outline]
) -> list[Verdict]:
    changed, paired = list(verdicts), set(pairing.pairs.values())
    for new, old in _groups(pairing):
        fewer = sum(len(held[one].rows) for one in old) - sum(len(coming[at].rows) for at in new)
        first, loses = min(new), fewer if fewer > 1 else 0
        for at in new:
            changed[at] = changed[at]._replace(kind="changed", group=first, loses=loses, adds=False)
        gone = tuple(str(held[one].match.id) for one in sorted(old - paired))
        changed[first] = changed[first]._replace(replaces=gone)
    return changed


def _groups(pairing: Pairing) -> list[tuple[set[int], set[int]]]:
    """For each stretch that is parted anew, the matches that come and those that are here."""
    partner = {other: at for at, other in pairing.pairs.items()}
    groups: list[tuple[set[int], set[int]]] = []
    for at, other in pairing.links:
        new, old = {at, partner.get(other, at)}, {other, pairing.pairs.get(at, other)}
        joined = [one for one in groups if not (one[0].isdisjoint(new) and one[1].isdisjoint(old))]
        groups = [one for one in groups if one not in joined]
        groups.append(
            (new.union(*(one for one, _ in joined)), old.union(*(one for _, one in joined)))
        )
    return groups


def _called(pairs: Iterable[tuple[Outline, Outline]]) -> dict[str, str]:
    """Under the same id the book spells a name as it did, so another one here is a correction."""
    called: dict[str, str] = {}
    for here, there in (one for one in pairs if one[0].people != one[1].people):
        own, match = (
            {one.id: one.name for one in here.match.players},
            with_ids_of(here.match, there.match),
        )
        # The id has only the names of those who played the first deal.
        named = (
            one for one in match.players if all(deal.played_by(one.id) for deal in match.deals[:1])
        )
        called |= {one.name: own.get(one.id, one.name) for one in named}
    return called


def _as_known(there: Outline, here: Outline, called: Mapping[str, str]) -> Outline:
    """The match that comes, with the names that were given here, and the day if it has none."""
    old, new = here.match, there.match
    players = tuple(replace(one, name=called.get(one.name, one.name)) for one in new.players)
    dated = here if there.day in (None, here.day) else there
    finished = old.finished or not new.deals
    new = replace(new, id=old.id, players=players, created=dated.match.created, finished=finished)
    return Outline(new, dated.day, tuple(person_key(one.name) for one in players), there.rows)


def _exported(here: Outline, there: Outline) -> Verdict:
    updated = aligned(here.match, there.match)
    if found := tuple(_differences(here, outline_of(updated)._replace(day=here.day))):
        return Verdict("changed", here.match.id, updated, found, adds=True)
    return Verdict("same", here.match.id)


def _against(here: Outline, there: Outline) -> Verdict:
    old, found = here.match, tuple(_differences(here, there))
    if not found:
        return Verdict("same", old.id)
    new = replace(with_ids_of(old, there.match), note=there.match.note or old.note)
    # The deals that are unchanged stay as they are, under the rules here, if that scores alike.
    kept = replace(new, rules=old.rules, deals=aligned(old, new).deals, extra=old.extra)
    is_alike = old.rules.scoring == new.rules.scoring and outline_of(kept).rows == there.rows
    rows, fewer = _in_seats_of(here, there), len(here.rows) - len(there.rows)
    loses = fewer if fewer > 1 or rows in (here.rows[1:], here.rows[:-1]) else 0
    adds = is_alike and {one.id for one in old.players} <= {one.id for one in new.players}
    return Verdict("changed", old.id, kept if is_alike else new, found, loses=loses, adds=adds)


def _differences(here: Outline, there: Outline) -> Iterator[Difference]:
    was, now = _facts(here, there), _facts(there, here)
    yield from (Difference(key, was[key], now[key]) for key in was if was[key] != now[key])
    old, new = _with_start(here, here.rows), _with_start(there, _in_seats_of(here, there))
    rows = [
        (at, *pair) for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]
    ]
    # Behind a deal that was added or removed, every row would seem to differ.
    is_lined_up = len(old) == len(new) or (
        len(rows) == 1 and rows[0][0] < min(len(old), len(new)) - 1
    )
    for deal, own, its in rows if is_lined_up else ():
        for player, one, other in zip(here.match.players, own, its, strict=False):
            if one != other:
                yield Difference("figure", str(one), str(other), player.name, deal)
    if here.match.note and (there.match.note or "") not in here.match.note:
        yield Difference("note", "", "")


def _in_seats_of(here: Outline, there: Outline) -> list[tuple[int, ...]]:
    """The rows of `there` by the seats of `here`. A name that differs goes by its seat."""
    named = {one: at for at, one in enumerate(there.people)}
    others = {at for one, at in named.items() if one not in here.people}
    seats = [named.get(one, at if at in others else None) for at, one in enumerate(here.people)]
    return [tuple(0 if at is None else row[at] for at in seats) for row in there.rows]


def _facts(own: Outline, other: Outline) -> dict[_About, str]:
    match, seats = own.match, zip(own.match.players, own.people, strict=True)
    return {
        "day": own.day or "",
        "player": ", ".join(one.name for one, key in seats if key not in other.people),
        "wins": "highest" if scoring_of(match.rules).highest_wins else "lowest",
        "deals": str(len(match.deals)),
    }


def _with_start(outline: Outline, rows: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """So that a row's index is its deal's number."""
    return (
        rows
        if len(rows) > len(outline.match.deals)
        else [(0,) * len(rows[0] if rows else ()), *rows]
    )
