// The screen of a parcel that has come: the evening at once, and then what it does to this phone.

import { html, nothing } from "lit-html";
import {
  common,
  grammar,
  mergeWords,
  receiveWords,
  restoreWords,
  exchangeWords as t,
} from "#words";
import { newGroupId } from "../../data/record.js";
import { engineReady } from "../../engine/engine.js";
import { dotted, joined, unturned } from "../../locales/phrases.js";
import { baseName } from "../../session/base.js";
import { hasGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { notesOf } from "../../session/group-notes.js";
import { lastMerge } from "../../session/last-merge.js";
import { redrawing } from "../../session/redraw.js";
import { reply } from "../../session/sending.js";
import { dropDown } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dayOf } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeWords } from "../../ui/text/names.js";
import { itemsIn } from "../history/evenings.js";
import { missingPanel } from "../history/missing.js";
import { summaries } from "../history/summaries.js";
import { mergeNotice, newsOf, undoMerge } from "../merging/news.js";
import { carryOver } from "./carry-over.js";
import { showCode } from "./code.js";
import { coverOf, resultOf } from "./cover.js";
import { evening, ownViews, viewsOf } from "./evening.js";
import { listed } from "./outcome.js";
import { allRecords, placeFor, planned, takeIn } from "./taking-in.js";
import "./exchange.css";

/** @import { View } from "#bridge" */
/** @import { Parcel } from "../../data/parcel.js" */
/** @import { Stored } from "../../data/record.js" */
/** @import { Planned } from "./taking-in.js" */

/**
 * @typedef {{is: "waiting", share: number | null}
 *   | {is: "offered", place: ReturnType<typeof placeFor>}
 *   | {is: "asked", made: Planned, joins: string | undefined}
 *   | {is: "stored", made: Planned, time: number}
 *   | {is: "refused", error: unknown}} Stage
 */

const MOST_NAMED = 4;

/** @param {Parcel} parcel @param {string} link @returns {import("../../ui/layout/navigation.js").Screen} */
export function parcelArrival(parcel, link) {
  const stage = redrawing(/** @type {Stage} */ ({ is: "waiting", share: null }));
  /** The group to join, or "" for one of its own. */
  const choice = redrawing("");
  /** @type {Map<string, View>} */
  let views = new Map();
  let isOpen = true;

  /** It is planned afresh each time, since the screen may have been open for long. @param {string} [joins] The answer, once there is one. @param {string[]} [spared] Given once the user has been asked. */
  async function take(joins, spared) {
    stage.set({ is: "waiting", share: null });
    await engineReady;
    const records = await allRecords();
    const place = placeFor(parcel, records);
    if (!place.same && joins === undefined) {
      views = ownViews(parcel);
      choice.set(place.similar ?? "");
      return stage.set({ is: "offered", place });
    }
    const group = place.same ?? (joins || place.free || newGroupId());
    const made = await planned(parcel, group, records, spared, (share) => {
      stage.set({ is: "waiting", share });
      return true;
    });
    views = viewsOf(parcel.results.map(({ id }) => made.plan.after(id)));
    if (made.isDrastic && !spared) return stage.set({ is: "asked", made, joins });
    stage.set({ is: "stored", made, time: await takeIn(parcel, made, Boolean(joins)) });
  }
  /** @param {Parameters<typeof take>} given */
  const attempt = (...given) =>
    take(...given).catch((error) => stage.set({ is: "refused", error }));
  const answer = oneAtATime(attempt);

  /** @param {Planned} made */
  function showBack({ book }) {
    const cover = coverOf(book.id, itemsIn(book.id), []);
    return showCode(book.id, reply(cover, book, parcel), "reply");
  }

  const takeOver = oneAtATime((/** @type {string} */ id) => store.open(id).then(home));
  const canUndo = () => stage.value.is === "stored" && lastMerge.value?.time === stage.value.time;

  async function undo() {
    await undoMerge();
    if (isOpen) home();
  }

  /** @param {ReturnType<typeof placeFor>} place */
  function offer({ others }) {
    /** @type {[string, string][]} */
    const options = others.map(({ id }) => [
      id,
      t.togetherWith((hasGroups() && notesOf(id).name) || ""),
    ]);
    const { strangers = [] } = others.find(({ id }) => id === choice.value) ?? {};
    const more =
      strangers.length > 0 &&
      t.alsoWith(grammar.listed(strangers.slice(0, MOST_NAMED)), strangers.length > MOST_NAMED);
    return html`${others.length > 0 ? dropDown(t.whereToKeep, [["", t.apart], ...options], choice.value, choice.set) : nothing}
      <small>${others.length === 0 ? t.aboutKeeping : choice.value ? wholeWords(joined(t.aboutJoining, more)) : t.aboutApart}</small>
      <button class="primary" @click=${() => answer(choice.value)}>${choice.value ? t.join : t.keep}</button>`;
  }

  /** @param {Planned} made */
  function afterwards(made) {
    const { id = "" } = parcel.results[0] ?? {};
    const isOnSheet = baseName() === "sheet" && store.record?.id === id;
    const isRunning = views.get(id)?.over === false && !made.questions && !isOnSheet;
    const canReply = made.isSame === false && parcel.marks !== undefined;
    const isTournament =
      made.plan.after(id)?.kind === "tournament" && !made.plan.after(id)?.deleted;
    const toTournament = () => {
      home();
      go.tournament(id);
    };
    return html`${canReply ? html`<button class="primary" @click=${() => showBack(made)}>${t.showBack}</button>` : nothing}
      ${isRunning && !views.get(id)?.tally ? html`<button @click=${() => takeOver(id)}>${t.takeOver}</button>` : nothing}
      ${isTournament ? html`<button class=${canReply ? "" : "primary"} @click=${toTournament}>${common.toTournament}</button>` : made.questions > 0 ? html`<button @click=${store.asks && baseName() === "sheet" ? go.questions : go.archive}>${t.toQuestions}</button>` : nothing}
      <div class="buttons">
        ${canUndo() && made.text ? html`<button @click=${undo}>${common.undo}</button>` : nothing}
        <button class=${canReply || isTournament ? "" : "primary"} @click=${home}>${common.done}</button>
      </div>`;
  }

  /** @param {Planned} made */
  const report = ({ lines, isSame, elsewhere, book }) =>
    html`<div class="panel marked" role="status">
        ${(lines.length > 0 ? lines : [t.nothingNew]).map((line) => html`<p>${wholeWords(line)}</p> `)}
        ${isSame === undefined ? nothing : html`<p><b>${isSame ? t.same : parcel.marks === undefined ? t.notSame : t.moreHere}</b></p>`}
        ${elsewhere > 0 ? html`<p>${t.elsewhere(elsewhere)}</p>` : nothing}
      </div>
      ${missingPanel(book.id, false)}`;

  /** @param {Planned} made @param {("new" | "changed" | "deleted" | "back")[]} verdicts */
  function lists(made, verdicts) {
    const isShown = (/** @type {{id: string}} */ { id }) =>
      parcel.results.some((one) => one.id === id);
    const isAsked = stage.value.is === "asked";
    // A person's new name is said once, and not for each match.
    const isListed = (/** @type {Stored} */ record) =>
      isAsked
        ? made.losses.includes(record.id)
        : made.renamed.length === 0 ||
          newsOf(made.plan.before(record.id) ?? record, record) !== mergeWords.players;
    const found = {
      ...made.found,
      new: made.found.new.filter((one) => !isShown(one)),
      changed: made.found.changed.filter(isListed),
    };
    const headings = { ...t.done, ...(isAsked && t.wouldBe) };
    const any = verdicts.some((one) => found[one].length > 0);
    return any
      ? html`<div class="stack">${verdicts.map((one) => listed({ ...made, found }, one, headings[one]))}</div>`
      : nothing;
  }

  function parts() {
    const now = stage.value;
    if (now.is === "offered") {
      const holds = t.bookHolds(parcel.states.length, grammar.listed(parcel.people.map(unturned)));
      const top = parcel.marks
        ? html`<div class="stack"><div class="panel marked"><p>${wholeWords(holds)}</p></div></div>`
        : nothing;
      return { top, dock: offer(now.place) };
    }
    if (now.is === "stored")
      return {
        top: html`<div class="stack">${report(now.made)}</div>${lists(now.made, ["deleted"])}`,
        below: lists(now.made, ["changed", "back", "new"]),
        dock: afterwards(now.made),
      };
    if (now.is === "asked")
      return {
        top: html`<div class="stack"><p class="panel trouble" role="alert">${now.made.takesSheet ? t.deletesSheet : t.drastic} ${t.aboutBin}</p></div>
          ${lists(now.made, ["deleted", "changed"])}`,
        dock: html`<div class="buttons">
          <button @click=${() => answer(now.joins, [])}>${t.takeAll}</button>
          <button class="primary" @click=${() => answer(now.joins, now.made.losses)}>${t.onlyNew}</button>
        </div>`,
      };
    if (now.is === "refused")
      return {
        top: html`<div class="stack">
          <p class="panel trouble" role="alert">${explain(now.error)}</p>
          <p class="quiet">${receiveWords.nothingChanged}</p>
        </div>`,
        dock: html`<button @click=${back}>${common.close}</button>`,
      };
    return {
      notices:
        now.share === null
          ? engineNotice(true)
          : progressBar(restoreWords.checking, now.share, "quiet"),
    };
  }

  function render() {
    const { top, below, dock, notices } = parts();
    const now = stage.value;
    const name =
      now.is === "stored" ? hasGroups() && notesOf(now.made.book.id).name : unturned(parcel.name);
    // Once it is stored, a tournament stands as it does here.
    const results = parcel.results.map((sent) => {
      const own =
        now.is === "stored" &&
        sent.title &&
        summaries.all?.find(({ record }) => record.id === sent.id);
      return own ? resultOf(own) : sent;
    });
    const isEvening = parcel.sum === undefined;
    return frame({
      kind: "panels split arrival",
      title: isEvening ? t.eveningTitle : t.bookTitle,
      subtitle: dotted(name, isEvening && dayOf(parcel.day)),
      body: html`${carryOver(link)}${top}${isEvening || parcel.results.length === 0 ? nothing : html`<p class="stack quiet">${t.lastEvening(dayOf(parcel.day))}</p>`}${evening({ ...parcel, results }, views)}${below}`,
      // After a reload the link brings nothing new, and the first opening can still be taken back.
      notices: [notices, now.is === "stored" && !canUndo() ? mergeNotice() : nothing],
      dock,
    });
  }

  attempt();
  return {
    name: `arriving:${performance.now()}`,
    render,
    leave() {
      isOpen = false;
      // The news has been read. Whoever left before it came finds it on the home.
      if (canUndo() && lastMerge.value) lastMerge.set({ ...lastMerge.value, text: "" });
    },
  };
}
