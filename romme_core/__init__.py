"""The rules of German Rummy: scoring, melds, statistics and match files."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from romme_core.cards import parse_cards
    from romme_core.errors import RommeError
    from romme_core.match_file import write_match
    from romme_core.melds import check_meld
    from romme_core.opening import best_opening
    from romme_core.reading import read_match
    from romme_core.rules import Rules
    from romme_core.scoring import score
    from romme_core.stats import player_stats

__all__ = [
    "RommeError",
    "Rules",
    "best_opening",
    "check_meld",
    "parse_cards",
    "player_stats",
    "read_match",
    "score",
    "write_match",
]

# Imported on first use, so that the page starts without the parts it rarely needs.
_HOMES = {
    "RommeError": "errors",
    "Rules": "rules",
    "best_opening": "opening",
    "check_meld": "melds",
    "parse_cards": "cards",
    "player_stats": "stats",
    "read_match": "reading",
    "score": "scoring",
    "write_match": "match_file",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # Hidden from type checkers, which would let any misspelt name through.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
