"""The changes that a table makes to a match. Each returns a new match.

Undo steps store the names of these edits, so a name is never changed.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from romme_core.errors import RommeError, refusal
from romme_core.game.checks import check_match, checked_start
from romme_core.game.days import set_date
from romme_core.game.dealing import NEXT_DEALER
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, MIN_PLAYERS, Deal, Match, Player
from romme_core.game.replay import score
from romme_core.game.rule_edits import change_rules, play_on
from romme_core.game.tally import keep_tally


def apply_edit(match: Match, kind: str, arguments: Mapping[str, object]) -> Match:
    return check_match(EDITS[kind](match, **arguments))


def add_deal(match: Match, deal: Deal) -> Match:
    if deal.id is not None and any(one.id == deal.id for one in match.deals):
        return match  # A waiting deal may be handed in twice, by two tabs or after a crash.
    # The dealer is stored, so that moving seats later does not rewrite who dealt.
    new = replace(deal, dealer=deal.dealer or score(match).turns[0].dealer)
    extra = {key: value for key, value in match.extra.items() if key != NEXT_DEALER}
    return _seated(replace(match, deals=(*match.deals, new), extra=extra), len(match.deals))


def replace_deal(match: Match, index: int, was: Deal, deal: Deal) -> Match:
    index = _find_deal(match, index, was)
    old = match.deals[index]
    hands = {
        player: replace(hand, extra=old.hands[player].extra) if player in old.hands else hand
        for player, hand in deal.hands.items()
    }
    new = replace(deal, id=old.id, played=old.played, hands=hands, extra=old.extra)
    deals = (*match.deals[:index], new, *match.deals[index + 1 :])
    return _seated(replace(match, deals=deals), index)


def _seated(match: Match, index: int) -> Match:
    """Whoever played the deal at `index` was at the table for it, even if they had left."""
    players = tuple(
        replace(
            one,
            joined_after=min(one.joined_after, index),
            left_after=None if one.left_after is None else max(one.left_after, index + 1),
        )
        if match.deals[index].played_by(one.id)
        else one
        for one in match.players
    )
    if players == match.players:
        return match
    return replace(match, players=players, deals=_with_dealers(check_match(match)))


def delete_deal(match: Match, index: int, was: Deal) -> Match:
    index = _find_deal(match, index, was)
    players = tuple(
        replace(
            player,
            joined_after=player.joined_after - (player.joined_after > index),
            left_after=player.left_after and player.left_after - (player.left_after > index),
        )
        for player in match.players
    )
    deals = _with_dealers(match)
    return replace(match, players=players, deals=deals[:index] + deals[index + 1 :])


def _find_deal(match: Match, index: int, was: Deal) -> int:
    """Find the deal that the scorer saw; another tab may have moved or changed it since."""
    # A deal that had no id when it was seen has been given one since.
    seen = _facts(was)
    found = [
        at
        for at, deal in enumerate(match.deals)
        if was.id in (None, deal.id) and _facts(deal) == seen
    ]
    if not found:
        raise refusal("deal_changed", "deal {deal} was changed in the meantime", deal=index + 1)
    return index if index in found else found[0]


def _facts(deal: Deal) -> Deal:
    # Unknown fields are left out, because the page cannot hold every JSON number exactly. The
    # dealer is left out, because moving a seat writes it into every deal.
    hands = {player: replace(hand, extra={}) for player, hand in deal.hands.items()}
    return replace(deal, id=None, hands=hands, dealer=None, played=None, extra={})


def _with_dealers(match: Match) -> tuple[Deal, ...]:
    return tuple(
        deal if deal.dealer else replace(deal, dealer=row.dealer)
        for deal, row in zip(match.deals, score(match).rows, strict=True)
    )


def finish(match: Match) -> Match:
    return replace(match, finished=True)


def set_note(match: Match, note: str) -> Match:
    return replace(match, note=note.strip() or None)


def set_dealer(match: Match, player: str) -> Match:
    return replace(match, extra={**match.extra, NEXT_DEALER: _player(match, player).id})


def can_join(match: Match) -> bool:
    return len(match.seated) < MAX_PLAYERS_IN_DEAL


def can_leave(match: Match, *, over: bool) -> bool:
    return not over and len(match.seated) > MIN_PLAYERS


def join(match: Match, player: str, name: str, start: int) -> Match:
    _check_free_seat(match)
    new = Player(id=player, name=name, start=checked_start(start), joined_after=len(match.deals))
    return replace(match, players=(*match.players, new))


def leave(match: Match, player: str) -> Match:
    if not can_leave(match, over=score(match).over):
        message = "a player can leave only a running match with more than {least} seated"
        raise refusal("cannot_leave", message, least=MIN_PLAYERS)
    return _with_player(match, replace(_player(match, player), left_after=len(match.deals)))


def come_back(match: Match, player: str, *, average: bool = False) -> Match:
    """With `average`, they record the average of each deal that they missed."""
    _check_free_seat(match)
    back = _player(match, player)
    missed = missed_deals(match, back) if average else []
    deals = tuple(
        replace(deal, average=deal.average | {player}) if index in missed else deal
        for index, deal in enumerate(_with_dealers(match))
    )
    return _with_player(replace(match, deals=deals), replace(back, left_after=None))


def missed_deals(match: Match, player: Player) -> list[int]:
    """The indexes of the deals since a player left in which they have no figure of their own."""
    if player.left_after is None:
        return []
    away = enumerate(match.deals[player.left_after :], player.left_after)
    return [at for at, deal in away if not (deal.played_by(player.id) or player.id in deal.average)]


def _check_free_seat(match: Match) -> None:
    if not can_join(match):
        raise refusal("table_full", "the table seats {most}", most=MAX_PLAYERS_IN_DEAL)


def change_player(match: Match, player: str, name: str, start: int | None = None) -> Match:
    old = _player(match, player)
    start = old.start if start is None else checked_start(start)
    return _with_player(match, replace(old, name=name, start=start))


def move_seat(match: Match, player: str, by: int) -> Match:
    moved = _player(match, player)
    players = [one for one in match.players if one is not moved]
    players.insert(max(0, match.players.index(moved) + by), moved)
    return replace(match, players=tuple(players), deals=_with_dealers(match))


def _player(match: Match, player_id: str) -> Player:
    for player in match.players:
        if player.id == player_id:
            return player
    raise RommeError("player_gone", "that player is not in the match")


def _with_player(match: Match, new: Player) -> Match:
    return replace(match, players=tuple(new if one.id == new.id else one for one in match.players))


_ALL: tuple[Callable[..., Match], ...] = (
    add_deal,
    replace_deal,
    delete_deal,
    change_rules,
    play_on,
    finish,
    set_note,
    set_date,
    set_dealer,
    join,
    leave,
    come_back,
    change_player,
    move_seat,
    keep_tally,
)
EDITS = {edit.__name__: edit for edit in _ALL}
