// Changing the house rules during a match, with a preview of what that does.

import { html, nothing } from "lit-html";
import { call, engine } from "../../engine/engine.js";
import { common } from "../../i18n/common-words.js";
import { figure, listed, signed } from "../../i18n/language.js";
import { markWords } from "../../i18n/mark-words.js";
import { ruleChanges } from "../../state/declared.js";
import { store } from "../../state/device.js";
import { redraw } from "../../state/redraw.js";
import { seated } from "../../state/view.js";
import { change } from "../../ui/changes.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { nameOf, wholeName } from "../../ui/names.js";
import { home, open } from "../../ui/navigation.js";
import { go } from "../../ui/routes.js";
import { wholeWords } from "../../ui/text-width.js";
import { rulesForm } from "./rules-form.js";
import { t } from "./rules-words.js";
import { presetName } from "./summary.js";

/** @import { Rules, RulesPreview } from "#bridge" */
/** @import { Seat } from "../../state/match-file.js" */

const MOST_DEALS_NAMED = 5;

/** @param {number[]} deals */
function headline(deals) {
  if (deals.length === 0) return t.nothingMoves;
  if (deals.length > MOST_DEALS_NAMED) return t.changesMany(deals.length);
  return t.changesDeals(listed(deals.map(String)), deals.length);
}

/** @param {RulesPreview} preview @param {Seat[]} players */
function outcome({ deals, players: moves, wasOver, over }, players) {
  const first = moves.filter(({ rankTo }) => rankTo === 1).map(({ id }) => nameOf(players, id));
  const same = moves.every(({ rankFrom, rankTo }) => (rankFrom === 1) === (rankTo === 1));
  const lead = deals.length > 0 && (same ? t.stillLeads : t.leads)(listed(first), first.length);
  return html`${lead ? wholeWords(lead) : nothing} ${wasOver === over ? nothing : html`<b>${over ? t.ends : t.reopens}</b>`}`;
}

/** @param {RulesPreview} preview @param {Seat[]} players */
function moves(preview, players) {
  const moved = preview.players.filter((one) => one.from !== one.to || one.rankFrom !== one.rankTo);
  const caveats = [
    ...Object.entries(preview.cannotFollow).map(([rule, hands]) => t.cannotFollow[rule]?.(hands)),
    ...preview.unmarked.map((mark) => markWords[mark].unmarked),
  ];
  return html`<h2>${headline(preview.deals)}</h2>
    <p>${outcome(preview, players)}</p>
    ${caveats.map((caveat) => html`<small>${caveat}</small>`)}
    <ul>
      ${moved.map(
        ({ id, from, to, rankFrom, rankTo }) => html`<li>
          ${wholeName(nameOf(players, id))}
          ${rankTo && rankTo !== rankFrom ? html`<small>${t.rank(rankTo)}</small>` : nothing}
          ${from === to ? figure(to) : html`<span>${figure(from)} → <b>${figure(to)}</b> <small>(${signed(to - from)})</small></span>`}
        </li>`,
      )}
    </ul>`;
}

/** @param {Partial<Rules>} [wanted] Changes to propose. */
export function openRules(wanted = {}) {
  const id = store.record?.id;
  let changes = wanted;
  const pending = () => {
    const rules = store.outline?.rules;
    return rules ? ruleChanges(rules, { ...rules, ...changes }) : {};
  };
  const hasChanges = () => Object.keys(pending()).length > 0;
  const close = () => {
    changes = {};
    home();
  };
  const apply = () => change({ kind: "change_rules", changes: pending() }, {}, close);

  /** Always there and of one height, so that no rule moves from under the finger. @param {Seat[]} players */
  function decision(players) {
    const ready = hasChanges() && engine.phase === "ready";
    const args = { file: store.record?.file ?? "", changes: pending() };
    return html`<div class="moves" role="status" tabindex="0">
        ${ready ? moves(call("game.preview_rules", args), players) : html`<p class="quiet">${hasChanges() ? common.starting : t.tryOne}</p>`}
      </div>
      <div class="buttons">
        <button @click=${close}>${t.keep}</button>
        <button class="primary" ?disabled=${!ready} @click=${apply}>${t.apply}</button>
      </div>`;
  }

  open({
    name: "rules",
    stale: () => store.record?.id !== id,
    leave() {
      if (store.record?.id !== id || !hasChanges()) return;
      say(t.notApplied, { action: { label: t.review, run: () => openRules(changes) } });
    },
    render() {
      const match = store.outline;
      if (!match) return nothing;
      const rules = { ...match.rules, ...changes };
      /** @param {Rules} chosen */
      const choose = (chosen) => {
        changes = ruleChanges(match.rules, chosen);
        redraw();
      };
      return frame({
        kind: "paned",
        title: common.houseRules,
        subtitle: presetName(rules),
        actions: html`<button @click=${() => go.shareRules(rules)}>${t.share}</button>`,
        body: rulesForm({
          rules,
          was: match.rules,
          seats: seated(match.players).length,
          change: choose,
        }),
        notices: engineNotice(false),
        dock: decision(match.players),
      });
    },
  });
}
