// The camera's optional part. Its files all start with "parts/camera-", which is how the service
// worker knows to keep them together. Runtime and model are in one that outlasts most updates.
import { build } from "esbuild";
import { addDownload, BUNDLING, cached, read } from "./files.js";
import { archive, RECIPE } from "./python.js";

const RUNTIME = "node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm";

/** @param {Uint8Array} core `romme_core.camera` as bytecode. */
export async function camera(core) {
  const models = ["finder.onnx", "reader.onnx"].map((name) => [name, read(`model/${name}`)]);
  const reader = await cached("camera", [...RECIPE, ...models.flat()], async () =>
    archive([["runtime.wasm", read(RUNTIME)], ...models]),
  );
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: ["src/screens/camera/worker/worker.js"],
    // Firefox 113 has no workers that are modules.
    define: { "import.meta.url": "self.location.href" },
  });

  /** @type {import("./files.js").Files} */
  const files = new Map();
  return {
    files,
    part: addDownload(files, "parts/camera.bin", reader),
    named: {
      core: addDownload(files, "parts/camera-core.bin", core),
      worker: addDownload(files, "parts/camera-worker.js", outputFiles[0].contents),
    },
    inputs: Object.keys(metafile.inputs),
  };
}
