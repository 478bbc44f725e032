// A result that comes back from a table's phone. Nothing is taken without a tap.

import { html, nothing } from "lit-html";
import { common, placeWords, tableWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { current, edit, given, placeOf } from "./current.js";
import { departures, missingText, seatLines, statusOf } from "./describe.js";

/** @import { TableView } from "#bridge" */

/**
 * Throws a refusal if it belongs at no table.
 * @param {string} file
 * @param {(table: TableView) => void} showTables
 * @returns {import("../../ui/layout/navigation.js").Screen}
 */
export function arrivalScreen(file, showTables) {
  const judge = () => ({
    ...call("tournament.judge", { ...given(), match: file }),
    view: current.view,
  });
  let verdict = judge();

  const take = oneAtATime(async () => {
    const { there } = verdict;
    await edit({ kind: "take_result", file }, placeOf(there), () => showTables(there));
    const series = current.view?.series[there.series - 1];
    say(`${t.taken(there.number)} ${series?.missing.length ? missingText(series) : t.allIn}`);
  });

  function render() {
    // Another tab may have given the table a result meanwhile.
    if (verdict.view !== current.view) verdict = judge();
    const { here, there, isSame, view } = verdict;
    if (!view) return nothing;
    const competes = here.hasBegun && !isSame;
    const remark = isSame ? t.alreadyIn : here.over ? t.hasResult : t.hasLocalMatch;
    return frame({
      kind: "tournament panels",
      title: placeWords.inSeries(there.number, there.series),
      subtitle: view.name,
      body: html`<div class="stack">
        ${here.hasBegun ? html`<p class="panel marked" role="alert">${remark}</p>` : nothing}
        ${competes ? html`<section class="panel"><h2>${t.soFar}</h2>${seatLines(here)}<small>${statusOf(here, view)}</small></section>` : nothing}
        <section class="panel"><h2>${t.handedIn}</h2>${seatLines(there)}</section>
        ${departures(there, view)}
      </div>`,
      dock: isSame
        ? html`<button class="primary" @click=${() => showTables(there)}>${common.done}</button>`
        : html`<div class="buttons">
          <button @click=${back}>${competes ? t.keep : common.cancel}</button>
          <button class=${competes ? "" : "primary"} @click=${take}>${competes ? t.replace : t.take}</button>
        </div>`,
    });
  }

  return { name: "table-result", render };
}
