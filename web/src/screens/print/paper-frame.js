// The screen that shows pages and hands them to the browser's print dialogue.

import { html, nothing } from "lit-html";
import { printWords as t, titles } from "#words";
import { frame } from "../../ui/layout/frame.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import "./print.css";

/** @param {unknown} content */
export const paperPage = (content) => html`<div class="paper-page">${content}</div>`;

/** @param {unknown} options @param {unknown} pages Nothing while they wait for Python. */
export const paperFrame = (options, pages) =>
  frame({
    kind: "paper",
    title: t.title,
    body: html`<div class="paper-options">${options}</div>
      ${pages ? html`<section class="paper-preview" aria-label=${t.preview}>${pages}</section>` : nothing}
      <p class="paper-options stack"><small>${t.pdfHelp}</small></p>`,
    notices: engineNotice(!pages),
    dock: html`<button class="primary" ?disabled=${!pages} @click=${() => print()}>${titles.print}</button>`,
  });
