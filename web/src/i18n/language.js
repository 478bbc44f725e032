// German and English. Each part of the app keeps its catalogue in a module named `…words.js`.

/** @typedef {"en" | "de"} Language */
/** @typedef {Record<string, (fields: any) => string>} ErrorTexts */

/** @type {Language} */
export let language = "en";

/** Every catalogue that has loaded. @type {Record<Language, object>[]} */
export const catalogues = [];
/** @type {Record<Language, ErrorTexts>} */
export const errorTexts = { en: {}, de: {} };

/** @param {string} choice A language, or anything else for the browser's. */
export function setLanguage(choice) {
  const known = [choice, ...navigator.languages].find((tag) => /^(de|en)\b/i.test(tag));
  language = known?.toLowerCase().startsWith("de") ? "de" : "en";
}

/** The browser's own flavour of the language in use, for dates and lists. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

const TURNING = /[\u202a-\u202e\u2066-\u2069]/g;
const LEFTWARDS =
  "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}";
const LEFTWARD_WORDS = new RegExp(`[${LEFTWARDS}]+(?:[ -][${LEFTWARDS}]+)*`, "gu");

/** Without the controls that turn text round. @param {string} text */
export const unturned = (text) => text.replace(TURNING, "");

/** So that no name in it, whichever way it runs, moves the words and figures around it. @param {string} text */
export const isolated = (text) => unturned(text).replace(LEFTWARD_WORDS, "\u2068$&\u2069");

/** @param {unknown} entry */
function worded(entry) {
  if (typeof entry !== "function") return entry;
  return (/** @type {unknown[]} */ ...parts) => {
    const text = entry(...parts);
    return typeof text === "string" ? isolated(text) : text;
  };
}

/**
 * A catalogue that always answers in the language in use.
 * @template {object} T
 * @param {T} en
 * @param {NoInfer<T>} de
 * @returns {T}
 */
export function words(en, de) {
  const both = { en, de };
  catalogues.push(both);
  return new Proxy(en, { get: (_, key) => worded(Reflect.get(both[language], key)) });
}

/**
 * Add texts for error codes.
 * @template {ErrorTexts} T
 * @param {T} en
 * @param {Record<keyof NoInfer<T>, (fields: any) => string>} de
 */
export function errorWords(en, de) {
  catalogues.push({ en, de });
  Object.assign(errorTexts.en, en);
  Object.assign(errorTexts.de, de);
}

/** "Anna, Ben and Cara". @param {string[]} items */
export const listed = (items) =>
  new Intl.ListFormat(language === "de" ? "de" : "en-GB").format(items.map(isolated));

/** A number with a true minus sign. @param {number} value */
export const figure = (value) => (value < 0 ? `−${-value}` : `${value}`);

/** @param {number} value */
export const signed = (value) => (value < 0 ? figure(value) : `+${value}`);

/** "1 deal", "2 deals". @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;
