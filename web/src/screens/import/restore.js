// Restoring a backup: plan the merge of all that it holds, say what that does, then write all or nothing.

import { html, nothing } from "lit-html";
import { common, groupWords, restoreWords as t } from "#words";
import { factsOf } from "../../data/match-file.js";
import { distance, limits } from "../../engine/declared.js";
import { joined } from "../../locales/phrases.js";
import { currentGroup, groupIdOf, hasGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { houseRulesOf, unnamed } from "../../session/house-rules.js";
import { underNewNames } from "../../session/known-names.js";
import { merge } from "../../session/last-merge.js";
import { begunTable, lastTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { groupOf } from "../../session/renames.js";
import { isThisEvening } from "../../session/time.js";
import { switchRow } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dayOf } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeWords } from "../../ui/text/names.js";
import { listed, outcomeLines } from "../exchange/outcome.js";
import { enterGroup } from "../groups/entering.js";
import { nameGroups } from "../groups/naming.js";
import { surveyOf } from "./survey.js";

/** @import { ReceivedBackup } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */
/** @import { Survey } from "./survey.js" */

const MOST_CAUSES = 3;

/** The players. The backup's last table is taken only if this device has none, and it cannot be another group's. @param {ReceivedBackup} backup @param {Survey} survey */
function restoreTable({ names, known, rules, open }, { sets, plan }) {
  const { renames } = groupOf(plan.after(currentGroup().id));
  const [here, begun] = [lastTable.value, begunTable.value];
  const current = (/** @type {string[]} */ old) => underNewNames(old, renames);
  const theirs = rules && (sets.find((set) => !distance(set.rules, rules)) ?? unnamed(rules));
  const last =
    here.names.length || hasGroups()
      ? here
      : { match: open ?? "", names, ...houseRulesOf(theirs ?? here) };
  const all = current([...here.known, ...(hasGroups() ? [] : known)]).slice(0, limits.knownNames);
  lastTable.set({ ...last, names: current(last.names), known: all });
  if (!begun) return;
  // Of a form that was begun, only what was really entered stays.
  const hasOwnRules = distance(here.rules, begun.rules) > 0 || begun.rulesName !== here.rulesName;
  begunTable.set({
    names: current(begun.names.some((name) => name.trim()) ? begun.names : last.names),
    ...houseRulesOf(hasOwnRules ? begun : last),
  });
}

/** When its last deal was entered. Without a time it may well be running. @param {Stored | undefined} record */
function lastPlayed(record) {
  const { deals = [], finished } = factsOf(record?.file ?? "") ?? {};
  return Date.parse(deals.at(-1)?.played ?? "") || (finished ? 0 : Date.now());
}

/** What it has done, in a sentence for each kind. @param {Survey} survey */
const report = (survey) =>
  joined(
    ...outcomeLines(survey, t.restored),
    ...survey.numbered.map(t.numbered),
    ...survey.groups.map(groupWords.arrived),
  );

/** @param {Survey["damaged"]} damaged */
const damage = (damaged) => html`<div class="panel trouble" role="alert">
  <p>${t.aboutDamaged}</p>
  ${damaged.slice(0, MOST_CAUSES).map(({ number, error, kind }) => html`<p>${t.damagedOne[kind](number, explain(error))}</p>`)}
</div>`;

/** @param {string} label @param {number} number */
const tally = (label, number) =>
  number
    ? html`<li class="row"><span class="row-text">${label}</span> <b>${number}</b></li>`
    : nothing;

/** @param {ReceivedBackup} backup @returns {import("../../ui/layout/navigation.js").Screen} */
export function backupArrival(backup) {
  const surveyed = redrawing(/** @type {Survey | null} */ (null));
  let [share, run, bringsBack] = [0, 0, false];

  /** @param {boolean} wanted Whether to bring back what was deleted here. */
  async function check(wanted) {
    const mine = ++run;
    bringsBack = wanted;
    surveyed.set(null);
    const survey = await surveyOf(backup, wanted, (done) => {
      share = done;
      return mine === run;
    });
    if (mine === run) surveyed.set(survey);
  }
  check(false);

  const write = oneAtATime(async (/** @type {Survey} */ survey) => {
    const { plan, questions } = survey;
    const text = report(survey) || t.unchanged;
    await merge(plan, text);
    if (hasGroups()) await nameGroups(survey.names);
    restoreTable(backup, survey);
    if (backup.open && !store.record && plan.verdict(backup.open) === "new")
      await store.open(backup.open, {
        behind: !isThisEvening(lastPlayed(plan.after(backup.open))),
      });
    const isClub = lastTable.value.names.length === 0 && backup.tournaments.length > 0;
    if (hasGroups() || isClub)
      await enterGroup(store.record ? groupIdOf(store.record) : currentGroup().id);
    home();
    if (questions > (store.record?.questions.length ?? 0)) await go.archive();
    if (plan.writes.length === 0) say(text);
  });

  function render() {
    const day = dayOf(backup.created);
    const parts = { title: t.restoreTitle, subtitle: day && t.from(day), kind: "panels" };
    const survey = surveyed.value;
    if (!survey) return frame({ ...parts, body: progressBar(t.checking, share) });
    const { found, damaged, renamed, withoutState } = survey;
    const verdicts = /** @type {const} */ (["new", "changed", "back", "deleted", "gone"]);
    const anyNew =
      verdicts.some((one) => one !== "gone" && found[one].length > 0) ||
      renamed.length + survey.numbered.length + survey.groups.length > 0;
    const canBringBack = bringsBack || found.gone.length > 0;
    return frame({
      ...parts,
      body: html`<h2 class="heading">${t.holds(backup.matches.length, backup.tournaments.length)}</h2>
        <ul class="tally">
          ${verdicts.map((one) => tally(t.verdicts[one], found[one].length))}${tally(t.verdicts.same, found.same.length)}
          ${tally(t.damaged, damaged.length)}${tally(t.ruleSets, backup.ruleSets.length)}
        </ul>
        ${canBringBack ? switchRow({ id: "bring-back", label: t.bringBack }, bringsBack, check) : nothing}
        <div class="stack">
          ${damaged.length ? damage(damaged) : nothing}
          ${withoutState ? html`<p>${t.withoutState(withoutState)}</p>` : nothing}
          ${backup.namesLeftOut ? html`<p>${t.namesLeftOut(backup.namesLeftOut)}</p>` : nothing}
          ${backup.setsLeftOut ? html`<p>${t.setsLeftOut(backup.setsLeftOut)}</p>` : nothing}
          ${found.same.length > 0 && !anyNew && !canBringBack && !damaged.length ? html`<p>${t.nothingNew}</p>` : nothing}
          ${survey.numbered.map((name) => html`<p>${wholeWords(t.numbered(name))}</p>`)}
          ${survey.groups.map((name) => html`<p>${wholeWords(groupWords.arrived(name))}</p>`)}
          ${renamed.map(({ from, to }) => html`<p>${wholeWords(t.renamed(from, to))}</p>`)}
          ${verdicts.map((one) => listed(survey, one))}
        </div>`,
      dock: html`${
        anyNew || damaged.length === 0
          ? html`<button class=${damaged.length ? "" : "primary"} @click=${() => write(survey)}>${anyNew ? (damaged.length ? t.withoutDamaged : t.restore) : common.done}</button>`
          : nothing
      }
        ${damaged.length ? html`<button @click=${back}>${common.cancel}</button>` : nothing}`,
    });
  }

  return { name: "restore", render, leave: () => void run++ };
}
