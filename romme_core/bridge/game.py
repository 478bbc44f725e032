"""The calls behind the score sheet."""

from typing import Annotated, Any, TypedDict

from romme_core.bridge.rules_preview import RulesPreview, rules_preview
from romme_core.bridge.shapes import Cell, DealData, RulesData, View
from romme_core.bridge.view import cell, match_view
from romme_core.formats.match_file import deal_from_data, read_match_file, write_match
from romme_core.formats.strict_json import MAX_MATCH_BYTES, check_bytes
from romme_core.game.edits import apply_edit
from romme_core.game.ending import goal_of
from romme_core.game.hints import Hint, deal_hints
from romme_core.game.match import Match
from romme_core.game.rules import RuleChanges, rules_from_data
from romme_core.game.scoring import deal_average, deal_figures, penalties, scoring_of

# The `kind` of an edit, which is its name in `edits.py`, beside its arguments.
Edit = Annotated[dict[str, Any], "Edit"]


class Edited(TypedDict):
    file: str
    view: View


class HandPreview(TypedDict):
    """What one player's entry comes to.

    `held` is their hand's value, and `reaches` whether their total stands at the limit.
    """

    cell: Cell
    held: int | None
    total: int
    reaches: bool
    hint: Hint | None


class DealPreview(TypedDict):
    """`collected` has the penalties that make up the figure for going out, where they do."""

    players: dict[str, HandPreview]
    ends: bool
    average: int
    collected: list[int]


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
    goal = goal_of(house)
    ending = goal.ending({one: after[one] for one in seated}, played + (replaces is None))
    return {
        "players": {
            player: {
                "cell": cell(draft, player, figure, scoring_of(house)),
                "held": figure.held,
                "total": after[player],
                "reaches": player in seated and goal.to_limit(after[player]) == 0,
                "hint": hints.get(player),
            }
            for player, figure in figures.items()
            if player in totals
        },
        "ends": ending is not None,
        "average": deal_average(draft, house),
        "collected": penalties(draft, house) if scoring_of(house).collects else [],
    }


def preview_rules(file: str, changes: RuleChanges) -> RulesPreview:
    old = _read(file)
    return rules_preview(old, apply_edit(old, "change_rules", {"changes": changes}))


CALLS = (ping, view, edit, preview_deal, preview_rules)
