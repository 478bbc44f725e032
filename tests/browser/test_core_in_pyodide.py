"""The core's tests in the browser, against the modules and the cut library that ship."""

import base64
import importlib.util
import io
import json
import shutil
import zipfile
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.conftest import LEAN
from tests.browser.harness import install_part, run_python
from tests.browser.scorer import menu, pick
from tests.core.matches import DATA
from web.build.tools import ROOT, WEB

TOOLS = [
    "pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments",
    "hypothesis", "_hypothesis_globals", "sortedcontainers", "openpyxl", "et_xmlfile",
]  # fmt: skip

# Between them they use every part of the core, and so all that it needs of the library.
EACH_PART = [
    *(
        "game/test_calls.py",
        "referee/test_calls.py",
        "camera/test_calls.py",
        "history/test_stats.py",
    ),
    *("formats/test_exchange.py", "formats/test_spreadsheets.py", "formats/test_workbook.py"),
    "tournament/test_evening.py",
]

RUN = """
import js, json
scope = {"__file__": "inside_pyodide.py"}
exec(given.source, scope)
result = json.dumps(scope["run"](list(given.chosen), *(one.to_bytes() for one in js.archives)))
"""

FETCH = """async (names) => {
    const bytesOf = async (name) => (await fetch(name)).arrayBuffer();
    window.archives = await Promise.all(names.map(bytesOf));
}"""

READ_WORKBOOK = """
import binascii, json
from romme_core.formats.spreadsheet.workbook import read_workbook
tabs = read_workbook(binascii.a2b_base64(given.data))
result = json.dumps(dict(tabs))
"""


def check_the_part_for_workbooks(page):
    """Before any library is lent, which would hide a module that the part lacks."""
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Jörg", 34.0, date(2019, 1, 12), "=B1"])
    book.save(file)
    read = run_python(page, READ_WORKBOOK, data=base64.b64encode(file.getvalue()).decode())
    assert json.loads(read) == {"Sheet": [["Jörg", "34", "2019-01-12", "=B1"]]}


def project_archive():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:

        def add(path, parent, prefix=""):
            for file in path.rglob("*") if path.is_dir() else [path]:
                if file.is_file() and file.suffix != ".pyc":
                    archive.write(file, prefix + file.relative_to(parent).as_posix())

        for name in ("pyproject.toml", "tests/conftest.py", "tests/core", "tests/data"):
            add(ROOT / name, ROOT)
        for name in TOOLS:
            path = Path(importlib.util.find_spec(name).origin)
            path = path.parent if path.name == "__init__.py" else path
            add(path, path.parent, "tools/")
    return packed.getvalue()


@pytest.mark.parametrize(
    "chosen", [EACH_PART, pytest.param([""], marks=pytest.mark.slow)], ids=["each part", "all"]
)
@pytest.mark.journey
def test_the_core_passes_its_tests_in_the_shipped_runtime(
    new_profile, host, site, tmp_path, chosen
):
    page = new_profile(LEAN).launch(service_workers="block")
    page.goto(host.url)
    source = Path(__file__).with_name("inside_pyodide.py").read_text(encoding="utf-8")
    # This has the page fetch the part that reads spreadsheets, so that it is tested as it ships.
    menu(page, "Open a link or file")
    pick(page, "Choose a file", DATA / "sheets/plain.csv")
    expect(page.get_by_text("From a spreadsheet")).to_be_visible(timeout=60_000)
    for part in ("workbooks", "camera-core"):
        install_part(page, site, part)
    check_the_part_for_workbooks(page)
    host.folder = tmp_path
    shutil.copy(WEB / "node_modules/pyodide/python_stdlib.zip", tmp_path)
    (tmp_path / "project.zip").write_bytes(project_archive())
    page.evaluate(FETCH, ["python_stdlib.zip", "project.zip"])
    chosen = [f"tests/core/{path}" for path in chosen]
    report = json.loads(run_python(page, RUN, source=source, chosen=chosen))
    print(report["output"])
    assert report["status"] == 0
    assert report["core"] == "/library/romme_core/__init__.pyc"
    assert report["guard works"]
