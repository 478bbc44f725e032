// The licence notices of everything that the site bundles.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText, WEB } from "./files.js";

/** @param {string} name */
const licence = (name) => readText(`licences/${name}.txt`);

/** What is compiled into Pyodide's WebAssembly, where the bundler cannot see it. */
const insidePyodide = () => [
  ["Python, and the software that it incorporates", licence("python")],
  ["Emscripten", `Copyright (c) The Emscripten Authors\n\n${licence("MIT")}`],
  ["musl", `Copyright (c) Rich Felker, et al.\n\n${licence("MIT")}`],
  ["HACL*", `Copyright (c) INRIA, CMU, Microsoft and contributors\n\n${licence("MIT")}`],
  ["bzip2", licence("bzip2")],
  ["Zstandard", licence("zstd")],
];

/** @param {string} folder of an npm package, relative to web/ */
function packageNotice(folder) {
  const { name, version, license, author } = JSON.parse(readText(`${folder}/package.json`));
  const file = readdirSync(join(WEB, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readText(`${folder}/${file}`)
    : `Copyright (c) ${author ?? `the ${name} contributors`}\n\n${licence(license)}`;
  return [`${name} ${version} (${license})`, text];
}

/** @param {string[]} inputs the files that went into the bundles */
export function notices(inputs) {
  const folders = inputs.flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const sections = [...[...new Set(folders)].sort().map(packageNotice), ...insidePyodide()];
  return [
    `Rommé bundles the software below.

Pyodide's source is at https://github.com/pyodide/pyodide. Python's standard library, Pyodide and
PyScript are cut down and changed to start sooner; web/build/trim.js and web/build/runtime.js in
Rommé's source hold every change.`,
    ...sections.map(([title, text]) => `${"=".repeat(80)}\n${title}\n\n${text.trim()}`),
  ].join("\n\n");
}
