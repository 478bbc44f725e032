// A question that a merge has left, and its answers, in the players' words.

import { html } from "lit-html";
import {
  common,
  tournamentFormWords as formWords,
  grammar,
  placeWords,
  ruleWords,
  questionWords as t,
} from "#words";
import { scoredPart } from "../../data/deals.js";
import { canonical } from "../../data/digest.js";
import { call, engine } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { figure } from "../../locales/phrases.js";
import { own } from "../../session/draft.js";
import { bareCell } from "../../ui/text/bare-hand.js";
import { matchDayAndTime } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { valueText } from "../../ui/text/rule-value.js";

/** @import { DealData, RuleKey } from "#bridge" */
/** @import { Question } from "../../data/record.js" */

/** @typedef {{text: string, shown?: unknown, label: (value: any) => unknown, isChoice?: boolean}} Wording The options of a choice say where they are from. */

/** @param {any} data A match's or tournament's file. @param {unknown} id @returns {string} */
const nameIn = (data, id) =>
  `${(data.players ?? data.entrants)?.find((/** @type {any} */ one) => one.id === id)?.name ?? "?"}`;

/** @param {any} data @param {string | undefined} id */
const dealNumber = (data, id) =>
  data.deals.findIndex((/** @type {any} */ one) => one.id === id) + 1;

/** @param {DealData} deal @param {string} id */
function handOf(deal, id) {
  const { out, hands, adjust, ...marks } = scoredPart(deal);
  return canonical([id === out && marks, own(hands, id), own(adjust, id)]);
}

/** The hands of these players, as they were entered. @param {any} data @param {DealData} deal @param {string[]} ids */
function hands(data, deal, ids, withNames = true) {
  const hand = (/** @type {string} */ id) =>
    id === deal.out || own(deal.hands, id) || own(deal.adjust, id)
      ? bareCell(deal, id)
      : common.satOut;
  return ids.map(
    (id) => html`<span>${withNames ? wholeName(nameIn(data, id)) : ""} <b>${hand(id)}</b></span> `,
  );
}

/** @param {any} data @returns {string[]} */
const playerIds = (data) => data.players.map((/** @type {any} */ { id }) => id);

/** The players whose hands differ, or else all. @param {any} data @param {DealData[]} deals */
function differing(data, deals) {
  const ids = playerIds(data).filter(
    (id) => new Set(deals.map((deal) => handOf(deal, id))).size > 1,
  );
  return ids.length > 0 ? ids : playerIds(data);
}

/** @param {Question} question @param {any} data @returns {Wording} */
function aboutDeal({ deals = [], options }, data) {
  const number = dealNumber(data, deals[0]);
  const values = options.flatMap(({ value }) => value ?? []);
  const ids = differing(data, values);
  const isOne = ids.length === 1;
  const topic = isOne ? `${common.deal(number)}, ${nameIn(data, ids[0])}` : common.deal(number);
  return {
    text: values.length < options.length ? t.deletedAndCorrected(number) : t.which(topic),
    label: (deal) =>
      deal ? hands(data, deal, ids, !isOne || values.length < options.length) : t.deleted,
    isChoice: true,
  };
}

/** @param {Question} question @param {any} data @returns {Wording} */
function aboutPair({ deals = [], options }, data) {
  const [first, second] = deals.map((id) => dealNumber(data, id));
  const isAlike = options.length === 2;
  /** @param {DealData | undefined} deal */
  function label(deal) {
    if (!deal || isAlike) return deal ? t.oneDeal : t.twoDeals;
    const number = deal === options[1].value ? first : second;
    return html`<span>${t.onlyDeal(number)}</span> ${hands(data, deal, differing(data, [options[1].value, options[2].value]))}`;
  }
  return { text: (isAlike ? t.alike : t.pair)(first, second), label, isChoice: !isAlike };
}

/** @param {[string, number | null][]} totals */
export const totalsText = (totals) =>
  totals.map(
    ([name, total]) =>
      html`<span>${wholeName(name)} <b>${total === null ? "–" : figure(total)}</b></span> `,
  );

/** Needs Python. @param {string} file @returns {[string, number][]} */
export const totalsOf = (file) =>
  engine.phase === "ready"
    ? unlessRefused(
        () => call("game.view", { file }).players,
        () => [],
      ).map(({ name, total }) => [name, total])
    : [];

/** @param {any} data @param {any} result */
function resultText(data, result) {
  if (!result) return t.noResult;
  if (result.sheet)
    return data.sheet
      ? html`<span>${t.onSheet}</span> ${totalsText(totalsOf(data.sheet).sort())}`
      : t.onSheet;
  /** @type {[string, number | null][] | undefined} */
  const typed = result.totals?.map((/** @type {[string, number]} */ [id, total]) => [
    nameIn(data, id),
    total,
  ]);
  return totalsText((typed ?? totalsOf(JSON.stringify(result.match))).sort());
}

/** @param {any} data @param {string | undefined} id */
function tablePlace(data, id) {
  const tables = data.series.map((/** @type {any} */ one) =>
    one.tables.findIndex((/** @type {any} */ table) => table.id === id),
  );
  const series = tables.findIndex((/** @type {number} */ at) => at >= 0);
  return placeWords.inSeries(tables[series] + 1, series + 1);
}

/** The first table at which the draws differ. @param {Question} question @param {any} data @returns {Wording} */
function aboutSeries({ id = "", options }, data) {
  const draws = options.flatMap(({ value }) => value ?? []);
  const differs = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    new Set(draws.map(({ tables }) => canonical(tables[at]?.seats))).size > 1;
  const at = Math.max(0, draws[0].tables.findIndex(differs));
  const label = (/** @type {any} */ draw) =>
    draw
      ? t.table(
          draw.results.length,
          at + 1,
          grammar.listed(
            (draw.tables[at]?.seats ?? []).map((/** @type {string} */ one) => nameIn(data, one)),
          ),
        )
      : t.notSeated;
  return { text: t.series(id), label, isChoice: true };
}

/** @param {unknown} value */
const asText = (value) =>
  value === null ? "–" : typeof value === "boolean" ? (value ? t.yes : t.no) : `${value}`;

/** What a fact is called, and how its values read. @param {Question} question @param {any} data @returns {[string, (value: any) => unknown]} */
function topicOf({ about, id = "", deals = [], options }, data) {
  const name = nameIn(data, id);
  const person = (/** @type {string | null} */ one) =>
    one === null ? t.inTurn : nameIn(data, one);
  const afterDeal = (/** @type {number | null} */ played) =>
    played === null ? t.stillPlays : t.afterDeal(played);
  const yesOrNo = (/** @type {unknown} */ value) => asText(Boolean(value));
  const date = (/** @type {string | null} */ day) => matchDayAndTime(day, "medium");
  const first = options[0].value;
  if (about === "rule" && Object.hasOwn(ruleWords, id)) {
    const key = /** @type {RuleKey} */ (id);
    return [ruleWords[key].name, (value) => valueText(key, value)];
  }
  /** @type {Record<string, () => [string, (value: any) => unknown]>} */
  const topics = {
    name: () => [id ? common.name : t.topics.title, asText],
    start: () => [t.start(name), (value) => figure(value ?? 0)],
    joined: () => [t.joined(name), afterDeal],
    left: () => [t.left(name), afterDeal],
    dropped_out: () => [t.droppedOut(name), yesOrNo],
    town: () => [t.town(name), asText],
    partner: () => [t.partner(name), (one) => (one ? nameIn(data, one) : "–")],
    tie_break: () => [formWords.tieBreak, (one) => own(formWords.tieBreaks, one ?? "none")],
    lantern: () => [formWords.lantern, yesOrNo],
    lots: () => [
      formWords.tieBreaks.lots,
      (all) =>
        (all ?? []).map(
          (/** @type {string[]} */ order) =>
            html`<span>${order.map((one) => nameIn(data, one.split("+")[0])).join(", ")}</span> `,
        ),
    ],
    seats: () => [t.topics.seats, (ids) => ids.map(person).join(", ")],
    dealer: () => [t.dealer(dealNumber(data, deals[0])), person],
    next_dealer: () => [t.topics.next_dealer, person],
    finished: () => [t.topics.finished, yesOrNo],
    created: () => [t.topics.day, date],
    day: () => [t.topics.day, date],
    tally: () => [
      t.topics.paper,
      (tag) =>
        totalsText(playerIds(data).map((one) => [nameIn(data, one), tag?.paper[one] ?? null])),
    ],
    set: () => [t.topics.set, (value) => value?.rules_name || value?.name || "–"],
    result: () => [tablePlace(data, id), (value) => resultText(data, value)],
    saved_rename: () => [t.newName, (value) => value?.to ?? t.noNewName],
    saved_set: () => [
      t.savedSet(first.rulesName),
      (set) => (set ? setText(set, options) : t.deleted),
    ],
  };
  const other = (/** @type {unknown} */ value) =>
    value instanceof Object
      ? t.version(options.findIndex((one) => one.value === value) + 1)
      : asText(value);
  return own(topics, about)?.() ?? [own(t.topics, about) ?? t.topics.other, other];
}

/** Its name, and whatever else differs. @param {any} set @param {Question["options"]} options */
function setText(set, options) {
  const others = options.flatMap(({ value }) => value ?? []);
  const keys = /** @type {RuleKey[]} */ (Object.keys(ruleWords)).filter((key) =>
    others.some((one) => one.rules[key] !== set.rules[key]),
  );
  const note = others.some((one) => one.rulesNote !== set.rulesNote) ? [set.rulesNote || "–"] : [];
  return [
    set.rulesName,
    ...keys.map((key) => `${ruleWords[key].name}: ${valueText(key, set.rules[key])}`),
    ...note,
  ].join(" · ");
}

/** The question, and a label for each option. Values that were made by hand may defy all words, and get numbers. @param {Question} question @param {any} data */
export function worded(question, data) {
  try {
    const { label, ...rest } = wordingOf(question, data);
    return { ...rest, labels: question.options.map(({ value }) => label(value)) };
  } catch {
    return {
      text: t.which(t.topics.other),
      shown: undefined,
      isChoice: true,
      labels: question.options.map((_, at) => t.version(at + 1)),
    };
  }
}

/** What a deal that does not fit holds, as far as that can be told. @param {any} data @param {DealData} deal */
export function allHands(data, deal) {
  try {
    return hands(data, deal, playerIds(data));
  } catch {
    return "";
  }
}

/** @param {Question} question @param {any} data @returns {Wording} */
function wordingOf(question, data) {
  const { about, id, options } = question;
  if (about === "deal") return aboutDeal(question, data);
  if (about === "pair") return aboutPair(question, data);
  if (about === "series") return aboutSeries(question, data);
  if (about === "deleted")
    return { text: data.series ? t.tournamentStays : t.matchStays, label: () => t.keep };
  if (about === "removed") {
    const name = nameIn(data, id);
    return {
      text: (data.series ? t.stillSeated : t.stillHasHand)(name),
      label: (stays) => (stays ? t.stays(name) : common.remove),
    };
  }
  if (about === "rescored")
    return {
      text: t.rescored(tablePlace(data, id)),
      shown: html`<span class="wrap">${resultText(data, options[0].value)}</span>`,
      label: (value) => (value ? t.totalsHold : t.discard),
    };
  if (about === "unseated")
    return {
      text: t.unseated,
      shown: options[0].value.map(
        (/** @type {any} */ one, /** @type {number} */ at, /** @type {any[]} */ all) =>
          html`<span class="wrap">${all.length > 1 ? `${t.version(at + 1)}:` : ""} ${resultText(data, one)}</span>`,
      ),
      label: () => t.discard,
    };
  const [topic, label] = topicOf(question, data);
  return { text: t.which(topic), label, isChoice: true };
}
