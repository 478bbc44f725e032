"""Install the pinned tools on demand, and build the site with them."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import TextIO

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PYODIDE = PROJECT["tool"]["romme"]["pyodide"]
OLDEST_NODE = 20


class BuildError(Exception):
    """A step failed; the message is all that the user needs to see."""


def run(*command: str | Path, cwd: Path = ROOT, stdout: TextIO | None = None) -> None:
    if subprocess.run(command, cwd=cwd, stdout=stdout, check=False).returncode:
        raise BuildError(f"Failed: {' '.join(map(str, command))}")


def prepare(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a step with its output on stderr, apart from what the command was asked to print."""
    run(*command, cwd=cwd, stdout=sys.stderr)


def _install_once(stamp: Path, wanted: bytes, install: Callable[[], None]) -> None:
    digest = hashlib.sha256(wanted).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def node() -> str:
    """Return the path of Node, with the packages of web/package.json installed."""
    needed = f"Building Rommé from source needs Node.js {OLDEST_NODE} or newer, with npm"
    program, npm = shutil.which("node"), shutil.which("npm")
    if not program or not npm:
        raise BuildError(f"{needed}, on PATH. Install it from nodejs.org, or use a built wheel.")
    version = subprocess.check_output([program, "--version"], text=True).strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}; found {version}.")
    _install_once(
        WEB / "node_modules" / ".installed",
        (WEB / "package-lock.json").read_bytes(),
        lambda: prepare(
            npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=WEB
        ),
    )
    return program


def _python_of(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _python_with(pins: list[str], environment: Path) -> Path:
    program = _python_of(environment)

    def install() -> None:
        prepare(sys.executable, "-m", "venv", environment)
        prepare(program, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins)

    _install_once(environment / ".installed", " ".join(pins).encode(), install)
    return program


def python() -> Path:
    """Return the Python of .venv, with the development tools installed."""
    pins = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"]
    return _python_with(pins, ROOT / ".venv")


def train(arguments: list[str]) -> None:
    """Make the camera's model, with tools that nothing else needs."""
    program = _python_with(PROJECT["dependency-groups"]["training"], ROOT / ".training/venv")
    # Without these, glibc frees memory after every training step and has to request it again.
    os.environ.update(MALLOC_TRIM_THRESHOLD_="4000000000", MALLOC_MMAP_THRESHOLD_="1000000000")
    run(program, "-m", "web.training", *arguments)


def _pyodide_wheel(pin: str, sha256: str) -> Path:
    """The folder in .cache with a compiled package's wheel for Pyodide, unpacked."""
    target = ROOT / ".cache" / sha256
    if target.exists():
        return target
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as name:
        work = Path(name)
        # While our own wheel is built, this Python has no pip, and PYTHONPATH hides any other.
        prepare(sys.executable, "-I", "-m", "venv", work / "venv")
        pip = (_python_of(work / "venv"), "-I", "-m", "pip", "--disable-pip-version-check")
        wanted = ["--python-version", PYODIDE["python"], "--platform", PYODIDE["platform"]]
        prepare(*pip, "download", "--quiet", "--no-deps", *wanted, "--dest", work, pin)
        (wheel,) = work.glob("*.whl")
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != sha256:
            raise BuildError(f"{wheel.name} does not have the hash that pyproject.toml pins.")
        shutil.unpack_archive(wheel, work / "files", "zip")
        # Another build may have got there first.
        if not target.exists():
            (work / "files").rename(target)
    return target


def _package_folder(pin: str) -> Path:
    """Where a pinned package lies: in this Python if it has that version, or else in .cache."""
    name, version = pin.split("==")
    if name in PYODIDE["sha256"]:
        return _pyodide_wheel(pin, PYODIDE["sha256"][name])
    target = ROOT / ".cache" / f"{name}-{version}"
    found = metadata.distributions(name=name, path=[*sys.path, str(target)])
    if installed := next((one for one in found if one.version == version), None):
        return Path(str(installed.locate_file("")))
    quiet = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile"]
    run(sys.executable, "-m", "pip", "install", *quiet, "--target", target, pin)
    return target


def _catalogues() -> str:
    """An empty object for each catalogue of words, which the page fills, typed as in English."""
    return "".join(
        f'export const {name} = /** @type {{typeof import("../src/locales/en/{path.name}").{name}}}'
        " */ ({});\n"
        for path in sorted((WEB / "src/locales/en").glob("*.js"))
        for name in re.findall(
            r"^export const (\w+)", path.read_text(encoding="utf-8"), re.MULTILINE
        )
    )


def generate() -> None:
    """Write what the page imports as #bridge, #declared, #release and #words to web/generated."""
    from web.build.bridge_types import bridge_types
    from web.build.declared import declared

    digest = hashlib.sha256()
    for source in sorted((ROOT / "romme_core").rglob("*.py"), key=Path.as_posix):
        digest.update(source.read_text(encoding="utf-8").encode())
    release = {"version": PROJECT["project"]["version"], "build": digest.hexdigest()[:12]}
    folder = WEB / "generated"
    folder.mkdir(exist_ok=True)
    for name, text in {
        "bridge.ts": bridge_types(),
        "declared.js": declared(),
        "release.json": json.dumps(release),
        "words.js": _catalogues(),
    }.items():
        if (folder / name).exists() and (folder / name).read_text(encoding="utf-8") == text:
            continue
        # The file is replaced in one step, since another build may be reading it.
        draft = folder / f"{name}.{os.getpid()}"
        draft.write_text(text, encoding="utf-8")
        draft.replace(folder / name)


def build_site(out: Path) -> None:
    """Replace the folder `out` with the site."""
    out = out.resolve()
    if out.exists() and any(out.iterdir()) and not (out / "manifest.webmanifest").exists():
        raise BuildError(f"{out} holds something other than a built site; it was left alone.")
    program = node()
    generate()
    packages = {pin: str(_package_folder(pin)) for pin in PROJECT["project"]["dependencies"]}
    run(program, WEB / "build" / "site.js", out, json.dumps(packages))
