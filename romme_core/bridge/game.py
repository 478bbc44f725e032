"""The calls behind the score sheet."""

from typing import Annotated, Any, TypedDict

from romme_core.bridge.shapes import Cell, DealData, MarkKey, RuleKey, RulesData, View
from romme_core.bridge.view import cell, match_view
from romme_core.formats.match_file import deal_from_data, read_match_file, write_match
from romme_core.formats.strict_json import MAX_MATCH_BYTES, check_bytes
from romme_core.game.edits import apply_edit
from romme_core.game.ending import goal_of
from romme_core.game.hints import Hint, deal_hints
from romme_core.game.marks import MARKS
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.game.rules import RuleChanges, rules_from_data
from romme_core.game.scoring import deal_average, deal_figures

# The `kind` of an edit, which is its name in `edits.py`, beside its arguments.
Edit = Annotated[dict[str, Any], "Edit"]


class Edited(TypedDict):
    file: str
    view: View


class HandPreview(TypedDict):
    """What one player's entry comes to. `reaches` is whether their total ends the match."""

    cell: Cell
    base: int
    total: int
    reaches: bool
    hint: Hint | None


class DealPreview(TypedDict):
    players: dict[str, HandPreview]
    ends: bool
    average: int


Move = TypedDict(
    "Move", {"id": str, "from": int, "to": int, "rankFrom": int | None, "rankTo": int | None}
)


class RulesPreview(TypedDict):
    """`cannotFollow` counts hands by rule. `unmarked` has what a changed rule finds none of."""

    deals: list[int]
    players: list[Move]
    wasOver: bool
    over: bool
    cannotFollow: dict[RuleKey, int]
    unmarked: list[MarkKey]


# The page sends back the file that it was last given, which need not be parsed again.
_last: dict[str, Match] = {}


def _read(file: str) -> Match:
    return _last.get(file) or _remember(file, read_match_file(file))


def _remember(file: str, match: Match) -> Match:
    _last.clear()
    _last[file] = match
    return match


def ping() -> bool:
    return True


def view(file: str) -> View:
    return match_view(_read(file))


def edit(file: str, change: Edit) -> Edited:
    old = _read(file)
    arguments = {
        name: deal_from_data(value, "deal") if name in ("deal", "was") else value
        for name, value in change.items()
        if name != "kind"
    }
    new = apply_edit(old, change["kind"], arguments)
    if new != old:
        # One that is over the limit already can be played on.
        was_within, file = len(file) <= MAX_MATCH_BYTES, write_match(new)
        if was_within:
            check_bytes(file, MAX_MATCH_BYTES)
    return {"file": file, "view": match_view(_remember(file, new))}


def preview_deal(
    rules: RulesData,
    totals: dict[str, int],
    seated: list[str],
    played: int,
    deal: DealData,
    replaces: DealData | None = None,
) -> DealPreview:
    """The arithmetic of a deal being entered, which may lack hands; `replaces` is its old self."""
    house = rules_from_data(rules)
    draft = deal_from_data(deal, "deal")
    figures = deal_figures(draft, house)
    old = {} if replaces is None else deal_figures(deal_from_data(replaces, "deal"), house)
    hints = deal_hints(draft, house)
    after = {
        player: total
        - (old[player].value if player in old else 0)
        + (figures[player].value if player in figures else 0)
        for player, total in totals.items()
    }
    ending = goal_of(house).ending({one: after[one] for one in seated}, played + (replaces is None))
    return {
        "players": {
            player: {
                "cell": cell(draft, player, figure),
                "base": figure.base,
                "total": after[player],
                "reaches": ending is not None and player in ending.reached,
                "hint": hints.get(player),
            }
            for player, figure in figures.items()
            if player in totals
        },
        "ends": ending is not None,
        "average": deal_average(draft, house),
    }


def preview_rules(file: str, changes: RuleChanges) -> RulesPreview:
    """What a change of rules would do, and which hands cannot follow it."""
    old = _read(file)
    new = apply_edit(old, "change_rules", {"changes": changes})
    before, after = score(old), score(new)
    was = {standing.id: standing for standing in before.standings}
    hands = [hand for deal in old.deals for hand in deal.hands.values()]
    typed = [hand for hand in hands if hand.cards is None]
    changed = {key for key in changes if getattr(old.rules, key) != getattr(new.rules, key)}
    # One number says nothing of the jokers or low aces that were counted into it.
    blind = {"joker": sum(not hand.jokers for hand in typed), "low_ace_in_hand": len(typed)}
    marked = old.all_marks
    return {
        "deals": [
            number
            for number, (one, other) in enumerate(zip(before.rows, after.rows, strict=True), 1)
            if any(other.figures[key].value != figure.value for key, figure in one.figures.items())
        ],
        "players": [
            {
                "id": now.id,
                "from": was[now.id].total,
                "to": now.total,
                "rankFrom": was[now.id].rank,
                "rankTo": now.rank,
            }
            for now in after.standings
        ],
        "wasOver": before.over,
        "over": after.over,
        "cannotFollow": {key: count for key, count in blind.items() if key in changed and count},
        "unmarked": [
            one.key for one in MARKS if one.rule in changed and hands and one not in marked
        ],
    }


CALLS = (ping, view, edit, preview_deal, preview_rules)
