const LIBRARY = "/library/";

/** @param {import("pyodide").PyodideAPI["FS"]} FS @param {Record<string, Uint8Array | string>} files by path */
export function addToLibrary(FS, files) {
  for (const [path, content] of Object.entries(files)) {
    FS.mkdirTree(LIBRARY + path.replace(/[^/]*$/, ""));
    if (!path.endsWith("/")) FS.writeFile(LIBRARY + path, content);
  }
}

/**
 * Options for Pyodide that put `files` ahead of its standard library. As plain files in memory
 * they import faster than from an archive, and one package may come from several archives.
 * @param {Record<string, Uint8Array | string>} files by path
 * @param {Record<string, string>} env further environment variables
 * @returns {import("pyodide").PyodideConfig}
 */
export const withLibrary = (files, env = {}) => ({
  env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1", ...env },
  fsInit: async (FS) => addToLibrary(FS, files),
});
