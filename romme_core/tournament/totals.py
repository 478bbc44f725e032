"""Whether totals from a table's slip can have come from the tournament's scoring."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from romme_core.game.cards import RANKS, card_cost
from romme_core.game.dealing import SEATS_FOR_SITTING_OUT
from romme_core.game.marks import MARKS
from romme_core.game.rules import Rules
from romme_core.game.scoring import scoring_of

_CLUB_HAND = 3
# A lost hand is worth some 30 points, and club points give it 3 at most. Over a few deals, an
# average below this means that club points were typed.
_LOW_HAND, _FEW_DEALS = 6, 4


class OddTotals(NamedTuple):
    """`bound` is the limit that the total at `seat` breaks, or else the sum of all totals."""

    kind: Literal["alone", "low", "high", "unbalanced", "sum_low", "sum_high", "like_club"]
    bound: int
    seat: int = 0


def odd_totals(totals: Sequence[int], rules: Rules) -> OddTotals | None:
    """A fine can explain any total, so the organiser is asked and nothing is refused."""
    scoring, count, whole = scoring_of(rules), len(totals), sum(totals)
    if count == 1:
        return OddTotals("alone", whole)
    if not totals or scoring.is_free:
        return None
    losers = count - 1 - (rules.dealer_sits_out and count >= SEATS_FOR_SITTING_OUT)
    hand, out = _dearest_hand(rules), max(rules.club_out, rules.club_hand_romme, _CLUB_HAND)
    least, most = {
        "penalty": (rules.out_score, hand),
        "plus_minus": (-hand, losers * hand),
        "plus": (0, losers * hand),
        "club": (0, out),
    }[rules.scoring]
    for seat, total in enumerate(totals):
        if total < least * rules.deals:
            return OddTotals("low", least * rules.deals, seat)
        if total > most * rules.deals:
            return OddTotals("high", most * rules.deals, seat)
    if rules.scoring == "plus_minus":
        return OddTotals("unbalanced", whole) if whole else None
    if rules.scoring == "club":
        # Whatever lost hands cannot give must come from going out, which one does in each deal.
        beyond = (max(0, total - _CLUB_HAND * rules.deals) for total in totals)
        wins = sum(-(-points // max(1, out - _CLUB_HAND)) for points in beyond)
        if wins > rules.deals or whole > rules.deals * (out + _CLUB_HAND * losers):
            return OddTotals("sum_high", whole)
        is_low = whole < rules.deals * min(rules.club_out, rules.club_hand_romme)
        return OddTotals("sum_low", whole) if is_low else None
    is_low = whole < rules.deals * (least + _LOW_HAND * losers)
    return OddTotals("like_club", whole) if is_low and rules.deals >= _FEW_DEALS else None


def _dearest_hand(rules: Rules) -> int:
    card = max(card_cost(rank, rules) for rank in RANKS)
    jokers = rules.jokers_in_pack * max(0, rules.joker - card)
    doublings = sum(bool(getattr(rules, mark.rule)) for mark in MARKS)
    return max(rules.hand_size * card + jokers, rules.never_melded_flat) << doublings
