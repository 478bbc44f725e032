// The preview of house rules from a link.

import { html } from "lit-html";
import { lastTable } from "../state/preferences.js";
import { frame } from "../ui/frame.js";
import { say } from "../ui/messages.js";
import { home } from "../ui/navigation.js";
import { ruleValue } from "./describe.js";
import { receiveWords as t } from "./receive-words.js";
import { rulesList } from "./tables.js";

/** @param {import("../state/declared.js").Rules} rules @returns {import("../ui/navigation.js").Screen} */
export function rulesArrival(rules) {
  function adopt() {
    lastTable.set({ ...lastTable.value, rules });
    home();
    say(t.rulesKept);
  }

  function render() {
    const own = lastTable.value.rules;
    const same = Object.entries(rules).every(([key, value]) => Reflect.get(own, key) === value);
    return frame({
      title: t.rulesTitle,
      kind: "travel",
      body: html`<p class="stack">${same ? t.sameRules : t.aboutRules}</p>
        ${rulesList(rules, (key) => (own[key] === rules[key] ? "" : t.soFar(ruleValue(own, key))))}`,
      dock: html`<button class="primary" @click=${adopt}>${t.keepRules}</button>`,
    });
  }

  return { name: `arriving:${JSON.stringify(rules)}`, render };
}
