// The licence notices of everything that the site bundles.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText, WEB } from "./files.js";

const LOADER = "src/engine/runtime";

/** @param {string} name */
const licence = (name) => readText(`licences/${name}.txt`);

/** What is built into Pyodide, where the bundler cannot see it. */
const insidePyodide = () => [
  ["Python, and the software that it incorporates", licence("python")],
  ["Emscripten", `Copyright (c) The Emscripten Authors\n\n${licence("MIT")}`],
  ["musl", `Copyright (c) Rich Felker, et al.\n\n${licence("MIT")}`],
  ["HACL*", `Copyright (c) INRIA, CMU, Microsoft and contributors\n\n${licence("MIT")}`],
  ["hiwire", `Its source is at https://github.com/pyodide/hiwire.\n\n${licence("MPL-2.0")}`],
  ["MiniLZ4", `Copyright (c) 2012 Pierre Curto\n\n${licence("MIT")}`],
  [
    "error-stack-parser and stackframe",
    `Copyright (c) 2017 Eric Wendelin and other contributors\n\n${licence("MIT")}`,
  ],
  ["bzip2", licence("bzip2")],
  ["Zstandard", licence("zstd")],
];

/** ONNX Runtime's npm package names neither its owner nor what is built into it. @param {string} path */
const insideCamera = (path) => [
  "The camera's runtime and model",
  `ONNX Runtime is Copyright (c) Microsoft Corporation. It is changed in one place, to reserve 256 MB
of memory instead of 4 GB. The notices of the software built into it, such as protobuf, RE2 and Abseil,
are in ${path} beside this file. The app's settings link to them.
The model was trained on scenes drawn with GNOME Aisleriot's card themes, the MATE desktop's
wallpapers and free fonts, which docs/camera.md in Rommé's source names.`,
];

/**
 * The Rust crates in a wheel, from its bill of materials. Where there is a choice, MIT is taken.
 * @param {string} wheel
 * @param {{components: {name: string, version: string, scope: string, author?: string, licenses: {expression: string}[]}[]}} sbom
 */
export function crateNotices(wheel, { components }) {
  const used = new Set(["MIT"]);
  const crates = components
    .filter(({ scope }) => scope === "required")
    .map(({ name, version, author, licenses: [{ expression }] }) => {
      const terms = expression.split(" AND ").map((one) => (/\bMIT\b/.test(one) ? "MIT" : one));
      for (const one of terms) used.add(one);
      const owner = author?.replace(/ <.*?>/g, "") ?? `the ${name} contributors`;
      return `${name} ${version} (${terms.join(" and ")}), Copyright (c) ${owner}`;
    });
  const list = [
    "Rust's standard library (MIT), Copyright (c) The Rust Project Contributors",
    ...crates,
  ];
  const texts = [...used].map((name) => `--- ${name} ---\n\n${licence(name).trim()}`);
  return [`The Rust crates in ${wheel}`, [list.join("\n"), ...texts].join("\n\n")];
}

/** Every file of ours that changes Pyodide or PyScript, or stands in for a piece of them. */
function changes() {
  const loader = readdirSync(join(WEB, LOADER))
    .sort()
    .map((name) => `${LOADER}/${name}`);
  return ["build/trim.js", "build/runtime.js", "build/library.py", ...loader].map((path) => [
    `Changes to Pyodide and PyScript: web/${path}`,
    readText(path),
  ]);
}

/** @param {string} folder of an npm package, relative to web/ */
function packageNotice(folder) {
  const { name, version, license, author } = JSON.parse(readText(`${folder}/package.json`));
  const file = readdirSync(join(WEB, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readText(`${folder}/${file}`)
    : `Copyright (c) ${author ?? `the ${name} contributors`}\n\n${licence(license)}`;
  return [`${name} ${version} (${license})`, text];
}

/**
 * @param {string[]} inputs The files that went into the bundles.
 * @param {string[][]} others Further notices, each as a title and a text.
 * @param {string} cameraNotices The path of ONNX Runtime's notices in the site.
 */
export function notices(inputs, others, cameraNotices) {
  const folders = inputs.flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const sections = [
    ...[...new Set(folders)].sort().map(packageNotice),
    ...others,
    insideCamera(cameraNotices),
    ...insidePyodide(),
    ...changes(),
  ];
  return [
    `Rommé bundles the software below.

Pyodide's source is at https://github.com/pyodide/pyodide. Python's standard library, Pyodide and
PyScript are cut down and changed to start sooner. The files that make every change stand at the end
of this text, and the changed parts remain under their own licences. The fonts are subsets of
Source Sans 3, under another name, and of Fraunces.`,
    ...sections.map(([title, text]) => `${"=".repeat(80)}\n${title}\n\n${text.trim()}`),
  ].join("\n\n");
}
