// What was chosen for the last book, so that Back, a reload or next year's book does not lose it.

import { remembered } from "../../session/remembered.js";
import { digestOf } from "../../storage/lineage.js";

/** @import { BookView } from "#bridge" */
/** @typedef {Record<string, string>} Choices */

/** @param {unknown} value */
const isChoices = (value) =>
  value instanceof Object && Object.values(value).every((one) => typeof one === "string");

const last = remembered(
  "book-choices",
  { book: "", choices: /** @type {Choices} */ ({}), names: /** @type {Choices} */ ({}) },
  (value) => typeof value?.book === "string" && [value.choices, value.names].every(isChoices),
);

/**
 * A book is known by how it reads before any choice. This digest is stored, so it has to stay as
 * it was released, when a doubt's question was called `key`.
 * @param {BookView} view
 */
export function bookOf(view) {
  const doubts = view.doubts.map(({ question, choices, ...rest }) => ({
    ...rest,
    key: question,
    choices,
  }));
  return digestOf(JSON.stringify({ ...view, doubts }));
}

/** All of them for the same book, and the corrected names for any. @param {string} book @param {BookView} view @returns {Choices} */
export function earlierChoices(book, view) {
  if (last.value.book === book) return last.value.choices;
  const keys = new Set(view.names.map(({ key }) => key));
  return Object.fromEntries(Object.entries(last.value.names).filter(([key]) => keys.has(key)));
}

/** @param {string} book @param {Choices} choices */
export const keepChoices = (book, choices) => last.set({ ...last.value, book, choices });

/** Once a book is added, the archive has its people under these names. @param {BookView} view @param {Choices} choices */
export function keepNames(view, choices) {
  const names = { ...last.value.names };
  for (const { key, written } of view.names) {
    if ((choices[key] ?? written) === written) delete names[key];
    else names[key] = choices[key];
  }
  last.set({ ...last.value, names });
}
