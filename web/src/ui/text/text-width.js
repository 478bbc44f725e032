// How wide a text is, so that it can be set small enough to stay whole.

import { html } from "lit-html";
import { families, fontsAreSettled } from "./fonts.js";

const EM = 16;
const ROUGH_LETTER_EM = 0.6;
/** @typedef {keyof typeof families} Font */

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

/** Shorter words fit wherever words are set. @param {string} text @param {Font} [font] */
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
