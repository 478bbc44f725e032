"""Who is who across matches. A person has no record of their own: they are known by name."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.game.checks import check_match
from romme_core.game.match import MAX_NAME_LENGTH, Match, Player

# Keyboards and pasted text add these invisibly: the soft hyphen, zero-width and direction
# marks, the byte order mark, and the choice between an emoji's text and picture form.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def person_key(name: str) -> str:
    """What all spellings of a name share, whatever their letter case, spacing or Unicode form.

    A space still separates words: "Jan A" is not "Jana".
    """
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name))
    # Going through capitals and dropping the extra dot makes the Turkish I, ı, İ and i equal.
    folded = plain.casefold().upper().casefold().replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def check_distinct(names: Iterable[str], key: Callable[[str], str] = person_key) -> None:
    seen = set()
    for name in names:
        if key(name) in seen:
            raise RommeError("name_twice", f"{excerpt(name)} is named twice", name=name)
        seen.add(key(name))


def visible_name(typed: str) -> str:
    """The name tidied, or empty if it has nothing to see in it."""
    return tidy_name(typed) if person_key(typed) else ""


def usual_spelling(counts: Mapping[str, int]) -> str:
    """The spelling to show: a properly capitalised one if there is any, then the most used."""
    return min(counts, key=lambda name: (name.islower() or name.isupper(), -counts[name], name))


def seat_names(match: Match) -> dict[str, str]:
    """The name of the person in each seat, by player id.

    Someone who left and joined again holds two seats under one name. Namesakes who sat at the
    table together are two people, and the later seat is numbered: "Anna (2)".
    """
    written = {person_key(player.name) for player in match.players}
    seats: dict[str, list[Player]] = {}
    names = {}
    for player in match.players:
        name = plain = tidy_name(player.name)
        count = 1
        while (count > 1 and person_key(name) in written) or any(
            _sat_together(match, player, other) for other in seats.get(person_key(name), ())
        ):
            count += 1
            suffix = f" ({count})"
            name = plain[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
        seats.setdefault(person_key(name), []).append(player)
        names[player.id] = name
    return names


def _sat_together(match: Match, one: Player, other: Player) -> bool:
    return not (one.has_left or other.has_left) or any(
        deal.played_by(one.id) and deal.played_by(other.id) for deal in match.deals
    )


def rename_person(match: Match, old: str, new: str) -> Match:
    """Call a person by a new name. Where that is another person's name, the two become one."""
    new = visible_name(new)
    names = seat_names(match)
    keys = {person_key(old), person_key(new)}
    seats = [player for player in match.players if person_key(names[player.id]) in keys]
    if not seats:
        return match
    if any(
        _sat_together(match, one, other) for at, one in enumerate(seats) for other in seats[:at]
    ):
        message = "{one!r} and {other!r} sat at one table together, so they are two people"
        raise refusal("sat_together", message, one=old, other=new)
    # A numbered namesake keeps the number. Otherwise they would inherit the old name's history.
    renamed = {
        player.id: names[player.id]
        for player in match.players
        if names[player.id] != tidy_name(player.name)
    } | {player.id: new for player in seats}
    players = tuple(replace(one, name=renamed.get(one.id, one.name)) for one in match.players)
    return check_match(replace(match, players=players))
