// The preview of one match from a link, a file or our own spreadsheet.

import { html, nothing } from "lit-html";
import { bookWords, placeWords, shareWords, receiveWords as t } from "#words";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home } from "../../ui/layout/navigation.js";
import { standings } from "../../ui/layout/standings.js";
import { say } from "../../ui/notices/messages.js";
import { headline } from "../../ui/text/outcome.js";
import { chooseCopy } from "../copies/choose-copy.js";
import {
  carryOnWith,
  dated,
  judge,
  putFor,
  putOf,
  sayReplaced,
  storedById,
  takeIn,
} from "../copies/copies.js";
import { whenAndHowLong } from "../share/describe.js";
import { safariHint } from "../share/send-link.js";
import { dealsTable } from "../share/tables.js";

/** @import { ConflictView, ReceivedMatch } from "#bridge" */
/** @import { Typed } from "../../ui/controls/date-field.js" */
/** @import { Choice } from "../copies/copies.js" */

/**
 * @param {ReceivedMatch} found
 * @returns {Promise<import("../../ui/layout/navigation.js").Screen>}
 */
export async function matchArrival(found) {
  const { view } = found;
  const isSpreadsheet = found.kind === "spreadsheet";
  const stored = await storedById();
  const judged = judge(found, stored, { figuresOnly: isSpreadsheet });
  /** For a match that comes without a date. @type {Typed} */
  let day = "";
  const put = () => putOf(dated(judged.arrival, day));

  const keep = oneAtATime(async () => {
    await takeIn([put()]);
    home();
    say(t.kept);
  });

  const carryOn = oneAtATime(async () => {
    await (judged.verdict === "same" ? store.open(judged.storedAs) : carryOnWith(put()));
    home();
  });

  const choose = oneAtATime(
    async (/** @type {ConflictView} */ conflict, /** @type {Choice} */ choice) => {
      const chosen = putFor(conflict, choice, stored);
      await (chosen ? carryOnWith(chosen) : store.open(conflict.arrival.id));
      home();
      sayReplaced(t.chosen[choice], choice === "there" ? [conflict] : []);
    },
  );

  /** @param {Typed} typed */
  function type(typed) {
    day = typed;
    redraw();
  }

  function render() {
    if (judged.verdict === "different") {
      return chooseCopy(judged, "received", (choice) => choose(judged, choice));
    }
    const isNew = judged.verdict === "new";
    return frame({
      title: isSpreadsheet ? bookWords.title : (view.table?.name ?? t.matchTitle),
      subtitle: view.table
        ? placeWords.inSeries(view.table.table, view.table.series)
        : whenAndHowLong(view),
      kind: "panels split",
      body: html`<div class="stack">
          ${isNew ? nothing : html`<p class="panel marked">${t.alreadyHere}</p>`}
          <h2>${headline(view)}</h2>
          ${view.note ? html`<p class="quiet">${view.note}</p>` : nothing}
        </div>
        ${standings(view, shareWords.standings)}
        ${isNew && !view.created ? html`<div class="stack">${dateField(day, type)}</div>` : nothing}
        ${view.rows.length ? dealsTable(view) : nothing}
        ${isSpreadsheet ? nothing : safariHint(found.file)}`,
      dock: html`<div class="buttons">
        ${isNew ? html`<button @click=${keep}>${t.keep}</button>` : nothing}
        <button class="primary" @click=${carryOn}>${view.over ? (isNew ? t.keepAndOpen : t.open) : view.counts ? t.carryOn : t.startScoring}</button>
      </div>`,
    });
  }

  return { name: `arriving:${found.spareId}`, render };
}
