// The choice of one set of house rules, which the archive and the season table share.

import { html, nothing } from "lit-html";
import { historyWords as t } from "#words";
import { dropDown } from "../../ui/controls/controls.js";
import { setName, setOf, setsIn } from "./rule-sets.js";

/** @import { ArchiveItem } from "./archive-item.js" */
/** @import { SetId } from "./rule-sets.js" */
/** @typedef {{offered: SetId[], chosen: SetId | null}} SetFilter Null stands for all rules. */

/** @type {SetId | null} */
let wanted = null;

/** Nothing is on offer while all matches come under one set. @param {ArchiveItem[]} items @returns {SetFilter} */
export function setFilter(items) {
  const sets = setsIn(items);
  const offered = sets.length > 1 ? sets : [];
  return { offered, chosen: offered.find((id) => id === wanted) ?? null };
}

/** @param {ArchiveItem[]} items @param {SetId | null} chosen */
export const inSet = (items, chosen) =>
  chosen === null ? items : items.filter((item) => setOf(item) === chosen);

/** @param {SetFilter} filter @param {() => void} changed */
export function setChoice({ offered, chosen }, changed) {
  if (offered.length === 0) return nothing;
  /** @type {[SetId | null, string][]} */
  const options = offered.map((id) => [id, setName(id)]);
  const list = dropDown(t.houseRules, [[null, t.allRules], ...options], chosen, (id) => {
    wanted = id;
    changed();
  });
  return html`<div class="sets">${list}</div>`;
}
