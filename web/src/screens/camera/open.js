// The way to the camera. Everything else in this folder comes with its optional part.

import { html, nothing } from "lit-html";
import { cameraDownloadWords as t } from "#words";
import { importScript, named } from "../../engine/download.js";
import { engineReady } from "../../engine/engine.js";
import { fetchPart } from "../../engine/parts.js";
import { redraw } from "../../session/redraw.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, replace, watchTop } from "../../ui/layout/navigation.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";

/** @param {(part: typeof import("./part.js")) => import("./camera.js").Errand} errand */
export function openCamera(errand) {
  /** Null after a failure. @type {number | null} */
  let share = 0;

  /** @param {number | null} now */
  function show(now) {
    share = now;
    redraw();
  }

  async function load() {
    const isClosed = watchTop();
    try {
      const reader = await fetchPart("camera", show);
      const part = await importScript(named("camera").screen);
      await engineReady;
      await part.installRules();
      if (!isClosed()) replace(part.cameraScreen(reader, errand(part)));
    } catch (error) {
      console.warn(error);
      show(null);
    }
  }

  open({
    name: "camera",
    enter: load,
    render: () =>
      frame({
        title: t.title,
        body:
          share === null
            ? html`<p class="stack" role="alert">${t.failed}</p>`
            : html`<label class="stack">${t.downloading}<progress value=${share}></progress></label>`,
        notices: engineNotice(true),
        dock: html`${share === null ? html`<button @click=${load}>${t.retry}</button>` : nothing}
          <button @click=${back}>${t.useKeys}</button>`,
      }),
  });
}
