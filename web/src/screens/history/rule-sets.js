// Which set of house rules a match comes under. It depends on the sets that this device has saved,
// so it is worked out from a summary and never kept in one.

import { html, nothing } from "lit-html";
import { common, summaryWords, historyWords as t } from "#words";
import { allRules, distance, presets } from "../../engine/declared.js";
import { sameName } from "../../session/same-name.js";
import { savedAs, savedSets, setNamed } from "../../session/saved-rules.js";
import { dropDown, optionsFor } from "../../ui/controls/controls.js";
import { PRESETS } from "../rules/summary.js";

/** @import { Preset } from "#bridge" */
/** @import { ArchiveItem, Summary } from "./archive-item.js" */

/** @typedef {Preset | "other" | `saved:${string}` | `unsaved:${string}`} SetId Those with a name of their own end in it. */
/** @typedef {{offered: SetId[], chosen: SetId | null}} SetFilter Null stands for all rules. */

/** Results are cached, since many matches share the same rules. @type {Map<string, SetId>} */
const known = new Map();
let knownFor = savedSets.value;

/** @param {Summary} summary @returns {SetId} */
function findSet({ rules: changes, rulesName, rulesId }) {
  const rules = allRules(changes);
  if (rulesName) {
    const saved = savedAs({ rules, rulesName, rulesId });
    if (saved) return `saved:${saved.rulesName}`;
    const unsaved = [...known.values()].filter((id) => id.startsWith("unsaved:"));
    return unsaved.find((id) => sameName(ownName(id), rulesName)) ?? `unsaved:${rulesName}`;
  }
  const preset = PRESETS.find((one) => !distance(rules, presets[one]));
  const saved = savedSets.value.find((one) => !distance(rules, one.rules));
  return preset ?? (saved ? `saved:${saved.rulesName}` : "other");
}

/** Empty for a preset and for other rules. @param {SetId} id */
const ownName = (id) => id.replace(/^\w+:?/, "");

/** @param {ArchiveItem} item */
export function setOf({ summary }) {
  if (knownFor !== savedSets.value) known.clear();
  knownFor = savedSets.value;
  const key = JSON.stringify([summary.rulesName, summary.rulesId, summary.rules]);
  const id = known.get(key) ?? findSet(summary);
  known.set(key, id);
  return id;
}

/** @param {SetId} id */
export function setName(id) {
  const preset = PRESETS.find((one) => one === id);
  if (id.startsWith("unsaved:") && setNamed(ownName(id))) return t.otherOfName(ownName(id));
  return preset ? summaryWords.named[preset] : ownName(id) || t.otherRules;
}

/** The sets that have a match: saved ones, then presets, then the rest. @param {ArchiveItem[]} items @returns {SetId[]} */
function setsIn(items) {
  // Until it is scored, a match that was played on seems to have other rules.
  const present = new Set(items.filter(({ summary }) => summary.digest).map(setOf));
  const withNames = [...present]
    .filter(ownName)
    .sort((one, other) => ownName(one).localeCompare(ownName(other)));
  /** @type {SetId[]} */
  const others = [...PRESETS, "other"];
  return [...withNames, ...others.filter((id) => present.has(id))];
}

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
export function setDropDown({ offered, chosen }, changed) {
  if (offered.length === 0) return nothing;
  const options = optionsFor(offered, setName);
  const list = dropDown(common.houseRules, [[null, t.allRules], ...options], chosen, (id) => {
    wanted = id;
    changed();
  });
  return html`<div class="sets column">${list}</div>`;
}
