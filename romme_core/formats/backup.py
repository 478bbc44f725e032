"""The backup file. The page writes it, because it must be able to without Python.

Restoring checks everything first, and then writes in one transaction. `open`, `last_players` and
`rules` are taken over only by a device that has none, and `known_players` are added to its own.
Each of `rule_sets` has its rules beside `id`, `name`, `note` and `formerly`. Without the merge
state in `sets` they are added, and one that differs from a set of its name gets a number. Up to
version 3, a backup may hold two copies of one match.
"""

from contextlib import suppress
from typing import NamedTuple

from romme_core.errors import RommeError
from romme_core.formats.match_file import MERGE, DealData, deal_from_data, read_match_file
from romme_core.formats.strict_json import MAX_FILE_BYTES
from romme_core.formats.versions import read_rules, read_version, rule_set_from_data
from romme_core.game.checks import check_match, check_name, check_sizes
from romme_core.game.edits import add_deal
from romme_core.game.match import MAX_PLAYERS_IN_DEAL, Match
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules
from romme_core.values import entries, items, optional, required

FORMAT = "romme-backup"
VERSION = 4
# A backup that the page wrote begins with this text. Such a file may be larger than any other,
# since it must have room for the largest match ever stored, with every character escaped.
START = f'{{"format":"{FORMAT}"'
MAX_BACKUP_BYTES = 2 * MAX_FILE_BYTES + 1_000_000
MAX_NAMES = 200


class BackedUp(NamedTuple):
    """A match or tournament. `merge` and `gone` are the page's merge state, or else empty.

    `waiting` has the deals that an earlier release had not scored yet. `group` is the id of one
    of the backup's groups, or else empty.
    """

    id: str | None
    file: str
    waiting: list[DealData]
    merge: str = ""
    gone: str = ""
    group: str = ""


class BackedUpGroup(NamedTuple):
    """Its id and what it is called on the phone that made the backup. That may be empty."""

    id: str
    called: str
    merge: str


class SavedSet(NamedTuple):
    """`formerly` has the names under which matches without an id belong to it."""

    rule_set: RuleSet
    formerly: list[str]


class Backup(NamedTuple):
    """Names and sets that cannot be read are only counted, so that the matches still restore."""

    created: str | None
    matches: list[BackedUp]
    open: str | None
    last_players: list[str]
    known_players: list[str]
    names_left_out: int
    rules: Rules | None
    rule_sets: list[SavedSet]
    sets_left_out: int
    tournaments: list[BackedUp]
    deleted: list[BackedUp]
    groups: list[BackedUpGroup]
    sets: str


def is_backup(data: object) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def backup_from_data(value: object) -> Backup:
    """The backup's outline. `read_backed_up` checks the matches, one at a time."""
    data = entries(value, "backup")
    version = read_version(data.get("version"), VERSION)
    rules = data.get("rules")
    given = [items(data.get(key, []), key) for key in ("last_players", "known_players")]
    last, known = _names(given[0], MAX_PLAYERS_IN_DEAL), _names(given[1], MAX_NAMES)
    sets = items(data.get("rule_sets", []), "rule_sets") if version >= 2 else []
    saved = [found for one in sets[:MAX_NAMES] if (found := _saved_set(one, version))]
    files = data.get("tournaments", []) if version >= 3 else []
    return Backup(
        created=optional(data.get("created"), "created", str),
        matches=_listed(data.get("matches"), "matches"),
        open=optional(data.get("open"), "open", str),
        last_players=last,
        known_players=known,
        names_left_out=sum(map(len, given)) - len(last) - len(known),
        rules=None if rules is None else read_rules(entries(rules, "rules"), version),
        rule_sets=saved,
        sets_left_out=len(sets) - len(saved),
        tournaments=_listed(files, "tournaments"),
        deleted=_listed(data.get("deleted", []), "deleted"),
        groups=list(map(_group, items(data.get("groups", []), "groups")[:MAX_NAMES])),
        sets=required(data.get("sets", ""), "sets", str),
    )


def _group(value: object) -> BackedUpGroup:
    data = entries(value, "groups")
    return BackedUpGroup._make(
        required(data.get(key, ""), f"groups.{key}", str) for key in ("id", "name", MERGE)
    )


def _listed(value: object, where: str) -> list[BackedUp]:
    return [_backed_up(one, f"{where}[{at}]") for at, one in enumerate(items(value, where))]


def _backed_up(value: object, where: str) -> BackedUp:
    # Version 3 lists a tournament as its bare file.
    is_bare = where.startswith("tournaments") and isinstance(value, str)
    data = entries({"file": value} if is_bare else value, where)
    return BackedUp(
        id=optional(data.get("id"), f"{where}.id", str),
        file=required(data.get("file", "" if "gone" in data else None), f"{where}.file", str),
        waiting=items(data.get("waiting", []), f"{where}.waiting"),
        merge=required(data.get(MERGE, ""), f"{where}.{MERGE}", str),
        gone=required(data.get("gone", ""), f"{where}.gone", str),
        group=required(data.get("group", ""), f"{where}.group", str),
    )


def _saved_set(value: object, version: int) -> SavedSet | None:
    with suppress(RommeError):
        data = entries(value, "rule_sets")
        formerly = _names(items(data.pop("formerly", []), "formerly"), MAX_NAMES)
        found = rule_set_from_data(data, "rule_sets", version)
        check_name(found.rules_name)
        return SavedSet(found, formerly)
    return None


def _names(given: list[object], most: int) -> list[str]:
    names: list[str] = []
    for value in given[: 10 * most]:
        with suppress(RommeError):
            name = required(value, "name", str)
            check_name(name)
            if name not in names and any(one.isprintable() for one in name.strip()):
                names.append(name)
    return names[:most]


def read_backed_up(stored: BackedUp) -> tuple[Match, list[DealData]]:
    """The match with its waiting deals added, and those of them that it cannot take."""
    match, refused = read_match_file(stored.file), []
    check_sizes(players=len(match.players), deals=len(stored.waiting))
    for deal in stored.waiting:
        # Outside the `try`, because data that is no deal at all means that the backup is damaged.
        waiting = deal_from_data(deal, "waiting")
        try:
            match = check_match(add_deal(match, waiting))
        except RommeError:
            refused.append(deal)
    return match, refused
