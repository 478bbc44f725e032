// Everyone who has played, and renaming or merging them through all their matches.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, groupWords, historyWords as t } from "#words";
import { edited } from "../../data/changes.js";
import { isPlayed } from "../../data/record.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { dotted } from "../../locales/phrases.js";
import {
  currentGroup,
  groupName,
  hasGroups,
  isGuest,
  isInGroup,
} from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { setGuests } from "../../session/groups.js";
import { begunTable, lastTable } from "../../session/next-table.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { groupOf, groupWith, renamedFile, withRename } from "../../session/renames.js";
import { guestDigest, personKey, tidyName } from "../../session/same-name.js";
import { linkRow, submitting, switchRow, withText } from "../../ui/controls/controls.js";
import { inSlices } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, topName } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dateOf, dateText } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { missingMatches, playedBy, refresh, scoring, settled, summaries } from "./summaries.js";

/** @import { Person } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */

/** @typedef {{parent: Stored, record: Stored, from: string, file: string}} Change */

export function openPeople() {
  /** @param {Person} person */
  const row = (person) =>
    linkRow(
      html`${wholeName(person.name)} <small>${dotted(t.matches(person.matches), isGuest(person.name) && common.guest)}</small>`,
      () => openPerson(person),
    );
  const isReady = () => summaries.progress === null && engine.phase === "ready";
  const list = () =>
    html`${missingMatches()}<p class="stack quiet">${t.namesAbout}</p>${summaries.people.map(row)}
      <div class="stack"><button @click=${go.keepApart}>${hasGroups() ? groupWords.moveMatches : groupWords.keepApart}</button></div>`;
  open({
    name: "people",
    render: () =>
      frame({
        title: common.names,
        subtitle: groupName(),
        kind: "history",
        body: isReady() ? list() : scoring(),
      }),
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
      subtitle: dotted(groupName(), t.matches(person.matches)),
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
      </form>
      ${switchRow({ id: "guest", label: common.guest, about: t.aboutGuest }, isGuest(person.name), (on) => setGuests([person.name], on))}`,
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
  const { records } = await store.all();
  const [old, keys] = [person.name, [person.key, other?.key]];
  /** @type {Change[]} */
  const changes = [];
  /** @param {Stored} parent */
  function rename(parent) {
    const { players, entrants, created, day } = JSON.parse(parent.file);
    // A namesake is listed with a number, which the file does not have.
    const isAmong = (/** @type {{name: string}} */ one) =>
      keys.some((key) => key?.startsWith(personKey(`${one.name}`)));
    if (!(players ?? entrants).some(isAmong)) return;
    try {
      const { from, file } = renamedFile(parent, { from: old, to: name }, call);
      if (file !== from)
        changes.push({ parent, record: edited(parent, file, null, { from }), from, file });
    } catch (error) {
      // One that the archive does not list must not stop the others.
      if (error instanceof Refusal && !listed.has(parent.id)) return;
      if (error instanceof Refusal)
        error.fields.day = dateText(dateOf(created ?? day ?? null), { dateStyle: "medium" });
      throw error;
    }
  }
  const listed = new Set(
    summaries.items?.flatMap(({ record, problem }) => (problem ? [] : record.id)),
  );
  // Matches in the bin are renamed too, or restoring one would bring the old name back.
  await inSlices(
    records.filter((one) => one.file && isPlayed(one) && isInGroup(one)),
    rename,
    report,
  );
  return changes;
}

/** Write all the matches or none, and offer the way back. @param {Change[]} changes @param {Person} person @param {string} name @param {Person | undefined} other */
async function storeRenamed(changes, person, name, other) {
  if (changes.length === 0) return;
  const { id } = currentGroup();
  const parent = await store.read(id);
  const { renames, guests } = groupOf(parent);
  // A guest stays one under a new name, but not as somebody who has joined.
  const stays = isGuest(person.name) && !other ? [guestDigest(name)] : [];
  const next = {
    renames: withRename(renames, person.name, name, call, other !== undefined),
    guests: [...guests.filter((one) => one !== guestDigest(person.name)), ...stays],
  };
  const stored = await store
    .rewrite([{ parent, record: groupWith(id, parent, next) }, ...changes])
    .finally(refresh);

  const written = new Map(stored.map(({ after }) => [after.id, after]));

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
    const earlier = changes.map(({ parent: old, from, file }) => {
      const record = written.get(old.id) ?? old;
      return { parent: record, record: edited(record, from, null, { from: file }) };
    });
    const group = written.get(id) ?? parent;
    await store
      .rewrite([
        { parent: group, record: groupWith(id, group, { renames, guests }, next) },
        ...earlier,
      ])
      .finally(refresh);
    lastTable.set(remembered);
    begunTable.set(begun);
    say(t.renameUndone(person.name));
  });
}

/** A name that is changed on the sheet may be a slip in this match, or the person's new name. @param {string} old @param {string} name */
async function offerRename(old, name) {
  await settled();
  const [person, other] = [old, name].map((one) =>
    summaries.people.find(({ key }) => key === personKey(one)),
  );
  // Somebody who has played under the new name before is another person.
  if (!person || (other?.matches ?? 0) > 1) return;
  const run = async () =>
    storeRenamed(await renamedFiles(person, name, undefined, () => true), person, name, undefined);
  say(t.stillCalled(person.name, person.matches), { action: { label: t.renameThere, run } });
}

addRoutes({ offerRename });
