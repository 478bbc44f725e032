// Names in narrow places.

import { html } from "lit-html";
import { READABLE, room } from "../layout/room.js";
import { keptWhole, widthOf } from "./text-width.js";

// In rem. Below the first a name is set shorter, and below the second it is cut.
const SMALLEST_WHOLE_NAME = 0.8125;
export const SMALLEST_NAME = 0.75;
// In a title or a sentence, a longer name would push the rest out of sight.
const SENTENCE_LETTERS = 20;
const LETTER_REM = 0.51;
const TITLE =
  /^(.+\.|.*(tante|onkel|mutter|vater|cousine?)|(ur|gro(ß|ss)|stief)?(om|op|mam|pap)[ai]|mutti|vati|frau|herr|fräulein|familie|pate|patin|schwester|bruder|schwager|schwägerin|pfarrer(in)?|doktor|professor(in)?|dr|prof|mrs?|ms|miss|sir|aunt(ie|y)?|uncle|grand?(ma|pa|ny|d?ad)|nann?a|nonn[ao]|mum|mom|dad|von|van|de|der)$/iu;

/** About as many letters of small type as the screen shows side by side. */
export const lettersAcross = () => Math.min(room().width, READABLE) / LETTER_REM;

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

/**
 * A name in a given width: whole if it can be read so, and otherwise short.
 * @param {string} name @param {{name: string}[]} players @param {number} width In rem.
 * @param {(text: string) => number} [emsOf] The width of its longest line, if it may wrap.
 */
export function fittedName(name, players, width, emsOf = widthOf) {
  const shown = emsOf(name) * SMALLEST_WHOLE_NAME <= width ? name : shortName(name, players, 0);
  const size = Math.max(SMALLEST_NAME, width / emsOf(shown)).toFixed(3);
  return html`<bdi class="fitted ${emsOf === widthOf ? "" : "wrapping"}" title=${name}
    .style=${`font-size:min(1em,${size}rem)`}>${shown}</bdi>`;
}

/** A name in full, which wraps between its words only. @param {string} name */
export const wholeName = (name) => html`<bdi class="whole" .style=${keptWhole(name)}>${name}</bdi>`;

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const nameOf = (players, id) => players.find((player) => player.id === id)?.name ?? "";

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const briefName = (players, id) => shortName(nameOf(players, id), players, SENTENCE_LETTERS);
