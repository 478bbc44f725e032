"""Two copies of a match: whether they are the same, and where they differ."""

from dataclasses import replace
from itertools import zip_longest
from typing import Literal, NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.match_file import unknown_fields
from romme_core.game.checks import check_match
from romme_core.game.dealing import NEXT_DEALER
from romme_core.game.match import Match
from romme_core.game.replay import Result, score
from romme_core.game.rules import RULES, RuleKey

Aspect = Literal["players", "seating", "dealer", "finished", "note", "created", "details"]
Seats = list[str | None]


class Differences(NamedTuple):
    """`deals` are numbered from 1. `seats` pairs the players' ids, with None for a missing one."""

    deals: list[int]
    rules: list[RuleKey]
    other: list[Aspect]
    seats: list[tuple[str | None, str | None]]

    @property
    def any(self) -> bool:
        return bool(self.deals or self.rules or self.other)


def compare(here: Match, there: Match, *, figures_only: bool = False) -> Differences:
    """With `figures_only`, only names, starting scores, figures and who went out are compared."""
    seats = _pair_players(here, there)
    mine, theirs = [one for one, _ in seats], [other for _, other in seats]
    sides = (here, score(here), mine), (there, score(there), theirs)
    rows = zip_longest(*(_deals(*side, figures_only) for side in sides))
    about, other_about = (_about(*side, figures_only) for side in sides)
    rules = [key for key in RULES if getattr(here.rules, key) != getattr(there.rules, key)]
    deals = [number for number, (one, other) in enumerate(rows, 1) if one != other]
    if len(here.deals) != len(there.deals):
        other_about["dealer"] = about.get("dealer")  # The dealer changes with every deal.
    return Differences(
        deals=deals,
        rules=[] if figures_only else rules,
        other=[key for key in about if about[key] != other_about[key]],
        seats=seats,
    )


def continues(longer: Match, shorter: Match, *, figures_only: bool = False) -> bool:
    """Whether all that `longer` adds happened after the last deal of `shorter`."""
    played, ids = len(shorter.deals), {player.id for player in shorter.players}
    if (len(longer.deals), longer.finished) <= (played, shorter.finished) or shorter.finished:
        return False
    gone = {player.id for player in shorter.players if player.has_left}
    players = tuple(
        player
        if player.id in gone or player.left_after is None or player.left_after < played
        else replace(player, left_after=None)
        for player in longer.players
        if player.id in ids or player.joined_after < played or figures_only
    )
    earlier = replace(longer, players=players, deals=longer.deals[:played], finished=False)
    try:
        found = compare(check_match(earlier), shorter, figures_only=figures_only)
    except RommeError:
        return False
    return not (found.deals or found.rules or set(found.other) - {"dealer"})


def _pair_players(here: Match, there: Match) -> list[tuple[str | None, str | None]]:
    """Pair by name first, because a spreadsheet keeps no ids, and then by id to find renames."""
    partners: dict[str, str] = {}
    for keys in (("id", "name"), ("name",), ("id",)):
        for one in here.players:
            for other in there.players:
                free = one.id not in partners and other.id not in partners.values()
                if free and all(getattr(one, key) == getattr(other, key) for key in keys):
                    partners[one.id] = other.id
    return [
        *((one.id, partners.get(one.id)) for one in here.players),
        *((None, other.id) for other in there.players if other.id not in partners.values()),
    ]


def _deals(match: Match, result: Result, seats: Seats, figures_only: bool) -> list[object]:
    """Each deal by seat and without its id, since two scorers give one deal two ids."""
    rows: list[object] = []
    for deal, scored in zip(match.deals, result.rows, strict=True):
        figures = {one: own.value for one, own in scored.figures.items()}
        row: list[object] = [
            (figures.get(one), one == deal.out) if one else (None, False) for one in seats
        ]
        if not figures_only:
            hands = {
                one: replace(
                    hand, cards=hand.cards and tuple(sorted(hand.cards)), extra=unknown_fields(hand)
                )
                for one, hand in deal.hands.items()
            }
            row += [
                (hands.get(one), deal.adjust.get(one, 0), one in deal.average)
                if one
                else (None, 0, False)
                for one in seats
            ]
            # The rest is compared as a whole, so that a new field of a deal needs no code here.
            rest = replace(
                deal, id=None, out=None, hands={}, adjust={}, average=frozenset(), dealer=None
            )
            row += [seats.index(scored.dealer), replace(rest, extra=unknown_fields(deal))]
        rows.append(row)
    return rows


def _about(match: Match, result: Result, seats: Seats, figures_only: bool) -> dict[Aspect, object]:
    players = {player.id: player for player in match.players}
    seated = [players.get(one) if one is not None else None for one in seats]
    about: dict[Aspect, object] = {"players": [one and (one.name, one.start) for one in seated]}
    if figures_only:
        return about
    rest: dict[Aspect, object] = {
        "seating": [
            (seats.index(one.id), one.joined_after, one.left_after) for one in match.players
        ],
        "dealer": seats.index(result.turns[0].dealer),
        "finished": match.finished,
        "note": match.note,
        "created": match.created,
        "details": (
            {key: value for key, value in match.extra.items() if key != NEXT_DEALER},
            [one.extra if one else {} for one in seated],
        ),
    }
    return about | rest
