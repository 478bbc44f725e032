// Entering players: typed, pasted, or picked from those who are known here.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, nameWords, entrantWords as t } from "#words";
import { factsOf } from "../../data/match-file.js";
import { call } from "../../engine/engine.js";
import { isInGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { useNames } from "../../session/groups.js";
import { ownMatches } from "../../session/local-matches.js";
import { lastTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { personKey } from "../../session/same-name.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { withText } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerResume, say } from "../../ui/notices/messages.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { current, edit } from "./current.js";
import { byName } from "./describe.js";

const MOST_PROBLEMS = 5;
// This is ample for the most entrants, and still quick to read at every key press.
const MOST_CHARACTERS = 20_000;

/** Stored, so that Back and a reload keep a long list. */
const draft = remembered(
  "entrants",
  { id: "", text: "", picked: /** @type {string[]} */ ([]) },
  (value) => typeof value?.text === "string" && Array.isArray(value.picked),
);

const typed = () =>
  draft.value.id === current.id ? draft.value : { id: current.id, text: "", picked: [] };

/** Everyone who has played in this group, once each. */
async function knownNames() {
  const { matches, tournaments } = await store.all();
  const names = new Set([
    ...ownMatches(matches, tournaments)
      .filter(isInGroup)
      .flatMap(({ file }) => factsOf(file)?.players.map(({ name }) => name) ?? []),
    ...tournaments.filter(isInGroup).flatMap(({ file }) => tournamentOutline(file).names),
    ...lastTable.value.known,
  ]);
  return byName([...new Map([...names].map((name) => [personKey(name), { name }])).values()]).map(
    ({ name }) => name,
  );
}

/** How Python reads what is typed and picked. */
function listed() {
  const entered = current.view?.entrants.map(({ name }) => name) ?? [];
  return call("tournament.listed", { text: typed().text, picked: typed().picked, entered });
}

const add = oneAtATime(async () => {
  const all = listed();
  const names = all.flatMap(({ name, problem }) => (problem ? [] : name));
  // Those with a problem stay in the field, to be mended or deleted.
  const left = all.flatMap(({ name, problem }) => (problem ? name : []));
  await edit({ kind: "enter", names }, names.length === 1 ? { name: names[0] } : {}, () => {
    draft.set({ id: current.id, text: left.map((name) => `${name}\n`).join(""), picked: [] });
    if (left.length === 0) back();
  });
  useNames(names);
  if (left.length > 0) say(t.addedSome(names.length, left.length));
});

/** @param {string} name */
function chip(name) {
  const { picked } = typed();
  const isPicked = picked.includes(name);
  const toggle = () =>
    draft.set({
      ...typed(),
      picked: isPicked ? picked.filter((one) => one !== name) : [...picked, name],
    });
  return html`<button aria-pressed=${isPicked} @click=${toggle}>${wholeName(name)}</button>`;
}

/** @param {string[]} known */
function render(known) {
  const all = listed();
  const names = all.flatMap(({ name, problem }) => (problem ? [] : name));
  const problems = all.flatMap(({ name, problem }) => (problem ? t.problems[problem](name) : []));
  const entered = new Set(current.view?.entrants.map(({ name }) => personKey(name)));
  const offered = known.filter((name) => !entered.has(personKey(name)));
  const type = withText((text) => draft.set({ ...typed(), text }));
  return frame({
    kind: "tournament",
    title: t.add,
    subtitle: current.view?.name,
    body: html`<div class="stack">
      <div class="field gap-4 column">
        <label for="names">${common.names}</label>
        <textarea id="names" rows="6" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
          maxlength=${MOST_CHARACTERS} aria-describedby="names-about" .value=${live(typed().text)} @input=${type}></textarea>
        <small id="names-about">${t.aboutNames}</small>
      </div>
      ${
        offered.length
          ? html`<div class="known gap-6 wrap outlined" role="group" aria-labelledby="known"><small id="known">${nameWords.known}</small>${offered.map(chip)}</div>`
          : nothing
      }
      <div class="field gap-4 column" aria-live="polite">
        ${problems.slice(0, MOST_PROBLEMS).map((text) => html`<p class="error">${wholeWords(text)}</p>`)}
        ${problems.length > MOST_PROBLEMS ? html`<p class="error">${common.andMore(problems.length - MOST_PROBLEMS)}</p>` : nothing}
      </div>
      ${names.length ? html`<ol class="read-names" aria-label=${t.toAdd}>${names.map((name) => html`<li>${wholeName(name)}</li>`)}</ol>` : nothing}
    </div>`,
    dock: html`<button class="primary" ?disabled=${names.length === 0} @click=${add}>${t.addCount(names.length)}</button>`,
  });
}

export function openAdding() {
  const known = redrawing(/** @type {string[]} */ ([]));
  knownNames().then(known.set);
  open({
    name: "adding",
    render: () => render(known.value),
    leave: () => listed().some(({ problem }) => !problem) && offerResume(t.notAdded, openAdding),
  });
}
