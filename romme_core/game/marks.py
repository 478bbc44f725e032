"""What a scorer can note about a deal or a hand. A mark is a fact; its rule makes it count."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from romme_core.game.declaration import Condition, RuleValue, holds
from romme_core.game.rules import RULES, Rules

MarkKey = Annotated[str, "MarkKey"]


class Mark(NamedTuple):
    """A mark's declaration.

    While `rule` is on, a mark on the deal doubles the others, which is every hand that is left,
    and a mark on a hand doubles its holder. It changes a figure in other ways while any rule in
    `also` has one of the values beside it.
    """

    key: MarkKey
    rule: str
    doubles: Literal["others", "holder"]
    needs_out: bool = False
    also: tuple[tuple[str, Sequence[RuleValue]], ...] = ()

    @property
    def counts_when(self) -> list[Condition]:
        """The mark can change a figure while any of these conditions holds."""
        doubling = {self.rule: [True], **RULES[self.rule].when}
        return [doubling, *({key: values} for key, values in self.also)]

    def counts(self, rules: Rules) -> bool:
        return any(holds(condition, rules) for condition in self.counts_when)


_CLUB = ("scoring", ("club",))
_FLAT = ("never_melded_flat", RULES["never_melded_flat"].values[1:])
HAND_ROMME = Mark("hand_romme", "hand_romme_doubles", "others", needs_out=True, also=(_CLUB,))
NEVER_MELDED = Mark("never_melded", "never_melded_doubles", "holder", also=(_CLUB, _FLAT))
MARKS = (
    HAND_ROMME,
    NEVER_MELDED,
    Mark("joker_out", "joker_out_doubles", "others", needs_out=True),
)

# This key replaces the hand of a player who sat out and records the deal's average.
AVERAGE = "average"

DEAL_MARKS = tuple(mark for mark in MARKS if mark.doubles == "others")
HAND_MARKS = tuple(mark for mark in MARKS if mark.doubles == "holder")

Marks = frozenset[Mark]


def in_order(marks: Marks) -> list[Mark]:
    return [mark for mark in MARKS if mark in marks]
