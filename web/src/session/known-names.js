// People from old matches, who are offered after those who played lately.

import { call } from "../engine/engine.js";
import { begunTable, lastTable, MOST_KNOWN_PLAYERS } from "./next-table.js";
import { newName } from "./renames.js";
import { sameName } from "./same-name.js";

/** @param {string[]} known */
const setKnown = (known) => lastTable.set({ ...lastTable.value, known });

/** Returns those who were not known yet. @param {string[]} names */
export function rememberNames(names) {
  const known = [...lastTable.value.known];
  const before = known.length;
  for (const name of names) {
    if (known.length < MOST_KNOWN_PLAYERS && !known.some((one) => sameName(one, name)))
      known.push(name);
  }
  if (known.length > before) setKnown(known);
  return known.slice(before);
}

/** Unless they have sat down to play since. @param {string[]} names */
export function forgetNames(names) {
  const { known, names: seated } = lastTable.value;
  if (names.length) setKnown(known.filter((one) => !names.includes(one) || seated.includes(one)));
}

/** @param {string[]} names @param {import("../data/facts/group.js").Rename[]} renames */
export const underNewNames = (names, renames) =>
  names
    .map((name) => newName(name, renames, call))
    .filter((name, at, all) => !name || all.findIndex((one) => sameName(one, name)) === at);

/** The next match must not bring an old name back. @param {import("../data/facts/group.js").Rename[]} renames */
export function followRenames(renames) {
  const [last, begun] = [lastTable.value, begunTable.value];
  const current = (/** @type {string[]} */ names) => underNewNames(names, renames);
  lastTable.set({ ...last, names: current(last.names), known: current(last.known) });
  if (begun) begunTable.set({ ...begun, names: current(begun.names) });
}
