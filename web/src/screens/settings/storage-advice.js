// Asking the browser to keep the matches, and offering to install.

import { nothing } from "lit-html";
import { installHintWords, installWords as t } from "#words";
import { askToKeep, measureSpace } from "../../data/space.js";
import { engineReady } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { device, isIos } from "../../ui/device/platform.js";
import { go } from "../../ui/layout/routes.js";
import { notice } from "../../ui/notices/notice.js";
import { DAY_MS } from "../../ui/text/dates.js";

// Firefox puts the question to the user, so it is not repeated at every start.
const ASK_AGAIN_MS = 7 * DAY_MS;
const OFFER_AGAIN_MS = 30 * DAY_MS;

const last = remembered("keeping", { asked: 0, declined: 0 }, (value) =>
  [value?.asked, value?.declined].every(Number.isFinite),
);

/** As last measured. */
export const space = redrawing(
  /** @type {Awaited<ReturnType<typeof measureSpace>> | null} */ (null),
);

export const measure = async () => space.set(await measureSpace());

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
  if (space.value?.kept || Date.now() - last.value.asked < ASK_AGAIN_MS) return;
  // The browser is asked only once there is a match to keep.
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
  const [text, action] = isIos
    ? [installHintWords.inTab, { label: installHintWords.how, run: go.install }]
    : [t.offer, { label: t.install, run: install }];
  return notice("advice", text, action, decline, t.notNow);
}

engineReady.then(lookAfterStorage);
