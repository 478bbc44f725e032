import cmath
import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core.game.cards import RANKS, SUITS
from tests.core.camera.tables import FOUR, LEFT_EDGE, TWO, lay, read, row, shown

PACKS = [rank + suit for rank in RANKS for suit in SUITS] * 2 + ["JK"] * 6
# Few ranks and suits make twins common.
hands = st.sampled_from([PACKS, ["7H", "7H", "7D", "7D", "8H", "8H", "JK", "JK", "JK"]]).flatmap(
    lambda pack: st.lists(
        st.sampled_from(range(len(pack))), min_size=1, max_size=14, unique=True
    ).map(lambda places: [pack[at] for at in places])
)
shapes = st.floats(2.6, 5.4).flatmap(
    lambda along: st.floats(0.66, 0.86).map(lambda share: (along * share, along))
)


def names(reading):
    return sorted(str(one.card) for one in reading.sightings)


@given(hands, shapes, st.sampled_from([TWO, FOUR]), st.randoms(use_true_random=False))
def test_spread_cards_count_once_each_however_they_are_turned(hand, shape, corners, chance):
    step = 1.6 * shape[1]
    indices = [
        index
        for at, card in enumerate(hand)
        for index in lay(
            card, complex(*divmod(at, 4)) * step, chance.uniform(0, 360), corners, shape=shape
        )
    ]
    chance.shuffle(indices)
    reading = read(indices)
    assert names(reading) == sorted(hand)
    assert reading.is_sure


@given(hands, shapes, st.booleans(), st.floats(0, 360))
def test_a_fan_counts_every_card_twins_included(hand, shape, has_four_corners, turned):
    covered, on_top = (LEFT_EDGE, FOUR) if has_four_corners else (["top left"], TWO)
    indices = []
    for at, card in enumerate(hand, 1):
        degrees = turned + 7 * at
        middle = complex(shape[0] / 2, -1.6 * shape[1]) * cmath.rect(1, math.radians(degrees))
        indices += lay(card, middle, degrees, on_top if at == len(hand) else covered, shape=shape)
    assert names(read(indices)) == sorted(hand)


@pytest.mark.parametrize("squeeze", [0.7, 0.85])
@pytest.mark.parametrize("degrees", [0, 30, 45, 90, 135])
def test_a_card_seen_at_a_slant_is_one_card(squeeze, degrees):
    def slanted(point):
        return complex(point.real, point.imag * squeeze)

    flat = lay("KS", degrees=degrees, shown=FOUR)
    assert (
        shown(read([replace(one, at=slanted(one.at), up=slanted(one.up)) for one in flat])) == "KS"
    )


def test_two_ranks_are_two_cards_even_where_they_lie_like_one():
    both = lay("9H", shown=["top left"]) + lay("4H", shown=["bottom right"])
    assert shown(read(both)) == "9H 4H"


def test_a_clear_corner_settles_a_half_hidden_one():
    hidden = lay("8S", shown=["bottom left"], ranks={"3": 0.7, "8": 0.3}, seen=0.5)
    assert shown(read(lay("8S", shown=["top left"]) + hidden)) == "8S"


def test_a_misread_suit_does_not_make_a_second_card():
    assert (
        len(read(lay("KH", shown=["top left"]) + lay("KD", shown=["bottom right"])).sightings) == 1
    )


def test_an_index_found_twice_counts_once():
    assert shown(read(row("5C") + row("5C", shift=0.1))) == "5C"


def test_an_unclear_rank_is_marked():
    unclear = lay("JS", 2, shown=["top left"], ranks={"J": 0.6, "8": 0.4})
    reading = read(row("2C 3C") + unclear)
    assert (shown(reading), reading.is_sure) == ("2C 3C JS?", False)


def test_a_third_copy_of_a_card_is_marked():
    assert shown(read(row("7H 7H 2C 7H"))) == "7H? 7H? 2C 7H?"


@pytest.mark.parametrize(
    ("trust", "cards", "may_lack_cards"),
    [(1, "2C 9D", False), (0.7, "2C 9D?", False), (0.4, "2C", True), (0.05, "2C", False)],
)
def test_a_weak_find_is_doubted_then_only_suspected_then_dropped(trust, cards, may_lack_cards):
    reading = read(row("2C") + lay("9D", 12, shown=["top left"], trust=trust))
    assert (shown(reading), reading.may_lack_cards) == (cards, may_lack_cards)


def test_print_of_another_size_is_no_card():
    letter = lay("JK", 12, shown=["top left"], length=18, trust=0.8)
    reading = read(row("2C 3C") + letter)
    assert (shown(reading), reading.is_sure) == ("2C 3C", True)


def test_the_advice_names_what_would_help_most():
    assert read(row("2C"), brightness=0.1).advice == "light"
    assert read([]).advice == "closer"
    assert read(lay("2C", length=18)).advice == "closer"
    assert read(row("2C")).advice == "spread"
