// What Python says about cards, under the rules of this table.

import { call, engine } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { baseName } from "../../session/base.js";
import { store } from "../../session/device.js";
import { nextTable } from "../../session/next-table.js";

/** @import { Calls, Fault, RuleSet } from "#bridge" */

/** The rules on the sheet with their name and note, or else those of the next match. @returns {RuleSet} */
export const tableHouse = () => (baseName() === "sheet" && store.outline) || nextTable();

export const tableRules = () => tableHouse().rules;

/**
 * A call that can be made on every render: Python is asked only when the question has changed.
 * The answer is empty until Python has started.
 * @template {"referee.check_melds" | "referee.open_hand" | "guide.examples"} Name
 * @param {Name} name
 * @returns {(args: Omit<Calls[Name]["args"], "rules">) => Partial<Calls[Name]["result"]> & {fault?: Fault | null}}
 */
export function asker(name) {
  let asked = "";
  let answer = {};
  return (args) => {
    const question = /** @type {Calls[Name]["args"]} */ ({ rules: tableRules(), ...args });
    const text = JSON.stringify(question);
    if (text === asked) return answer;
    if (engine.phase !== "ready") return {};
    answer = unlessRefused(
      () => call(name, question),
      (fault) => ({ fault }),
    );
    asked = text;
    return answer;
  };
}
