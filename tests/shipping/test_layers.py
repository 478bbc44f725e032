"""Imports run one way, in Python and in JavaScript."""

import ast
import graphlib
import re
import sys

from web.build.tools import ROOT, WEB

SOURCE = WEB / "src"
# From the top down. A folder may import from its own line and the lines below.
JAVASCRIPT_LAYERS = [
    {"main.js"},
    {"screens"},
    {"ui"},
    {"state"},
    {"storage", "engine", "offline", "i18n"},
]
PYTHON_LAYERS = [
    {"", "__main__"},
    {"cli"},
    {"server"},
    {"bridge"},
    {"formats", "history", "referee", "game", "plain_data"},
    {"errors"},
]
OUTSIDE_THE_BROWSER = {"__main__", "cli", "server"}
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


def javascript_imports(pattern):
    return {
        path: {
            target
            for name in re.findall(pattern, path.read_text(encoding="utf-8"))
            if (target := (path.parent / name).resolve()).is_relative_to(SOURCE)
        }
        for path in SOURCE.rglob("*.js")
    }


STATIC = r'(?m)^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)"'
# Types in comments, such as `import("./x.js").Name`, load nothing.
DYNAMIC = r'\bimport\("(\.[^"]+)"\)(?!\.[A-Z])'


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
        assert packages <= sys.stdlib_module_names, module
        if module.removeprefix("romme_core.") not in OUTSIDE_THE_BROWSER:
            assert not packages & IMPURE, module


def test_javascript_imports_run_downwards():
    assert upward(javascript_imports(STATIC), javascript_depth) == []
    assert upward(javascript_imports(DYNAMIC), javascript_depth) == []


def test_static_javascript_imports_have_no_cycle():
    graphlib.TopologicalSorter(javascript_imports(STATIC)).prepare()
