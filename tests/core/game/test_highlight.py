"""A highlight is true of its match, and an ordinary match has none."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import read_match, score
from romme_core.game.highlight import highlight
from tests.core.matches import any_file_data, deal, file_data
from tests.core.plain import FREE, counting_deals, plain_ranks, plain_totals


def romme(out, **hands):
    return deal(out, **hands) | {"hand_romme": True}


def highlight_of(data):
    match = read_match(json.dumps(data))
    found = highlight(match, score(match))
    return found and tuple(found.values())


BEHIND = [deal("b", a=40, c=30), deal("c", a=45, b=20)]
CASES = {
    "led throughout": ([deal("a", b=40, c=30), deal("a", b=9, c=12)], None),
    "from last to first": ([*BEHIND, romme("a", b=50, c=60)], ("turned", "a", 3, 3)),
    "the lead went again": (
        [*BEHIND, romme("a", b=50, c=60), deal("b", a=60, c=5), deal("a", b=70, c=70)],
        ("comeback", "a", 2, 65),
    ),
    "last, but only after the first deal": ([deal("b", a=90, c=5), deal("a", b=150, c=150)], None),
    "last by 49": ([*BEHIND[:1], deal("c", a=29, b=20), deal("a", b=99, c=99)], None),
    "last by 50": (
        [*BEHIND[:1], deal("c", a=30, b=20), deal("a", b=99, c=99)],
        ("comeback", "a", 2, 50),
    ),
    "by ten": ([deal("a", b=10, c=80)], ("close", "a", 1, 10)),
    "by eleven": ([deal("a", b=11, c=80)], None),
    "a loser's costlier Hand-Rommé, without the fine": (
        [romme("a", b=60, c=50), romme("b", a=20, c=95) | {"adjust": {"c": 50}}],
        ("hand_romme", "b", 2, 230),
    ),
    "a shared win": ([deal("a", b=5, c=80), deal("b", a=5, c=80)], None),
    "no deal": ([], None),
}


@pytest.mark.parametrize(("deals", "expected"), CASES.values(), ids=CASES)
def test_a_finished_match(deals, expected):
    assert highlight_of(file_data(deals, finished=True)) == expected
    assert highlight_of(file_data(deals)) is None


def test_winning_because_the_leader_went_home_is_no_comeback():
    data = file_data([*BEHIND, deal("a", b=2, c=90)], finished=True)
    data["players"][1]["left_after"] = 3
    assert highlight_of(data) is None


@st.composite
def evenings(draw):
    deals = []
    for out in draw(st.lists(st.sampled_from("abc"), min_size=1, max_size=6)):
        hands = {one: draw(st.integers(2, 90)) for one in "abc" if one != out}
        deals.append(draw(st.sampled_from([deal, deal, romme]))(out, **hands))
    return file_data(deals, finished=True)


@given(evenings() | any_file_data())
def test_whatever_is_said_is_true(data):
    found = highlight_of(data)
    if not found:
        whole = [
            one
            for one, counting in counting_deals(data)
            if counting.keys() >= {one["out"], *one["hands"]}
        ]
        is_told = data.get("finished") and data["rules"].get("scoring") not in FREE
        assert not is_told or not any(one.get("hand_romme") for one in whole)
        return
    kind, player, number, figure = found
    last = len(data["deals"])

    def standing(played):
        """The player's rank, the others' ranks, and the gap to the best of them."""
        others, totals = plain_ranks(data, played), plain_totals(data, played)
        own = others.pop(player)
        best = min(others, key=others.get, default=player)
        return own, list(others.values()), abs(totals[player] - totals[best])

    if kind in ("turned", "hand_romme", "rich_hand_romme"):
        assert data["deals"][number - 1]["hand_romme"]
        assert data["deals"][number - 1]["out"] == player
    if not kind.endswith("hand_romme"):
        own, others, gap = standing(None)
        assert own < min(others)
        assert kind != "close" or 0 < gap == figure <= 10
        assert kind != "tie_break" or gap == 0 < figure
    if kind == "comeback":
        own, others, gap = standing(number)
        assert own > max(others)
        assert gap == figure >= 10
    if kind == "turned":
        assert standing(number - 1)[0] == figure > 1
        for played in range(number, last + 1):
            own, others, _ = standing(played)
            assert all(own < other for other in others)
