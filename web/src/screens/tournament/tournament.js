// A tournament's own screen, and the ways into it.

import { html } from "lit-html";
import { common, tournamentWords as t, titles } from "#words";
import { store } from "../../session/device.js";
import { lastTournament } from "../../session/last-tournament.js";
import { redraw } from "../../session/redraw.js";
import { storedTournament, tournamentOutline } from "../../session/tournaments.js";
import { undoButtons } from "../../ui/controls/bar-buttons.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { tabs } from "../../ui/controls/tabs.js";
import { barButton, frame } from "../../ui/layout/frame.js";
import { back, home, open, topName } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { notices } from "../../ui/notices/notices.js";
import { isoDay } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { waiting } from "../share/waiting.js";
import { arrivalScreen } from "./arrival.js";
import { copiesChoice } from "./copies.js";
import { current, refresh, select, step, tableWithId } from "./current.js";
import { overview, progress } from "./describe.js";
import { entrantsTab } from "./entrants.js";
import { openHandIn } from "./hand-in.js";
import { openMore, remove } from "./more.js";
import { rankingTab } from "./ranking.js";
import { openStart } from "./start.js";
import { tablesTab } from "./tables.js";
import "../../ui/layout/panels.css";
import "./tournament.css";

/** @import { TournamentView } from "#bridge" */
/** @typedef {keyof typeof t.tabs} Tab */
/** @typedef {{body: unknown, dock?: unknown}} Page */

const NAME = "tournament";
const LONG_NAME = 16;
// In rem: beside the bar's buttons, the number of players would otherwise take a line.
const ROOM_FOR_COUNT = 27;
const DAY_MS = 86_400_000;

/** Null until one is chosen. @type {Tab | null} */
let tab = null;
/** The series whose tables show; null for the one that is being played. @type {number | null} */
let series = null;

/** @param {Tab} chosen @param {number | null} [chosenSeries] */
function show(chosen, chosenSeries = null) {
  [tab, series] = [chosen, chosenSeries];
  lastTournament.set({ id: current.id, showing: true, tab });
  document.querySelector("main .tournament > .body")?.scrollTo(0, 0);
  redraw();
}

const takeStep = oneAtATime(step);

const actions = () =>
  html`${undoButtons(current.record, takeStep)}${barButton("menu", t.more, openMore)}`;

/** @param {TournamentView} view @returns {Page} */
function page(view) {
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
  if (!record || !view) return waiting(titles.tournament);
  if (record.rivals?.length) return copiesChoice(view, record.rivals[0]);
  tab ??= view.over ? "ranking" : view.series.length > 0 ? "tables" : "entrants";
  return frame({
    kind: `tournament ${view.name.length > LONG_NAME ? "long-name" : ""}`,
    title: view.name,
    subtitle: room().width < ROOM_FOR_COUNT ? progress(view) : overview(view),
    actions: actions(),
    tabs: tabs(titles.tournament, t.tabs, tab, (chosen) => show(chosen)),
    notices: notices(),
    ...page(view),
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
  lastTournament.set({ id, showing: true, tab: tab ?? "" });
  select(id);
  let stop = () => {};
  open({
    name: NAME,
    render,
    stale: () => current.isGone,
    enter() {
      stop = store.watch(refresh);
    },
    leave() {
      stop();
      lastTournament.set({ ...lastTournament.value, showing: false });
    },
  });
}

/** Without an id, the last one, unless its day is over. @param {string} [id] */
export async function openTournament(id) {
  if (id) return enter(id);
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
export async function handIn() {
  const [file, id] = [await store.scoredFile(), store.view?.table?.id ?? ""];
  if (!(await storedTournament(id))) return openHandIn(file);
  await select(id);
  const table = tableWithId(store.record?.id ?? "");
  if (table?.source !== "local") return open(await resultArrival(id, file));
  home();
  enter(id);
  show("tables", table.series);
}

addRoutes({ tournament: openTournament, handIn });
