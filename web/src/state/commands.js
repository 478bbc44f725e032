// What the scorer can do to the open match.

import { call, engine, engineReady, Refusal } from "../engine/engine.js";
import { onOpenChange } from "../storage/open-match.js";
import { newId, newRecord } from "../storage/record.js";
import { fileHeader } from "./declared.js";
import { rememberTable } from "./preferences.js";
import { refusal } from "./refusal.js";
import { catchUp, commit, inTurn, reconcile, scoreNow, scoreOpenMatch, table } from "./store.js";
import { stepped, withFile } from "./undo.js";
import { factsOf, seated } from "./view.js";

/** @import { DealData, Label, MatchRecord } from "../storage/record.js" */
/** @import { Rules } from "./declared.js" */
/** @import { Scored } from "./store.js" */
/** @import { Facts, Seat, View } from "./view.js" */

/**
 * @typedef {object} Listeners
 * @property {() => void} changedElsewhere
 * @property {(deal: DealData, refusal: Refusal) => void} refused A waiting deal was not accepted.
 * @property {() => void} scored Deals that were waiting are now on the sheet.
 */

/** @type {Listeners} */
let listeners;

/** Load the open match from localStorage at once, and look after it from then on. @param {Listeners} given */
export function loadMatch(given) {
  listeners = given;
  catchUp();
  engineReady.then(() => inTurn(() => scoreOpenMatch().then(scoreQueued)));
  onOpenChange(() =>
    inTurn(async () => {
      if (catchUp()) listeners.changedElsewhere();
      await scoreQueued();
    }),
  );
  // A page that was frozen, or whose localStorage is full, has missed the other tabs' signals.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) inTurn(() => reconcile().then(scoreQueued));
  });
  return inTurn(reconcile);
}

/** Score the deals that wait in the open match, if Python is there. Call it in turn. */
export async function scoreQueued() {
  while (engine.phase === "ready" && table.record?.queue.length) {
    const { id } = table.record;
    let scored = false;
    await commit((open) => {
      const record = stillOpen(open, id);
      const [deal, ...queue] = record.queue;
      if (!deal) return { record, view: table.view };
      try {
        const next = withDeal({ ...record, queue }, deal);
        scored = queue.length === 0;
        return next;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        listeners.refused(deal, error);
        return { record: { ...record, queue }, view: table.view };
      }
    });
    if (scored) listeners.scored();
  }
}

/** The open match as far as the page knows it, scored or not. @returns {{rules: Rules, players: Seat[], played: number} | null} */
export function outline() {
  const { record, view } = table;
  const known = record && (view ?? factsOf(record.file));
  if (!record || !known) return null;
  const recorded = "rows" in known ? known.rows.length : known.deals.length;
  return { rules: known.rules, players: known.players, played: recorded + record.queue.length };
}

/** @returns {Facts | null} */
export const openFacts = () => table.record && factsOf(table.record.file);

/** @param {MatchRecord | null} open @param {string | undefined} id */
function stillOpen(open, id) {
  if (!open || open.id !== id) throw refusal("match_closed");
  return open;
}

/** @param {MatchRecord} record @param {string} kind @param {object} args @param {Omit<Label, "kind">} about @returns {Scored} */
function edited(record, kind, args, about) {
  const { file, view } = call("game.edit", { file: record.file, kind, arguments: args });
  const deal = kind === "add_deal" ? { deal: view.rows.length } : {};
  return { record: withFile(record, file, { kind, ...about, ...deal }), view };
}

/** @param {MatchRecord} record @param {DealData} deal */
const withDeal = (record, deal) => edited(record, "add_deal", { deal }, {});

/**
 * Make one of the core's edits to the open match, as a step that can be undone.
 * @param {string} kind
 * @param {object} args
 * @param {Omit<Label, "kind">} [about] What the undo message names.
 * @param {() => void} [shown] Called when it is on screen, a moment before it is safe on disk.
 */
export async function editMatch(kind, args, about = {}, shown = undefined) {
  await changeOpen((record) => edited(record, kind, args, about), shown);
}

/** @param {(record: MatchRecord) => Scored} change @param {() => void} [shown] */
async function changeOpen(change, shown) {
  const id = table.record?.id;
  await engineReady;
  await inTurn(async () => {
    const before = table.view;
    await commit((open) => change(stillOpen(open, id)), shown);
    if (before && table.view) followTable(before, table.view);
  });
}

/** The next new match starts from the table as it is now. @param {View} before @param {View} after */
function followTable(before, after) {
  const names = (/** @type {Seat[]} */ players) => players.map((player) => player.name);
  const [was, now] = [before, after].map((view) =>
    JSON.stringify([names(seated(view.players)), view.rematchRules]),
  );
  if (was === now) return;
  const respelt = names(before.players).filter((name) => !names(after.players).includes(name));
  rememberTable(names(seated(after.players)), after.rematchRules, respelt);
}

/** Record a deal. Until Python has started it is stored and waits. @param {DealData} deal @param {() => void} shown */
export function addDeal(deal, shown) {
  const id = table.record?.id;
  return inTurn(async () => {
    await commit((open) => {
      const record = stillOpen(open, id);
      if (engine.phase === "ready" && record.queue.length === 0) return withDeal(record, deal);
      const queue = [...record.queue.filter((one) => one.id !== deal.id), deal];
      return { record: { ...record, queue }, view: table.view };
    }, shown);
    await scoreQueued();
  });
}

/** Returns what was undone or redone. @param {"undo" | "redo"} way @returns {Promise<Label | undefined>} */
export async function step(way) {
  /** @type {Label | undefined} */
  let label;
  await changeOpen((open) => {
    label = open[way].at(-1)?.label;
    const record = stepped(open, way);
    return { record, view: scoreNow(record.file) };
  });
  return label;
}

/** Now, in ISO 8601 with the local offset, so that an evening keeps its date anywhere. */
export function timestamp(now = new Date()) {
  const offset = -now.getTimezoneOffset();
  const clock = (/** @type {number} */ ms) => new Date(ms).toISOString();
  const zone = (offset < 0 ? "-" : "+") + clock(Math.abs(offset) * 60_000).slice(11, 16);
  return clock(now.getTime() + offset * 60_000).slice(0, 19) + zone;
}

/** Open a new match; the old one stays stored. @param {string[]} names @param {Rules} rules @param {() => void} [shown] */
export function startMatch(names, rules, shown) {
  const id = newId();
  const players = names.map((name, seat) => ({ id: String.fromCharCode(97 + seat), name }));
  const file = JSON.stringify({
    ...fileHeader,
    id,
    created: timestamp(),
    rules,
    players,
    deals: [],
  });
  rememberTable(names, rules);
  return inTurn(() => commit(() => ({ record: newRecord(id, file), view: scoreNow(file) }), shown));
}
