"""Run the linters, the type checkers, the tests and the benchmark."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import compress
from pathlib import Path
from subprocess import PIPE, STDOUT

from web.build.tools import ROOT, WEB, BuildError, generate, node, prepare, python, run

BIOME = WEB / "node_modules/@biomejs/biome/bin/biome"
TSC = WEB / "node_modules/typescript/bin/tsc"
TYPESCRIPT_PROJECTS = ("tsconfig.json", "build/tsconfig.json", "src/offline/tsconfig.worker.json")
CHROMIUM_SETTING = "ROMME_CHROMIUM"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without a browser around it, which takes a sixth less time over a test.
HEADLESS_SHELL = "chromium-headless-shell"


Command = Sequence[str | Path]


def _run_all(*commands: Command, beside: Sequence[Command] = ()) -> None:
    """Run every command, so that one pass shows every complaint. Those `beside` run meanwhile."""
    with ThreadPoolExecutor(1) as pool:
        aside = pool.map(_run_aside, beside)
        codes = [subprocess.run(one, cwd=ROOT, check=False).returncode for one in commands]
        failed = compress([*commands, *beside], [*codes, *aside])
    if lines := [f"Failed: {' '.join(map(str, command))}" for command in failed]:
        raise BuildError("\n".join(lines))


def _run_aside(command: Command) -> int:
    """Its output comes in one piece, so that it does not mix with another command's."""
    done = subprocess.run(command, cwd=ROOT, stdout=PIPE, stderr=STDOUT, check=False)
    if done.stdout:
        print(f"\n{done.stdout.decode(errors='replace')}", end="", flush=True)
    return done.returncode


def _tools() -> tuple[Path, str]:
    """Python and Node with their packages, and the generated files that the checks read."""
    with ThreadPoolExecutor(1) as pool:
        py = pool.submit(python)
        js = node()
        generate()
        return py.result(), js


def _linters(py: Path, js: str) -> list[Command]:
    projects: list[Command] = [[js, TSC, "--project", WEB / one] for one in TYPESCRIPT_PROJECTS]
    return [
        [py, "-m", "ruff", "check", "--quiet"],
        [py, "-m", "ruff", "format", "--check", "--quiet"],
        [py, "-m", "mypy"],
        [js, BIOME, "check", "--error-on-warnings"],
        *projects,
        *([actionlint] for actionlint in [shutil.which("actionlint")] if actionlint),
    ]


def _page_tests(js: str) -> Command:
    files = sorted(path.relative_to(ROOT) for path in ROOT.glob("tests/page/*.test.js"))
    os.environ["ROMME_PYTHON"] = str(python())
    return [js, "--test", "--test-reporter=spec", *files]


def lint() -> None:
    _run_all(*_linters(*_tools()))


def reformat(paths: list[str]) -> None:
    py = python()
    _run_all(
        [py, "-m", "ruff", "check", "--fix-only", "--quiet", *_python_paths(paths)],
        [py, "-m", "ruff", "format", "--quiet", *_python_paths(paths)],
        [node(), BIOME, "check", "--write", "--no-errors-on-unmatched", *paths],
    )


def _python_paths(paths: list[str]) -> list[str]:
    # Ruff reads any file that it is given by name as Python.
    return ["--force-exclude", "--exclude=*.js,*.css,*.json,*.md", *paths] if paths else []


def installed_chromium(*, bare: bool = False) -> str | None:
    """The Chromium that the setting names or PATH holds; with None, Playwright uses its own."""
    if chosen := os.environ.get(CHROMIUM_SETTING):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"{CHROMIUM_SETTING} names {chosen}, which is not a program.")
    names = (HEADLESS_SHELL, *CHROMIUM_NAMES) if bare else (*CHROMIUM_NAMES, HEADLESS_SHELL)
    return next(filter(None, map(shutil.which, names)), None)


def _provide_chromium() -> None:
    if installed_chromium():
        return
    download: list[str | Path] = [python(), "-m", "playwright", "install", "--no-shell", "chromium"]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root:
        download.append("--with-deps")
    if subprocess.run(download, cwd=ROOT, stdout=sys.stderr, check=False).returncode == 0:
        return
    if is_root and shutil.which("apt-get"):
        prepare("apt-get", "update", "-qq")
        prepare("apt-get", "install", "-qq", "--yes", "--no-install-recommends", HEADLESS_SHELL)
        return
    raise BuildError(
        "The tests need Chromium, and Playwright could not download it. Run "
        f"`sudo apt-get install chromium`, or set {CHROMIUM_SETTING} to a Chromium or Chrome."
    )


def check() -> None:
    """The part of `test` that needs no pytest: the lint and the page's own tests."""
    py, js = _tools()
    _run_all(*_linters(py, js), beside=[_page_tests(js)])


def test(pytest_arguments: list[str]) -> None:
    """With no arguments, every check side by side. With any, only pytest."""
    py, js = _tools()
    _provide_chromium()
    workers = ["-n", "auto"] if pytest_arguments in ([], ["--slow"]) else []
    _run_all(
        [py, "-m", "pytest", "--dist=loadgroup", *workers, *pytest_arguments],
        beside=[] if pytest_arguments else [*_linters(py, js), _page_tests(js)],
    )


def drive(module: str, arguments: list[str]) -> None:
    """Run a script that drives the built site in Chromium."""
    _provide_chromium()
    # It runs where it was called, so that the names of files mean what they did there.
    os.environ["PYTHONPATH"] = str(ROOT)
    run(python(), "-P", "-m", module, *arguments, cwd=Path.cwd())
