// Edits to the Python that Pyodide and PyScript run at each start. The page only ever calls one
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
const EDITS = {
  // Pyodide's C half imports asyncio, but looks into it only when something is awaited.
  "asyncio/__init__.py": [whole("")],
  "pyodide/__init__.py": [[/^from \. import _state.*/ms, ""]],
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
    ...defer("tokenize"),
    ["    source_io = StringIO(source)", '    if ";" not in source: return False\n$&'],
  ],
  // Without docstrings, every dataclass would have one made up from its signature.
  "dataclasses.py": [...defer("inspect"), ["if not getattr(cls, '__doc__'):", "if False:"]],
  "traceback.py": ["_colorize", "codeop", "tokenize"].flatMap(defer),
  "pyscript/display.py": ["base64", "html"].flatMap(defer),
  "pyscript/events.py": defer("inspect"),
  "pyscript/util.py": defer("inspect"),
};

/** @param {Record<string, string>} sources by path, edited in place */
export function trim(sources) {
  for (const [path, edits] of Object.entries(EDITS)) {
    for (const [pattern, replacement] of edits) {
      const edited = sources[path].replace(pattern, replacement);
      if (edited === sources[path]) throw new Error(`${path} no longer holds ${pattern}`);
      sources[path] = edited;
    }
  }
  return sources;
}
