"""The calls that say what a deal or another change would come to, before it is saved."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from romme_core.bridge.encoding import call
from romme_core.bridge.game import Edit, edited, open_match
from romme_core.bridge.view import SheetCell, cell
from romme_core.game.ending import goal_of
from romme_core.game.hints import Hint, deal_hints
from romme_core.game.marks import MARKS, MarkKey
from romme_core.game.match import Deal, Match
from romme_core.game.replay import Result, ScoredDeal, Standing, score
from romme_core.game.rule_edits import change_rules, changed, starts_to_ask
from romme_core.game.rules import RULES, RuleChanges, RuleKey, Rules
from romme_core.game.scoring import deal_average, deal_figures, is_flat, penalties, scoring_of
from romme_core.game.stakes import Payment, payments


class HandPreview(NamedTuple):
    """`held` is the value of a player's hand, and `reaches` whether their total is at the limit."""

    cell: SheetCell
    held: int | None
    total: int
    reaches: bool
    hint: Hint | None


class DealPreview(NamedTuple):
    """`collected` has the penalties that make up the figure for going out, where they do."""

    players: dict[str, HandPreview]
    ends: bool
    average: int
    collected: list[int]


class Consequences(NamedTuple):
    """What a change does beyond the figures that it names.

    `knocked_out` has those who are out so early that figures of theirs no longer count, and
    `lost` the numbers of the whole deals that no longer do. `winners` is empty unless it is over.
    """

    knocked_out: list[Standing]
    lost: list[int]
    ends: bool
    winners: list[str]


class RulesPreview(NamedTuple):
    """`moves` has each player's standing before and after.

    `unmarked` has the marks that a changed rule looks for and no deal has. `dealer` and
    `payments` are None unless the change touches them. `turned` has the deals whose fines and
    credits turn their sign, and `starts` is from `starts_to_ask`.
    """

    deals: list[int]
    moves: list[tuple[Standing, Standing]]
    was_over: bool
    over: bool
    dealer: str | None
    payments: list[Payment] | None
    cannot_follow: dict[RuleKey, int]
    turned: list[int]
    starts: dict[str, int | None]
    consequences: Consequences
    unmarked: list[MarkKey]


@call
def deal(
    rules: Rules,
    totals: dict[str, int],
    seated: list[str],
    played: int,
    deal: Deal,
    replaces: Deal | None = None,
) -> DealPreview:
    """The arithmetic of a deal being entered, which may lack hands or correct another."""
    goal, after = goal_of(rules), dict(totals)
    for sign, counted in ((-1, replaces), (1, deal)):
        for one, figure in deal_figures(counted, rules).items() if counted else ():
            if one in totals and not goal.knocks_out(totals[one]):
                after[one] += sign * figure.value
    ending = goal.ending({one: after[one] for one in seated}, played + (replaces is None))
    return _deal_preview(rules, deal, after, seated, ends=ending is not None)


@call
def knockout_correction(file: str, index: int, deal: Deal) -> DealPreview:
    """The same by a whole replay, since this correction may change what counts after it."""
    old = open_match(file)
    result = score(replace(old, deals=(*old.deals[:index], deal, *old.deals[index + 1 :])))
    totals = {one.id: one.total for one in result.standings}
    ranked = [one.id for one in result.ranked]
    return _deal_preview(old.rules, deal, totals, ranked, ends=result.over)


def _deal_preview(
    rules: Rules, deal: Deal, totals: Mapping[str, int], ranked: Container[str], *, ends: bool
) -> DealPreview:
    hints, goal, scoring = deal_hints(deal, rules), goal_of(rules), scoring_of(rules)
    players = {
        player: HandPreview(
            cell(deal, player, figure, scoring),
            held=figure.held,
            total=totals[player],
            reaches=player in ranked and goal.to_limit(totals[player]) == 0,
            hint=hints.get(player),
        )
        for player, figure in deal_figures(deal, rules).items()
        if player in totals
    }
    collected = penalties(deal, rules) if scoring.collects else []
    return DealPreview(players, ends, deal_average(deal, rules), collected)


@call
def edit(file: str, change: Edit) -> Consequences:
    old = open_match(file)
    before, after = score(old), score(edited(old, change))
    gone = change["index"] if len(after.rows) < len(before.rows) else len(before.rows)
    return _consequences(before, before.rows[:gone] + before.rows[gone + 1 :], after)


def _consequences(before: Result, rows: Sequence[ScoredDeal], after: Result) -> Consequences:
    """`rows` are those of `before` that are still there."""
    struck = [
        set(now.struck).difference(was.struck) for was, now in zip(rows, after.rows, strict=False)
    ]
    return Consequences(
        [one for one in after.ranked if any(one.id in row for row in struck[: after.counted])],
        lost=[number for number, row in enumerate(struck, 1) if row and number > after.counted],
        ends=after.over and not before.over,
        winners=[one.id for one in after.ranked if one.rank == 1 and after.over],
    )


@call
def rules(file: str, changes: RuleChanges) -> RulesPreview:
    old = open_match(file)
    starts = starts_to_ask(old, changed(old.rules, changes))
    new = change_rules(old, changes, starts={one: start or 0 for one, start in starts.items()})
    before, after = score(old), score(new)
    was = {standing.id: standing for standing in before.standings}
    keys = [key for key in RULES if getattr(old.rules, key) != getattr(new.rules, key)]
    dealer, owed = after.turns[0].dealer, payments(new, after)
    return RulesPreview(
        deals=[
            number
            for number, (one, other) in enumerate(zip(before.rows, after.rows, strict=True), 1)
            if _values(one) != _values(other)
        ],
        moves=[(was[now.id], now) for now in after.standings],
        was_over=before.over,
        over=after.over,
        dealer=None if after.over or dealer == before.turns[0].dealer else dealer,
        payments=None if owed == payments(old, before) else owed,
        cannot_follow=_blind_hands(keys, new),
        turned=[
            number
            for number, (one, other) in enumerate(zip(old.deals, new.deals, strict=True), 1)
            if one.adjust != other.adjust
        ],
        starts=starts,
        consequences=_consequences(before, before.rows, after),
        unmarked=_unmarked(old, new, keys),
    )


def _values(row: ScoredDeal) -> dict[str, int]:
    return {one: figure.value for one, figure in row.counting.items()}


def _blind_hands(keys: list[str], new: Match) -> dict[str, int]:
    """The hands, by rule, that were typed as one number and so cannot be counted again."""
    typed = [
        hand
        for deal in new.deals
        for hand in deal.hands.values()
        if hand.cards is None and not is_flat(hand, new.rules)
    ]
    counts = {key: len(typed) for key, rule in RULES.items() if rule.group == "cards"} | {
        "joker": sum(not hand.jokers for hand in typed),
        "never_melded_flat": sum(hand.never_melded and not hand.jokers for hand in typed),
    }
    return {key: counts[key] for key in keys if counts.get(key)}


def _unmarked(old: Match, new: Match, keys: list[str]) -> list[MarkKey]:
    marked = old.all_marks
    return [
        mark.key
        for mark in MARKS
        if old.deals
        and mark not in marked
        and (mark.rule in keys or (mark.counts(new.rules) and not mark.counts(old.rules)))
    ]
