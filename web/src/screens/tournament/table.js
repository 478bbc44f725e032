// One table, and the three ways to its result.

import { html, nothing } from "lit-html";
import { common, placeWords, tableWords as t, titles } from "#words";
import { dealsOf } from "../../data/deals.js";
import { call } from "../../engine/engine.js";
import { joined } from "../../locales/phrases.js";
import { groupsMatch } from "../../session/base.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { linkFrame, linkOffer } from "../share/send-link.js";
import { current, edit, given, openSheet, placeOf, tableWithId } from "./current.js";
import { departures, missingText, seatLines, statusOf } from "./describe.js";
import { openTableTotals } from "./totals.js";

/** @import { TableView } from "#bridge" */

const scoreHere = oneAtATime(
  async (/** @type {TableView} */ table, /** @type {boolean} */ keepsDeals) => {
    // The match is stored first, or a result that was handed in would for a moment be in neither place.
    await openSheet(table, keepsDeals);
    await edit({ kind: "use_sheet", table: table.id }, placeOf(table), home);
    say(t.onSheet(table.number));
  },
);

const clear = oneAtATime((/** @type {TableView} */ table) =>
  edit({ kind: "clear_result", table: table.id }, placeOf(table)),
);

const handOut = oneAtATime(async (/** @type {TableView} */ table) => {
  const { id, number, series, seats } = table;
  const fragment = call("tournament.hand_out", { ...given(), table: id });
  const names = seats.map(({ name }) => name).join(", ");
  const link = linkOffer(fragment, () => t.aboutCode, "");
  const show = () =>
    open({
      name: "hand-out",
      stale: () => !tableWithId(id),
      render: () => linkFrame(link, placeWords.inSeries(number, series), names),
    });
  await edit({ kind: "hand_out", table: id }, placeOf(table), show);
});

/** @param {TableView} table @param {number} removed The deals on a sheet that it once had. */
function ways(table, removed) {
  const { source, over, hasBegun, handedOut, deals } = table;
  const type = () => openTableTotals(table, back);
  const [label, about] = deals
    ? [t.openSheet, over ? t.aboutCorrecting : t.aboutGoingOn]
    : [t.scoreHere, t.aboutScoreHere];
  // This phone may be the one that the table was handed out to.
  const isOnSheet = source === "local" || (!source && groupsMatch()?.id === table.id);
  const scan = linkCard(titles.scanResult, t.aboutScan, () => go.scan(current.id));
  return html`${handedOut ? scan : nothing}
    ${source === "totals" ? linkCard(t.correctTotals, t.aboutCorrectTotals, type) : nothing}
    ${hasBegun ? nothing : linkCard(t.typeTotals, t.aboutTotals, type)}
    ${removed && !source && !isOnSheet ? linkCard(t.bringBack, t.aboutBringBack(removed), () => scoreHere(table, true)) : nothing}
    ${over && !deals ? nothing : linkCard(label, about, () => scoreHere(table, isOnSheet))}
    ${hasBegun && source !== "totals" ? linkCard(t.typeTotals, t.totalsInstead, type) : nothing}
    ${over ? nothing : linkCard(t.handOut, t.aboutHandOut, () => handOut(table))}
    ${handedOut ? nothing : scan}
    ${hasBegun ? html`<button class="danger" @click=${() => clear(table)}>${t.clear}</button>` : nothing}
    ${handedOut && !hasBegun ? html`<button @click=${() => clear(table)}>${t.notBegun}</button>` : nothing}`;
}

/** @param {string} id */
export function openTable(id) {
  const removed = redrawing(0);
  store.read(id).then((sheet) => removed.set(sheet && !sheet.deleted ? dealsOf(sheet).length : 0));
  open({
    name: "table",
    stale: () => !tableWithId(id),
    render() {
      const table = tableWithId(id);
      if (!table) return nothing;
      return frame({
        kind: "tournament panels",
        title: placeWords.inSeries(table.number, table.series),
        subtitle: statusOf(table),
        body: html`<div class="stack">
          <p class="panel lead">${seatLines(table)}</p>${departures(table)}${ways(table, removed.value)}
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
    say(
      joined(
        there.over && t.taken(there.number),
        series?.missing.length ? missingText(series) : t.allIn,
      ),
    );
  });

  function render() {
    // Another tab may have given the table a result meanwhile.
    if (verdict.view !== current.view) verdict = judge();
    const { here, there, isSame, reseats, view } = verdict;
    if (!view) return nothing;
    // A table that hands in again has played on.
    const goesOn = here.source === "match" && !here.over && there.deals > here.deals;
    const competes = here.hasBegun && !isSame && !goesOn;
    const remark = isSame
      ? t.alreadyIn
      : here.source === "local" && !here.over
        ? t.hasLocalMatch
        : t.hasResult;
    return frame({
      kind: "tournament panels",
      title: placeWords.inSeries(there.number, there.series),
      subtitle: view.name,
      body: html`<div class="stack">
        ${competes || isSame ? html`<p class="panel marked" role="alert">${remark}</p>` : nothing}
        ${competes ? html`<section class="panel"><h2>${t.soFar}</h2>${seatLines(here)}<small>${statusOf(here)}</small></section>` : nothing}
        <section class="panel"><h2>${t.handedIn}</h2>${seatLines(there)}</section>
        ${departures(there)}
        ${there.over ? nothing : html`<p class="panel marked">${t.notPlayedOut(there.deals, there.length)}</p>`}
        ${reseats ? html`<p class="panel marked">${t.reseats}</p>` : nothing}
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
