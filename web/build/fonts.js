// The two fonts, cut down to the letters of names in Europe's Latin scripts and the app's signs.
// @ts-expect-error It has no types.
import subsetFont from "subset-font";
import { cached, read } from "./files.js";

const TEXT = "node_modules/source-sans/VF/SourceSans3VF-Upright.ttf";
const HEADINGS = "node_modules/@fontsource/fraunces/files/fraunces-latin-700-normal.woff2";
export const FONT_INPUTS = [TEXT, HEADINGS];

/** @param {number} first @param {number} last */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const CHARACTERS = `${range(0x20, 0x7e)}${range(0xa0, 0x17f)}ȘșȚțẞΣ–—‘’‚“”„•…←↑→↓−✓€\u202f`;
const CUT = { targetFormat: "woff2", keepFeatures: ["kern"], noHinting: true };

/** The licence reserves the name "Source" for the unchanged font. @param {Buffer} font */
function renamed(font) {
  const utf16 = (/** @type {string} */ text) => text.replace(/./g, "\0$&");
  const changed = font
    .toString("latin1")
    .replaceAll(utf16("SourceSans3VF"), utf16("RommeTextFont"));
  return Buffer.from(changed, "latin1");
}

/** @returns {Promise<import("./files.js").Files>} */
export const fonts = () =>
  cached("fonts", [read("build/fonts.js")], async () => {
    const weights = { variationAxes: { wght: { min: 400, max: 700, default: 400 } } };
    // The heading font's digits differ in width, so it gets none and the text font's are used.
    const letters = CHARACTERS.replace(/\d/g, "");
    return new Map([
      [
        "fonts/text.woff2",
        await subsetFont(renamed(read(TEXT)), CHARACTERS, { ...CUT, ...weights }),
      ],
      ["fonts/headings.woff2", await subsetFont(read(HEADINGS), letters, CUT)],
    ]);
  });
