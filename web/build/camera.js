// The camera's optional part. Its files all start with "parts/camera-", which is how the service
// worker knows to keep them together. The runtime and the model share a file that most updates
// leave unchanged.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { addDownload, BUNDLING, cached, read, readText } from "./files.js";
import { archive, RECIPE } from "./python.js";

const PACKAGE = "node_modules/onnxruntime-web";
const RUNTIME = `${PACKAGE}/dist/ort-wasm-simd-threaded.wasm`;
const SMALL_MEMORY = "maximum:4096,shared:!0";

/**
 * ONNX Runtime reserves 4 GB of shared memory, which iOS up to 17 refuses. This makes it 256 MB.
 * @type {import("esbuild").Plugin}
 */
const smallMemory = {
  name: "small-memory",
  setup(bundler) {
    bundler.onLoad({ filter: /ort\.wasm\.bundle\.min\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace("maximum:65536,shared:!0", SMALL_MEMORY),
    }));
  },
};

/** @param {Uint8Array} core `romme_core.camera` as bytecode. */
export async function camera(core) {
  const models = ["finder.onnx", "reader.onnx"].map((name) => [name, read(`model/${name}`)]);
  const reader = await cached("camera", [...RECIPE, ...models.flat()], async () =>
    archive([["runtime.wasm", read(RUNTIME)], ...models]),
  );
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: ["src/screens/camera/worker/worker.js"],
    plugins: [smallMemory],
    // The worker is a plain script, which has no import.meta.
    define: { "import.meta.url": "self.location.href" },
  });
  if (!outputFiles[0].text.includes(SMALL_MEMORY))
    throw new Error("ONNX Runtime has changed how it reserves memory; see web/build/camera.js.");
  // The npm package lacks these. They are ThirdPartyNotices.txt of the same version's wheel on PyPI.
  const { version } = JSON.parse(readText(`${PACKAGE}/package.json`));
  const notices = Buffer.from(`\ufeff${readText(`licences/onnxruntime-${version}.txt`)}`);

  /** @type {import("./files.js").Files} */
  const files = new Map();
  return {
    files,
    part: addDownload(files, "parts/camera.bin", reader),
    named: {
      core: addDownload(files, "parts/camera-core.bin", core),
      worker: addDownload(files, "parts/camera-worker.js", outputFiles[0].contents),
      notices: addDownload(files, "parts/camera-notices.txt", notices),
    },
    inputs: Object.keys(metafile.inputs),
  };
}
