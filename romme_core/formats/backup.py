"""The backup file. The page writes it, because it must be able to without Python."""

from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.match_file import deal_from_data, read_match_file, read_version
from romme_core.game.checks import check_match, check_sizes
from romme_core.game.edits import add_deal
from romme_core.game.match import Match
from romme_core.game.rules import Rules, rules_from_data
from romme_core.values import entries, items, optional, required

FORMAT = "romme-backup"


class Entry(NamedTuple):
    """A match as it was stored: the file's text, and the deals that waited to be scored."""

    id: str | None
    file: str
    waiting: list[object]


class Backup(NamedTuple):
    created: str | None
    matches: list[Entry]
    open: str | None
    last_players: list[str]
    known_players: list[str]
    rules: Rules | None


def is_backup(data: object) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def backup_from_data(value: object) -> Backup:
    """The backup's outline. `read_entry` checks the matches, one at a time."""
    data = entries(value, "backup")
    version = read_version(data.get("version"))
    rules = data.get("rules")
    matches = items(data.get("matches"), "matches")
    return Backup(
        created=optional(data.get("created"), "created", str),
        matches=[_entry(one, f"matches[{index}]") for index, one in enumerate(matches)],
        open=optional(data.get("open"), "open", str),
        last_players=_names(data, "last_players"),
        known_players=_names(data, "known_players"),
        rules=None if rules is None else rules_from_data(entries(rules, "rules"), version),
    )


def _entry(value: object, where: str) -> Entry:
    data = entries(value, where)
    return Entry(
        id=optional(data.get("id"), f"{where}.id", str),
        file=required(data.get("file"), f"{where}.file", str),
        waiting=items(data.get("waiting", []), f"{where}.waiting"),
    )


def _names(data: dict[str, object], key: str) -> list[str]:
    return [required(name, key, str) for name in items(data.get(key, []), key)]


def read_entry(entry: Entry) -> tuple[Match, list[object]]:
    """The match with its waiting deals added, and those of them that it cannot take."""
    match, refused = read_match_file(entry.file), []
    check_sizes(players=len(match.players), deals=len(entry.waiting))
    for deal in entry.waiting:
        # What is not even a deal makes the entry a damaged one.
        waiting = deal_from_data(deal, "waiting")
        try:
            match = check_match(add_deal(match, waiting))
        except RommeError:
            refused.append(deal)
    return match, refused
