// What every form with a name in it needs.

import { html, nothing } from "lit-html";
import { nameWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { lastTable } from "../../session/next-table.js";
import { sameName } from "../../session/same-name.js";
import { wholeName } from "../../ui/text/names.js";
import "./name-field.css";

const MOST_OFFERED = 12;

/** What is wrong with a tidied name, if anything. @param {string} name @param {string[]} others */
export function nameProblem(name, others) {
  if (!/[^\p{Z}\p{Cc}\p{Cf}]/u.test(name)) return t.emptyName;
  if ([...name].length > limits.nameLength) return t.longName(limits.nameLength);
  return others.some((other) => sameName(name, other)) ? t.takenName(name) : null;
}

/** People who have played before and are not at the table. @param {string[]} present @param {(name: string) => void} choose */
export function knownPlayers(present, choose) {
  const absent = lastTable.value.known.filter(
    (name) => !present.some((one) => sameName(one, name)),
  );
  if (absent.length === 0) return nothing;
  return html`<div class="known gap-6 wrap outlined" role="group" aria-labelledby="known">
    <small id="known">${t.known}</small>
    ${absent.slice(0, MOST_OFFERED).map((name) => html`<button type="button" @click=${() => choose(name)}>${wholeName(name)}</button>`)}
  </div>`;
}
