"""House rules under a table's own name, with a note on what no setting covers."""

from typing import NamedTuple

from romme_core.errors import refusal
from romme_core.game.match import MAX_NAME_LENGTH, Match
from romme_core.game.rules import Rules

# The name and the note change no score, so they are extra fields of the match file.
RULES_NAME, RULES_NOTE = "rules_name", "rules_note"
MAX_NOTE_LENGTH = 300


class RuleSet(NamedTuple):
    """The name and the note are empty where there is none."""

    rules: Rules
    rules_name: str = ""
    rules_note: str = ""


def rule_set_of(match: Match) -> RuleSet:
    """The name stays with a match whose rules were changed from the set's."""
    name, note = (match.extra.get(key) for key in (RULES_NAME, RULES_NOTE))
    return RuleSet(
        match.rules,
        name.strip()[:MAX_NAME_LENGTH] if isinstance(name, str) else "",
        note.strip()[:MAX_NOTE_LENGTH] if isinstance(note, str) else "",
    )


def checked_rule_set(rules: Rules, name: str, note: str) -> RuleSet:
    if len(name) > MAX_NAME_LENGTH or len(note) > MAX_NOTE_LENGTH:
        message = (
            "house rules take a name of at most {name} characters and a note of at most {note}"
        )
        raise refusal("long_rules_text", message, name=MAX_NAME_LENGTH, note=MAX_NOTE_LENGTH)
    return RuleSet(rules, name.strip(), note.strip())
