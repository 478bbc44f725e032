// Pieces that several history screens show.

import { html, nothing } from "lit-html";
import { locale } from "../../i18n/language.js";
import { historyWords as t } from "./history-words.js";
import "./history.css";

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {Date | null} date @param {Intl.DateTimeFormatOptions} options */
export function dateText(date, options) {
  // Making a format takes far longer than using it.
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, format);
  return date ? format.format(date) : t.undated;
}

/** @param {string} text @param {number | null} [share] */
export const working = (text, share = null) =>
  html`<label class="stack quiet">${text}<progress value=${share ?? nothing}></progress></label>`;
