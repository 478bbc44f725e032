// A score book before it is added: the doubts, the reading, and the matches that it gives.

import { html, nothing } from "lit-html";
import { common, counts, grammar, bookWords as t } from "#words";
import { breathe } from "../../data/browser.js";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { linkRow, moreButton } from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { icon } from "../../ui/controls/icons.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dateOf, dateText } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { carryOnWith, dated } from "../merging/arrivals.js";
import { addBook, planOf } from "./adding.js";
import { openCells, readingControls } from "./cells.js";
import { doubtBox, notesList, rereading, undoButton } from "./doubts.js";
import { openNames, peopleOf } from "./names.js";
import { keepNames } from "./reading.js";
import "./book.css";

/** @import { Doubt } from "#bridge" */
/** @import { Typed } from "../../ui/controls/date-field.js" */
/** @import { Found, Reading } from "./reading.js" */

const FIRST_DOUBTS = 3;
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

/** @param {Reading} reading @param {Found} match */
function line(reading, { verdict, created, deals, totals, tab, row }) {
  const remark = verdict !== "new" && t.verdicts[verdict];
  const look = () => openCells(reading, tab, row);
  return html`<li><button class="row found is-${verdict}" @click=${look}>
    <span class="row-text">
      <span><b>${dateText(dateOf(created), { dateStyle: "medium" })}</b> · ${deals ? counts.deals(deals) : common.totalsOnly}</span>
      <span class="totals-line wrap">${totals.map(([name, total]) => html`<span>${wholeName(name)} <b>${figure(total)}</b></span> `)}</span>
      ${remark ? html`<small>${remark}</small>` : ""}
    </span>
    ${icon("forward")}
  </button></li>`;
}

/** Matches that differ from the archive come first, and those that it already has come last. @param {Reading} reading @param {number} shown */
function matchList(reading, shown) {
  const lines = ["changed", "longer", "new", "same"]
    .flatMap((verdict) => reading.matches.filter((one) => one.verdict === verdict))
    .slice(0, shown)
    .map((one) => line(reading, one));
  return html`<ul class="tally" aria-labelledby="found">${lines}</ul>`;
}

/** @param {Reading} reading @param {Doubt} doubt */
function wayToLook(reading, { code, tab, row, fields, question: key, choices }) {
  if (code === "sheet_same_name") return { label: common.names, run: () => openNames(reading) };
  const isAboutCell = fields.letter && !code.endsWith("_column");
  const cell = isAboutCell ? `${fields.letter}${fields.row}` : null;
  const label = key && choices.length === 0 ? t.correct : t.look;
  return { label, run: () => openCells(reading, tab, row, cell) };
}

/** @param {Reading} reading @param {string} name @returns {import("../../ui/layout/navigation.js").Screen} */
export function bookScreen(reading, name) {
  const shown = redrawing(FIRST_MATCHES);
  const allDoubts = redrawing(false);
  const saving = redrawing(false);
  /** For a book of one match that names no date. */
  const day = redrawing(/** @type {Typed} */ (""));

  const only = () => (reading.matches.length === 1 ? reading.matches[0] : undefined);
  const news = () => reading.matches.filter(({ verdict }) => verdict !== "same");
  const lacksDate = () => only()?.verdict === "new" && !only()?.created;
  /** @template {{file: string}} T @param {T} match */
  const withDate = (match) => (lacksDate() ? dated(match, day.value) : match);

  /** @param {() => Promise<unknown>} write */
  const saveBy = (write) =>
    oneAtATime(async () => {
      if (saving.value || reading.progress !== null) return;
      saving.set(true);
      try {
        await breathe();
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
    const sayAdded = await addBook(news().map(withDate), name, peopleOf(reading));
    home();
    await go.archive();
    sayAdded();
  });

  const carryOn = saveBy(async () => {
    const [one] = reading.matches;
    const { verdict, id, file } =
      one.verdict === "same" ? one : reading.take(0, one, reading.stored, { finished: false });
    if (verdict === "same") await store.open(id);
    else await carryOnWith(await planOf([withDate({ id, file })]), id, "");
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
    const puts = news();
    const fresh = puts.filter(({ id }) => !reading.stored.has(id)).length;
    const one = only();
    const isBusy = saving.value || Boolean(reading.progress);
    const opening = one?.verdict === "same" ? common.open : t.addAndOpen;
    return html`<div class="buttons">
      ${
        one?.deals
          ? html`<button ?disabled=${isBusy} @click=${carryOn}>${one.over || one.verdict === "same" ? opening : common.carryOn}</button>`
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
    const count = (/** @type {string} */ verdict) =>
      reading.matches.filter((one) => one.verdict === verdict).length;
    const known = t.inArchive(count("same"), count("changed"), reading.matches.length);

    const { alike } = reading.view;
    if (all.length === 0 && alike.length === 0 && !known && !reading.isRestored) return nothing;
    return html`<div class="stack">
      ${reading.isRestored ? html`<p class="panel">${t.restored}</p>` : nothing}
      ${first.map((doubt) => doubtBox(reading, doubt, wayToLook(reading, doubt)))}
      ${first.length < all.length ? html`<button @click=${() => allDoubts.set(true)}>${t.moreDoubts(all.length + moreDoubts - first.length)}</button>` : nothing}
      ${allDoubts.value && moreDoubts ? html`<p>${t.laterDoubts(moreDoubts)}</p>` : nothing}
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
    const showMore = () => shown.set(shown.value + MORE_MATCHES);
    return html`<h2 class="heading" id="found">${t.matches(length)}</h2>
      ${matchList(reading, shown.value)}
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
      body: html`${doubts()}${readingControls(reading)}${matches()}${notesList(reading.view.notes)}`,
      notices: saving.value ? progressBar(common.saving, null, "working") : rereading(reading),
      dock: dock(),
    });

  return { name: `book:${reading.token}`, render, leave: () => reading.close() };
}
