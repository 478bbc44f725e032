// The house rules of the match that is being set up.

import { html } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { limits } from "../../state/declared.js";
import { begunTable, nextTable } from "../../state/next-table.js";
import { frame } from "../../ui/frame.js";
import { back, open } from "../../ui/navigation.js";
import { rulesForm } from "./rules-form.js";
import { presetName } from "./summary.js";

export function openNextRules() {
  open({
    name: "next-rules",
    render() {
      const { names, rules } = nextTable();
      return frame({
        title: common.houseRules,
        subtitle: presetName(rules),
        body: rulesForm({
          rules,
          seats: Math.max(names.length, limits.minPlayers),
          change: (chosen) => begunTable.set({ names, rules: chosen }),
        }),
        dock: html`<button class="primary" @click=${back}>${common.done}</button>`,
      });
    },
  });
}
