import { shareWords as t } from "#words";
import { distance } from "../../engine/declared.js";
import { ask } from "../../engine/engine.js";
import { unnamed } from "../../session/house-rules.js";
import { redrawing } from "../../session/redraw.js";
import { savedAs } from "../../session/saved-rules.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { wholeWords } from "../../ui/text/names.js";
import { linkFrame, linkOffer } from "./send-link.js";
import { rulesList, rulesNote } from "./tables.js";

/** @import { RuleSet } from "#bridge" */

/** @param {RuleSet} house */
async function shareRules(house) {
  const saved = savedAs(house);
  // Changes that were not saved must not pass for the set, and replace it on another phone.
  const sent = saved && (distance(saved.rules, house.rules) ? unnamed(house.rules) : saved);
  const { rules, rulesName: name, rulesNote: note } = sent ?? house;
  const link = redrawing(/** @type {ReturnType<typeof linkOffer> | null} */ (null));
  function render() {
    if (!link.value) return waitingFrame(t.shareRules);
    const more = { body: rulesNote(note), below: rulesList(rules) };
    return linkFrame(link.value, t.shareRules, name && wholeWords(name), more);
  }
  open({ name: "share-rules", render });
  const fragment = await ask("formats.share_rules", { rules, name, note });
  link.set(linkOffer(fragment, () => t.aboutRulesLink));
}

addRoutes({ shareRules });
