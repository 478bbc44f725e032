"""The calls that bring matches in and send them out."""

import binascii
from typing import Annotated, Literal, NamedTuple

from romme_core.bridge.encoding import Inline, call, shown_name
from romme_core.bridge.merging import ReceivedMatch, received
from romme_core.formats.backup import (
    MAX_BACKUP_BYTES,
    START,
    Backup,
    backup_from_data,
    is_backup,
)
from romme_core.formats.csv_text import write_csv
from romme_core.formats.link import has_link, read_link, write_link, write_merge_link
from romme_core.formats.match_file import match_from_data
from romme_core.formats.misfits import read_fitted
from romme_core.formats.read import as_source, is_json, parse_arriving
from romme_core.formats.strict_json import MAX_FILE_BYTES
from romme_core.game.match import Match
from romme_core.game.rule_set import RuleSet, checked_rule_set
from romme_core.game.rules import Rules


class ReceivedBook(NamedTuple):
    """A spreadsheet, to be read by the calls of `book`."""

    token: int
    kind: Literal["book"] = "book"


class ReceivedRules(NamedTuple):
    house: Annotated[RuleSet, Inline()]
    kind: Literal["rules"] = "rules"


class SavedRules(NamedTuple):
    """A set of rules as the page stores it. `SavedSet` explains `formerly`."""

    house: Annotated[RuleSet, Inline()]
    formerly: list[str]


class ReceivedBackup(NamedTuple):
    backup: Annotated[Backup, Inline(without=("last_players", "known_players"))]
    names: list[str]
    known: list[str]
    rule_sets: list[SavedRules]
    kind: Literal["backup"] = "backup"


class ReceivedState(NamedTuple):
    """The merge state from a link, in Base64. Only the page can read it."""

    state: str
    kind: Literal["state"] = "state"


@call
def receive(
    text: str, *, base64: bool = False
) -> ReceivedMatch | ReceivedState | ReceivedRules | ReceivedBackup | ReceivedBook:
    """Read a file, a pasted text or a link, and say which kind of data it holds."""
    content = binascii.a2b_base64(text) if base64 else text
    is_ours = isinstance(content, bytes) and content.startswith(START.encode())
    source = as_source(content, MAX_BACKUP_BYTES if is_ours else MAX_FILE_BYTES)
    text = source if isinstance(source, str) else ""
    if is_json(text):
        data = parse_arriving(text)
        return (
            _backup(backup_from_data(data)) if is_backup(data) else received(match_from_data(data))
        )
    if has_link(text) or text.lstrip().startswith(("http://", "https://")):
        shared = read_link(text)
        if isinstance(shared, bytes):
            return ReceivedState(binascii.b2a_base64(shared, newline=False).decode())
        if isinstance(shared, Match):
            return received(shared)
        return ReceivedRules(RuleSet(shared) if isinstance(shared, Rules) else shared)
    from romme_core.bridge.book import open_book

    return ReceivedBook(open_book(source))


def _backup(backup: Backup) -> ReceivedBackup:
    return ReceivedBackup(
        backup,
        names=list(map(shown_name, backup.last_players)),
        known=list(map(shown_name, backup.known_players)),
        rule_sets=list(map(SavedRules._make, backup.rule_sets)),
    )


@call
def share_match(state: str) -> str:
    return write_merge_link(binascii.a2b_base64(state))


@call
def share_file(file: str) -> str:
    """A link without merge state, which is shorter."""
    return write_link(read_fitted(file).match)


@call
def share_rules(rules: Rules, name: str = "", note: str = "") -> str:
    return write_link(checked_rule_set(rules, name, note))


@call
def spreadsheet(rows: list[list[str | float | None]], separator: Literal[",", ";"]) -> str:
    """A table that the page has worded, as CSV."""
    return write_csv(rows, separator)


@call
def export(file: str, separator: Literal[",", ";"], words: dict[str, str]) -> str:
    from romme_core.formats.csv_export import write_exported

    return write_exported(read_fitted(file).match, separator, words)
