import { isolated } from "../phrases.js";

/** "1 Runde", "2 Runden". @param {number} count @param {string} one @param {string} many */
export function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Anna, Ben und Cara". @param {string[]} items */
export function listed(items) {
  // The first Intl.ListFormat would take a fifth of the home's start.
  const all = items.map(isolated);
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} und ${all.at(-1)}`;
}

export const grammar = { listed };
