// The questions that merges have left. Each is a small box that blocks nothing.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { common, counts, ruleWords, questionWords as t } from "#words";
import { answered, edited } from "../../data/changes.js";
import { dealsOf } from "../../data/deals.js";
import { keyOf } from "../../data/facts/facts.js";
import { call, engineReady } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { dotted } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { draftOf } from "../../session/draft.js";
import { groupRecords, readGroups } from "../../session/groups.js";
import { countsAs } from "../../session/merging.js";
import { redraw } from "../../session/redraw.js";
import { groupOf, groupWith, withRename } from "../../session/renames.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { deleteMatch } from "../../ui/notices/changes.js";
import { say, signSaved } from "../../ui/notices/messages.js";
import { explain } from "../../ui/text/explain.js";
import { wholeWords } from "../../ui/text/names.js";
import { valueText } from "../../ui/text/rule-value.js";
import { completed, newPlan } from "./arrivals.js";
import { allHands, totalsOf, totalsText, worded } from "./wording.js";
import "./questions.css";

/** @import { Misfit, RuleKey } from "#bridge" */
/** @import { Write } from "../../data/keeper.js" */
/** @import { Option, Question, Stored } from "../../data/record.js" */

/**
 * @typedef {object} Asking
 * @property {Stored} record
 * @property {{misfits: readonly Misfit[], fitted: string | null} | null} [view]
 * @property {() => unknown} [changed] Called once an answer is stored.
 * @property {(question: Question) => unknown} [seatAsPlayed] For a tournament's result that has lost its table.
 *
 * @typedef {{label: unknown, note?: string, run: () => unknown}} Answer
 */

// The others follow as these are answered.
const MOST_SHOWN = 20;

const act = oneAtATime(
  async (/** @type {Answer["run"]} */ run, /** @type {Asking["changed"]} */ changed) => {
    await run();
    await changed?.();
  },
);

/** Each is made from the record as it was drawn, so it replaces only what was seen. @param {...Write} writes */
const save = (...writes) => store.rewrite(writes).then(() => signSaved(t.saved));

/** @param {Stored} record @param {Option["writes"]} writes */
const answer = (record, writes) => save({ parent: record, record: answered(record, writes) });

/** @param {string} key @param {unknown} text @param {Answer[]} answers @param {Asking} asking */
const box = (key, text, answers, { changed }) =>
  keyed(
    key,
    html`<div class="asks" role="group" aria-label=${t.question}>
      <p>${text}</p>
      <div class="answers">${answers.map(
        ({ label, note, run }) => html`<button data-once @click=${() => act(run, changed)}>
          <span class="wrap">${label}</span> ${note ? html`<small>${note}</small>` : nothing}
        </button>`,
      )}</div>
    </div>`,
  );

/** Where an option is from, as far as this phone knows. @param {Stored} record @param {Question} question @param {Option} option */
function origin({ came = [], cameByBook }, { options, about }, option) {
  const marks = options.flatMap(({ mark }) => mark ?? []);
  const theirs = marks.filter((mark) => came.includes(mark));
  const isKnown = theirs.length > 0 && theirs.length === marks.length - 1;
  const where =
    option.mark && isKnown
      ? theirs.includes(option.mark)
        ? cameByBook
          ? t.inBook
          : t.there
        : t.here
      : "";
  // Of two deals at one place, both count for now.
  const counts = about === "pair" ? !option.mark : option === options[0];
  return dotted(where, counts && t.forNow);
}

/** The names that lost follow the one that was chosen, in every match. @param {Stored} record @param {Question} question @param {Option} option */
async function chooseName(record, { options }, { writes, value }) {
  await engineReady;
  const plan = await newPlan();
  const chosen = answered(record, writes, null);
  const lost = options.flatMap((one) =>
    value && one.value && one.value !== value && !one.value.isMerge ? one.value.to : [],
  );
  const renames = lost.reduce(
    (all, from) => withRename(all, from, value.to, call),
    groupOf(chosen).renames,
  );
  plan.put(groupWith(chosen.id, chosen, { renames }));
  await save(...(await completed(plan)).writes);
}

/** @param {Asking} asking @param {Question} question @param {any} data */
function conflict(asking, question, data) {
  const { record } = asking;
  const { about, key, options } = question;
  const { text, shown, labels, isChoice } = worded(question, {
    ...data,
    sheet:
      about === "result" || about === "unseated"
        ? relatedTo(record, question.id ?? "")?.file
        : undefined,
  });
  /** @type {Answer[]} */
  const answers = options.map((option, at) => ({
    label: labels[at],
    note: isChoice ? origin(record, question, option) : "",
    run: () =>
      about === "saved_rename"
        ? chooseName(record, question, option)
        : answer(record, option.writes),
  }));
  if (about === "deleted")
    answers.push({ label: t.delete, run: () => deleteMatch(record.id, asking.changed) });
  if (about === "unseated")
    answers.unshift({ label: t.asPlayed, run: () => asking.seatAsPlayed?.(question) });
  return box(key, shown ? html`${text} ${shown}` : wholeWords(text), answers, asking);
}

/** The other matches that a record's questions are about, once they are read. @type {WeakMap<Stored, Map<string, Stored | null>>} */
const related = new WeakMap();

/** @param {Stored} record @param {string} id */
function relatedTo(record, id) {
  const known = related.get(record) ?? new Map();
  if (!known.has(id)) {
    related.set(record, known.set(id, null));
    store
      .read(id)
      .then((found) => known.set(id, found?.deleted ? null : found))
      .then(redraw);
  }
  return /** @type {Stored | null} */ (known.get(id));
}

/** Both matches get the answer, so that two phones that answer differently are asked again. @param {Asking} asking @param {Question} question */
function double(asking, { key, id = "" }) {
  const { record } = asking;
  const other = relatedTo(record, id);
  const apart = { of: id, apart: true };
  /** @param {unknown} own @param {unknown} others @param {Stored} [kept] It takes the other's place on the sheet. */
  const both = (own, others, kept) => async () => {
    await save(
      { parent: record, record: answered(record, [[key, own]], null) },
      ...(other ? [{ parent: other, record: answered(other, [[key, others]], null) }] : []),
    );
    if (kept && [record.id, id].includes(store.record?.id ?? "")) await store.open(kept.id);
    if (kept) say(t.doubleKept);
  };
  /** @param {string} title @param {Stored} kept */
  const only = (title, kept) =>
    html`<span>${title}</span> <span>${counts.deals(dealsOf(kept).length)}</span> ${totalsText(totalsOf(kept.file))}`;
  /** @type {Answer[]} */
  const answers = [{ label: t.twoMatches, run: both(apart, null) }];
  if (other) {
    answers.push({
      label: only(t.onlyThis, record),
      run: both(apart, countsAs(other, record.id), record),
    });
    answers.push({ label: only(t.onlyOther, other), run: both(countsAs(record, id), null, other) });
  }
  return box(key, t.double, answers, asking);
}

/** A match in whose place another counts says so, and can ask again. @param {Asking} asking */
function doubleBox(asking) {
  const { record } = asking;
  if (!record.doubleOf || !relatedTo(record, record.doubleOf)) return nothing;
  const run = () =>
    save({ parent: record, record: answered(record, [["double", { of: record.doubleOf }]], null) });
  return box("is-double", t.isDouble, [{ label: t.chooseAgain, run }], asking);
}

/** A fact that Python has set aside. To accept that writes what it shows in its place. @param {Asking} asking @param {Misfit} misfit @param {any} data */
function misfitBox(asking, { about, key, error }, data) {
  const { record, view } = asking;
  const start = about === "field" ? key : keyOf(about, key);
  const only = (/** @type {string} */ one) =>
    one === start ||
    (about !== "deal" && one.startsWith(`${start}/`)) ||
    (start === "rules" && /^(rule\/|set$)/.test(one));
  const fitted = view?.fitted ?? record.file;
  const accept = () =>
    save({ parent: record, record: edited(record, fitted, { kind: "answer" }, { only }) });
  const cause = explain(new Refusal(error));
  const isOpen = record.id === store.record?.id;
  if (about === "deal") {
    const deal = data.deals.find((/** @type {any} */ { id }) => id === key);
    const again = () =>
      accept().then(() => store.outline && go.entry(draftOf(store.outline, deal, null)));
    const answers = [
      { label: common.remove, run: accept },
      ...(isOpen ? [{ label: t.enterAgain, run: again }] : []),
    ];
    return box(
      start,
      html`${t.dealMisfit} ${cause}<span class="wrap">${allHands(data, deal)}</span>`,
      answers,
      asking,
    );
  }
  /** @type {Answer[]} */
  const answers = [{ label: t.accept, run: accept }];
  if (about !== "rule") return box(start, wholeWords(`${t.misfit} ${cause}`), answers, asking);
  const rule = /** @type {RuleKey} */ (key);
  const [wanted, used] = [data, JSON.parse(fitted)].map(({ rules }) =>
    valueText(rule, rules[rule]),
  );
  if (isOpen) answers.push({ label: common.houseRules, run: () => go.rules() });
  return box(start, t.ruleMisfit(ruleWords[rule].name, wanted, used), answers, asking);
}

/** @param {Asking} asking @param {(question: Question | null) => boolean} [wanted] Misfits go by null. */
export function questions(asking, wanted = () => true) {
  const { record, view } = asking;
  const [asked, misfits] = [
    record.questions.filter(wanted),
    wanted(null) ? (view?.misfits ?? []) : [],
  ];
  if (asked.length + misfits.length === 0 && !record.doubleOf) return nothing;
  const data = JSON.parse(record.file);
  return html`<div class="questions">
    ${wanted(null) ? doubleBox(asking) : nothing}
    ${asked.slice(0, MOST_SHOWN).map((one) => (one.about === "double" ? double(asking, one) : conflict(asking, one, data)))}
    ${misfits.slice(0, MOST_SHOWN).map((one) => misfitBox(asking, one, data))}
  </div>`;
}

/** @param {() => unknown} [changed] @param {string} [about] */
export const groupQuestions = (changed, about) =>
  [...groupRecords.values()].map((record) =>
    questions(
      { record, changed: () => readGroups().then(changed) },
      (one) => !about || one?.about === about,
    ),
  );

/** @param {(question: Question | null) => boolean} [wanted] */
const sheetQuestions = (wanted) =>
  store.record ? questions({ record: store.record, view: store.view }, wanted) : nothing;

function openQuestions() {
  open({
    name: "questions",
    stale: () => store.asks === 0,
    render: () =>
      frame({
        title: t.title,
        body: html`<p class="stack quiet">${t.about}</p>${sheetQuestions()}`,
      }),
  });
}

addRoutes({ sheetQuestions, questions: openQuestions });
