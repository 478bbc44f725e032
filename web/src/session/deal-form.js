// A draft laid out for the table: who holds a hand, what the keys do, and the deal that it comes to.

import { dealMarks, handMarks, inForce, isFree, limits } from "../engine/declared.js";
import { draftOf, fineSign, playerIn } from "./draft.js";
import { stillIn } from "./players.js";

/** @import { DealData, DeclaredMark, HandData, Rules } from "#bridge" */
/** @import { Draft, Field, Marked, PlayerDraft } from "./draft.js" */
/** @import { Outline } from "./outline.js" */

/**
 * @typedef {"out" | "hand" | "sitsOut" | "dealerSitsOut" | "absent"} Role Only a correction lists those who were not at the table.
 * @typedef {PlayerDraft & {name: string, role: Role, usesCards: boolean, filled: boolean, uncounted: boolean}} Place An uncounted hand takes the flat figure.
 *
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {Outline} match
 * @property {Place[]} places Everyone at the table for this deal, in seat order.
 * @property {(Field & {place: Place})[]} fields Every number that can be typed, top to bottom.
 * @property {Form["fields"]} blanks The hands that are missing. A blank is never 0.
 * @property {Form["fields"][number] | undefined} active
 */

/** @param {Draft} draft @param {Outline} match @param {boolean} tapCards For hands where it is not chosen yet. @returns {Form} */
export function formOf(draft, match, tapCards) {
  const places = placesOf(draft, match, tapCards);
  const hands = places.filter(({ role }) => role === "hand");
  const fields = [
    ...hands.map((place) => ({ id: place.id, adjust: false, place })),
    ...places.flatMap((place) =>
      place.adjust === null ? [] : { id: place.id, adjust: true, place },
    ),
  ];
  const blanks = fields.filter(({ adjust, place }) => !adjust && !place.filled);
  const active = fields.find((field) => sameField(field, draft.active)) ?? blanks[0] ?? fields[0];
  return { draft, match, places, fields, blanks, active };
}

/** The turn in which the deal was begun, if somebody has gone since. They still played it. @param {Draft} draft @param {Outline} match */
function overtakenTurn({ turn }, { players }) {
  const present = stillIn(players);
  const gone = players.filter((one) => !present.includes(one));
  return gone.some(({ id }) => id === turn?.dealer || turn?.playing.includes(id))
    ? turn
    : undefined;
}

/** Who deals a new deal and who takes cards. @param {Draft} draft @param {Outline} match */
export const turnOf = (draft, match) =>
  overtakenTurn(draft, match) ??
  match.turns.find(({ dealer }) => dealer === draft.dealer) ??
  match.turns.at(0);

/** @param {Draft} draft @param {Outline} match @param {boolean} tapCards @returns {Place[]} */
function placesOf(draft, match, tapCards) {
  const [{ players, rules }, turn] = [match, turnOf(draft, match)];
  const here = [
    ...stillIn(players).map(({ id }) => id),
    ...(turn ? [turn.dealer, ...turn.playing] : []),
  ];
  const present = draft.corrects ? [] : here;
  const playing = draft.corrects ? [] : (turn?.playing ?? present);
  const dealerSatOut = draft.corrects && rules.dealer_sits_out ? draft.dealer : null;
  const flat = inForce(rules).never_melded_flat;
  return players.flatMap(({ id, name }) => {
    const player = playerIn(draft, id);
    const usesCards = player.tapped ?? (tapCards && !isFree(rules));
    const counted = usesCards ? player.cards.length > 0 : player.digits !== "" || player.jokers > 0;
    const uncounted = !counted && Boolean(player.neverMelded && flat);
    const minus = Boolean(player.minus) && isFree(rules);
    const filled = counted || uncounted;
    const as = (/** @type {Role} */ role) => [
      { ...player, name, role, usesCards, filled, uncounted, minus },
    ];
    if (id === draft.out) return as("out");
    if (!present.includes(id) && player.sitsOut === null && !filled)
      return draft.corrects ? as("absent") : [];
    const byRule = player.sitsOut === null && !playing.includes(id) && !filled;
    if (byRule || (player.sitsOut && id === dealerSatOut)) return as("dealerSitsOut");
    return as(player.sitsOut ? "sitsOut" : "hand");
  });
}

/** @param {Field | null | undefined} one @param {Field | null | undefined} other */
export const sameField = (one, other) => one?.id === other?.id && one?.adjust === other?.adjust;

/** @param {Draft} draft @param {Field} field @returns {Draft} */
export const moveTo = (draft, { id, adjust }) => ({
  ...draft,
  active: { id, adjust },
  fresh: true,
  signed: false,
});

/** @param {Draft} draft @param {string} id @param {Partial<PlayerDraft>} changes @returns {Draft} */
export function withPlayer(draft, id, changes) {
  const others = draft.entries.filter((one) => one.id !== id);
  return { ...draft, entries: [...others, { ...playerIn(draft, id), ...changes }] };
}

/** The change that sets a mark, or takes it off. @param {Marked} marked @param {DeclaredMark} mark @returns {Marked} */
export const toggled = (marked, { field }) => ({ [field]: !marked[field] });

/** @param {PlayerDraft} player @param {Rules} rules */
export const adjustSign = ({ credit }, rules) => (credit ? -1 : 1) * fineSign(rules);

/** @param {PlayerDraft} player @param {Rules} rules */
export const adjustOf = (player, rules) => adjustSign(player, rules) * Number(player.adjust);

/** @param {Form} form */
export const dealNumber = ({ draft, match }) => (draft.corrects?.index ?? match.played) + 1;

/** The next blank hand after the active one, going round. @param {Form} form */
export function nextBlank({ fields, blanks, active }) {
  const order = fields.map(({ id }) => id);
  const from = order.indexOf(active?.id ?? "");
  return blanks.find(({ id }) => order.indexOf(id) > from) ?? blanks.at(0);
}

/** Change the active field, which then stays active although it is no longer blank. @param {Form} form @param {(place: Place, adjust: boolean) => Partial<PlayerDraft>} change @returns {Draft} */
export function withActive({ draft, active }, change) {
  if (!active) return draft;
  const { id, adjust, place } = active;
  const tapped = adjust ? place.tapped : place.usesCards;
  return { ...withPlayer(draft, id, { tapped, ...change(place, adjust) }), active: { id, adjust } };
}

/** Null if the number would be too large. @param {Form} form @param {string} digit */
export function typeDigit(form, digit) {
  const { draft, active } = form;
  const present = active?.adjust ? active.place.adjust : active?.place.digits;
  const number = Number((draft.fresh ? "" : (present ?? "")) + digit);
  if (number > limits.number) return null;
  const replacesSign = draft.fresh && !draft.signed;
  const typed = withActive(form, (_, adjust) =>
    adjust
      ? { adjust: `${number}` }
      : { digits: `${number}`, ...(replacesSign && { minus: false }) },
  );
  return { ...typed, fresh: false };
}

/** The minus key, which may come before or after the digits. @param {Form} form @returns {Draft} */
export const turnSign = (form) => ({
  ...withActive(form, ({ minus }) => ({ minus: !minus })),
  signed: true,
});

/** A joker can also be added to a typed number. @param {Form} form @param {string} card */
export const addCard = (form, card) =>
  withActive(form, (place) =>
    place.usesCards ? { cards: [...place.cards, card] } : { jokers: place.jokers + 1 },
  );

/** @param {Form} form @param {number} index */
export const takeBack = (form, index) =>
  withActive(form, (place) =>
    place.usesCards
      ? { cards: place.cards.filter((_, at) => at !== index) }
      : { jokers: place.jokers - 1 },
  );

/** @param {Form} form @returns {Draft} */
export function erase(form) {
  const erased = withActive(form, (place, adjust) => {
    if (adjust) return { adjust: place.adjust?.slice(0, -1) ?? "" };
    if (place.usesCards) return { cards: place.cards.slice(0, -1) };
    if (place.digits) return { digits: place.digits.slice(0, -1) };
    return { jokers: Math.max(0, place.jokers - 1), minus: false };
  });
  return { ...erased, fresh: false };
}

/** @param {Marked} marked @param {DeclaredMark[]} marks */
export const marksOn = (marked, marks) => marks.filter(({ field }) => marked[field]);

/** @param {Marked} marked @param {DeclaredMark[]} marks */
const flags = (marked, marks) =>
  Object.fromEntries(marksOn(marked, marks).map(({ key }) => [key, true]));

/** @param {Place} place @param {Rules} rules @returns {HandData} */
function handOf(place, rules) {
  const { cards, digits, jokers, usesCards, minus } = place;
  const points = minus ? 0 - Number(digits) : Number(digits);
  const held = usesCards ? { cards } : { points, ...(jokers && { jokers }) };
  return {
    ...(place.uncounted ? { points: rules.never_melded_flat } : held),
    ...flags(place, handMarks),
  };
}

/** @param {Place} place */
export const sitsOut = ({ role }) => role === "sitsOut" || role === "dealerSitsOut";

/** The facts entered so far; blank hands are left out. @param {Form} form @returns {DealData} */
export function dealOf({ draft, places, match }) {
  const { rules } = match;
  const dealer = draft.dealer ?? overtakenTurn(draft, match)?.dealer;
  const hands = places.filter((place) => place.role === "hand" && place.filled);
  const averages = places.filter((place) => sitsOut(place) && place.average);
  return {
    id: draft.id,
    out: draft.out,
    hands: Object.fromEntries([
      ...hands.map((place) => [place.id, handOf(place, rules)]),
      ...averages.map(({ id }) => [id, { average: true }]),
    ]),
    ...flags(draft, dealMarks),
    adjust: Object.fromEntries(
      places.map((place) => [place.id, adjustOf(place, rules)]).filter(([, amount]) => amount),
    ),
    ...(dealer !== undefined && { dealer }),
  };
}

/** Whether leaving the draft would lose anything. @param {Form} form */
export function holdsWork(form) {
  const { draft, match } = form;
  if (!draft.corrects) {
    const touched = (/** @type {PlayerDraft} */ player) =>
      player.sitsOut ||
      player.digits ||
      player.jokers ||
      player.cards.length ||
      player.adjust ||
      marksOn(player, handMarks).length;
    return marksOn(draft, dealMarks).length > 0 || draft.entries.some(touched);
  }
  const untouched = { ...draftOf(match, draft.corrects.was, draft.corrects.index), id: draft.id };
  return JSON.stringify(dealOf(form)) !== JSON.stringify(dealOf(formOf(untouched, match, false)));
}
