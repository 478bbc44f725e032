// Passing messages: shown above the buttons, and spoken by screen readers.

import { html, nothing } from "lit-html";
import { Refusal } from "../engine/refusal.js";
import { common } from "../i18n/common-words.js";
import { explain } from "../i18n/error-words.js";
import { redraw } from "../state/redraw.js";
import { icon } from "./icons.js";

/** @typedef {{label: string, run: () => unknown}} Action */

const SHOWN_MS = 6000;

/** @type {{text: string, action?: Action | undefined, problem?: boolean, stays?: boolean} | null} */
let message = null;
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
    ${problem ? html`<p role="alert">${text}</p>` : html`<p>${text}</p>`}
    ${action ? html`<button @click=${act}>${action.label}</button>` : nothing}
    ${
      stays || problem
        ? html`<button class="bare" aria-label=${common.dismiss} @click=${hush}>${icon("close")}</button>`
        : nothing
    }
  </div>`;
}
