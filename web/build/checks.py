"""Run the linters, the type checkers, the tests and the benchmark."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from web.build.tools import ROOT, WEB, BuildError, build_site, generate, node, prepare, python, run

BIOME = WEB / "node_modules/@biomejs/biome/bin/biome"
TSC = WEB / "node_modules/typescript/bin/tsc"
TYPESCRIPT_PROJECTS = ("tsconfig.json", "build/tsconfig.json", "src/offline/tsconfig.worker.json")
CHROMIUM_SETTING = "ROMME_CHROMIUM"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without a browser around it, which takes a sixth less time over a test.
HEADLESS_SHELL = "chromium-headless-shell"


def _run_all(*commands: Sequence[str | Path]) -> None:
    """Run every command, so that one pass shows every complaint."""
    failures = []
    for command in commands:
        try:
            run(*command)
        except BuildError as error:
            failures.append(str(error))
    if failures:
        raise BuildError("\n".join(failures))


def lint() -> None:
    py, js = python(), node()
    generate()
    _run_all(
        [py, "-m", "ruff", "check", "--quiet"],
        [py, "-m", "ruff", "format", "--check", "--quiet"],
        [py, "-m", "mypy"],
        [js, BIOME, "check", "--error-on-warnings"],
        *((js, TSC, "--project", WEB / project) for project in TYPESCRIPT_PROJECTS),
        *([actionlint] for actionlint in [shutil.which("actionlint")] if actionlint),
    )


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
    """What comes before pytest: the lint, the page's own tests and the build."""
    with ThreadPoolExecutor() as pool, TemporaryDirectory() as folder:
        installing = pool.submit(python)
        js = node()
        generate()
        # Each keeps only one core busy. The build fills the cache that pytest's would wait for.
        page = pool.submit(run, js, "--test", *sorted((ROOT / "tests/page").glob("*.test.js")))
        site = pool.submit(build_site, Path(folder))
        installing.result()
        lint()
        page.result()
        site.result()


def test(pytest_arguments: list[str]) -> None:
    """With no arguments but `--thorough`: `check`, and then pytest side by side."""
    node()
    arguments = pytest_arguments
    if arguments in ([], ["--thorough"]):
        check()
        arguments = [*arguments, "-n", "auto"]
    _provide_chromium()
    run(python(), "-m", "pytest", "--dist=loadgroup", *arguments)


def drive(module: str, arguments: list[str]) -> None:
    """Run a script that drives the built site in Chromium."""
    _provide_chromium()
    # It runs where it was called, so that the names of files mean what they did there.
    os.environ["PYTHONPATH"] = str(ROOT)
    run(python(), "-P", "-m", module, *arguments, cwd=Path.cwd())
