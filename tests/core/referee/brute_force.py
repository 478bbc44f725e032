"""A plain, slow statement of the meld rules that shares no code with the referee.

Cards are their names. Every subset of a hand is tried as a set and against every possible run.
"""

from functools import cache
from itertools import combinations, pairwise

LADDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
WORTH = dict(zip(LADDER, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], strict=True))


def layouts(cards, rules):
    """Each way to meld all these cards, as (kind, cards in order, their values)."""
    naturals = [card for card in cards if card != "JK"]
    by_rank = {card[:-1]: card for card in naturals}
    suits = {card[-1] for card in naturals}
    strict = rules.jokers_in_meld == "strict"
    if not naturals or not 3 <= len(cards) <= 13:
        return
    if strict and cards.count("JK") > len(naturals):
        return
    if len(by_rank) == 1 and len(suits) == len(naturals) and len(cards) <= 4:
        yield "set", list(cards), [WORTH[naturals[0][:-1]]] * len(cards)
    if len(suits) > 1 or len(by_rank) < len(naturals):
        return
    for start in range(13):
        ranks = [LADDER[(start + step) % 13] for step in range(len(cards))]
        order = [by_rank.get(rank, "JK") for rank in ranks]
        if not set(by_rank) <= set(ranks) or ("A" in ranks[1:-1] and not rules.round_the_corner):
            continue
        if not (strict and ("JK", "JK") in pairwise(order)):
            values = [WORTH[rank] for rank in ranks]
            yield "run", order, [1, *values[1:]] if start == 0 else values


def meld_value(cards, rules):
    """The value of the cards in the order given, or None."""
    fitting = (
        sum(values)
        for kind, order, values in layouts(cards, rules)
        if kind == "set" or order in (cards, cards[::-1])
    )
    return max(fitting, default=None)


def opening(hand, rules):
    """(value, opens, hand_romme)"""
    fewest_kept = int(rules.discard_to_finish)
    if len(hand) > rules.hand_size:
        totals = _totals(hand, rules, "count", runs_only=False)
        if ways_out := [
            totals[laid]
            for laid in range(len(hand) - 1, len(hand) + 1 - fewest_kept)
            if laid in totals
        ]:
            return max(ways_out), True, True
    totals = _totals(hand, rules, rules.first_meld_jokers, runs_only=rules.first_meld_runs_only)
    values = [total for laid, total in totals.items() if 0 < laid <= len(hand) - fewest_kept]
    return max(values, default=0), any(value >= rules.first_meld for value in values), False


def _totals(hand, rules, jokers, *, runs_only):
    """The best total for each number of cards laid."""

    @cache
    def worth(cards):
        if jokers == "forbidden" and "JK" in cards:
            return None
        counted = (
            sum(
                v for card, v in zip(order, values, strict=True) if card != "JK" or jokers != "zero"
            )
            for kind, order, values in layouts(cards, rules)
            if kind == "run" or not runs_only
        )
        return max(counted, default=None)

    @cache
    def search(cards):
        if not cards:
            return {0: 0}
        first, *others = cards
        totals = dict(search(tuple(others)))
        akin = [
            one for one in others if one == "JK" or one[:-1] == first[:-1] or one[-1] == first[-1]
        ]
        for size in range(2, len(akin) + 1):
            for partners in set(combinations(akin, size)):
                if (value := worth((first, *partners))) is not None:
                    rest = list(others)
                    for card in partners:
                        rest.remove(card)
                    for laid, total in search(tuple(rest)).items():
                        totals[laid + size + 1] = max(totals.get(laid + size + 1, 0), total + value)
        return totals

    return search(tuple(sorted(hand, key=lambda card: (card == "JK", card))))
