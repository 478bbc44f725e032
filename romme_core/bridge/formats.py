"""The calls that bring matches in and send them out."""

import binascii
from typing import Literal, TypedDict

from romme_core.bridge.copies import (
    Arrival,
    Conflict,
    ReceivedMatch,
    StoredMatch,
    conflict_of,
    received,
    to_page,
)
from romme_core.bridge.shapes import HouseRules, RulesData, View
from romme_core.bridge.view import house_rules, match_view, shown_name
from romme_core.formats import arrival as arrivals
from romme_core.formats.backup import (
    MAX_BACKUP_BYTES,
    START,
    Backup,
    Entry,
    backup_from_data,
    is_backup,
    read_entry,
)
from romme_core.formats.link import has_link, read_link, write_link
from romme_core.formats.match_file import match_from_data, read_match_file
from romme_core.formats.read import as_source, is_json, parse_arriving
from romme_core.formats.strict_json import MAX_FILE_BYTES
from romme_core.game.match import Match
from romme_core.game.rule_set import RuleSet, checked_rule_set
from romme_core.game.rules import Rules, rules_from_data, rules_to_data


class ReceivedBook(TypedDict):
    """A spreadsheet, to be read by the calls of `book`."""

    kind: Literal["book"]
    token: int


class ReceivedRules(HouseRules):
    kind: Literal["rules"]


class SavedSet(HouseRules):
    """`formerly` has its earlier names, which older matches go under."""

    formerly: list[str]


class ReceivedBackup(TypedDict):
    kind: Literal["backup"]
    created: str | None
    matches: list[StoredMatch]
    open: str | None
    names: list[str]
    known: list[str]
    namesLeftOut: int
    rules: RulesData | None
    ruleSets: list[SavedSet]
    setsLeftOut: int
    tournaments: tuple[str, ...]


class Fresh(TypedDict):
    verdict: Literal["new"]
    arrival: Arrival


class Same(TypedDict):
    verdict: Literal["same"]
    arrival: Arrival
    storedAs: str


class SharedMatch(TypedDict):
    fragment: str
    view: View


def receive(
    text: str, *, base64: bool = False
) -> ReceivedMatch | ReceivedRules | ReceivedBackup | ReceivedBook:
    """Whatever was picked, pasted or linked to."""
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
        if isinstance(shared, Match):
            return received(shared)
        named = RuleSet(shared) if isinstance(shared, Rules) else shared
        return {"kind": "rules", **house_rules(named)}
    from romme_core.bridge.book import open_book

    return {"kind": "book", "token": open_book(source)}


def _backup(backup: Backup) -> ReceivedBackup:
    return {
        "kind": "backup",
        "created": backup.created,
        "matches": [
            {"id": one.id, "file": one.file, "waiting": one.waiting} for one in backup.matches
        ],
        "open": backup.open,
        "names": list(map(shown_name, backup.last_players)),
        "known": list(map(shown_name, backup.known_players)),
        "namesLeftOut": backup.names_left_out,
        "rules": rules_to_data(backup.rules) if backup.rules else None,
        "ruleSets": [
            {**house_rules(one.rule_set), "formerly": one.formerly} for one in backup.rule_sets
        ],
        "setsLeftOut": backup.sets_left_out,
        "tournaments": backup.tournaments,
    }


def _from_page(arrival: Arrival) -> arrivals.Arrival:
    return arrivals.Arrival(arrival["id"], arrival["spareId"], arrival["file"])


def unpack(entry: StoredMatch) -> Arrival:
    """Check one match of a backup. The page goes through them in slices, to stay responsive."""
    match, refused = read_entry(Entry(**entry))
    return to_page(arrivals.arrival_of(match, entry["id"]), refused)


def judge(
    arrival: Arrival,
    stored: list[StoredMatch],
    earlier: list[Arrival],
    *,
    figures_only: bool = False,
) -> Fresh | Same | Conflict:
    """`stored` and `earlier` have what is here, and what came before it, under its two ids."""
    judged, found = arrivals.judge(
        _from_page(arrival),
        {str(one["id"]): Entry(**one) for one in stored},
        {one["id"]: one["spareId"] for one in earlier},
        figures_only=figures_only,
    )
    arrival = to_page(judged, arrival["queue"])
    if found is None:
        return {"verdict": "new", "arrival": arrival}
    if isinstance(found, arrivals.Known):
        return {"verdict": "same", "arrival": arrival, "storedAs": found.id}
    return conflict_of(judged, arrival["queue"], found, figures_only=figures_only)


def accept(
    arrival: Arrival, created: str | None, *, finished: bool = False, beside: bool = False
) -> Arrival:
    """The arrival as it is to be stored. `created` counts only if it has no date."""
    taken = arrivals.completed(_from_page(arrival), created=created, finished=finished)
    return to_page(arrivals.beside(taken) if beside else taken, arrival["queue"])


def share_match(file: str) -> SharedMatch:
    match = read_match_file(file)
    return {"fragment": write_link(match), "view": match_view(match)}


def share_rules(rules: RulesData, name: str = "", note: str = "") -> str:
    return write_link(checked_rule_set(rules_from_data(rules), name, note))


def export(file: str, separator: Literal[",", ";"], words: dict[str, str]) -> str:
    from romme_core.formats.csv_export import write_exported

    return write_exported(read_match_file(file), separator, words)


CALLS = (receive, unpack, judge, accept, share_match, share_rules, export)
