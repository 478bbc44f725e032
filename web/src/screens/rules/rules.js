// Changing the house rules during a match, with a preview of what that does.

import { html, nothing } from "lit-html";
import { common, rulesScreenWords as t } from "#words";
import { distance, ruleChanges } from "../../engine/declared.js";
import { call, engine } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { stillIn } from "../../session/players.js";
import { redraw } from "../../session/redraw.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { change } from "../../ui/notices/changes.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { say } from "../../ui/notices/messages.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { previewText } from "./preview.js";
import { rulesForm } from "./rules-form.js";
import { sameContent } from "./sets.js";
import { rulesTitle } from "./summary.js";

/** @import { RuleSet, Rules } from "#bridge" */
/** @import { Outline } from "../../session/outline.js" */

/** @param {RuleSet | null} [wanted] Rules to propose. */
export function openRules(wanted = null) {
  const id = store.record?.id;
  const form = rulesForm();
  let chosen = wanted;

  /** @param {Outline} match */
  const hasChanges = (match) =>
    chosen !== null && !(sameContent(chosen, match) && chosen.rulesName === match.rulesName);

  /** @param {RuleSet} house */
  function choose(house) {
    chosen = house;
    redraw();
  }

  function close() {
    chosen = null;
    home();
  }

  /** @param {Rules} from @param {RuleSet} to @param {() => void} [shown] */
  const apply = (from, { rules, rulesName: name, rulesNote: note }, shown) =>
    change({ kind: "change_rules", changes: ruleChanges(from, rules), name, note }, {}, shown);

  /** A name for the rules as they are needs no preview. @param {RuleSet} house */
  function saved(house) {
    const rules = store.outline?.rules;
    if (!rules || distance(rules, house.rules)) return choose(house);
    chosen = null;
    return apply(rules, house);
  }

  /** The preview has its room before any rule can be tapped, so that none moves from under the finger. @param {Outline} match @param {RuleSet} house */
  function decision(match, house) {
    if (!chosen && !form.isUnfolded())
      return html`<button class="primary" @click=${() => form.settle() && close()}>${common.done}</button>`;
    const ready = hasChanges(match) && engine.phase === "ready";
    const args = { file: store.record?.file ?? "", changes: ruleChanges(match.rules, house.rules) };
    return html`<div class="moves" role="status" tabindex="0">
        ${ready ? previewText(call("preview.rules", args), match.players, house.rules) : html`<p class="quiet">${hasChanges(match) ? common.starting : t.tryOne}</p>`}
      </div>
      <div class="buttons">
        <button @click=${close}>${t.keep}</button>
        <button class="primary" ?disabled=${!ready} @click=${() => form.settle() && apply(match.rules, house, close)}>${t.apply}</button>
      </div>`;
  }

  open({
    name: "rules",
    stale: () => store.record?.id !== id,
    drawn: form.drawn,
    leave() {
      const match = store.outline;
      if (!match || match.id !== id || !hasChanges(match)) return;
      say(t.notApplied, { action: { label: t.review, run: () => openRules(chosen) } });
    },
    render() {
      const match = store.outline;
      if (!match) return nothing;
      const house = chosen ?? houseRulesOf(match);
      const seats = Math.max(1, stillIn(match.players).length);
      return frame({
        kind: "rules paned",
        title: common.houseRules,
        subtitle: wholeWords(rulesTitle(house)),
        actions: html`<button @click=${() => form.settle() && go.shareRules(house)}>${t.share}</button>`,
        body: form.render({ house, was: match.rules, seats, change: choose, saved }),
        notices: engineNotice(false),
        dock: decision(match, house),
      });
    },
  });
}

addRoutes({ rules: openRules });
