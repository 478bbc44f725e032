import { html, nothing } from "lit-html";
import { common, noticeWords as t } from "#words";
import { engine } from "../../engine/engine.js";
import { notice } from "./notice.js";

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
        <button class="primary" @click=${() => location.reload()}>${t.retry}</button>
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
