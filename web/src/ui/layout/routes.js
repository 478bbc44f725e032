// The ways from one screen to another folder's. Each screen adds its own, so that screens need not
// import each other to open each other.

import { importScript, loadStyles, named } from "../../engine/download.js";
import { loadRestOfWords } from "../../locales/language.js";
import { redraw } from "../../session/redraw.js";

/** @import { RuleSet, View } from "#bridge" */
/** @import { Question, Stored } from "../../data/record.js" */
/** @import { Writer } from "../../session/store.js" */
/** @import { Outline } from "../../session/outline.js" */
/** @import { Screen } from "./navigation.js" */

/**
 * @typedef {object} Routes
 * @property {() => unknown} menu
 * @property {(draft: import("../../session/draft.js").Draft) => unknown} entry
 * @property {(match: Outline) => unknown} firstFigure The sheet's keypad under free scoring.
 * @property {(match: Outline, key: string) => unknown} firstKey The same for a hardware key.
 * @property {(way: "undo" | "redo") => unknown} step
 * @property {() => Writer} writer What the store writes with.
 * @property {(names: string[]) => unknown} useNames These have sat down to play.
 * @property {() => unknown} questions All that merges have left in the open match.
 * @property {(wanted: (question: Question | null) => boolean) => unknown} sheetQuestions Their boxes. Misfits go by null.
 * @property {() => unknown} mergeNotice
 * @property {(record: Stored | null) => (() => unknown) | undefined} mergeUndo
 * @property {(fromOpen: unknown, isOver: boolean) => unknown} homeNews The home's cards, given that of the open match.
 * @property {() => unknown} lastMatch The open match, as the archive shows it.
 * @property {() => unknown} itWasOver Finishes the open match, and stays on the home.
 * @property {(id: string) => unknown} finishStored
 * @property {() => unknown} newcomer
 * @property {() => unknown} groups
 * @property {() => unknown} keepApart Moves some people's matches, to a new group if there is no other.
 * @property {(id: string) => unknown} moveRow The choice of a stored match's or tournament's group.
 * @property {() => unknown} tally
 * @property {() => unknown} keepTally The open match goes on as one.
 * @property {(names: string[], house: RuleSet) => unknown} newTally
 * @property {() => unknown} tallyToday
 * @property {() => unknown} tallyNotice
 * @property {(names: string[]) => (() => unknown) | undefined} tallyOf The way on, if these people played a tally last.
 * @property {(old: string, name: string) => unknown} offerRename In the group's other matches too.
 * @property {() => unknown} backupReminder
 * @property {() => unknown} newMatch
 * @property {() => unknown} nextRules The rules of the match that is being set up.
 * @property {() => unknown} endMatch
 * @property {() => unknown} result
 * @property {() => unknown} scoreboard
 * @property {(wanted?: RuleSet) => unknown} rules With rules to propose.
 * @property {() => Screen} scoreboardAsBase For a window that only follows the scorer.
 * @property {(view: View, height: number) => unknown} chartPicture
 * @property {() => unknown} players
 * @property {(tab: "meld" | "hand") => unknown} referee
 * @property {(tab: "summary" | "full") => unknown} guide
 * @property {(page?: "blank" | "match" | "summary") => unknown} print
 * @property {() => unknown} chart
 * @property {() => unknown} archive
 * @property {() => unknown} season
 * @property {() => unknown} pastMatch Adds matches by their final totals.
 * @property {(id?: string) => unknown} shareMatch One match without the book. By default the open one.
 * @property {(id?: string) => unknown} send The evening of this match, or the last one, to the group's other phones.
 * @property {(id?: string) => unknown} sending The same, but it always shows the ways to send first.
 * @property {(id: string) => unknown} helpers One tournament, as a link or a code.
 * @property {() => unknown} phones The whole book, as a file or a code.
 * @property {() => unknown} pasteButton Nothing, except in the installed iPhone app.
 * @property {(house: RuleSet) => unknown} shareRules
 * @property {(id?: string) => unknown} tournament Without an id, the one that is being played.
 * @property {() => unknown} latestTournament That of the current group.
 * @property {(id?: string) => unknown} nextEvening Like this tournament, or like the latest.
 * @property {() => unknown} resumeTournament The one that was on screen before a reload, if any.
 * @property {() => unknown} handIn The result of the open match, which is a tournament's.
 * @property {(tournament?: string) => unknown} scan With the id of the tournament that expects a result.
 * @property {() => unknown} import
 * @property {(file: File) => unknown} receiveFile
 * @property {(text: string) => unknown} receiveText
 * @property {(hash: string) => unknown} receiveLink
 * @property {() => unknown} receiveShared What another app has shared with this one.
 * @property {() => unknown} help
 * @property {() => unknown} settings
 * @property {() => unknown} backUp Saves a backup at once.
 * @property {() => unknown} saveRescued Saves the stored data that could not be read.
 * @property {() => unknown} install
 */

const routes = /** @type {Routes} */ ({});

/** @param {Partial<Routes>} own */
export const addRoutes = (own) => Object.assign(routes, own);

/** The routes, once all of them can be taken. @type {Routes | undefined} */
export let loadedRoutes;
/** The routes that were taken before they had loaded, each with its latest arguments. @type {Map<keyof Routes, unknown[]>} */
const waiting = new Map();
/** @type {Promise<Routes> | undefined} */
let loading;

/** Load all that the first screen does without: src/rest.js, its styles and its words. */
export function loadRest() {
  const { script, styles } = named("rest");
  loading ??= Promise.all([importScript(script), loadStyles(styles), loadRestOfWords()]).then(
    () => {
      loadedRoutes = routes;
      for (const [name, args] of waiting) Reflect.apply(go[name], null, args);
      redraw();
      return routes;
    },
  );
  return loading;
}

/** Take a route, now or as soon as it has loaded. */
export const go = new Proxy(routes, {
  get:
    (_, /** @type {keyof Routes} */ name) =>
    async (/** @type {unknown[]} */ ...args) => {
      if (loadedRoutes) return Reflect.apply(routes[name], null, args);
      waiting.set(name, args);
      await loadRest();
    },
});

/** The address of a window that only shows the scoreboard, and leaves the entry to the scorer's. */
export const SCOREBOARD_ADDRESS = "#scoreboard";
export const followsScorer = () => location.hash === SCOREBOARD_ADDRESS;
