// What the first screen needs of keeping the matches safe. The rest loads once Python is ready.

import { html, nothing } from "lit-html";
import { engineReady } from "../engine/engine.js";
import { redraw } from "../state/changes.js";
import { lastTable } from "../state/preferences.js";
import { device, isIos, openKeeping } from "./device.js";
import { firstWords as say } from "./first-words.js";

/** @type {import("../ui/navigation.js").Link[]} */
export const links = [{ label: () => say.title, open: openKeeping }];

/** @type {typeof import("./notices.js") | undefined} */
let notices;

export function startKeeping() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    device.offer = /** @type {import("./device.js").InstallOffer} */ (event);
    redraw();
  });
  engineReady
    .then(async () => {
      notices = await import("./notices.js");
      notices.lookAfterStorage();
    })
    // With the line gone before the app was stored, the game goes on without these.
    .catch(() => {});
}

/** @returns {unknown} */
export function setupNotice() {
  if (!isIos || lastTable.value.names.length > 0) return notices?.roomNotice() ?? nothing;
  return html`<div class="message advice">
    <p>${device.installed ? say.inApp : say.inTab}</p>
    <button @click=${openKeeping}>${say.how}</button>
  </div>`;
}

/** @returns {unknown} */
export const resultNotice = () => notices?.resultNotice() ?? nothing;
