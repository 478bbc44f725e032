// The previews of a match and of house rules that arrive from a link or a file.

import { html, nothing } from "lit-html";
import { bookWords, common, copyWords, placeWords, receiveWords as t } from "#words";
import { distance } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { adoptRules, begunTable, lastTable, nextTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { savedSets, setNamed } from "../../session/saved-rules.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { headline, standings } from "../../ui/layout/standings.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { wholeWords } from "../../ui/text/names.js";
import { valueText } from "../../ui/text/rule-value.js";
import { chooseCopy } from "../copies/choose-copy.js";
import {
  carryOnWith,
  dated,
  judge,
  putFor,
  putOf,
  sayReplaced,
  storedById,
  takeIn,
} from "../copies/copies.js";
import { addSet, keepUnsaved, replaceSet, sameContent } from "../rules/sets.js";
import { whenAndHowLong } from "../share/describe.js";
import { safariHint } from "../share/send-link.js";
import { dealsTable, rulesList, rulesNote } from "../share/tables.js";

/** @import { ConflictView, ReceivedMatch, RuleSet, SavedRules } from "#bridge" */
/** @import { Typed } from "../../ui/controls/date-field.js" */
/** @import { Choice } from "../copies/copies.js" */

/**
 * @param {ReceivedMatch} found
 * @returns {Promise<import("../../ui/layout/navigation.js").Screen>}
 */
export async function matchArrival(found) {
  const { view } = found;
  const isSpreadsheet = found.kind === "spreadsheet";
  const stored = await storedById();
  const judged = judge(found, stored, { figuresOnly: isSpreadsheet });
  /** For a match that comes without a date. */
  const day = redrawing(/** @type {Typed} */ (""));
  const put = () => putOf(dated(judged.arrival, day.value));

  const keep = oneAtATime(async () => {
    await takeIn([put()]);
    home();
    say(t.kept);
  });

  const carryOn = oneAtATime(async () => {
    await (judged.verdict === "same" ? store.open(judged.storedAs) : carryOnWith(put()));
    home();
  });

  const choose = oneAtATime(
    async (/** @type {ConflictView} */ conflict, /** @type {Choice} */ choice) => {
      const chosen = putFor(conflict, choice, stored);
      await (chosen ? carryOnWith(chosen) : store.open(conflict.arrival.id));
      home();
      sayReplaced(t.chosen[choice], choice === "there" ? [conflict] : []);
    },
  );

  function render() {
    if (judged.verdict === "different") {
      return chooseCopy(judged, "received", (choice) => choose(judged, choice));
    }
    const isNew = judged.verdict === "new";
    return frame({
      title: isSpreadsheet ? bookWords.title : (view.table?.name ?? t.matchTitle),
      subtitle: view.table
        ? placeWords.inSeries(view.table.table, view.table.series)
        : whenAndHowLong(view),
      kind: "panels split",
      body: html`<div class="stack">
          ${isNew ? nothing : html`<p class="panel marked">${t.alreadyHere}</p>`}
          <h2>${headline(view)}</h2>
          ${view.note ? html`<p class="quiet">${view.note}</p>` : nothing}
        </div>
        ${standings(view, common.standings)}
        ${isNew && !view.created ? html`<div class="stack">${dateField(day.value, day.set)}</div>` : nothing}
        ${view.rows.length ? dealsTable(view) : nothing}
        ${isSpreadsheet ? nothing : safariHint(found.file)}`,
      dock: html`<div class="buttons">
        ${isNew ? html`<button @click=${keep}>${t.keep}</button>` : nothing}
        <button class="primary" @click=${carryOn}>${view.over ? (isNew ? t.keepAndOpen : common.open) : view.counts ? common.carryOn : t.startScoring}</button>
      </div>`,
    });
  }

  return { name: `arriving:${found.spareId}`, render };
}

/** @param {RuleSet} house @returns {import("../../ui/layout/navigation.js").Screen} */
export function rulesArrival(house) {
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
      savedSets.set(sets);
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
      body: html`<div class="stack"><p>${wholeWords(about)}</p>${rulesNote(house.rulesNote)}</div>
        ${rulesList(rules, (key) => (own[key] === rules[key] ? "" : t.soFar(valueText(key, own[key]))))}`,
      dock: html`${distance(running, rules) ? html`<button @click=${tryHere}>${t.rulesHere}</button>` : nothing}
        ${clashing ? html`<button @click=${() => replace(clashing)}>${t.replaceSet}</button>` : nothing}
        <button class="primary" @click=${() => adopt(kept())}>${clashing ? copyWords.keepBoth : t.keepRules}</button>`,
    });
  }

  return { name: `arriving:${JSON.stringify(house)}`, render };
}
