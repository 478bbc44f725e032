// A match as facts, and the match file that they spell.
//
// Its keys are `deal/ID` and `player/ID` with their parts, `rule/KEY`, `seats`, `in/GROUP` and the
// file's other fields. `pair/ID+ID`, `double` and `kept` hold the answers to questions.

import { allRules, dealMarks, formats, handMarks, highestWins } from "../../engine/declared.js";
import { scoredPart } from "../deals.js";
import { canonical } from "../digest.js";
import { distinct, markOf } from "../document.js";
import { dealIds } from "./deal-ids.js";
import { areAlike, DealOrder, isOnSheet, pairKey, parentKeys, TWO_DEALS } from "./deal-order.js";
import { given, idIn, keyOf, placePeople, ruleFacts, unlessEmpty } from "./facts.js";

/** @import { DeclaredMark } from "#bridge" */
/** @import { Document } from "../document.js" */
/** @import { Option } from "../record.js" */
/** @import { Row } from "./deal-order.js" */
/** @import { Change, Facts, Reader, Spelling } from "./facts.js" */

const FIELDS = ["created", "finished", "next_dealer", "agreed_end", "copy_of", "tally", "follows"];
const NOT_EXTRA = [...FIELDS, "format", "version", "id", "note", "tournament", "merge"];

/**
 * A fine always hurts, so it is stored as under penalty points. A deal then keeps its meaning if
 * another phone turns the ranking meanwhile. Turning twice gives the file's form back.
 * @param {any} deal @param {any} rules
 */
function turned(deal, rules) {
  if (!(deal?.adjust instanceof Object) || !highestWins(allRules(rules))) return deal;
  const fines = Object.entries(deal.adjust).map(([id, one]) => [
    id,
    typeof one === "number" ? -one : one,
  ]);
  return { ...deal, adjust: Object.fromEntries(fines) };
}

/** @param {any} deal @param {any} rules */
const contentOf = (deal, rules) => turned(scoredPart(deal), rules);

/** In a file that is older than a mark, its key is an unknown field. @param {any} data @param {DeclaredMark[]} marks @param {number} version @param {string[]} [more] Other such keys. */
function withoutLaterMarks(data, marks, version, more = []) {
  const later = [...more, ...marks.flatMap((mark) => (mark.version > version ? mark.key : []))];
  /** @param {string} key @returns {string} */
  const free = (key) => (key in data ? free(`unknown_${key}`) : key);
  return Object.fromEntries(
    Object.entries(data).map(([key, one]) => [later.includes(key) ? free(key) : key, one]),
  );
}

/** @param {any} deal @param {number} version */
function inNewestVersion(deal, version) {
  if (version >= formats.matchVersion) return deal;
  const hands = Object.entries(deal.hands).map(([id, hand]) => [
    id,
    withoutLaterMarks(hand, handMarks, version),
  ]);
  const isTime = /^\d{4}-\d\d-\d\d/.test(deal.played) && Date.parse(deal.played);
  const own = withoutLaterMarks(deal, dealMarks, version, isTime ? [] : ["played"]);
  return { ...own, hands: Object.fromEntries(hands) };
}

/** @param {Document} doc @param {any} data @param {boolean} byPlace */
function identified(doc, data, byPlace) {
  /** @type {any[]} */
  const deals = data.deals.map((/** @type {any} */ deal) => inNewestVersion(deal, data.version));
  const known = deals.map((deal) => ({
    id: typeof deal.id === "string" ? deal.id : undefined,
    content: contentOf(deal, data.rules),
  }));
  const ids = dealIds(doc, doc.values("id")[0], known, byPlace);
  return { ...data, deals: deals.map((deal, at) => ({ ...deal, id: ids[at] })) };
}

/** @type {Spelling["factsOf"]} */
function factsOf({ rules, players, deals, rules_name, rules_note, rules_id, ...fields }) {
  const named = { rules_name, rules_note, rules_id };
  const extra = Object.entries(fields).filter(([key]) => !NOT_EXTRA.includes(key));
  /** @type {Facts} */
  const facts = new Map([
    ...[...FIELDS, "note", "tournament"].map(
      (key) => /** @type {const} */ ([key, fields[key] || null]),
    ),
    ["set", Object.values(named).some(Boolean) ? named : null],
    ["extra", unlessEmpty(Object.fromEntries(extra))],
    ...ruleFacts(rules),
  ]);
  /** The id of the last of so many deals, which holds when others are added or removed. @param {number} played */
  const anchor = (played) =>
    played > 0 && deals.length ? [(deals[played - 1] ?? deals.at(-1)).id] : [];
  for (const { id, name, start, joined_after: joined, left_after: left, ...more } of players) {
    const key = keyOf("player", id);
    if (facts.has(key)) throw new Error("A player's id is repeated");
    facts
      .set(key, true)
      .set(`${key}/name`, name ?? null)
      .set(`${key}/start`, start || null);
    facts.set(`${key}/joined`, joined ? anchor(joined) : null);
    facts.set(`${key}/left`, (left ?? null) === null ? null : anchor(left));
    facts.set(`${key}/extra`, unlessEmpty(more));
  }
  for (const deal of deals) {
    const key = keyOf("deal", deal.id);
    facts.set(key, contentOf(deal, rules)).set(`${key}/dealer`, deal.dealer ?? null);
    facts.set(`${key}/played`, deal.played ?? null);
  }
  return facts;
}

/** @param {Change} change */
function place(change) {
  const { doc, after, was, writes, isEdit, byPlace, follows } = change;
  placePeople(change, "player", "players");
  /** @type {string[]} */
  const keys = after.deals.map((/** @type {any} */ { id }) => keyOf("deal", id));
  const isKnown = keys.map((key) => doc.values(key).length > 0);
  const lastKnown = isKnown.lastIndexOf(true);
  /** @param {string} key @param {string[]} parents */
  const follow = (key, parents) =>
    writes.set(
      `${key}/after`,
      parents.map((one) => one.slice("deal/".length)),
    );
  for (const [at, key] of keys.entries()) {
    const previous = at > 0 ? [keys[at - 1]] : [];
    if (!isKnown[at])
      follow(
        key,
        isEdit && at === lastKnown + 1
          ? (follows?.map((id) => keyOf("deal", id)) ?? new DealOrder(doc).last)
          : previous,
      );
    else if (at > 0 && !isKnown[at - 1] && (isEdit || byPlace))
      follow(key, [...parentKeys(doc, key), ...previous]);
  }
  // Whoever came or went after a deal that is now removed stays anchored to it.
  for (const [key, value] of isEdit ? writes : []) {
    const [old] = /\/(joined|left)$/.test(key) ? (was.get(key) ?? []) : [];
    const isMoved = old !== undefined && writes.get(keyOf("deal", old)) === null;
    if (isMoved && (value || key.endsWith("joined"))) writes.delete(key);
  }
}

/** @param {Document} doc @param {Row} row */
const marksOfRow = (doc, { keys }) =>
  keys.flatMap((key) => doc.values(key).map((value) => markOf(key, value)));

/**
 * What is written for a deal is written for its twins too. A removal may shift places, and a correction
 * may leave too little to recognise twins by, so those that are known by then are put on record.
 * @param {Document} doc @param {Map<string, any[]>} writes
 */
export function includeTwins(doc, writes) {
  const deals = [...writes].filter(
    ([key]) => key.startsWith("deal/") && doc.values(key).length > 0,
  );
  if (deals.length === 0) return;
  const order = new DealOrder(doc);
  // To remove one of two deals that may be one is an answer, or two phones could remove one each.
  for (const pair of order.doubts) {
    const lost = pair.filter(({ keys }) => keys.some((key) => writes.get(key)?.[0] === null));
    if (lost.length !== 1) continue;
    for (const key of lost[0].keys) writes.delete(key);
    writes.set(pairKey(pair[0].keys[0], pair[1].keys[0]), [
      areAlike(pair) ? [] : marksOfRow(doc, lost[0]),
    ]);
  }
  for (const [key, values] of deals.filter(([one]) => writes.has(one))) {
    const [, own, part = ""] = /^(deal\/[^/]*)(\/dealer|\/played)?$/.exec(key) ?? [];
    for (const twin of order.rowOf(own)?.keys ?? [])
      writes.set(twin + part, writes.get(twin + part) ?? values);
  }
  if (!deals.some(([key]) => order.rowOf(key))) return;
  for (const [first, ...twins] of order.rows.map(({ keys }) => keys)) {
    const pairs = twins.map((twin) => pairKey(first, twin));
    for (const pair of pairs) if (doc.values(pair).length === 0) doc.write(pair, [[]]);
  }
}

/** @param {Reader} reader @param {DealOrder} order @param {any} rules */
function askAboutDeals({ doc, questions }, { rows, doubts }, rules) {
  /** @param {Row} row @param {any} value @param {Option["writes"]} writes @returns {Option} */
  function option({ keys }, value, writes) {
    const holder = keys.find((key) =>
      doc.values(key).some((one) => canonical(one) === canonical(value)),
    );
    return { value: turned(value, rules), mark: markOf(holder ?? "", value), writes };
  }
  for (const row of rows.filter(({ values }) => values.length > 1)) {
    const { keys, values } = row;
    const options = values.map((value) =>
      option(
        row,
        value,
        keys.map((key) => [key, value]),
      ),
    );
    questions.push({ key: keys[0], about: "deal", deals: [idIn(keys[0])], options });
  }
  for (const pair of doubts) {
    const [one, other] = pair.sort((first, second) => rows.indexOf(first) - rows.indexOf(second));
    const key = pairKey(one.keys[0], other.keys[0]);
    /** The answer removes neither, or two phones that each chose their own would lose both. @param {Row} row @param {Row} lost */
    const only = (row, lost) => option(row, row.values[0], [[key, marksOfRow(doc, lost)]]);
    const single = areAlike(pair)
      ? [option(one, one.values[0], [[key, []]])]
      : [only(one, other), only(other, one)];
    const deals = pair.map(({ keys }) => idIn(keys[0]));
    questions.push({
      key,
      about: "pair",
      deals,
      options: [{ writes: [[key, TWO_DEALS]] }, ...single],
    });
  }
}

/** @param {any} deal */
const namedIn = ({ out, dealer, hands, adjust }) => [
  out,
  dealer,
  ...Object.keys({ ...hands, ...adjust }),
];

/** @param {Reader} reader @param {string} key @param {(anchor: any) => number | null} played */
function playerOf(reader, key, played) {
  const id = idIn(key);
  /** @param {string} about @param {(value: any) => any} [spelt] */
  const part = (about, spelt) => reader.one(`${key}/${about}`, { about, id }, spelt);
  const joined = part("joined", (anchor) => played(anchor) ?? 0);
  const left = part("left", played);
  return {
    ...part("extra"),
    ...given({ id, name: part("name") ?? "?", start: part("start") }),
    ...given({
      joined_after: joined || null,
      left_after: left === null ? null : Math.max(left, joined),
    }),
  };
}

/** Each phone begins a tally's day by itself, from what it knows of the day before. That is no conflict. @param {Reader} reader @param {string} key */
function fieldOf(reader, key) {
  const values = reader.doc.values(key);
  if (values.length < 2 || !reader.any("tally")) return reader.one(key);
  if (key === "next_dealer") return values.at(-1);
  if (key === "follows") return distinct(values.flat().filter(Boolean));
  if (key !== "tally") return reader.one(key);
  const newest = values.reduce((one, other) => (other?.edition > one?.edition ? other : one));
  return reader.one(key, { about: key }, (tag) => (tag?.edition < newest.edition ? newest : tag));
}

/** @type {Spelling["spell"]} */
function spell(reader) {
  const { doc } = reader;
  const rules = reader.rules();
  const order = new DealOrder(doc);
  askAboutDeals(reader, order, rules);
  /** @type {any[]} */
  const deals = [];
  /** How many deals the sheet has up to each row. @type {Map<Row | undefined, number>} */
  const upTo = new Map();
  for (const row of order.rows) {
    if (isOnSheet(row)) {
      const id = idIn(row.keys[0]);
      const dealer = reader.one(`${row.keys[0]}/dealer`, { about: "dealer", deals: [id] });
      // Twins have two times, and the difference is not worth a question.
      const [played = null] = row.keys.flatMap((key) => reader.any(`${key}/played`) ?? []).sort();
      deals.push({ ...given({ id, dealer, played }), ...turned(row.values[0], rules), id });
    }
    upTo.set(row, deals.length);
  }
  /** @param {string[] | null} anchor */
  const played = (anchor) =>
    anchor &&
    (anchor.length ? (upTo.get(order.rowOf(keyOf("deal", anchor[0]))) ?? deals.length) : 0);
  const players = reader.people("player", new Set(deals.flatMap(namedIn)));
  // Different notes are all kept, unless one holds the other.
  const notes = distinct(doc.values("note").filter(Boolean));
  const note = notes.filter((one) => !notes.some((it) => it !== one && `${it}`.includes(one)));
  const own = {
    format: formats.match,
    version: formats.matchVersion,
    id: reader.any("id"),
    ...given(Object.fromEntries(FIELDS.map((key) => [key, fieldOf(reader, key)]))),
    ...given({
      note: note.length > 1 ? note.join("\n") : (note[0] ?? null),
      tournament: reader.any("tournament"),
    }),
    rules,
    players: players.map((key) => playerOf(reader, key, played)),
    deals,
  };
  return { data: { ...own, ...reader.one("extra"), ...reader.one("set"), ...own } };
}

/** @type {Spelling} */
export const match = { factsOf, spell, identified, place };
