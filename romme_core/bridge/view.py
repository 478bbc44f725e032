"""A scored match as the page draws it: numbers and ids, in no language."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from romme_core.bridge.encoding import Inline
from romme_core.formats.match_file import write_match
from romme_core.formats.misfits import Misfit
from romme_core.game.days import Day, days_of
from romme_core.game.edits import can_join, can_leave, missed_deals
from romme_core.game.highlight import Highlight, highlight
from romme_core.game.marks import MarkKey, in_order
from romme_core.game.match import MAX_PLAYERS_IN_MATCH, Deal, Match, Player
from romme_core.game.replay import (
    Result,
    ScoredDeal,
    Standing,
    running_totals,
    score,
    suggested_start,
)
from romme_core.game.rule_edits import agreed_rules, later_ends
from romme_core.game.rule_set import RuleSet, rule_set_of
from romme_core.game.rules import RuleChanges, Rules
from romme_core.game.scoring import Figure, Scoring, deal_average, deal_winner, scoring_of
from romme_core.game.stakes import Payment, payments
from romme_core.game.table_tag import TableTag, table_tag
from romme_core.game.tally import TallyTag, tally_tag


# A long match has thousands of cells, so they are plain dicts that hold only what is special.
class SheetCell(TypedDict):
    """A figure, with any arithmetic. `held` is the hand's value, where the figure hides it.

    One that is `struck` does not count, and the `best` wins a deal under free scoring.
    """

    value: int
    held: NotRequired[int]
    base: NotRequired[int]
    times: NotRequired[tuple[int, ...]]
    adjust: NotRequired[int]
    marks: NotRequired[list[MarkKey]]
    satOut: NotRequired[bool]
    average: NotRequired[bool]
    struck: NotRequired[bool]
    best: NotRequired[bool]


class SheetRow(TypedDict):
    """A deal. Its cells are in the order of the players."""

    out: str | None
    marks: list[MarkKey]
    dealer: str
    cells: list[SheetCell | None]


class PlayerView(NamedTuple):
    """`missed` has the average of each deal that the player has missed since leaving."""

    player: Annotated[Player, Inline(without=("extra", "has_left"))]
    standing: Annotated[Standing, Inline()]
    running_totals: list[int | None]
    to_limit: int | None
    missed: list[int]


class View(NamedTuple):
    """`players` are in seat order, and `order` has their ids by rank.

    `later_ends` are the changes of rule that would reopen the match. If there are `misfits`, all
    else is about the `fitted` file, which does without them.
    """

    match: Annotated[Match, Inline(without=("id", "deals", "extra", "all_marks", "seated"))]
    result: Annotated[Result, Inline(without=("standings", "ranked"))]
    house: Annotated[RuleSet, Inline()]
    table: TableTag | None
    tally: TallyTag | None
    days: list[Day]
    players: list[PlayerView]
    order: list[str]
    rows: list[SheetRow]
    highlight: Highlight | None
    payments: list[Payment]
    deals_left: int | None
    later_ends: list[RuleChanges]
    rematch_rules: Rules
    suggested_start: int
    can_join: bool
    can_leave: bool
    can_come_back: bool
    misfits: Sequence[Misfit]
    fitted: str | None


def match_view(match: Match, misfits: Sequence[Misfit] = ()) -> View:
    result, scoring, ids = score(match), scoring_of(match.rules), [one.id for one in match.players]
    # Whoever joins a knock-out that is decided would have no rank.
    is_decided = result.ending is not None and result.ending.reason == "knockout"
    return View(
        match,
        result,
        rule_set_of(match),
        table=table_tag(match),
        tally=tally_tag(match),
        days=days_of(match, result),
        players=[_player(player, match, result) for player in match.players],
        order=[standing.id for standing in result.standings],
        rows=[_row(*both, ids, scoring) for both in zip(match.deals, result.rows, strict=True)],
        highlight=highlight(match, result),
        payments=payments(match, result),
        deals_left=result.goal.deals_left(len(match.deals)),
        later_ends=later_ends(match, result) if result.over else [],
        rematch_rules=agreed_rules(match),
        suggested_start=suggested_start(result.standings),
        can_join=can_join(match) and len(match.players) < MAX_PLAYERS_IN_MATCH and not is_decided,
        can_leave=can_leave(match, over=result.over),
        can_come_back=can_join(match),
        misfits=misfits,
        fitted=write_match(match) if misfits else None,
    )


def _player(player: Player, match: Match, result: Result) -> PlayerView:
    standing = next(one for one in result.standings if one.id == player.id)
    # The limit of a match that has only its final totals is unknown.
    has_limit = standing.rank and not match.totals_only
    to_limit = result.goal.to_limit(standing.total) if has_limit else None
    missed = [deal_average(match.deals[at], match.rules) for at in missed_deals(match, player)]
    return PlayerView(player, standing, running_totals(player, result), to_limit, missed)


def _row(deal: Deal, row: ScoredDeal, ids: list[str], scoring: Scoring) -> SheetRow:
    cells = {one: cell(deal, one, figure, scoring) for one, figure in row.figures.items()}
    for one in row.struck:
        cells[one]["struck"] = True
    if scoring.is_free and (winner := deal_winner(deal, row.figures, scoring)) is not None:
        cells[winner]["best"] = True
    return {
        "out": deal.out,
        "marks": [mark.key for mark in in_order(deal.marks)] if deal.marks else [],
        "dealer": row.dealer,
        "cells": list(map(cells.get, ids)),
    }


def cell(deal: Deal, player: str, figure: Figure, scoring: Scoring) -> SheetCell:
    data: SheetCell = {"value": figure.value}
    if figure.multipliers or figure.adjust:
        data.update({"base": figure.base, "times": figure.multipliers, "adjust": figure.adjust})
    if not (scoring.records_penalties or scoring.is_free) and figure.held is not None:
        data["held"] = figure.held
    if marks := deal.marks_at(player):
        data["marks"] = [mark.key for mark in in_order(marks)]
    if not deal.played_by(player):
        data["satOut"] = True
        if scoring.has_average and player in deal.average:
            data["average"] = True
    return data
