"""The one replay of a match: figures, totals, ranks, who is still in, the dealers and the end."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from romme_core.game.dealing import Turn, coming_turns, due_dealer
from romme_core.game.ending import Ending, Goal, goal_of
from romme_core.game.match import MAX_NUMBER, MIN_PLAYERS, Match, Player
from romme_core.game.scoring import Figure, deal_figures, scoring_of


class ScoredDeal(NamedTuple):
    """One deal's figures and where the players stand after it, by id.

    Whoever sat it out with no fine has no figure. `held` has the sums of the hands' values, where
    those part equal totals. `knocked_out` has the number of the deal that put each player out.
    The figures of those in `struck` stay on the sheet, and do not count.
    """

    figures: Mapping[str, Figure]
    dealer: str
    totals: Mapping[str, int]
    held: Mapping[str, int]
    knocked_out: Mapping[str, int]
    struck: Collection[str] = ()

    @property
    def counting(self) -> Mapping[str, Figure]:
        if not self.struck:
            return self.figures
        return {one: figure for one, figure in self.figures.items() if one not in self.struck}


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A player's place. `ScoredDeal` explains the last two fields.

    One who has no rank is not knocked out. `_ranked` says who has one.
    """

    id: str
    name: str
    total: int
    rank: int | None
    held: int | None = None
    knocked_out_after: int | None = None


@dataclass(frozen=True, kw_only=True)
class Result:
    """A scored match. Standings go by rank and then by seat, with those who have no rank last.

    The first `counted` rows count. Any others were played after a knock-out was decided.
    """

    over: bool
    standings: tuple[Standing, ...]
    rows: tuple[ScoredDeal, ...]
    counted: int
    turns: tuple[Turn, ...]
    goal: Goal
    ending: Ending | None

    @property
    def ranked(self) -> list[Standing]:
        """Those who have a rank, from the leader to the last."""
        return [one for one in self.standings if one.rank]


def score(match: Match) -> Result:
    """Score every recorded deal under the match's present rules.

    The result has `over` and `standings`, each with `name`, `total` and `rank`. They go by rank and
    then by seat. Those who left come last with the rank None, and cannot end the match. One who
    was knocked out before leaving keeps their rank.

    The end is judged from the present totals and number of deals, whichever way the ranking runs.
    So a lower limit drops no deal, and a higher one reopens the match.

    In a knock-out, a player's total stops once it reaches the limit. Their later figures are
    struck, as are all deals after the one that leaves at most one player in. Being out is never
    stored, so a correction makes it all count again, and deals missed meanwhile count as sat out.
    """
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
    rows: list[ScoredDeal] = []
    dealer, counted = None, 0
    # Once a knock-out is decided, this has the players who have a rank in it.
    final = _decision(match, row, 0) if goal.knockout else None
    for index, deal in enumerate(match.deals):
        dealer = deal.dealer or due_dealer(match, index, dealer, row.knocked_out)
        figures = deal_figures(deal, match.rules)
        if final:
            rows.append(row._replace(figures=figures, dealer=dealer, struck=tuple(figures)))
            continue
        counted += 1
        row = _next_row(row, figures, dealer, goal, counted)
        if row.held:
            row = _with_latecomers(match, row, counted)
        rows.append(row)
        final = _decision(match, row, counted) if goal.knockout else None

    standings = _standings(match, row, final or _ranked(match, row, counted, counted))
    ending = goal.ending({one.id: one.total for one in standings if one.rank}, len(rows))
    ending = ending or (Ending("finished") if match.finished else None)
    return Result(
        over=ending is not None,
        standings=standings,
        rows=tuple(rows),
        counted=counted,
        # After the decision the next deal belongs to the rematch, so everyone is dealt in.
        turns=coming_turns(match, dealer, () if final else row.knocked_out),
        goal=goal,
        ending=ending,
    )


def _next_row(
    before: ScoredDeal, figures: Mapping[str, Figure], dealer: str, goal: Goal, number: int
) -> ScoredDeal:
    totals, held, out = dict(before.totals), before.held, before.knocked_out
    for player, figure in figures.items():
        if player not in out:
            totals[player] += figure.value
    if held:
        held = {**held, **{one: held[one] + (own.held or 0) for one, own in figures.items()}}
    if not goal.knockout:
        return ScoredDeal(figures, dealer, totals, held, out)
    struck = tuple(one for one in figures if one in out)
    out = {one: out.get(one, number) for one, total in totals.items() if goal.knocks_out(total)}
    return ScoredDeal(figures, dealer, totals, held, out, struck)


def _with_latecomers(match: Match, row: ScoredDeal, played: int) -> ScoredDeal:
    """Whoever joins level with somebody takes over their hand values too, and so stays level."""
    for late in match.players:
        if late.joined_after == played:
            level = (
                row.held[one.id]
                for one in match.players
                if one.seated_for(played - 1) and row.totals[one.id] == row.totals[late.id]
            )
            row = row._replace(held={**row.held, late.id: max([row.held[late.id], *level])})
    return row


def _ranked(match: Match, row: ScoredDeal, joined: int, left: int) -> list[str]:
    """Who has a rank, counting those who joined and left after at most so many deals.

    Whoever was knocked out before leaving keeps theirs.
    """
    return [
        one.id
        for one in match.players
        if one.joined_after <= joined
        and (
            one.left_after is None
            or one.left_after > left
            or row.knocked_out.get(one.id, left + 1) <= one.left_after
        )
    ]


def _decision(match: Match, row: ScoredDeal, played: int) -> list[str] | None:
    """Who has a rank, if a knock-out is decided by this deal or by those who leave after it.

    A deal is judged before those who join or leave after it. So one who joins after the decision
    has no rank, one who leaves after it keeps theirs, and one whose leaving decides it has none.
    """
    for joined, left in ((max(played - 1, 0), played - 1), (played, played)):
        ranked = _ranked(match, row, joined, left)
        has_begun = sum(one.joined_after <= joined for one in match.players) >= MIN_PLAYERS
        if ranked and has_begun and sum(one not in row.knocked_out for one in ranked) < MIN_PLAYERS:
            return ranked
    return None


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
    row = result.rows[played - 1]
    return _standings(match, row, _ranked(match, row, played - 1, played - 1))


def suggested_start(standings: Sequence[Standing]) -> int:
    """A latecomer is offered the worst total of those who play on, as far as a start can go."""
    still_in = [one for one in standings if one.rank and one.knocked_out_after is None]
    return max(-MAX_NUMBER, min(still_in[-1].total, MAX_NUMBER)) if still_in else 0


def running_totals(player: Player, result: Result) -> list[int | None]:
    """The start, then the total after each deal; None before they came and once they are gone."""
    # A file can give a player a figure outside their time at the table.
    scored = [index for index, row in enumerate(result.rows) if player.id in row.counting]
    out = result.rows[-1].knocked_out.get(player.id) if result.rows else None
    left = min(one for one in (result.counted, player.left_after, out) if one is not None)
    first = min([player.joined_after, *scored[:1]])
    last = max(first, left, scored[-1] + 1 if scored else 0)
    totals = [player.start, *[row.totals[player.id] for row in result.rows]]
    return [*[None] * first, *totals[first : last + 1], *[None] * (len(result.rows) - last)]
