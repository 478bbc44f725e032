// The choices that were made for the last few books, and the names that were corrected in any.

import { call } from "../../engine/engine.js";
import { remembered } from "../../session/remembered.js";

/** @import { BookView, Memory } from "#bridge" */

/** @typedef {Record<string, string>} Choices */

const MOST_BOOKS = 12;

/** @param {unknown} value */
const isTexts = (value) =>
  value instanceof Object && Object.values(value).every((one) => typeof one === "string");

/** @param {any} one */
const isMemory = (one) =>
  Array.isArray(one?.marks) && [one.marks, one.choices, one.rows].every(isTexts);

// An earlier release stored the `choices` for its last book, by a digest that cannot be made again.
const stored = remembered(
  "book-choices",
  {
    books: /** @type {Memory[]} */ ([]),
    choices: /** @type {Choices} */ ({}),
    names: /** @type {Choices} */ ({}),
  },
  (value) => [value?.choices, value?.names].every(isTexts) && (value.books ?? []).every?.(isMemory),
  ({ books = [], choices, names }) => ({ books, choices, names }),
);

/** Null if this book was not here before. @param {number} token @returns {Choices | null} */
export function recalled(token) {
  const { which, choices } = call("book.recall", { token, memories: stored.value.books });
  return which === null ? null : choices;
}

/** @param {number} token @param {Choices} choices */
export function keepChoices(token, choices) {
  const { which } = call("book.recall", { token, memories: stored.value.books });
  const others = stored.value.books.filter((_, at) => at !== which);
  const books = [call("book.remember", { token, choices }), ...others].slice(0, MOST_BOOKS);
  stored.set({ ...stored.value, books });
}

/** The choices that an earlier release made for some book. */
export const releasedChoices = () => stored.value.choices;

export const forgetReleasedChoices = () => stored.set({ ...stored.value, choices: {} });

/** The corrections of this book's names that were made in other books. @param {BookView} view */
export const knownNames = ({ names }) =>
  Object.fromEntries(
    Object.entries(stored.value.names).filter(([key]) => names.some((one) => one.key === key)),
  );

/** Once a book is added, the archive has its people under these names. @param {BookView} view @param {Choices} choices */
export function keepNames(view, choices) {
  const names = { ...stored.value.names };
  for (const { key, written } of view.names) {
    if ((choices[key] ?? written) === written) delete names[key];
    else names[key] = choices[key];
  }
  stored.set({ ...stored.value, names });
}
