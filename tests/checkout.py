"""Copies of the source tree, for tests that build something other than what is checked out."""

import shutil

from web.build.tools import ROOT, WEB

MADE_BY_TOOLS = shutil.ignore_patterns("node_modules", "generated", "__pycache__")


def copy_checkout(target, *, with_tools):
    for folder in ("romme_core", "web"):
        shutil.copytree(ROOT / folder, target / folder, ignore=MADE_BY_TOOLS)
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, target)
    if with_tools:
        (target / "web/node_modules").symlink_to(WEB / "node_modules", target_is_directory=True)
        (ROOT / ".cache").mkdir(exist_ok=True)
        shutil.copytree(ROOT / ".cache", target / ".cache", ignore=shutil.ignore_patterns("wheel"))
    return target


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def first_visit(site):
    """The names of the files that every device keeps: all but the optional parts and pictures."""
    return {name for name in files_in(site) if not name.startswith(("parts/", "screenshots/"))}
