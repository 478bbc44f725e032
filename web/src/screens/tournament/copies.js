// Two copies of one tournament, from a backup or from storage that failed: the organiser chooses.

import { html, nothing } from "lit-html";
import { common, entrantWords, placeWords, tournamentChangeWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { figure } from "../../locales/phrases.js";
import { replaced } from "../../storage/record-changes.js";
import { withFile } from "../../storage/undo-steps.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { say } from "../../ui/notices/messages.js";
import { wholeWords } from "../../ui/text/names.js";
import { amend, given } from "./current.js";
import { overview } from "./describe.js";

/** @import { TournamentView } from "#bridge" */
/** @import { MatchRecord } from "../../storage/record.js" */

const MOST_LISTED = 8;
const LABEL = /** @type {const} */ ({ kind: "tournament", edit: "other_copy" });

/** Whichever copy is chosen, Undo brings the other one back. */
const choose = oneAtATime(
  async (/** @type {MatchRecord} */ rival, /** @type {boolean} */ takesIt) => {
    await amend((record) => {
      const other = replaced(record, { id: record.id, file: rival.file, settles: rival }, LABEL);
      return takesIt ? other : withFile(other, record.file, LABEL);
    });
    say(t.chosen);
  },
);

/** What it says of each entrant and each table, a line for each. @param {TournamentView} view */
const linesAbout = ({ entrants, series }) => [
  ...entrants.map(({ name, droppedOut }) =>
    droppedOut ? `${name} (${entrantWords.droppedOut})` : name,
  ),
  ...series
    .flatMap(({ tables }) => tables)
    .map(({ number, series, seats }) => {
      const seated = seats.map(({ name, total }) =>
        total === null ? name : `${name} ${figure(total)}`,
      );
      return `${placeWords.inSeries(number, series)}: ${seated.join(", ")}`;
    }),
];

/** @param {TournamentView} view */
const settingsOf = ({ name, day, house, planned, tableSize, dropWorst }) =>
  JSON.stringify([name, day, house, planned, tableSize, dropWorst]);

/** @param {string} title @param {TournamentView} view @param {TournamentView} other */
function panel(title, view, other) {
  const results = view.series.flatMap(({ tables }) => tables).filter(({ over }) => over).length;
  const shared = new Set(linesAbout(other));
  const own = linesAbout(view).filter((fact) => !shared.has(fact));
  return html`<section class="panel">
    <h2>${title}</h2>
    <p><b>${wholeWords(view.name)}</b><br />${overview(view)} · ${t.results(results)}</p>
    ${own.length ? html`<small>${t.onlyIn}</small>` : nothing}
    ${own.slice(0, MOST_LISTED).map((fact) => html`<p class="fact">${wholeWords(fact)}</p>`)}
    ${own.length > MOST_LISTED ? html`<p>${common.andMore(own.length - MOST_LISTED)}</p>` : nothing}
  </section>`;
}

/** @param {TournamentView} view @param {MatchRecord} rival */
export function copiesChoice(view, rival) {
  const other = call("tournament.view", { ...given(), file: rival.file });
  return frame({
    kind: "panels",
    title: t.whichCopy,
    body: html`<div class="stack">
      <p>${t.aboutCopies} ${settingsOf(view) === settingsOf(other) ? nothing : t.settingsDiffer}</p>
      ${panel(t.here, view, other)}${panel(t.there, other, view)}
    </div>`,
    dock: html`<div class="buttons">
      <button @click=${() => choose(rival, false)}>${t.keepHere}</button>
      <button @click=${() => choose(rival, true)}>${t.takeThere}</button>
    </div>`,
  });
}
