import { isolated } from "../phrases.js";

/** "1 Runde", "2 Runden". @param {number} count @param {string} one @param {string} many */
export function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Anna, Ben und Cara". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("de").format(items.map(isolated));
}

export const grammar = { listed };
