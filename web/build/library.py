"""Find and precompile the Python that ships. Runs inside Pyodide, whose bytecode this must be.

Imports here are few on purpose: whatever is in `sys.modules` is taken to be needed.

Any standard module that romme_core imports joins the first download, even from inside a function.
What the standard library itself imports late does not ship, such as `heapq` for
`Counter.most_common(1)`, and `dataclass(slots=True)` would bring in `inspect`.
"""

import ast
import codecs
import contextlib
import importlib
import importlib.util
import marshal
import os
import sys

# Modules that C code imports on first use of a function, where no import statement shows it.
HIDDEN_IMPORTS = {"strptime": "_strptime"}
# Modules that romme_core imports only once it has the optional part that ships them.
LEFT_TO_PARTS = {"zipfile"}
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
LIBRARY = os.environ["PYTHONPATH"]
UNCHECKED_HASH = (1).to_bytes(4, "little")


def _source(path: str) -> bytes:
    with open(LIBRARY + path, "rb") as file:  # noqa: PTH123
        return file.read()


def _bare(path: str) -> ast.Module:
    """A source without its docstrings and function annotations."""
    tree = ast.parse(_source(path))
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node, clean=False):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        # The bridge decodes the arguments of its calls by their annotations.
        if isinstance(node, ast.FunctionDef) and "call" not in map(
            ast.unparse, node.decorator_list
        ):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree


def short_source(path: str) -> bytes:
    """It packs to less than half the size of its bytecode. Its lines have other numbers."""
    return ast.unparse(_bare(path)).encode()


def bytecode(path: str) -> bytes:
    """The .pyc file of a source, with no date or assertions."""
    code = compile(_bare(path), path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def _is_here(module: str) -> bool:
    package = module.partition(".")[0]
    return package not in LEFT_TO_PARTS and importlib.util.find_spec(package) is not None


def load_needs(path: str) -> None:
    """Load the module at `path` and every module and codec it names, however deep in a function."""
    importlib.import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for node in ast.walk(ast.parse(_source(path))):
        match node:
            case ast.Import(names=names):
                for alias in names:
                    importlib.import_module(alias.name)
            case ast.ImportFrom(module=str(module)) if not _is_here(module):
                pass  # It comes with an optional part.
            case ast.ImportFrom(module=str(module), names=names, level=0):
                __import__(module, fromlist=[alias.name for alias in names])
            case ast.Attribute(attr=name) if name in HIDDEN_IMPORTS:
                importlib.import_module(HIDDEN_IMPORTS[name])
            case ast.Constant(value=str(text)) if any(map(str.isalpha, text)):
                with contextlib.suppress(LookupError, ValueError):
                    codecs.lookup(text)


def loaded_sources() -> list[str]:
    """The library's source files that have been imported so far."""
    specs = (vars(each).get("__spec__") for each in sys.modules.values() if type(each) is type(sys))
    origins = {
        spec.origin for spec in specs if spec and spec.origin and spec.origin.endswith(".py")
    }
    return sorted(origin.removeprefix(LIBRARY) for origin in origins if origin.startswith(LIBRARY))
