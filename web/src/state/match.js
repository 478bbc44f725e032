// What the scorer can do to the open match.

import { call, engine, engineReady, Refusal } from "../engine/engine.js";
import { onOpenChange } from "../storage/open-match.js";
import { newId, newRecord } from "../storage/record.js";
import { fileHeader } from "./declared.js";
import { rememberTable } from "./preferences.js";
import { stepped, withFile } from "./steps.js";
import { catchUp, commit, inTurn, reconcile, scoreNow, scoreOpenMatch, table } from "./table.js";
import { factsOf } from "./view.js";

/** @import { DealData, Label, MatchRecord } from "../storage/record.js" */
/** @import { Rules } from "./declared.js" */
/** @import { Scored } from "./table.js" */
/** @import { Facts, Seat } from "./view.js" */

/**
 * @typedef {object} Listeners
 * @property {() => void} changedElsewhere
 * @property {(deal: DealData, refusal: Refusal) => void} refused A waiting deal was not accepted.
 * @property {() => void} scored Deals that were waiting are now on the sheet.
 */

/** Load the open match from localStorage at once, and look after it from then on. @param {Listeners} listeners */
export function loadMatch(listeners) {
  catchUp();
  inTurn(reconcile);
  const scoreWaiting = () => scoreQueue(listeners);
  engineReady.then(() => inTurn(() => scoreOpenMatch().then(scoreWaiting)));
  onOpenChange(() =>
    inTurn(async () => {
      if (catchUp()) listeners.changedElsewhere();
      await scoreWaiting();
    }),
  );
  // A page that was frozen, or whose localStorage is full, has missed the other tabs' signals.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) inTurn(() => reconcile().then(scoreWaiting));
  });
  scoreQueued = scoreWaiting;
}

/** Score the deals that wait in the open match, if Python is there. Call it in turn. */
export let scoreQueued = async () => {};

/** @param {Listeners} listeners */
async function scoreQueue({ refused, scored }) {
  let any = false;
  while (engine.phase === "ready" && table.record?.queue.length) {
    await commit((open) => {
      const [deal, ...queue] = open?.queue ?? [];
      if (!open || !deal) return { record: stillOpen(open, open?.id), view: table.view };
      try {
        const next = withDeal({ ...open, queue }, deal);
        any = true;
        return next;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused(deal, error);
        return { record: { ...open, queue }, view: table.view };
      }
    });
  }
  if (any) scored();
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
  if (!open || open.id !== id) throw new Refusal("match_closed", {});
  return open;
}

/** @param {MatchRecord} record @param {string} kind @param {object} args @param {Omit<Label, "kind">} about @returns {Scored} */
function edited(record, kind, args, about) {
  const { file, view } = call("play.edit", { file: record.file, kind, arguments: args });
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
  const id = table.record?.id;
  await engineReady;
  await inTurn(() => commit((open) => edited(stillOpen(open, id), kind, args, about), shown));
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
  const id = table.record?.id;
  /** @type {Label | undefined} */
  let label;
  await engineReady;
  await inTurn(() =>
    commit((open) => {
      const record = stepped(stillOpen(open, id), way);
      label = open?.[way].at(-1)?.label;
      return { record, view: scoreNow(record.file) };
    }),
  );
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
  const file = JSON.stringify({ ...fileHeader, id, created: timestamp(), rules, players, deals: [] });
  rememberTable(names, rules);
  return inTurn(() => commit(() => ({ record: newRecord(id, file), view: scoreNow(file) }), shown));
}
