"""From the replay of a match to the view that the page draws."""

from romme_core.bridge import shapes
from romme_core.game.edits import agreed_rules, can_join, can_leave, missed_deals
from romme_core.game.highlight import highlight
from romme_core.game.marks import in_order
from romme_core.game.match import MAX_NUMBER, MAX_PLAYERS_IN_MATCH, Deal, Match, Player
from romme_core.game.replay import Result, Row, running_totals, score, suggested_start
from romme_core.game.rule_set import RuleSet, rule_set_of
from romme_core.game.rules import rules_to_data
from romme_core.game.scoring import Figure, Scoring, deal_average, scoring_of
from romme_core.game.stakes import payments
from romme_core.game.table_tag import table_tag

# These would turn the text after a name round, figures and all.
_TURNING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def match_view(match: Match) -> shapes.View:
    result = score(match)
    goal, ending, played = result.goal, result.ending, len(result.rows)
    totals = {one.id: one.total for one in result.ranked}
    return {
        "created": match.created,
        "note": match.note,
        "table": table_tag(match),
        **house_rules(rule_set_of(match)),
        "players": [_player(player, match, result) for player in match.players],
        "order": [standing.id for standing in result.standings],
        "rows": [
            _row(deal, row, match) for deal, row in zip(match.deals, result.rows, strict=True)
        ],
        "over": result.over,
        "counts": match.counts,
        "totalsOnly": match.totals_only,
        "ending": {"reason": ending.reason, "reached": ending.reached} if ending else None,
        "highlight": highlight(match, result),
        "payments": payments(match, result),
        "knockout": goal.knockout,
        "limit": goal.limit,
        "lastDeal": goal.deals,
        "dealsLeft": goal.deals_left(played),
        "turns": [
            {"dealer": turn.dealer, "starter": turn.starter, "playing": turn.playing}
            for turn in result.turns
        ],
        "laterEnds": goal.later(totals, played) if result.over else [],
        "rematchRules": rules_to_data(agreed_rules(match)),
        "suggestedStart": max(-MAX_NUMBER, min(suggested_start(result), MAX_NUMBER)),
        "canJoin": can_join(match) and len(match.players) < MAX_PLAYERS_IN_MATCH,
        "canLeave": can_leave(match, over=result.over),
        "canComeBack": can_join(match),
    }


def house_rules(named: RuleSet) -> shapes.HouseRules:
    return {
        "rules": rules_to_data(named.rules),
        "rulesName": named.name.translate(_TURNING),
        "rulesNote": named.note.translate(_TURNING),
    }


def shown_name(name: str) -> str:
    return name.translate(_TURNING) or "?"


def _player(player: Player, match: Match, result: Result) -> shapes.Player:
    standing = next(one for one in result.standings if one.id == player.id)
    # Nobody knows what limit a match of final totals was played to.
    has_limit = standing.rank and not match.totals_only
    return {
        "id": player.id,
        "name": shown_name(player.name),
        "start": player.start,
        "joinedAfter": player.joined_after,
        "leftAfter": player.left_after,
        "knockedOutAfter": standing.knocked_out_after,
        "held": standing.held,
        "total": standing.total,
        "runningTotals": running_totals(player, result),
        "rank": standing.rank,
        "toLimit": result.goal.to_limit(standing.total) if has_limit else None,
        "missed": [
            deal_average(match.deals[at], match.rules) for at in missed_deals(match, player)
        ],
    }


def _row(deal: Deal, row: Row, match: Match) -> shapes.Row:
    figures, scoring = row.figures, scoring_of(match.rules)
    return {
        "out": deal.out,
        "marks": [mark.key for mark in in_order(deal.marks)] if deal.marks else [],
        "dealer": row.dealer,
        "cells": [
            cell(deal, one.id, figures[one.id], scoring) if one.id in figures else None
            for one in match.players
        ],
    }


def cell(deal: Deal, player: str, figure: Figure, scoring: Scoring) -> shapes.Cell:
    """Only what is special is spelt out, to keep the view small."""
    data: shapes.Cell = {"value": figure.value}
    if figure.multipliers or figure.adjust:
        data.update({"base": figure.base, "times": figure.multipliers, "adjust": figure.adjust})
    if not scoring.records_penalties and figure.held is not None:
        data["held"] = figure.held
    if marks := deal.marks_at(player):
        data["marks"] = [mark.key for mark in in_order(marks)]
    if not deal.played_by(player):
        data["satOut"] = True
    if scoring.has_average and player in deal.average:
        data["average"] = True
    return data
