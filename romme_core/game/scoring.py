"""What each player records for one deal."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod

from romme_core.game.cards import card_cost
from romme_core.game.marks import Marks
from romme_core.game.match import Deal, Hand
from romme_core.game.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Figure:
    """What one player records for one deal: `value` is `base` × `multipliers` + `adjust`."""

    value: int
    base: int
    multipliers: tuple[int, ...]
    adjust: int


def hand_value(hand: Hand, rules: Rules) -> int:
    if hand.cards is None:
        return hand.points + hand.jokers * rules.joker
    return sum(card_cost(card, rules) for card in hand.cards)


def multipliers(marks: Marks, rules: Rules) -> tuple[int, ...]:
    return tuple(2 for mark in marks if getattr(rules, mark.rule))


def deal_figures(deal: Deal, rules: Rules) -> dict[str, Figure]:
    """The figure of each player who has one, by id."""
    for_all = multipliers(deal.marks, rules)
    adjust = deal.adjust
    figures = {}
    for player, hand in deal.hands.items():
        own = multipliers(hand.marks, rules) if hand.marks else ()
        figures[player] = _figure(hand_value(hand, rules), for_all + own, adjust.get(player, 0))
    if deal.out is not None:
        figures[deal.out] = _figure(rules.out_score, (), adjust.get(deal.out, 0))
    for player in sorted(deal.average):
        figures[player] = _figure(deal_average(deal, rules), (), adjust.get(player, 0))
    for player, points in adjust.items():
        figures.setdefault(player, _figure(0, (), points))
    return figures


# The same few figures recur, and building a frozen record is most of the cost of scoring.
@lru_cache(maxsize=1024)
def _figure(base: int, times: tuple[int, ...], adjust: int) -> Figure:
    return Figure(value=base * prod(times) + adjust, base=base, multipliers=times, adjust=adjust)


def deal_average(deal: Deal, rules: Rules) -> int:
    """The mean figure of those who played, before fines, with a half rounded up."""
    played = replace(deal, adjust={}, average=frozenset())
    values = [figure.value for figure in deal_figures(played, rules).values()]
    return (2 * sum(values) + len(values)) // (2 * len(values)) if values else 0
