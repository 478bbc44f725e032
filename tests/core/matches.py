"""Matches for tests: small builders, and a strategy for any sound match file."""

import json
from pathlib import Path

from hypothesis import strategies as st

from romme_core import read_match
from romme_core.game.cards import HAND_CARDS
from romme_core.game.rules import RULES

DATA = Path(__file__).parent.parent / "data"
RELEASE = DATA / "release-1"
CASES = json.loads((DATA / "matches.json").read_text(encoding="utf-8"))
NAMES = ["Anna", "Ben", "Cara", "Dora", "Emil", "Fritz"]


def deal(out, **hands):
    """`deal("a", b=65)`: a number is a typed hand, and a dict is taken as it is."""
    return {
        "out": out,
        "hands": {
            key: hand if isinstance(hand, dict) else {"points": hand} for key, hand in hands.items()
        },
    }


def file_data(deals=(), seats=3, **fields):
    players = [{"id": name[0].lower(), "name": name} for name in NAMES[:seats]]
    data = {"format": "romme-match", "version": 1, "rules": {}, "players": players}
    return data | {"deals": list(deals)} | fields


def match_of(deals=(), seats=3, **fields):
    return read_match(json.dumps(file_data(deals, seats, **fields)))


_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)
_extras = st.dictionaries(st.sampled_from(["venue", "x"]), _values, max_size=1)
_signed = st.integers(-9999, 9999)
any_rules = st.fixed_dictionaries(
    {}, optional={key: st.sampled_from(list(rule.values)) for key, rule in RULES.items()}
)
_hands = st.builds(
    lambda held, never, extra: held | never | extra,
    st.fixed_dictionaries({"cards": st.lists(st.sampled_from(HAND_CARDS), max_size=5)})
    | st.fixed_dictionaries(
        {"points": st.integers(0, 150) | st.just(9999)}, optional={"jokers": st.integers(1, 7)}
    ),
    st.sampled_from([{}, {"never_melded": True}]),
    _extras,
)


@st.composite
def _deals(draw, ids):
    playing = draw(st.lists(st.sampled_from(ids), min_size=2, max_size=6, unique=True))
    out = draw(st.sampled_from([playing[0], playing[0], None]))
    data = {"out": out, "hands": {one: draw(_hands) for one in playing if one != out}}
    if out and draw(st.booleans()):
        data["hand_romme"] = True
    if adjust := draw(st.dictionaries(st.sampled_from(ids), _signed, max_size=1)):
        data["adjust"] = adjust
    return data | draw(_extras)


@st.composite
def any_file_data(draw):
    """The plain data of a match file, without the fields that only repeat a default."""
    ids = list("abcdefg")[: draw(st.integers(2, 7))]
    deals = draw(st.lists(_deals(ids), max_size=4))
    players = []
    for one in ids:
        player = {"id": one, "name": draw(st.text(min_size=1, max_size=40).filter(str.strip))}
        if start := draw(st.just(0) | _signed):
            player["start"] = start
        if joined := draw(st.integers(0, len(deals))):
            player["joined_after"] = joined
        if players and draw(st.booleans()):
            player["left_after"] = draw(st.integers(joined, len(deals)))
        players.append(player | draw(_extras))
    optional = {
        "id": st.text(max_size=5),
        "created": st.just("2026-03-01T19:30:00+01:00"),
        "note": st.text(max_size=10),
        "finished": st.just(True),
    }
    fields = draw(st.fixed_dictionaries({}, optional=optional)) | draw(_extras)
    return file_data(deals, rules=draw(any_rules), players=players, **fields)
