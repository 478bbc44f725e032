// One table, and the three ways to its result.

import { html, nothing } from "lit-html";
import { common, placeWords, tableWords as t, titles } from "#words";
import { created, edited, restored } from "../../data/changes.js";
import { call } from "../../engine/engine.js";
import { currentGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { markResultSeen } from "../../session/ending.js";
import { asStored } from "../../session/tournaments.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { linkFrame, linkOffer } from "../share/send-link.js";
import { current, edit, given, placeOf, tableWithId } from "./current.js";
import { departures, missingText, seatLines, statusOf } from "./describe.js";
import { openTableTotals } from "./totals.js";

/** @import { TableView } from "#bridge" */

const scoreHere = oneAtATime(async (/** @type {TableView} */ table) => {
  const { id } = table;
  // The match is stored first, or a result that was handed in would for a moment be in neither place.
  await store.amend(id, null, (old) => {
    // A local match that the table had earlier is taken up again.
    const local = old && !old.deleted ? [asStored(old)] : [];
    const file = call("tournament.local_match", { ...given(), local, table: id });
    if (!old?.state)
      return restored({
        ...created(id, "match", file, Date.now(), currentGroup().id),
        gone: old?.gone,
      });
    const from = call("merging.fitted", { file: old.file });
    return edited(restored(old), file, { kind: "replace_match" }, { from });
  });
  markResultSeen();
  await edit({ kind: "use_sheet", table: id }, placeOf(table), home);
  say(t.onSheet(table.number));
});

const clear = oneAtATime((/** @type {TableView} */ table) =>
  edit({ kind: "clear_result", table: table.id }, placeOf(table)),
);

/** @param {TableView} table */
function handOut({ id, number, series, seats }) {
  const fragment = call("tournament.hand_out", { ...given(), table: id });
  const names = seats.map(({ name }) => name).join(", ");
  const link = linkOffer(fragment, () => t.aboutCode, "");
  open({
    name: "hand-out",
    stale: () => !tableWithId(id),
    render: () => linkFrame(link, placeWords.inSeries(number, series), names),
  });
}

/** @param {TableView} table */
function ways(table) {
  const { source, over, hasBegun, deals } = table;
  const type = () => openTableTotals(table, back);
  const [label, about] = deals
    ? [t.openSheet, over ? t.aboutCorrecting : t.aboutGoingOn]
    : [t.scoreHere, t.aboutScoreHere];
  return html`${source === "totals" ? linkCard(t.correctTotals, t.aboutCorrectTotals, type) : nothing}
    ${hasBegun ? nothing : linkCard(t.typeTotals, t.aboutTotals, type)}
    ${over && !deals ? nothing : linkCard(label, about, () => scoreHere(table))}
    ${hasBegun && source !== "totals" ? linkCard(t.typeTotals, t.totalsInstead, type) : nothing}
    ${over ? nothing : linkCard(t.handOut, t.aboutHandOut, () => handOut(table))}
    ${linkCard(titles.scanResult, t.aboutScan, () => go.scan(current.id))}
    ${hasBegun ? html`<button class="danger" @click=${() => clear(table)}>${t.clear}</button>` : nothing}`;
}

/** @param {string} id */
export function openTable(id) {
  open({
    name: "table",
    stale: () => !tableWithId(id),
    render() {
      const [{ view }, table] = [current, tableWithId(id)];
      if (!view || !table) return nothing;
      return frame({
        kind: "tournament panels",
        title: placeWords.inSeries(table.number, table.series),
        subtitle: statusOf(table, view),
        body: html`<div class="stack">
          <p class="panel lead">${seatLines(table)}</p>${departures(table, view)}${ways(table)}
        </div>`,
      });
    },
  });
}

/** @param {string} file */
export function openHandIn(file) {
  const { table } = call("game.view", { file });
  const link = linkOffer(call("tournament.hand_in", { match: file }), () => t.aboutHandIn, "");
  function render() {
    const title = table ? placeWords.inSeries(table.table, table.series) : "";
    const dock = html`<button @click=${() => go.scan()}>${t.scanNext}</button>`;
    return linkFrame(link, title, table?.name, { dock });
  }
  open({ name: "hand-in", render });
}

/**
 * The preview of a result that a table hands in. It throws a refusal if no table fits.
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
