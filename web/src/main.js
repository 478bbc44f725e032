// Wires the parts together: the stored sheet is painted first, and then Python starts.

import { html } from "lit-html";
import { common, noticeWords as t } from "#words";
import { formats } from "./engine/declared.js";
import { startEngine } from "./engine/engine.js";
import { Refusal } from "./engine/refusal.js";
import { startOffline } from "./offline/offline.js";
import { homeScreen } from "./screens/home/home.js";
import { setupScreen } from "./screens/setup/setup.js";
import { sheet, showAllDeals } from "./screens/sheet/sheet.js";
import { baseName } from "./session/base.js";
import { store } from "./session/device.js";
import { markResultSeen, resultIsDue } from "./session/ending.js";
import { preferences } from "./session/preferences.js";
import { hasPainted, onRedraw, redraw } from "./session/redraw.js";
import { draftsRestored, halfEntered, interrupted } from "./session/stored-drafts.js";
import { isNewDayDue } from "./session/tally.js";
import { stayAwake } from "./ui/device/wake.js";
import { applyAppearance } from "./ui/layout/appearance.js";
import { frame } from "./ui/layout/frame.js";
import { drawScreens, topName } from "./ui/layout/navigation.js";
import { followsScorer, go, loadedRoutes, loadRest } from "./ui/layout/routes.js";
import { announce, announcer, complain, say, spokenTotals } from "./ui/notices/messages.js";
import { settleWaiting } from "./ui/notices/waiting-commands.js";
import { explain } from "./ui/text/explain.js";
import { loadFonts } from "./ui/text/fonts.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const bases = { sheet, home: homeScreen, setup: setupScreen(true) };

/** The base of a window that only follows the scorer. @type {typeof sheet | null} */
let follower = null;

function openDue() {
  settleWaiting();
  if (topName() || followsScorer()) return;
  if (baseName() !== "sheet" || !loadedRoutes) return;
  if (isNewDayDue() && !halfEntered()) go.tallyToday();
  else if (store.asks === 0 && resultIsDue()) {
    markResultSeen();
    go.result();
  }
}

/** @param {unknown} error */
const broken = (error) =>
  frame({
    title: "Rommé",
    backButton: topName() !== undefined,
    body: html`<p class="empty" role="alert">${explain(error)}</p>`,
    dock: html`<div class="buttons">
      <button @click=${go.backUp}>${common.backUp}</button>
      <button @click=${() => location.reload()}>${common.reload}</button>
    </div>`,
  });

function draw() {
  applyAppearance(root);
  const isWatched =
    ["projector", "code", "scanner"].includes(topName() ?? "") ||
    (baseName() === "sheet" && !store.view?.over);
  stayAwake(hasPainted.value && preferences().awake && isWatched);
  drawScreens(root, follower ?? bases[baseName()], openDue, broken);
}

function resumeEntry() {
  const draft = interrupted();
  // One from an earlier day waits to be asked for, so that nobody takes it for today's.
  const isDue = baseName() === "sheet" && !isNewDayDue();
  if (draft && isDue && !topName() && !followsScorer()) go.entry(draft);
}

async function followAddress() {
  const { hash } = location;
  follower = followsScorer() ? (await loadRest()).scoreboardAsBase() : null;
  redraw();
  if (new RegExp(`^#${formats.link}`).test(hash)) go.receiveLink(hash);
  if (hash === "#shared") go.receiveShared();
}

addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  // A refusal is an answer, not a fault for the console.
  if (event.reason instanceof Refusal) event.preventDefault();
});
addEventListener("hashchange", followAddress);
// A page that was frozen, or whose localStorage is full, has missed the other tabs' signals.
document.addEventListener("visibilitychange", () => document.hidden || store.reload());
store.watch(redraw);
onRedraw(draw);

const reconciled = store.load({
  // A scoreboard is there to follow another tab.
  changedElsewhere: () =>
    follower || topName() === "scoreboard"
      ? announce(spokenTotals())
      : say(t.changedElsewhere, { spoken: spokenTotals() }),
  recovered: () => say(t.recovered, { spoken: spokenTotals() }),
  scored: () => announce(`${common.saved}. ${spokenTotals()}`),
});
root.append(announcer);
redraw();
followAddress();

async function start() {
  if (hasPainted.value) return;
  performance.mark("sheet-painted");
  hasPainted.set(true);
  startEngine(redraw);
  startOffline(redraw);
  // Laying the deals out is the cost of both, so they share one drawing.
  loadFonts().then(showAllDeals);
  store.attach(loadRest().then(({ writer }) => writer()));
  await loadRest();
  resumeEntry();
  go.resumeTournament();
  // After a crash, the database may know of an entry that localStorage has lost.
  Promise.all([reconciled, draftsRestored]).then(resumeEntry);
}
// A task queued from a frame runs once that frame is painted. A hidden tab has no frames.
requestAnimationFrame(() => setTimeout(start));
if (document.hidden) start();
