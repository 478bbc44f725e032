// One match of the archive: how it went, its date and note, and what can be done with it.

import { html, nothing } from "lit-html";
import { common, grammar, outcomeWords, summaryWords, historyWords as t } from "#words";
import { edited } from "../../data/changes.js";
import { highestWins } from "../../engine/declared.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { markResultSeen } from "../../session/ending.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { chart } from "../../ui/chart/chart.js";
import { withText } from "../../ui/controls/controls.js";
import { dateField, typedDay } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, jsonFile } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { go, loadedRoutes } from "../../ui/layout/routes.js";
import { standings } from "../../ui/layout/standings.js";
import { deleteMatch } from "../../ui/notices/changes.js";
import { complain, offerUndo, say } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { dateOf, isoDay, matchDay, matchDayAndTime } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { stakes } from "../../ui/text/money.js";
import { wholeWords } from "../../ui/text/names.js";
import { questions } from "../merging/questions.js";
import { aimOf, rulesTitle } from "../rules/summary.js";
import { asks, isRunningDay } from "./archive-item.js";
import { refresh, summaries } from "./summaries.js";
import "./history.css";

/** @import { View } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */
/** @import { ArchiveItem } from "./archive-item.js" */
/** @import { Typed } from "../../ui/controls/date-field.js" */

/** Edit any stored match. Resolves with a function that undoes it, or null if nothing changed. @param {string} id @param {import("#bridge").Edit} change */
async function editStored(id, change) {
  await engineReady;
  const parent = await store.read(id);
  if (!parent || parent.deleted) return null;
  const from = call("merging.fitted", { file: parent.file });
  const { file } = call("game.edit", { file: from, change });
  /** @param {Stored} old @param {string} one @param {string} other */
  const write = (old, one, other) =>
    store
      .rewrite([{ parent: old, record: edited(old, other, { kind: change.kind }, { from: one }) }])
      .finally(refresh);
  const [written] = await write(parent, from, file);
  return written ? () => write(written.after, file, from) : null;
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
export function outcomeOf(item) {
  const { summary, problem } = item;
  if (problem) return t.unreadable;
  if (item.isDouble) return t.isDouble;
  if (asks(item)) return t.hasQuestion;
  if (summary.over === undefined) return t.notScored;
  if (isRunningDay(summary)) return t.todaySoFar;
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

/** The notes that are being typed, by match. Each is kept at every key press, until it is stored. */
const typedNotes = remembered(
  "notes",
  /** @type {[string, string][]} */ ([]),
  (value) => Array.isArray(value) && value.every((one) => typeof one?.[1] === "string"),
);

/** @param {string} id */
const noteDraft = (id) => ({
  get value() {
    return typedNotes.value.find(([match]) => match === id)?.[1] ?? null;
  },
  set: (/** @type {string | null} */ text) =>
    typedNotes.set([
      ...typedNotes.value.filter(([match]) => match !== id),
      ...(text === null ? [] : [/** @type {[string, string]} */ ([id, text])]),
    ]),
});

/** @param {string} id */
async function storeNote(id) {
  const draft = noteDraft(id);
  const note = draft.value;
  const isChanged = note !== null && (await editStored(id, { kind: "set_note", note }));
  if (note !== null && draft.value === note) draft.set(null);
  return isChanged;
}

/** @param {string} id */
export function openArchived(id) {
  const current = () => summaries.items?.find((item) => item.record.id === id);
  const draft = noteDraft(id);
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** @type {{file: string, view: View} | null} */
  let last = null;

  /** The whole record, which is read again whenever its summary changes. */
  const whole = redrawing(/** @type {Stored | null} */ (null));
  let wanted = "";

  /** @param {ArchiveItem} item */
  function read({ record: { revision, checksum } }) {
    const stamp = `${revision} ${checksum}`;
    if (stamp !== wanted) store.read(id).then((found) => stamp === wanted && whole.set(found));
    wanted = stamp;
    return whole.value;
  }

  const dating = dateEditor(id);

  /** Leaving the screen or the app saves too, so that nothing typed is lost. */
  function saveTyped() {
    const saved = saving
      .then(async () => (await storeNote(id)) && say(t.noteSaved))
      .then(dating.save);
    saving = saved.catch(complain).then(redraw);
    return saved;
  }

  async function resume() {
    await saveTyped();
    await store.open(id);
    markResultSeen();
    home();
  }

  async function send() {
    await saveTyped();
    await go.sending(id);
  }

  const remove = oneAtATime(async () => {
    // An invalid date in the field must not prevent the deletion.
    dating.drop();
    await saveTyped();
    await deleteMatch(id, refresh);
  });

  /** @param {ArchiveItem} item */
  function details(item) {
    const [{ summary, problem }, record] = [item, read(item)];
    if (!record?.file) return nothing;
    const { file } = record;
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
    return html`${questions({ record, view: last.view, changed: refresh })}
      ${standings(last.view, common.standings)}
      ${terms(last.view)}
      ${loadedRoutes?.moveRow(record.id)}
      <div class="stack note">
        ${dating.field(dateOf(summary.day), saveTyped)}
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
      subtitle: matchDayAndTime(dateOf(summary.created) ? summary.created : summary.day, "long"),
      kind: "history",
      body: details(item),
      notices: engineNotice(true),
      dock: html`<div class="buttons">
          ${problem ? nothing : html`<button @click=${send}>${common.send}</button>`}
          <button class="danger" @click=${remove}>${t.delete}</button>
        </div>
        ${problem ? nothing : html`<button class="primary" @click=${resume}>${summary.over && !isRunningDay(summary) ? t.openSheet : t.resume}</button>`}`,
    });
  }

  open({
    name: "archived-match",
    render,
    stale: () => summaries.items !== null && !current(),
    enter: () => document.addEventListener("visibilitychange", saveTyped),
    leave() {
      document.removeEventListener("visibilitychange", saveTyped);
      saveTyped();
    },
  });
}

// A reload may have cut a note short of being stored. If that fails again, it stays in its field.
typedNotes.restored
  .then(() => Promise.all(typedNotes.value.map(([id]) => storeNote(id))))
  .catch(() => {});
