"""The one replay of a match: figures, totals, ranks, who is still in, the dealers and the end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from romme_core.game.dealing import Turn, coming_turns, due_dealer
from romme_core.game.ending import Ending, Goal, goal_of
from romme_core.game.match import Match, Player
from romme_core.game.scoring import Figure, deal_figures, scoring_of


class ScoredDeal(NamedTuple):
    """One deal's figures and where the players stand after it, by id.

    Whoever sat it out with no fine has no figure. `held` has the sums of the hands' values, where
    those part equal totals. `knocked_out` has the number of deals since which each player has
    stood at or above the limit of a knock-out.
    """

    figures: Mapping[str, Figure]
    dealer: str
    totals: Mapping[str, int]
    held: Mapping[str, int]
    knocked_out: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A player's place. `ScoredDeal` explains the last two fields.

    One who has left has no rank, and is not knocked out.
    """

    id: str
    name: str
    total: int
    rank: int | None
    held: int | None = None
    knocked_out_after: int | None = None


@dataclass(frozen=True, kw_only=True)
class Result:
    """A scored match. Standings go by rank and then by seat, with those who left last."""

    over: bool
    standings: tuple[Standing, ...]
    rows: tuple[ScoredDeal, ...]
    turns: tuple[Turn, ...]
    goal: Goal
    ending: Ending | None

    @property
    def ranked(self) -> list[Standing]:
        """Those who have not left, from the leader to the last."""
        return [one for one in self.standings if one.rank]


def score(match: Match) -> Result:
    """Score every recorded deal under the match's present rules."""
    goal = goal_of(match.rules)
    starts = {player.id: player.start for player in match.players}
    # Before the first deal, everyone stands at their start.
    row = ScoredDeal(
        figures={},
        dealer="",
        totals=starts,
        held=dict.fromkeys(starts, 0) if scoring_of(match.rules).breaks_ties else {},
        knocked_out={one: 0 for one, start in starts.items() if goal.knocks_out(start)},
    )
    rows = []
    dealer = None
    for index, deal in enumerate(match.deals):
        dealer = deal.dealer or due_dealer(match, index, dealer, row.knocked_out)
        row = _next_row(row, deal_figures(deal, match.rules), dealer, goal, index + 1)
        rows.append(row)

    standings = _standings(match, row, [player.id for player in match.seated])
    ending = goal.ending({one.id: one.total for one in standings if one.rank}, len(rows))
    ending = ending or (Ending("finished") if match.finished else None)
    return Result(
        over=ending is not None,
        standings=standings,
        rows=tuple(rows),
        turns=coming_turns(match, dealer, row.knocked_out),
        goal=goal,
        ending=ending,
    )


def _next_row(
    before: ScoredDeal, figures: Mapping[str, Figure], dealer: str, goal: Goal, number: int
) -> ScoredDeal:
    totals, held, out = dict(before.totals), before.held, before.knocked_out
    for player, figure in figures.items():
        totals[player] += figure.value
    if held:
        held = {**held, **{one: held[one] + (own.held or 0) for one, own in figures.items()}}
    if goal.knockout:
        out = {one: out.get(one, number) for one, total in totals.items() if goal.knocks_out(total)}
    return ScoredDeal(figures, dealer, totals, held, out)


def _standings(match: Match, row: ScoredDeal, present: Sequence[str]) -> tuple[Standing, ...]:
    """Rank by who lasted longer, then by total, then by fewer points held. Ties share a rank."""
    scoring, never = scoring_of(match.rules), len(match.deals) + 1
    merits = {
        one: (
            -row.knocked_out.get(one, never),
            scoring.merit(row.totals[one]),
            row.held.get(one, 0),
        )
        for one in present
    }
    ranked = sorted(merits.values())
    standings = (
        Standing(
            id=player.id,
            name=player.name,
            total=row.totals[player.id],
            rank=ranked.index(merits[player.id]) + 1 if player.id in merits else None,
            held=row.held.get(player.id),
            knocked_out_after=row.knocked_out.get(player.id) if player.id in merits else None,
        )
        for player in match.players
    )
    return tuple(sorted(standings, key=lambda standing: standing.rank or len(ranked) + 1))


def standings_after(played: int, match: Match, result: Result) -> tuple[Standing, ...]:
    """The standings after `played` deals, among those who were at the table for the last one."""
    present = [player.id for player in match.players if player.seated_for(played - 1)]
    return _standings(match, result.rows[played - 1], present)


def suggested_start(result: Result) -> int:
    """A latecomer is offered the worst total of those who play on."""
    still_in = [one for one in result.ranked if one.knocked_out_after is None]
    return still_in[-1].total if still_in else 0


def running_totals(player: Player, result: Result) -> list[int | None]:
    """The start, then the total after each deal; None before they came and once they are gone."""
    # A correction can give a player a figure outside their time at the table.
    scored = [index for index, row in enumerate(result.rows) if player.id in row.figures]
    out = result.rows[-1].knocked_out.get(player.id) if result.rows else None
    left = min(one for one in (len(result.rows), player.left_after, out) if one is not None)
    first = min([player.joined_after, *scored[:1]])
    last = max(first, left, scored[-1] + 1 if scored else 0)
    totals = [player.start, *[row.totals[player.id] for row in result.rows]]
    return [*[None] * first, *totals[first : last + 1], *[None] * (len(result.rows) - last)]
