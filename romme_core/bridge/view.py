"""A scored match as the page draws it: numbers and ids, in no language.

The page's `View` type describes the same shape.
"""

from romme_core.game.dealing import coming_turns, dealers
from romme_core.game.edits import agreed_rules, can_join, can_leave
from romme_core.game.match import MAX_NUMBER, MAX_PLAYERS_IN_MATCH, Deal, Match, Player
from romme_core.game.rules import RULE_VALUES, Rules, rules_to_data
from romme_core.game.scoring import Figure, Result, Row, Standing, reaches_limit, score

Data = dict[str, object]

_LIMITS_OFFERED = 3


def match_view(match: Match) -> Data:
    result = score(match)
    rules = match.rules
    standings = {standing.id: standing for standing in result.standings}
    highest = max(standings[player.id].total for player in match.seated)
    return {
        "created": match.created,
        "note": match.note,
        "rules": rules_to_data(rules),
        "players": [_player(player, standings[player.id], rules) for player in match.players],
        "order": list(standings),
        "rows": [
            _row(deal, row, dealer, match.players)
            for deal, row, dealer in zip(match.deals, result.rows, dealers(match), strict=True)
        ],
        "over": result.over,
        "ending": _ending(match, result) if result.over else None,
        "dealsLeft": max(0, rules.deals - len(match.deals)) if rules.game_end == "deals" else None,
        "turns": [turn._asdict() for turn in coming_turns(match)],
        "laterEnds": _later_ends(match, highest) if result.over else [],
        "rematchRules": rules_to_data(agreed_rules(match)),
        "suggestedStart": max(-MAX_NUMBER, min(highest, MAX_NUMBER)),
        "canJoin": can_join(match) and len(match.players) < MAX_PLAYERS_IN_MATCH,
        "canLeave": can_leave(match, over=result.over),
        "canComeBack": can_join(match),
    }


def _player(player: Player, standing: Standing, rules: Rules) -> Data:
    racing = rules.game_end == "limit" and not player.has_left
    return {
        "id": player.id,
        "name": player.name,
        "start": player.start,
        "joinedAfter": player.joined_after,
        "leftAfter": player.left_after,
        "total": standing.total,
        "rank": standing.rank,
        "toLimit": max(0, rules.limit - standing.total) if racing else None,
    }


def _row(deal: Deal, row: Row, dealer: str, players: tuple[Player, ...]) -> Data:
    return {
        "out": deal.out,
        "handRomme": deal.hand_romme,
        "dealer": dealer,
        "cells": [cell(deal, player.id, row.figures.get(player.id)) for player in players],
        "totals": list(row.totals.values()),
    }


def cell(deal: Deal, player: str, figure: Figure | None) -> Data | None:
    """A figure with its arithmetic. Only what is special is spelt out, to keep the view small."""
    if figure is None:
        return None
    data: Data = {"value": figure.value}
    if figure.multipliers or figure.adjust:
        data.update(base=figure.base, times=figure.multipliers, adjust=figure.adjust)
    if player in deal.hands:
        if deal.hands[player].never_melded:
            data["neverMelded"] = True
    elif player != deal.out:
        data["satOut"] = True
    return data


def _ending(match: Match, result: Result) -> Data:
    rules = match.rules
    reached = [one.id for one in result.standings if one.rank and reaches_limit(one.total, rules)]
    played_out = rules.game_end == "deals" and len(match.deals) >= rules.deals
    reason = "limit" if reached else "deals" if played_out else "finished"
    return {"reason": reason, "reached": reached}


def _later_ends(match: Match, highest: int) -> list[Data]:
    """Changes of rule that would reopen the match, nearest first."""
    key: str = match.rules.game_end
    passed, most = (highest, _LIMITS_OFFERED) if key == "limit" else (len(match.deals), 1)
    floor = max(passed, getattr(match.rules, key))
    later = [value for value in RULE_VALUES[key] if int(value) > floor]
    return [{key: value} for value in later[:most]]
