// The rules on one page.

import { html } from "lit-html";
import { printWords as t } from "#words";
import { distance, presets } from "../../engine/declared.js";
import { costTable, items, pictured, SUMMARY } from "../guide/passages.js";
import { heading, houseRules } from "./parts.js";

/** @import { Examples, RuleSet } from "#bridge" */

// Each rule that is not the standard adds to the text, and with more the type must be smaller.
const MOST_CHANGES = 5;

/** @param {RuleSet} house */
const isCrowded = ({ rules, rulesNote }) =>
  rulesNote !== "" || distance(rules, presets.standard) > MOST_CHANGES;

/** @param {RuleSet} house @param {Examples} x */
export const summaryPage = (house, x) =>
  html`<div class="one-page ${isCrowded(house) ? "crowded" : ""}">
    ${heading(t.summaryTitle, "")}
    <ol class="steps">${SUMMARY.map((name) => items(name, x))}</ol>
    ${pictured(["set", "joker", "lowAce", "highAce", "corner", "twoJokers"], x)}
    <div class="summary-foot">${costTable(x)}<div>${houseRules(house)}</div></div>
  </div>`;
