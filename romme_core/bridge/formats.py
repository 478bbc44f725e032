"""The calls that bring matches in and send them out."""

import binascii
from collections.abc import Callable
from dataclasses import replace

from romme_core.bridge.view import Data, match_view
from romme_core.errors import RommeError
from romme_core.formats import compare as copies
from romme_core.formats.backup import Backup, Entry, backup_from_data, is_backup, read_entry
from romme_core.formats.link import has_link, read_link, write_link
from romme_core.formats.match_file import (
    match_from_data,
    match_to_data,
    read_match_file,
    write_match,
)
from romme_core.formats.read import is_json, parse_arriving
from romme_core.formats.spreadsheet.decoding import decode
from romme_core.game.match import Match
from romme_core.game.rules import Rules, rules_from_data, rules_to_data


def receive(text: str, *, base64: bool = False, answers: dict[str, str] | None = None) -> Data:
    """Whatever was picked, pasted or linked to. `answers` settle a sheet's questions."""
    text = decode(binascii.a2b_base64(text) if base64 else text)
    if is_json(text):
        data = parse_arriving(text)
        return _backup(backup_from_data(data)) if is_backup(data) else _match(match_from_data(data))
    if has_link(text) or text.lstrip().startswith(("http://", "https://")):
        shared = read_link(text)
        if isinstance(shared, Rules):
            return {"kind": "rules", "rules": rules_to_data(shared)}
        return _match(shared)
    from romme_core.formats.spreadsheet.read import read_spreadsheet

    sheet = read_spreadsheet(text, answers or {})
    return _match(sheet.match) | {"kind": "sheet", "notes": sheet.notes}


def _match(match: Match) -> Data:
    return {"kind": "match", **_arrival(match, match.id), "view": match_view(match), "notes": []}


def _arrival(match: Match, known_as: str | None) -> Data:
    """The match with the id to store it under, and the id that it gets beside another copy."""
    match = replace(match, id=known_as or copies.content_id(match))
    return {"id": match.id, "file": write_match(match), "spareId": copies.content_id(match)}


def _backup(backup: Backup) -> Data:
    return {
        "kind": "backup",
        "created": backup.created,
        "matches": [entry._asdict() for entry in backup.matches],
        "open": backup.open,
        "names": backup.last_players,
        "known": backup.known_players,
        "rules": backup.rules and rules_to_data(backup.rules),
    }


def unpack(entry: dict[str, object]) -> Data:
    """Check one match of a backup. The page goes through them in slices, to stay responsive."""
    stored = Entry(**entry)  # type: ignore[arg-type]  # As `receive` gave it.
    match, refused = read_entry(stored)
    return _arrival(match, stored.id or match.id) | {"queue": refused}


def compare(here: str, waiting: list[object], there: str, *, figures_only: bool) -> Data:
    """How an arriving copy stands to the stored one: `same`, `different` or `unreadable`."""
    try:
        mine, _ = read_entry(Entry(None, here, waiting))
    except RommeError:
        return {"verdict": "unreadable"}
    theirs = read_match_file(there)
    # A copy that came without a date was given one on arrival.
    theirs = replace(theirs, created=theirs.created or mine.created)
    differences = copies.compare(mine, theirs, figures_only=figures_only)
    if not differences.any:
        return {"verdict": "same"}
    views = {"here": match_view(mine), "there": match_view(theirs)}
    return {"verdict": "different", **views, **differences._asdict()}


def stamp(file: str, facts: Data) -> str:
    """The file with an `id`, `created` or `finished` that the page supplies."""
    return write_match(match_from_data(match_to_data(read_match_file(file)) | facts))


def share_match(file: str) -> Data:
    match = read_match_file(file)
    return {"fragment": write_link(match), "view": match_view(match)}


def share_rules(rules: Data) -> str:
    return write_link(rules_from_data(rules))


def export(file: str, separator: str, words: dict[str, str]) -> str:
    from romme_core.formats.csv_export import write_exported

    return write_exported(read_match_file(file), separator, words)


CALLS: dict[str, Callable[..., object]] = {
    call.__name__: call
    for call in (receive, unpack, compare, stamp, share_match, share_rules, export)
}
