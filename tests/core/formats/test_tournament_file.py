"""The tournament file, and backups that hold one."""

import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st

from romme_core import RommeError
from romme_core.bridge import tournament as calls
from romme_core.formats.tournament_file import read_tournament, write_tournament
from tests.core.examples import examples
from tests.core.matches import DATA, received

FILE = (DATA / "tournament-v1.json").read_text(encoding="utf-8")
BACKUP = (DATA / "backup-v3.json").read_text(encoding="utf-8")


def paths_in(data, path=()):
    inner = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    return [path, *(one for key, value in inner for one in paths_in(value, (*path, key)))]


def test_the_fixtures_open_whole():
    backup = received(BACKUP)
    assert [one["file"] for one in backup["tournaments"]] == [FILE]
    view = calls.view(FILE, backup["matches"])
    assert (view["name"], view["house"]["rulesName"], view["over"]) == (
        "Preisrommé",
        "Verein",
        False,
    )
    assert [[one["source"] for one in series["tables"]] for series in view["series"]] == [
        ["match", "local"],
        ["totals", None],
    ]
    assert [(one["name"], one["scores"]) for one in view["ranking"]] == [
        ("Karl B.", (1, 130)),
        ("Gisela", (5, 150)),
        ("Helga", (10, None)),
        ("Inge", (26, 160)),
        ("Berta", (37, 120)),
        ("Lotte", (42, None)),
        ("Frieda", (50, None)),
        ("Jürgen", (None, None)),
    ]


def test_an_old_tournament_is_the_same_once_it_is_written_in_the_newest_version():
    written = write_tournament(read_tournament(FILE))
    assert json.loads(written)["version"] == 2
    assert read_tournament(written) == read_tournament(FILE)


@pytest.mark.parametrize(("text", "version"), [(FILE, 3), (BACKUP, 5)])
def test_a_newer_version_is_refused(text, version):
    newer = json.dumps(json.loads(text) | {"version": version})
    with pytest.raises(RommeError, match="newer"):
        calls.unpack(newer) if text is FILE else received(newer)


@examples(200)
@given(
    st.sampled_from(paths_in(json.loads(FILE))[1:]),
    st.sampled_from([None, True, 0, -1, 10**6, 1.5, "", "p1", "{}", [], [0], ["p1"] * 3, {}]),
)
def test_damage_anywhere_is_refused_or_leaves_a_tournament_that_can_be_shown(path, value):
    data = json.loads(FILE)
    reduce(getitem, path[:-1], data)[path[-1]] = value
    try:
        file = calls.unpack(json.dumps(data))["file"]
    except RommeError:
        return
    assert calls.unpack(file)["file"] == file
    assert len(calls.view(file, [])["entrants"]) == len(data["entrants"])
    assert len(calls.matches(file, [])) <= len(calls.summaries(file, [], [])) <= 4
