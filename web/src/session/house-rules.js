/** @import { RuleSet, Rules } from "#bridge" */

/** Only these, of a match or table that has more. @param {RuleSet} held @returns {RuleSet} */
export const houseRulesOf = ({ rules, rulesName, rulesNote, rulesId }) => ({
  rules,
  rulesName,
  rulesNote,
  rulesId,
});

/** @param {Rules} rules @returns {RuleSet} */
export const unnamed = (rules) => ({ rules, rulesName: "", rulesNote: "", rulesId: "" });
