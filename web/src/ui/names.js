// Names in narrow places.

import { html } from "lit-html";

// A name up to this long is shown whole, wherever it stands.
const SHORT = 10;

/**
 * For a column or a key: as many of a long name's words as tell it from the others.
 * @param {string} name
 * @param {{name: string}[]} players
 */
export function shortName(name, players) {
  if (name.length <= SHORT) return name;
  const parts = name.split(" ");
  const others = players.map((player) => `${player.name} `).filter((one) => one !== `${name} `);
  const starts = parts.map((_, count) => parts.slice(0, count + 1).join(" "));
  // A title such as "Dr." or "Oma" does not name anybody.
  const telling = (/** @type {string} */ start) =>
    start.length > 3 && !others.some((other) => other.startsWith(`${start} `));
  return starts.find(telling) ?? name;
}

/** A short name that styles can size by its length. @param {string} name @param {{name: string}[]} players */
export function fittedName(name, players) {
  const short = shortName(name, players);
  return html`<bdi class="fitted" title=${name} .style=${`--letters:${short.length}`}>${short}</bdi>`;
}

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const nameOf = (players, id) => players.find((player) => player.id === id)?.name ?? "";

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const shortNameOf = (players, id) => shortName(nameOf(players, id), players);
