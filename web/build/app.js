// The page's own scripts and styles: the first screen, the rest, and the camera's screen.
import { basename } from "node:path";
import { build } from "esbuild";
import { addHashed, BUNDLING, WEB } from "./files.js";

/** Each script imports the one before it. esbuild then puts a module in the first that needs it. */
const SCRIPTS = {
  first: { module: "src/main.js", file: "app/first.js" },
  rest: { module: "src/rest.js", file: "app/rest.js" },
  camera: { module: "src/screens/camera/part.js", file: "parts/camera-screen.js" },
};

/** @type {import("esbuild").Plugin} */
const plugin = {
  name: "romme",
  setup(bundler) {
    bundler.onResolve({ filter: /^\w+$/ }, ({ kind, path }) =>
      kind === "entry-point" ? { namespace: "script", path } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "script" }, ({ path }) => ({
      contents: Object.values(SCRIPTS)
        .slice(0, Object.keys(SCRIPTS).indexOf(path) + 1)
        .map(({ module }) => `export * from "./${module}";`)
        .join(""),
      resolveDir: WEB,
    }));
    // The stamp changes with every edit to romme_core. Read from the page, it leaves the scripts
    // as they are, so that such an update need not download them again.
    bundler.onLoad({ filter: /generated.release\.json$/ }, () => ({
      contents: 'export default JSON.parse(document.querySelector("meta[name=stamp]").content)',
    }));
  },
};

/** @param {string[]} paths */
async function styleSheet(paths) {
  const contents = paths.map((path) => `@import "./${path}";`).join("");
  const { outputFiles } = await build({
    ...BUNDLING,
    stdin: { contents, loader: "css", resolveDir: WEB },
  });
  return outputFiles[0].contents;
}

/** @param {{imports: {external?: boolean}[]}} script */
const ownImports = ({ imports }) => imports.filter((one) => !one.external).length;

export async function app() {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: Object.keys(SCRIPTS),
    outdir: "app",
    plugins: [plugin],
    alias: { pako: "./build/no-pako.js" },
    external: ["#first-words"],
    splitting: true,
    charset: "utf8",
    format: "esm",
  });
  const { outputs } = metafile;
  /** @type {import("./files.js").Files} */
  const files = new Map();
  /** From esbuild's name for a script to its path in the site. @type {Map<string, string>} */
  const paths = new Map();
  // An entry that only imports a shared script is left out, and the page loads that script itself.
  const scripts = Object.entries(outputs)
    .filter(
      ([path, { inputs }]) =>
        path.endsWith(".js") && Object.values(inputs).some((one) => one.bytesInOutput > 0),
    )
    .sort(([, one], [, other]) => ownImports(one) - ownImports(other));
  if (scripts.length !== 3) throw new Error(`The page has ${scripts.length} scripts, not three`);
  const [first, rest, camera] = Object.values(SCRIPTS).map(({ file }, index) => {
    const [output, { inputs }] = scripts[index];
    let code = outputFiles.find(({ path }) => basename(path) === basename(output))?.text ?? "";
    for (const [name, path] of paths) code = code.replaceAll(`"./${name}"`, `"../${path}"`);
    const script = addHashed(files, file, Buffer.from(code));
    paths.set(basename(output), script);
    return { script, inputs: Object.keys(inputs) };
  });

  const firstStyles = Object.keys(outputs["app/first.css"].inputs);
  const restStyles = Object.keys(outputs["app/camera.css"].inputs).filter(
    (path) => !firstStyles.includes(path),
  );
  return {
    files,
    first: {
      script: first.script,
      styles: Buffer.from(await styleSheet(firstStyles)).toString(),
    },
    rest: {
      script: rest.script,
      styles: addHashed(files, "app/rest.css", await styleSheet(restStyles)),
    },
    camera: camera.script,
    firstInputs: first.inputs,
    inputs: Object.keys(metafile.inputs),
  };
}
