"""Cards without a rank."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.camera.tables import FOUR, TWO, bare, lay, read, row, shown

TOP_LEFT, NO_INDEX = ["top left"], ["top right", "bottom left"]


@given(st.lists(st.tuples(st.booleans(), st.floats(0, 360)), min_size=1, max_size=9))
def test_each_blank_card_is_offered_as_a_joker_and_no_other_cards_bare_corners_are(cards):
    indices = []
    for at, (is_blank, degrees) in enumerate(cards):
        middle = complex(*divmod(at, 3)) * 9
        indices += bare(middle, degrees, FOUR if is_blank else NO_INDEX, corner_trust=0.95)
        indices += [] if is_blank else lay(f"{at + 2}S", middle, degrees, TWO)
    wanted = ["JK?" if is_blank else f"{at + 2}S" for at, (is_blank, _) in enumerate(cards)]
    reading = read(indices)
    assert (sorted(shown(reading).split()), reading.may_lack_cards) == (sorted(wanted), False)


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_bare_corner_in_a_row_is_a_card(place):
    cards = ["2C", "9D"]
    steps = [0.8 * at for at in range(3) if at != place]
    indices = [one for card, step in zip(cards, steps, strict=True) for one in row(card, step)]
    cards.insert(place, "JK?")
    assert shown(read(indices + bare(0.8 * place, shown=TOP_LEFT))) == " ".join(cards)


def test_the_card_on_top_does_not_take_the_corner_of_the_one_beneath_for_its_own():
    assert shown(read(bare(-0.9, shown=TOP_LEFT) + lay("3H", shown=TWO))) == "JK? 3H"


def test_a_card_that_shows_its_whole_width_has_none_lying_on_it():
    ghost = bare(0.7, shown=TOP_LEFT, corner_trust=0.7)
    assert shown(read(lay("3H", shown=TOP_LEFT) + ghost)) == "3H JK?"
    reading = read(lay("3H", shown=FOUR) + ghost)
    assert (shown(reading), reading.is_sure) == ("3H", True)


@pytest.mark.parametrize(("gap", "cards"), [(0.8, "2C 3C 4C 5C"), (1.6, "2C 3C 4C JK? 5C")])
def test_a_vague_corner_is_a_card_only_where_the_fan_leaves_room_for_one(gap, cards):
    vague = lay("JK", 1.6 + gap / 2, shown=TOP_LEFT, trust=0.01, corner_trust=0.6)
    assert shown(read(row("2C 3C 4C") + row("5C", 1.6 + gap) + vague)) == cards


def test_a_faint_corner_in_a_row_is_suspected_and_a_lone_one_is_clutter():
    faint = read(row("2C 3C") + bare(1.6, shown=TOP_LEFT, corner_trust=0.23))
    assert (shown(faint), faint.may_lack_cards) == ("2C 3C", True)
    lone = read(row("2C 3C") + bare(20, shown=TOP_LEFT))
    assert (shown(lone), lone.is_sure) == ("2C 3C", True)


def test_a_clear_mark_whose_card_shows_no_outline_is_still_a_doubt():
    reading = read(row("2C") + lay("JK", 20, shown=TOP_LEFT, trust=0.8, corner_trust=0.4))
    assert (shown(reading), reading.may_lack_cards) == ("2C", True)


def test_a_corner_with_a_half_legible_rank_is_offered_as_that_rank():
    weak = lay("9D", 0.8, shown=TOP_LEFT, trust=0.45, corner_trust=0.9)
    assert shown(read(row("2C") + weak)) == "2C 9D?"


@pytest.mark.parametrize(
    ("known", "cards"),
    [([], "2C JK? JK?"), (["marked"], "2C JK JK?"), (["blank"], "2C JK? JK")],
)
def test_only_the_kind_of_joker_that_was_confirmed_is_not_asked_about(known, cards):
    marked = lay("JK", 0.8, shown=TOP_LEFT, trust=0.8)
    reading = read(row("2C") + marked + bare(1.6, shown=TOP_LEFT), known_jokers=known)
    assert shown(reading) == cards
    assert [one.joker_kind for one in reading.sightings] == [None, "marked", "blank"]


def test_an_illegible_corner_is_asked_about_whatever_was_confirmed():
    smudge = lay("JK", 0.8, shown=TOP_LEFT, ranks={"JK": 0.6, "J": 0.4}, trust=0.8)
    assert shown(read(row("2C") + smudge, known_jokers=["marked", "blank"])) == "2C JK?"
