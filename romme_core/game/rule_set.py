"""House rules under a table's own name, with a note on what no setting covers."""

from dataclasses import replace
from typing import NamedTuple

from romme_core.errors import refusal
from romme_core.game.match import MAX_NAME_LENGTH, Match
from romme_core.game.rules import Rules

# These change no score, so they are extra fields of the match file.
RULES_NAME, RULES_NOTE, RULES_ID = "rules_name", "rules_note", "rules_id"
MAX_NOTE_LENGTH = 300


class RuleSet(NamedTuple):
    """Each text is empty where there is none. The id is that of the saved set, through renames."""

    rules: Rules
    rules_name: str = ""
    rules_note: str = ""
    rules_id: str = ""


def rule_set_of(match: Match) -> RuleSet:
    """The name stays with a match whose rules were changed from the set's.

    Without an id, the name finds the saved set. With an unknown id, the rules must agree too.
    """

    def text(key: str, most: int) -> str:
        value = match.extra.get(key)
        return value.strip()[:most] if isinstance(value, str) else ""

    name, note = text(RULES_NAME, MAX_NAME_LENGTH), text(RULES_NOTE, MAX_NOTE_LENGTH)
    return RuleSet(match.rules, name, note, text(RULES_ID, MAX_NAME_LENGTH))


def under_set(match: Match, house: RuleSet) -> Match:
    """The match under the set's name, note and id. Its rules stay."""
    texts = {RULES_NAME: house.rules_name, RULES_NOTE: house.rules_note, RULES_ID: house.rules_id}
    both = {**match.extra, **texts}
    return replace(match, extra={key: one for key, one in both.items() if texts.get(key) != ""})


def checked_rule_set(rules: Rules, name: str, note: str, set_id: str = "") -> RuleSet:
    if len(name) > MAX_NAME_LENGTH or len(note) > MAX_NOTE_LENGTH:
        message = (
            "house rules take a name of at most {name} characters and a note of at most {note}"
        )
        raise refusal("long_rules_text", message, name=MAX_NAME_LENGTH, note=MAX_NOTE_LENGTH)
    return RuleSet(rules, name.strip(), note.strip(), set_id[:MAX_NAME_LENGTH])
