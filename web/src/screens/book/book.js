// A score book before it is added: the doubts, the reading, and the matches that it gives.

import { html, nothing } from "lit-html";
import { common, grammar, bookWords as t } from "#words";
import { breathe } from "../../data/browser.js";
import { call } from "../../engine/engine.js";
import { currentGroup, knownGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { linkRow, moreButton, switchRow } from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { inSlices } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dateOf, dateText } from "../../ui/text/dates.js";
import { enterGroup } from "../groups/entering.js";
import { carryOnWith, dated } from "../merging/arrivals.js";
import { addBook, planOf } from "./adding.js";
import { openCells } from "./cells.js";
import { doubtBox, notesList, rereading, undoButton } from "./doubts.js";
import { matchList } from "./found.js";
import { keepNames } from "./memory.js";
import { openNames, peopleOf } from "./names.js";
import { readingControls } from "./settings.js";
import "./book.css";

/** @import { Doubt } from "#bridge" */
/** @import { Typed } from "../../ui/controls/date-field.js" */
/** @import { Action, Found } from "./comparing.js" */
/** @import { Reading } from "./reading.js" */

const FIRST_DOUBTS = 1;
const FIRST_MATCHES = 6;
const MORE_MATCHES = 100;
const MOST_NAMES = 8;

/** "January to December 2019", or "" if none has a date. @param {Found[]} matches */
function period(matches) {
  const days = matches.flatMap(({ created }) => created ?? []).sort();
  const [first, last] = [days[0], days.at(-1)].map((day) => dateOf(day ?? null));
  if (!first || !last) return "";
  if (days[0] === days.at(-1)) return dateText(first, { dateStyle: "long" });
  const [from, to] = [first, last].map((day) => dateText(day, { month: "long", year: "numeric" }));
  if (from === to) return from;
  const sameYear = first.getFullYear() === last.getFullYear();
  return t.between(sameYear ? dateText(first, { month: "long" }) : from, to);
}

/** @param {Reading} reading @param {Doubt} doubt */
function wayToLook(reading, { code, tab, place, question, choices }) {
  if (code === "sheet_same_name") return { label: common.names, run: () => openNames(reading) };
  const label = question && !choices.some(Boolean) ? t.correct : t.look;
  return { label, run: () => openCells(reading, tab, place) };
}

/** @param {Reading} reading @param {string} name @returns {import("../../ui/layout/navigation.js").Screen} */
export function bookScreen(reading, name) {
  const shown = redrawing(FIRST_MATCHES);
  const allDoubts = redrawing(false);
  const saving = redrawing(false);
  /** For a book of one match that names no date. */
  const day = redrawing(/** @type {Typed} */ (""));

  /** What the user has decided otherwise than proposed, by a match's own id. */
  const decided = redrawing(/** @type {Record<string, Action>} */ ({}));
  const bringsBack = redrawing(/** @type {boolean | null} */ (null));

  /** @param {Found["verdict"]} verdict */
  const count = (verdict) => reading.matches.filter((one) => one.verdict === verdict).length;
  // Whoever has deleted all of a book and brings it again wants it back.
  const wantsDeleted = () => bringsBack.value ?? count("same") + count("changed") === 0;
  /** @param {Found} match */
  const keyOf = ({ group, index }) => reading.matches[group ?? index].ids[0];
  /** @type {import("./found.js").Actions} */
  const actions = {
    of: (match) => (match.verdict === "changed" && decided.value[keyOf(match)]) || match.action,
    set: (match, action) => decided.set({ ...decided.value, [keyOf(match)]: action }),
  };

  const elsewhere = () =>
    reading.group !== currentGroup().id && knownGroups.value.find(({ id }) => id === reading.group);
  const only = () => (reading.matches.length === 1 ? reading.matches[0] : undefined);
  const lacksDate = () => only()?.verdict === "new" && !only()?.created;

  function wanted() {
    const deleted = wantsDeleted();
    return reading.matches.filter((one) =>
      one.verdict === "deleted" ? deleted : actions.of(one) !== "keep",
    );
  }

  /** @param {Found} match @returns {import("./adding.js").BookMatch} */
  function toPut(match, finished = true) {
    const { index, file, replaces, caution, adds, group } = match;
    const isUpdate = actions.of(match) === "update";
    const id = isUpdate || match.verdict === "deleted" ? match.id : match.spareId;
    const own =
      (isUpdate && file) || call("book.take", { token: reading.token, index, id, finished });
    const merges = isUpdate && adds && caution === "corrected";
    const put = { id, file: own, merges, isPart: group !== null, replaces };
    return lacksDate() ? dated(put, day.value) : put;
  }

  /** @param {() => Promise<unknown>} write */
  const saveBy = (write) =>
    oneAtATime(async () => {
      if (saving.value || reading.progress !== null) return;
      saving.set(true);
      try {
        await breathe();
        if (elsewhere()) await enterGroup(reading.group);
        await write();
        keepNames(reading.view, reading.choices);
      } catch (error) {
        // The archive may have changed in another tab.
        await reading.read();
        throw error;
      } finally {
        saving.set(false);
      }
    });

  const add = saveBy(async () => {
    /** @type {ReturnType<typeof toPut>[]} */
    const puts = [];
    await inSlices(
      wanted(),
      (one) => puts.push(toPut(one)),
      () => true,
    );
    const sayAdded = await addBook(puts, name, peopleOf(reading));
    home();
    await go.archive();
    sayAdded();
  });

  const carryOn = saveBy(async () => {
    const [put] = wanted().map((one) => toPut(one, false));
    if (put) await carryOnWith(await planOf([put]), put.id, "");
    else await store.open(reading.matches[0].id);
    home();
  });

  /** @param {MouseEvent & {target: HTMLElement}} event */
  function toQuestion({ target }) {
    const box = target.closest("main")?.querySelector(".doubt");
    if (box instanceof HTMLElement) box.focus();
  }

  function dock() {
    const asked = reading.questions.length;
    if (asked) return html`<button @click=${toQuestion}>${t.answerFirst(asked)}</button>`;
    const puts = wanted();
    const fresh = puts.filter((one) => actions.of(one) !== "update").length;
    const one = only();
    const isBusy = saving.value || Boolean(reading.progress);
    const opening = puts.length === 0 ? common.open : t.addAndOpen;
    return html`<div class="buttons">
      ${
        one?.deals && (one.here || puts.length)
          ? html`<button ?disabled=${isBusy} @click=${carryOn}>${one.over || puts.length === 0 ? opening : common.carryOn}</button>`
          : nothing
      }
      ${
        puts.length
          ? html`<button class="primary" ?disabled=${isBusy} @click=${add}>${t.add(fresh, puts.length - fresh)}</button>`
          : html`<button @click=${back}>${common.close}</button>`
      }
    </div>`;
  }

  function doubts() {
    const { doubts: all, moreDoubts } = reading.view;
    const first = allDoubts.value ? all : all.slice(0, FIRST_DOUBTS);
    const isKnown = count("new") < reading.matches.length && reading.questions.length === 0;
    const known =
      isKnown && t.inArchive(count("new"), count("changed"), count("same"), count("deleted"));
    const group = elsewhere();
    const { alike } = reading.view;
    if (all.length === 0 && alike.length === 0 && !known && !reading.isRestored) return nothing;
    return html`<div class="stack">
      ${known ? html`<p class="panel" role="status"><b>${known}</b>${group ? html`<br />${t.inGroup(group.name)}` : nothing}</p>` : nothing}
      ${first.map((doubt) => doubtBox(reading, doubt, wayToLook(reading, doubt)))}
      ${first.length < all.length ? html`<button @click=${() => allDoubts.set(true)}>${t.moreDoubts(all.length + moreDoubts - first.length)}</button>` : nothing}
      ${allDoubts.value && moreDoubts ? html`<p>${t.laterDoubts(moreDoubts)}</p>` : nothing}
      ${
        alike.length
          ? html`<div class="panel"><p>${t.alike} ${alike.map(([one, other]) => html`<br /><b><bdi>${one}</bdi> / <bdi>${other}</bdi></b>`)}</p>
              <button @click=${() => openNames(reading)}>${t.checkNames}</button></div>`
          : nothing
      }
      ${reading.isRestored ? html`<p class="quiet">${t.restored}</p>` : nothing}
    </div>`;
  }

  function matches() {
    const { length } = reading.matches;
    if (length === 0) return html`<p class="empty">${t.noMatches}</p>`;
    const people = peopleOf(reading);
    const names = people.length > MOST_NAMES ? t.people(people.length) : grammar.listed(people);
    const showMore = () => shown.set(shown.value + MORE_MATCHES);
    return html`<h2 class="heading" id="found">${t.matches(length)}</h2>
      ${count("deleted") ? switchRow({ id: "deleted", label: t.bringBack(count("deleted")) }, wantsDeleted(), bringsBack.set) : nothing}
      ${matchList(reading, shown.value, actions)}
      ${moreButton(length - shown.value, t.moreMatches, showMore)}
      ${lacksDate() ? html`<div class="stack">${dateField(day.value, day.set)}</div>` : nothing}
      ${linkRow(html`${common.names} <small>${names}</small>`, () => openNames(reading))}`;
  }

  const render = () =>
    frame({
      title: t.title,
      subtitle: t.found(reading.matches.length, period(reading.matches)),
      kind: "panels book split",
      actions: undoButton(reading),
      body: html`${doubts()}${count("changed") && reading.questions.length === 0 ? [matches(), readingControls(reading)] : [readingControls(reading), matches()]}${notesList(reading.view.notes)}`,
      notices: saving.value ? progressBar(common.saving, null, "working") : rereading(reading),
      dock: dock(),
    });

  return { name: `book:${reading.token}`, render, leave: () => reading.close() };
}
