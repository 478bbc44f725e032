// What the first screen needs of keeping the matches safe. The rest loads once Python is ready.

import { html, nothing } from "lit-html";
import { engineReady } from "../../engine/engine.js";
import { onDemand } from "../../engine/on-demand.js";
import { lastTable } from "../../session/next-table.js";
import { redraw } from "../../session/redraw.js";
import { device, isIos } from "../../ui/device/platform.js";
import { go } from "../../ui/layout/routes.js";
import { hintWords as t } from "./install-hint-words.js";

/** @type {typeof import("./storage-advice.js") | undefined} */
let notices;

export function watchInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    device.offer = /** @type {import("../../ui/device/platform.js").InstallOffer} */ (event);
    redraw();
  });
  engineReady
    .then(async () => {
      notices = await onDemand(import("./storage-advice.js"));
      notices.lookAfterStorage();
    })
    // With the line gone before the app was stored, the game goes on without these.
    .catch(() => {});
}

/** @returns {unknown} */
export function setupNotice() {
  if (!isIos || lastTable.value.names.length > 0) return nothing;
  return html`<div class="message advice">
    <p>${device.installed ? t.inApp : t.inTab}</p>
    <button @click=${go.install}>${t.how}</button>
  </div>`;
}

/** @returns {unknown} */
export const resultNotice = () => notices?.installNotice() ?? nothing;
