// What the guide's passages are written with.

/** @import { Examples, Rules } from "#bridge" */
/**
 * Paragraphs worded for one table: `r` is its rules, and `x` the core's figures. Text between
 * asterisks is set in bold; a false entry is left out.
 * @typedef {(r: Rules, x: Examples, money: (cents: number) => string) => (string | false)[]} Passage
 */

/** The wording for a rule's value. @template {string} T @param {T} value @param {Record<NoInfer<T>, string>} texts */
export const by = (value, texts) => texts[value];

/** One paragraph of the sentences that hold. @param {(string | false)[]} sentences */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** The players of the example deal. */
export const SEATS = /** @type {const} */ (["out", "plain", "joker", "unmelded"]);
