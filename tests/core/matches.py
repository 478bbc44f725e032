"""Matches for tests: small builders, and a strategy for any sound match file."""

import binascii
import json
import random
from copy import deepcopy
from pathlib import Path

from hypothesis import strategies as st

from romme_core import RommeError, read_match
from romme_core.bridge import book, formats
from romme_core.formats.versions import RULES_OF_VERSION_1, VERSION
from romme_core.game.cards import HAND_CARDS
from romme_core.game.marks import DEAL_MARKS, HAND_MARKS
from romme_core.game.rules import RULES
from tests.core.plain import FREE

DATA = Path(__file__).parent.parent / "data"
RELEASE = DATA / "release-1"
CASES = [
    case
    for name in ("matches", "scoring", "knockout-and-free")
    for case in json.loads((DATA / f"{name}.json").read_bytes())
]
NEWER = VERSION + 1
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


def read_or_refused(data):
    """The match, or the refusal, which must be one line and fit to cross the bridge."""
    try:
        return read_match(data)
    except RommeError as error:
        refusal = error
    assert len(str(refusal).splitlines()) == 1
    json.dumps(refusal.fields)
    return refusal


_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)
_extras = st.dictionaries(st.sampled_from(["venue", "x"]), _values, max_size=1)
_seeds = st.integers(0, 2**32)


def _some_rules(seed, of_version_1):
    chance = random.Random(seed)
    values = RULES_OF_VERSION_1 if of_version_1 else {key: one.values for key, one in RULES.items()}
    rules = {key: chance.choice(values[key]) for key in values if chance.random() < 0.6}
    return rules | {"scoring": "penalty"} if rules.get("game_end") == "knockout" else rules


# One seed is far quicker than a draw for each rule.
any_rules = st.builds(_some_rules, _seeds, st.sampled_from([False] * 3 + [True]))


def _marks(chance, declared):
    return {mark.key: True for mark in declared if chance.random() < 0.4}


def _signed(chance):
    return chance.choice([-9999, 9999, chance.randint(-9999, 9999), chance.randint(-60, 60)])


def _hand(chance):
    points = {"points": chance.choice([0, 9999, *chance.sample(range(151), 5)])}
    cards = {"cards": chance.choices(HAND_CARDS, k=chance.randint(0, 5))}
    held = chance.choice([cards, cards, points, points | {"jokers": chance.randint(1, 7)}])
    return held | _marks(chance, HAND_MARKS)


def _deal(chance, ids, extra):
    playing = chance.sample(ids, chance.randint(2, min(6, len(ids))))
    out = chance.choice([playing[0], playing[0], None])
    data = {"out": out, "hands": {one: _hand(chance) | extra() for one in playing if one != out}}
    data |= _marks(chance, [mark for mark in DEAL_MARKS if out or not mark.needs_out])
    if away := chance.choice([None, None, *(one for one in ids if one not in playing)]):
        data["hands"][away] = {"average": True}
    if chance.random() < 0.5:
        data["adjust"] = {chance.choice(ids): _signed(chance)}
    return data | extra()


_names = st.lists(st.text(min_size=1, max_size=40).filter(str.strip), min_size=2, max_size=7)
_fields = st.fixed_dictionaries(
    {},
    optional={
        "id": st.text(max_size=5),
        "created": st.just("2026-03-01T19:30:00+01:00"),
        "note": st.text(max_size=10),
        "finished": st.just(True),
    },
)


@st.composite
def any_file_data(draw, rules=any_rules):
    """A match file, without the fields that only repeat a default.

    Its texts and sizes are drawn, and its figures come from one seed, which is far quicker.
    """
    names, extras = draw(_names), [{}, draw(_extras), draw(_extras)]
    chance = random.Random(draw(_seeds))
    ids = list("abcdefg")[: len(names)]

    def extra():
        return deepcopy(chance.choice(extras))

    deals = [_deal(chance, ids, extra) for _ in range(draw(st.integers(0, 4)))]
    players = []
    for one, name in zip(ids, names, strict=True):
        player = {"id": one, "name": name}
        if start := chance.choice([0, _signed(chance)]):
            player["start"] = start
        if joined := chance.choice([0, chance.randint(0, len(deals))]):
            player["joined_after"] = joined
        if players and chance.random() < 0.5:
            player["left_after"] = chance.randint(joined, len(deals))
        players.append(player | extra())
    fields, rules = draw(_fields) | extra(), draw(rules)
    if rules.get("scoring") in FREE:
        for hand in (hand for one in deals for hand in one["hands"].values() if "points" in hand):
            hand["points"] *= chance.choice([1, -1])
    return file_data(deals, version=VERSION, rules=rules, players=players, **fields)


def opened(data, choices=None):
    """The token of a score book that has been read as the page reads it."""
    text = binascii.b2a_base64(data).decode() if isinstance(data, bytes) else data
    token = formats.receive(text, base64=isinstance(data, bytes))["token"]
    worked(token)
    book.read(token, choices or {}, "2026-01-01")
    worked(token)
    return token


def worked(token):
    assert all(0 <= share <= 1 for share in iter(lambda: book.step(token), None))


def received(text):
    """A match file, a link or an exported sheet, as the page gets it."""
    found = formats.receive(text)
    return book.exported_match(opened(text)) if found["kind"] == "book" else found


def content_of(match):
    """Its rules, players and deals, by seat. An export keeps no ids or dealers."""
    seat = {one.id: at for at, one in enumerate(match.players)}
    deals = [
        (
            seat.get(one.out),
            one.marks,
            {seat[key]: hand for key, hand in one.hands.items()},
            {seat[key]: points for key, points in one.adjust.items()},
            {seat[key] for key in one.average},
        )
        for one in match.deals
    ]
    players = [(one.name, one.start, one.joined_after, one.left_after) for one in match.players]
    return match.rules, players, deals, match.finished, match.note
