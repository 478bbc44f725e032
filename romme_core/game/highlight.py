"""The most remarkable event of a finished match, if there is one."""

from typing import Literal, NamedTuple, TypedDict

from romme_core.game.match import Match
from romme_core.game.replay import Result, Standing, standings_after
from romme_core.game.scoring import penalties, scoring_of

# Being last counts for a comeback only from this deal on, since the first deal says little.
SETTLED_AFTER = 2


class Highlight(TypedDict):
    """What happened to `player`, in or after the deal with the number `deal`.

    | Kind | The player | `figure` |
    |---|---|---|
    | turned | took the lead for good with a Hand-Rommé | their rank before it |
    | comeback | was last and far behind, and won | the points behind the leader |
    | close | won narrowly | the points ahead of the second |
    | tie_break | won on equal totals | how much less they were left holding |
    | hand_romme | made the costliest Hand-Rommé | what the others' hands came to |
    | rich_hand_romme | the same, where the highest wins | what it earned |
    """

    kind: Literal["turned", "comeback", "close", "tie_break", "hand_romme", "rich_hand_romme"]
    player: str
    deal: int
    figure: int


class _Position(NamedTuple):
    deal: int
    rank: int
    behind: int
    is_last: bool
    leads_alone: bool


def highlight(match: Match, result: Result) -> Highlight | None:
    """The first kind that is true. After a shared win, only a Hand-Rommé is mentioned."""
    if not result.over or not result.counted:
        return None
    winner, *others = result.ranked
    if not others or others[0].rank == 1:
        return best_hand_romme(match, result)
    positions, scoring = _positions(winner.id, match, result), scoring_of(match.rules)
    return (
        _turned(winner.id, positions, match)
        or _comeback(winner.id, positions, scoring.far)
        or _close(winner, others[0], result.counted, scoring.close)
        or best_hand_romme(match, result)
    )


def _positions(player: str, match: Match, result: Result) -> list[_Position]:
    """Where the player stood after each deal for which they were at the table."""
    positions = []
    for deal in range(1, result.counted + 1):
        ranked = [one for one in standings_after(deal, match, result) if one.rank]
        own = next((one for one in ranked if one.id == player), None)
        if own and own.rank:
            alone = sum(one.rank == own.rank for one in ranked) == 1
            behind = abs(own.total - ranked[0].total)
            positions.append(
                _Position(deal, own.rank, behind, own.rank == len(ranked), alone and own.rank == 1)
            )
    return positions


def _turned(player: str, positions: list[_Position], match: Match) -> Highlight | None:
    before = next((one for one in reversed(positions) if not one.leads_alone), None)
    if not before or before.rank == 1 or before == positions[-1]:
        return None
    deal = match.deals[before.deal]
    if not deal.hand_romme or deal.out != player:
        return None
    return {"kind": "turned", "player": player, "deal": before.deal + 1, "figure": before.rank}


def _comeback(player: str, positions: list[_Position], far: int) -> Highlight | None:
    # It is no comeback if the player won only because those ahead went home.
    if not positions or not positions[-1].leads_alone:
        return None
    lows = [one for one in positions if one.is_last and one.deal >= SETTLED_AFTER]
    low = max(lows, key=lambda one: one.behind, default=None)
    if not low or low.behind < far:
        return None
    return {"kind": "comeback", "player": player, "deal": low.deal, "figure": low.behind}


def _close(winner: Standing, second: Standing, deals: int, close: int) -> Highlight | None:
    gap = abs(winner.total - second.total)
    # A knock-out is won by lasting longer, so the gap in points says nothing there.
    if gap > close or winner.knocked_out_after != second.knocked_out_after:
        return None
    if not gap:
        fewer = (second.held or 0) - (winner.held or 0)
        return {"kind": "tie_break", "player": winner.id, "deal": deals, "figure": fewer}
    return {"kind": "close", "player": winner.id, "deal": deals, "figure": gap}


def best_hand_romme(match: Match, result: Result) -> Highlight | None:
    scoring = scoring_of(match.rules)
    if scoring.is_free:
        return None
    earns = scoring.highest_wins
    found: list[Highlight] = [
        {
            "kind": "rich_hand_romme" if earns else "hand_romme",
            "player": deal.out,
            "deal": number,
            "figure": row.figures[deal.out].base if earns else sum(penalties(deal, match.rules)),
        }
        for number, (deal, row) in enumerate(zip(match.deals, result.rows, strict=True), 1)
        if deal.hand_romme and deal.out is not None and not row.struck
    ]
    return max(found, key=lambda one: one["figure"], default=None)
