// The house rules' screens: during a match, with a preview of what a change does, and before one.

import { html, nothing } from "lit-html";
import { common, rulesWords as t } from "#words";
import { distance, limits, ruleChanges } from "../../engine/declared.js";
import { call, engine } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { begunTable, nextTable } from "../../session/next-table.js";
import { seated, stillIn } from "../../session/players.js";
import { redrawing } from "../../session/redraw.js";
import { sameContent } from "../../session/rule-sets.js";
import { currentName } from "../../session/saved-rules.js";
import { askTotals } from "../../ui/controls/ask-totals.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { change } from "../../ui/notices/changes.js";
import { say } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { explain } from "../../ui/text/explain.js";
import { briefName, wholeWords } from "../../ui/text/names.js";
import { valueText } from "../../ui/text/rule-value.js";
import { previewText } from "./preview.js";
import { rulesForm } from "./rules-form.js";
import { rulesTitle } from "./summary.js";

/** @import { RuleSet, Rules, RulesPreview } from "#bridge" */
/** @import { Outline } from "../../session/outline.js" */
/** @import { RulesChoice } from "./rules-form.js" */

/** @param {ReturnType<typeof rulesForm>} form @param {RuleSet} house */
const shareButton = (form, house) =>
  html`<button @click=${() => form.settle() && go.shareRules(house)}>${common.send}</button>`;

/** Resolves with the new starting scores, or with null if the user goes back. @param {Outline} match @param {Rules} rules @param {RulesPreview["starts"]} suggested */
async function askStarts({ players }, rules, suggested) {
  const asked = players.filter(({ id }) => Object.hasOwn(suggested, id));
  if (asked.length === 0) return {};
  const typed = await askTotals({
    title: store.view?.totalsOnly ? t.newTotals : t.newStarts,
    subtitle: valueText("scoring", rules.scoring),
    about: t.soFar(
      asked.map(({ id, start }) => `${briefName(players, id)} ${figure(start)}`).join(", "),
    ),
    names: asked.map(({ name }) => name),
    totals: asked.map(({ id }) => `${suggested[id] ?? ""}`),
  });
  return typed && Object.fromEntries(asked.map(({ id }, at) => [id, Number(typed[at])]));
}

/** @param {RuleSet | null} [wanted] Rules to propose. */
function openRules(wanted = null) {
  if (store.facts?.table) {
    go.guide("summary");
    return say(t.atTable);
  }
  const id = store.record?.id;
  const form = rulesForm();
  const chosen = redrawing(wanted);

  /** @param {Outline} match */
  const hasChanges = (match) =>
    chosen.value !== null &&
    !(sameContent(chosen.value, match) && currentName(chosen.value) === currentName(match));

  function close() {
    chosen.set(null);
    home();
  }

  /** @param {Rules} from @param {RuleSet} to @param {Record<string, number>} [starts] @param {() => void} [shown] */
  function apply(from, { rules, rulesName: name, rulesNote: note, rulesId: setId }, starts, shown) {
    const changes = ruleChanges(from, rules);
    return change(
      { kind: "change_rules", changes, name, note, setId, starts: starts ?? null },
      {},
      shown,
    );
  }

  /** @param {Outline} match @param {RuleSet} house @param {RulesPreview} preview */
  async function accept(match, house, preview) {
    const starts = form.settle() && (await askStarts(match, house.rules, preview.starts));
    if (starts) await apply(match.rules, house, starts, close);
  }

  /** @param {Outline} match @param {RuleSet} house */
  function startAnew({ players }, house) {
    chosen.set(null);
    begunTable.set({ names: seated(players).map(({ name }) => name), ...houseRulesOf(house) });
    go.newMatch();
  }

  /** The match keeps the name and the note of its own set. @param {RuleSet} house */
  const deleted = (house) => chosen.value && chosen.set(house);

  /** If only the name of the rules changes, that is applied at once, with no preview. @param {RuleSet} house */
  function saved(house) {
    const rules = store.outline?.rules;
    if (!rules || distance(rules, house.rules)) return chosen.set(house);
    chosen.set(null);
    return apply(rules, house);
  }

  /** The preview's space is reserved once a group is unfolded, so that the rows do not move at the first change. @param {Outline} match @param {RuleSet} house */
  function decision(match, house) {
    if (!chosen.value && !form.isUnfolded())
      return html`<button class="primary" @click=${() => form.settle() && close()}>${common.done}</button>`;
    const args = { file: store.file, changes: ruleChanges(match.rules, house.rules) };
    const preview =
      hasChanges(match) && engine.phase === "ready"
        ? unlessRefused(
            () => call("preview.rules", args),
            (fault) => ({ fault }),
          )
        : null;
    /** @param {unknown} text @param {string} label @param {(() => unknown) | null} act */
    const offer = (text, label, act) =>
      html`<div class="moves" role="status" tabindex="0">${text}</div>
        <div class="buttons">
          <button @click=${close}>${t.keep}</button>
          <button class="primary" ?disabled=${!act} @click=${act}>${label}</button>
        </div>`;
    if (!preview)
      return offer(
        html`<p class="quiet">${hasChanges(match) ? common.starting : t.tryOne}</p>`,
        t.apply,
        null,
      );
    if ("fault" in preview)
      return offer(html`<p>${explain(preview.fault)}</p>`, common.newMatch, () =>
        startAnew(match, house),
      );
    const text = previewText(preview, match.players, house.rules);
    return offer(text, t.apply, () => accept(match, house, preview));
  }

  open({
    name: "rules",
    stale: () => store.record?.id !== id,
    leave() {
      const match = store.outline;
      if (!match || match.id !== id || !hasChanges(match)) return;
      say(t.notApplied, { action: { label: t.review, run: () => openRules(chosen.value) } });
    },
    render() {
      const match = store.outline;
      if (!match) return nothing;
      const house = chosen.value ?? houseRulesOf(match);
      const seats = Math.max(1, stillIn(match.players).length);
      return frame({
        kind: "rules paned",
        title: common.houseRules,
        subtitle: wholeWords(rulesTitle(house)),
        actions: shareButton(form, house),
        body: form.render({ house, was: match.rules, seats, change: chosen.set, saved, deleted }),
        notices: engineNotice(false),
        dock: decision(match, house),
      });
    },
  });
}

/**
 * The rules of a match or tournament that is being set up, where a change needs no preview.
 * @param {string} name Of the screen.
 * @param {() => RulesChoice & {subtitle: unknown, canShare?: boolean}} describe
 */
export function openRulesAhead(name, describe) {
  const form = rulesForm();
  function render() {
    const { subtitle, canShare, ...choice } = describe();
    return frame({
      kind: "rules",
      title: common.houseRules,
      subtitle,
      actions: canShare && shareButton(form, choice.house),
      body: form.render(choice),
      dock: html`<button class="primary" @click=${() => form.settle() && back()}>${common.done}</button>`,
    });
  }
  open({ name, render });
}

const openNextRules = () =>
  openRulesAhead("next-rules", () => ({
    house: houseRulesOf(nextTable()),
    subtitle: wholeWords(rulesTitle(nextTable())),
    canShare: true,
    seats: Math.max(nextTable().names.length, limits.minPlayers),
    change: (chosen) => begunTable.set({ names: nextTable().names, ...chosen }),
  }));

addRoutes({ rules: openRules, nextRules: openNextRules });
