// The past match that is being typed. It is stored, so that Back and a reload keep it.

import { limits } from "../../engine/declared.js";
import { lastTable } from "../../session/next-table.js";
import { remembered } from "../../session/remembered.js";
import { newId } from "../../storage/record.js";

/**
 * @typedef {object} Form
 * @property {string} id The match gets it, so that saving twice adds it once.
 * @property {import("../../ui/controls/date-field.js").Typed} day
 * @property {string[]} names
 * @property {string[]} totals As typed: digits, perhaps after a minus.
 * @property {boolean} highestWins
 */

/** @param {any} value */
const isTexts = (value) => Array.isArray(value) && value.every((one) => typeof one === "string");

/** @param {any} value */
const isForm = (value) =>
  typeof value?.id === "string" &&
  (value.day === null || typeof value.day === "string") &&
  isTexts(value.names) &&
  isTexts(value.totals) &&
  value.names.length === value.totals.length &&
  typeof value.highestWins === "boolean";

/** @returns {Form} */
function firstForm() {
  const { names: last } = lastTable.value;
  const length = Math.min(Math.max(last.length, limits.minPlayers), limits.maxPlayers);
  const names = Array.from({ length }, (_, seat) => last[seat] ?? "");
  return { id: newId(), day: "", names, totals: names.map(() => ""), highestWins: false };
}

const stored = remembered("past-match", /** @type {Form | null} */ (null), isForm);

export const form = {
  /** Until something is typed, it follows the last table. */
  get value() {
    return stored.value ?? firstForm();
  },
  set: stored.set,
};

/** @param {Partial<Form>} changes */
export const fill = (changes) => form.set({ ...form.value, ...changes });

/** The next match in a notebook mostly has the same people, and a date close by. */
export const goOnToNext = () => fill({ id: newId(), totals: form.value.names.map(() => "") });

export const holdsTotals = () => form.value.totals.some(Boolean);

/** A total stays with its seat when that is renamed, and with its name when another seat goes. @param {string[]} names */
export function setNames(names) {
  const old = form.value;
  const isShorter = names.length < old.names.length;
  const totals = names.map(
    (name, seat) => old.totals[isShorter ? old.names.indexOf(name) : seat] ?? "",
  );
  fill({ names, totals });
}
