// Two copies of one tournament, from a backup or from storage that failed: the organiser chooses.

import { html, nothing } from "lit-html";
import { call } from "../../engine/engine.js";
import { figure } from "../../i18n/language.js";
import { replaced } from "../../state/records.js";
import { withFile } from "../../state/undo.js";
import { oneAtATime } from "../../ui/double-tap.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { wholeWords } from "../../ui/text-width.js";
import { t } from "./change-words.js";
import { amend, given } from "./current.js";
import { standing } from "./describe.js";

/** @import { TournamentView } from "#bridge" */
/** @import { MatchRecord } from "../../storage/record.js" */

const FIRST_PLACES = 3;
const LABEL = /** @type {const} */ ({ kind: "tournament", edit: "other_copy" });

/** Either way, the copy that is not chosen is one Undo away. */
const choose = oneAtATime(
  async (/** @type {MatchRecord} */ rival, /** @type {boolean} */ takesIt) => {
    await amend((record) => {
      const other = replaced(record, { id: record.id, file: rival.file, settles: rival }, LABEL);
      return takesIt ? other : withFile(other, record.file, LABEL);
    });
    say(t.chosen);
  },
);

/** @param {string} title @param {TournamentView} view */
function panel(title, view) {
  const results = view.series.flatMap(({ tables }) => tables).filter(({ over }) => over).length;
  const first = view.ranking.filter(({ place }) => place).slice(0, FIRST_PLACES);
  return html`<section class="panel">
    <h2>${title}</h2>
    <p><b>${wholeWords(view.name)}</b><br />${standing(view)} · ${t.results(results)}</p>
    ${first.length ? html`<p class="quiet">${wholeWords(first.map(({ name, total }) => `${name} ${figure(total)}`).join(" · "))}</p>` : nothing}
  </section>`;
}

/** @param {TournamentView} view @param {MatchRecord} rival */
export const copiesChoice = (view, rival) =>
  frame({
    kind: "panels",
    title: t.whichCopy,
    body: html`<div class="stack">
      <p>${t.aboutCopies}</p>
      ${panel(t.here, view)}${panel(t.there, call("tournament.view", { ...given(), file: rival.file }))}
    </div>`,
    dock: html`<div class="buttons">
      <button @click=${() => choose(rival, false)}>${t.keepHere}</button>
      <button @click=${() => choose(rival, true)}>${t.takeThere}</button>
    </div>`,
  });
