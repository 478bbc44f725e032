// A score book before it is added: the doubts, the reading, and the matches that it gives.

import { html, nothing } from "lit-html";
import { grammar, bookWords as t } from "#words";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { linkRow } from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { breathe } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { carryOnWith, dated } from "../copies/copies.js";
import { addBook, putsOf } from "./adding.js";
import { openCells } from "./cells.js";
import { doubtBox, notesList } from "./doubts.js";
import { keepNames } from "./earlier-choices.js";
import { matchList, period } from "./match-list.js";
import { openNames, peopleOf } from "./names.js";
import { readingControls } from "./settings.js";
import { rereading, undoButton } from "./status.js";
import "./book.css";

/** @import { Doubt } from "#bridge" */
/** @import { Typed } from "../../ui/controls/date-field.js" */
/** @import { Reading } from "./reading.js" */

const FIRST_DOUBTS = 3;
const FIRST_MATCHES = 6;
const MORE_MATCHES = 100;
const MOST_NAMES = 8;

/** @param {Reading} reading @param {Doubt} doubt */
function wayToLook(reading, { code, tab, row, fields, question: key, choices }) {
  if (code === "sheet_same_name") return { label: t.names, run: () => openNames(reading) };
  const isAboutCell = fields.letter && !code.endsWith("_column");
  const cell = isAboutCell ? `${fields.letter}${fields.row}` : null;
  const label = key && choices.length === 0 ? t.correct : t.look;
  return { label, run: () => openCells(reading, tab, row, cell) };
}

/** @param {Reading} reading @param {string} name @returns {import("../../ui/layout/navigation.js").Screen} */
export function bookScreen(reading, name) {
  let shown = FIRST_MATCHES;
  let allDoubts = false;
  let saving = false;
  /** For a sheet of one match that names no date. @type {Typed} */
  let day = "";

  const only = () => (reading.matches.length === 1 ? reading.matches[0] : undefined);
  const lacksDate = () => only()?.verdict === "new" && !only()?.created;
  /** @template {{file: string}} T @param {T} match */
  const withDate = (match) => (lacksDate() ? dated(match, day) : match);

  /** @param {() => Promise<unknown>} write */
  const saveBy = (write) =>
    oneAtATime(async () => {
      if (saving || reading.progress !== null) return;
      saving = true;
      redraw();
      try {
        await breathe();
        await write();
        keepNames(reading.view, reading.choices);
      } catch (error) {
        // The archive may have changed in another tab.
        await reading.read();
        throw error;
      } finally {
        saving = false;
        redraw();
      }
    });

  const add = saveBy(async () => {
    const sayAdded = await addBook(putsOf(reading).map(withDate), name, peopleOf(reading));
    home();
    await go.archive();
    sayAdded();
  });

  const carryOn = saveBy(async () => {
    const [one] = reading.matches;
    const { verdict, id, file } =
      one.verdict === "same" ? one : reading.take(0, one, reading.stored, { finished: false });
    const revision = reading.stored.get(id)?.revision ?? 0;
    await (verdict === "same" ? store.open(id) : carryOnWith(withDate({ id, file, revision })));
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
    const puts = putsOf(reading);
    const fresh = puts.filter(({ id }) => !reading.stored.has(id)).length;
    const one = only();
    const isBusy = saving || Boolean(reading.progress);
    const opening = one?.verdict === "same" ? t.open : t.addAndOpen;
    return html`<div class="buttons">
      ${
        one?.deals && !one.conflict
          ? html`<button ?disabled=${isBusy} @click=${carryOn}>${one.over || one.verdict === "same" ? opening : t.carryOn}</button>`
          : nothing
      }
      ${
        puts.length
          ? html`<button class="primary" ?disabled=${isBusy} @click=${add}>${t.add(fresh, puts.length - fresh)}</button>`
          : html`<button @click=${back}>${t.close}</button>`
      }
    </div>`;
  }

  function doubts() {
    const { doubts: all, moreDoubts } = reading.view;
    const first = allDoubts ? all : all.slice(0, FIRST_DOUBTS);
    const count = (/** @type {string} */ verdict) =>
      reading.matches.filter((one) => one.verdict === verdict).length;
    const known = t.inArchive(count("same"), count("changed"), reading.matches.length);
    function showAll() {
      allDoubts = true;
      redraw();
    }
    const { alike } = reading.view;
    if (all.length === 0 && alike.length === 0 && !known && !reading.isRestored) return nothing;
    return html`<div class="stack">
      ${reading.isRestored ? html`<p class="panel">${t.restored}</p>` : nothing}
      ${first.map((doubt) => doubtBox(reading, doubt, wayToLook(reading, doubt)))}
      ${first.length < all.length ? html`<button @click=${showAll}>${t.moreDoubts(all.length + moreDoubts - first.length)}</button>` : nothing}
      ${allDoubts && moreDoubts ? html`<p>${t.laterDoubts(moreDoubts)}</p>` : nothing}
      ${
        alike.length
          ? html`<div class="panel"><p>${t.alike} ${alike.map(([one, other]) => html`<br /><b><bdi>${one}</bdi> / <bdi>${other}</bdi></b>`)}</p>
              <button @click=${() => openNames(reading)}>${t.checkNames}</button></div>`
          : nothing
      }
      ${known ? html`<p class="panel">${known}</p>` : nothing}
    </div>`;
  }

  function matches() {
    const { length } = reading.matches;
    if (length === 0) return html`<p class="empty">${t.noMatches}</p>`;
    const people = peopleOf(reading);
    const names = people.length > MOST_NAMES ? t.people(people.length) : grammar.listed(people);
    function showMore() {
      shown += MORE_MATCHES;
      redraw();
    }
    /** @param {Typed} typed */
    function type(typed) {
      day = typed;
      redraw();
    }
    return html`<h2 class="heading" id="found">${t.matches(length)}</h2>
      ${matchList(reading, shown)}
      ${length > shown ? html`<div class="stack"><button @click=${showMore}>${t.moreMatches(length - shown)}</button></div>` : nothing}
      ${lacksDate() ? html`<div class="stack">${dateField(day, type)}</div>` : nothing}
      ${linkRow(html`${t.names} <small>${names}</small>`, () => openNames(reading))}`;
  }

  const render = () =>
    frame({
      title: t.title,
      subtitle: t.found(reading.matches.length, period(reading.matches)),
      kind: "panels book split",
      actions: undoButton(reading),
      body: html`${doubts()}${readingControls(reading)}${matches()}${notesList(reading.view.notes)}`,
      notices: saving
        ? html`<label class="stack working">${t.saving}<progress></progress></label>`
        : rereading(reading),
      dock: dock(),
    });

  return { name: `book:${reading.token}`, render, leave: () => reading.close() };
}
