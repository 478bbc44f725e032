// A screen that asks before something is done.

import { html } from "lit-html";
import { frame } from "../layout/frame.js";
import { wholeWords } from "../text/names.js";
import "./question.css";

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {string[]} parts.lines What is asked.
 * @param {unknown} parts.answers The buttons under the thumb.
 * @param {unknown} [parts.subtitle]
 * @param {unknown} [parts.more] What helps to answer.
 */
export const questionFrame = ({ lines, answers, more, ...titles }) =>
  frame({
    ...titles,
    kind: "panels",
    body: html`<div class="stack">
      <div class="asks lead" role="alert">${lines.map((line) => html`<p>${wholeWords(line)}</p>`)}</div>${more}
    </div>`,
    dock: html`<div class="buttons">${answers}</div>`,
  });
