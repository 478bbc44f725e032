// Passing messages: shown above the buttons, and spoken by screen readers.

import { html, nothing } from "lit-html";
import { common, noticeWords as t } from "#words";
import { Refusal } from "../../engine/refusal.js";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { isKnockedOut, ranked } from "../../session/players.js";
import { redraw } from "../../session/redraw.js";
import { icon } from "../controls/icons.js";
import { explain } from "../text/explain.js";
import { wholeWords } from "../text/names.js";
import { notice } from "./notice.js";

/** @import { Action } from "./notice.js" */

const SHOWN_MS = 6000;
const SIGN_MS = 3000;

/** @type {{text: string, action?: Action | undefined, problem?: boolean, stays?: boolean} | null} */
let message = null;
let isSigned = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

// A live region speaks only if it was on the page before its text changed.
export const announcer = document.createElement("div");
announcer.className = "unseen";
announcer.setAttribute("role", "status");

/** Speak without showing. @param {string} text */
export function announce(text) {
  announcer.replaceChildren(text);
}

export function hush() {
  clearTimeout(timer);
  message = null;
  isSigned = false;
  redraw();
}

/**
 * Confirm something. With an action, it stays until it is dismissed or another screen opens.
 * @param {string} text
 * @param {{action?: Action, stays?: boolean, spoken?: string}} [more] `spoken` is added for screen readers.
 */
export function say(text, { action, stays = Boolean(action), spoken = "" } = {}) {
  hush();
  message = { text, action, stays };
  if (!stays) timer = setTimeout(hush, SHOWN_MS);
  announce(`${text} ${spoken}`.trim());
}

/** Confirm what the screen already shows, with a sign in the bar that covers nothing. @param {string} spoken */
export function signSaved(spoken) {
  hush();
  isSigned = true;
  timer = setTimeout(hush, SIGN_MS);
  announce(spoken.trim());
}

export const savedSign = () =>
  isSigned
    ? html`<span class="saved" aria-hidden="true">${icon("check")} ${common.saved}</span>`
    : nothing;

/** Show a problem until it is dismissed. @param {unknown} problem An error, or its text. */
export function complain(problem) {
  hush();
  const text = typeof problem === "string" ? problem : explain(problem);
  // A browser does not ask again for a script that it failed to get.
  const needsReload = problem instanceof Refusal && problem.code === "not_downloaded";
  const action = needsReload ? { label: common.reload, run: () => location.reload() } : undefined;
  message = { text, action, problem: true };
}

/** Confirm a change, with a button that takes it back. @param {string} text @param {() => unknown} run */
export const offerUndo = (text, run) => say(text, { action: { label: common.undo, run } });

/** Say that work was left unfinished, with a button that goes back to it. @param {string} text @param {() => unknown} run */
export const offerResume = (text, run) => say(text, { action: { label: common.resume, run } });

export function messageStrip() {
  if (!message) return nothing;
  const { text, action, problem, stays } = message;
  const run = () => {
    hush();
    return action?.run();
  };
  const dismiss = stays || problem ? hush : undefined;
  const kind = problem ? "alert" : "plain";
  const strip = notice(kind, wholeWords(text), action && { ...action, run }, dismiss);
  return html`<div class="passing">${strip}</div>`;
}

export function spokenTotals() {
  if (!store.view || store.waiting.length) return "";
  const totals = ranked(store.view).map(
    (one) =>
      `${one.name} ${figure(one.total)}${isKnockedOut(one) ? ` (${common.knockedOut})` : ""}`,
  );
  return `${t.totals}: ${totals.join(", ")}.`;
}
