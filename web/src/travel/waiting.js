import { html } from "lit-html";
import { engine } from "../engine/engine.js";
import { common } from "../words/common-words.js";
import { shareWords } from "./share-words.js";

/** What a screen shows until Python has answered it. */
export const waiting = () =>
  engine.phase === "failed"
    ? html`<p class="empty" role="alert">${shareWords.noEngine}</p>`
    : html`<p class="empty" role="status">${engine.phase === "ready" ? shareWords.moment : common.starting}</p>`;

/** Let the page draw and take taps before more work holds it up. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve, 20));
