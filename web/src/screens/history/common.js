// Pieces that several history screens show.

import { html, nothing } from "lit-html";
import "./history.css";

/** @param {string} text @param {number | null} [share] */
export const working = (text, share = null) =>
  html`<label class="stack quiet">${text}<progress value=${share ?? nothing}></progress></label>`;
