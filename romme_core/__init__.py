"""The rules of German Rummy: scoring, melds, statistics, tournament draws and match files."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from romme_core.errors import RommeError
    from romme_core.formats.match_file import write_match
    from romme_core.formats.read import read_match, read_matches
    from romme_core.game.cards import parse_cards
    from romme_core.game.replay import score
    from romme_core.game.rules import Rules
    from romme_core.history.stats import player_stats
    from romme_core.referee.melds import check_meld
    from romme_core.referee.opening import best_opening
    from romme_core.tournament.draw import draw_tables

__all__ = [
    "RommeError",
    "Rules",
    "best_opening",
    "check_meld",
    "draw_tables",
    "parse_cards",
    "player_stats",
    "read_match",
    "read_matches",
    "score",
    "write_match",
]

# Imported on first use, so that the page starts without the parts it rarely needs.
_HOMES = {
    "RommeError": "errors",
    "Rules": "game.rules",
    "best_opening": "referee.opening",
    "check_meld": "referee.melds",
    "draw_tables": "tournament.draw",
    "parse_cards": "game.cards",
    "player_stats": "history.stats",
    "read_match": "formats.read",
    "read_matches": "formats.read",
    "score": "game.replay",
    "write_match": "formats.match_file",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # Hidden from type checkers, which would let any misspelt name through.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
