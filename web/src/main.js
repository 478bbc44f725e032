// Wires the parts together: the stored sheet is painted first, and then Python starts.

import "./ui/frame.js";
import { startEngine } from "./engine/engine.js";
import { Refusal } from "./engine/refusal.js";
import { language, setLanguage } from "./i18n/language.js";
import { startOffline } from "./offline/offline.js";
import { openEntry } from "./screens/entry/entry.js";
import { openResult } from "./screens/result/result.js";
import { watchInstalling } from "./screens/settings/install-hint.js";
import { setupScreen } from "./screens/setup/setup.js";
import { sheet } from "./screens/sheet/sheet.js";
import { formats } from "./state/declared.js";
import { store } from "./state/device.js";
import { draftOf } from "./state/draft.js";
import { markResultSeen, resultIsDue } from "./state/ending.js";
import { preferences } from "./state/preferences.js";
import { onRedraw, redraw } from "./state/redraw.js";
import { draftsRestored, keepDraft, openDrafts } from "./state/stored-drafts.js";
import { stayAwake } from "./state/wake.js";
import { t } from "./ui/change-words.js";
import { spokenTotals } from "./ui/changes.js";
import { announce, announcer, complain, say } from "./ui/messages.js";
import { drawScreens, open, replace, topName } from "./ui/navigation.js";
import { setRoutes } from "./ui/routes.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const firstMatch = setupScreen(true);

setRoutes({
  menu: async () => (await import("./screens/menu/menu.js")).openMenu(),
  newMatch: () => replace(setupScreen(false)),
  scoreboard: async () => replace((await import("./screens/scoreboard/scoreboard.js")).scoreboard),
  rules: async (wanted) => (await import("./screens/rules/rules.js")).openRules(wanted),
  players: async () => (await import("./screens/players/players.js")).openPlayers(),
  referee: async () => open((await import("./screens/referee/referee.js")).refereeScreen()),
  guide: async () => open((await import("./screens/guide/guide.js")).guideScreen()),
  print: async (page) => open((await import("./screens/print/print.js")).printScreen(page)),
  chart: async () => (await import("./screens/history/chart-screen.js")).openChart(),
  archive: async () => (await import("./screens/history/archive.js")).openArchive(),
  season: async () => (await import("./screens/history/season.js")).openSeason(),
  shareMatch: async (file) => (await import("./screens/share/share-match.js")).shareMatch(file),
  shareRules: async (rules) => (await import("./screens/share/share-rules.js")).shareRules(rules),
  import: async () => (await import("./screens/import/import.js")).openImport(),
  backups: async () => (await import("./screens/backup/backup-screen.js")).openBackups(),
  backUp: async () => (await import("./screens/backup/backup.js")).backUp(),
  install: async () => (await import("./screens/settings/install.js")).openInstall(),
});

function applyPreferences() {
  const chosen = preferences();
  const page = document.documentElement;
  const theme = chosen.theme === "auto" ? (darkSystem.matches ? "dark" : "light") : chosen.theme;
  setLanguage(chosen.language);
  // Setting either restyles the whole page, even to the same value.
  if (page.lang !== language) page.lang = language;
  if (page.dataset.theme !== theme) page.dataset.theme = theme;
  stayAwake(chosen.awake && store.record !== null && !store.view?.over);
}

function showResult() {
  if (!resultIsDue() || topName()) return;
  markResultSeen();
  openResult();
}

function draw() {
  applyPreferences();
  drawScreens(root, store.record ? sheet : firstMatch, showResult);
}

function resumeEntry() {
  const draft = openDrafts().findLast(({ showing }) => showing);
  if (draft && !topName()) openEntry(draft);
}

async function receiveLink() {
  const { hash } = location;
  if (new RegExp(`^#${formats.link}`).test(hash))
    (await import("./screens/import/receive.js")).receiveLink(hash);
}

addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  // A refusal is an answer, not a fault for the console.
  if (event.reason instanceof Refusal) event.preventDefault();
});
addEventListener("hashchange", receiveLink);
addEventListener("languagechange", redraw);
darkSystem.addEventListener("change", redraw);
// A page that was frozen, or whose localStorage is full, has missed the other tabs' signals.
document.addEventListener("visibilitychange", () => document.hidden || store.reload());
store.watch(redraw);
onRedraw(draw);

const reconciled = store.load({
  changedElsewhere: () => say(t.changedElsewhere, { spoken: spokenTotals() }),
  scored: () => announce(spokenTotals()),
  refused(deal, cause) {
    const match = store.outline;
    if (match) keepDraft({ ...draftOf(match, deal, null), showing: false });
    complain(cause);
  },
});
root.append(announcer);
resumeEntry();
draw();
watchInstalling();
receiveLink();
// After a crash, the database may know of an entry that localStorage has lost.
Promise.all([reconciled, draftsRestored]).then(resumeEntry);

let started = false;
function start() {
  if (started) return;
  started = true;
  performance.mark("sheet-painted");
  startEngine(redraw);
  startOffline(redraw);
}
// A task queued from a frame runs once that frame is painted. A hidden tab has no frames.
requestAnimationFrame(() => setTimeout(start));
if (document.hidden) start();
