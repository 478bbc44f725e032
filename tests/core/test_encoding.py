"""The one rule by which values cross the bridge."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

import pytest

from romme_core import RommeError, Rules, parse_cards
from romme_core.bridge.encoding import Inline, call, encode
from romme_core.game.cards import Card


@dataclass(frozen=True)
class Seat:
    name: str
    left_after: int | None = None

    @property
    def has_left(self) -> bool:
        return self.left_after is not None


class Bench(NamedTuple):
    first_seat: Seat
    by_id: dict[str, Seat]
    held: tuple[Card, ...]
    gone: frozenset[str]


class Numbered(NamedTuple):
    seat: Annotated[Seat, Inline(without=("has_left",))]
    seat_number: int


def test_records_become_objects_in_camel_case_and_dicts_keep_their_keys():
    seat = {"name": "Anna", "leftAfter": 2, "hasLeft": True}
    bench = Bench(Seat("Anna", 2), {"p_1": Seat("Anna", 2)}, parse_cards("7H JK"), frozenset("ba"))
    assert encode(bench) == {
        "firstSeat": seat,
        "byId": {"p_1": seat},
        "held": ["7H", "JK"],
        "gone": ["a", "b"],
    }
    assert encode(Rules(first_meld=30))["first_meld"] == 30


@pytest.mark.parametrize(("name", "shown"), [("An\u202ena", "Anna"), ("\u2066", "?")])
def test_no_name_can_reverse_the_text_after_it(name, shown):
    assert encode(Numbered(Seat(name), 1)) == {"name": shown, "leftAfter": None, "seatNumber": 1}


@call
def moved_on(seats: list[Numbered], house_rules: Rules | None = None) -> list[Numbered]:
    by = house_rules.deals if house_rules else 1
    return [Numbered(seat, number + by) for seat, number in seats]


def test_a_call_reads_its_arguments_by_their_annotations():
    seat = {"name": "Anna", "leftAfter": None, "seatNumber": 1}
    assert moved_on(seats=[seat], houseRules=None) == [seat | {"seatNumber": 2}]
    assert moved_on(seats=[seat], houseRules={"deals": 9}) == [seat | {"seatNumber": 10}]
    with pytest.raises(RommeError, match="deals cannot be 0"):
        moved_on(seats=[seat], houseRules={"deals": 0})
