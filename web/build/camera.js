// The camera's optional part. Its files all start with "parts/camera-", which is how the service
// worker knows to keep them together. The runtime is plain WebAssembly, because only then does
// Chrome keep its compiled code from one evening to the next.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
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
  const { model, packed } = await cached(
    "camera-model",
    [...RECIPE, ...models.flat()],
    async () => {
      const model = archive(models);
      // It is shown rounded, so that the page does not depend on the version of Node's zlib.
      const bytes = model.length + gzipSync(read(RUNTIME)).length;
      return { model, packed: Math.ceil(bytes / 500_000) * 500_000 };
    },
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
  // The npm package lacks these. With an update, take ThirdPartyNotices.txt from its wheel on PyPI.
  const { version } = JSON.parse(readText(`${PACKAGE}/package.json`));
  const notices = Buffer.from(`\ufeff${readText(`licences/onnxruntime-${version}.txt`)}`);

  /** @type {import("./files.js").Files} */
  const files = new Map();
  return {
    files,
    part: { ...addDownload(files, "parts/camera-runtime.wasm", read(RUNTIME)), packed },
    named: {
      model: addDownload(files, "parts/camera-model.bin", model),
      core: addDownload(files, "parts/camera-core.bin", core),
      worker: addDownload(files, "parts/camera-worker.js", outputFiles[0].contents),
      notices: addDownload(files, "parts/camera-notices.txt", notices),
    },
    inputs: Object.keys(metafile.inputs),
  };
}
