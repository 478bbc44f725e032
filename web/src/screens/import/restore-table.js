// What a backup holds beside its matches: players, the last table and saved rules.

import { distance, limits } from "../../engine/declared.js";
import { houseRulesOf, unnamed } from "../../session/house-rules.js";
import { begunTable, lastTable } from "../../session/next-table.js";
import { sameName } from "../../session/same-name.js";
import { addSet } from "../rules/sets.js";

/** Its last table counts only on a device that has none. @param {import("#bridge").ReceivedBackup} backup */
export function restoreTable({ names, known, rules, open, ruleSets }) {
  const [here, begun] = [lastTable.value, begunTable.value];
  const sets = ruleSets.map(addSet);
  const theirs = rules && (sets.find((set) => !distance(set.rules, rules)) ?? unnamed(rules));
  const strangers = known.filter((name) => !here.known.some((one) => sameName(one, name)));
  const last = here.names.length
    ? here
    : { match: open ?? "", names, ...houseRulesOf(theirs ?? here) };
  lastTable.set({ ...last, known: [...here.known, ...strangers].slice(0, limits.knownNames) });
  if (!begun) return;
  // Of a form that was begun, only what was really entered stays.
  const hasOwnRules = distance(here.rules, begun.rules) > 0 || begun.rulesName !== here.rulesName;
  begunTable.set({
    names: begun.names.some((name) => name.trim()) ? begun.names : last.names,
    ...houseRulesOf(hasOwnRules ? begun : last),
  });
}
