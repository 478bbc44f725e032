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


def coming_turns(match: Match, seated: Sequence[str], last_dealer: str | None) -> tuple[Turn, ...]:
    """The coming deals, once round those who are still in."""
    chosen = match.extra.get(NEXT_DEALER)
    if not isinstance(chosen, str) or chosen not in seated:
        chosen = next_seat(match.players, last_dealer, len(match.deals))
    first = seated.index(chosen)
    sits_out = match.rules.dealer_sits_out and len(seated) >= SEATS_FOR_SITTING_OUT
    # A dealer without cards cannot hold the 14th, which then goes to the left neighbour.
    dealer_starts = match.rules.opening == "dealer" and not sits_out
    turns = []
    for seat in range(first, first + len(seated)):
        dealer, neighbour = seated[seat % len(seated)], seated[(seat + 1) % len(seated)]
        playing = tuple(one for one in seated if not (sits_out and one == dealer))
        turns.append(Turn(dealer, dealer if dealer_starts else neighbour, playing))
    return tuple(turns)


def next_seat(players: Sequence[Player], previous: str | None, deal_index: int) -> str:
    """Whom the deal passes to: the next player clockwise who is at the table."""
    ids = [player.id for player in players]
    after = 0 if previous is None else ids.index(previous) + 1
    clockwise = [*players[after:], *players[:after]]
    return next((one for one in clockwise if one.seated_for(deal_index)), clockwise[0]).id
