"""The calls that say what a deal or a change of rules would come to, before it is saved."""

from typing import NamedTuple

from romme_core.bridge.encoding import call
from romme_core.bridge.game import open_match
from romme_core.bridge.view import SheetCell, cell
from romme_core.game.edits import apply_edit
from romme_core.game.ending import goal_of
from romme_core.game.hints import Hint, deal_hints
from romme_core.game.marks import MARKS, MarkKey
from romme_core.game.match import Deal, Match
from romme_core.game.replay import Standing, score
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


class AsWritten(NamedTuple):
    """The deals with fines or credits, and the players with starting scores.

    `reversed` is whether they would count the other way round.
    """

    deals: list[int]
    players: list[str]
    reversed: bool


class RulesPreview(NamedTuple):
    """`moves` has each player's standing before and after.

    `unmarked` has the marks that a changed rule looks for and no deal has. `dealer`, `payments`
    and `as_written` are None unless the change touches them.
    """

    deals: list[int]
    moves: list[tuple[Standing, Standing]]
    was_over: bool
    over: bool
    dealer: str | None
    payments: list[Payment] | None
    cannot_follow: dict[RuleKey, int]
    as_written: AsWritten | None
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
    figures, hints, goal = deal_figures(deal, rules), deal_hints(deal, rules), goal_of(rules)
    old = deal_figures(replaces, rules) if replaces else {}
    after = {
        player: total
        - (old[player].value if player in old else 0)
        + (figures[player].value if player in figures else 0)
        for player, total in totals.items()
    }
    players = {
        player: HandPreview(
            cell(deal, player, figure, scoring_of(rules)),
            held=figure.held,
            total=after[player],
            reaches=player in seated and goal.to_limit(after[player]) == 0,
            hint=hints.get(player),
        )
        for player, figure in figures.items()
        if player in totals
    }
    ending = goal.ending({one: after[one] for one in seated}, played + (replaces is None))
    collected = penalties(deal, rules) if scoring_of(rules).collects else []
    return DealPreview(players, ending is not None, deal_average(deal, rules), collected)


@call
def rules(file: str, changes: RuleChanges) -> RulesPreview:
    old = open_match(file)
    new = apply_edit(old, "change_rules", {"changes": changes})
    before, after = score(old), score(new)
    was = {standing.id: standing for standing in before.standings}
    changed = [key for key in RULES if getattr(old.rules, key) != getattr(new.rules, key)]
    dealer, owed = after.turns[0].dealer, payments(new, after)
    return RulesPreview(
        deals=[
            number
            for number, (one, other) in enumerate(zip(before.rows, after.rows, strict=True), 1)
            if any(other.figures[key].value != figure.value for key, figure in one.figures.items())
        ],
        moves=[(was[now.id], now) for now in after.standings],
        was_over=before.over,
        over=after.over,
        dealer=None if after.over or dealer == before.turns[0].dealer else dealer,
        payments=None if owed == payments(old, before) else owed,
        cannot_follow=_blind_hands(changed, new),
        as_written=_as_written(old, new) if "scoring" in changed else None,
        unmarked=_unmarked(old, new, changed),
    )


def _blind_hands(changed: list[str], new: Match) -> dict[str, int]:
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
    return {key: counts[key] for key in changed if counts.get(key)}


def _as_written(old: Match, new: Match) -> AsWritten | None:
    deals = [number for number, deal in enumerate(old.deals, 1) if any(deal.adjust.values())]
    players = [player.id for player in old.players if player.start]
    turned = scoring_of(old.rules).highest_wins != scoring_of(new.rules).highest_wins
    return AsWritten(deals, players, turned) if deals or players else None


def _unmarked(old: Match, new: Match, changed: list[str]) -> list[MarkKey]:
    marked = old.all_marks
    return [
        mark.key
        for mark in MARKS
        if old.deals
        and mark not in marked
        and (mark.rule in changed or (mark.counts(new.rules) and not mark.counts(old.rules)))
    ]
