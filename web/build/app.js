// The page's own scripts and styles.
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import { addHashed, BUNDLING, digest, WEB } from "./files.js";

const MAIN = "src/main.js";
const CAMERA = "src/screens/camera/part.js";

/** @param {string} path */
const inWeb = (path) => relative(WEB, path).replaceAll("\\", "/");

/**
 * The build stamp changes with every edit to romme_core. Read from the page, it leaves the
 * scripts as they are, so that an update need not download them again.
 * @type {import("esbuild").Plugin}
 */
const stampFromPage = {
  name: "stamp-from-page",
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated.release\.json$/ }, () => ({
      contents: 'export default JSON.parse(document.querySelector("meta[name=stamp]").content)',
    })),
};

/**
 * Screens that load together, by their paths in src/screens. Each on its own would make some ninety
 * small scripts, which compress badly and are all named in the first download.
 * @type {Record<string, string[]>}
 */
const GROUPS = {
  menu: ["menu/menu", "menu/end-match", "players/players", "result/play-on"],
  rules: ["rules/rules", "rules/next-rules"],
  reference: ["referee/referee", "guide/guide", "print/print"],
  history: ["history/archive", "history/season", "past/past"],
  standings: ["scoreboard/scoreboard", "history/chart-screen"],
  sharing: ["share/share-match", "share/share-rules"],
  receiving: ["import/import", "import/receive", "copies/fork"],
  settings: ["settings/settings", "settings/install", "backup/backup"],
};

/** @param {string} group @returns {string[] | undefined} */
const modulesOf = (group) => GROUPS[group]?.map((screen) => `src/screens/${screen}.js`);

/** @param {string} path */
const groupOf = (path) => Object.keys(GROUPS).find((one) => modulesOf(one)?.includes(path)) ?? path;

/**
 * esbuild cuts a chunk for each set of entries that share a module, which would scatter the first
 * screen over dozens of files. If every screen on demand imports all of it, it stays in one.
 * @type {import("esbuild").Plugin}
 */
const firstScreenInOnePiece = {
  name: "first-screen-in-one-piece",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "on-demand", path: groupOf(inWeb(join(resolveDir, path))) }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `import "./${MAIN}"; ${(modulesOf(path) ?? [path]).map((one) => `export * from "./${one}";`).join("")}`,
      resolveDir: WEB,
    }));
  },
};

/** @typedef {import("esbuild").Metafile["outputs"][string]} Output */

/** @param {Output} output */
function stem({ entryPoint, inputs }) {
  const last = Object.keys(inputs).findLast((path) => path.endsWith(".js"));
  return basename(entryPoint?.replace("on-demand:", "") ?? last ?? "shared", ".js");
}

/**
 * Names for scripts that hold as long as they bundle the same modules, whatever their content.
 * All of them are in the first download, so only namesakes get a suffix.
 * @param {Output[]} scripts
 */
const lastingNames = (scripts) => (/** @type {Output} */ output) => {
  const name = stem(output);
  if (scripts.every((other) => other === output || stem(other) !== name)) return name;
  const modules = output.entryPoint ? [output.entryPoint] : Object.keys(output.inputs).sort();
  return `${name}.${digest(...modules).slice(0, 4)}`;
};

/**
 * The styles of the first screen, and all the others, each in the order of their imports.
 * @param {import("esbuild").Metafile} metafile
 */
function styleSheets({ inputs, outputs }) {
  const first = new Set([MAIN]);
  for (const module of first) {
    for (const { kind, path } of inputs[module].imports) {
      if (kind !== "dynamic-import") first.add(path);
    }
  }
  const all = Object.keys(outputs["app/main.css"].inputs);
  /** @param {boolean} isFirst */
  async function bundle(isFirst) {
    const paths = all.filter((path) => first.has(path) === isFirst);
    const contents = paths.map((path) => `@import "./${path}";`).join("");
    const { outputFiles } = await build({
      ...BUNDLING,
      stdin: { contents, loader: "css", resolveDir: WEB },
    });
    return outputFiles[0].contents;
  }
  return Promise.all([bundle(true), bundle(false)]);
}

/**
 * Scripts import each other by lasting names, which an import map turns into file names. If they
 * held each other's file names, an edit to one would rename them all, and updates would be large.
 * @param {object} cameraFiles The other files of its optional part.
 */
export async function app(cameraFiles) {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: [MAIN],
    outdir: "app",
    plugins: [stampFromPage, firstScreenInOnePiece],
    define: { CAMERA_FILES: JSON.stringify(cameraFiles) },
    splitting: true,
    charset: "utf8",
    format: "esm",
  });
  const { outputs } = metafile;
  const scripts = Object.keys(outputs).filter(
    (path) => path.endsWith(".js") && path !== "app/main.js",
  );
  const lastingName = lastingNames(scripts.map((path) => outputs[path]));
  const texts = new Map(outputFiles.map(({ path, text }) => [inWeb(path), text]));
  /** @type {import("./files.js").Files} */
  const files = new Map();
  /** @type {Record<string, string>} */
  const imports = {};
  for (const [path, text] of texts) {
    if (!scripts.includes(path)) continue;
    const name = lastingName(outputs[path]);
    if (name in imports) throw new Error(`Two scripts are named ${name}`);
    const script = outputs[path].imports.reduce(
      (code, to) =>
        code.replaceAll(`"./${basename(to.path)}"`, `"${lastingName(outputs[to.path])}"`),
      text,
    );
    const file =
      CAMERA in outputs[path].inputs ? "parts/camera-screen" : `app/${stem(outputs[path])}`;
    imports[name] = `./${addHashed(files, `${file}.js`, Buffer.from(script), 8)}`;
  }

  // The entry only imports the one piece.
  const [piece, ...others] = outputs["app/main.js"].imports;
  if (others.length > 0) throw new Error("The first screen is in more than one script");
  const [firstStyles, laterStyles] = await styleSheets(metafile);
  const importMap = JSON.stringify({ imports });
  const tags = [
    `<meta name="later-styles" content="${addHashed(files, "app/later.css", laterStyles)}">`,
    `<link rel="stylesheet" href="${addHashed(files, "app/main.css", firstStyles)}">`,
    `<script type="importmap">${importMap}</script>`,
    `<script type="module" src="${imports[lastingName(outputs[piece.path])].slice(2)}"></script>`,
  ];
  return { files, tags, importMap, inputs: Object.keys(metafile.inputs) };
}
