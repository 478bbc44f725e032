"""What a scorer can note about a deal or a hand. A mark is a fact; its rule makes it count."""

from typing import Literal, NamedTuple

from romme_core.game.rules import RULES


class Mark(NamedTuple):
    """A mark's declaration.

    While `rule` is on, a mark on the deal doubles the others, which is every hand that is left,
    and a mark on a hand doubles its holder.
    """

    key: str
    rule: str
    doubles: Literal["others", "holder"]
    needs_out: bool = False

    @property
    def version(self) -> int:
        return RULES[self.rule].version


HAND_ROMME = Mark("hand_romme", "hand_romme_doubles", "others", needs_out=True)
NEVER_MELDED = Mark("never_melded", "never_melded_doubles", "holder")
MARKS = (
    HAND_ROMME,
    NEVER_MELDED,
    Mark("joker_out", "joker_out_doubles", "others", needs_out=True),
)

# Stands in place of a hand, for one who sat out and records the deal's average. It has no rule.
AVERAGE = "average"
AVERAGE_VERSION = 2

DEAL_MARKS = tuple(mark for mark in MARKS if mark.doubles == "others")
HAND_MARKS = tuple(mark for mark in MARKS if mark.doubles == "holder")

Marks = frozenset[Mark]


def in_order(marks: Marks) -> list[Mark]:
    return [mark for mark in MARKS if mark in marks]
