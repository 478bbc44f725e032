// The form for a new match: the base screen while none is open.

import { html, nothing, svg } from "lit-html";
import { common, installHintWords, setupWords as t, tallyWords, titles } from "#words";
import { limits } from "../../engine/declared.js";
import { baseName } from "../../session/base.js";
import { startMatch } from "../../session/commands.js";
import { groupName } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { abandonTable, begunTable, lastTable, nextTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { tidyName } from "../../session/same-name.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { tick } from "../../ui/controls/tick.js";
import { device, isIos } from "../../ui/device/platform.js";
import { frame, menuButton } from "../../ui/layout/frame.js";
import { home, open, replace } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { addRoutes, go, loadedRoutes } from "../../ui/layout/routes.js";
import { offerResume } from "../../ui/notices/messages.js";
import { notice } from "../../ui/notices/notice.js";
import { notices } from "../../ui/notices/notices.js";
import { wholeWords } from "../../ui/text/names.js";
import { rulesLine, rulesTitle } from "../rules/summary.js";
import { asSeats, seatsForm } from "./seats.js";
import "./setup.css";

/** @import { RuleSet } from "#bridge" */

const HEART = "M0 6C-9 0-6-8 0-3 6-8 9 0 0 6z";
const STAR = "M0-12l3 8h9l-7 6 3 9-8-6-8 6 3-9-7-6h9z";

/** @param {number} place @param {unknown} face */
const card = (place, face) =>
  svg`<g transform="rotate(${(place - 1.5) * 17} 0 105)"><rect x="-23" width="46" height="66" rx="6" />${face}</g>`;

/** @param {string} rank */
const heart = (rank) =>
  svg`<text x="-11" y="19">${rank}</text><path d=${HEART} transform="translate(-11 30)" />`;

const emblem = () =>
  html`<svg class="emblem" viewBox="-70 -4 140 88" aria-hidden="true">
    ${["10", common.courts.J, common.courts.Q].map((rank, place) => card(place, heart(rank)))}
    ${card(3, svg`<path class="joker" d=${STAR} transform="translate(0 32)" />`)}
  </svg>`;

/** Whether the large title leaves room for four names, and for those who played before. */
const isRoomy = () => room().height >= (lastTable.value.known.length > 0 ? 45 : 40);

const form = () => ({ ...houseRulesOf(nextTable()), names: asSeats(nextTable().names) });

const seats = seatsForm((names) => begunTable.set({ ...form(), names }));

/** Whether the match on the sheet would be left without a result. */
const leavesUnfinished = () =>
  baseName() === "sheet" &&
  store.view?.over === false &&
  store.view.counts &&
  !store.view.tally &&
  !store.view.table;

const endsLast = redrawing(true);

/** @param {(names: string[], house: RuleSet) => unknown} begin */
const starting = (begin) =>
  oneAtATime(async () => {
    const { names, ...house } = form();
    if (!seats.check(names)) return;
    const left = leavesUnfinished() && endsLast.value && store.record;
    await begin(names.map(tidyName), house);
    if (left && left.id !== store.record?.id) await go.finishStored(left.id);
    go.useNames(names);
  });

const start = starting((names, house) => startMatch(names, house, home));
const startTally = starting((names, house) => go.newTally(names, house));

/** A couple is the likeliest to keep one. @param {string[]} names */
const tallyOffer = (names) =>
  names.length === limits.minPlayers && names.every((name) => name.trim())
    ? html`<button class="plain" @click=${startTally}>${tallyWords.instead}</button>`
    : nothing;

const lastMatchTick = () =>
  leavesUnfinished()
    ? tick(t.lastIsOver, endsLast.value, () => endsLast.set(!endsLast.value))
    : nothing;

/** The next form starts from the last table again, unless the user asks for this one back. */
function abandon() {
  const begun = begunTable.value;
  seats.reset();
  endsLast.set(true);
  if (!begun) return;
  abandonTable();
  offerResume(t.notStarted, () => {
    begunTable.set(begun);
    open(setupScreen(false));
  });
}

const asked = () => html`<h2 class="minor">${t.players}</h2><small>${t.clockwise}</small>`;

/** @param {RuleSet} house */
const rulesCard = (house) =>
  html`<div class="card rules-line item">
    <p id="rules-line"><b>${wholeWords(rulesTitle(house))}</b><small>${rulesLine(house.rules)}</small></p>
    <button class="plain" aria-describedby="rules-line" @click=${go.nextRules}>${common.change}</button>
  </div>`;

/** On an iPhone, matches that are scored in Safari do not follow into the installed app. */
function installAdvice() {
  if (!isIos || lastTable.value.names.length > 0) return nothing;
  const { inApp, inTab, how } = installHintWords;
  return notice("advice", device.installed ? inApp : inTab, { label: how, run: go.install });
}

/** @param {boolean} isBase */
const otherWaysIn = (isBase) =>
  html`<div class="buttons ways-in">
    ${
      isBase
        ? html`<button class="plain" @click=${() => go.guide("summary")}>${titles.guide}</button>
          <button class="plain" @click=${go.import}>${titles.import}</button>`
        : html`<button class="plain" @click=${() => go.tournament()}>${titles.tournament}</button>`
    }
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
      title: isBase ? "Rommé" : common.newMatch,
      subtitle: groupName() || (isBase ? t.motto : baseName() === "sheet" && t.oldMatchKept),
      actions: isBase && menuButton(),
      body: html`${isBase ? loadedRoutes?.pasteButton() : nothing}${seats.render(names, asked())}${rulesCard(house)}${tallyOffer(names)}${installAdvice()}${otherWaysIn(isBase)}`,
      notices: notices(),
      dock: html`${lastMatchTick()}<button class="primary" @click=${start}>${t.start}</button>`,
    });
  },
});

addRoutes({ newMatch: () => replace(setupScreen(false)) });
