// Passing messages: shown above the buttons, and spoken by screen readers.

import { html, nothing } from "lit-html";
import { common } from "#words";
import { Refusal } from "../../engine/refusal.js";
import { redraw } from "../../session/redraw.js";
import { icon } from "../controls/icons.js";
import { explain } from "../text/explain.js";
import { wholeWords } from "../text/text-width.js";

/** @typedef {{label: string, run: () => unknown}} Action */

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

export function messageStrip() {
  if (!message) return nothing;
  const { text, action, problem, stays } = message;
  const act = () => {
    hush();
    return action?.run();
  };
  return html`<div class="message ${problem ? "problem" : ""}">
    ${problem ? html`<p role="alert">${wholeWords(text)}</p>` : html`<p>${wholeWords(text)}</p>`}
    ${action ? html`<button @click=${act}>${action.label}</button>` : nothing}
    ${
      stays || problem
        ? html`<button class="bare" aria-label=${common.dismiss} @click=${hush}>${icon("close")}</button>`
        : nothing
    }
  </div>`;
}
