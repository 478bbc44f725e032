"""The calls about names. Forms use them, so this module avoids importing the statistics."""

from collections import Counter
from typing import NamedTuple

from romme_core.bridge.encoding import call
from romme_core.formats.match_file import read_match_file, write_match
from romme_core.history.people import person_key, rename_person, usual_spelling


class Person(NamedTuple):
    key: str
    name: str
    matches: int


@call
def key(name: str) -> str:
    return person_key(name)


@call
def behind(spellings: list[tuple[str, int]]) -> list[Person]:
    """Group spellings by person. Each spelling comes with the number of matches that use it."""
    found: dict[str, Counter[str]] = {}
    for name, matches in spellings:
        found.setdefault(person_key(name), Counter())[name] += matches
    return [Person(key, usual_spelling(names), names.total()) for key, names in found.items()]


@call
def rename(file: str, old: str, new: str) -> str:
    match = read_match_file(file)
    renamed = rename_person(match, old, new)
    return file if renamed == match else write_match(renamed)
