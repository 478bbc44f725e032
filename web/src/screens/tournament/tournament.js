// A tournament's own screen, and the ways into it.

import { html, nothing } from "lit-html";
import { common, tournamentWords as t, titles, tournamentFormWords } from "#words";
import { baseName, dropSheet } from "../../session/base.js";
import { BIN_DAYS, putInBin, takeFromBin } from "../../session/bin.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { isThisEvening } from "../../session/time.js";
import { lastTournament, storedTournament, tournamentOutline } from "../../session/tournaments.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { tabs } from "../../ui/controls/tabs.js";
import { barButton, frame, undoButtons } from "../../ui/layout/frame.js";
import { back, home, open, topName } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { addRoutes, go, loadedRoutes } from "../../ui/layout/routes.js";
import { offerUndo } from "../../ui/notices/messages.js";
import { notices } from "../../ui/notices/notices.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { DAY_MS, isoDay } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { lastBackupText } from "../backup/last-backup.js";
import { questions } from "../merging/questions.js";
import { readClub } from "./club.js";
import { current, refresh, select, tableWithId, undoOrRedo } from "./current.js";
import { overview, progress } from "./describe.js";
import { entrantsTab } from "./entrants.js";
import { setUpOf } from "./form.js";
import { openNextEvening } from "./next-evening.js";
import { rankingTab } from "./ranking.js";
import { seatAsPlayed } from "./seating.js";
import { openSettings } from "./settings.js";
import { openStart } from "./start.js";
import { arrivalScreen, openHandIn } from "./table.js";
import { tablesTab } from "./tables.js";
import "../../ui/layout/panels.css";
import "./tournament.css";

/** @import { TournamentView } from "#bridge" */

/** @typedef {keyof typeof t.tabs} Tab */
/** @typedef {{body: unknown, dock?: unknown}} TabContent */

const NAME = "tournament";
const LONG_NAME = 16;
// Below this width in rem, the number of players would need a line of its own.
const ROOM_FOR_COUNT = 27;

const remove = oneAtATime(async () => {
  const { id } = current;
  await putInBin(store, id);
  await refresh();
  offerUndo(t.binned(BIN_DAYS), () => takeFromBin(store, id).then(() => go.tournament(id)));
});

function others() {
  while (topName()?.startsWith("tournament")) back();
  return openStart();
}

function openExtras() {
  open({
    name: "tournament-more",
    render() {
      const { view } = current;
      if (!view) return nothing;
      return frame({
        kind: "tournament",
        title: t.more,
        subtitle: view.name,
        body: html`${loadedRoutes?.moveRow(current.id)}<div class="stack">
          ${linkCard(tournamentFormWords.settings, t.aboutSettings, () => openSettings(setUpOf(view), back))}
          ${linkCard(t.helpers, t.aboutHelpers, () => go.helpers(view.id))}
          ${view.over ? linkCard(common.nextEvening, t.aboutNext, () => nextEvening(view.id)) : nothing}
          ${linkCard(common.backUp, lastBackupText(), go.backUp)}
          ${linkCard(t.others, t.aboutOthers, others)}
          <button class="danger" @click=${remove}>${t.delete}</button>
        </div>`,
      });
    },
  });
}

/** Null until one is chosen. @type {Tab | null} */
let tab = null;
/** The series whose tables show; null for the one that is being played. @type {number | null} */
let series = null;

/** @param {Tab} chosen @param {number | null} [chosenSeries] */
function show(chosen, chosenSeries = null) {
  [tab, series] = [chosen, chosenSeries];
  lastTournament.set({ id: current.id, showing: true, tab, time: Date.now() });
  document.querySelector("main .tournament > .body")?.scrollTo(0, 0);
  redraw();
}

const stepOnce = oneAtATime(undoOrRedo);

const actions = () =>
  html`${undoButtons(current.record, stepOnce)}${barButton("menu", t.more, openExtras)}`;

/** @param {TournamentView} view @returns {TabContent} */
function tabContent(view) {
  if (tab === "entrants") return entrantsTab(view, show);
  return tab === "ranking" ? rankingTab(view, show) : tablesTab(view, series, show);
}

function render() {
  const { record, view, problem } = current;
  if (record && problem) {
    return frame({
      title: tournamentOutline(record.file).name || titles.tournament,
      body: html`<p class="stack" role="alert">${explain(problem)}</p>`,
      dock: html`<button @click=${go.backUp}>${common.backUp}</button>
        <button class="danger" @click=${remove}>${t.delete}</button>`,
    });
  }
  if (!record || !view) return waitingFrame(titles.tournament);
  tab ??= view.over ? "ranking" : view.series.length > 0 ? "tables" : "entrants";
  const content = tabContent(view);
  const asked = [{ record, view }, ...current.local.map((one) => ({ record: one }))].map((one) =>
    questions({ ...one, changed: refresh, seatAsPlayed }),
  );
  return frame({
    kind: `tournament ${view.name.length > LONG_NAME ? "long-name" : ""}`,
    title: view.name,
    subtitle: room().width < ROOM_FOR_COUNT ? progress(view) : overview(view),
    actions: actions(),
    tabs: tabs(titles.tournament, t.tabs, tab, (chosen) => show(chosen)),
    notices: notices(),
    ...content,
    body: html`${asked}${content.body}`,
  });
}

/** Come back to its screen, or open it. @param {string} id */
function reach(id) {
  while (topName() && topName() !== NAME) back();
  enter(id);
}

/** @param {string} id */
function enter(id) {
  const last = lastTournament.value;
  const tabsHere = /** @type {Tab[]} */ (Object.keys(t.tabs));
  tab = tabsHere.find((one) => last.showing && last.id === id && one === last.tab) ?? null;
  series = null;
  lastTournament.set({ id, showing: true, tab: tab ?? "", time: Date.now() });
  select(id);

  open({
    name: NAME,
    render,
    stale: () => current.isGone,
    storeChanged: refresh,
    leave: () => lastTournament.set({ ...lastTournament.value, showing: false }),
  });
}

/** Without an id, that of the table on the sheet, or else the last one unless its day is over. @param {string} [id] */
async function openTournament(id) {
  if (id) return enter(id);
  const own =
    baseName() === "sheet" && store.facts?.table && (await storedTournament(store.facts.table.id));
  if (own) return enter(own.id);
  const last = await storedTournament(lastTournament.value.id);
  const isOn = last && tournamentOutline(last.file).day >= isoDay(new Date(Date.now() - DAY_MS));
  return isOn ? enter(last.id) : openStart();
}

/** @param {string} id Of the tournament. @param {string} file The match that a table hands in. */
export async function resultArrival(id, file) {
  await select(id);
  return arrivalScreen(file, (table) => {
    reach(id);
    show("tables", table.series);
  });
}

/** From the result of the open match: as a code, or straight to its table if that is on this device. */
async function handIn() {
  await store.settled();
  const [file, id] = [store.file, store.view?.table?.id ?? ""];
  if (!(await storedTournament(id))) return openHandIn(file);
  await select(id);
  const table = tableWithId(store.record?.id ?? "");
  if (table?.source !== "local") return open(await resultArrival(id, file));
  if (table.over) dropSheet();
  home();
  enter(id);
  show("tables", table.series);
}

/** At the start, go back to a tournament that was on screen. After a crash only the database may know of it. */
async function resumeTournament() {
  await lastTournament.restored;
  const { id, showing, time = Date.now() } = lastTournament.value;
  if (!isThisEvening(time)) return;
  // It may cover a result, which opens by itself, but no screen that the user has opened.
  if (showing && !location.hash && (topName() ?? "result") === "result") await go.tournament(id);
}

/** @param {string} [like] */
const nextEvening = (like) =>
  openNextEvening((id) => {
    home();
    enter(id);
  }, like);

const latestTournament = async () => openTournament((await readClub()).tournaments[0]?.id);

addRoutes({ tournament: openTournament, latestTournament, nextEvening, resumeTournament, handIn });
