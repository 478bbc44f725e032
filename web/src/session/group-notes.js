// What this phone alone knows of each group. None of it is a fact of the group.

import { remembered } from "./remembered.js";

/**
 * @typedef {object} SeasonChoices
 * @property {string} period "" for all time, a year or quarter, the latest "year", "quarter" or "day", or "span".
 * @property {string} span Its first and last day, with a slash between.
 * @property {import("#bridge").Measure | null} measure
 * @property {number | null} atLeast
 *
 * @typedef {object} Notes
 * @property {string} [name]
 * @property {Partial<SeasonChoices>} [season]
 * @property {number | undefined} [sent] When something was last sent from here.
 * @property {string[]} [people] Digests of the names that have been shown before a send, or that came from the group.
 * @property {import("../data/parcel.js").Contents | undefined} [missing] What other phones have said that they have.
 */

export const groupNotes = remembered(
  "group-notes",
  /** @type {Record<string, Notes>} */ ({}),
  (value) => value instanceof Object && Object.values(value).every((one) => one instanceof Object),
);

/** @param {string} group @returns {Notes} */
export const notesOf = (group) => groupNotes.value[group] ?? {};

/** @param {string} group @param {Notes} changes */
export const noteGroup = (group, changes) =>
  groupNotes.set({ ...groupNotes.value, [group]: { ...notesOf(group), ...changes } });
