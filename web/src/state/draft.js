// A deal being entered: what the keys do to it, and how it becomes the facts of a deal.

import { newId } from "../storage/record.js";
import { outline } from "./commands.js";
import { limits } from "./declared.js";
import { preferences } from "./preferences.js";
import { table } from "./store.js";
import { seated } from "./view.js";

/** @import { Draft, Entry, Field } from "./stored-drafts.js" */
/** @import { DealData, HandData } from "../storage/record.js" */
/** @typedef {Entry & {name: string, role: "out" | "hand" | "sitsOut" | "dealerSitsOut"}} Place */

export const JOKER = "JK";

/** Ids come from files, so "constructor" is as good an id as any. @template T @param {Record<string, T> | undefined} byId @param {string} id */
export const own = (byId, id) => (byId && Object.hasOwn(byId, id) ? byId[id] : undefined);

/** @param {string} id @returns {Entry} */
const blank = (id) => ({
  id,
  sitsOut: null,
  tapped: null,
  digits: "",
  jokers: 0,
  cards: [],
  neverMelded: false,
  adjust: null,
  credit: false,
});

/** Who deals, starts and takes cards next; unknown until Python has scored the match once. */
export function comingTurn() {
  const turns = table.view?.turns;
  return turns?.[(table.record?.queue.length ?? 0) % turns.length];
}

/** @param {string | null} out @returns {Draft} */
export function newDraft(out) {
  return {
    id: newId(),
    match: table.record?.id ?? "",
    corrects: null,
    out,
    handRomme: false,
    dealer: null,
    entries: [],
    active: null,
    fresh: false,
    showing: true,
  };
}

/** A draft that holds a recorded deal. @param {DealData} deal @param {number | null} index Null enters it anew. @returns {Draft} */
export function draftOf(deal, index) {
  const at = index ?? outline()?.played ?? 0;
  const entries = (outline()?.players ?? []).flatMap(({ id, joinedAfter, leftAfter }) => {
    const [hand, adjust] = [own(deal.hands, id), own(deal.adjust, id)];
    const played = Boolean(hand) || id === deal.out;
    if (!played && !adjust && (at < joinedAfter || at >= (leftAfter ?? Infinity))) return [];
    return {
      ...blank(id),
      sitsOut: !played,
      ...(hand && {
        tapped: Boolean(hand.cards),
        digits: hand.cards ? "" : String(hand.points ?? 0),
        jokers: hand.jokers ?? 0,
        cards: hand.cards ?? [],
        neverMelded: hand.never_melded ?? false,
      }),
      ...(adjust && { adjust: String(Math.abs(adjust)), credit: adjust < 0 }),
    };
  });
  return {
    ...newDraft(deal.out ?? null),
    corrects: index === null ? null : { index, was: deal },
    handRomme: deal.hand_romme ?? false,
    dealer: deal.dealer ?? null,
    entries,
    fresh: true,
  };
}

/** @param {Entry} entry */
export const usesCards = (entry) => entry.tapped ?? preferences().tapCards;

/** A blank is never 0. @param {Entry} entry */
export const isFilled = (entry) =>
  usesCards(entry) ? entry.cards.length > 0 : entry.digits !== "" || entry.jokers > 0;

let known = { from: /** @type {unknown[]} */ ([]), places: /** @type {Place[]} */ ([]) };

/** Everyone at the table for this deal, in seat order. One key press asks many times. @param {Draft} draft */
export function places(draft) {
  const from = [draft, table.record, table.view, preferences().tapCards];
  if (from.some((one, at) => one !== known.from[at])) known = { from, places: seat(draft) };
  return known.places;
}

/** @param {Draft} draft @returns {Place[]} */
function seat(draft) {
  const players = outline()?.players ?? [];
  const present = draft.corrects ? [] : seated(players).map(({ id }) => id);
  const turn = table.view?.turns.find(({ dealer }) => dealer === draft.dealer) ?? comingTurn();
  const playing = draft.corrects ? [] : (turn?.playing ?? present);
  const dealerSatOut = draft.corrects && outline()?.rules.dealer_sits_out ? draft.dealer : null;
  return players.flatMap(({ id, name }) => {
    const entry = draft.entries.find((one) => one.id === id) ?? blank(id);
    const listed = present.includes(id) || entry.sitsOut !== null || isFilled(entry);
    if (id === draft.out) return { ...entry, name, role: "out" };
    if (!listed) return [];
    const byRule = entry.sitsOut === null && !playing.includes(id) && !isFilled(entry);
    if (byRule || (entry.sitsOut && id === dealerSatOut)) {
      return { ...entry, name, role: "dealerSitsOut" };
    }
    return { ...entry, name, role: entry.sitsOut ? "sitsOut" : "hand" };
  });
}

/** Every number that can be typed, top to bottom. @param {Draft} draft @returns {(Field & {place: Place})[]} */
export function fields(draft) {
  const all = places(draft);
  return [
    ...all.flatMap((place) =>
      place.role === "hand" ? { id: place.id, adjust: false, place } : [],
    ),
    ...all.flatMap((place) => (place.adjust === null ? [] : { id: place.id, adjust: true, place })),
  ];
}

/** @param {Draft} draft */
export const blankHands = (draft) =>
  fields(draft).filter(({ adjust, place }) => !adjust && !isFilled(place));

/** @param {Field | null | undefined} one @param {Field | null | undefined} other */
export const sameField = (one, other) => one?.id === other?.id && one?.adjust === other?.adjust;

/** @param {Draft} draft */
export function activeField(draft) {
  const all = fields(draft);
  return all.find((field) => sameField(field, draft.active)) ?? blankHands(draft)[0] ?? all[0];
}

/** @param {Draft} draft @param {Field} field @returns {Draft} */
export const moveTo = (draft, { id, adjust }) => ({
  ...draft,
  active: { id, adjust },
  fresh: true,
});

/** The next blank hand after the active one, going round. @param {Draft} draft */
export function nextBlank(draft) {
  const order = fields(draft).map(({ id }) => id);
  const from = order.indexOf(activeField(draft)?.id ?? "");
  const blanks = blankHands(draft);
  return blanks.find(({ id }) => order.indexOf(id) > from) ?? blanks[0];
}

/** @param {Draft} draft @param {string} id @param {Partial<Entry>} changes @returns {Draft} */
export function withEntry(draft, id, changes) {
  const entry = draft.entries.find((one) => one.id === id) ?? blank(id);
  const others = draft.entries.filter((one) => one.id !== id);
  return { ...draft, entries: [...others, { ...entry, ...changes }] };
}

/** Change the active field, which then stays active although it is no longer blank. @param {Draft} draft @param {(place: Place, adjust: boolean) => Partial<Entry>} change @returns {Draft} */
export function withActive(draft, change) {
  const field = activeField(draft);
  if (!field) return draft;
  const { id, adjust, place } = field;
  const tapped = adjust ? place.tapped : usesCards(place);
  return { ...withEntry(draft, id, { tapped, ...change(place, adjust) }), active: { id, adjust } };
}

/** Null if the number would be too large. @param {Draft} draft @param {string} digit */
export function typeDigit(draft, digit) {
  const field = activeField(draft);
  const present = field?.adjust ? field.place.adjust : field?.place.digits;
  const number = Number((draft.fresh ? "" : (present ?? "")) + digit);
  if (number > limits.number) return null;
  const typed = withActive(draft, (_, adjust) => ({ [adjust ? "adjust" : "digits"]: `${number}` }));
  return { ...typed, fresh: false };
}

/** A joker can also be added to a typed number. @param {Draft} draft @param {string} card */
export const addCard = (draft, card) =>
  withActive(draft, (place) =>
    usesCards(place) ? { cards: [...place.cards, card] } : { jokers: place.jokers + 1 },
  );

/** @param {Draft} draft @param {number} index */
export const takeBack = (draft, index) =>
  withActive(draft, (place) =>
    usesCards(place)
      ? { cards: place.cards.filter((_, at) => at !== index) }
      : { jokers: place.jokers - 1 },
  );

/** @param {Draft} draft @returns {Draft} */
export function erase(draft) {
  const erased = withActive(draft, (place, adjust) => {
    if (adjust) return { adjust: place.adjust ? place.adjust.slice(0, -1) : null };
    if (usesCards(place)) return { cards: place.cards.slice(0, -1) };
    if (place.digits) return { digits: place.digits.slice(0, -1) };
    return { jokers: Math.max(0, place.jokers - 1) };
  });
  return { ...erased, fresh: false };
}

/** @param {Draft} draft @param {string | null} out @returns {Draft} */
export function withOut(draft, out) {
  if (out === draft.out) return draft;
  return { ...draft, out, handRomme: draft.handRomme && out !== null, active: null, fresh: true };
}

/** @param {Draft} draft @param {string} id @param {number} points */
export const withAdjust = (draft, id, points) =>
  withEntry(draft, id, { adjust: String(Math.abs(points)), credit: points < 0 });

/** @param {Entry} entry */
export const adjustOf = ({ adjust, credit }) => (credit ? -1 : 1) * Number(adjust);

/** @param {Entry} entry @returns {HandData} */
function handOf(entry) {
  const { cards, digits, jokers, neverMelded } = entry;
  const held = usesCards(entry) ? { cards } : { points: Number(digits), ...(jokers && { jokers }) };
  return { ...held, ...(neverMelded && { never_melded: true }) };
}

/** The facts entered so far; blank hands are left out. @param {Draft} draft @returns {DealData} */
export function dealOf(draft) {
  const all = places(draft);
  const hands = all.filter((place) => place.role === "hand" && isFilled(place));
  const adjusted = all.filter(adjustOf);
  return {
    id: draft.id,
    out: draft.out,
    hands: Object.fromEntries(hands.map((place) => [place.id, handOf(place)])),
    hand_romme: draft.handRomme,
    adjust: Object.fromEntries(adjusted.map((place) => [place.id, adjustOf(place)])),
    ...(draft.dealer !== null && { dealer: draft.dealer }),
  };
}

/** Whether leaving the draft would lose anything. @param {Draft} draft */
export function holdsWork(draft) {
  if (!draft.corrects) {
    const marked = (/** @type {Entry} */ entry) =>
      entry.digits || entry.jokers || entry.cards.length || entry.adjust || entry.neverMelded;
    return draft.handRomme || draft.entries.some((entry) => entry.sitsOut || marked(entry));
  }
  const untouched = { ...draftOf(draft.corrects.was, draft.corrects.index), id: draft.id };
  return JSON.stringify(dealOf(draft)) !== JSON.stringify(dealOf(untouched));
}
