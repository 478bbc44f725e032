"""What a tournament's results become when its scoring changes."""

import json

import pytest

from romme_core import RommeError
from tests.core.tournaments import Evening, set_up

NAMES = ["Anna", "Ben", "Cara", "Dora"]


def rescored(club, scoring, **more):
    return club.edit(**set_up(rules={"scoring": scoring}), **more)


def test_typed_totals_are_asked_for_again():
    club = Evening(NAMES).seat().type({"Anna": 10, "Ben": 200, "Cara": 300, "Dora": 400})
    with pytest.raises(RommeError, match="needs new totals"):
        rescored(club, "club")
    new = {club.id_of(name): total for name, total in zip(NAMES, (9, 4, 1, 0), strict=True)}
    rescored(club, "club", totals={club.tables()[0]["id"]: new})
    assert club.places() == [(1, "Anna", 9), (2, "Ben", 4), (3, "Cara", 1), (4, "Dora", 0)]


def test_a_fine_at_a_table_still_hurts_and_its_deals_cannot_become_free_ones():
    club = Evening(NAMES).seat()
    data = json.loads(club.play(club.tables()[0], [None, 10, 20, 30], [None, 1, 2, 3]))
    data["deals"][0]["adjust"] = {data["players"][1]["id"]: 50}
    club.edit("take_result", file=json.dumps(data))
    assert [total for *_, total in rescored(club, "plus").places()] == [66, 0, 0, -50]
    with pytest.raises(RommeError, match="free scoring"):
        rescored(club, "highest")
