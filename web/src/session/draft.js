// A deal that is being entered or corrected, as it is stored.

import { newDealId } from "../data/record.js";
import { dealMarks, handMarks, highestWins } from "../engine/declared.js";
import { wasIn } from "./players.js";

/** @import { DealData, DeclaredMark, HandData, MarkField, Rules } from "#bridge" */
/** @import { Outline } from "./outline.js" */

/**
 * @typedef {object} PlayerFields What was entered for one player.
 * @property {string} id
 * @property {boolean | null} sitsOut If it is null, the rules decide.
 * @property {boolean | null} tapped Whether `cards` count, or `digits` and `jokers`; null until chosen.
 * @property {string} digits
 * @property {boolean} [minus] Under free scoring, the digits stand for a number below zero.
 * @property {number} jokers
 * @property {string[]} cards
 * @property {string | null} adjust The digits of a fine or credit, if there is one.
 * @property {boolean} credit
 * @property {boolean} [average] They sit out and record the average of the deal.
 *
 * @typedef {{id: string, adjust: boolean}} Field A player's hand, or their fine.
 *
 * @typedef {object} DraftFields
 * @property {string} id Becomes the id of a new deal, so that it cannot be recorded twice.
 * @property {string} match
 * @property {{index: number, was: DealData} | null} corrects
 * @property {string | null} out
 * @property {string | null} dealer
 * @property {PlayerDraft[]} entries One for each player for whom anything was entered.
 * @property {Field | null} active
 * @property {boolean} fresh The next digit replaces the active number.
 * @property {boolean} [signed] The minus key was pressed since then, so that digit keeps the sign.
 * @property {{dealer: string, playing: string[]} | undefined} [turn] Who dealt and took cards when it was begun.
 * @property {string[]} [seen] The deals that the sheet ended with when it was begun.
 * @property {boolean} showing On screen when the page was last seen.
 *
 * @typedef {Partial<Record<MarkField, boolean>>} Marked A mark that is missing is not set.
 * @typedef {PlayerFields & Marked} PlayerDraft
 * @typedef {DraftFields & Marked} Draft
 */

/** @param {any} player */
const isPlayerDraft = (player) =>
  typeof player?.id === "string" &&
  typeof player.digits === "string" &&
  Number.isInteger(player.jokers) &&
  Array.isArray(player.cards) &&
  (player.adjust === null || typeof player.adjust === "string");

/** @param {any} draft */
export const isDraft = (draft) =>
  typeof draft?.id === "string" &&
  (draft.corrects === null || draft.corrects?.was?.hands instanceof Object) &&
  Array.isArray(draft.entries) &&
  draft.entries.every(isPlayerDraft);

/** Ids come from files, so one such as "constructor" must not find an inherited value. @template T @param {Record<string, T> | undefined} byId @param {string} id */
export const own = (byId, id) => (byId && Object.hasOwn(byId, id) ? byId[id] : undefined);

/** @param {string} id @returns {PlayerDraft} */
const blank = (id) => ({
  id,
  sitsOut: null,
  tapped: null,
  digits: "",
  jokers: 0,
  cards: [],
  adjust: null,
  credit: false,
});

/** @param {Draft} draft @param {string} id */
export const playerIn = (draft, id) => draft.entries.find((one) => one.id === id) ?? blank(id);

/** @param {Outline} match @param {string | null} out @returns {Draft} */
export function newDraft(match, out) {
  return {
    id: newDealId(),
    match: match.id,
    corrects: null,
    out,
    dealer: null,
    entries: [],
    active: null,
    fresh: false,
    showing: true,
  };
}

/** @param {DealData | HandData} data @param {DeclaredMark[]} marks @returns {Marked} */
const marksIn = (data, marks) =>
  Object.fromEntries(marks.filter(({ key }) => data[key]).map(({ field }) => [field, true]));

/** A draft that is filled from a recorded deal. @param {Outline} match @param {DealData} deal @param {number | null} index Null makes it a new deal rather than a correction. @returns {Draft} */
export function draftOf(match, deal, index) {
  const at = index ?? match.played;
  const entries = match.players.flatMap((player) => {
    const { id } = player;
    const [held, adjust] = [own(deal.hands, id), own(deal.adjust, id)];
    const hand = held?.average ? undefined : held;
    const played = Boolean(hand) || id === deal.out;
    if (!played && !held && !adjust && !wasIn(player, at)) return [];
    return {
      ...blank(id),
      sitsOut: !played,
      ...(hand && {
        tapped: Boolean(hand.cards),
        digits: hand.cards ? "" : String(Math.abs(hand.points ?? 0)),
        minus: (hand.points ?? 0) < 0,
        jokers: hand.jokers ?? 0,
        cards: hand.cards ?? [],
        ...marksIn(hand, handMarks),
      }),
      ...(held?.average && { average: true }),
      ...(adjust && {
        adjust: String(Math.abs(adjust)),
        credit: adjust * fineSign(match.rules) < 0,
      }),
    };
  });
  return {
    ...newDraft(match, deal.out ?? null),
    ...marksIn(deal, dealMarks),
    corrects: index === null ? null : { index, was: deal },
    dealer: deal.dealer ?? null,
    entries,
    fresh: true,
  };
}

/** @param {Draft} draft @param {DeclaredMark} mark */
export const canMark = (draft, { needsOut }) => !needsOut || draft.out !== null;

/** If nobody went out, the marks that need somebody out are taken off. @param {Draft} draft @param {string | null} out @returns {Draft} */
export function withOut(draft, out) {
  if (out === draft.out) return draft;
  const next = { ...draft, out, active: null, fresh: true };
  /** @param {Marked} marked @param {DeclaredMark[]} marks @returns {Marked} */
  const lost = (marked, marks) =>
    Object.fromEntries(
      marks
        .filter((one) => marked[one.field] && !canMark(next, one))
        .map((one) => [one.field, false]),
    );
  const entries = draft.entries.map((player) => ({ ...player, ...lost(player, handMarks) }));
  return { ...next, ...lost(draft, dealMarks), entries };
}

/** The sign of a fine, which always worsens the total. @param {Rules} rules */
export const fineSign = (rules) => (highestWins(rules) ? -1 : 1);
