// Entering players: typed, pasted, or picked from those who are known here.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, nameWords, entrantWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { setGuests, useNames } from "../../session/groups.js";
import { redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { personKey } from "../../session/same-name.js";
import { choiceRow, optionsOf, switchRow, withText } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerResume, say } from "../../ui/notices/messages.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { readClub } from "./club.js";
import { current, edit } from "./current.js";

/** @import { ListedName, NameList, TournamentEdit } from "#bridge" */

/**
 * @typedef {object} Adding
 * @property {string} id The draft is kept under it.
 * @property {string} title
 * @property {string} subtitle
 * @property {boolean} areGuests What new people are, unless the user says otherwise.
 * @property {() => string[]} entered
 * @property {(people: ListedName[], guests: string[], done: () => void) => unknown} add
 *
 * @typedef {{id: string, text: string, picked: string[], parts?: NameList["parts"], areGuests?: boolean}} Draft
 */

const MOST_PROBLEMS = 5;
// This is ample for the most entrants, and still quick to read at every key press.
const MOST_CHARACTERS = 20_000;

/** Stored, so that Back and a reload keep a long list. */
const draft = remembered(
  "entrants",
  /** @type {Draft} */ ({ id: "", text: "", picked: [] }),
  (value) => typeof value?.text === "string" && Array.isArray(value.picked),
);

/** @param {ListedName[]} people @returns {TournamentEdit} */
export const entering = (people) => ({
  kind: "enter",
  names: people.map(({ name }) => name),
  towns: Object.fromEntries(people.map(({ name, town }) => [name, town])),
  partners: Object.fromEntries(
    people.flatMap(({ name, partner }) => (partner ? [[name, partner]] : [])),
  ),
});

/** @param {Adding} adding */
export function openAdding(adding) {
  const { id, title, subtitle, entered } = adding;
  const club = redrawing(/** @type {Awaited<ReturnType<typeof readClub>> | null} */ (null));
  readClub().then(club.set);
  const known = () => club.value?.names() ?? [];
  /** @returns {Draft} */
  const typed = () => (draft.value.id === id ? draft.value : { id, text: "", picked: [] });
  const fill = (/** @type {Partial<Draft>} */ changes) => draft.set({ ...typed(), ...changes });
  const areGuests = () => typed().areGuests ?? adding.areGuests;

  /** How Python reads what is typed and picked. */
  function listed() {
    const { text, picked, parts = null } = typed();
    const list = call("tournament.listed", {
      text,
      picked,
      parts,
      entered: entered(),
      known: known(),
    });
    const [people, keys] = [
      list.people.filter(({ problem }) => !problem),
      new Set(known().map(personKey)),
    ];
    const strangers = people.map(({ name }) => name).filter((name) => !keys.has(personKey(name)));
    return {
      parts: list.parts,
      people,
      strangers,
      left: list.people.filter(({ problem }) => problem),
    };
  }

  const add = oneAtATime(async () => {
    if (!club.value) club.set(await readClub());
    const { people, strangers, left } = listed();
    await adding.add(people, areGuests() ? strangers : [], () => {
      // Those with a problem stay in the field, to be mended or deleted.
      const text = left
        .map(({ name, town }) => (town ? `${name} (${town})\n` : `${name}\n`))
        .join("");
      draft.set({ id, text, picked: [] });
      if (left.length === 0) back();
    });
    if (left.length > 0) say(t.addedSome(people.length, left.length));
  });

  /** @param {string} name */
  function chip(name) {
    const { picked } = typed();
    const isPicked = picked.includes(name);
    const toggle = () =>
      fill({ picked: isPicked ? picked.filter((one) => one !== name) : [...picked, name] });
    return html`<button aria-pressed=${isPicked} @click=${toggle}>${wholeName(name)}</button>`;
  }

  /** @param {ListedName} person */
  const line = ({ name, town, partner }) =>
    html`<li>${wholeName(name)}${town || partner ? html` <small>${wholeWords(dotted(town, partner && t.with(partner)))}</small>` : nothing}</li>`;

  function render() {
    const { parts, people, strangers, left } = listed();
    const problems = left.flatMap(({ name, problem }) =>
      problem ? t.problems[problem](name) : [],
    );
    const taken = new Set(entered().map(personKey));
    const offered = known().filter((name) => !taken.has(personKey(name)));
    // In a group's first tournament everybody is new, and nobody is a guest.
    const asksGuests =
      strangers.length > 0 &&
      (adding.areGuests || club.value?.tournaments.some((one) => one.id !== id));
    const type = withText((text) => fill(text.trim() ? { text } : { text, parts: null }));
    return frame({
      kind: "tournament",
      title,
      subtitle,
      body: html`<div class="stack">
          <div class="field gap-4 column">
            <label for="names">${common.names}</label>
            <textarea id="names" rows="5" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
              maxlength=${MOST_CHARACTERS} aria-describedby="names-about" .value=${live(typed().text)} @input=${type}></textarea>
            <small id="names-about">${t.aboutNames}</small>
          </div>
        </div>
        ${parts ? choiceRow({ id: "parts", label: t.lineHas }, optionsOf(t.parts), parts, (parts) => fill({ parts })) : nothing}
        ${asksGuests ? switchRow({ id: "guests", label: t.asGuests, about: t.aboutGuests }, areGuests(), (areGuests) => fill({ areGuests })) : nothing}
        <div class="stack">
          <div class="field gap-4 column" aria-live="polite">
            ${problems.slice(0, MOST_PROBLEMS).map((text) => html`<p class="error">${wholeWords(text)}</p>`)}
            ${problems.length > MOST_PROBLEMS ? html`<p class="error">${common.andMore(problems.length - MOST_PROBLEMS)}</p>` : nothing}
          </div>
          ${offered.length && !typed().text.trim() ? html`<div class="known gap-6 wrap outlined" role="group" aria-labelledby="known"><small id="known">${nameWords.known}</small>${offered.map(chip)}</div>` : nothing}
          ${people.length ? html`<ol class="read-names" aria-label=${t.toAdd}>${people.map(line)}</ol>` : nothing}
        </div>`,
      dock: html`<button class="primary" ?disabled=${people.length === 0} @click=${add}>${t.addCount(people.length)}</button>`,
    });
  }

  open({
    name: "adding",
    render,
    leave: () => listed().people.length > 0 && offerResume(t.notAdded, () => openAdding(adding)),
  });
}

/** Tell the group who has sat down. @param {ListedName[]} people @param {string[]} guests */
export async function noteEntered(people, guests) {
  await useNames(people.map(({ name }) => name));
  if (guests.length > 0) await setGuests(guests, true);
}

/** To the tournament on screen. */
export const addEntrants = () =>
  openAdding({
    id: current.id,
    title: t.add,
    subtitle: current.view?.name ?? "",
    areGuests: false,
    entered: () => current.view?.entrants.map(({ name }) => name) ?? [],
    async add(people, guests, done) {
      await edit(entering(people), people.length === 1 ? { name: people[0].name } : {}, done);
      noteEntered(people, guests);
    },
  });
