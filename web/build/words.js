// Two scripts for each folder of src/locales: the catalogues that the first screen imports, and
// all the others. A catalogue that a language lacks stops the build.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { addHashed, BUNDLING, readText, WEB } from "./files.js";

/** @param {string} language @param {{name: string, file: string}[]} catalogues */
async function bundle(language, catalogues) {
  const contents = catalogues.map(({ name, file }) => `export { ${name} } from "./${file}";`);
  const { outputFiles } = await build({
    ...BUNDLING,
    stdin: { contents: contents.join("\n"), resolveDir: join(WEB, "src/locales", language) },
    charset: "utf8",
    format: "esm",
  });
  return outputFiles[0].contents;
}

/** @param {string[]} firstInputs The modules of the first screen. */
export async function words(firstInputs) {
  const listed = readText("generated/words.js").matchAll(/const (\w+) .*\/en\/(.+?)"/g);
  const catalogues = [...listed].map(([, name, file]) => ({ name, file }));
  const imported = firstInputs
    .filter((path) => path.startsWith("src/"))
    .flatMap((path) => [...readText(path).matchAll(/import \{([^}]+)\} from "#words"/g)])
    .flatMap(([, names]) => names.split(/\W+/));
  const first = catalogues.filter(({ name }) => imported.includes(name));
  const rest = catalogues.filter((one) => !first.includes(one));

  /** @type {import("./files.js").Files} */
  const files = new Map();
  /** @type {Record<string, {first: string, rest: string}>} */
  const named = {};
  const entries = readdirSync(join(WEB, "src/locales"), { withFileTypes: true });
  for (const language of entries.flatMap((one) => (one.isDirectory() ? one.name : [])).sort()) {
    named[language] = {
      first: addHashed(files, `app/${language}-first.js`, await bundle(language, first)),
      rest: addHashed(files, `app/${language}-rest.js`, await bundle(language, rest)),
    };
  }
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: ["src/choose-words.js"],
    define: { WORDS: JSON.stringify(named) },
  });
  // The page's policy allows these by their digests: the script, and each import map that it writes.
  const maps = Object.values(named).map((one) =>
    JSON.stringify({ imports: { "#first-words": `./${one.first}` } }),
  );
  return { files, named, chooser: outputFiles[0].text, inline: [outputFiles[0].text, ...maps] };
}
