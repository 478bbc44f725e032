"""A match from a paper notebook, of which only the final totals are known."""

from collections.abc import Sequence
from datetime import date
from string import ascii_lowercase

from romme_core.errors import RommeError
from romme_core.game.checks import check_match, check_sizes
from romme_core.game.match import MAX_NUMBER, Match, Player
from romme_core.game.rules import Rules
from romme_core.history.people import check_distinct, visible_name
from romme_core.values import number


def past_match(
    totals: Sequence[tuple[str, int]], day: date | None = None, *, highest_wins: bool = False
) -> Match:
    """`totals` has each player's name and final total."""
    players = tuple(
        Player(id=seat, name=visible_name(name), start=total)
        for seat, (name, total) in zip(ascii_lowercase, totals, strict=False)
    )
    rules = Rules(scoring="plus") if highest_wins else Rules()
    created = day.isoformat() if day else None
    match = check_match(Match(rules=rules, players=players, finished=True, created=created))
    check_distinct(player.name for player in players)
    check_totals([total for _, total in totals])
    return match


def check_totals(totals: Sequence[int]) -> None:
    """Refuse final totals that make no match."""
    check_sizes(players=len(totals), deals=0)
    for total in totals:
        number(total, "total", -MAX_NUMBER, MAX_NUMBER)
    if not any(totals):
        raise RommeError("no_totals", "every total is 0, so the match would count for nothing")
