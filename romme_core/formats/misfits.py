"""Reading what a merge has spelt. A fact that does not fit is set aside, and the rest opens.

Two phones can each make a sound change, and the two may still not go together.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.match_file import (
    FORMAT,
    Data,
    deal_from_data,
    match_from_data,
    player_from_data,
)
from romme_core.formats.strict_json import parse_json
from romme_core.formats.versions import VERSION, read_version
from romme_core.game.checks import check_deal, check_match, check_name, check_sizes
from romme_core.game.match import MAX_NAME_LENGTH, MIN_PLAYERS, Deal, Match, Player
from romme_core.game.rules import RULES, Rules, rules_from_data
from romme_core.values import entries, items, required

About = Literal["rule", "player", "deal", "entrant", "series", "result", "field"]
# Data from a newer release is refused whole, since it may well be sound.
_NEWER = ("newer_version", "unknown_rule")
_BLANK = {
    "format": FORMAT,
    "version": VERSION,
    "players": [{"id": "a", "name": "?"}, {"id": "b", "name": "?"}],
    "deals": [],
}


class StoredMatch(NamedTuple):
    """The file that a match's facts spell, under the id that the page stores it by."""

    id: str
    file: str


class Misfit(NamedTuple):
    """`key` is the id of what it is about, or the key of the rule or field."""

    about: About
    key: str
    error: RommeError


class FittedMatch(NamedTuple):
    match: Match
    misfits: list[Misfit]


@contextmanager
def noting(misfits: list[Misfit], about: About, key: str) -> Iterator[None]:
    try:
        yield
    except RommeError as error:
        if error.code in _NEWER:
            raise
        misfits.append(Misfit(about, key, error))


def check_mendable(error: RommeError) -> None:
    if error.code in (*_NEWER, "not_a_match", "not_a_tournament"):
        raise error


def read_fitted(text: str) -> FittedMatch:
    parsed = parse_json(text)
    try:
        return FittedMatch(match_from_data(parsed), [])
    except RommeError as error:
        check_mendable(error)
    data = entries(parsed, "match")
    read_version(data.get("version"))
    misfits: list[Misfit] = []
    rules = fitting_rules(entries(data.pop("rules", {}), "rules"), misfits)
    players = _players(items(data.pop("players", None), "players"), misfits)
    given = items(data.pop("deals", None), "deals")
    fields: Data = {}
    for key, value in data.items():
        with noting(misfits, "field", key):
            match_from_data(_BLANK | {key: value})
            fields[key] = value
    match = replace(match_from_data(_BLANK | fields), rules=rules, players=players)
    deals = _deals(given, match, misfits)

    def shifted(played: int) -> int:
        return sum(at < played for at in deals)

    players = tuple(
        replace(
            one,
            joined_after=shifted(one.joined_after),
            left_after=one.left_after and shifted(one.left_after),
        )
        for one in players
    )
    match = replace(match, players=players, deals=tuple(deals.values()))
    with noting(misfits, "player", players[0].id):
        return FittedMatch(check_match(match), misfits)
    # Each phone has let different players leave, and now nobody is at the table.
    back = replace(players[0], left_after=None)
    return FittedMatch(check_match(replace(match, players=(back, *players[1:]))), misfits)


def fitting_rules(data: Data, misfits: list[Misfit]) -> Rules:
    """A rule that does not fit takes its default. Those that need others are tried last."""
    kept: Data = {}
    for key in sorted(data, key=lambda key: key in RULES and bool(RULES[key].needs)):
        with noting(misfits, "rule", key):
            rules_from_data(kept | {key: data[key]})
            kept[key] = data[key]
    return rules_from_data(kept)


def usable_name(value: object) -> str:
    return (value.strip()[:MAX_NAME_LENGTH].strip() if isinstance(value, str) else "") or "?"


def _players(given: list[object], misfits: list[Misfit]) -> tuple[Player, ...]:
    players: list[Player] = []
    for at, value in enumerate(given):
        data = entries(value, f"players[{at}]")
        key = required(data.get("id"), f"players[{at}].id", str)
        with noting(misfits, "player", key):
            check_sizes(players=max(MIN_PLAYERS, at + 1), deals=0)
            players.append(Player(id=key, name=usable_name(data.get("name"))))
            player = player_from_data(data, f"players[{at}]")
            check_name(player.name)
            players[-1] = player
    check_sizes(players=len(players), deals=0)
    return tuple(players)


def _deals(given: list[object], match: Match, misfits: list[Misfit]) -> dict[int, Deal]:
    """Those that fit, by their place in the file."""
    deals: dict[int, Deal] = {}
    for at, value in enumerate(given):
        with noting(misfits, "deal", str(entries(value, f"deals[{at}]").get("id"))):
            check_sizes(players=MIN_PLAYERS, deals=len(deals) + 1)
            deal = deal_from_data(value, f"deals[{at}]")
            check_deal(deal, at, match)
            deals[at] = deal
    return deals
