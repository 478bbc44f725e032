// The preview of a match from a link or a file, as it would stand once it is merged.

import { html, nothing } from "lit-html";
import { bookWords, common, mergeWords, placeWords, receiveWords as t } from "#words";
import { movedTo, restored } from "../../data/changes.js";
import { factsOf } from "../../data/match-file.js";
import { call } from "../../engine/engine.js";
import { joined } from "../../locales/phrases.js";
import { groupIdOf } from "../../session/current-group.js";
import { merge } from "../../session/last-merge.js";
import { redrawing } from "../../session/redraw.js";
import { followed } from "../../session/table-sheets.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home } from "../../ui/layout/navigation.js";
import { headline, standings } from "../../ui/layout/standings.js";
import { say } from "../../ui/notices/messages.js";
import { carryOver } from "../exchange/carry-over.js";
import { groupRow } from "../groups/moving.js";
import {
  carryOnWith,
  completed,
  dated,
  newPlan,
  plainMatch,
  withState,
} from "../merging/arrivals.js";
import { newsOf } from "../merging/news.js";
import { whenAndHowLong } from "../share/describe.js";
import { dealsTable } from "../share/tables.js";

/** @import { ReceivedMatch } from "#bridge" */
/** @import { Arrival } from "../../data/merge.js" */
/** @import { Typed } from "../../ui/controls/date-field.js" */

/** @param {ReceivedMatch | Arrival} found @param {Typed} day @param {string} [group] For one that is new. */
async function planFor(found, day, group) {
  const plan = await newPlan();
  const whole = "merge" in found ? withState(found, "match") : found;
  const arrival =
    whole ??
    dated(
      plainMatch(/** @type {ReceivedMatch} */ (found), plan, found.kind === "spreadsheet"),
      day,
    );
  const { id } = arrival;
  plan.add(arrival);
  // A table's code comes from its tournament, which decides the rules.
  const sheet = !whole && plan.before(id) && plan.after(id);
  if (sheet && arrival.file && factsOf(arrival.file)?.table)
    plan.put(followed(sheet, arrival.file));
  const verdict = plan.verdict(id);
  if (verdict === "gone") plan.bringBack(arrival);
  // The user is asked in the preview, so the sheet need not ask again.
  const back = verdict === "back" && plan.after(id);
  if (back) plan.put(restored(back));
  const fresh = verdict === "new" && plan.after(id);
  if (fresh && group) plan.put(movedTo(fresh, group, plan.groups));
  await completed(plan);
  const [before, after] = [plan.before(id), plan.after(id)];
  const news = verdict === "changed" && before && after ? newsOf(before, after) : "";
  const isDouble = plan.writes.some(
    ({ record }) => record.doubleOf && [record.id, record.doubleOf].includes(id),
  );
  return { plan, id, verdict, news, isDouble, isPlain: !whole };
}

/**
 * @param {ReceivedMatch | Arrival} found
 * @param {string} link That it came in, if any.
 * @returns {Promise<import("../../ui/layout/navigation.js").Screen>}
 */
export async function matchArrival(found, link = "") {
  const { plan, id, verdict, news, isDouble, isPlain } = await planFor(found, "");
  const { file = "", questions = [] } = plan.after(id) ?? {};
  const view = call("game.view", { file });
  const isSpreadsheet = found.kind === "spreadsheet";
  const isNew = verdict === "new";
  /** For a match that comes without a date. */
  const day = redrawing(/** @type {Typed} */ (""));
  const group = redrawing(groupIdOf(plan.after(id) ?? {}));

  // It is planned afresh, since the preview may have been open for long.
  const take = oneAtATime(async (/** @type {boolean} */ opens) => {
    const now = await planFor(found, day.value, group.value);
    const text = now.news && mergeWords.cameIn(now.news);
    await (opens ? carryOnWith(now.plan, now.id, text) : merge(now.plan, text));
    home();
    if (!opens) say(t.kept);
  });

  const remarks = [
    verdict === "changed"
      ? joined(mergeWords.comesIn(news), questions.length > 0 && mergeWords.willAsk)
      : t.remarks[verdict],
    isDouble && t.sameEvening,
    isNew && questions.some(({ key }) => key === "double") && t.nearlySame,
    isPlain && "merge" in found && found.merge && t.withoutState,
  ].filter(Boolean);
  const usual = view.over
    ? isNew
      ? t.keepAndOpen
      : common.open
    : view.counts
      ? common.carryOn
      : t.startScoring;
  const label =
    verdict === "changed"
      ? t.merge
      : verdict === "gone" || verdict === "back"
        ? t.bringBack
        : usual;

  const render = () =>
    frame({
      title: isSpreadsheet ? bookWords.title : (view.table?.name ?? t.matchTitle),
      subtitle: view.table
        ? placeWords.inSeries(view.table.table, view.table.series)
        : whenAndHowLong(view),
      kind: "panels split",
      body: html`${carryOver(link)}<div class="stack">
          ${remarks.map((text) => html`<p class="panel marked">${text}</p>`)}
          <h2>${headline({ ...view, over: view.over && questions.length === 0 })}</h2>
          ${view.note ? html`<p class="quiet">${view.note}</p>` : nothing}
        </div>
        ${isNew ? groupRow(group.value, group.set) : nothing}
        ${standings(view, common.standings)}
        ${isNew && isPlain && !view.created ? html`<div class="stack">${dateField(day.value, day.set)}</div>` : nothing}
        ${view.rows.length ? dealsTable(view) : nothing}`,
      dock: html`<div class="buttons">
        ${isNew ? html`<button @click=${() => take(false)}>${t.keep}</button>` : nothing}
        <button class="primary" @click=${() => take(true)}>${label}</button>
      </div>`,
    });

  return { name: `arriving:${id}:${performance.now()}`, render };
}
