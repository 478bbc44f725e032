"""The calls behind the score sheet."""

from collections.abc import Callable

from romme_core.bridge.view import Data, cell, match_view
from romme_core.formats.match_file import deal_from_data, read_match_file, write_match
from romme_core.game.edits import apply_edit
from romme_core.game.hints import deal_hints
from romme_core.game.match import MAX_NUMBER, Match
from romme_core.game.rules import rules_from_data
from romme_core.game.scoring import deal_average, deal_figures, ends_by_rules, reaches_limit, score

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


def view(file: str) -> Data:
    return match_view(_read(file))


def edit(file: str, kind: str, arguments: Data) -> Data:
    old = _read(file)
    new = apply_edit(old, kind, arguments)
    if new != old:
        file = write_match(new)
    return {"file": file, "view": match_view(_remember(file, new))}


def preview_deal(
    rules: Data,
    totals: dict[str, int],
    seated: list[str],
    played: int,
    deal: object,
    replaces: object = None,
) -> Data:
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
    return {
        "players": {
            player: {
                "cell": cell(draft, player, figure),
                "base": figure.base,
                "total": after[player],
                "reaches": player in seated and reaches_limit(after[player], house),
                "hint": hints.get(player),
            }
            for player, figure in figures.items()
            if player in totals
        },
        "ends": ends_by_rules((after[one] for one in seated), played + (replaces is None), house),
        "average": min(deal_average(draft, house), MAX_NUMBER),
    }


def preview_rules(file: str, changes: Data) -> Data:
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
    marked = {
        "hand_romme_doubles": any(deal.hand_romme for deal in old.deals),
        "never_melded_doubles": any(hand.never_melded for hand in hands),
    }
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
            key for key, found in marked.items() if key in changed and hands and not found
        ],
    }


CALLS: dict[str, Callable[..., object]] = {
    call.__name__: call for call in (ping, view, edit, preview_deal, preview_rules)
}
