"""Every catalogue is complete in each language, and every error has its words."""

import ast
import json
import re
import subprocess

import pytest

from romme_core.game.marks import MARKS
from romme_core.scorebook.doubts import QUESTIONS
from romme_core.scorebook.reading import DETAILS, SETTINGS
from web.build.tools import ROOT, WEB, node

OUTLINE = """
const outline = (value, path) =>
    typeof value === "object" && value
        ? Object.entries(value).flatMap(([key, inner]) => outline(inner, `${path}.${key}`))
        : [`${path}:${value === "" ? "empty" : typeof value}`];
const modules = await Promise.all(process.argv.slice(1).map((one) => import(one)));
const catalogues = modules.flatMap(Object.entries).filter(([, one]) => typeof one === "object");
console.log(JSON.stringify(catalogues.flatMap(([name, entries]) => outline(entries, name))));
"""


@pytest.fixture(scope="module")
def outlines():
    def outline(folder):
        modules = (one.as_uri() for one in folder.glob("*.js"))
        command = [node(), "--input-type=module", "-e", OUTLINE, *modules]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    return {one.name: outline(one) for one in (WEB / "src/locales").iterdir() if one.is_dir()}


def test_every_language_has_the_same_entries(outlines):
    assert len(outlines["en"]) > 300
    assert "de" in outlines
    for outline in outlines.values():
        assert sorted(outline) == sorted(outlines["en"])
    assert not [entry for entry in outlines["en"] if entry.endswith(("empty", "undefined"))]


MAKERS = ("RommeError", "refusal", "row_refusal")


def codes_in_python():
    for path in (ROOT / "romme_core").rglob("*.py"):
        for found in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match found:
                case ast.Call(func=ast.Name(name), args=[ast.Constant(code), *_]) if name in MAKERS:
                    yield code
                case ast.Call(func=ast.Name(name), args=[ast.JoinedStr(), *_]) if name in MAKERS:
                    yield from (f"{mark.key}_nobody_out" for mark in MARKS if mark.needs_out)
                case ast.Call(func=ast.Name(name)) if name in MAKERS:
                    assert path.stem in ("doubts", "errors"), f"{path} hides a code from this test"
                case ast.Dict(keys=[ast.Constant("code"), *_], values=[ast.Constant(code), *_]):
                    yield code


def codes_in_the_page():
    for path in (WEB / "src").rglob("*.js"):
        yield from re.findall(r'refusal\("(\w+)"', path.read_text(encoding="utf-8"))


def test_every_error_and_hint_is_worded(outlines):
    codes = {*codes_in_python(), *codes_in_the_page(), *QUESTIONS}
    worded = {re.split("[.:]", entry)[-2] for entry in outlines["de"]}
    assert {"newer_version", "lone_low_ace", "match_closed", "joker_out_nobody_out"} <= codes
    assert codes - worded == set()


def worded_paths(outlines):
    return {entry.partition(".")[2].rpartition(":")[0] for entry in outlines["de"]}


def test_every_choice_of_a_reading_is_worded(outlines):
    topics = SETTINGS | {topic: DETAILS[topic] for topic in ("column", "row", "word")}
    paths = {f"{topic}.{value}" for topic, values in topics.items() for value in values}
    assert paths | {f"settings.{one}" for one in SETTINGS} <= worded_paths(outlines)
