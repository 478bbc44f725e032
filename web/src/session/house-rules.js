/** @import { HouseRules, Rules } from "#bridge" */

/** Only these, of a match or table that has more. @param {HouseRules} held @returns {HouseRules} */
export const houseRulesOf = ({ rules, rulesName, rulesNote }) => ({ rules, rulesName, rulesNote });

/** @param {Rules} rules @returns {HouseRules} */
export const unnamed = (rules) => ({ rules, rulesName: "", rulesNote: "" });
