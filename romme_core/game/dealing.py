"""Who deals, who starts and who takes cards."""

from collections.abc import Container
from typing import NamedTuple

from romme_core.game.match import MIN_PLAYERS, Match

# A corrected dealer for the coming deal. It changes no score, so it is an extra field of the file.
NEXT_DEALER = "next_dealer"
SEATS_FOR_SITTING_OUT = 4


class Turn(NamedTuple):
    dealer: str
    starter: str
    playing: tuple[str, ...]


def coming_turns(
    match: Match, last_dealer: str | None, knocked_out: Container[str]
) -> tuple[Turn, ...]:
    """One turn for each player who could deal next, clockwise from the one who is due."""
    seated = _dealt_in(match, len(match.deals), knocked_out)
    chosen = match.extra.get(NEXT_DEALER)
    if not isinstance(chosen, str) or chosen not in seated:
        chosen = due_dealer(match, len(match.deals), last_dealer, knocked_out)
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


def due_dealer(
    match: Match, deal_index: int, previous: str | None, knocked_out: Container[str]
) -> str:
    """The next dealer: the last winner if the rules say so, or else the next seat clockwise.

    The first seat deals first. With nobody out, or a winner who is gone, the deal passes clockwise.
    """
    seated = _dealt_in(match, deal_index, knocked_out)
    if deal_index and match.rules.deal_passes == "to_winner":
        winner = match.deals[deal_index - 1].out
        if winner is not None and winner in seated:
            return winner
    ids = [player.id for player in match.players]
    after = 0 if previous is None else ids.index(previous) + 1
    clockwise = [*ids[after:], *ids[:after]]
    return next((one for one in clockwise if one in seated), clockwise[0])


def _dealt_in(match: Match, deal_index: int, knocked_out: Container[str]) -> list[str]:
    seated = [player.id for player in match.players if player.seated_for(deal_index)]
    still_in = [one for one in seated if one not in knocked_out]
    return still_in if len(still_in) >= MIN_PLAYERS else seated
