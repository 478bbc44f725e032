"""Two copies of a match: whether they are one, and where they differ."""

import json
import zlib
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from romme_core.formats.match_file import match_to_data
from romme_core.game.dealing import NEXT_DEALER, coming_turns, dealers
from romme_core.game.match import Match
from romme_core.game.rules import RULE_VALUES
from romme_core.game.scoring import deal_figures


class Differences(NamedTuple):
    """`deals` are numbered from 1. `seats` pairs the players' ids, with None for a missing one."""

    deals: list[int]
    rules: list[str]
    other: list[str]
    seats: list[tuple[str | None, str | None]]

    @property
    def any(self) -> bool:
        return bool(self.deals or self.rules or self.other)


def content_id(match: Match) -> str:
    """An id that the same content always gets. A collision costs no more than a question."""
    content = json.dumps(match_to_data(match), sort_keys=True).encode()
    return f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"


def compare(here: Match, there: Match, *, figures_only: bool = False) -> Differences:
    """With `figures_only`, what a spreadsheet does not hold is no difference."""
    seats = _pair_players(here, there)
    mine, theirs = [one for one, _ in seats], [other for _, other in seats]
    rows = zip_longest(_deals(here, mine, figures_only), _deals(there, theirs, figures_only))
    about, other_about = _about(here, mine, figures_only), _about(there, theirs, figures_only)
    rules = [key for key in RULE_VALUES if getattr(here.rules, key) != getattr(there.rules, key)]
    deals = [number for number, (one, other) in enumerate(rows, 1) if one != other]
    if len(here.deals) != len(there.deals):
        other_about["dealer"] = about.get("dealer")  # It moves on with every deal.
    return Differences(
        deals=deals,
        rules=[] if figures_only else rules,
        other=[key for key in about if about[key] != other_about[key]],
        seats=seats,
    )


def _pair_players(here: Match, there: Match) -> list[tuple[str | None, str | None]]:
    """By name before id, because a spreadsheet keeps no ids; by id for one who was renamed."""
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


def _deals(match: Match, seats: list[str | None], figures_only: bool) -> list[object]:
    """Each deal by seat and without its id, since two scorers give one deal two ids."""
    rows: list[object] = []
    for deal, dealer in zip(match.deals, dealers(match), strict=True):
        figures = {one: own.value for one, own in deal_figures(deal, match.rules).items()}
        row: list[object] = [
            (figures.get(one), one == deal.out) if one else (None, False) for one in seats
        ]
        if not figures_only:
            hands = {
                one: replace(hand, cards=hand.cards and tuple(sorted(hand.cards)))
                for one, hand in deal.hands.items()
            }
            row += [
                (hands.get(one), deal.adjust.get(one, 0)) if one else (None, 0) for one in seats
            ]
            row += [deal.hand_romme, seats.index(dealer), deal.extra]
        rows.append(row)
    return rows


def _about(match: Match, seats: list[str | None], figures_only: bool) -> dict[str, object]:
    players = {player.id: player for player in match.players}
    seated = [players.get(one) if one is not None else None for one in seats]
    about: dict[str, object] = {"players": [one and (one.name, one.start) for one in seated]}
    if figures_only:
        return about
    return about | {
        "seating": [
            (seats.index(one.id), one.joined_after, one.left_after) for one in match.players
        ],
        "dealer": seats.index(coming_turns(match)[0].dealer),
        "finished": match.finished,
        "note": match.note,
        "created": match.created,
        "details": (
            {key: value for key, value in match.extra.items() if key != NEXT_DEALER},
            [one.extra if one else {} for one in seated],
        ),
    }
