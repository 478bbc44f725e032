"""Changing the rules of a match, and playing on beyond its end."""

from dataclasses import replace

from romme_core.errors import RommeError
from romme_core.game.checks import checked_start
from romme_core.game.ending import END_RULES
from romme_core.game.match import Match
from romme_core.game.replay import Result, score, standings_after, suggested_start
from romme_core.game.rule_set import checked_rule_set, under_set
from romme_core.game.rules import RULES, RuleChanges, Rules, rules_from_data, rules_to_data
from romme_core.game.scoring import scoring_of
from romme_core.game.tally import check_stays_tally

# This extra field of the file keeps the agreed end of a match that was played on beyond it.
AGREED_END = "agreed_end"


def change_rules(
    match: Match,
    changes: RuleChanges,
    name: str | None = None,
    note: str = "",
    set_id: str = "",
    starts: dict[str, int] | None = None,
) -> Match:
    """With a `name`, the match goes under that set of rules, or under none if it is empty.

    A change of scoring needs new `starts` for all of `starts_to_ask`.
    """
    rules, given = changed(match.rules, changes), starts or {}
    if starts_to_ask(match, rules).keys() - given.keys():
        raise RommeError("starts_needed", "another scoring needs new starting scores")
    agreed = {key: value for key, value in _agreed_end(match).items() if key not in changes}
    extra = {key: value for key, value in match.extra.items() if key != AGREED_END}
    new = _with_starts(with_rules(match, rules), given)
    new = replace(new, extra=extra | ({AGREED_END: agreed} if agreed else {}))
    return new if name is None else under_set(new, checked_rule_set(rules, name, note, set_id))


def changed(rules: Rules, changes: RuleChanges) -> Rules:
    return rules_from_data({**rules_to_data(rules), **changes})


def can_follow(match: Match, rules: Rules) -> bool:
    """A number is a hand's value under most scorings, but the figure itself under a free one."""
    return not match.deals or scoring_of(match.rules).is_free == scoring_of(rules).is_free


def check_can_follow(match: Match, rules: Rules) -> None:
    check_stays_tally(match, rules)
    if not can_follow(match, rules):
        message = "a match with deals cannot change between free scoring and the others"
        raise RommeError("free_scoring_fixed", message)


def with_rules(match: Match, rules: Rules) -> Match:
    """A fine always hurts, so fines and credits turn their sign when the ranking turns."""
    check_can_follow(match, rules)
    if scoring_of(match.rules).highest_wins == scoring_of(rules).highest_wins:
        return replace(match, rules=rules)
    deals = tuple(
        replace(deal, adjust={one: -points for one, points in deal.adjust.items()})
        for deal in match.deals
    )
    return replace(match, rules=rules, deals=deals)


def starts_to_ask(match: Match, rules: Rules) -> dict[str, int | None]:
    """The players whose starting score cannot follow to these rules, with a suggestion if any.

    A latecomer is offered the worst total of the time when they joined.
    """
    if rules.scoring == match.rules.scoring:
        return {}
    new = with_rules(match, rules)
    as_written = scoring_of(match.rules).is_free and scoring_of(rules).is_free
    asked: dict[str, int | None] = {}
    for one in sorted(match.players, key=lambda player: player.joined_after):
        if one.joined_after:
            start = suggested_start(standings_after(one.joined_after, new, score(new)))
            asked[one.id] = start
            new = _with_starts(new, {one.id: start})
        elif one.start or match.totals_only:
            asked[one.id] = one.start if as_written else None
    return asked


def _with_starts(match: Match, starts: dict[str, int]) -> Match:
    players = (
        replace(one, start=checked_start(starts.get(one.id, one.start))) for one in match.players
    )
    return replace(match, players=tuple(players))


def play_on(match: Match, changes: RuleChanges) -> Match:
    """Reopen a match, if need be with a later end that a rematch does not inherit."""
    rules = changed(match.rules, changes)
    agreed = {key: getattr(match.rules, key) for key in changes} | _agreed_end(match)
    extra = {**match.extra, AGREED_END: agreed} if agreed else match.extra
    return replace(match, rules=rules, finished=False, extra=extra)


def later_ends(match: Match, result: Result) -> list[RuleChanges]:
    """Changes of rule that would reopen a match that is over, nearest first."""
    totals = {one.id: one.total for one in result.ranked}
    if result.goal.knockout:
        # A higher limit makes struck figures count again, and no total may ever have reached it.
        rows = score(replace(match, rules=replace(match.rules, game_end="open"))).rows
        totals = {
            one.id: max([one.start, *(row.totals[one.id] for row in rows)]) for one in match.seated
        }
    return result.goal.later(totals, len(match.deals))


def agreed_rules(match: Match) -> Rules:
    """The rules for a rematch."""
    return changed(match.rules, _agreed_end(match))


def _agreed_end(match: Match) -> RuleChanges:
    noted = match.extra.get(AGREED_END)
    return {
        key: value
        for key, value in (noted.items() if isinstance(noted, dict) else ())
        if key in END_RULES and type(value) is int and value in RULES[key].values
    }
