import { html } from "lit-html";
import { ask } from "../../engine/engine.js";
import { redraw } from "../../state/redraw.js";
import { frame } from "../../ui/frame.js";
import { open } from "../../ui/navigation.js";
import { linkOffer } from "./send-link.js";
import { shareWords as t } from "./share-words.js";
import { rulesList } from "./tables.js";
import { waiting } from "./waiting.js";
import "../../ui/panels.css";

/** @import { Rules } from "#bridge" */

/** @param {Rules} rules */
export async function shareRules(rules) {
  /** @type {ReturnType<typeof linkOffer> | undefined} */
  let link;
  open({
    name: "share-rules",
    render: () =>
      link
        ? frame({
            title: t.shareRules,
            kind: "panels split",
            body: html`<div class="stack">${link.body()}</div>${rulesList(rules)}`,
            dock: link.buttons(),
          })
        : waiting(t.shareRules),
  });
  link = linkOffer(await ask("formats.share_rules", { rules }), () => t.aboutRulesLink);
  redraw();
}
