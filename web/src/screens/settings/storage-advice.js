// Asking the browser to keep the matches, and offering to install.

import { html, nothing } from "lit-html";
import { installHintWords, installWords as t } from "#words";
import { engineReady } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { askToKeep, measureSpace } from "../../storage/space.js";
import { icon } from "../../ui/controls/icons.js";
import { device, isIos } from "../../ui/device/platform.js";
import { go } from "../../ui/layout/routes.js";

const DAY_MS = 86_400_000;
// Firefox puts the question to the user, so it is not repeated at every start.
const ASK_AGAIN_MS = 7 * DAY_MS;
const OFFER_AGAIN_MS = 30 * DAY_MS;

const last = remembered("keeping", { asked: 0, declined: 0 }, (value) =>
  [value?.asked, value?.declined].every(Number.isFinite),
);

/** @type {Awaited<ReturnType<typeof measureSpace>> | null} */
let measured = null;

export async function measure() {
  measured = await measureSpace();
  redraw();
}

/** As last measured. */
export const space = () => measured;

export async function keep() {
  last.set({ ...last.value, asked: Date.now() });
  const kept = await askToKeep();
  await measure();
  return kept;
}

async function lookAfterStorage() {
  addEventListener("appinstalled", () => {
    Object.assign(device, { installed: true, offer: null });
    keep();
  });
  await measure();
  if (measured?.kept || Date.now() - last.value.asked < ASK_AGAIN_MS) return;
  // Not before there is a match to keep.
  const asked = new AbortController();
  const ask = () => {
    if (!store.record || asked.signal.aborted) return;
    asked.abort();
    keep();
  };
  addEventListener("click", () => setTimeout(ask), { signal: asked.signal });
  ask();
}

export async function install() {
  const { offer } = device;
  // An offer can be used once.
  device.offer = null;
  redraw();
  await offer?.prompt();
}

export function installNotice() {
  const declined = Date.now() - last.value.declined < OFFER_AGAIN_MS;
  if (device.installed || declined || !(isIos || device.offer)) return nothing;
  const decline = () => last.set({ ...last.value, declined: Date.now() });
  return html`<div class="message advice">
    <p>${isIos ? installHintWords.inTab : t.offer}</p>
    <button @click=${isIos ? go.install : install}>${isIos ? installHintWords.how : t.install}</button>
    <button class="bare" aria-label=${t.notNow} @click=${decline}>${icon("close")}</button>
  </div>`;
}

engineReady.then(lookAfterStorage);
