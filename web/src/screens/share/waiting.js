import { html } from "lit-html";
import { shareWords } from "#words";
import { frame } from "../../ui/layout/frame.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";

/** A screen until Python has answered it. @param {string} title @param {unknown} [rescue] A button for when it cannot. */
export const waiting = (title, rescue) =>
  frame({
    title,
    body: html`<p class="empty" role="status">${shareWords.moment}</p>`,
    notices: engineNotice(false, rescue),
  });
