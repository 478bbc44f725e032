"""Find and precompile the Python that ships. Runs inside Pyodide, whose bytecode this must be.

Imports here are few on purpose: whatever is in `sys.modules` is taken to be needed.
"""

import ast
import codecs
import contextlib
import importlib
import importlib.util
import marshal
import sys
from pathlib import Path

# Modules that C code imports on first use of a function, where no import statement shows it.
HIDDEN_IMPORTS = {"strptime": "_strptime"}
UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(path: str, source: str) -> bytes:
    """The .pyc file of `source`, without docstrings and assertions, and with no date in it."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def load_needs(path: str) -> None:
    """Load the module at `path` and every module and codec it names, however deep in a function."""
    importlib.import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for node in ast.walk(ast.parse(Path(path).read_bytes())):
        match node:
            case ast.Import(names=names):
                for alias in names:
                    importlib.import_module(alias.name)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                __import__(module, fromlist=[alias.name for alias in names])
            case ast.Attribute(attr=name) if name in HIDDEN_IMPORTS:
                importlib.import_module(HIDDEN_IMPORTS[name])
            case ast.Constant(value=str(text)) if any(map(str.isalpha, text)):
                with contextlib.suppress(LookupError, ValueError):
                    codecs.lookup(text)


def loaded_files() -> list[str]:
    """The files of the standard library's archive that have been imported so far."""
    origins = (getattr(vars(module).get("__spec__"), "origin", None) for module in _modules())
    return sorted({origin.partition(".zip/")[2] for origin in origins if origin} - {""})


def _modules() -> list[object]:
    return [module for module in sys.modules.values() if isinstance(module, type(sys))]
