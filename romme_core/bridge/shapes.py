"""The shapes that several calls share. Those of one call stand beside it.

An annotation in quotes is the name of a type that the build makes from the declarations.
"""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from romme_core.game.declaration import RuleValue
from romme_core.game.ending import Reason
from romme_core.game.highlight import Highlight
from romme_core.game.rules import RuleChanges
from romme_core.game.stakes import Payment
from romme_core.game.table_tag import TableTag

RuleKey = Annotated[str, "RuleKey"]
MarkKey = Annotated[str, "MarkKey"]
RulesData = Annotated[Mapping[str, RuleValue], "Rules"]
# A deal as the match file holds it. It is checked wherever it is read.
DealData = Annotated[object, "DealData"]


class Fault(TypedDict):
    """A `RommeError` that is part of an answer."""

    code: str
    fields: dict[str, Any]


class Cell(TypedDict):
    """A figure, with any arithmetic. `held` is the hand's value, where the figure hides it."""

    value: int
    held: NotRequired[int]
    base: NotRequired[int]
    times: NotRequired[tuple[int, ...]]
    adjust: NotRequired[int]
    marks: NotRequired[list[MarkKey]]
    satOut: NotRequired[bool]
    average: NotRequired[bool]


class Row(TypedDict):
    """A deal. Its cells are in the order of the players."""

    out: str | None
    marks: list[MarkKey]
    dealer: str
    cells: list[Cell | None]


class Player(TypedDict):
    """`runningTotals` has the start and then each deal, with null while they were not there.

    `missed` has the average of each deal that they have missed since leaving. `held` is the sum
    of their hands' values, where that parts equal totals.
    """

    id: str
    name: str
    start: int
    joinedAfter: int
    leftAfter: int | None
    knockedOutAfter: int | None
    held: int | None
    total: int
    runningTotals: list[int | None]
    rank: int | None
    toLimit: int | None
    missed: list[int]


class Turn(TypedDict):
    dealer: str
    starter: str
    playing: tuple[str, ...]


class Ending(TypedDict):
    reason: Reason
    reached: tuple[str, ...]


class HouseRules(TypedDict):
    """Rules, with the name and note of the set that they go under; empty for none."""

    rules: RulesData
    rulesName: str
    rulesNote: str


class View(HouseRules):
    """A scored match as the page draws it: numbers and ids, in no language.

    `players` are in seat order, and `order` has their ids by rank. `limit` and `lastDeal` are null
    unless they end this match. `turns` has the coming deal for each who is dealt in as its dealer,
    the one who is due first. `laterEnds` are changes of rule that would reopen it.
    """

    created: str | None
    note: str | None
    table: TableTag | None
    players: list[Player]
    order: list[str]
    rows: list[Row]
    over: bool
    counts: bool
    totalsOnly: bool
    ending: Ending | None
    highlight: Highlight | None
    payments: list[Payment]
    knockout: bool
    limit: int | None
    lastDeal: int | None
    dealsLeft: int | None
    turns: list[Turn]
    laterEnds: list[RuleChanges]
    rematchRules: RulesData
    suggestedStart: int
    canJoin: bool
    canLeave: bool
    canComeBack: bool
