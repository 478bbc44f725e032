import { html } from "lit-html";
import { shareWords as t } from "#words";
import { distance } from "../../engine/declared.js";
import { ask } from "../../engine/engine.js";
import { unnamed } from "../../session/house-rules.js";
import { redraw } from "../../session/redraw.js";
import { savedAs } from "../../session/saved-rules.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { linkOffer } from "./send-link.js";
import { rulesList, rulesNote } from "./tables.js";
import { waiting } from "./waiting.js";
import "../../ui/layout/panels.css";

/** @import { RuleSet } from "#bridge" */

/** @param {RuleSet} house */
export async function shareRules(house) {
  const saved = savedAs(house.rulesName);
  // Changes that were not saved must not pass for the set, and replace it on another phone.
  const sent = saved && (distance(saved.rules, house.rules) ? unnamed(house.rules) : saved);
  const { rules, rulesName: name, rulesNote: note } = sent ?? house;
  /** @type {ReturnType<typeof linkOffer> | undefined} */
  let link;
  open({
    name: "share-rules",
    render: () =>
      link
        ? frame({
            title: t.shareRules,
            subtitle: name && wholeWords(name),
            kind: "panels split",
            body: html`<div class="stack">${link.body()}${rulesNote(note)}</div>${rulesList(rules)}`,
            dock: link.buttons(),
          })
        : waiting(t.shareRules),
  });
  link = linkOffer(await ask("formats.share_rules", { rules, name, note }), () => t.aboutRulesLink);
  redraw();
}

addRoutes({ shareRules });
