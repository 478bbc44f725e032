// The base screen on a later day: last time's result, and the way into today's match.

import { html, nothing } from "lit-html";
import { common, homeWords as t } from "#words";
import { highestWins, limits } from "../../engine/declared.js";
import { engine } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { groupsMatch } from "../../session/base.js";
import { startMatch } from "../../session/commands.js";
import { groupName, hasGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { markResultSeen } from "../../session/ending.js";
import { lastTable } from "../../session/next-table.js";
import { ranked } from "../../session/players.js";
import { sameName } from "../../session/same-name.js";
import { halfEntered, interrupted } from "../../session/stored-drafts.js";
import { isThisEvening, today } from "../../session/time.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { icon } from "../../ui/controls/icons.js";
import { tick } from "../../ui/controls/tick.js";
import { barButton, frame, menuButton } from "../../ui/layout/frame.js";
import { room } from "../../ui/layout/room.js";
import { go, loadedRoutes } from "../../ui/layout/routes.js";
import { complain } from "../../ui/notices/messages.js";
import { notices } from "../../ui/notices/notices.js";
import { nearDay } from "../../ui/text/dates.js";
import { wholeWords, widthOf } from "../../ui/text/names.js";
import { withTotal } from "../../ui/text/with-total.js";
import { aimOf, endOf, rulesTitle } from "../rules/summary.js";
import { present, regulars, setPresent, todaysRules } from "./present.js";
import "./home.css";

/** @import { View } from "#bridge" */

/** @typedef {{day: string | null, people: Parameters<typeof withTotal>[0][], isOver: boolean, open: () => unknown}} LastMatch */

// In rem: a tick's height and what it adds to its name, and the rest of the dock.
const [TICK_REM, DOCK_REM] = [3.2, 10];

async function openSheet() {
  markResultSeen();
  await store.open(store.record?.id ?? "");
  const draft = interrupted();
  if (draft) go.entry(draft);
}

/** @param {LastMatch} match @param {unknown} [more] */
export function lastTime({ day, people, isOver, open }, more) {
  const first = people.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return html`<button class="card last-time one-line gap-4" @click=${open}>
    <span class="column gap-4">
      <small>${dotted(t.lastTime, day && nearDay(day))}</small>
      ${first.length > 0 ? html`<strong>${wholeWords((isOver ? t.won : t.led)(first))}</strong>` : nothing}
      <span class="wrap people">${people.map(withTotal)}</span>
      ${more}
    </span>${icon("forward")}
  </button>`;
}

/** The open match, which the first frame can show without the archive. @param {View | null} view */
function openMatch(view) {
  const { facts } = store;
  if (
    !groupsMatch() ||
    !facts ||
    !(view ? view.counts || store.waiting.length > 0 : facts.deals.length > 0)
  )
    return nothing;
  const day = facts.deals.findLast(({ played }) => played)?.played ?? facts.created;
  const people =
    view && store.waiting.length === 0 ? ranked(view) : facts.players.map(({ name }) => ({ name }));
  return lastTime({
    day,
    people,
    isOver: facts.finished || Boolean(view?.over),
    open: () => go.lastMatch(),
  });
}

/** Without a view nobody knows whether it is over. If Python fails, the question is put anyway. */
function lastMatchIs() {
  const { facts, view } = store;
  if (!groupsMatch() || !facts || (facts.deals.length === 0 && !halfEntered())) return "over";
  if (facts.finished || facts.table || (view?.over && store.waiting.length === 0)) return "over";
  return view || engine.failure ? "unfinished" : "unknown";
}

function question() {
  const isOpenEnded = store.view && !store.view.goal.limit && !store.view.goal.deals;
  // Only another phone can have played tonight while this one shows the home.
  const isElsewhere = isThisEvening(Date.parse(store.facts?.deals.at(-1)?.played ?? "") || 0);
  return html`<h2 class="minor">${halfEntered() ? t.halfEntered : isElsewhere ? t.elsewhere : t.unfinished}</h2>
    ${isOpenEnded ? html`<button @click=${() => go.keepTally()}>${t.asTally}</button>` : nothing}
    <div class="buttons">
      <button @click=${openSheet}>${t.playOn}</button>
      <button class="primary" data-once @click=${() => go.itWasOver()}>${t.wasOver}</button>
    </div>`;
}

const start = oneAtATime(async () => {
  const names = present();
  if (names.length < limits.minPlayers || names.length > limits.maxPlayers)
    return complain(t.tickSome(limits.minPlayers, limits.maxPlayers));
  const { turns = [], players = [] } = (groupsMatch() && store.outline) || {};
  const due = players.find(({ id }) => id === turns[0]?.dealer)?.name ?? "";
  await startMatch(
    names,
    todaysRules(),
    undefined,
    names.findIndex((one) => sameName(one, due)),
  );
  go.useNames(names);
});

function whoIsHere() {
  const [names, house] = [present(), todaysRules()];
  /** @param {string} name */
  const box = (name) =>
    tick(name, names.includes(name), () =>
      setPresent(names.includes(name) ? names.filter((one) => one !== name) : [...names, name]),
    );
  return html`<div class="question strip">
      <h2 class="minor" id="present">${t.whoIsHere}</h2>
      <button class="plain" @click=${() => go.newcomer()}>${t.someoneElse}</button>
    </div>
    <div class="gap-6 wrap" role="group" aria-labelledby="present">${regulars().map(box)}</div>
    <div class="todays-rules strip">
      <small id="todays-rules">${wholeWords(dotted(rulesTitle(house), (highestWins(house.rules) ? aimOf : endOf)(house.rules)))}</small>
      <button class="plain" aria-describedby="todays-rules" @click=${go.nextRules}>${common.change}</button>
    </div>`;
}

function startButton() {
  const goOn = loadedRoutes?.tallyOf(present());
  return html`<button class="primary start" @click=${goOn ?? start}>${goOn ? t.onWithTally : t.start}</button>`;
}

/** @param {{day: string, over: boolean}} club Its latest tournament. */
function clubButtons({ day, over }) {
  const isToday = day >= today();
  const toLatest = (kind = "") =>
    html`<button class=${kind} @click=${() => go.latestTournament()}>${common.toTournament}</button>`;
  return html`${isToday || over ? html`<button @click=${go.newMatch}>${t.singleMatch}</button>` : toLatest()}
    ${isToday ? toLatest("primary start") : html`<button class="primary start" @click=${() => go.nextEvening()}>${common.nextEvening}</button>`}`;
}

/** Whether the names would take up so much of the dock that its button went out of sight. */
function isCrowded() {
  const { width, height } = room();
  const rows = regulars().reduce((sum, name) => sum + widthOf(name) + TICK_REM, 0) / (width - 1);
  return Math.ceil(rows) * TICK_REM + DOCK_REM > 0.62 * height;
}

/** @type {import("../../ui/layout/navigation.js").Screen} */
export const homeScreen = {
  name: "home",
  render() {
    const state = lastMatchIs();
    const fromOpen = openMatch(store.view);
    const latest = lastTable.value.club;
    // A family that has had one tournament goes back to its own table on the next day.
    const club = latest && !(latest.isRare && latest.day < today()) && latest;
    const isInBody = state === "over" && !club && isCrowded();
    return frame({
      kind: "home pinned",
      backButton: false,
      title: groupName() || "Rommé",
      subtitle: nearDay(today()),
      actions: html`${hasGroups() ? barButton("people", common.groups, go.groups) : nothing}${menuButton()}`,
      body: html`<div class="stack gap-8">${loadedRoutes?.pasteButton()}${isInBody ? whoIsHere() : nothing}${loadedRoutes ? loadedRoutes.homeNews(fromOpen, state === "over") : fromOpen}</div>`,
      notices: notices(),
      dock:
        state === "unknown"
          ? html`<button @click=${openSheet}>${common.sheet}</button>`
          : state === "over"
            ? club
              ? clubButtons(club)
              : html`${isInBody ? nothing : whoIsHere()}${startButton()}`
            : question(),
    });
  },
};
