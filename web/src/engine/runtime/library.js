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
 * @param {() => unknown} breathe awaited before the files are written
 * @returns {import("pyodide").PyodideConfig}
 */
export const withLibrary = (files, env = {}, breathe = () => {}) => ({
  // There are no site packages, and looking for them lengthens the start's longest step.
  args: ["-S"],
  env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1", ...env },
  async fsInit(FS) {
    await breathe();
    addToLibrary(FS, files);
  },
});
