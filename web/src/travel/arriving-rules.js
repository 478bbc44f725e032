// The preview of house rules from a link.

import { html, nothing } from "lit-html";
import { ruleChanges } from "../state/declared.js";
import { adoptRules, nextTable } from "../state/preferences.js";
import { table } from "../state/table.js";
import { frame } from "../ui/frame.js";
import { say } from "../ui/messages.js";
import { home } from "../ui/navigation.js";
import { ruleValue } from "./describe.js";
import { receiveWords as t } from "./receive-words.js";
import { rulesList } from "./tables.js";
import { shielded } from "./taps.js";

/** @param {import("../state/declared.js").Rules} rules @returns {import("../ui/navigation.js").Screen} */
export function rulesArrival(rules) {
  function adopt() {
    adoptRules(rules);
    home();
    say(t.rulesKept);
  }

  /** The house-rules screen shows who would move before anything changes. */
  async function tryHere() {
    const { openRules } = await import("../play/rules.js");
    home();
    openRules(rules);
  }

  function render() {
    const running = table.view && !table.view.over ? table.view.rules : rules;
    const changesMatch = Object.keys(ruleChanges(running, rules)).length > 0;
    const own = nextTable().rules;
    const same = Object.keys(ruleChanges(own, rules)).length === 0;
    return frame({
      title: t.rulesTitle,
      kind: "travel",
      body: html`<p class="stack">${same ? t.sameRules : t.aboutRules}</p>
        ${rulesList(rules, (key) => (own[key] === rules[key] ? "" : t.soFar(ruleValue(own, key))))}`,
      dock: html`${changesMatch ? html`<button @click=${shielded(tryHere)}>${t.rulesHere}</button>` : nothing}
        <button class="primary" @click=${shielded(adopt)}>${t.keepRules}</button>`,
    });
  }

  return { name: `arriving:${JSON.stringify(rules)}`, render };
}
