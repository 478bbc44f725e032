"""Figures, totals, ranks and the end of a match."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from romme_core.game.cards import card_cost
from romme_core.game.match import Deal, Hand, Match
from romme_core.game.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Figure:
    """What one player records for one deal: `value` is `base` × `multipliers` + `adjust`."""

    value: int
    base: int
    multipliers: tuple[int, ...]
    adjust: int


@dataclass(frozen=True, kw_only=True)
class Row:
    """One deal on the sheet, by player id. Whoever sat it out with no fine has no figure."""

    figures: Mapping[str, Figure]
    totals: Mapping[str, int]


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


def hand_value(hand: Hand, rules: Rules) -> int:
    if hand.cards is None:
        return hand.points + hand.jokers * rules.joker
    return sum(card_cost(card, rules) for card in hand.cards)


def deal_figures(deal: Deal, rules: Rules) -> dict[str, Figure]:
    """The figure of each player who has one, by id."""
    for_all = (2,) if deal.hand_romme and rules.hand_romme_doubles else ()
    adjust = deal.adjust
    figures = {}
    for player, hand in deal.hands.items():
        own = (2,) if hand.never_melded and rules.never_melded_doubles else ()
        figures[player] = _figure(hand_value(hand, rules), for_all + own, adjust.get(player, 0))
    if deal.out is not None:
        figures[deal.out] = _figure(rules.out_score, (), adjust.get(deal.out, 0))
    for player, points in adjust.items():
        figures.setdefault(player, _figure(0, (), points))
    return figures


# The same few figures recur, and building a frozen record is most of the cost of scoring.
@lru_cache(maxsize=1024)
def _figure(base: int, multipliers: tuple[int, ...], adjust: int) -> Figure:
    value = base
    for multiplier in multipliers:
        value *= multiplier
    return Figure(value=value + adjust, base=base, multipliers=multipliers, adjust=adjust)


def deal_average(deal: Deal, rules: Rules) -> int:
    """What to offer a player who sat out: the mean before fines, with a half rounded up."""
    values = [
        figure.value - figure.adjust
        for player, figure in deal_figures(deal, rules).items()
        if deal.played_by(player)
    ]
    return (2 * sum(values) + len(values)) // (2 * len(values)) if values else 0


def reaches_limit(total: int, rules: Rules) -> bool:
    return rules.game_end == "limit" and total >= rules.limit


def ends_by_rules(seated_totals: Iterable[int], played: int, rules: Rules) -> bool:
    if rules.game_end == "deals":
        return played >= rules.deals
    return any(reaches_limit(total, rules) for total in seated_totals)


def score(match: Match) -> Result:
    """Score every recorded deal under the match's present rules."""
    totals = {player.id: player.start for player in match.players}
    rows = []
    for deal in match.deals:
        figures = deal_figures(deal, match.rules)
        for player_id, figure in figures.items():
            totals[player_id] += figure.value
        rows.append(Row(figures=figures, totals=dict(totals)))
    ranked = sorted(totals[player.id] for player in match.seated)
    standings = [
        Standing(
            id=player.id,
            name=player.name,
            total=totals[player.id],
            rank=None if player.has_left else ranked.index(totals[player.id]) + 1,
        )
        for player in match.players
    ]
    standings.sort(key=lambda standing: standing.rank or len(ranked) + 1)
    return Result(
        over=match.finished or ends_by_rules(ranked, len(match.deals), match.rules),
        standings=tuple(standings),
        rows=tuple(rows),
    )
