// Seating a series, and swapping two people afterwards.

import { html, nothing } from "lit-html";
import { grammar, tableWords as t } from "#words";
import { newId } from "../../data/record.js";
import { joined } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { whoPlayed } from "../share/describe.js";
import { current, edit } from "./current.js";

/** @import { Entrant, SeriesView, TournamentView } from "#bridge" */
/** @import { Question } from "../../data/record.js" */

/** @typedef {(tab: "entrants" | "tables" | "ranking", series?: number) => void} Show */

/** @type {(series: number, seating: SeriesView["seating"], show: Show) => unknown} */
const seat = oneAtATime(async (series, seating, show) => {
  const isAgain = series === current.view?.series.length;
  const change = /** @type {const} */ ({ kind: "seat", series, seating, seed: newId() });
  await edit(change, { series }, () => show("tables", series));
  if (isAgain) say(t.seatedAnew);
});

/** @param {number} series @param {SeriesView["seating"]} seating @param {string} label @param {Show} show */
export const seatButton = (series, seating, label, show, kind = "") =>
  html`<button class=${kind} data-once @click=${() => seat(series, seating, show)}>${label}</button>`;

/** Whether every table so far has its result, and another series is planned. @param {TournamentView} view */
export const isBetweenSeries = ({ series, planned }) =>
  series.length < planned && series.every(({ missing }) => missing.length === 0);

/** @param {TournamentView} view @param {Show} show */
export function nextSeriesButtons({ series }, show) {
  const next = series.length + 1;
  return html`${next > 1 ? seatButton(next, "ranking", t.byRanking, show) : nothing}
    ${seatButton(next, "draw", t.draw(next), show, "primary")}`;
}

/** Those who play and have no seat in this series, and those who have one and do not play. @param {TournamentView} view @param {SeriesView} series */
function withoutSeat({ entrants }, { tables }) {
  const seated = new Set(tables.flatMap(({ seats }) => seats.map(({ id }) => id)));
  const awaited = new Set(
    tables.flatMap(({ seats, over }) => (over ? [] : seats.map(({ id }) => id))),
  );
  return {
    waiting: entrants.filter(({ id, droppedOut }) => !droppedOut && !seated.has(id)),
    absent: entrants.filter(({ id, droppedOut }) => droppedOut && awaited.has(id)),
  };
}

/** @type {(entrant: Entrant, series: number, table: number) => unknown} */
const seatLate = oneAtATime(async ({ id, name }, series, table) => {
  await edit({ kind: "seat_late", series, entrant: id }, { name });
  say(t.newSlip(table));
});

/** Who has come or gone since the last series was seated, and what can be done. @param {TournamentView} view @param {Show} show */
export function seatingRemark(view, show) {
  const last = view.series.at(-1);
  if (!last || last.missing.length === 0) return nothing;
  const { waiting, absent } = withoutSeat(view, last);

  const { roomAt, planned } = view;
  const text = joined(
    waiting.length > 0 && t.noSeat(whoPlayed(waiting), last.number),
    waiting.length > 0 && last.hasBegun && !roomAt && last.number < planned && t.seatedNext,
    absent.length > 0 && t.stillSeated(whoPlayed(absent), last.number),
    absent.length > 0 && last.hasBegun && t.withoutThem,
  );
  if (!text) return nothing;
  const [first] = waiting;
  return html`<div class="remark gap-8 marked outlined">
    <p>${wholeWords(text)}</p>
    ${first && roomAt ? html`<button data-once @click=${() => seatLate(first, last.number, roomAt)}>${wholeWords(t.seatAt(first.name, roomAt))}</button>` : nothing}
    ${last.hasBegun ? nothing : seatButton(last.number, last.seating, t.seatAnew, show)}
  </div>`;
}

/** Bring back the table of a result that another phone's seating has left without one. @param {Question} question */
export async function seatAsPlayed({ id: table = "", options }) {
  const [result] = options[0].value;
  const match =
    result.match ?? (result.sheet && JSON.parse((await store.read(table))?.file || "{}"));
  const series = result.series ?? match?.tournament?.series ?? 0;
  /** @type {string[]} */
  const seats =
    result.totals?.map((/** @type {string[]} */ [id]) => id) ??
    match?.players?.map((/** @type {Entrant} */ { id }) => id) ??
    [];
  await edit({ kind: "seat_as_played", series, table, seats }, { series });
}

/** @param {number} number Of the series. */
export function openSwap(number) {
  const found = () => current.view?.series[number - 1];
  const chosen = redrawing(/** @type {{id: string, name: string}[]} */ ([]));

  const swap = oneAtATime(async () => {
    const [one, other] = chosen.value;
    const name = grammar.listed([one.name, other.name]);
    await edit({ kind: "swap", series: number, one: one.id, other: other.id }, { name }, back);
    say(t.swapped(name));
  });

  /** @param {string} label @param {typeof chosen.value} people */
  function group(label, people, isFixed = false) {
    /** @param {(typeof people)[number]} person */
    function chip(person) {
      const others = chosen.value.filter(({ id }) => id !== person.id);
      const isChosen = others.length < chosen.value.length;
      // Choosing a third person replaces the second.
      const toggle = () => chosen.set(isChosen ? others : [...others.slice(0, 1), person]);
      return html`<button aria-pressed=${isChosen} ?disabled=${isFixed} @click=${toggle}>${wholeName(person.name)}</button>`;
    }
    if (people.length === 0) return nothing;
    return html`<div class="known gap-6 wrap outlined" role="group" aria-label=${label}><small aria-hidden="true">${label}</small>${people.map(chip)}</div>`;
  }

  open({
    name: "swap",
    stale: () => !found(),
    render() {
      const [{ view }, series] = [current, found()];
      if (!view || !series) return nothing;
      const names = whoPlayed(chosen.value);
      return frame({
        kind: "tournament",
        title: t.swap,
        subtitle: t.series(number),
        body: html`<div class="stack">
          ${series.tables.map((one) => group(t.table(one.number) + (one.isFixed ? ` · ${t.hasBegun}` : ""), one.seats, one.isFixed))}
          ${group(t.withoutSeat, withoutSeat(view, series).waiting)}
        </div>`,
        dock: html`<p role="status">${wholeWords(chosen.value.length === 2 ? names : chosen.value.length ? t.chooseSecond(names) : t.chooseTwo)}</p>
          <button class="primary" ?disabled=${chosen.value.length < 2} @click=${swap}>${t.swapThem}</button>`,
      });
    },
  });
}
