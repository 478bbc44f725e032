// Wires the parts together: the stored sheet is painted first, and then Python starts.

import { html } from "lit-html";
import { formats } from "./engine/declared.js";
import { engine, startEngine } from "./engine/engine.js";
import { onDemand } from "./engine/on-demand.js";
import { Refusal } from "./engine/refusal.js";
import { common } from "./i18n/common-words.js";
import { explain } from "./i18n/error-words.js";
import { startOffline } from "./offline/offline.js";
import { watchInstalling } from "./screens/settings/install-hint.js";
import { setupScreen } from "./screens/setup/setup.js";
import { sheet, showAllDeals } from "./screens/sheet/sheet.js";
import { store } from "./session/device.js";
import { draftOf } from "./session/draft.js";
import { markResultSeen, resultIsDue } from "./session/ending.js";
import { preferences } from "./session/preferences.js";
import { onRedraw, redraw } from "./session/redraw.js";
import { draftsRestored, interrupted, keepDraft } from "./session/stored-drafts.js";
import { sealOf } from "./storage/lineage.js";
import { stayAwake } from "./ui/device/wake.js";
import { applyAppearance } from "./ui/layout/appearance.js";
import { frame } from "./ui/layout/frame.js";
import { drawScreens, open, replace, topName } from "./ui/layout/navigation.js";
import { followsScorer, go, setRoutes } from "./ui/layout/routes.js";
import { announce, announcer, complain, say } from "./ui/notices/messages.js";
import { settleWaiting } from "./ui/notices/waiting-commands.js";
import { t } from "./ui/status-words.js";
import { loadFonts } from "./ui/text/fonts.js";
import { spokenTotals } from "./ui/text/spoken-totals.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const firstMatch = setupScreen(true);

/** @type {typeof import("./second-piece.js") | undefined} */
let second;
async function loadSecondPiece() {
  second ??= await onDemand(import("./second-piece.js"));
  return second;
}

/** The last that was asked for while the entry was still loading. @type {import("./session/draft.js").Draft | null} */
let wantedDraft = null;

/** Without a pause once it is there, or a keyboard's next key would miss it. @param {NonNullable<typeof wantedDraft>} draft */
async function openEntry(draft) {
  if (second) return second.openEntry(draft);
  wantedDraft = draft;
  const piece = await loadSecondPiece();
  if (wantedDraft === draft && !topName()) piece.openEntry(draft);
}

const loadScoreboard = async () =>
  (await onDemand(import("./screens/scoreboard/scoreboard.js"))).scoreboard;
const loadTournament = () => onDemand(import("./screens/tournament/tournament.js"));
const loadImport = () => onDemand(import("./screens/import/import.js"));
/** The base of a window that only follows the scorer. @type {typeof sheet | null} */
let follower = null;

setRoutes({
  menu: async () => (await onDemand(import("./screens/menu/menu.js"))).openMenu(),
  entry: openEntry,
  step: async (way) => (second ?? (await loadSecondPiece())).takeStep(way),
  result: async () => (await loadSecondPiece()).openResult(),
  endMatch: async () => (await onDemand(import("./screens/menu/end-match.js"))).openEndMatch(),
  fork: async () => (await onDemand(import("./screens/copies/fork.js"))).openFork(),
  newMatch: () => replace(setupScreen(false)),
  nextRules: async () => (await onDemand(import("./screens/rules/next-rules.js"))).openNextRules(),
  scoreboard: async () => open(await loadScoreboard()),
  rules: async (wanted) => (await onDemand(import("./screens/rules/rules.js"))).openRules(wanted),
  players: async () => (await onDemand(import("./screens/players/players.js"))).openPlayers(),
  referee: async (tab) =>
    open((await onDemand(import("./screens/referee/referee.js"))).refereeScreen(tab)),
  guide: async (tab) => open((await onDemand(import("./screens/guide/guide.js"))).guideScreen(tab)),
  print: async (page) =>
    open((await onDemand(import("./screens/print/print.js"))).printScreen(page)),
  chart: async () => (await onDemand(import("./screens/history/chart-screen.js"))).openChart(),
  archive: async () => (await onDemand(import("./screens/history/archive.js"))).openArchive(),
  season: async () => (await onDemand(import("./screens/history/season.js"))).openSeason(),
  pastMatch: async () => (await onDemand(import("./screens/past/past.js"))).openPastMatch(),
  shareMatch: async (file) =>
    (await onDemand(import("./screens/share/share-match.js"))).shareMatch(file),
  shareRules: async (house) =>
    (await onDemand(import("./screens/share/share-rules.js"))).shareRules(house),
  tournament: async (id) => (await loadTournament()).openTournament(id),
  handIn: async () => (await loadTournament()).handIn(),
  scan: async (tournament) => (await loadImport()).openScanner(tournament),
  import: async () => (await loadImport()).openImport(),
  receiveFile: async (file) =>
    (await onDemand(import("./screens/import/receive.js"))).receiveFile(file),
  settings: async () => (await onDemand(import("./screens/settings/settings.js"))).openSettings(),
  backUp: async () => (await onDemand(import("./screens/backup/backup.js"))).backUp(),
  install: async () => (await onDemand(import("./screens/settings/install.js"))).openInstall(),
});

let forkAskedAbout = "";

function openDue() {
  settleWaiting();
  if (topName() || followsScorer()) return;
  const rival = store.record?.rivals?.at(0);
  if (rival && engine.phase === "ready" && forkAskedAbout !== sealOf(rival)) {
    forkAskedAbout = sealOf(rival);
    go.fork();
  } else if (!rival && second && resultIsDue()) {
    markResultSeen();
    second.openResult();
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
  const isWatched = topName() === "projector" || (store.record !== null && !store.view?.over);
  stayAwake(preferences().awake && isWatched);
  drawScreens(root, follower ?? (store.record ? sheet : firstMatch), openDue, broken);
}

function resumeEntry() {
  const draft = interrupted();
  if (draft && !wantedDraft && !topName() && !followsScorer()) openEntry(draft);
}

async function followAddress() {
  const { hash } = location;
  follower = followsScorer() ? await loadScoreboard() : null;
  redraw();
  if (new RegExp(`^#${formats.link}`).test(hash))
    (await onDemand(import("./screens/import/receive.js"))).receiveLink(hash);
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
  joined: () => say(t.joined, { stays: true, spoken: spokenTotals() }),
  scored: () => announce(spokenTotals()),
  refused(deal, cause) {
    const match = store.outline;
    if (match) keepDraft({ ...draftOf(match, deal, null), showing: false });
    complain(cause);
  },
});
root.append(announcer);
redraw();
watchInstalling();
followAddress();

let started = false;
async function start() {
  if (started) return;
  started = true;
  performance.mark("sheet-painted");
  startEngine(redraw);
  startOffline(redraw);
  // Laying the deals out is the cost of both, so they share one drawing.
  loadFonts().then(showAllDeals);
  const { resumeTournament } = await loadSecondPiece();
  resumeEntry();
  resumeTournament();
  redraw();
  // After a crash, the database may know of an entry that localStorage has lost.
  Promise.all([reconciled, draftsRestored]).then(resumeEntry);
}
// A task queued from a frame runs once that frame is painted. A hidden tab has no frames.
requestAnimationFrame(() => setTimeout(start));
if (document.hidden) start();
