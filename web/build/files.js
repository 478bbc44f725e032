// What the build steps share: paths, content-hashed names and the cache of slow steps.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";

/** @typedef {Map<string, Uint8Array>} Files Contents by path within the site. */

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/** The oldest browsers that the app runs in. */
export const BROWSERS = { safari: "16.4", chrome: "117", firefox: "132" };

/** What esbuild is told for every script. Licence comments go to licences.txt instead. */
export const BUNDLING = /** @type {const} */ ({
  target: Object.entries(BROWSERS).map(([name, version]) => name + version),
  absWorkingDir: WEB,
  bundle: true,
  minify: true,
  legalComments: "none",
  metafile: true,
  preserveSymlinks: true,
  write: false,
});

/** @param {string} path relative to web/ */
export const read = (path) => readFileSync(join(WEB, path));

/** Reads text with Unix line ends, even where Git has converted them.
 * @param {string} path relative to web/ */
export const readText = (path) => read(path).toString().replaceAll("\r\n", "\n");

/** @param {(string | Uint8Array)[]} parts */
export function digest(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

/**
 * Add a file under a name that changes with its content, and return that name.
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} content
 */
export function addHashed(files, path, content, digits = 10) {
  const name = path.replace(/\.\w+$/, (suffix) => `-${digest(content).slice(0, digits)}${suffix}`);
  files.set(name, content);
  return name;
}

/** Like addHashed, with the size for a progress bar. @param {Files} files @param {string} path @param {Uint8Array} content */
export const addDownload = (files, path, content) => ({
  url: addHashed(files, path, content),
  size: content.length,
});

/**
 * Run a slow step only when its inputs or the pinned packages have changed.
 * @template T
 * @param {string} step
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<T>} make
 * @returns {Promise<T>}
 */
export async function cached(step, inputs, make) {
  const folder = join(WEB, "..", ".cache");
  const path = join(folder, step);
  const key = digest(read("package-lock.json"), ...inputs);
  if (existsSync(path)) {
    const stored = readFileSync(path);
    if (stored.subarray(0, key.length).toString() === key) {
      return deserialize(stored.subarray(key.length));
    }
  }
  const result = await make();
  mkdirSync(folder, { recursive: true });
  // The file is replaced in one step, since another build may be reading it.
  writeFileSync(`${path}.${process.pid}`, Buffer.concat([Buffer.from(key), serialize(result)]));
  renameSync(`${path}.${process.pid}`, path);
  return result;
}
