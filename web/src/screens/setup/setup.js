// The form for a new match: the base screen while none is open.

import { html, nothing } from "lit-html";
import { common, setupWords as t, titles } from "#words";
import { limits } from "../../engine/declared.js";
import { startMatch } from "../../session/commands.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { abandonTable, begunTable, lastTable, nextTable } from "../../session/next-table.js";
import { tidyName } from "../../session/same-name.js";
import { menuButton } from "../../ui/controls/bar-buttons.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open, replace } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { notices } from "../../ui/notices/notices.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { rulesLine, rulesTitle } from "../rules/summary.js";
import { setupNotice } from "../settings/install-hint.js";
import { emblem } from "./emblem.js";
import { seatsForm } from "./seats.js";
import "./setup.css";

/** @import { RuleSet } from "#bridge" */

/** Whether the large title leaves room for four names, and for those who played before. */
const isRoomy = () => room().height >= (lastTable.value.known.length > 0 ? 45 : 40);

function form() {
  const { names } = nextTable();
  const length = Math.min(Math.max(names.length, limits.minPlayers), limits.maxPlayers);
  return {
    ...houseRulesOf(nextTable()),
    names: Array.from({ length }, (_, seat) => names[seat] ?? ""),
  };
}

const seats = seatsForm((names) => begunTable.set({ ...form(), names }));

const start = oneAtATime(async () => {
  const { names, ...house } = form();
  if (seats.check(names)) await startMatch(names.map(tidyName), house, home);
});

/** The next form starts from the last table again, unless the user asks for this one back. */
function abandon() {
  const begun = begunTable.value;
  seats.reset();
  if (!begun) return;
  abandonTable();
  const run = () => {
    begunTable.set(begun);
    open(setupScreen(false));
  };
  say(t.notStarted, { action: { label: common.resume, run } });
}

const asked = () => html`<h2>${t.players}</h2><small>${t.clockwise}</small>`;

/** @param {RuleSet} house */
const rulesCard = (house) =>
  html`<div class="card rules-line">
    <p id="rules-line"><b>${wholeWords(rulesTitle(house))}</b><small>${rulesLine(house.rules)}</small></p>
    <button class="plain" aria-describedby="rules-line" @click=${go.nextRules}>${common.change}</button>
  </div>`;

const otherWaysIn = () =>
  html`<div class="buttons ways-in">
    <button class="plain" @click=${() => go.guide("summary")}>${titles.guide}</button>
    <button class="plain" @click=${() => go.tournament()}>${titles.tournament}</button>
    <button class="plain" @click=${go.import}>${t.oldScores}</button>
  </div>`;

/** @param {boolean} isBase @returns {import("../../ui/layout/navigation.js").Screen} */
export const setupScreen = (isBase) => ({
  name: "setup",
  leave: abandon,
  render() {
    const { names, ...house } = form();
    return frame({
      backButton: !isBase,
      kind: isBase ? `setup welcome ${isRoomy() ? "roomy" : ""}` : "setup",
      emblem: isBase ? emblem() : nothing,
      title: isBase ? "Rommé" : t.newMatch,
      subtitle: isBase ? t.motto : t.oldMatchKept,
      actions: isBase && menuButton(),
      body: html`${seats.render(names, asked())}${rulesCard(house)}${setupNotice()}${isBase ? otherWaysIn() : nothing}`,
      notices: notices(),
      dock: html`<button class="primary" @click=${start}>${t.start}</button>`,
    });
  },
  drawn: seats.drawn,
});

addRoutes({ newMatch: () => replace(setupScreen(false)) });
