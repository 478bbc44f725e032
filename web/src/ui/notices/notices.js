// Standing notices: Python's start, trouble with storage, unfinished work, and updates.

import { html, nothing } from "lit-html";
import { common, noticeWords as t } from "#words";
import { engine } from "../../engine/engine.js";
import { applyUpdate, offline } from "../../offline/offline.js";
import { storage, store } from "../../session/device.js";
import { prefer, preferences } from "../../session/preferences.js";
import { redraw } from "../../session/redraw.js";
import { dropDraft, halfEntered, unsavedCorrection } from "../../session/stored-drafts.js";
import { icon } from "../controls/icons.js";
import { saveFiles } from "../device/save-files.js";
import { home } from "../layout/navigation.js";
import { go } from "../layout/routes.js";
import { engineNotice } from "./engine-notice.js";

/** Notices that were put away until the next start. @type {Set<string>} */
const dismissed = new Set();

const exportButton = () => html`<button @click=${go.backUp}>${t.export}</button>`;

/** @param {() => void} dismiss */
const dismissButton = (dismiss) =>
  html`<button class="bare" aria-label=${common.dismiss} @click=${dismiss}>${icon("close")}</button>`;

/** @param {string} name @param {unknown} content @param {string} [kind] */
function dismissible(name, content, kind = "") {
  const dismiss = () => {
    dismissed.add(name);
    redraw();
  };
  if (dismissed.has(name)) return nothing;
  return html`<div class="message ${kind}">${content}${dismissButton(dismiss)}</div>`;
}

export function downloadRescued() {
  const text = storage.trouble().rescued.join("\n\n");
  saveFiles([new File([text], "romme-unreadable.txt", { type: "text/plain" })]);
}

function storageNotice() {
  const { unsaved, unsafe, failing, newer } = storage.trouble();
  const alert = (/** @type {string} */ text) => html`<p role="alert">${text}</p>${exportButton()}`;
  if (newer) return dismissible("newer", alert(t.newer), "problem");
  if (unsaved) return html`<div class="message problem">${alert(t.unsaved)}</div>`;
  // Safari often gives a lost database back only to a new page.
  const reload = html`<button @click=${() => location.reload()}>${common.reload}</button>`;
  if (unsafe)
    return dismissible("unsafe", html`<p role="alert">${t.unsafe}</p>${reload}`, "problem");
  dismissed.delete("unsafe");
  return failing ? dismissible("failing", alert(t.failing), "problem") : nothing;
}

function rescueNotice() {
  const { length } = storage.trouble().rescued;
  if (length <= preferences().rescuedSeen) return nothing;
  return html`<div class="message problem">
    <p role="alert">${t.rescued}</p>
    <button @click=${downloadRescued}>${t.download}</button>
    ${dismissButton(() => prefer({ rescuedSeen: length }))}
  </div>`;
}

function updateNotice() {
  // Updating reloads the page, which would take an unstored match with it.
  if (!offline.updateWaiting || halfEntered() || storage.trouble().unsaved) return nothing;
  return dismissible(
    "update",
    html`<p>${t.updateWaiting}</p><button @click=${applyUpdate}>${t.update}</button>`,
  );
}

const forkNotice = () =>
  store.record?.rivals?.length && engine.phase === "ready"
    ? html`<div class="message problem"><p>${t.twoCopies}</p><button @click=${go.fork}>${t.compare}</button></div>`
    : nothing;

export function correctionNotice() {
  const draft = unsavedCorrection();
  if (!draft?.corrects) return nothing;
  return html`<div class="message">
    <p role="status">${t.unsavedCorrection(draft.corrects.index + 1)}</p>
    <button @click=${() => go.entry(draft)}>${common.resume}</button>
    ${dismissButton(() => dropDraft(draft.id))}
  </div>`;
}

/** For screens that show or send the match as if it were complete. */
export function halfEnteredNotice() {
  const draft = halfEntered();
  if (!draft) return nothing;
  const resume = () => {
    home();
    go.entry(draft);
  };
  return html`<div class="message">
    <p>${t.halfEntered((store.outline?.played ?? 0) + 1)}</p>
    <button @click=${resume}>${common.resume}</button>
  </div>`;
}

export function notices() {
  const awaited = store.record !== null && (!store.view || store.record.queue.length > 0);
  return [
    storageNotice(),
    rescueNotice(),
    forkNotice(),
    updateNotice(),
    engineNotice(awaited, exportButton()),
  ];
}
