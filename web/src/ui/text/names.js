// Measuring names and other text, so that they stay whole in narrow places.

import { html } from "lit-html";
import { families, fontsAreSettled } from "./fonts.js";

const EM = 16;
const ROUGH_LETTER_EM = 0.6;
/** @typedef {keyof typeof families} Font */
// These sizes are in rem. Below the first a name is shortened, and below the second it is cut off.
const SMALLEST_WHOLE_NAME = 0.8125;
export const SMALLEST_NAME = 0.75;
// In a title or a sentence, a longer name would push the rest out of sight.
const SENTENCE_LETTERS = 20;

const TITLE =
  /^(.+\.|.*(tante|onkel|mutter|vater|cousine?)|(ur|gro(ß|ss)|stief)?(om|op|mam|pap)[ai]|mutti|vati|frau|herr|fräulein|familie|pate|patin|schwester|bruder|schwager|schwägerin|pfarrer(in)?|doktor|professor(in)?|dr|prof|mrs?|ms|miss|sir|aunt(ie|y)?|uncle|grand?(ma|pa|ny|d?ad)|nann?a|nonn[ao]|mum|mom|dad|von|van|de|der)$/iu;

/** @type {CanvasRenderingContext2D | undefined} */
let pen;
/** @type {Map<string, number>} */
const widths = new Map();

/** In em of bold type, with a little to spare. @param {string} text @param {Font} [font] */
export function widthOf(text, font = "text") {
  // The first frame is drawn again once the fonts are there, and a canvas would hold it up.
  if (!fontsAreSettled) return ROUGH_LETTER_EM * text.length;
  const key = font + text;
  let width = widths.get(key);
  if (width === undefined) {
    pen ??= /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    pen.font = `700 ${EM}px ${families[font]}`;
    width = (1.03 * pen.measureText(text).width) / EM;
    widths.set(key, width);
  }
  return width;
}

/** The longer of its two lines, broken where that is shortest. @param {string} text */
export const inTwoLines = (text) =>
  Math.min(
    widthOf(text),
    ...[...text.matchAll(/[ -]/g)].map(({ index }) =>
      Math.max(widthOf(text.slice(0, index + 1).trim()), widthOf(text.slice(index + 1))),
    ),
  );

/** Only long words are measured, since short ones fit anywhere. @param {string} text @param {Font} [font] */
export const longestWord = (text, font) =>
  Math.max(3, ...(text.match(/[^\s-]{7,}-?/g) ?? []).map((word) => widthOf(word, font)));

/** The style with which `.whole` keeps the longest word within its `--room`. @param {string} text @param {Font} [font] */
export const keptWhole = (text, font) => `--ems:${longestWord(text, font)}`;

/** A sentence in which a very long word, such as a name, shrinks rather than breaks. @param {string} text */
export const wholeWords = (text) =>
  text
    .split(/(\p{L}{13,})/u)
    .map((part, at) =>
      at % 2 ? html`<span class="whole" .style=${keptWhole(part)}>${part}</span>` : part,
    );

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
