"""Who deals, who starts and who takes cards."""

from collections.abc import Sequence
from typing import NamedTuple

from romme_core.game.match import Match, Player

# A corrected dealer for the coming deal. It changes no score, so it is an extra field of the file.
NEXT_DEALER = "next_dealer"
SEATS_FOR_SITTING_OUT = 4


class Turn(NamedTuple):
    dealer: str
    starter: str
    playing: tuple[str, ...]


def dealers(match: Match) -> list[str]:
    """The dealer of each recorded deal: as noted, or else the next seat clockwise."""
    found: list[str] = []
    for index, deal in enumerate(match.deals):
        found.append(deal.dealer or _next_seat(match.players, found[-1] if found else None, index))
    return found


def coming_turns(match: Match) -> list[Turn]:
    """The coming deals, once round the table."""
    index = len(match.deals)
    seated = [player.id for player in match.seated]
    chosen = match.extra.get(NEXT_DEALER)
    if not isinstance(chosen, str) or chosen not in seated:
        chosen = _next_seat(match.players, dealers(match)[-1] if index else None, index)
    first = seated.index(chosen)
    sits_out = match.rules.dealer_sits_out and len(seated) >= SEATS_FOR_SITTING_OUT
    # A dealer without cards cannot hold the 14th, which then goes to the left neighbour.
    dealer_starts = match.rules.opening == "dealer" and not sits_out
    turns = []
    for seat in range(first, first + len(seated)):
        dealer, neighbour = seated[seat % len(seated)], seated[(seat + 1) % len(seated)]
        playing = tuple(one for one in seated if not (sits_out and one == dealer))
        turns.append(Turn(dealer, dealer if dealer_starts else neighbour, playing))
    return turns


def _next_seat(players: Sequence[Player], previous: str | None, deal_index: int) -> str:
    ids = [player.id for player in players]
    after = 0 if previous is None else ids.index(previous) + 1
    clockwise = [*players[after:], *players[:after]]
    return next((one for one in clockwise if one.seated_for(deal_index)), clockwise[0]).id
