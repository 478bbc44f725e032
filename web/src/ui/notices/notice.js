// The strip in which every message is shown, and the notice about Python's start.

import { html, nothing } from "lit-html";
import { common, noticeWords as t } from "#words";
import { engine } from "../../engine/engine.js";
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

/**
 * Python's download, wait or failure, for a frame's `notices`.
 * @param {boolean} awaited Whether something on screen is waiting for Python.
 * @param {unknown} [rescue] A further button to offer after a failure.
 */
export function engineNotice(awaited, rescue) {
  const { phase, progress, failure } = engine;
  if (failure) {
    return html`<div class="message problem">
      <p role="alert">${t.failures[failure.reason]} ${t.stillKept} <small lang="en">${failure.detail}</small></p>
      <div class="buttons">
        ${rescue}
        <button class="primary" @click=${() => location.reload()}>${common.retry}</button>
      </div>
    </div>`;
  }
  if (phase === "downloading") {
    const text = t.downloading(Math.round(100 * (progress ?? 0)));
    const bar = html`<progress aria-label=${text} value=${progress ?? 0}></progress>`;
    return notice("plain", html`<small>${text}</small>${bar}`);
  }
  return awaited && phase !== "ready" ? notice("plain", common.starting) : nothing;
}
