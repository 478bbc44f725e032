"""Who pays whom when a match is played for a stake."""

from typing import TypedDict

from romme_core.game.match import Match
from romme_core.game.replay import Result
from romme_core.game.scoring import scoring_of


class Payment(TypedDict):
    """`payer` and `receiver` are player ids. With no receiver, the money goes to the kitty."""

    payer: str
    receiver: str | None
    cents: int


def payments(match: Match, result: Result) -> list[Payment]:
    """What is owed if the match ends as it stands, in the order of the payers' ranks.

    Nobody pays less than nothing, though a knock-out may leave a loser with the better total. Joint
    winners split each payment, with odd cents to the earlier seat. Those without a rank take no
    part.
    """
    rules, scoring = match.rules, scoring_of(match.rules)
    to_kitty = rules.stake_to == "kitty"
    winners = [one for one in result.ranked if one.rank == 1]
    receivers = [None] if to_kitty else [one.id for one in winners]
    free = 0 if to_kitty and scoring.pays_in_full else scoring.merit(winners[0].total)
    owed: list[Payment] = []
    for payer in result.ranked if match.counts else ():
        points = max(0, scoring.merit(payer.total) - free)
        share, odd = divmod(rules.stake * points, len(receivers))
        for seat, receiver in enumerate(receivers):
            if cents := share + (seat < odd):
                owed.append({"payer": payer.id, "receiver": receiver, "cents": cents})
    return owed
