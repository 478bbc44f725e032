"""From the replay of a match to the view that the page draws."""

from romme_core.bridge import shapes
from romme_core.game.edits import agreed_rules, can_join, can_leave, missed_deals
from romme_core.game.highlight import highlight
from romme_core.game.marks import in_order
from romme_core.game.match import MAX_NUMBER, MAX_PLAYERS_IN_MATCH, Deal, Match, Player
from romme_core.game.replay import Result, Row, running_totals, score
from romme_core.game.rules import rules_to_data
from romme_core.game.scoring import Figure, deal_average

# These would turn the text after a name round, figures and all.
_TURNING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def match_view(match: Match) -> shapes.View:
    result = score(match)
    goal, ending, played = result.goal, result.ending, len(result.rows)
    *_, last_total = result.still_in.values()
    return {
        "created": match.created,
        "note": match.note,
        "rules": rules_to_data(match.rules),
        "players": [_player(player, match, result) for player in match.players],
        "order": [standing.id for standing in result.standings],
        "rows": [
            _row(deal, row, match.players)
            for deal, row in zip(match.deals, result.rows, strict=True)
        ],
        "over": result.over,
        "counts": match.counts,
        "ending": {"reason": ending.reason, "reached": ending.reached} if ending else None,
        "highlight": highlight(match, result),
        "limit": goal.limit,
        "lastDeal": goal.deals,
        "dealsLeft": goal.deals_left(played),
        "turns": [
            {"dealer": turn.dealer, "starter": turn.starter, "playing": turn.playing}
            for turn in result.turns
        ],
        "laterEnds": goal.later(result.still_in, played) if result.over else [],
        "rematchRules": rules_to_data(agreed_rules(match)),
        "suggestedStart": max(-MAX_NUMBER, min(last_total, MAX_NUMBER)),
        "canJoin": can_join(match) and len(match.players) < MAX_PLAYERS_IN_MATCH,
        "canLeave": can_leave(match, over=result.over),
        "canComeBack": can_join(match),
    }


def shown_name(name: str) -> str:
    return name.translate(_TURNING) or "?"


def _player(player: Player, match: Match, result: Result) -> shapes.Player:
    standing = next(one for one in result.standings if one.id == player.id)
    return {
        "id": player.id,
        "name": shown_name(player.name),
        "start": player.start,
        "joinedAfter": player.joined_after,
        "leftAfter": player.left_after,
        "total": standing.total,
        "runningTotals": running_totals(player, result),
        "rank": standing.rank,
        "toLimit": result.goal.to_limit(standing.total) if standing.rank else None,
        "missed": [
            deal_average(match.deals[at], match.rules) for at in missed_deals(match, player)
        ],
    }


def _row(deal: Deal, row: Row, players: tuple[Player, ...]) -> shapes.Row:
    figures = row.figures
    return {
        "out": deal.out,
        "marks": [mark.key for mark in in_order(deal.marks)] if deal.marks else [],
        "dealer": row.dealer,
        "cells": [
            cell(deal, one.id, figures[one.id]) if one.id in figures else None for one in players
        ],
    }


def cell(deal: Deal, player: str, figure: Figure) -> shapes.Cell:
    """Only what is special is spelt out, to keep the view small."""
    data: shapes.Cell = {"value": figure.value}
    if figure.multipliers or figure.adjust:
        data.update({"base": figure.base, "times": figure.multipliers, "adjust": figure.adjust})
    if marks := deal.marks_at(player):
        data["marks"] = [mark.key for mark in in_order(marks)]
    if not deal.played_by(player):
        data["satOut"] = True
    if player in deal.average:
        data["average"] = True
    return data
