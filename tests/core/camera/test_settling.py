from romme_core.camera.settling import DOUBTFUL_FRAMES, agreed, is_same_hand, settled
from romme_core.game.cards import parse_cards
from tests.core.camera.tables import lay, read, row, shown


def frames(*hands):
    return [read(row(hand)) for hand in hands]


def test_it_settles_once_three_frames_agree():
    assert settled(frames("2C KH", "2C KH")) is None
    hand = settled(frames("", "2C", "2C KH", "2C KH", "2C KH"))
    assert (shown(hand), hand.is_sure) == ("2C KH", True)


def test_it_never_settles_on_an_empty_table():
    assert settled(frames(*[""] * 12)) is None


def test_it_waits_while_the_phone_moves():
    assert settled([read(row("2C KH", shift=3 * step)) for step in range(5)]) is None


def test_it_waits_longer_for_a_doubt_to_clear():
    unclear = [lay("JS", ranks={"J": 0.6, "8": 0.4}, shown=["top left"])] * DOUBTFUL_FRAMES
    assert settled([*map(read, unclear[1:])]) is None
    assert shown(settled([*map(read, unclear)])) == "JS?"


def test_one_bad_frame_is_outvoted():
    hand = settled(frames("2C KH", "2C", "2C KH", "2C KH"))
    assert (shown(hand), hand.is_sure) == ("2C KH", True)


def test_a_card_that_comes_and_goes_is_doubted_whichever_way_the_vote_falls():
    with_it = agreed(frames("2C KH", "2C", "2C KH"))
    assert (shown(with_it), with_it.may_lack_cards) == ("2C KH?", False)
    without = agreed(frames("2C", "2C KH", "2C"))
    assert (shown(without), without.may_lack_cards) == ("2C", True)


def test_suits_are_voted_on_too():
    (ace,) = agreed(frames("AH", "AH", "AH", "AD")).sightings
    assert (str(ace.card), ace.is_suit_doubtful) == ("AH", False)
    assert agreed(frames("AH", "AD")).sightings[0].is_suit_doubtful


def test_the_last_hand_is_known_again_despite_a_misread():
    last = parse_cards("2C KH 9S 4D")
    assert is_same_hand(read(row("2C KH 9S 7D")), last)
    assert not is_same_hand(read(row("2S KD 9H 4C")), last)
    assert not is_same_hand(read([]), ())


def test_of_three_different_readings_the_one_between_the_others_is_shown():
    assert shown(agreed(frames("2C", "2C KH", "2C KH 5S"))) == "2C KH?"
