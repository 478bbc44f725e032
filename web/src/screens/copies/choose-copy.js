// Two copies of one match, side by side, and the question which to keep.

import { html, nothing } from "lit-html";
import { common, grammar, ruleWords, copyWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { frame } from "../../ui/layout/frame.js";
import { labelledCells } from "../../ui/layout/number-table.js";
import { wholeWords } from "../../ui/text/names.js";
import { valueText } from "../../ui/text/rule-value.js";
import { whenAndHowLong, whoPlayed } from "../share/describe.js";
import { figureIn, playersTable } from "../share/tables.js";

/** @import { ConflictView, View } from "#bridge" */
/** @import { Choice } from "./copies.js" */

/** @typedef {Record<"here" | "there", typeof t.sides.here>} Sides What the two copies are called. */

/** @param {View} view @param {string | null | undefined} id */
const playerOf = (view, id) => view.players.find((player) => player.id === id);

/** Says whether one copy has more deals, and whether the shared ones differ. @param {ConflictView} conflict @param {Sides} sides */
function gist({ here, there, deals }, sides) {
  const shared = Math.min(here.rows.length, there.rows.length);
  const changed = deals.filter((number) => number <= shared).length;
  const lead = there.rows.length - here.rows.length;
  return [
    lead ? t.ahead(Math.abs(lead), sides[lead > 0 ? "there" : "here"].copy) : "",
    changed ? t.dealsDiffer(changed) : t.dealsAgree,
  ].join(" ");
}

/** @param {ConflictView} conflict @param {Sides} called */
function differingDeals({ here, there, deals, seats }, called) {
  const sides = [
    { view: here, label: called.here.label, ids: seats.map(([id]) => id) },
    { view: there, label: called.there.label, ids: seats.map(([, id]) => id) },
  ];
  const width = seats.length;
  /** @param {string} title @param {unknown} rows */
  const group = (title, rows) =>
    html`<tbody><tr class="group"><th scope="rowgroup" colspan=${width + 1}><span>${title}</span></th></tr>${rows}</tbody>`;

  /** @param {number} number */
  function deal(number) {
    const [mine, theirs] = sides.map(({ view, ids }) => {
      const row = view.rows[number - 1];
      const cellOf = (/** @type {string | null} */ id) =>
        row?.cells[view.players.findIndex((one) => one.id === id)];
      return (
        row &&
        ids.map(
          (id) => `${cellOf(id)?.value} ${cellOf(id)?.marks} ${id !== null && row.out === id}`,
        )
      );
    });
    const differs = seats.map((_, seat) => Boolean(mine && theirs && mine[seat] !== theirs[seat]));
    const rows = sides.map(({ view, label, ids }) => {
      const row = view.rows[number - 1];
      if (!row) {
        return html`<tr><th scope="row">${label}</th><td class="absent" colspan=${width}>${t.notRecorded}</td></tr>`;
      }
      const cells = ids.map((id) => figureIn(view, row, id));
      return labelledCells(
        label,
        cells.map((cell, seat) => (differs[seat] ? html`<mark>${cell}</mark>` : cell)),
      );
    });
    const hidden = mine && theirs && !differs.includes(true);
    return group(common.deal(number) + (hidden ? ` · ${t.enteredOtherwise}` : ""), rows);
  }

  const totals = sides.map(({ view, label, ids }) =>
    labelledCells(
      label,
      ids.map((id) => {
        const player = playerOf(view, id);
        return player ? figure(player.total) : "–";
      }),
    ),
  );
  const players = seats.flatMap(
    ([mine, theirs]) => playerOf(here, mine) ?? playerOf(there, theirs) ?? [],
  );
  return playersTable(t.differences, players, [...deals.map(deal), group(common.total, totals)]);
}

/** What differs apart from the deals, as each copy has it. @param {ConflictView} conflict @param {Sides} sides */
function differingFacts(conflict, sides) {
  const { here, there, rules } = conflict;
  /** @type {Partial<Record<ConflictView["other"][number], (view: View) => string>>} */
  const shown = {
    players: (view) =>
      grammar.listed(
        view.players.map(({ name, start }) =>
          start ? `${name} (${common.start} ${figure(start)})` : name,
        ),
      ),
    seating: (view) =>
      grammar.listed(
        view.players.map(({ name, rank }) => (rank ? name : `${name} (${common.hasLeft})`)),
      ),
    dealer: (view) => playerOf(view, view.turns[0]?.dealer)?.name ?? "",
    finished: (view) => (view.over ? t.over : t.running),
    note: (view) => view.note ?? "–",
    created: whenAndHowLong,
  };
  /** @param {string | undefined} name @param {((view: View) => string) | undefined} value */
  const fact = (name, value) =>
    html`<div class="fact"><b>${name}</b>${
      value
        ? html`<p><span class="quiet">${sides.here.label}:</span> ${wholeWords(value(here))}</p><p><span class="quiet">${sides.there.label}:</span> ${wholeWords(value(there))}</p>`
        : nothing
    }</div>`;
  return [
    ...rules.map((key) => fact(ruleWords[key].name, (view) => valueText(key, view.rules[key]))),
    ...conflict.other.map((key) => fact(t.facts[key], shown[key])),
  ];
}

/**
 * @param {ConflictView} conflict
 * @param {"received" | "backup" | "book" | "fork"} source
 * @param {(choice: Choice) => unknown} choose
 * @param {{subtitle?: string, extra?: unknown}} [more] `extra` stands above the buttons.
 */
export function chooseCopy(conflict, source, choose, { subtitle, extra } = {}) {
  const { here, further } = conflict;
  // In a fork either copy may be the one that the user last saw, so they get neutral names.
  const sides =
    source === "fork"
      ? { here: t.sides.a, there: t.sides.b }
      : { here: t.sides.here, there: t.sides[source] };
  /** @param {Choice} choice */
  const pick = (choice) => () => choose(choice);
  return frame({
    title: t.whichCopy,
    subtitle,
    kind: "panels split",
    body: html`<div class="stack">
        <div>
          <p><b>${wholeWords(whoPlayed(here.players))}</b></p>
          <p class="quiet">${whenAndHowLong(here)}</p>
        </div>
        ${further ? html`<p class="panel marked">${t.advice(sides[further].copy, sides[further].take)}</p>` : nothing}
        <p>${source === "fork" ? t.forked : t.alreadyHereOtherwise} ${gist(conflict, sides)}</p>
        ${differingFacts(conflict, sides)}
      </div>
      ${differingDeals(conflict, sides)}
      ${extra}`,
    dock: html`<div class="buttons">
        <button class=${further === "there" ? "" : "primary"} @click=${pick("here")}>${sides.here.take}</button>
        <button class=${further === "here" ? "" : "primary"} @click=${pick("there")}>${sides.there.take}</button>
      </div>
      <button @click=${pick("both")}>${t.keepBoth}</button>`,
  });
}
