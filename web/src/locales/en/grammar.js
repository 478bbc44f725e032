import { isolated } from "../phrases.js";

/** "1 deal", "2 deals". @param {number} count @param {string} one @param {string} many */
export function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Anna, Ben and Cara". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(isolated));
}

export const grammar = { listed };
