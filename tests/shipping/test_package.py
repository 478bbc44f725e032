"""The wheel, built the way a user's pip builds it and used far from the checkout."""

import ast
import json
import os
import re
import socket
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tests.checkout import copy_checkout, files_in
from web.build.tools import ROOT

pytestmark = pytest.mark.xdist_group("package")

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
BUILD_WHEEL = [*PIP, "wheel", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--wheel-dir"]


@pytest.fixture(scope="module", params=["checkout", pytest.param("clone", marks=pytest.mark.slow)])
def wheel(tmp_path_factory, request, site):  # noqa: ARG001 (The first build fills the cache.)
    """From a git URL, pip makes a fresh clone, with no packages and nothing cached."""
    is_clone = request.param == "clone"
    source = copy_checkout(tmp_path_factory.mktemp("source"), with_tools=not is_clone)
    out = tmp_path_factory.mktemp("wheel")
    origin = as_repository(source) if is_clone else source
    subprocess.run([*BUILD_WHEEL, out, origin], check=True, timeout=400)
    return next(out.glob("romme-*-py3-none-any.whl"))


def as_repository(source):
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
        subprocess.run([*git, *command], check=True)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def romme(wheel, tmp_path_factory):
    """Starts the installed command, with no Node on its PATH and without its dependencies."""
    home = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run(
        [*PIP, "--python", home, "install", "--no-index", "--no-deps", wheel], check=True
    )

    def start(*arguments):
        return subprocess.Popen(
            [scripts / "romme", *map(str, arguments)],
            cwd=home,
            env={**os.environ, "PATH": str(scripts)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    return start


def test_a_build_elsewhere_gives_the_same_site_byte_for_byte(wheel, site):
    with zipfile.ZipFile(wheel) as archive:
        packed = {
            name.removeprefix("romme_core/site/"): archive.read(name)
            for name in archive.namelist()
            if name.startswith("romme_core/site/")
        }
    built = files_in(site)
    assert sorted(packed) == sorted(built)
    assert [name for name in built if packed[name] != built[name]] == []


def test_the_wheel_is_typed_and_depends_only_on_the_readers_of_spreadsheets(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(next(name for name in names if name.endswith("/METADATA")))
    assert "romme_core/py.typed" in names
    assert all(name.startswith(("romme_core/", "romme-")) for name in names)
    assert re.findall(rb"Requires-Dist: (\S+)", metadata) == [
        b"chardet==7.7.0",
        b"python-calamine==0.12.0",
    ]


def test_the_installed_command_scores_a_match(romme):
    out, _ = romme("score", ROOT / "tests/data/match-v1.json", "--json").communicate(timeout=60)
    assert json.loads(out)["standings"][0]["rank"] == 1


def test_without_chardet_a_spreadsheet_gets_a_clear_message(romme):
    _, error = romme("score", ROOT / "tests/data/sheets/plain.csv").communicate(timeout=60)
    assert error.strip().endswith("needs the package chardet: pip install chardet")


def test_the_installed_command_serves_the_app_on_loopback(romme, site):
    with romme("serve", "--port", 0) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url) as page:
                assert page.read() == (site / "index.html").read_bytes()
            with direct.open(f"{url}runtime/{next(site.glob('runtime/*.wasm')).name}") as wasm:
                assert wasm.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_a_busy_port_gets_a_clear_message(romme):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = romme("serve", "--port", port)
        _, error = server.communicate(timeout=60)
    assert server.returncode == 2
    assert error.strip() == (
        f"romme: Cannot serve on port {port}: it is already in use. Choose another with --port."
    )


def test_a_build_from_source_without_node_says_so(tmp_path):
    done = subprocess.run(
        [*BUILD_WHEEL, tmp_path, ROOT],
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode != 0
    assert "needs Node.js 20 or newer" in done.stderr
    assert "Traceback" not in done.stderr


def test_on_python_3_9_the_build_gets_as_far_as_its_version_message():
    ast.parse((ROOT / "build.py").read_bytes(), feature_version=(3, 9))
    as_old = "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path('build.py')"
    done = subprocess.run(
        [sys.executable, "-c", as_old], cwd=ROOT, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr.strip()) == (
        1,
        "Rommé needs Python 3.11 or newer.".encode(),
    )
