// What the words of every language are written with. It holds no state, since each language's
// scripts bundle a copy.

/** @import { Examples, RuleKey, Rules } from "#bridge" */

/** @typedef {(fields: any) => string} ErrorText */
/** @typedef {Record<string, ErrorText>} ErrorTexts By error code. */
/**
 * The guide's paragraphs for one table: `r` is its rules, and `x` the core's figures. Text between
 * asterisks is set in bold, and a false entry is left out.
 * @typedef {(r: Rules, x: Examples, money: (cents: number) => string) => (string | false)[]} Passage
 */

const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}";
const RIGHT_TO_LEFT_WORDS = new RegExp(`[${RIGHT_TO_LEFT}]+(?:[ -][${RIGHT_TO_LEFT}]+)*`, "gu");

/** Without the characters that reverse the direction of the text after them. @param {string} text */
export const unturned = (text) => text.replace(DIRECTION_CONTROLS, "");

/** Keeps a name that runs right to left from moving the words and figures around it. @param {string} text */
export const isolated = (text) => unturned(text).replace(RIGHT_TO_LEFT_WORDS, "\u2068$&\u2069");

/** A number with a true minus sign. @param {number} value */
export const figure = (value) => (value < 0 ? `−${-value}` : `${value}`);

/** @param {number} value */
export const signed = (value) => (value < 0 ? figure(value) : `+${value}`);

/** @param {string} choice A language, or anything else for the browser's. @param {string[]} known */
export const languageFor = (choice, known) =>
  [choice, ...navigator.languages]
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((code) => known.includes(code)) ?? "en";

/** The browser's own variety of a language, such as "de-AT". @param {string} language */
export const localeOf = (language) =>
  navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/** The day as the table saw it, whatever the reader's time zone. @param {string | null} stamp @param {string} language */
export function longDay(stamp, language) {
  const day = new Date(`${stamp?.slice(0, 10)}T12:00`);
  return Number.isNaN(+day)
    ? ""
    : day.toLocaleDateString(localeOf(language), { dateStyle: "long" });
}

/** A joker, and a card that a joker stands for, may have no suit. @param {string} card */
export function rankAndSuit(card) {
  const suit = /[CSHD]$/.exec(card)?.[0] ?? "";
  return { rank: card.slice(0, card.length - suit.length), suit };
}

/** A spreadsheet that is read across has letters in place of row numbers. @param {string | number} name */
export const isLetter = (name) => /^[A-Z]/.test(`${name}`);

/** The wording for a rule's value. @template {string} T @param {T} value @param {Record<NoInfer<T>, string>} texts */
export const by = (value, texts) => texts[value];

/** One paragraph, made of the sentences that apply. @param {unknown[]} sentences */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** "12 January · 5 deals", made of the facts that apply. @param {unknown[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** The players of the guide's example deal. */
export const SEATS = /** @type {const} */ (["out", "plain", "joker", "unmelded"]);

/** @param {Examples} x @param {"hand_romme" | "never_melded"} mark */
export const doubles = (x, mark) => x.doubling.includes(`${mark}_doubles`);

/** @param {Examples} x */
export const handRommePays = ({ deal }) =>
  deal.out.handRomme > deal.out.value || deal.plain.handRomme > deal.plain.value;

/** For the marks that the guide's passages do not name, their rules' own words. @param {Examples} x @param {Record<RuleKey, {about: string}>} ruleWords */
export const otherDoublings = (x, ruleWords) =>
  x.doubling
    .filter((rule) => rule !== "hand_romme_doubles" && rule !== "never_melded_doubles")
    .map((rule) => ruleWords[rule].about);

/** Each mark that needs somebody out has an error code of its own. @param {Record<string, {name: string}>} markWords @param {(deal: number, mark: string) => string} text */
export const nobodyOut = (markWords, text) =>
  Object.fromEntries(
    Object.entries(markWords).map(([key, { name }]) => [
      `${key}_nobody_out`,
      (/** @type {{deal: number}} */ { deal }) => text(deal, name),
    ]),
  );
