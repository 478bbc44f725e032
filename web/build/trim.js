// Cuts to the Python that Pyodide imports at each start. The page only ever calls one
// plain function, so it can do without the event loop, the package installer and introspection.
// Each edit must match: after an upgrade, one that no longer does stops the build.

/** @typedef {[pattern: RegExp | string, replacement: string]} Edit */

/** @type {(replacement: string) => Edit} */
const whole = (replacement) => [/^.*$/s, replacement];

/**
 * Import a module where it is used instead of at the top. It ships only if that code runs while
 * the build traces the start.
 * @param {string} name
 * @returns {Edit[]}
 */
const defer = (name) => [
  [new RegExp(`^import ${name}\n|(?<=^import .*)(\\b${name},|,${name}$)`, "m"), ""],
  [new RegExp(`(?<![\\w.])${name}\\.(?=\\w)`, "g"), `__import__('${name}').`],
];

/** @type {Record<string, Edit[]>} */
const PYTHON_EDITS = {
  // Pyodide's C half imports asyncio, but looks into it only when something is awaited.
  "asyncio/__init__.py": [whole("")],
  // It also wants one function from inspect, so a stand-in holds that name while it starts.
  "_pyodide/__init__.py": [
    [
      "from . import _base",
      `import sys
_inspect = sys.modules["inspect"] = type(sys)("inspect")
_inspect.iscoroutinefunction = lambda function: False
$&`,
    ],
  ],
  // This takes the stand-in away again, in place of importing what saves and restores state.
  "pyodide/__init__.py": [[/^from \. import _state.*/ms, 'import sys\ndel sys.modules["inspect"]']],
  // The installer brings in the archive and path libraries, and we install no package.
  "pyodide/_package_loader.py": [
    whole(`
class _Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): pass
`),
  ],
  // Only its helpers for relaxed calls use inspect, and we make none.
  "pyodide/code.py": [[/^from inspect import .*/m, ""]],
  // It works out signatures with inspect, for docstrings that do not ship.
  "_pyodide/docstring.py": [whole('def get_cmeth_docstring(func): return ""')],
  // It inspects a function to get the default signature for calls into JavaScript; this is the result.
  "_pyodide/jsbind.py": [
    [/^from inspect import \([^)]*\)/m, ""],
    ["no_default = Parameter.empty", "no_default = object()"],
    [
      "func_to_sig_inner(_default_sig_stencil, None)",
      `JsFuncSignature(_default_sig_stencil, False, 0, (), (), py2js_default, (), (), (),
        py2js_default, js2py_default_call_result)`,
    ],
  ],
  "_pyodide/_base.py": [
    // Only a trailing semicolon needs the tokenizer.
    ["import tokenize\n", ""],
    ["    source_io = StringIO(source)", '    return source.rstrip().endswith(";")\n$&'],
    // Only indented code needs textwrap.
    [
      "from textwrap import dedent as _dedent",
      `def _dedent(text):
    return __import__("textwrap").dedent(text) if text.lstrip("\\n")[:1].isspace() else text`,
    ],
  ],
  // These abstract bases add nothing at run time, and bring in importlib.resources.
  "_pyodide/_importhook.py": [[/^from importlib.abc .*/m, "Loader = MetaPathFinder = object"]],
  "dataclasses.py": [
    // It needs inspect only for slots and for docstrings.
    ...defer("inspect"),
    // Without docstrings, every dataclass would have one made up from its signature.
    ["if not getattr(cls, '__doc__'):", "if False:"],
  ],
  // An optional part's data lies in plain folders, so it needs no archives or temporary files.
  "importlib/resources/__init__.py": [
    whole(`
import importlib, pathlib
def files(package): return pathlib.Path(importlib.import_module(package).__file__).parent
`),
  ],
  // These are needed only once a failure is reported.
  "traceback.py": ["_colorize", "codeop", "textwrap", "tokenize"].flatMap(defer),
};

/**
 * @param {string} name
 * @param {string} source
 * @param {Edit[]} edits
 */
function edit(name, source, edits) {
  return edits.reduce((text, [pattern, replacement]) => {
    const edited = text.replace(pattern, replacement);
    if (edited === text) throw new Error(`${name} no longer holds ${pattern}`);
    return edited;
  }, source);
}

/** @param {Record<string, string>} sources by path */
export function trimPython(sources) {
  const edited = Object.entries(PYTHON_EDITS).map(([path, edits]) => [
    path,
    edit(path, sources[path], edits),
  ]);
  return { ...sources, ...Object.fromEntries(edited) };
}
