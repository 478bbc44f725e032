"""The calls behind the referee. Cards travel as text, such as `7H JK 9H`."""

from collections import Counter
from dataclasses import replace
from typing import Annotated, NamedTuple

from romme_core.bridge.encoding import Inline, call
from romme_core.errors import RommeError
from romme_core.game.cards import parse_cards
from romme_core.game.rules import Rules
from romme_core.referee.melds import (
    SHORTEST_MELD,
    Cards,
    Meld,
    check_meld,
    other_readings,
    rearranged,
)
from romme_core.referee.obstacles import RuleKeys, obstacles
from romme_core.referee.opening import (
    Objection,
    Opening,
    best_opening,
    check_hand,
    copies_in_packs,
    counted_values,
    full_hand,
    judge_opening,
    largest_hand,
    melds_open,
    objection,
    without_first_meld_rules,
)
from romme_core.referee.search import by_suit


class OtherReading(NamedTuple):
    meld: Annotated[Meld, Inline()]
    objection: Objection | None


class MeldVerdict(NamedTuple):
    """`counts` is towards the first meld, and `objection` says why the meld may not open.

    `order` has the same cards in an order that meets the objection.
    """

    meld: Annotated[Meld, Inline()]
    also: tuple[OtherReading, ...] = ()
    counts: int | None = None
    objection: Objection | None = None
    order: Cards | None = None


class NoMeld(NamedTuple):
    """`order` has the same cards in an order in which they do make a meld."""

    cards: Cards
    fault: RommeError
    order: Cards | None


class FirstMeld(NamedTuple):
    opening: Annotated[Opening, Inline()]
    melds: list[MeldVerdict]


class Pack(NamedTuple):
    """`spent` has the cards of which no copy is left for the picker to offer."""

    full: bool
    spent: Cards
    too_many_jokers: bool


class MeldsVerdict(NamedTuple):
    melds: list[MeldVerdict | NoMeld]
    opening: FirstMeld | None
    fault: RommeError | None
    obstacles: list[RuleKeys]
    pack: Annotated[Pack, Inline()]


class HandVerdict(NamedTuple):
    opening: FirstMeld
    rest: Cards
    keeps_discard: bool
    obstacles: list[RuleKeys]
    pack: Annotated[Pack, Inline()]


@call
def check_melds(rules: Rules, melds: list[str]) -> MeldsVerdict:
    """A verdict on each meld, and on the valid ones together as a first meld."""
    laid = [parse_cards(meld) for meld in melds]
    held = sum(laid, ())
    check_hand(held, largest_hand(rules))
    verdicts = [meld_verdict(cards, rules) for cards in laid]
    valid = {at: one.meld for at, one in enumerate(verdicts) if isinstance(one, MeldVerdict)}
    first, fault = None, None
    try:
        opening = judge_opening(list(valid.values()), rules)
    except RommeError as error:
        fault = error
    else:
        first = first_meld(opening, rules)
        for at, meld in valid.items():
            verdicts[at] = _as_first_meld(meld, opening, rules)
    opens = first and first.opening.opens
    in_the_way = [] if opens else obstacles(lambda eased: melds_open(laid, eased), rules)
    return MeldsVerdict(verdicts, first, fault, in_the_way, _pack(held, rules))


@call
def open_hand(rules: Rules, cards: str) -> HandVerdict:
    """The best opening of some or all of a hand, and the cards that it leaves."""
    hand = parse_cards(cards)
    check_hand(hand, largest_hand(rules))
    opening = best_opening(hand, rules, whole_hand=False)
    rest = Counter(hand) - Counter(card for meld in opening.melds for card in meld.cards)
    return HandVerdict(
        first_meld(opening, rules),
        rest=tuple(sorted(rest.elements(), key=by_suit)),
        keeps_discard=rules.discard_to_finish
        and len(hand) >= full_hand(rules)
        and rest.total() <= SHORTEST_MELD,
        obstacles=[]
        if opening.opens
        else obstacles(lambda eased: best_opening(hand, eased, whole_hand=False).opens, rules),
        pack=_pack(hand, rules),
    )


def meld_verdict(cards: Cards, rules: Rules) -> MeldVerdict | NoMeld:
    try:
        return MeldVerdict(check_meld(cards, rules))
    except RommeError as error:
        mended = rearranged(cards, rules)
        return NoMeld(cards, error, mended.cards if mended else None)


def first_meld(opening: Opening, rules: Rules) -> FirstMeld:
    """Each meld carries the values that count here, so a joker may show 0."""
    binding = _binding(opening, rules)

    def counted(meld: Meld) -> Meld:
        values = tuple(counted_values(meld, binding))
        return replace(meld, values=values, value=sum(values))

    def verdict(meld: Meld) -> MeldVerdict:
        others = other_readings(meld, rules)
        also = tuple(OtherReading(counted(one), objection(one, binding)) for one in others)
        return MeldVerdict(counted(meld), also)

    return FirstMeld(opening, list(map(verdict, opening.melds)))


def _as_first_meld(meld: Meld, opening: Opening, rules: Rules) -> MeldVerdict:
    """The verdict on the reading that counts for opening, which need not be the most valuable."""
    binding = _binding(opening, rules)
    counting = next((one for one in opening.melds if one.cards == meld.cards), None)
    others = other_readings(counting or meld, rules)
    also = tuple(OtherReading(one, objection(one, binding)) for one in others)
    if counting:
        return MeldVerdict(counting, also, counts=sum(counted_values(counting, binding)))
    run = rearranged(meld.cards, rules)
    order = run.cards if run and not objection(run, rules) else None
    return MeldVerdict(meld, also, counts=0, objection=objection(meld, rules), order=order)


def _binding(opening: Opening, rules: Rules) -> Rules:
    return without_first_meld_rules(rules) if opening.hand_romme else rules


def _pack(held: Cards, rules: Rules) -> Pack:
    return Pack(
        full=len(held) >= largest_hand(rules),
        spent=tuple(card for card, n in Counter(held).items() if n == copies_in_packs(card)),
        too_many_jokers=sum(card.is_joker for card in held) > rules.jokers_in_pack,
    )
