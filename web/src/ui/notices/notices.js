// Lasting notices: Python's start, trouble with storage, unfinished work, and updates.

import { html, nothing } from "lit-html";
import { common, noticeWords as t } from "#words";
import { applyUpdate, offline } from "../../offline/offline.js";
import { storage, store } from "../../session/device.js";
import { prefer, preferences } from "../../session/preferences.js";
import { redraw } from "../../session/redraw.js";
import {
  draftNumber,
  dropDraft,
  halfEntered,
  unsavedCorrection,
} from "../../session/stored-drafts.js";
import { home } from "../layout/navigation.js";
import { go, loadedRoutes } from "../layout/routes.js";
import { engineNotice, notice } from "./notice.js";

/** @import { Action } from "./notice.js" */

/** Notices that were put away until the next start. @type {Set<string>} */
const dismissed = new Set();

/** @param {string} name @param {"plain" | "alert"} kind @param {string} text @param {Action} action */
function dismissible(name, kind, text, action) {
  const dismiss = () => {
    dismissed.add(name);
    redraw();
  };
  return dismissed.has(name) ? nothing : notice(kind, text, action, dismiss);
}

function storageNotice() {
  const { unsaved, unsafe, failing, newer } = storage.trouble();
  const backUp = { label: t.export, run: go.backUp };
  if (newer) return dismissible("newer", "alert", t.newer, backUp);
  if (unsaved) return notice("alert", t.unsaved, backUp);
  // Once Safari has lost its database connection, often only a reload brings it back.
  const reload = { label: common.reload, run: () => location.reload() };
  if (unsafe) return dismissible("unsafe", "alert", t.unsafe, reload);
  dismissed.delete("unsafe");
  return failing ? dismissible("failing", "alert", t.failing, backUp) : nothing;
}

function rescueNotice() {
  const { length } = storage.trouble().rescued;
  if (length <= preferences().rescuedSeen) return nothing;
  const download = { label: t.download, run: go.saveRescued };
  return notice("alert", t.rescued, download, () => prefer({ rescuedSeen: length }));
}

function updateNotice() {
  // Updating reloads the page, which would lose anything that is not stored.
  if (!offline.updateWaiting || halfEntered() || storage.trouble().unsaved) return nothing;
  return dismissible("update", "plain", t.updateWaiting, { label: t.update, run: applyUpdate });
}

export const questionNotice = () =>
  store.asks > 0
    ? notice("plain", t.questions(store.asks), { label: t.show, run: go.questions })
    : nothing;

export function correctionNotice() {
  const draft = unsavedCorrection();
  if (!draft?.corrects) return nothing;
  const resume = { label: common.resume, run: () => go.entry(draft) };
  const text = t.unsavedCorrection(draft.corrects.index + 1);
  return notice("status", text, resume, () => dropDraft(draft.id));
}

/** For screens that show or send the match as if it were complete. */
export function halfEnteredNotice() {
  const draft = halfEntered();
  if (!draft) return nothing;
  const run = () => {
    home();
    go.entry(draft);
  };
  const deal = draftNumber(draft);
  return notice("plain", t.halfEntered(deal), { label: common.resume, run });
}

export function notices() {
  const awaited = store.record !== null && (!store.view || store.waiting.length > 0);
  return [
    storageNotice(),
    rescueNotice(),
    loadedRoutes?.mergeNotice(),
    updateNotice(),
    engineNotice(awaited, html`<button @click=${go.backUp}>${t.export}</button>`),
  ];
}
