// Ways to go on with a match that is over.

import { html, nothing } from "lit-html";
import { common, resultWords as t } from "#words";
import { store } from "../../session/device.js";
import { canExtend, extend } from "../../session/ending.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { change } from "../../ui/notices/changes.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";

/** @import { Rules, View } from "#bridge" */

/** @param {Partial<Rules>} changes */
const playOn = (changes) => change({ kind: "play_on", changes }, {}, home);

function oneMoreDeal() {
  extend();
  home();
}

/** @param {View} view */
function choices({ ending, laterEnds, goal }) {
  const early = ending?.reason === "finished";
  const later = early ? [] : laterEnds;
  // The sheet takes deals while the match is over, too; only a set number of them needs raising.
  const longer = later.find((end) => end.deals);
  return html`${canExtend() ? html`<button class="primary" @click=${() => (longer ? playOn(longer) : oneMoreDeal())}>${common.oneMoreDeal}</button>` : nothing}
    ${early ? html`<button @click=${() => playOn({})}>${goal.limit || goal.deals ? t.carryOn : t.reopen}</button>` : nothing}
    ${later.map((end) => (end.limit ? html`<button @click=${() => playOn(end)}>${t.higherLimit(end.limit)}</button>` : nothing))}`;
}

export function openPlayOn() {
  open({
    name: "play-on",
    render: () =>
      frame({
        title: t.playOn,
        body: html`<p class="empty">${t.onlyThisMatch}</p>`,
        notices: engineNotice(true),
        dock: store.view && choices(store.view),
      }),
  });
}
