// What the reader asks, doubts and remarks.

import { html, nothing } from "lit-html";
import { answerWords, bookNoteWords, choiceWords, common, bookWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { barButton } from "../../ui/layout/frame.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dateOf, dateText } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";

/** @import { BookNote, Doubt } from "#bridge" */
/** @import { Reading } from "./reading.js" */

/** @param {Doubt} doubt @param {string} choice */
function answerText({ code, question, fields }, choice) {
  const topic = question?.split(":")[0] ?? "";
  if (topic === "date") return dateText(dateOf(choice || null), { dateStyle: "long" });
  const text = code === "sheet_unclear_number" ? figure(Number(choice)) : choice;
  return answerWords[code]?.(fields, choice) ?? choiceWords[topic]?.[choice] ?? text;
}

/** @param {Reading} reading @param {Doubt} doubt @param {{label: string, run: () => unknown}} [look] */
export function doubtBox(reading, doubt, look) {
  const { question, choices, tab, place } = doubt;
  /** @param {string} label @param {string} key @param {string} choice */
  const answer = (label, key, choice) =>
    html`<button data-once @click=${() => reading.progress === null && reading.choose({ [key]: choice })}>${label}</button>`;
  const answers = choices.map((choice) =>
    answer(answerText(doubt, choice), question ?? "", choice),
  );
  // A tab that is unlike all the others may hold something other than scores.
  const { sections } = reading.view;
  const [[, tabKey] = []] =
    sections.find(({ tabs }) => tabs.length === 1 && tabs[0][0] === tab)?.tabs ?? [];
  if (tabKey && sections.length > 1 && doubt.weight === "question")
    answers.push(answer(t.leaveTabOut, tabKey, "skip"));
  return html`<div class="asks doubt" tabindex="-1">
    <p>${tab && (place || sections.length > 1) ? html`<b><bdi>${tab}</bdi>:</b> ` : nothing}${explain(doubt)}</p>
    ${
      answers.length || look
        ? html`<div class="answers">${answers}${look ? html`<button @click=${look.run}>${look.label}</button>` : nothing}</div>`
        : nothing
    }
  </div>`;
}

/** @param {BookNote} note */
function noteText({ code, all, places }) {
  const list = places.join(", ") + (all > places.length ? ", …" : "");
  return bookNoteWords[code](list, all);
}

/** @param {BookNote} note */
const isLeftOut = ({ code }) => code.endsWith("_skipped");

/** It may lie beyond the cells that are shown. @param {BookNote[]} notes */
export const leftOutList = (notes) =>
  notes.filter(isLeftOut).map((one) => html`<p class="how-to left-out">${noteText(one)}</p>`);

/** @param {BookNote[]} notes */
export function notesList(notes) {
  const lines = notes
    .filter((one) => !isLeftOut(one))
    .map((one) => html`<li>${noteText(one)}</li>`);
  return lines.length
    ? html`<h2 class="heading">${t.notes}</h2><ul class="notes quiet">${lines}</ul>`
    : nothing;
}

/** It shows only once there is progress, so that it does not flash up for a small book. @param {Reading} reading */
export const rereading = ({ progress }) =>
  progress ? progressBar(t.reading, progress, "working") : nothing;

/** @param {Reading} reading */
export const undoButton = (reading) =>
  reading.isChanged && barButton("undo", common.undo, () => reading.undo());
