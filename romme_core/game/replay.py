"""The one replay of a match: figures, totals, ranks, who is still in, the dealers and the end."""

from collections.abc import Mapping
from dataclasses import dataclass

from romme_core.game.dealing import Turn, coming_turns, next_seat
from romme_core.game.ending import Ending, Goal, goal_of
from romme_core.game.match import Match, Player
from romme_core.game.scoring import Figure, deal_figures


@dataclass(frozen=True, kw_only=True)
class Row:
    """One deal on the sheet, by player id. Whoever sat it out with no fine has no figure."""

    figures: Mapping[str, Figure]
    totals: Mapping[str, int]
    dealer: str


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A player's place. One who has left has no rank."""

    id: str
    name: str
    total: int
    rank: int | None


@dataclass(frozen=True, kw_only=True)
class Result:
    """A scored match. Standings go by rank and then by seat, with those who left last."""

    over: bool
    standings: tuple[Standing, ...]
    rows: tuple[Row, ...]
    turns: tuple[Turn, ...]
    goal: Goal
    ending: Ending | None

    @property
    def still_in(self) -> dict[str, int]:
        """The totals of those who play on, from the leader to the last."""
        return {one.id: one.total for one in self.standings if one.rank}


def score(match: Match) -> Result:
    """Score every recorded deal under the match's present rules."""
    totals = {player.id: player.start for player in match.players}
    rows = []
    dealer = None
    for index, deal in enumerate(match.deals):
        dealer = deal.dealer or next_seat(match.players, dealer, index)
        figures = deal_figures(deal, match.rules)
        for player_id, figure in figures.items():
            totals[player_id] += figure.value
        rows.append(Row(figures=figures, totals=dict(totals), dealer=dealer))

    still_in = [player.id for player in match.seated]
    standings = _standings(match, totals, still_in)
    goal = goal_of(match.rules)
    ending = goal.ending({one.id: one.total for one in standings if one.rank}, len(rows))
    ending = ending or (Ending("finished") if match.finished else None)
    return Result(
        over=ending is not None,
        standings=standings,
        rows=tuple(rows),
        turns=coming_turns(match, still_in, dealer),
        goal=goal,
        ending=ending,
    )


def _standings(
    match: Match, totals: Mapping[str, int], still_in: list[str]
) -> tuple[Standing, ...]:
    """The lowest total leads, and equal totals share a rank."""
    ranked = sorted(totals[one] for one in still_in)
    standings = (
        Standing(
            id=player.id,
            name=player.name,
            total=totals[player.id],
            rank=ranked.index(totals[player.id]) + 1 if player.id in still_in else None,
        )
        for player in match.players
    )
    return tuple(sorted(standings, key=lambda standing: standing.rank or len(ranked) + 1))


def standings_after(played: int, match: Match, result: Result) -> tuple[Standing, ...]:
    """As they stood after so many deals, ranked among those who were at the table for the last."""
    present = [player.id for player in match.players if player.seated_for(played - 1)]
    return _standings(match, result.rows[played - 1].totals, present)


def running_totals(player: Player, result: Result) -> list[int | None]:
    """The start, then the total after each deal; None before they came and after they left."""
    # A correction can give a player a figure outside their time at the table.
    scored = [index for index, row in enumerate(result.rows) if player.id in row.figures]
    left = len(result.rows) if player.left_after is None else player.left_after
    first = min([player.joined_after, *scored[:1]])
    last = max(left, scored[-1] + 1 if scored else 0)
    totals = [player.start, *[row.totals[player.id] for row in result.rows]]
    return [*[None] * first, *totals[first : last + 1], *[None] * (len(result.rows) - last)]
