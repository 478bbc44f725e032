// Opens the camera. Everything else in this folder is downloaded on first use, as an optional part.

import { html, nothing } from "lit-html";
import { common, cameraDownloadWords as t, titles } from "#words";
import { importScript, named } from "../../engine/download.js";
import { engineReady } from "../../engine/engine.js";
import { isKept, keepPart } from "../../engine/parts.js";
import { redrawing } from "../../session/redraw.js";
import { Lens } from "../../ui/device/lens.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, replace, watchTop } from "../../ui/layout/navigation.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { progressBar } from "../../ui/notices/progress.js";

/** The camera is not left running for longer than this behind the progress bar. */
const PATIENCE_MS = 3000;

/** @typedef {typeof import("./part.js")} Part */
/** @type {Part | undefined} */
let loaded;

/** The model is started once and then kept, because iOS is slow to free its memory. @param {(share: number) => void} onProgress */
async function loadPart(onProgress) {
  const running = loaded?.model;
  if (loaded && running) return { part: loaded, model: running };
  if (!isKept("camera")) await keepPart("camera", onProgress);
  /** @type {Part} */
  const part = await importScript(named("camera").screen);
  const [file] = await Promise.all([part.modelFile(), engineReady]);
  const model = part.startModel(file);
  await part.installRules();
  loaded = part;
  return { part, model };
}

/** Call this within a tap. @param {(part: Part) => import("./camera.js").Errand} errand */
export function openCamera(errand) {
  const lens = new Lens();
  let isHandedOver = false;
  /** How much has been downloaded, or null after a failure. */
  const share = redrawing(/** @type {number | null} */ (0));

  async function load() {
    const isClosed = watchTop();
    lens.start();
    const timer = setTimeout(() => lens.stop(), PATIENCE_MS);
    try {
      const { part, model } = await loadPart(share.set);
      if (isClosed()) return;
      isHandedOver = true;
      replace(part.cameraScreen(model, lens, errand(part)));
    } catch (error) {
      console.warn(error);
      lens.stop();
      share.set(null);
    } finally {
      clearTimeout(timer);
    }
  }

  open({
    name: "camera",
    enter: load,
    leave: () => isHandedOver || lens.stop(),
    render: () =>
      frame({
        title: titles.camera,
        body:
          share.value === null
            ? html`<p class="stack" role="alert">${t.failed}</p>`
            : progressBar(t.downloading, share.value),
        notices: engineNotice(true),
        dock: html`${share.value === null ? html`<button @click=${load}>${common.retry}</button>` : nothing}
          <button @click=${back}>${t.useKeys}</button>`,
      }),
  });
}
