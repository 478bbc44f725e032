"""What a change of rules would do to a match, and what in it cannot follow."""

from typing import TypedDict

from romme_core.bridge.shapes import MarkKey, RuleKey
from romme_core.game.marks import MARKS
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.game.rules import RULES
from romme_core.game.scoring import is_flat, scoring_of
from romme_core.game.stakes import Payment, payments

Move = TypedDict(
    "Move",
    {
        "id": str,
        "from": int,
        "to": int,
        "rankFrom": int | None,
        "rankTo": int | None,
        "wasKnockedOut": bool,
        "knockedOut": bool,
    },
)


class AsWritten(TypedDict):
    """The deals with fines or credits, and the players with starting scores.

    `reversed` is whether they would count the other way round.
    """

    deals: list[int]
    players: list[str]
    reversed: bool


class RulesPreview(TypedDict):
    """`cannotFollow` counts hands by rule. `unmarked` has what a changed rule finds none of.

    `dealer`, `payments` and `asWritten` are null unless the change touches them.
    """

    deals: list[int]
    players: list[Move]
    wasOver: bool
    over: bool
    dealer: str | None
    payments: list[Payment] | None
    cannotFollow: dict[RuleKey, int]
    asWritten: AsWritten | None
    unmarked: list[MarkKey]


def rules_preview(old: Match, new: Match) -> RulesPreview:
    before, after = score(old), score(new)
    was = {standing.id: standing for standing in before.standings}
    changed = [key for key in RULES if getattr(old.rules, key) != getattr(new.rules, key)]
    dealer, owed = after.turns[0].dealer, payments(new, after)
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
                "wasKnockedOut": was[now.id].knocked_out_after is not None,
                "knockedOut": now.knocked_out_after is not None,
            }
            for now in after.standings
        ],
        "wasOver": before.over,
        "over": after.over,
        "dealer": None if after.over or dealer == before.turns[0].dealer else dealer,
        "payments": None if owed == payments(old, before) else owed,
        "cannotFollow": _blind_hands(changed, new),
        "asWritten": _as_written(old, new) if "scoring" in changed else None,
        "unmarked": _unmarked(old, new, changed),
    }


def _blind_hands(changed: list[str], new: Match) -> dict[str, int]:
    """One number says nothing of the cards that were counted into it, or whether any were."""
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
    return {"deals": deals, "players": players, "reversed": turned} if deals or players else None


def _unmarked(old: Match, new: Match, changed: list[str]) -> list[MarkKey]:
    marked = old.all_marks
    return [
        mark.key
        for mark in MARKS
        if old.deals
        and mark not in marked
        and (mark.rule in changed or (mark.counts(new.rules) and not mark.counts(old.rules)))
    ]
