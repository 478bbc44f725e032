// Wires the parts together: the stored sheet is painted first, and then Python starts.

import "./ui/frame.js";
import { Refusal, startEngine } from "./engine/engine.js";
import { startKeeping } from "./keeping/keeping.js";
import { startOffline } from "./offline/offline.js";
import { spokenTotals } from "./play/change-buttons.js";
import { draftOf } from "./play/draft.js";
import { openEntry } from "./play/entry.js";
import { openResult } from "./play/result.js";
import { setupScreen } from "./play/setup.js";
import { sheet } from "./play/sheet.js";
import { t } from "./play/sheet-words.js";
import { onRedraw, redraw } from "./state/changes.js";
import { draftsRestored, keepDraft, openDrafts } from "./state/drafts.js";
import { markResultSeen, resultIsDue } from "./state/ending.js";
import { loadMatch } from "./state/match.js";
import { preferences } from "./state/preferences.js";
import { table } from "./state/table.js";
import { stayAwake } from "./state/wake.js";
import { announce, announcer, complain, say } from "./ui/messages.js";
import { drawScreens, topName } from "./ui/navigation.js";
import { language, setLanguage } from "./words/language.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const firstMatch = setupScreen(true);

function applyPreferences() {
  const chosen = preferences();
  const page = document.documentElement;
  const theme = chosen.theme === "auto" ? (darkSystem.matches ? "dark" : "light") : chosen.theme;
  setLanguage(chosen.language);
  // Setting either restyles the whole page, even to the same value.
  if (page.lang !== language) page.lang = language;
  if (page.dataset.theme !== theme) page.dataset.theme = theme;
  stayAwake(chosen.awake && table.record !== null && !table.view?.over);
}

function showResult() {
  if (!resultIsDue() || topName()) return;
  markResultSeen();
  openResult();
}

function draw() {
  applyPreferences();
  drawScreens(root, table.record ? sheet : firstMatch, showResult);
}

function resumeEntry() {
  const draft = openDrafts().findLast(({ showing }) => showing);
  if (draft && !topName()) openEntry(draft);
}

function receiveLink() {
  const fragment = location.hash.slice(1);
  if (fragment) import("./travel/links.js").then((travel) => travel.receiveLink(fragment));
}

addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  // A refusal is an answer, not a fault for the console.
  if (event.reason instanceof Refusal) event.preventDefault();
});
addEventListener("hashchange", receiveLink);
addEventListener("languagechange", redraw);
darkSystem.addEventListener("change", redraw);
onRedraw(draw);

const reconciled = loadMatch({
  changedElsewhere: () => say(t.changedElsewhere, { spoken: spokenTotals() }),
  scored: () => announce(spokenTotals()),
  refused(deal, refusal) {
    keepDraft({ ...draftOf(deal, null), showing: false });
    complain(refusal);
  },
});
root.append(announcer);
resumeEntry();
draw();
startKeeping();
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
