// Edits to what Pyodide and PyScript run at each start. The page only ever calls one plain function,
// so it can do without the event loop, the package installer, dynamic linking and introspection.
// Each edit must match: after an upgrade, one that no longer does stops the build.

/** @typedef {[pattern: RegExp | string, replacement: string]} Edit */

export const DATACLASS_METHODS = "romme_core/dataclass_methods.marshal";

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
  "pyodide/__init__.py": [[/^from \. import _state.*/ms, 'import sys\ndel sys.modules["inspect"]']],
  "pyodide/_package_loader.py": [
    whole(`
class _Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): pass
`),
  ],
  "pyodide/code.py": [[/^from inspect import .*/m, ""]],
  "_pyodide/docstring.py": [whole('def get_cmeth_docstring(func): return ""')],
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
    [
      "from textwrap import dedent as _dedent",
      `def _dedent(text):
    return __import__("textwrap").dedent(text) if text.lstrip("\\n")[:1].isspace() else text`,
    ],
  ],
  "_pyodide/_importhook.py": [[/^from importlib.abc .*/m, "Loader = MetaPathFinder = object"]],
  "dataclasses.py": [
    ...defer("inspect"),
    // Without docstrings, every dataclass would have one made up from its signature.
    ["if not getattr(cls, '__doc__'):", "if False:"],
    // The methods that it generates are compiled by the build too, and looked up by their source.
    ["exec(txt, self.globals, ns)", "exec(_method_code(txt), self.globals, ns)"],
    [
      /$/,
      `
import marshal, os
try:
    with open(os.environ["PYTHONPATH"] + "${DATACLASS_METHODS}", "rb") as file:
        _methods = marshal.loads(file.read())
except FileNotFoundError:
    _methods = {}
def _method_code(source):
    if source not in _methods:
        _methods[source] = compile(source, "<string>", "exec")
    return _methods[source]
`,
    ],
  ],
  "traceback.py": ["_colorize", "codeop", "textwrap", "tokenize"].flatMap(defer),
  "pyscript/display.py": ["base64", "html"].flatMap(defer),
  "pyscript/events.py": defer("inspect"),
  "pyscript/util.py": defer("inspect"),
};

/** @type {Edit[]} */
const EMSCRIPTEN_EDITS = [
  // The tables through which a loaded library would find the interpreter's 8,000 symbols.
  ["updateGOT(origExports);", ""],
  ["updateTableMap(0,wasmTable.length)", ""],
  // Each pointer to an OpenGL function would cost a WebAssembly module of its own.
  [
    "if(entry.value==-1){var value=",
    'if(symName.startsWith("emscripten_gl"))entry.value=0;else $&',
  ],
  // In brackets, the browser compiles the function as it downloads, off the main thread.
  [
    /^async function _createPyodideModule(.*)export default _createPyodideModule;/s,
    "export default (async function$1);",
  ],
];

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

/** Emscripten's JavaScript declares and assigns a variable for every export, and uses few.
 * @param {string} source */
function withoutUnusedExports(source) {
  const assignment = /(?<![\w=])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value)?;/g;
  /** @type {Map<string, number>} */
  const mentions = new Map();
  for (const [word] of source.replace(assignment, "").matchAll(/\w+/g)) {
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }
  const exported = [...source.matchAll(assignment)].map(([, name]) => name);
  const unused = new Set(exported.filter((name) => mentions.get(name) === 1));
  return source
    .replace(assignment, (statement, name) => (unused.has(name) ? "" : statement))
    .replace(/,(\w+)(?=[,;])/g, (declaration, name) => (unused.has(name) ? "" : declaration));
}

/** @param {string} source of pyodide.asm.mjs */
export const trimEmscripten = (source) =>
  edit("pyodide.asm.mjs", withoutUnusedExports(source), EMSCRIPTEN_EDITS);
