// Correcting the names in a book, and matching them to people who are known here.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, bookWords as t } from "#words";
import { lastTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { personKey, tidyName } from "../../session/same-name.js";
import { dropDown, optionsFor, withText } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { following, summaries } from "../history/summaries.js";
import { nameProblem } from "../players/name-field.js";

/** @import { BookName } from "#bridge" */
/** @import { Reading } from "./reading.js" */

/** @param {string[]} names */
function distinct(names) {
  const first = new Map();
  for (const name of names) if (!first.has(personKey(name))) first.set(personKey(name), name);
  return /** @type {string[]} */ ([...first.values()]);
}

/** @param {Reading} reading @param {BookName} name */
const corrected = (reading, { key, written }) => reading.choices[key] ?? written;

/** Everyone in the book, as they will be called. @param {Reading} reading */
export const peopleOf = (reading) =>
  distinct(reading.view.names.map((name) => corrected(reading, name)));

/** @param {Reading} reading */
export function openNames(reading) {
  const { names } = reading.view;
  const typed = names.map((name) => redrawing(corrected(reading, name)));
  /** An emptied field goes back to what the book says. @param {number} at */
  const nameAt = (at) => tidyName(typed[at].value) || names[at].written;
  const problemAt = (/** @type {number} */ at) => nameProblem(nameAt(at), []);

  /** @param {BookName} name @param {number} at @param {string[]} known */
  function field({ written, matches }, at, known) {
    const key = personKey(nameAt(at));
    const isKnown = known.some((one) => personKey(one) === key);
    const others = distinct([...names.map((_, other) => nameAt(other)), ...known])
      .filter((one) => personKey(one) !== key)
      .sort((one, other) => Number(known.includes(other)) - Number(known.includes(one)));

    const problem = problemAt(at);
    return html`<div class="book-name wrap">
      <label for="name-${at}"><b><bdi>${written}</bdi></b></label>
      <small>${t.found(matches, "")} · ${isKnown ? t.known : t.unknown}</small>
      <input id="name-${at}" dir="auto" autocomplete="off" autocapitalize="words" placeholder=${written}
        aria-invalid=${Boolean(problem)} .value=${live(typed[at].value)} @input=${withText(typed[at].set)} />
      ${dropDown(t.sameAs(written), [["", t.samePerson], ...optionsFor(others)], "", (to) => to && typed[at].set(to))}
      ${problem && html`<p class="error" role="alert">${problem}</p>`}
    </div>`;
  }

  function render() {
    const known = distinct([...lastTable.value.known, ...summaries.people.map(({ name }) => name)]);
    const isSound = !names.some((_, at) => problemAt(at));
    return frame({
      title: common.names,
      kind: "panels book",
      body: html`<p class="quiet how-to">${t.aboutNames}</p>${names.map((name, at) => field(name, at, known))}`,
      dock: html`<button class="primary" ?disabled=${!isSound} @click=${back}>${common.done}</button>`,
    });
  }

  const people = following();
  function leave() {
    people.leave();
    const changes = names.flatMap((name, at) =>
      nameAt(at) === corrected(reading, name) || problemAt(at) ? [] : [[name.key, nameAt(at)]],
    );
    reading.choose(Object.fromEntries(changes));
  }

  open({ name: "book-names", render, enter: people.enter, leave });
}
