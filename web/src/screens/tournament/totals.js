// Typing a table's totals from its slip.

import { pastWords, placeWords, tableWords as t } from "#words";
import { remembered } from "../../session/remembered.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { ABSENT, totalsPad } from "../../ui/controls/totals-pad.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerResume, say } from "../../ui/notices/messages.js";
import { current, edit, placeOf, tableWithId } from "./current.js";

/** @import { TableView } from "#bridge" */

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
        subtitle: current.view?.highestWins ? pastWords.highestWins : pastWords.lowestWins,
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
