"""The examples in the README and the manual are true."""

import doctest
import re

import pytest

from romme_core import cli, read_match
from romme_core.bridge import formats
from web.build.tools import ROOT

LIBRARY = ROOT / "docs/library.md"


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("page", [ROOT / "README.md", LIBRARY], ids=lambda page: page.name)
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 3) == (0, True)


def test_the_commands_print_what_is_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    sheet = re.findall(r"(?m)^\.\.\. (\w+,.*)$", block(LIBRARY, "python"))
    (tmp_path / "evening.csv").write_text("\n".join(sheet), encoding="utf-8")
    _, *sessions = block(LIBRARY, "console").split("$ romme ")
    assert len(sessions) == 2
    for command, _, shown in (session.partition("\n") for session in sessions):
        assert cli.main(command.split()) == 0
        assert capsys.readouterr().out == shown


def test_the_example_match_file_exports_as_the_example_csv():
    page = ROOT / "docs/formats.md"
    words = {"deal": "Deal", "out": "Went out", "total": "Total"}
    exported = formats.export(block(page, "json"), ",", words)
    assert exported.replace("\r", "").startswith("\ufeff" + block(page, "csv"))
    assert len(read_match(block(page, "csv")).deals) == 2
