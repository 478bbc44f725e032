// Everyone who has played, and renaming or merging them through all their matches.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, historyWords as t } from "#words";
import { call, engine, engineReady } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { begunTable, lastTable } from "../../session/next-table.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { personKey, tidyName } from "../../session/same-name.js";
import { isTournament } from "../../storage/record.js";
import { linkRow, submitting, withText } from "../../ui/controls/controls.js";
import { inSlices } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, topName } from "../../ui/layout/navigation.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dateText } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { missingMatches, playedBy, refresh, scoring, summaries } from "./summaries.js";

/** @import { Person } from "#bridge" */
/** @import { ArchiveItem } from "./archive-item.js" */

/** @typedef {{id: string, file: string, revision: number, was: string, binned: boolean}} Change */

export function openPeople() {
  /** @param {Person} person */
  const row = (person) =>
    linkRow(html`${wholeName(person.name)} <small>${t.matches(person.matches)}</small>`, () =>
      openPerson(person),
    );
  const isReady = () => summaries.progress === null && engine.phase === "ready";
  const list = () =>
    html`${missingMatches()}<p class="stack quiet">${t.namesAbout}</p>${summaries.people.map(row)}`;
  open({
    name: "people",
    render: () =>
      frame({ title: common.names, kind: "history", body: isReady() ? list() : scoring() }),
  });
}

/** @param {Person} person */
function openPerson(person) {
  let name = person.name;
  /** The person whose name was entered, whom this one would become. @type {Person | undefined} */
  let other;
  let problem = "";
  const progress = redrawing(/** @type {number | null} */ (null));
  const isOpen = () => topName() === "person";

  // Only people who never shared a match with this one can be the same person.
  const shared = (summaries.items ?? []).filter((item) => playedBy(item, person.key));
  const met = new Set(shared.flatMap(({ summary }) => summary.people.map((one) => one.key)));
  const strangers = summaries.people.filter(({ key }) => !met.has(key));

  /** @param {string} typed */
  async function enter(typed) {
    name = typed;
    problem = "";
    await engineReady;
    const key = personKey(name);
    other = summaries.people.find((one) => one.key === key && one.key !== person.key);
    redraw();
  }

  async function submit() {
    if (progress.value !== null) return;
    progress.set(0);
    try {
      await enter(name);
      const chosen = other?.name ?? tidyName(name);
      const changes = await renamedFiles(person, chosen, other, (share) => {
        progress.set(share);
        return isOpen();
      });
      if (!isOpen()) return;
      await storeRenamed(changes, person, chosen, other);
      if (isOpen()) back();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = explain(error);
    } finally {
      progress.set(null);
    }
  }

  /** @param {Person} one */
  const offer = (one) =>
    html`<button type="button" aria-pressed=${one.key === other?.key} @click=${() => enter(one.name)}>${wholeName(one.name)}</button>`;

  const render = () =>
    frame({
      title: person.name,
      subtitle: t.matches(person.matches),
      kind: "history",
      body: html`<form id="person" class="stack" @submit=${submitting(submit)}>
        <label for="new-name">${common.name}</label>
        <input id="new-name" dir="auto" autocomplete="off" autocapitalize="words"
          aria-invalid=${Boolean(problem)} aria-describedby="renaming" .value=${live(name)} @input=${withText(enter)} />
        <p id="renaming" class=${problem ? "error" : "quiet"} aria-live="polite">
          ${wholeWords(problem || (other ? t.mergeAbout(person.name, other.name) : t.renameAbout))}
        </p>
        ${
          strangers.length > 0
            ? html`<h2>${t.samePerson}</h2><div class="buttons">${strangers.map(offer)}</div>`
            : nothing
        }
      </form>`,
      notices: progress.value === null ? nothing : progressBar(t.renaming, progress.value, "quiet"),
      dock: html`<button class="primary" form="person" aria-disabled=${progress.value !== null}>
        ${other ? t.mergeWith(other.name) : t.rename}
      </button>`,
    });
  open({ name: "person", render });
}

/**
 * @param {Person} person
 * @param {string} name
 * @param {Person | undefined} other
 * @param {(share: number) => boolean} report
 */
async function renamedFiles(person, name, other, report) {
  // A match that is not scored yet has no keys to go by, so it is tried too.
  const theirs = (summaries.items ?? []).filter(
    (item) =>
      !item.problem &&
      (!item.summary.digest || [person, other].some((one) => one && playedBy(item, one.key))),
  );
  /** @type {Change[]} */
  const changes = [];
  /** @param {Pick<ArchiveItem, "record" | "date">} item */
  function rename({ record: { id, file: was, revision, deleted: binned = false }, date }) {
    try {
      const file = call(isTournament({ file: was }) ? "tournament.rename" : "people.rename", {
        file: was,
        old: person.name,
        new: name,
      });
      if (file !== was) changes.push({ id, file, revision, was, binned });
    } catch (error) {
      // A match in the bin that cannot be renamed must not stop the others.
      if (error instanceof Refusal && binned) return;
      if (error instanceof Refusal) error.fields.day = dateText(date, { dateStyle: "medium" });
      throw error;
    }
  }
  // Matches in the bin are renamed too, or restoring one would bring the old name back.
  const binned = summaries.bin.map((record) => ({ record, date: null }));
  await inSlices([...theirs, ...binned], rename, report);
  return changes;
}

/** Write all the matches or none, and offer the way back. @param {Change[]} changes @param {Person} person @param {string} name @param {Person | undefined} other */
async function storeRenamed(changes, person, name, other) {
  if (changes.length === 0) return;
  const label = /** @type {const} */ ({ kind: "rename", name });
  await store.put(changes, label).finally(refresh);
  const revisions = new Map((await refresh()).map(({ id, revision }) => [id, revision]));

  // The next new match must not bring the old name back.
  const [remembered, begun] = [lastTable.value, begunTable.value];
  /** @param {string[]} names */
  const renamed = (names) => [
    ...new Set(
      names.map((one) => {
        const key = personKey(one);
        return key === person.key || key === other?.key ? name : one;
      }),
    ),
  ];
  lastTable.set({
    ...remembered,
    names: renamed(remembered.names),
    known: renamed(remembered.known),
  });

  if (begun) begunTable.set({ ...begun, names: renamed(begun.names) });

  offerUndo(t.renamed(person.name, name), async () => {
    const earlier = changes.map(({ id, was, binned }) => ({
      id,
      binned,
      file: was,
      revision: revisions.get(id) ?? 0,
    }));
    await store.put(earlier, label).finally(refresh);
    lastTable.set(remembered);
    begunTable.set(begun);
    say(t.renameUndone(person.name));
  });
}
