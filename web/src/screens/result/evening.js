// What the result knows of the other matches: tonight's wins, whether a backup is due, and
// whether its tournament is on this device.

import { html, nothing } from "lit-html";
import { resultWords as t } from "#words";
import { store } from "../../session/device.js";
import { wholeName } from "../../ui/text/names.js";
import { backupReminder } from "../backup/reminder.js";
import { winsTonight } from "../history/tonight.js";

/** @param {{name: string, wins: number}[]} people */
const tally = (people) =>
  html`<div class="card tonight">
    <span id="tonight">${t.tonight}</span>
    <ul aria-labelledby="tonight">${people.map(({ name, wins }) => html`<li>${wholeName(name)} ${wins}</li>`)}</ul>
  </div>`;

/** Gives the ways to draw them. @param {string} id Of the match that has ended. */
export async function evening(id) {
  const { matches, tournaments } = await store.all();
  const tonight = await winsTonight(matches);
  // After one match, the podium has said it all.
  const table = store.view?.table;
  const isTallied = !table && tonight.matches.length > 1 && tonight.matches.includes(id);
  const isOrganiser = tournaments.some((one) => one.id === table?.id);
  const reminder = backupReminder(matches);
  return { tally: () => (isTallied ? tally(tonight.wins) : nothing), reminder, isOrganiser };
}
