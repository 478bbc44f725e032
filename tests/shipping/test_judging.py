from tests.judging import judged


def test_a_joker_that_is_left_out_counts_only_while_the_screen_is_sure():
    labels = {"unseen-1.jpg": "K JK JK", "unseen-2.jpg": "K JK", "fans/1.jpg": "2 2"}
    lines = [
        {"photo": "exam/unseen-1.jpg", "cards": ["K", "JK"], "sure": True},
        {"photo": "exam/unseen-2.jpg", "cards": ["K", "Q"], "sure": False},
        {"photo": "fans/1.jpg", "cards": ["2", "2"], "sure": False},
    ]
    sums = {kind: +counts for kind, counts in judged(labels, lines).items()}
    assert sums == {
        "unseen": {"hands": 2, "cards": 5, "found": 3, "too many": 1}
        | {"wrong, yet sure": 1, "a joker left out, yet sure": 1},
        "fans": {"hands": 1, "right": 1, "right, yet in doubt": 1, "cards": 2, "found": 2},
    }
