// Pieces that several history screens show.

import { html, nothing } from "lit-html";
import { engine } from "../engine/engine.js";
import { ranked } from "../state/view.js";
import { common } from "../words/common-words.js";
import { figure, locale } from "../words/language.js";
import { chartWords } from "./chart-words.js";
import { historyWords as say } from "./history-words.js";
import "./history.css";

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {Date | null} date @param {Intl.DateTimeFormatOptions} options */
export function dateText(date, options) {
  // Making a format takes far longer than using it.
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, format);
  return date ? format.format(date) : say.undated;
}

/** @param {string} text @param {number | null} [share] */
export const working = (text, share = null) =>
  html`<label class="stack quiet">${text}<progress value=${share ?? nothing}></progress></label>`;

export const waitingForPython = () =>
  engine.phase === "failed"
    ? html`<p class="empty">${say.cannotScore}</p>`
    : working(common.starting, engine.progress);

/** @param {import("../state/view.js").View} view */
export const standings = (view) =>
  html`<ol class="places">
    ${ranked(view).map(
      ({ name, rank, total }) => html`<li class=${view.over && rank === 1 ? "won" : ""}>
        <span>${rank ?? "–"}</span>
        <span><bdi>${name}</bdi>${rank === null ? html` <small>${chartWords.left}</small>` : nothing}</span>
        <b>${figure(total)}</b>
      </li>`,
    )}
  </ol>`;
