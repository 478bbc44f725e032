// The strip in which every message and notice is shown.

import { html, nothing } from "lit-html";
import { common } from "#words";
import { icon } from "../controls/icons.js";

/** @typedef {{label: string, run: () => unknown}} Action */

const LOOKS = { plain: "", status: "", advice: "advice", problem: "problem", alert: "problem" };

/**
 * @param {keyof typeof LOOKS} kind Screen readers speak a "status" or an "alert" when it appears.
 * @param {unknown} text
 * @param {Action} [action]
 * @param {() => unknown} [dismiss]
 */
export function notice(kind, text, action, dismiss, dismissLabel = common.dismiss) {
  const isSpoken = kind === "status" || kind === "alert";
  return html`<div class="message ${LOOKS[kind]}">
    ${isSpoken ? html`<p role=${kind}>${text}</p>` : html`<p>${text}</p>`}
    ${action ? html`<button @click=${action.run}>${action.label}</button>` : nothing}
    ${dismiss ? html`<button class="bare" aria-label=${dismissLabel} @click=${dismiss}>${icon("close")}</button>` : nothing}
  </div>`;
}
