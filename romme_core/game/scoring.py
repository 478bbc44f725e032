"""What each player records for one deal, under each kind of scoring."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

from romme_core.game.cards import card_cost
from romme_core.game.marks import Marks
from romme_core.game.match import Deal, Hand
from romme_core.game.rules import Rules, ScoringName


class Figure(NamedTuple):
    """What one player records for one deal: `value` is `base` × `multipliers` + `adjust`.

    `held` is the value of their hand, if they were left with one.
    """

    value: int
    base: int
    multipliers: tuple[int, ...]
    adjust: int
    held: int | None = None


class Scoring(NamedTuple):
    """A kind of scoring.

    `out` is the base for going out, and `other` that of a hand with a given value. `close` is a
    narrow gap in its points, and `far` is more than one ordinary deal makes up.
    """

    out: Callable[[Deal, Rules], int]
    other: Callable[[int, Hand, Rules], int]
    highest_wins: bool = True
    # Whether the others' figures are their penalties, with either sign.
    records_penalties: bool = False
    # Whether going out earns the others' penalties.
    collects: bool = False
    # Whether the smaller sum of hand values parts equal totals.
    breaks_ties: bool = False
    # Whether sitting out is an advantage, which the deal's average may make up for.
    has_average: bool = False
    # Whether the table does its own counting, and types each figure as it stands.
    is_free: bool = False
    close: int = 10
    far: int = 50

    def merit(self, total: int) -> int:
        """A sort key for totals, in which the better total is the smaller."""
        return -total if self.highest_wins else total

    @property
    def pays_in_full(self) -> bool:
        """Whether a kitty gets every point of a total, and not only the gap to the winner."""
        return self.records_penalties and not self.highest_wins


def counted_value(hand: Hand, rules: Rules) -> int:
    if hand.cards is None:
        return hand.points + hand.jokers * rules.joker
    return sum(card_cost(card, rules) for card in hand.cards)


def is_flat(hand: Hand, rules: Rules) -> bool:
    """Whether the hand counts the flat figure in place of its cards."""
    return bool(rules.never_melded_flat) and hand.never_melded and not scoring_of(rules).is_free


def hand_value(hand: Hand, rules: Rules) -> int:
    return rules.never_melded_flat if is_flat(hand, rules) else counted_value(hand, rules)


def multipliers(marks: Marks, rules: Rules) -> tuple[int, ...]:
    return tuple(2 for mark in marks if getattr(rules, mark.rule))


def penalties(deal: Deal, rules: Rules) -> list[int]:
    """Each hand's value with its doublings."""
    return [
        hand_value(hand, rules) * prod(multipliers(deal.marks | hand.marks, rules))
        for hand in deal.hands.values()
    ]


def _collected(deal: Deal, rules: Rules) -> int:
    return sum(penalties(deal, rules))


def _club_out(deal: Deal, rules: Rules) -> int:
    return rules.club_hand_romme if deal.hand_romme else rules.club_out


def _club_hand(value: int, hand: Hand, rules: Rules) -> int:
    steps = ((3, rules.club_three), (2, rules.club_two), (1, rules.club_one))
    return 0 if hand.never_melded else next((won for won, most in steps if value <= most), 0)


SCORINGS: dict[ScoringName, Scoring] = {
    "penalty": Scoring(
        lambda _, rules: rules.out_score,
        lambda value, _hand, _rules: value,
        highest_wins=False,
        has_average=True,
        records_penalties=True,
    ),
    "plus_minus": Scoring(
        _collected, lambda value, *_: -value, records_penalties=True, collects=True, far=150
    ),
    "plus": Scoring(_collected, lambda *_: 0, collects=True, far=150),
    "club": Scoring(_club_out, _club_hand, breaks_ties=True, close=2, far=10),
    "lowest": Scoring(lambda *_: 0, lambda value, *_: value, highest_wins=False, is_free=True),
    "highest": Scoring(lambda *_: 0, lambda value, *_: value, is_free=True),
}


def scoring_of(rules: Rules) -> Scoring:
    return SCORINGS[rules.scoring]


def deal_figures(deal: Deal, rules: Rules) -> dict[str, Figure]:
    """The figure of each player who has one, by id."""
    scoring, adjust = scoring_of(rules), deal.adjust
    figures = {}
    for player, hand in deal.hands.items():
        # Most hands have no mark, and a long match scores thousands at every change.
        if deal.marks or hand.marks:
            held = hand_value(hand, rules)
            times = multipliers(deal.marks | hand.marks, rules) if scoring.records_penalties else ()
        else:
            held, times = counted_value(hand, rules), ()
        base = scoring.other(held, hand, rules)
        figures[player] = _figure(base, times, adjust.get(player, 0), held)
    if deal.out is not None:
        figures[deal.out] = _figure(scoring.out(deal, rules), (), adjust.get(deal.out, 0))
    for player in sorted(deal.average):
        figures[player] = _figure(deal_average(deal, rules), (), adjust.get(player, 0))
    for player, points in adjust.items():
        figures.setdefault(player, _figure(0, (), points))
    return figures


def deal_winner(deal: Deal, figures: Mapping[str, Figure], scoring: Scoring) -> str | None:
    """Whoever went out, or under free scoring has the single best figure."""
    if not scoring.is_free:
        return deal.out
    best, second, *_ = sorted(
        (scoring.merit(figure.value), one) for one, figure in figures.items() if deal.played_by(one)
    )
    return best[1] if best[0] < second[0] else None


# The same few figures recur, and looking one up is quicker than building it.
@lru_cache(maxsize=1024)
def _figure(base: int, times: tuple[int, ...], adjust: int, held: int | None = None) -> Figure:
    return Figure(base * prod(times) + adjust, base, times, adjust, held)


def deal_average(deal: Deal, rules: Rules) -> int:
    """The mean figure of those who played, before fines, with a half rounded up.

    Under a scoring that has no average, it is 0.
    """
    if not scoring_of(rules).has_average:
        return 0
    played = replace(deal, adjust={}, average=frozenset())
    values = [figure.value for figure in deal_figures(played, rules).values()]
    return (2 * sum(values) + len(values)) // (2 * len(values)) if values else 0
