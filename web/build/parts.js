// Optional parts: Python packages that the page fetches on first use, with what they need of the
// standard library. A part holds nothing of romme_core, so that it outlasts changes to that.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, read } from "./files.js";
import { crateNotices } from "./notices.js";
import { packageArchive, RECIPE } from "./python.js";

/**
 * `traced` picks the modules whose every import and codec is followed. Only what they and the
 * `imported` ones load ships.
 * @type {Record<string, {packages: string[], traced: (modules: string[]) => string[], imported?: string[]}>}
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
  // calamine reads all four formats of workbook through one public interface. It passes over odd
  // styles and empty cells, on which openpyxl fails or spends its memory.
  workbooks: {
    packages: ["python-calamine"],
    traced: (modules) => modules,
    // romme_core unpacks with zipfile, which decodes the names of files as cp437.
    imported: ["zipfile", "encodings.cp437"],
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
  /** @param {RegExp} pattern */
  const texts = (pattern) =>
    filesUnder(folder, `${module}-${version}.dist-info`)
      .filter((path) => pattern.test(path))
      .map((path) => readFileSync(join(folder, path), "utf8"));
  const licences = texts(/\/LICEN[CS]E[^/]*$/);
  if (licences.length === 0) throw new Error(`${pin} comes without a licence`);
  return {
    files: filesUnder(folder, module)
      .filter((path) => /\.(py|bin)$|-emscripten\.so$/.test(path))
      .map((path) => [path, readFileSync(join(folder, path))]),
    notices: [
      [`${name} ${version}`, licences.join("\n\n")],
      ...texts(/\.cyclonedx\.json$/).map((sbom) => crateNotices(name, JSON.parse(sbom))),
    ],
  };
}

/**
 * @param {Record<string, string>} folders Where each package lies, by its pin.
 * @param {Uint8Array} stdlib What the page always has.
 */
export async function optionalParts(folders, stdlib) {
  const parts = [];
  for (const [part, { packages, traced, imported = [] }] of Object.entries(PARTS)) {
    const found = packages.map((name) => pinnedPackage(name, folders));
    const files = Object.fromEntries(found.flatMap((one) => one.files));
    const modules = traced(Object.keys(files).filter((path) => path.endsWith(".py")));
    const inputs = [...RECIPE, read("build/parts.js"), ...Object.values(files)];
    parts.push({
      part,
      archive: await cached(part, inputs, () => packageArchive(files, modules, imported, stdlib)),
      notices: found.flatMap(({ notices }) => notices),
    });
  }
  return parts;
}
