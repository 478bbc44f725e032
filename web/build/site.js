// Assemble the site in the folder given as the argument. build.py runs this.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { BROWSERS, digest, readText, WEB } from "./files.js";
import { icons } from "./icons.js";
import { notices } from "./notices.js";
import { runtime } from "./runtime.js";

/** @typedef {import("./files.js").Files} Files */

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

async function app() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: ["src/main.js"],
    outdir: "app",
    plugins: [stampFromPage],
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: BROWSERS,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const { outputs } = metafile;
  const main = Object.keys(outputs).filter((path) => outputs[path].entryPoint === "src/main.js")[0];
  const styles = outputs[main].cssBundle;
  const scripts = new Set([main]);
  for (const script of scripts) {
    for (const { path, kind } of outputs[script].imports) {
      if (kind === "import-statement") scripts.add(path);
    }
  }
  /** @type {Files} */
  const files = new Map();
  for (const { path, contents } of outputFiles) {
    const name = relative(WEB, path).replaceAll("\\", "/");
    // The entry's style sheet already holds those of the screens that load on demand.
    if (!name.endsWith(".css") || name === styles) files.set(name, contents);
  }
  const tags = [
    `<link rel="stylesheet" href="${styles}">`,
    `<script type="module" src="${main}"></script>`,
    ...[...scripts].slice(1).map((path) => `<link rel="modulepreload" href="${path}">`),
  ];
  return { files, tags, inputs: Object.keys(metafile.inputs) };
}

/** @param {Files} files */
const digests = (files) =>
  Object.fromEntries([...files.keys()].sort().map((path) => [path, digest(files.get(path) ?? "")]));

/**
 * @param {string} id of the release
 * @param {Files} files
 */
async function serviceWorker(id, files) {
  const { outputFiles } = await build({
    absWorkingDir: WEB,
    entryPoints: ["src/offline/service-worker.js"],
    define: { RELEASE: JSON.stringify({ id, files: digests(files) }) },
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].contents;
}

async function site() {
  const [page, python, pictures] = [await app(), await runtime(), await icons()];
  const files = new Map([...page.files, ...python.files, ...pictures]);
  files.set("manifest.webmanifest", Buffer.from(readText("manifest.json")));
  files.set("licences.txt", Buffer.from(`\ufeff${notices([...page.inputs, ...python.inputs])}\n`));

  const template = readText("index.html");
  const id = digest(template, JSON.stringify(digests(files))).slice(0, 12);
  // Named in the page rather than in a script, whose name would otherwise change with them.
  const tags = [
    `<meta name="release" content="${id}">`,
    `<meta name="stamp" content='${readText("generated/release.json")}'>`,
    `<meta name="runtime" content='${JSON.stringify(python.parts)}'>`,
    ...page.tags,
  ];
  files.set("index.html", Buffer.from(template.replace(/<!--.*-->/, tags.join("\n    "))));
  files.set("sw.js", await serviceWorker(id, files));
  files.set(".nojekyll", Buffer.from(""));
  return files;
}

const out = process.argv[2];
// Left to Node, an error inside Pyodide would print a megabyte of minified source.
const files = await site().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
rmSync(out, { recursive: true, force: true });
for (const [path, content] of files) {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), content);
}
console.log(`Built ${files.size} files in ${out}`);
