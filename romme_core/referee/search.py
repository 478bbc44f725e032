"""The exact search for the most valuable disjoint melds in a hand.

It lists the melds that the hand could make, then decides card by card, lowest first, which of them
the card joins or that it stays in hand. What remains is a few integers, so each remainder is solved
once.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from romme_core.game.cards import JOKER, RANK_VALUES, RANKS, SUITS, Card
from romme_core.game.rules import Rules
from romme_core.referee.melds import (
    LONGEST_SET,
    SHORTEST_MELD,
    Cards,
    Stretch,
    enough_naturals,
    longest_stretches,
    run_values,
)

_JOKER = Card(rank=JOKER)
# A point outweighs any number of jokers, so of two equal totals the one that spares a joker wins.
_POINT = 16
_IMPOSSIBLE = -(10**6)


class _Option(NamedTuple):
    naturals: int  # A bit for each distinct card of the hand.
    jokers: int
    merit: int
    cards: Cards


def best_melds(hand: Cards, rules: Rules, *, may_keep: range) -> list[Cards] | None:
    """The melds worth most under the first-meld rules; None if `may_keep` cannot be met.

    `may_keep` is how many cards may stay in hand. Long runs come back cut into pieces.
    """
    distinct = sorted({card for card in hand if not card.is_joker}, key=by_suit)
    bits = {card: 1 << index for index, card in enumerate(distinct)}
    jokers = hand.count(_JOKER)
    options = _options(bits, 0 if rules.first_meld_jokers == "forbidden" else jokers, rules)
    least, most = may_keep[0], may_keep[-1]
    # With no upper bound, keeping more cards than `least` changes nothing and is not counted.
    cap = least if most >= len(hand) else most + 1
    solved: dict[tuple[int, int, int, int], tuple[int, tuple[Cards, ...]]] = {}

    def solve(once: int, twice: int, spare: int, kept: int) -> tuple[int, tuple[Cards, ...]]:
        if not once or kept > most:
            return (0 if least <= kept + spare <= most else _IMPOSSIBLE), ()
        state = (once, twice, spare, kept)
        if known := solved.get(state):
            return known
        lowest = once & -once
        best, melds = solve(
            once ^ lowest | twice & lowest, twice & ~lowest, spare, min(kept + 1, cap)
        )
        for naturals, needed, merit, cards in options[lowest]:
            if needed > spare:
                break
            if once & naturals == naturals:
                rest, others = solve(
                    once ^ naturals | twice & naturals, twice & ~naturals, spare - needed, kept
                )
                if merit + rest > best:
                    best, melds = merit + rest, (cards, *others)
        solved[state] = best, melds
        return best, melds

    doubled = sum(bit for card, bit in bits.items() if hand.count(card) > 1)
    merit, melds = solve(sum(bits.values()), doubled, jokers, 0)
    # The function refers to itself, so its table would otherwise wait for the garbage collector.
    solved.clear()
    return list(melds) if merit >= 0 else None


def by_suit(card: Card) -> tuple[int, int]:
    """The order of a sorted hand, with the jokers last."""
    return (len(SUITS), 0) if card.is_joker else (SUITS.index(card.suit), RANKS.index(card.rank))


def _options(bits: dict[Card, int], jokers: int, rules: Rules) -> dict[int, list[_Option]]:
    """The best meld for each choice of cards, filed under its lowest card, fewest jokers first."""
    found = [*_runs(bits, jokers, rules)]
    if not rules.first_meld_runs_only:
        found += _sets(bits, jokers, rules)
    best: dict[tuple[int, int], _Option] = {}
    for option in found:
        key = (option.jokers, option.naturals)
        if key not in best or option.merit > best[key].merit:
            best[key] = option
    filed: dict[int, list[_Option]] = {bit: [] for bit in bits.values()}
    for (_, naturals), option in sorted(best.items()):
        filed[naturals & -naturals].append(option)
    return filed


def _merit(value: int, rules: Rules, *, joker: bool) -> int:
    if not joker:
        return value * _POINT
    return (value * _POINT if rules.first_meld_jokers == "count" else 0) - 1


def _sets(bits: dict[Card, int], jokers: int, rules: Rules) -> Iterator[_Option]:
    for rank in RANKS:
        held = [card for card in bits if card.rank == rank]
        natural, joker = (_merit(RANK_VALUES[rank], rules, joker=one) for one in (False, True))
        for count in range(1, len(held) + 1):
            for length in range(max(count, SHORTEST_MELD), min(count + jokers, LONGEST_SET) + 1):
                if enough_naturals(count, length, rules):
                    needed = length - count
                    for cards in combinations(held, count):
                        yield _Option(
                            sum(bits[card] for card in cards),
                            needed,
                            count * natural + needed * joker,
                            cards + (_JOKER,) * needed,
                        )


def _runs(bits: dict[Card, int], jokers: int, rules: Rules) -> Iterator[_Option]:
    # Highest first, so that a joker which counts nothing still stands for the better card.
    stretches = longest_stretches(corner=rules.round_the_corner)[::-1]
    for suit in SUITS:
        held = {card.rank: (card, bit) for card, bit in bits.items() if card.suit == suit}
        for stretch in stretches if held else ():
            if len(held.keys() & stretch[:SHORTEST_MELD]) + jokers >= SHORTEST_MELD:
                yield from _runs_along(stretch, held, jokers, rules)


def _runs_along(
    stretch: Stretch, held: dict[str, tuple[Card, int]], jokers: int, rules: Rules
) -> Iterator[_Option]:
    """The runs that start at the foot of the stretch, except those that two shorter runs make.

    Once a valid run is followed by a natural card, a second run could start there at no loss
    (unless it is an ace, which would turn low). So the first need only grow until the second
    would be long enough to stand alone.
    """
    growing = [(_Option(0, 0, 0, ()), False, len(stretch))]
    for length, (rank, value) in enumerate(zip(stretch, run_values(stretch), strict=True), 1):
        grown = []
        natural, joker = _merit(value, rules, joker=False), _merit(value, rules, joker=True)
        for (naturals, used, merit, cards), valid, longest in growing:
            if length > longest:
                continue
            if rank in held:
                card, bit = held[rank]
                cut = length + SHORTEST_MELD - 2 if valid and rank != "A" else longest
                run = _Option(naturals | bit, used, merit + natural, (*cards, card))
                grown.append((run, min(cut, longest)))
            touches = bool(cards) and cards[-1] is _JOKER
            if used < jokers and not (touches and rules.jokers_in_meld == "strict"):
                grown.append(
                    (_Option(naturals, used + 1, merit + joker, (*cards, _JOKER)), longest)
                )
        growing = [
            (
                run,
                length >= SHORTEST_MELD and enough_naturals(length - run.jokers, length, rules),
                longest,
            )
            for run, longest in grown
        ]
        if not growing:
            return
        yield from (run for run, valid, _ in growing if valid)
