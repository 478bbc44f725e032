// Measuring names and other text, so that they stay whole in narrow places.

import { html, nothing } from "lit-html";
import { cutName, shortName, startOf } from "./cut-name.js";
import { families, fontsAreSettled } from "./fonts.js";

const EM = 16;
const ROUGH_LETTER_EM = 0.6;
/** @typedef {keyof typeof families} Font */
// These sizes are in rem. A name that is too wide at the first is cut, to fit at the second.
export const SMALLEST_NAME = 0.75;
const CUT_NAME = 0.8125;
// In a title or a sentence, a longer name would push the rest out of sight.
const SENTENCE_LETTERS = 20;

// A line may end after a space, a hyphen, or any Chinese or Japanese character.
const BREAKS = /[ \u3040-\u9fff-]/g;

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
    ...[...text.matchAll(BREAKS)].map(({ index }) =>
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

/** The lines of a text, broken between words, and within those that are too long. @param {string} text @param {number} ems */
export function linesOf(text, ems) {
  const fits = (/** @type {string} */ line) => widthOf(line.trim()) <= ems;
  const lines = [];
  for (let rest = text.trim(); rest; ) {
    const start = startOf(rest, fits);
    const isWithinWord = start !== rest && rest[start.length] !== " ";
    const line = (isWithinWord && start.match(/^.+[ -]/)?.[0]) || start;
    lines.push(line.trim());
    rest = rest.slice(line.length).trim();
  }
  return lines;
}

/**
 * A name in a given width: whole if it can be read so, and otherwise cut.
 * @param {string} name @param {{name: string}[]} players @param {number} width In rem.
 * @param {(text: string) => number} [emsOf] The width of its longest line, if it may wrap.
 */
export function fittedName(name, players, width, emsOf = widthOf) {
  const fits = (/** @type {string} */ text) => emsOf(text) * CUT_NAME <= width;
  const shown = emsOf(name) * SMALLEST_NAME <= width ? name : cutName(name, players, fits);
  const size = Math.max(SMALLEST_NAME, width / emsOf(shown)).toFixed(3);
  const isCut = shown !== name;
  return html`<bdi class="fitted ${emsOf === widthOf ? "" : "wrapping"}" title=${name} aria-hidden=${isCut || nothing}
    .style=${`font-size:min(1em,${size}rem)`}>${shown}</bdi>${isCut ? html`<span class="unseen">${name}</span>` : nothing}`;
}

/** A name in full, which wraps between its words only. @param {string} name */
export const wholeName = (name) => html`<bdi class="whole" .style=${keptWhole(name)}>${name}</bdi>`;

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const nameOf = (players, id) => players.find((player) => player.id === id)?.name ?? "";

/** @param {{id: string, name: string}[]} players @param {string | null} id */
export const briefName = (players, id) => shortName(nameOf(players, id), players, SENTENCE_LETTERS);
