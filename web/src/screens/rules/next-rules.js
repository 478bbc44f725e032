// The house rules of the match that is being set up.

import { html } from "lit-html";
import { common, rulesScreenWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { begunTable, nextTable } from "../../session/next-table.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { rulesForm } from "./rules-form.js";
import { rulesTitle } from "./summary.js";

export function openNextRules() {
  const form = rulesForm();
  open({
    name: "next-rules",
    drawn: form.drawn,
    render() {
      const house = houseRulesOf(nextTable());
      return frame({
        kind: "rules",
        title: common.houseRules,
        subtitle: wholeWords(rulesTitle(house)),
        actions: html`<button @click=${() => form.settle() && go.shareRules(house)}>${t.share}</button>`,
        body: form.render({
          house,
          seats: Math.max(nextTable().names.length, limits.minPlayers),
          change: (chosen) => begunTable.set({ names: nextTable().names, ...chosen }),
        }),
        dock: html`<button class="primary" @click=${() => form.settle() && back()}>${common.done}</button>`,
      });
    },
  });
}

addRoutes({ nextRules: openNextRules });
