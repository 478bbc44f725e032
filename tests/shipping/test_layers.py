"""Imports run one way, in Python and in JavaScript."""

import ast
import graphlib
import re
import sys

from web.build.tools import ROOT, WEB

SOURCE = WEB / "src"
# From the top down. A folder may import from its own line and the lines below.
JAVASCRIPT_LAYERS = [
    {"main.js", "rest.js", "choose-words.js"},
    {"screens"},
    {"ui"},
    {"session"},
    {"data"},
    {"locales"},
    {"engine", "offline"},
]
PYTHON_LAYERS = [
    {"", "__main__"},
    {"cli", "cli_choices"},
    {"server"},
    {"bridge"},
    {"camera", "formats", "history", "referee", "scorebook", "tournament"},
    {"game"},
    {"values"},
    {"errors"},
]
OUTSIDE_THE_BROWSER = {"__main__", "cli", "cli_choices", "server"}
LIBRARIES = {
    "romme_core.formats.spreadsheet.decoding": {"chardet"},
    "romme_core.formats.spreadsheet.workbook": {"python_calamine"},
}
IMPURE = {"random", "secrets", "time", "uuid", "os", "socket", "js", "pyodide", "pyscript"}


def python_imports():
    """Each module of romme_core, with everything that it imports at any depth."""
    files = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "romme_core").rglob("*.py")
    }
    graph = {module: set() for module in files}
    for module, path in files.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                graph[module].update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{module} has a relative import"
                for alias in node.names:
                    submodule = f"{node.module}.{alias.name}"
                    graph[module].add(submodule if submodule in files else node.module)
    return graph


def python_depth(module):
    part = [*module.split("."), ""][1]
    return next(depth for depth, layer in enumerate(PYTHON_LAYERS) if part in layer)


def javascript_imports():
    """Each module of the page, with those that it imports."""
    loaded = r'\b(?:from|import) "(\.[^"]+)"'
    return {
        path: {(path.parent / name).resolve() for name in re.findall(loaded, code_of(path))}
        for path in SOURCE.rglob("*.js")
    }


def javascript_depth(path):
    part = path.relative_to(SOURCE).parts[0]
    depths = [depth for depth, layer in enumerate(JAVASCRIPT_LAYERS) if part in layer]
    assert depths, f"Give web/src/{part} a place in JAVASCRIPT_LAYERS"
    return depths[0]


def upward(graph, depth):
    assert any(graph.values())
    return [(a, b) for a, targets in graph.items() for b in targets if depth(b) < depth(a)]


def test_python_imports_run_downwards_without_cycles():
    graph = python_imports()
    own = {module: targets & graph.keys() for module, targets in graph.items()}
    assert upward(own, python_depth) == []
    graphlib.TopologicalSorter(own).prepare()


def test_the_core_needs_only_the_standard_library_and_no_clock_or_chance():
    for module, targets in python_imports().items():
        packages = {target.split(".")[0] for target in targets} - {"romme_core"}
        library = LIBRARIES.get(module, set())
        assert packages - library <= sys.stdlib_module_names, module
        if module.removeprefix("romme_core.") not in OUTSIDE_THE_BROWSER:
            assert not packages & IMPURE, module


def test_javascript_imports_run_downwards_without_cycles():
    graph = javascript_imports()
    assert SOURCE / "screens/menu/menu.js" in graph[SOURCE / "rest.js"]
    assert upward(graph, javascript_depth) == []
    graphlib.TopologicalSorter(graph).prepare()


def test_folders_of_screens_form_no_cycle_and_none_imports_the_menu():
    folders = {}
    for path, targets in javascript_imports().items():
        if path.parent.parent.name == "screens":
            others = {one.parent for one in targets if one.parent.parent.name == "screens"}
            folders.setdefault(path.parent, set()).update(others - {path.parent})
    graphlib.TopologicalSorter(folders).prepare()
    assert SOURCE / "screens/menu" in folders.keys() - set().union(*folders.values())


def code_of(path):
    return re.sub(r"(?s:/\*.*?\*/)|(?m:^\s*//.*)", "", path.read_text(encoding="utf-8"))


def files_that_hold(pattern):
    paths = (path for path in SOURCE.rglob("*.js") if re.search(pattern, code_of(path)))
    return {path.relative_to(SOURCE).as_posix() for path in paths}


def test_only_storage_touches_the_browsers_stores():
    stores = r'\b(localStorage|indexedDB|objectStore)\b|from "idb"'
    assert files_that_hold(stores) == {"data/browser.js", "choose-words.js"}


def test_only_the_document_knows_yjs():
    assert files_that_hold('from "yjs"') == {"data/document.js"}


def test_every_script_is_loaded_where_a_failure_gets_a_plain_message():
    assert files_that_hold(r"(?<![.\w])import\(") == {"engine/download.js"}


def test_every_module_is_in_one_of_the_scripts():
    imported = set().union(*javascript_imports().values())
    entries = {
        path.relative_to(SOURCE).as_posix() for path in javascript_imports().keys() - imported
    }
    assert {one for one in entries if not one.startswith(("locales/", "engine/runtime/"))} == {
        *("main.js", "rest.js", "choose-words.js", "offline/service-worker.js"),
        *("screens/camera/part.js", "screens/camera/worker/worker.js"),
    }


def test_every_route_is_added_once():
    routes = (SOURCE / "ui/layout/routes.js").read_text(encoding="utf-8")
    lists = (
        re.findall(r"addRoutes\(\{(.*?)\}\);", code_of(one), re.DOTALL)
        for one in SOURCE.rglob("*.js")
    )
    added = [
        name for found in lists for one in found for name in re.findall(r"(?:^|,)\s*(\w+)", one)
    ]
    assert sorted(added) == sorted(re.findall(r"@property \{.*\} (\w+)", routes))


def test_no_code_outside_its_folder_names_a_language():
    naming = files_that_hold(r"""["'](de|en)(-[A-Z]+)?["']""")
    # English is the language of last resort, and that of Python's own messages.
    assert {one for one in naming if not re.match(r"locales/\w+/", one)} == {
        "locales/phrases.js",
        "ui/notices/notice.js",
    }


def test_only_the_ending_and_the_words_ask_how_a_match_ends():
    # A tournament's matches have only one kind of end, and it sets their length itself.
    paths = (
        one
        for one in (ROOT / "romme_core").rglob("*.py")
        if "tournament" not in str(one.relative_to(ROOT))
    )
    sources = {path.name: path.read_text("utf-8") for path in paths}
    asking = re.compile(r"rules\.(game_end|limit|deals)\b")
    assert [name for name, source in sources.items() if asking.search(source)] == ["ending.py"]
    in_the_page = {
        name for name in files_that_hold(r"\.game_end\b") if not name.startswith("locales/")
    }
    assert in_the_page == {"screens/rules/summary.js"}
