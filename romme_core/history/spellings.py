"""Names that may be one person's, spelt in two ways. Only the user can confirm it."""

from collections.abc import Iterable
from itertools import combinations, islice

from romme_core.history.people import person_key

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Every pair of names is compared, so their number is limited.
_MOST_PEOPLE = 100
_SHORTEST = 3


def look_alikes(tables: Iterable[list[str]]) -> list[tuple[str, str]]:
    """Of the names at these tables, the similar ones that never sat together."""
    names: dict[str, str] = {}
    seen_at: dict[str, set[int]] = {}
    for at, table in enumerate(tables):
        for name in table:
            names.setdefault(key := person_key(name), name)
            seen_at.setdefault(key, set()).add(at)
    return [
        (names[one], names[other])
        for one, other in combinations(islice(names, _MOST_PEOPLE), 2)
        if seen_at[one].isdisjoint(seen_at[other]) and are_alike(one, other)
    ]


def are_alike(one: str, other: str) -> bool:
    """One letter apart, two letters swapped, or the same but for a word such as "Tante"."""
    short, long = sorted((one.translate(_SPELT_OUT), other.translate(_SPELT_OUT)), key=len)
    if len(short) < _SHORTEST:
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    swapped = long[:at] + long[at : at + 2][::-1] + long[at + 2 :]
    return long[at + 1 :] in (short[at:], short[at + 1 :]) or short in (*long.split(), swapped)
