// The name of somebody who was removed must not travel. So it leaves the document and stays on this
// device, from where it is written again if an undo or another phone brings them back.

import { keyOf } from "./facts.js";

/** @import { Document } from "../document.js" */
/** @typedef {Record<string, unknown>} Names By the key of the player or entrant. */

/** @param {Document} doc */
const peopleIn = (doc) => [...doc.keysOf("player"), ...doc.keysOf("entrant")];

/** @param {Document} doc @returns {Names} */
export const namesOf = (doc) =>
  Object.fromEntries(
    peopleIn(doc)
      .map((key) => [key, doc.values(`${key}/name`)[0] ?? null])
      .filter(([, name]) => name !== null),
  );

/** @param {any} data A match or tournament file. @returns {Names} */
export const namesInFile = ({ players, entrants = [] }) =>
  Object.fromEntries(
    (players ?? entrants).map((/** @type {any} */ { id, name }) => [
      keyOf(players ? "player" : "entrant", id),
      name,
    ]),
  );

/**
 * Leave the document with the names of those who are present, and no others.
 * @param {Document} doc @param {Set<string>} present @param {Names} known
 */
export function settleNames(doc, present, known = {}) {
  const own = namesOf(doc);
  const [absent, unnamed] = [
    peopleIn(doc).filter((key) => !present.has(key)),
    [...present].filter((key) => !(key in own) && known[key]),
  ];
  for (const key of absent) if (key in own) doc.write(`${key}/name`, [null]);
  for (const key of unnamed) doc.write(`${key}/name`, [known[key]]);
  const former = absent.map((key) => [key, own[key] ?? known[key]]).filter(([, name]) => name);
  return {
    former: former.length > 0 ? /** @type {Names} */ (Object.fromEntries(former)) : undefined,
    hasNamed: unnamed.length > 0,
  };
}
