// Optional parts: Python packages that the page fetches on first use, with what they need of the
// standard library. A part holds nothing of romme_core, so that it outlasts changes to that.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, read } from "./files.js";
import { packageArchive, RECIPE } from "./python.js";

/**
 * `skip` has the modules that only the package's own command and tests use. `catalogues` name every
 * codec there is, and romme_core brings those that it asks for.
 */
const PARTS = {
  spreadsheets: {
    name: "chardet",
    skip: /\/(__main__|cli|evaluation|equivalences)\.py$/,
    catalogues: /\/(registry|output_names)\.py$/,
  },
};

/** @param {string} folder @param {string} name */
const filesUnder = (folder, name) =>
  readdirSync(join(folder, name), { recursive: true, encoding: "utf8" })
    .map((path) => `${name}/${path.replaceAll("\\", "/")}`)
    .sort();

/**
 * @param {Record<string, string>} folders Where each package lies, by its pin.
 * @param {Uint8Array} stdlib What the page always has.
 */
export async function optionalParts(folders, stdlib) {
  const parts = [];
  for (const [part, { name, skip, catalogues }] of Object.entries(PARTS)) {
    const [pin, folder] =
      Object.entries(folders).find(([one]) => one.startsWith(`${name}==`)) ?? [];
    if (!pin || !folder) throw new Error(`pyproject.toml does not pin ${name}`);
    const version = pin.split("==")[1];
    const paths = filesUnder(folder, name).filter(
      (path) => /\.(py|bin)$/.test(path) && !skip.test(path),
    );
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
    const traced = paths.filter((path) => path.endsWith(".py") && !catalogues.test(path));
    const inputs = [...RECIPE, read("build/parts.js"), pin];
    const licence = join(folder, `${name}-${version}.dist-info/licenses/LICENSE`);
    parts.push({
      part,
      archive: await cached(part, inputs, () => packageArchive(files, traced, stdlib)),
      notice: [`${name} ${version}`, readFileSync(licence, "utf8")],
    });
  }
  return parts;
}
