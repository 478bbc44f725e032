"""Random house rules, and random hands drawn so close together that they hold melds."""

from hypothesis import strategies as st

from romme_core.game.rules import RULES, Rules
from tests.core.referee.brute_force import LADDER

_OF_PLAY = [key for key, rule in RULES.items() if rule.group in ("play", "dealing", "cards")]
any_rules = st.builds(Rules, **{key: st.sampled_from(RULES[key].values) for key in _OF_PLAY})


@st.composite
def any_hand(draw, least=0, most=14):
    size = draw(st.sampled_from(range(most, least - 1, -1)))
    jokers = min(size, draw(st.integers(0, 6)))
    suits = draw(st.sampled_from(["C", "H", "SD", "CSHD"]))
    copies = 2 if size - jokers > 13 else draw(st.integers(1, 2))
    narrowest = -(-(size - jokers) // (len(suits) * copies))
    start, width = draw(st.integers(0, 12)), narrowest + draw(st.integers(0, 3))
    ranks = (LADDER * 2)[start : start + min(width, 13)]
    pool = draw(st.permutations([rank + suit for rank in ranks for suit in suits] * copies))
    return draw(st.permutations(pool[: size - jokers] + ["JK"] * jokers))
