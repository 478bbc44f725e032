// What Python says about cards, under the rules of this table.

import { call, engine, Refusal } from "../../engine/engine.js";
import { outline } from "../../state/commands.js";
import { nextTable } from "../../state/preferences.js";

/**
 * @typedef {{code: string, fields: Record<string, any>}} Fault
 *
 * @typedef {object} Laid Cards side by side. A meld has the fields from `kind` to `value`.
 * @property {string[]} cards
 * @property {"set" | "run"} [kind]
 * @property {string[]} [standsFor]
 * @property {number[]} [values]
 * @property {number} [value]
 * @property {number} [counts] Towards the first meld.
 * @property {"no_jokers" | "runs_only"} [objection] Why it may not open.
 * @property {Fault} [fault] Why it is no meld.
 * @property {string[]} [order] The same cards in an order that is one.
 *
 * @typedef {{melds: Laid[], value: number, missing: number, opens: boolean, handRomme: boolean}} Opening
 */

/** The open match's rules, or else those of the next match. */
export const tableRules = () => outline()?.rules ?? nextTable().rules;

/**
 * A call that can be made on every render: Python is asked only when the question has changed.
 * The answer is empty until Python has started.
 * @template T
 * @param {string} name
 * @returns {(args?: object) => Partial<T> & {fault?: Fault}}
 */
export function asker(name) {
  let asked = "";
  let answer = {};
  return (args) => {
    const question = { rules: tableRules(), ...args };
    const text = JSON.stringify(question);
    if (text === asked) return answer;
    if (engine.phase !== "ready") return {};
    try {
      answer = call(name, question);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = { fault: error };
    }
    asked = text;
    return answer;
  };
}
