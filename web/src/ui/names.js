// Names in narrow places.

import { html } from "lit-html";
import { redraw } from "../state/redraw.js";

// In the smallest type that a name is set in.
const LETTER_REM = 0.51;
const WIDEST_REM = 44;
const TITLE =
  /^(.+\.|.*(tante|onkel|mutter|vater|cousine?)|(ur|gro(ß|ss)|stief)?(om|op|mam|pap)[ai]|mutti|vati|frau|herr|fräulein|familie|pate|patin|schwester|bruder|schwager|schwägerin|pfarrer(in)?|doktor|professor(in)?|dr|prof|mrs?|ms|miss|sir|aunt(ie|y)?|uncle|grand?(ma|pa|ny|d?ad)|nann?a|nonn[ao]|mum|mom|dad|von|van|de|der)$/iu;

let across = 0;
addEventListener("resize", () => {
  across = 0;
  redraw();
});

/** About as many letters as the screen shows side by side. */
export function lettersAcross() {
  if (across) return across;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  across = Math.min(innerWidth / rem, WIDEST_REM) / LETTER_REM;
  return across;
}

/**
 * The whole name if it fits. Otherwise as many words after any title as tell it from the others.
 * @param {string} name
 * @param {{name: string}[]} players
 * @param {number} letters
 */
export function shortName(name, players, letters) {
  if (name.length <= letters) return name;
  const all = name.split(" ");
  const first = all.findIndex((word) => !TITLE.test(word));
  const parts = first < 0 ? [] : all.slice(first);
  const others = players.filter((one) => one.name !== name).map((one) => ` ${one.name} `);
  const starts = parts.map((_, count) => parts.slice(0, count + 1).join(" "));
  return starts.find((start) => !others.some((other) => other.includes(` ${start} `))) ?? name;
}

/** The longer of its two lines, broken where that is shortest. @param {string} name */
const inTwoLines = (name) =>
  Math.min(
    name.length,
    ...[...name.matchAll(/[ -]/g)].map(({ index }) =>
      Math.max(name.slice(0, index + 1).trim().length, name.length - index - 1),
    ),
  );

/** A name that styles can size by its length. @param {string} name @param {{name: string}[]} players @param {number} letters */
export function fittedName(name, players, letters, mayWrap = false) {
  const shown = mayWrap && inTwoLines(name) <= letters ? name : shortName(name, players, letters);
  const wraps = mayWrap && inTwoLines(shown) < shown.length;
  return html`<bdi class="fitted ${wraps ? "two-lines" : ""}" title=${name}
    .style=${`--letters:${wraps ? inTwoLines(shown) : shown.length}`}>${shown}</bdi>`;
}

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const nameOf = (players, id) => players.find((player) => player.id === id)?.name ?? "";
