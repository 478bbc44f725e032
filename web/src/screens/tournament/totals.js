// Typing a table's totals from its slip.

import { html } from "lit-html";
import { pastWords, placeWords, tableWords as t } from "#words";
import { highestWins } from "../../engine/declared.js";
import { call } from "../../engine/engine.js";
import { dotted, figure } from "../../locales/phrases.js";
import { remembered } from "../../session/remembered.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { ABSENT, totalsPad } from "../../ui/controls/totals-pad.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerResume, say } from "../../ui/notices/messages.js";
import { questionFrame } from "../../ui/notices/question.js";
import { valueText } from "../../ui/text/rule-value.js";
import { current, edit, given, placeOf, tableWithId } from "./current.js";
import { seatLines } from "./describe.js";

/** @import { Rules, TableView } from "#bridge" */

const MOST_DRAFTS = 10;

/** What is typed and not saved, so that Back and a reload keep it. */
const drafts = remembered(
  "table-totals",
  /** @type {{key: string, totals: string[]}[]} */ ([]),
  (value) => Array.isArray(value) && value.every((one) => Array.isArray(one?.totals)),
);

/** A draft holds only while the table's seats and result are as they were. @param {TableView} table */
const keyOf = ({ id, seats }) => [id, ...seats.map((seat) => `${seat.id}:${seat.total}`)].join(" ");

/** @param {TableView} table @param {string[]} typed */
export const typedTotals = ({ seats }, typed) =>
  Object.fromEntries(
    seats.map(({ id }, at) => [id, typed[at] === ABSENT ? null : Number(typed[at])]),
  );

/**
 * Asks about totals that the scoring cannot give. Resolves with whether they are to be saved.
 * @param {TableView} table @param {Record<string, number | null>} typed @param {string} file The tournament.
 * @param {(seat: number) => void} [point] Is told whose total to look at.
 * @returns {Promise<boolean>}
 */
export async function areMeant(table, typed, file, point) {
  const seats = table.seats.map((seat) => ({ ...seat, total: typed[seat.id], left: null }));
  const played = seats.filter(({ total }) => total !== null);
  const doubt = call("tournament.doubt", { file, totals: played.map(({ total }) => total ?? 0) });
  if (!doubt) return true;
  const rules = call("tournament.table_rules", { file, players: played.length });
  const text = t.doubts[doubt.kind](played[doubt.seat].name, figure(doubt.bound), rules.deals);
  point?.(seats.indexOf(played[doubt.seat]));
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ isMeant) => () => {
      resolve(isMeant);
      back();
    };
    open({
      name: "doubt",
      leave: () => resolve(false),
      render: () =>
        questionFrame({
          title: t.doubtTitle,
          subtitle: direction(rules),
          lines: [text],
          more: html`<p class="panel lead">${seatLines({ ...table, seats, over: true })}</p>
            <small>${t.aboutDoubt}</small>`,
          answers: html`<button data-once @click=${answer(true)}>${t.saveAnyway}</button>
            <button class="primary" @click=${answer(false)}>${t.correctThem}</button>`,
        }),
    });
  });
}

/** "Club points · Highest total wins". @param {Rules} rules */
export const direction = (rules) =>
  dotted(
    valueText("scoring", rules.scoring),
    highestWins(rules) ? pastWords.highestWins : pastWords.lowestWins,
  );

/** @param {TableView} table @param {() => unknown} [saved] Called once this screen has closed. */
export function openTableTotals(table, saved) {
  const { id, seats, over } = table;
  const key = keyOf(table);
  const stored = seats.map(({ total }) => (over ? `${total ?? ABSENT}` : ""));
  const totals = () => drafts.value.find((one) => one.key === key)?.totals ?? stored;
  const others = () => drafts.value.filter((one) => one.key !== key).slice(1 - MOST_DRAFTS);
  let isSaving = false;

  /** Whether another tab has changed the table meanwhile. */
  function isOvertaken() {
    const now = tableWithId(id);
    return !isSaving && (!now || keyOf(now) !== key);
  }

  const save = oneAtATime(async () => {
    const typed = typedTotals(table, totals());
    if (!(await areMeant(table, typed, given().file, pad.choose))) return;
    isSaving = true;
    await edit({ kind: "type_totals", table: id, totals: typed }, placeOf(table), () => {
      drafts.set(others());
      back();
      saved?.();
    }).finally(() => {
      isSaving = false;
    });
  });

  const pad = totalsPad(
    () => ({ names: seats.map(({ name }) => name), totals: totals() }),
    (typed) => drafts.set([...others(), { key, totals: typed }]),
    save,
  );

  open({
    name: "table-totals",
    stale: isOvertaken,
    render: () =>
      frame({
        kind: "past split pinned",
        title: placeWords.inSeries(table.number, table.series),
        subtitle: current.view && direction(current.view.house.rules),
        body: [pad.rows(), pad.absentButton()],
        dock: pad.keys(),
      }),
    key: pad.key,
    leave() {
      if (isOvertaken()) say(t.changedElsewhere(table.number), { stays: true });
      else if (`${totals()}` !== `${stored}`)
        offerResume(t.totalsKept(table.number), () => openTableTotals(table));
    },
  });
}
