// One match of the archive: how it went, its date and note, and what can be done with it.

import { html, nothing } from "lit-html";
import { common, grammar, outcomeWords, summaryWords, historyWords as t } from "#words";
import { highestWins } from "../../engine/declared.js";
import { ask, call, engine } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { markResultSeen } from "../../session/ending.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { chart } from "../../ui/chart/chart.js";
import { withText } from "../../ui/controls/controls.js";
import { dateField, typedDay } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, jsonFile } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { standings } from "../../ui/layout/standings.js";
import { deleteMatch } from "../../ui/notices/changes.js";
import { complain, offerUndo, say } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { isoDay, matchDay, matchDayAndTime } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { stakes } from "../../ui/text/money.js";
import { wholeWords } from "../../ui/text/names.js";
import { aimOf, rulesTitle } from "../rules/summary.js";
import { refresh, summaries } from "./summaries.js";
import "./history.css";

/** @import { View } from "#bridge" */
/** @import { ArchiveItem } from "./archive-item.js" */
/** @import { Typed } from "../../ui/controls/date-field.js" */

/** Edit any stored match. Resolves with a function that undoes it, or null if nothing changed. @param {string} id @param {import("#bridge").Edit} change */
async function editStored(id, change) {
  const stored = async () => (await refresh()).find((one) => one.id === id);
  const label = { kind: change.kind };
  const before = await stored();
  if (!before) return null;
  const { file } = await ask("game.edit", { file: before.file, change });
  if (file === before.file) return null;
  await store.put([{ id, file, revision: before.revision }], label);
  const revision = (await stored())?.revision ?? 0;
  return () => store.put([{ id, file: before.file, revision }], label).finally(refresh);
}

/** @param {string} id */
function dateEditor(id) {
  /** The date as typed. It is not stored at once, because typing passes through other valid days. */
  const draft = redrawing(/** @type {Typed | undefined} */ (undefined));

  async function save() {
    const typed = draft.value;
    if (typed === undefined) return;
    const undo = await editStored(id, { kind: "set_date", ...typedDay(typed) });
    if (draft.value === typed) drop();
    if (!undo) return;
    const text = typed ? t.dateSaved(matchDay(typed)) : t.dateRemoved;
    offerUndo(text, () => undo().then(() => say(t.dateUndone)));
  }

  /** @param {Date | null} date @param {() => unknown} saveNow Calls `save` after any save that is under way. */
  function field(date, saveNow) {
    const stored = date ? isoDay(date) : "";
    const type = (/** @type {Typed} */ typed) => draft.set(typed === stored ? undefined : typed);
    function remove() {
      draft.set("");
      return saveNow();
    }
    if (draft.value !== undefined)
      return dateField(draft.value, type, html`<button @click=${saveNow}>${t.saveDate}</button>`);
    const removal = html`<button class="plain" @click=${remove}>${t.removeDate}</button>`;
    return dateField(stored, type, date ? removal : nothing);
  }

  const drop = () => draft.set(undefined);

  return { save, field, drop };
}

/** How a match ended, in a few words. @param {ArchiveItem} item */
export function outcomeOf({ summary, problem }) {
  if (problem) return t.unreadable;
  if (summary.over === undefined) return t.notScored;
  if (summary.over && !summary.counts) return outcomeWords.nothingPlayed;
  const winners = summary.people.filter((one) => one.rank === 1).map((one) => one.name);
  return summary.over ? t.won(grammar.listed(winners), winners.length) : t.unfinished;
}

/** The rules and the stakes of the match. @param {View} view */
function terms(view) {
  const isProvisional = !view.over && view.counts && view.rules.stake > 0;
  const [title, aim] = view.totalsOnly
    ? [common.totalsOnly, highestWins(view.rules) ? summaryWords.highestWins : nothing]
    : [rulesTitle(view), aimOf(view.rules)];
  return html`<div class="stack terms">
    <p><b>${wholeWords(title)}</b> <small class="below">${aim}</small></p>
    ${isProvisional ? html`<p>${t.stakesSoFar}</p>` : nothing}
    ${stakes(view)}
  </div>`;
}

/** @param {string} id */
export function openArchived(id) {
  const current = () => summaries.items?.find((item) => item.record.id === id);
  /** The note as typed, until it is stored. */
  const draft = redrawing(/** @type {string | null} */ (null));
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** @type {{file: string, view: View} | null} */
  let last = null;

  const dating = dateEditor(id);

  async function storeNote() {
    const note = draft.value;
    if (note === null) return;
    if (await editStored(id, { kind: "set_note", note })) say(t.noteSaved);
    if (draft.value === note) draft.set(null);
  }

  /** Leaving the screen or the app saves too, so that nothing typed is lost. */
  function saveTyped() {
    const saved = saving.then(storeNote).then(dating.save);
    saving = saved.catch(complain).then(redraw);
    return saved;
  }

  async function resume() {
    await saveTyped();
    await store.open(id);
    markResultSeen();
    home();
  }

  async function share() {
    await saveTyped();
    const item = current();
    if (item) await go.shareMatch(item.record.file);
  }

  const remove = oneAtATime(async () => {
    // An invalid date in the field must not prevent the deletion.
    dating.drop();
    await saveTyped();
    await deleteMatch(id, refresh);
  });

  /** @param {ArchiveItem} item */
  function details({ record: { file }, summary, date, problem }) {
    if (problem) {
      const save = () => saveFiles([called(jsonFile(file), "romme-match.json")]);
      return html`<div class="stack">
        <p>${explain(problem)}</p>
        <button @click=${save}>${t.saveFile}</button>
      </div>`;
    }
    if (summary.digest && last?.file !== file && engine.phase === "ready") {
      last = { file, view: call("game.view", { file }) };
    }
    if (!last) return nothing;
    return html`${standings(last.view, common.standings)}
      ${terms(last.view)}
      <div class="stack note">
        ${dating.field(date, saveTyped)}
        <label for="note">${t.note}</label>
        <textarea id="note" rows="2" dir="auto" placeholder=${t.noteHint}
          .value=${draft.value ?? summary.note ?? ""} @input=${withText(draft.set)} @change=${saveTyped}></textarea>
        ${draft.value === null ? nothing : html`<button @click=${saveTyped}>${t.saveNote}</button>`}
      </div>
      ${last.view.totalsOnly ? nothing : chart(last.view)}`;
  }

  function render() {
    const item = current();
    if (!item) return nothing;
    const { summary, problem } = item;
    return frame({
      title: outcomeOf(item),
      subtitle: matchDayAndTime(summary.started, "long"),
      kind: "history",
      body: details(item),
      notices: engineNotice(true),
      dock: html`<div class="buttons">
          ${problem ? nothing : html`<button @click=${share}>${common.share}</button>`}
          <button class="danger" @click=${remove}>${t.delete}</button>
        </div>
        ${problem ? nothing : html`<button class="primary" @click=${resume}>${summary.over ? t.openSheet : t.resume}</button>`}`,
    });
  }

  open({
    name: "archived-match",
    render,
    stale: () => !current(),
    enter: () => document.addEventListener("visibilitychange", saveTyped),
    leave() {
      document.removeEventListener("visibilitychange", saveTyped);
      saveTyped();
    },
  });
}
