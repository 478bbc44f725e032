// The preview of one match from a link, a file or a spreadsheet.

import { html, nothing } from "lit-html";
import { call } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { store } from "../../state/device.js";
import { redraw } from "../../state/redraw.js";
import { timestamp } from "../../state/time.js";
import { switchRow } from "../../ui/controls.js";
import { oneAtATime } from "../../ui/double-tap.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { home } from "../../ui/navigation.js";
import { headline } from "../../ui/outcome.js";
import { standings } from "../../ui/standings.js";
import { whenAndHowLong } from "../share/describe.js";
import { safariHint } from "../share/send-link.js";
import { shareWords } from "../share/share-words.js";
import { dealsTable } from "../share/tables.js";
import { chooseCopy } from "./choose-copy.js";
import { judge, putFor, putOf, sayReplaced, storedById, takeIn } from "./copies.js";
import { receiveWords as t } from "./receive-words.js";
import { noteWords } from "./spreadsheet-words.js";

/** @import { Conflict, Note, ReceivedMatch } from "#bridge" */
/** @import { Put } from "../../state/records.js" */
/** @import { Choice } from "./copies.js" */

const MOST_LISTED = 8;

/** One line for each kind of note. @param {Note[]} notes */
function notesList(notes) {
  const lines = [...new Set(notes.map(({ code }) => code))].map((code) => {
    const places = notes.filter((note) => note.code === code).map(({ row, name }) => row ?? name);
    const shown =
      places.slice(0, MOST_LISTED).join(", ") + (places.length > MOST_LISTED ? ", …" : "");
    return html`<li>${noteWords[code](shown, places.length)}</li>`;
  });
  return lines.length ? html`<ul class="notes">${lines}</ul>` : nothing;
}

/** Store a match and put it on the sheet; in memory, if storage fails. @param {Put} put */
async function carryOnWith(put) {
  await takeIn([put]).catch((error) => {
    if (!(error instanceof Refusal && error.code === "not_stored")) throw error;
  });
  await store.openFile(put.id, put.file);
}

/**
 * @param {ReceivedMatch} found
 * @returns {Promise<import("../../ui/navigation.js").Screen>}
 */
export async function matchArrival(found) {
  const { view, notes } = found;
  const isSpreadsheet = found.kind === "spreadsheet";
  const stored = await storedById();
  const standing = judge(found, stored, { figuresOnly: isSpreadsheet });
  const today = timestamp().slice(0, 10);
  let day = today;
  let finished = false;

  function put() {
    const created = day && day !== today ? day : timestamp();
    return putOf(call("formats.accept", { arrival: standing.arrival, created, finished }));
  }

  const keep = oneAtATime(async () => {
    await takeIn([put()]);
    home();
    say(t.kept);
  });

  const carryOn = oneAtATime(async () => {
    await (standing.verdict === "same" ? store.open(standing.storedAs) : carryOnWith(put()));
    home();
  });

  const choose = oneAtATime(
    async (/** @type {Conflict} */ conflict, /** @type {Choice} */ choice) => {
      const chosen = putFor(conflict, choice, stored);
      await (chosen ? carryOnWith(chosen) : store.open(conflict.arrival.id));
      home();
      sayReplaced(t.chosen[choice], choice === "there" ? [conflict] : []);
    },
  );

  /** @param {Event & {target: HTMLInputElement}} event */
  function dated({ target }) {
    day = target.validity.valid ? target.value : today;
  }

  /** @param {boolean} on */
  function markFinished(on) {
    finished = on;
    redraw();
  }

  // What a spreadsheet does not say, and the archive and the season table need.
  const missingFacts = () => html`
    ${
      view.created
        ? nothing
        : html`<label class="row">
          <span class="row-text"><span class="row-label">${t.playedOn}</span></span>
          <input type="date" value=${today} min="1900-01-01" max=${today} @change=${dated} />
        </label>`
    }
    ${
      isSpreadsheet && !view.over
        ? switchRow(
            { id: "finished", label: t.isFinished, about: t.aboutFinished },
            finished,
            markFinished,
          )
        : nothing
    }`;

  function render() {
    if (standing.verdict === "different") {
      return chooseCopy(standing, "received", (choice) => choose(standing, choice));
    }
    const isNew = standing.verdict === "new";
    const over = view.over || finished;
    return frame({
      title: isSpreadsheet ? t.sheetTitle : t.matchTitle,
      subtitle: whenAndHowLong(view),
      kind: "panels split",
      body: html`<div class="stack">
          ${isNew ? nothing : html`<p class="panel marked">${t.alreadyHere}</p>`}
          <h2>${headline({ ...view, over })}</h2>
          ${view.note ? html`<p class="quiet">${view.note}</p>` : nothing}
        </div>
        ${standings(view, shareWords.standings)}
        ${notesList(notes)}
        ${isNew ? missingFacts() : nothing}
        ${view.rows.length ? dealsTable(view) : nothing}
        ${isSpreadsheet ? nothing : safariHint(found.file)}`,
      dock: html`<div class="buttons">
        ${isNew ? html`<button @click=${keep}>${t.keep}</button>` : nothing}
        <button class="primary" @click=${carryOn}>${over ? (isNew ? t.keepAndOpen : t.open) : t.carryOn}</button>
      </div>`,
    });
  }

  return { name: `arriving:${found.spareId}`, render };
}
