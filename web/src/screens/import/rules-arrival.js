// The preview of house rules that arrive in a link.

import { html, nothing } from "lit-html";
import { receiveWords as t } from "#words";
import { distance } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { saveSets } from "../../session/groups.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { adoptRules, begunTable, lastTable, nextTable } from "../../session/next-table.js";
import { sameContent } from "../../session/rule-sets.js";
import { savedSets, setNamed } from "../../session/saved-rules.js";
import { frame } from "../../ui/layout/frame.js";
import { home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { wholeWords } from "../../ui/text/names.js";
import { valueText } from "../../ui/text/rule-value.js";
import { carryOver } from "../exchange/carry-over.js";
import { addSet, keepUnsaved, replaceSet } from "../rules/sets.js";
import { rulesList, rulesNote } from "../share/tables.js";

/** @import { RuleSet, SavedRules } from "#bridge" */

/** @param {RuleSet} house @param {string} link @returns {import("../../ui/layout/navigation.js").Screen} */
export function rulesArrival(house, link) {
  const { rules, rulesName } = house;
  /** Named rules are saved as a set, without replacing a different set of that name. */
  const kept = () => (rulesName ? addSet(house) : house);

  /** @param {RuleSet} taken */
  function adopt(taken) {
    keepUnsaved(nextTable());
    adoptRules(taken);
    home();
    say(taken.rulesName ? t.setKept(taken.rulesName) : t.rulesKept);
  }

  /** @param {SavedRules} clashing */
  function replace(clashing) {
    const [sets, last, begun] = [savedSets.value, lastTable.value, begunTable.value];
    adopt(replaceSet(house, clashing));
    offerUndo(t.setKept(rulesName), () => {
      saveSets(sets);
      lastTable.set(last);
      begunTable.set(begun);
    });
  }

  /** The house-rules screen shows who would move before anything changes. */
  function tryHere() {
    home();
    return go.rules(houseRulesOf(kept()));
  }

  function render() {
    const running = store.view && !store.view.over ? store.view.rules : rules;
    const namesake = rulesName ? setNamed(rulesName) : undefined;
    const clashing = namesake && !sameContent(namesake, house) ? namesake : undefined;
    const own = (clashing ?? nextTable()).rules;
    const about = clashing
      ? t.otherSet(clashing.rulesName)
      : distance(own, rules)
        ? t.aboutRules
        : t.sameRules;
    return frame({
      title: t.rulesTitle,
      subtitle: rulesName && wholeWords(rulesName),
      kind: "panels",
      body: html`${carryOver(link)}<div class="stack"><p>${wholeWords(about)}</p>${rulesNote(house.rulesNote)}</div>
        ${rulesList(rules, (key) => (own[key] === rules[key] ? "" : t.soFar(valueText(key, own[key]))))}`,
      dock: html`${distance(running, rules) ? html`<button @click=${tryHere}>${t.rulesHere}</button>` : nothing}
        ${clashing ? html`<button @click=${() => replace(clashing)}>${t.replaceSet}</button>` : nothing}
        <button class="primary" @click=${() => adopt(kept())}>${clashing ? t.keepBoth : t.keepRules}</button>`,
    });
  }

  return { name: `arriving:${JSON.stringify(house)}`, render };
}
