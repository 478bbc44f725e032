// Optional parts: Python packages that the page fetches on first use, with what they need of the
// standard library. A part holds nothing of romme_core, so that it outlasts changes to that.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, read } from "./files.js";
import { packageArchive, RECIPE } from "./python.js";

/**
 * `traced` picks the modules whose every import and codec is followed. Only what they load ships.
 * @type {Record<string, {packages: string[], traced: (modules: string[]) => string[]}>}
 */
const PARTS = {
  spreadsheets: {
    packages: ["chardet"],
    // chardet's command line, its tests and its lists of every codec are left out. The codecs that
    // romme_core names ship with the core.
    traced: (modules) =>
      modules.filter(
        (path) => !/\/(__main__|cli|evaluation|equivalences|registry|output_names)\.py$/.test(path),
      ),
  },
  workbooks: {
    packages: ["openpyxl", "et-xmlfile"],
    // The package imports all that it reads with. zipfile decodes the names of files as cp437.
    // Saving needs one small module more, with which the tests make their workbooks.
    traced: () => ["openpyxl/__init__.py", "encodings/cp437.py", "openpyxl/packaging/extended.py"],
  },
};

/** @param {string} folder @param {string} name */
const filesUnder = (folder, name) =>
  readdirSync(join(folder, name), { recursive: true, encoding: "utf8" })
    .map((path) => `${name}/${path.replaceAll("\\", "/")}`)
    .sort();

/** @param {string} name @param {Record<string, string>} folders Where each package lies, by its pin. */
function pinnedPackage(name, folders) {
  const [pin, folder] = Object.entries(folders).find(([one]) => one.startsWith(`${name}==`)) ?? [];
  if (!pin || !folder) throw new Error(`pyproject.toml does not pin ${name}`);
  const [module, version] = pin.replace("-", "_").split("==");
  const licences = filesUnder(folder, `${module}-${version}.dist-info`)
    .filter((path) => /\/LICEN[CS]E[^/]*$/.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8"));
  if (licences.length === 0) throw new Error(`${pin} comes without a licence`);
  return {
    pin,
    files: filesUnder(folder, module)
      .filter((path) => /\.(py|bin)$/.test(path))
      .map((path) => [path, readFileSync(join(folder, path))]),
    notice: [`${name} ${version}`, licences.join("\n\n")],
  };
}

/**
 * @param {Record<string, string>} folders Where each package lies, by its pin.
 * @param {Uint8Array} stdlib What the page always has.
 */
export async function optionalParts(folders, stdlib) {
  const parts = [];
  for (const [part, { packages, traced }] of Object.entries(PARTS)) {
    const found = packages.map((name) => pinnedPackage(name, folders));
    const files = Object.fromEntries(found.flatMap((one) => one.files));
    const modules = traced(Object.keys(files).filter((path) => path.endsWith(".py")));
    const inputs = [...RECIPE, read("build/parts.js"), ...found.map(({ pin }) => pin)];
    parts.push({
      part,
      archive: await cached(part, inputs, () => packageArchive(files, modules, stdlib)),
      notices: found.map(({ notice }) => notice),
    });
  }
  return parts;
}
