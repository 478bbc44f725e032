"""A match from a paper notebook, of which only the final totals are known."""

from collections.abc import Sequence
from datetime import date
from string import ascii_lowercase

from romme_core.errors import RommeError, excerpt
from romme_core.game.checks import check_match, check_name, check_sizes
from romme_core.game.match import MAX_NUMBER, Match, Player
from romme_core.game.rules import Rules
from romme_core.history.people import person_key, tidy_name
from romme_core.values import number


def past_match(
    totals: Sequence[tuple[str, int]], day: date | None = None, *, highest_wins: bool = False
) -> Match:
    """`totals` has each player's name and final total."""
    check_sizes(players=len(totals), deals=0)
    players: dict[str, Player] = {}
    for seat, (typed, total) in zip(ascii_lowercase, totals, strict=False):
        key = person_key(typed)
        name = tidy_name(typed) if key else ""
        check_name(name)
        if key in players:
            raise RommeError("name_twice", f"{excerpt(name)} is named twice", name=name)
        start = number(total, "total", -MAX_NUMBER, MAX_NUMBER)
        players[key] = Player(id=seat, name=name, start=start)
    match = Match(
        rules=Rules(scoring="plus") if highest_wins else Rules(),
        players=tuple(players.values()),
        finished=True,
        created=day.isoformat() if day else None,
    )
    if not match.counts:
        raise RommeError("no_totals", "every total is 0, so the match would count for nothing")
    return check_match(match)
