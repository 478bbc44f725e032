import json
import os
import subprocess
import sys

import pytest

from romme_core.cli import main
from tests.core.game.test_knockout import corrected
from tests.core.matches import NEWER
from web.build.tools import PROJECT, ROOT

MATCH = {
    "format": "romme-match",
    "version": 1,
    "rules": {"limit": 100},
    "players": [
        {"id": "d", "name": "Dora", "start": 5, "left_after": 1},
        {"id": "a", "name": "Anna"},
        {"id": "b", "name": "美咲"},
    ],
    "deals": [
        {"out": "a", "hands": {"b": {"points": 30}, "d": {"points": 7}}},
        {"out": "b", "hand_romme": True, "hands": {"a": {"points": 35, "jokers": 1}}},
    ],
}
COMMAND = [sys.executable, "-m", "romme_core"]


def romme(*arguments, stdin=b"", encoding="utf-8"):
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    done = subprocess.run(
        [*COMMAND, *arguments],
        input=stdin,
        capture_output=True,
        cwd=ROOT,
        env=environment,
        check=False,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def as_bytes(match):
    return json.dumps(match).encode()


def test_score_prints_the_sheet(tmp_path):
    (tmp_path / "match.json").write_bytes(as_bytes(MATCH))
    status, out, _ = romme("score", tmp_path / "match.json")
    assert status == 0
    assert out.splitlines() == [
        " Deal  Dora   Anna          美咲",
        "--------------------------------",
        "Start     5      0             0",
        "    1     7  out 0            30",
        "    2     -    110  Hand-Rommé 0",
        "--------------------------------",
        "Total    12    110            30",
        " Rank  left      2             1",
        "",
        "美咲 wins.",
    ]


def test_json_goes_by_rank_with_those_who_left_last():
    _, out, _ = romme("score", "-", "--json", stdin=as_bytes(MATCH), encoding="ascii")
    assert json.loads(out) == {
        "date": None,
        "over": True,
        "standings": [
            {"name": "美咲", "total": 30, "rank": 1},
            {"name": "Anna", "total": 110, "rank": 2},
            {"name": "Dora", "total": 12, "rank": None},
        ],
    }


def test_a_terminal_that_cannot_show_a_name_still_gets_the_sheet():
    status, out, _ = romme("score", "-", stdin=as_bytes(MATCH), encoding="ascii")
    assert (status, out.splitlines()[-1]) == (0, "?? wins.")


@pytest.mark.parametrize("control", ["\x1b[2J", "\x9b2J", "\n", "\u202e", "\ud800"])
def test_names_cannot_steer_the_terminal(control):
    players = [{"id": "a", "name": f"An{control}na"}, {"id": "b", "name": "Ben"}]
    status, out, error = romme(
        "score", "-", stdin=as_bytes({**MATCH, "players": players, "deals": []})
    )
    assert status in (0, 2)
    assert "Traceback" not in error
    assert f"An{control}" not in out + error


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (as_bytes({**MATCH, "version": NEWER}), "version"),
        (as_bytes({**MATCH, "rules": {"limit": 7}}), "limit"),
        (b" " * 20_000_001, "20"),
        (b'{"a":' * 100_000, ""),
        (bytes(range(256)), ""),
        (b"", ""),
    ],
    ids=["missing", "newer", "range", "huge", "deep", "binary", "empty"],
)
def test_bad_input_gives_one_line_and_status_2(tmp_path, content, cause):
    file = tmp_path / "in.json"
    if content is not None:
        file.write_bytes(content)
    status, out, error = romme("score", file)
    assert (status, out, len(error.splitlines())) == (2, "", 1)
    assert cause in error.removeprefix(f"romme: {file}: ")


def test_a_reader_that_stops_early_is_no_error():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "score", "-"], cwd=ROOT, **pipes) as process:
        process.stdout.close()
        process.stdin.write(as_bytes(MATCH))
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_version():
    assert romme("--version")[1].strip() == f"romme {PROJECT['project']['version']}"


def test_serving_from_a_checkout_names_the_right_command():
    status, _, error = romme("serve")
    assert status == 2
    assert "build.py serve" in error


BOOK = b"Strafpunkte\nDatum;Ute;Kai\n"
BOOK += b"07.01.2022;0;31\n07.01.2022;18;0\n14.01.2022;0;9\n14.01.2022;0;4\n"


def test_a_book_prints_each_match_with_its_date():
    lines = map(json.loads, romme("score", "-", "--json", stdin=BOOK)[1].splitlines())
    assert [(one["date"], one["standings"][0]["total"]) for one in lines] == [
        ("2022-01-07", 18),
        ("2022-01-14", 0),
    ]
    assert "Match 2, 2022-01-14" in romme("score", "-", stdin=BOOK)[1]


def test_a_refusal_names_the_options_that_settle_it():
    sheet = b"Ute,Kai,Eva\n0,65,40\n84,65,91\n"
    status, out, error = romme("score", "-", stdin=sheet)
    assert (status, out, error.count("\n")) == (2, "", 1)
    options = error.partition("settle it with ")[2].split(" or ")
    results = [
        romme("score", "-", "--json", "--wins=lowest", *one.split(), stdin=sheet)[1]
        for one in options
    ]
    assert [json.loads(one)["standings"][0]["total"] for one in results] == [65, 84]


def test_options_mend_a_cell_a_row_and_a_name():
    options = ["--split", "none", "--cell", "B4=8", "--row", "6=skip", "--name", "Ute=Uta"]
    result = json.loads(romme("score", "-", "--json", *options, stdin=BOOK)[1])
    assert [(one["name"], one["total"]) for one in result["standings"]] == [("Uta", 8), ("Kai", 40)]


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--rows=many", "'many' is none of deals"), ("--cell=4B=1", "not of the form PLACE=TEXT")],
)
def test_a_mistyped_option_is_explained(option, cause):
    status, _, error = romme("score", "-", option, stdin=BOOK)
    assert status == 2
    assert cause in error


def test_figures_that_do_not_count_stand_in_brackets(tmp_path, capsys):
    (tmp_path / "match.json").write_text(corrected().file, encoding="utf-8")
    main(["score", str(tmp_path / "match.json")])
    lines = capsys.readouterr().out.splitlines()
    assert ["4", "(40)", "-", "(0)", "-"] in [one.split() for one in lines]
    assert "Figures in brackets do not count." in lines


def test_season_ranks_the_matches_of_all_its_files(tmp_path, capsys):
    files = [tmp_path / name for name in ("match.json", "book.csv", "plus.json")]
    files[0].write_bytes(as_bytes(MATCH))
    files[1].write_text("Datum;Anna;Ben\n12.01.2019;412;530\n09.02.2019;507;388")
    plus = {"version": 2, "rules": {"scoring": "plus"}, "finished": True}
    files[2].write_bytes(as_bytes(MATCH | plus))
    command = ["season", *map(str, files[:2]), "--rows", "matches", "--wins", "lowest"]

    assert main([*command, "--by", "average", "--best", "2", "--at-least", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {"name": "Anna", "rank": 1, "value": 261, "matches": 3},
        {"name": "Ben", "rank": 2, "value": 459, "matches": 2},
        {"name": "美咲", "rank": None, "value": 30, "matches": 1},
    ]
    assert main([*command, "--by", "win_share"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Rank  Name  Matches  Win share",
        "   1  美咲        1       100%",
    ]
    assert main(["season", str(files[0]), str(files[2]), "--by", "sum"]) == 2
    assert "different scorings" in capsys.readouterr().err
