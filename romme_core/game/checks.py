"""What makes a match sound, wherever it came from: a file, a spreadsheet or an edit."""

from collections.abc import Iterable

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.game.marks import in_order
from romme_core.game.match import (
    MAX_DEALS,
    MAX_NAME_LENGTH,
    MAX_NUMBER,
    MAX_PLAYERS_IN_DEAL,
    MAX_PLAYERS_IN_MATCH,
    MIN_PLAYERS,
    Deal,
    Match,
    Player,
)
from romme_core.game.scoring import scoring_of
from romme_core.values import number

# The fields of an error about the number of players in a deal.
DEAL_SIZES = {"least": MIN_PLAYERS, "most": MAX_PLAYERS_IN_DEAL}


def check_match(match: Match) -> Match:
    """Return the match, or raise a `RommeError` for its first fault."""
    check_sizes(players=len(match.players), deals=len(match.deals))
    check_unique(player.id for player in match.players)
    check_unique(deal.id for deal in match.deals if deal.id is not None)
    for index, player in enumerate(match.players):
        _check_player(player, f"players[{index}]", len(match.deals))
    if not match.seated:
        raise RommeError("everyone_left", "every player has left the match")
    for index, deal in enumerate(match.deals):
        check_deal(deal, index, match)
    return match


def check_sizes(*, players: int, deals: int) -> None:
    """Readers call this early, to refuse an oversized match before working through it."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS_IN_MATCH:
        message = "a match takes {least} to {most} players, not {count}"
        sizes = {"least": MIN_PLAYERS, "most": MAX_PLAYERS_IN_MATCH}
        raise refusal("player_count", message, count=players, **sizes)
    if deals > MAX_DEALS:
        raise refusal("too_many_deals", "a match holds at most {most} deals", most=MAX_DEALS)


def check_unique(ids: Iterable[str]) -> None:
    seen = set()
    for one in ids:
        if one in seen:
            raise refusal("repeated_id", "the id {id} is repeated", id=excerpt(one))
        seen.add(one)


def check_name(name: str) -> None:
    if not name.strip():
        raise RommeError("empty_name", "a player's name is empty")
    if len(name) > MAX_NAME_LENGTH:
        message = "the name {name} is longer than {most} characters"
        raise refusal("long_name", message, name=excerpt(name), most=MAX_NAME_LENGTH)


def checked_start(value: int) -> int:
    return number(value, "start", -MAX_NUMBER, MAX_NUMBER)


def _check_player(player: Player, where: str, played: int) -> None:
    check_name(player.name)
    number(player.joined_after, f"{where}.joined_after", 0, played)
    if player.left_after is not None:
        number(player.left_after, f"{where}.left_after", player.joined_after, played)


def check_deal(deal: Deal, index: int, match: Match) -> None:
    deal_number, ids = index + 1, [player.id for player in match.players]
    for one in (deal.out, deal.dealer, *deal.hands, *deal.adjust, *sorted(deal.average)):
        if one is not None and one not in ids:
            message = "deal {deal} names the unknown player id {id}"
            raise refusal("unknown_player", message, deal=deal_number, id=excerpt(one))
    if deal.out in deal.hands or deal.out in deal.average:
        message = "in deal {deal} the player who went out also holds a hand"
        raise refusal("out_with_hand", message, deal=deal_number)
    for mark in in_order(deal.all_marks) if deal.out is None else ():
        if mark.needs_out:
            message = f"deal {deal_number} is marked {mark.key}, but nobody went out"
            raise RommeError(f"{mark.key}_nobody_out", message, deal=deal_number)
    check_deal_size(len(deal.hands) + (deal.out is not None), deal_number)
    for one, hand in deal.hands.items():
        if hand.points < 0 and not scoring_of(match.rules).is_free:
            number(hand.points, f"deals[{index}].hands[{excerpt(one)}].points", 0, MAX_NUMBER)


def check_deal_size(count: int, deal_number: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS_IN_DEAL:
        message = "a deal takes {least} to {most} players, but deal {deal} has {count}"
        raise refusal("deal_size", message, deal=deal_number, count=count, **DEAL_SIZES)
