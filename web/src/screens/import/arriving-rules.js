// The preview of house rules from a link.

import { html, nothing } from "lit-html";
import { common, copyWords, receiveWords as t } from "#words";
import { distance } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { adoptRules, nextTable } from "../../session/next-table.js";
import { savedSets, setNamed } from "../../session/saved-rules.js";
import { frame } from "../../ui/layout/frame.js";
import { home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { valueText } from "../../ui/text/rule-value.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { keepUnsaved } from "../rules/set-choice.js";
import { addSet, sameContent, saveSet } from "../rules/sets.js";
import { rulesList, rulesNote } from "../share/tables.js";

/** @import { RuleSet, SavedRules } from "#bridge" */

/** @param {RuleSet} house @returns {import("../../ui/layout/navigation.js").Screen} */
export function rulesArrival(house) {
  const { rules, rulesName } = house;
  /** Saved if it has a name, and beside any different set of that name. */
  const kept = () => (rulesName ? addSet(house) : house);

  /** @param {RuleSet} taken */
  function adopt(taken) {
    keepUnsaved(nextTable());
    adoptRules(taken);
    home();
    say(taken.rulesName ? t.setKept(taken.rulesName) : t.rulesKept);
  }

  /** @param {SavedRules} rival */
  function replace(rival) {
    const [sets, table] = [savedSets.value, nextTable()];
    adopt(saveSet(house, rival));
    const run = () => {
      savedSets.set(sets);
      adoptRules(table);
    };
    say(t.setKept(rulesName), { action: { label: common.undo, run } });
  }

  /** The house-rules screen shows who would move before anything changes. */
  function tryHere() {
    home();
    return go.rules(houseRulesOf(kept()));
  }

  function render() {
    const running = store.view && !store.view.over ? store.view.rules : rules;
    const namesake = rulesName ? setNamed(rulesName) : undefined;
    const rival = namesake && !sameContent(namesake, house) ? namesake : undefined;
    const own = (rival ?? nextTable()).rules;
    const about = rival
      ? t.otherSet(rival.rulesName)
      : distance(own, rules)
        ? t.aboutRules
        : t.sameRules;
    return frame({
      title: t.rulesTitle,
      subtitle: rulesName && wholeWords(rulesName),
      kind: "panels",
      body: html`<div class="stack"><p>${wholeWords(about)}</p>${rulesNote(house.rulesNote)}</div>
        ${rulesList(rules, (key) => (own[key] === rules[key] ? "" : t.soFar(valueText(key, own[key]))))}`,
      dock: html`${distance(running, rules) ? html`<button @click=${tryHere}>${t.rulesHere}</button>` : nothing}
        ${rival ? html`<button @click=${() => replace(rival)}>${t.replaceSet}</button>` : nothing}
        <button class="primary" @click=${() => adopt(kept())}>${rival ? copyWords.keepBoth : t.keepRules}</button>`,
    });
  }

  return { name: `arriving:${JSON.stringify(house)}`, render };
}
