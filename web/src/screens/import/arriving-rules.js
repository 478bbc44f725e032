// The preview of house rules from a link.

import { html, nothing } from "lit-html";
import { ruleChanges } from "../../state/declared.js";
import { store } from "../../state/device.js";
import { adoptRules, nextTable } from "../../state/next-table.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { home } from "../../ui/navigation.js";
import { go } from "../../ui/routes.js";
import { ruleValue } from "../share/describe.js";
import { rulesList } from "../share/tables.js";
import { receiveWords as t } from "./receive-words.js";

/** @import { Rules } from "#bridge" */

/** @param {Rules} rules @returns {import("../../ui/navigation.js").Screen} */
export function rulesArrival(rules) {
  function adopt() {
    adoptRules(rules);
    home();
    say(t.rulesKept);
  }

  /** The house-rules screen shows who would move before anything changes. */
  function tryHere() {
    home();
    return go.rules(rules);
  }

  function render() {
    const running = store.view && !store.view.over ? store.view.rules : rules;
    const changesMatch = Object.keys(ruleChanges(running, rules)).length > 0;
    const own = nextTable().rules;
    const same = Object.keys(ruleChanges(own, rules)).length === 0;
    return frame({
      title: t.rulesTitle,
      kind: "panels",
      body: html`<p class="stack">${same ? t.sameRules : t.aboutRules}</p>
        ${rulesList(rules, (key) => (own[key] === rules[key] ? "" : t.soFar(ruleValue(own, key))))}`,
      dock: html`${changesMatch ? html`<button @click=${tryHere}>${t.rulesHere}</button>` : nothing}
        <button class="primary" @click=${adopt}>${t.keepRules}</button>`,
    });
  }

  return { name: `arriving:${JSON.stringify(rules)}`, render };
}
