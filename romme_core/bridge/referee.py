"""The calls behind the referee. Cards travel as text, such as `7H JK 9H`."""

from collections import Counter
from typing import Annotated, Literal, NotRequired, TypedDict

from romme_core.bridge.shapes import Fault, RulesData
from romme_core.errors import RommeError
from romme_core.game.cards import parse_cards
from romme_core.game.rules import Rules, rules_from_data
from romme_core.referee.melds import (
    SHORTEST_MELD,
    Cards,
    Meld,
    check_meld,
    other_readings,
    rearranged,
)
from romme_core.referee.obstacles import Keys, obstacles
from romme_core.referee.opening import (
    Opening,
    best_opening,
    check_hand,
    copies_in_packs,
    counted_values,
    judge_opening,
    largest_hand,
    melds_open,
    objection,
    without_first_meld_rules,
)
from romme_core.referee.search import by_suit

Objection = Literal["no_jokers", "runs_only"] | None
# Each entry is enough to open, if all of its rules are eased.
Obstacles = Annotated[list[Keys], "RuleKey[][]"]


class Reading(TypedDict):
    kind: Literal["set", "run"]
    standsFor: list[str]
    value: int
    objection: Objection


class Laid(TypedDict):
    """Cards side by side. A meld has the fields from `kind` to `value`, and others a `fault`.

    `counts` is towards the first meld, and `objection` says why it may not open. `also` has its
    other readings, and `order` the same cards in an order that mends the fault or objection.
    """

    cards: list[str]
    kind: NotRequired[Literal["set", "run"]]
    standsFor: NotRequired[list[str]]
    values: NotRequired[list[int]]
    value: NotRequired[int]
    counts: NotRequired[int]
    objection: NotRequired[Objection]
    also: NotRequired[list[Reading]]
    fault: NotRequired[Fault]
    order: NotRequired[list[str]]


class FirstMeld(TypedDict):
    melds: list[Laid]
    value: int
    missing: int
    opens: bool
    handRomme: bool


class Pack(TypedDict):
    """What the picker may no longer offer, and whether this table's pack has so many jokers."""

    full: bool
    spent: list[str]
    tooManyJokers: bool


class MeldsVerdict(Pack):
    melds: list[Laid]
    opening: FirstMeld | None
    fault: Fault | None
    obstacles: Obstacles


class HandVerdict(Pack):
    opening: FirstMeld
    rest: list[str]
    keepsDiscard: bool
    obstacles: Obstacles


def check_melds(rules: RulesData, melds: list[str]) -> MeldsVerdict:
    """A verdict on each meld, and on the valid ones together as a first meld."""
    house = rules_from_data(rules)
    laid = [parse_cards(meld) for meld in melds]
    held = sum(laid, ())
    check_hand(held, largest_hand(house))
    verdicts = [meld_verdict(cards, house) for cards in laid]
    valid = {
        at: check_meld(laid[at], house) for at, one in enumerate(verdicts) if "fault" not in one
    }
    opening, fault = None, None
    try:
        opening = judge_opening(list(valid.values()), house)
    except RommeError as error:
        fault = _fault(error)
    else:
        for at, meld in valid.items():
            verdicts[at] = _as_first_meld(meld, opening, house)
    opens = opening and opening.opens
    return {
        "melds": verdicts,
        "opening": opening_view(opening, house) if opening else None,
        "fault": fault,
        "obstacles": [] if opens else obstacles(lambda eased: melds_open(laid, eased), house),
        **_pack(held, house),
    }


def open_hand(rules: RulesData, cards: str) -> HandVerdict:
    """The best opening of a hand, and the cards that it leaves."""
    house = rules_from_data(rules)
    hand = parse_cards(cards)
    check_hand(hand, largest_hand(house))
    opening = best_opening(hand, house)
    in_the_way = (
        [] if opening.opens else obstacles(lambda eased: best_opening(hand, eased).opens, house)
    )
    rest = Counter(hand) - Counter(card for meld in opening.melds for card in meld.cards)
    return {
        "opening": opening_view(opening, house),
        "rest": _names(tuple(sorted(rest.elements(), key=by_suit))),
        "keepsDiscard": house.discard_to_finish and rest.total() <= SHORTEST_MELD <= len(hand),
        "obstacles": in_the_way,
        **_pack(hand, house),
    }


def meld_verdict(cards: Cards, rules: Rules) -> Laid:
    """The meld, or else its `fault` and perhaps an `order` in which the cards do make one."""
    try:
        return _meld(check_meld(cards, rules))
    except RommeError as error:
        verdict: Laid = {"cards": _names(cards), "fault": _fault(error)}
    if mended := rearranged(cards, rules):
        verdict["order"] = _names(mended.cards)
    return verdict


def opening_view(opening: Opening, rules: Rules) -> FirstMeld:
    """Each meld carries the values that count here, so a joker may show 0."""
    binding = _binding(opening, rules)

    def counted(meld: Meld) -> Laid:
        values = counted_values(meld, binding)
        also = [
            _reading(other, sum(counted_values(other, binding)), binding)
            for other in other_readings(meld, rules)
        ]
        return {**_meld(meld), "values": values, "value": sum(values), "also": also}

    return {
        "melds": [counted(meld) for meld in opening.melds],
        "value": opening.value,
        "missing": opening.missing,
        "opens": opening.opens,
        "handRomme": opening.hand_romme,
    }


def _as_first_meld(meld: Meld, opening: Opening, rules: Rules) -> Laid:
    """A valid meld in the reading that counts, which need not be its most valuable one."""
    binding = _binding(opening, rules)
    counting = next((one for one in opening.melds if one.cards == meld.cards), None)
    verdict = _meld(counting or meld)
    others = other_readings(counting or meld, rules)
    verdict["also"] = [_reading(other, other.value, binding) for other in others]
    if counting:
        return {**verdict, "counts": sum(counted_values(counting, binding))}
    if (run := rearranged(meld.cards, rules)) and not objection(run, rules):
        verdict["order"] = _names(run.cards)
    return {**verdict, "counts": 0, "objection": objection(meld, rules)}


def _binding(opening: Opening, rules: Rules) -> Rules:
    return without_first_meld_rules(rules) if opening.hand_romme else rules


def _reading(meld: Meld, value: int, rules: Rules) -> Reading:
    return {
        "kind": meld.kind,
        "standsFor": _names(meld.stands_for),
        "value": value,
        "objection": objection(meld, rules),
    }


def _meld(meld: Meld) -> Laid:
    return {
        "kind": meld.kind,
        "cards": _names(meld.cards),
        "standsFor": _names(meld.stands_for),
        "values": list(meld.values),
        "value": meld.value,
    }


def _pack(held: Cards, rules: Rules) -> Pack:
    return {
        "full": len(held) >= largest_hand(rules),
        "spent": [str(card) for card, n in Counter(held).items() if n == copies_in_packs(card)],
        "tooManyJokers": sum(card.is_joker for card in held) > rules.jokers_in_pack,
    }


def _fault(error: RommeError) -> Fault:
    return {"code": error.code, "fields": error.fields}


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


CALLS = (check_melds, open_hand)
