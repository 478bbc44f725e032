// The preview of house rules from a link.

import { html, nothing } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { valueText } from "../../i18n/rule-value.js";
import { distance } from "../../state/declared.js";
import { store } from "../../state/device.js";
import { houseRulesOf } from "../../state/house-rules.js";
import { adoptRules, nextTable } from "../../state/next-table.js";
import { savedSets, setNamed } from "../../state/saved-rules.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { home } from "../../ui/navigation.js";
import { go } from "../../ui/routes.js";
import { wholeWords } from "../../ui/text-width.js";
import { t as copyWords } from "../copies/copy-words.js";
import { keepUnsaved } from "../rules/set-choice.js";
import { addSet, sameContent, saveSet } from "../rules/sets.js";
import { rulesList, rulesNote } from "../share/tables.js";
import { receiveWords as t } from "./receive-words.js";

/** @import { HouseRules, SavedSet } from "#bridge" */

/** @param {HouseRules} house @returns {import("../../ui/navigation.js").Screen} */
export function rulesArrival(house) {
  const { rules, rulesName } = house;
  /** Saved if it has a name, and beside any different set of that name. */
  const kept = () => (rulesName ? addSet(house) : house);

  /** @param {HouseRules} taken */
  function adopt(taken) {
    keepUnsaved(nextTable());
    adoptRules(taken);
    home();
    say(taken.rulesName ? t.setKept(taken.rulesName) : t.rulesKept);
  }

  /** @param {SavedSet} rival */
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
