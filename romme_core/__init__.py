"""The rules of German Rummy: scoring, melds, statistics, tournament draws and match files."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from romme_core.errors import RommeError as RommeError
    from romme_core.formats.match_file import write_match as write_match
    from romme_core.formats.read import read_match as read_match
    from romme_core.formats.read import read_matches as read_matches
    from romme_core.game.cards import parse_cards as parse_cards
    from romme_core.game.replay import score as score
    from romme_core.game.rules import Rules as Rules
    from romme_core.history.season import season_table as season_table
    from romme_core.history.stats import player_stats as player_stats
    from romme_core.referee.melds import check_meld as check_meld
    from romme_core.referee.opening import best_opening as best_opening
    from romme_core.tournament.draw import draw_tables as draw_tables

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
    "season_table": "history.season",
    "write_match": "formats.match_file",
}


if not TYPE_CHECKING:  # Hidden from type checkers, which would let any misspelt name through.
    __all__ = list(_HOMES)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
