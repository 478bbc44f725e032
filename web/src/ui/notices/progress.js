// What a screen shows while it waits for longer work.

import { html, nothing } from "lit-html";
import { shareWords } from "#words";
import { frame } from "../layout/frame.js";
import { engineNotice } from "./notice.js";

/** @param {string} text @param {number | null} share From 0 to 1, or null if that is not known. */
export const progressBar = (text, share, kind = "") =>
  html`<label class="stack ${kind}">${text}<progress value=${share ?? nothing}></progress></label>`;

/** Stands in for a screen until Python has answered. @param {string} title @param {unknown} [rescue] A button for when it cannot. */
export const waitingFrame = (title, rescue) =>
  frame({
    title,
    body: html`<p class="empty" role="status">${shareWords.moment}</p>`,
    notices: engineNotice(false, rescue),
  });
