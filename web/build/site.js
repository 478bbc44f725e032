// Assemble the site in the folder given as the first argument. build.py runs this.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { app } from "./app.js";
import { camera } from "./camera.js";
import { BUNDLING, digest, read, readText } from "./files.js";
import { FONT_INPUTS, fonts } from "./fonts.js";
import { icons } from "./icons.js";
import { notices } from "./notices.js";
import { runtime } from "./runtime.js";
import { checkStyles } from "./styles.js";
import { words } from "./words.js";

/** @typedef {import("./files.js").Files} Files */

/** @param {Files} files */
const digests = (files) =>
  Object.fromEntries([...files.keys()].sort().map((path) => [path, digest(files.get(path) ?? "")]));

/**
 * @param {string} id of the release
 * @param {Files} files
 */
async function serviceWorker(id, files) {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: ["src/offline/service-worker.js"],
    define: { RELEASE: JSON.stringify({ id, files: digests(files) }) },
  });
  return outputFiles[0].contents;
}

/** How the page's policy allows an inline script or style. @param {string} text */
const allowed = (text) => `'sha256-${Buffer.from(digest(text), "hex").toString("base64")}'`;

async function site() {
  const python = await runtime(JSON.parse(process.argv[3]));
  const reader = await camera(python.cameraCore);
  const page = await app();
  checkStyles(new Map([...page.files, ["first.css", Buffer.from(page.first.styles)]]));
  const languages = await words(page.firstInputs);
  const made = [
    page.files,
    languages.files,
    python.files,
    reader.files,
    await icons(),
    await fonts(),
  ];
  const files = new Map(made.flatMap((some) => [...some]));
  files.set("manifest.webmanifest", Buffer.from(readText("manifest.json")));
  const inputs = [...page.inputs, ...python.inputs, ...reader.inputs, ...FONT_INPUTS];
  const licences = notices(inputs, python.notices, reader.named.notices.url);
  files.set("licences.txt", Buffer.from(`\ufeff${licences}\n`));

  const template = readText("index.html")
    .replace("SCRIPT-DIGESTS", languages.inline.map(allowed).join(" "))
    .replace("STYLE-DIGEST", allowed(page.first.styles));
  const id = digest(template, JSON.stringify(digests(files))).slice(0, 12);
  // Named in the page rather than in a script, whose name would otherwise change with them.
  const named = {
    runtime: python.needed,
    parts: { ...python.parts, camera: reader.part },
    rest: page.rest,
    camera: { ...reader.named, screen: page.camera },
    words: languages.named,
  };
  const tags = [
    `<meta name="release" content="${id}">`,
    `<meta name="stamp" content='${readText("generated/release.json")}'>`,
    ...Object.entries(named).map(
      ([name, own]) => `<meta name="${name}" content='${JSON.stringify(own)}'>`,
    ),
    // The chooser waits for localStorage, and nothing after it would be fetched meanwhile.
    `<link rel="preload" as="script" crossorigin href="${page.first.script}">`,
    `<script>${languages.chooser}</script>`,
    `<style>${page.first.styles}</style>`,
    `<script type="module" blocking="render" src="${page.first.script}"></script>`,
  ];
  files.set("index.html", Buffer.from(template.replace(/<!--.*-->/, () => tags.join("\n    "))));
  files.set("sw.js", await serviceWorker(id, files));
  // Only the browser's install sheet shows these, so the worker does not know of them.
  for (const { src } of JSON.parse(readText("manifest.json")).screenshots)
    files.set(src, read(src));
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
