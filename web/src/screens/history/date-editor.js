// Correcting the date of a match in the archive.

import { html, nothing } from "lit-html";
import { common, historyWords as t } from "#words";
import { redraw } from "../../session/redraw.js";
import { dateField, typedDay } from "../../ui/controls/date-field.js";
import { say } from "../../ui/notices/messages.js";
import { isoDay, matchDay } from "../../ui/text/dates.js";
import { editStored } from "./edit-stored.js";

/** @import { Typed } from "../../ui/controls/date-field.js" */

/** @param {string} id */
export function dateEditor(id) {
  /** Until it is stored. Typing passes through other days, so it is not stored at once. @type {Typed | undefined} */
  let draft;

  async function save() {
    const typed = draft;
    if (typed === undefined) return;
    const undo = await editStored(id, { kind: "set_date", ...typedDay(typed) });
    if (draft === typed) draft = undefined;
    if (!undo) return;
    const run = () => undo().then(() => say(t.dateUndone));
    const text = typed ? t.dateSaved(matchDay(typed)) : t.dateRemoved;
    say(text, { action: { label: common.undo, run } });
  }

  /** @param {Date | null} date @param {() => unknown} saveNow Calls `save` in its turn. */
  function field(date, saveNow) {
    const stored = date ? isoDay(date) : "";
    /** @param {Typed} typed */
    function type(typed) {
      draft = typed === stored ? undefined : typed;
      redraw();
    }
    function remove() {
      draft = "";
      return saveNow();
    }
    if (draft !== undefined)
      return dateField(draft, type, html`<button @click=${saveNow}>${t.saveDate}</button>`);
    const removal = html`<button class="plain" @click=${remove}>${t.removeDate}</button>`;
    return dateField(stored, type, date ? removal : nothing);
  }

  function drop() {
    draft = undefined;
  }

  return { save, field, drop };
}
