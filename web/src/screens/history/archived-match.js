// One match of the archive: how it went, its date and note, and what can be done with it.

import { html, nothing } from "lit-html";
import { chartWords, common, grammar, outcomeWords, summaryWords, historyWords as t } from "#words";
import { highestWins } from "../../engine/declared.js";
import { call, engine } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { markResultSeen } from "../../session/ending.js";
import { redraw } from "../../session/redraw.js";
import { chart } from "../../ui/chart/chart.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, jsonFile } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { stakes } from "../../ui/layout/stakes.js";
import { standings } from "../../ui/layout/standings.js";
import { deleteMatch } from "../../ui/notices/changes.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { complain, say } from "../../ui/notices/messages.js";
import { matchDayAndTime } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { aimOf, rulesTitle } from "../rules/summary.js";
import { dateEditor } from "./date-editor.js";
import { editStored } from "./edit-stored.js";
import "./history.css";
import { refresh, summaries } from "./summaries.js";

/** @import { View } from "#bridge" */
/** @import { ArchiveItem } from "./archive-item.js" */

/** How a match ended, in a few words. @param {ArchiveItem} item */
export function headline({ summary, problem }) {
  if (problem) return t.unreadable;
  if (summary.over === undefined) return t.notScored;
  if (summary.over && !summary.counts) return outcomeWords.nothingPlayed;
  const winners = summary.people.filter((one) => one.rank === 1).map((one) => one.name);
  return summary.over ? t.won(grammar.listed(winners), winners.length) : t.unfinished;
}

/** What it was played by, and for. @param {View} view */
function terms(view) {
  const isProvisional = !view.over && view.counts && view.rules.stake > 0;
  const [title, aim] = view.totalsOnly
    ? [common.totalsOnly, highestWins(view.rules) ? summaryWords.highestWins : nothing]
    : [rulesTitle(view), aimOf(view.rules)];
  return html`<div class="stack terms">
    <p><b>${wholeWords(title)}</b> <small>${aim}</small></p>
    ${isProvisional ? html`<p>${t.stakesSoFar}</p>` : nothing}
    ${stakes(view)}
  </div>`;
}

/** @param {string} id */
export function openArchived(id) {
  const current = () => summaries.items?.find((item) => item.record.id === id);
  /** The note as typed, until it is stored. @type {string | null} */
  let draft = null;
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** @type {{file: string, view: View} | null} */
  let last = null;

  const dating = dateEditor(id);

  async function storeNote() {
    const note = draft;
    if (note === null) return;
    if (await editStored(id, { kind: "set_note", note })) say(t.noteSaved);
    if (draft === note) draft = null;
  }

  /** Leaving the screen or the app saves too, so that nothing typed is lost. */
  function saveTyped() {
    const saved = saving.then(storeNote).then(dating.save);
    saving = saved.catch(complain).then(redraw);
    return saved;
  }

  /** @param {Event & {target: HTMLTextAreaElement}} event */
  function type({ target }) {
    draft = target.value;
    redraw();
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
    // A refused date must not stand in the way.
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
    return html`${standings(last.view, chartWords.standings)}
      ${terms(last.view)}
      <div class="stack note">
        ${dating.field(date, saveTyped)}
        <label for="note">${t.note}</label>
        <textarea id="note" rows="2" dir="auto" placeholder=${t.noteHint}
          .value=${draft ?? summary.note ?? ""} @input=${type} @change=${saveTyped}></textarea>
        ${draft === null ? nothing : html`<button @click=${saveTyped}>${t.saveNote}</button>`}
      </div>
      ${last.view.totalsOnly ? nothing : chart(last.view)}`;
  }

  function render() {
    const item = current();
    if (!item) return nothing;
    const { summary, problem } = item;
    return frame({
      title: headline(item),
      subtitle: matchDayAndTime(summary.started, "long"),
      kind: "history",
      body: details(item),
      notices: engineNotice(true),
      dock: html`<div class="buttons">
          ${problem ? nothing : html`<button @click=${share}>${t.share}</button>`}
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
