"""What the page must know before Python has started. The build writes it out."""

from collections.abc import Sequence

from romme_core.formats.match_file import FORMAT, VERSION
from romme_core.game import match
from romme_core.game.rules import MAIN_RULES, PRESETS, RULE_VALUES, RuleValue, rules_to_data

# Each of these rules matters only while `game_end` names it.
_ENDS = RULE_VALUES["game_end"]


def declared() -> dict[str, object]:
    return {
        "file": {"format": FORMAT, "version": VERSION},
        "settings": [
            {
                "key": key,
                "kind": _kind(values),
                "values": list(values),
                "main": key in MAIN_RULES,
                "needs": {"game_end": key} if key in _ENDS else {},
            }
            for key, values in RULE_VALUES.items()
        ],
        "presets": {name: rules_to_data(rules) for name, rules in PRESETS.items()},
        "limits": {
            "minPlayers": match.MIN_PLAYERS,
            "maxPlayers": match.MAX_PLAYERS_IN_DEAL,
            "nameLength": match.MAX_NAME_LENGTH,
            "number": match.MAX_NUMBER,
            "fileBytes": match.MAX_FILE_BYTES,
        },
    }


def _kind(values: Sequence[RuleValue]) -> str:
    if isinstance(values, range):
        return "number"
    return "switch" if isinstance(values[0], bool) else "choice"
