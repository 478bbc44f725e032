// Two copies of one match, side by side, and the question which to keep.

import { html, nothing } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { figure, listed } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { frame } from "../../ui/frame.js";
import { ruleValue, whenAndHowLong, whoPlayed } from "../share/describe.js";
import { shareWords } from "../share/share-words.js";
import { figureIn, labelledCells, playersTable } from "../share/tables.js";
import { receiveWords as t } from "./receive-words.js";

/** @import { Conflict, View } from "#bridge" */
/** @import { Choice } from "./copies.js" */

/** @param {View} view @param {string | null | undefined} id */
const playerOf = (view, id) => view.players.find((player) => player.id === id);

/** In a sentence: is one copy simply further on? @param {Conflict} conflict @param {string} other */
function gist({ here, there, deals }, other) {
  const shared = Math.min(here.rows.length, there.rows.length);
  const changed = deals.filter((number) => number <= shared).length;
  const lead = there.rows.length - here.rows.length;
  return [
    lead ? (lead > 0 ? t.thereAhead(lead, other) : t.hereAhead(-lead)) : "",
    changed ? t.dealsDiffer(changed) : t.dealsAgree,
  ].join(" ");
}

/** @param {Conflict} conflict @param {string} other */
function differingDeals({ here, there, deals, seats }, other) {
  const sides = [
    { view: here, label: t.here, ids: seats.map(([id]) => id) },
    { view: there, label: other, ids: seats.map(([, id]) => id) },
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
  return playersTable(t.differences, players, [
    ...deals.map(deal),
    group(shareWords.total, totals),
  ]);
}

/** What differs apart from the deals, as each copy has it. @param {Conflict} conflict @param {string} other */
function differingFacts(conflict, other) {
  const { here, there, rules } = conflict;
  /** @type {Partial<Record<Conflict["other"][number], (view: View) => string>>} */
  const shown = {
    players: (view) =>
      listed(
        view.players.map(({ name, start }) =>
          start ? `${name} (${shareWords.start} ${figure(start)})` : name,
        ),
      ),
    seating: (view) =>
      listed(view.players.map(({ name, rank }) => (rank ? name : `${name} (${common.hasLeft})`))),
    dealer: (view) => playerOf(view, view.turns[0]?.dealer)?.name ?? "",
    finished: (view) => (view.over ? t.over : t.running),
    note: (view) => view.note ?? "–",
    created: whenAndHowLong,
  };
  /** @param {string | undefined} name @param {((view: View) => string) | undefined} value */
  const fact = (name, value) =>
    html`<div class="fact"><b>${name}</b>${
      value
        ? html`<p><span>${t.here}:</span> ${value(here)}</p><p><span>${other}:</span> ${value(there)}</p>`
        : nothing
    }</div>`;
  return [
    ...rules.map((key) => fact(ruleWords[key].name, (view) => ruleValue(view.rules, key))),
    ...conflict.other.map((key) => fact(t.facts[key], shown[key])),
  ];
}

/**
 * @param {Conflict} conflict
 * @param {keyof typeof t.source} source
 * @param {(choice: Choice) => unknown} choose
 * @param {{subtitle?: string, extra?: unknown}} [more] `extra` stands above the buttons.
 */
export function chooseCopy(conflict, source, choose, { subtitle, extra } = {}) {
  const { here, further } = conflict;
  const other = t.source[source];
  /** @param {Choice} choice */
  const pick = (choice) => () => choose(choice);
  return frame({
    title: t.whichCopy,
    subtitle,
    kind: "panels split",
    body: html`<div class="stack">
        <div>
          <p><b>${whoPlayed(here.players)}</b></p>
          <p class="quiet">${whenAndHowLong(here)}</p>
        </div>
        ${further ? html`<p class="panel marked">${t.advice[further](t.sourceCopy[source], further === "here" ? t.keepHere : t.take[source])}</p>` : nothing}
        <p>${source === "fork" ? t.forked : t.alreadyHereOtherwise} ${gist(conflict, t.sourceCopy[source])}</p>
        ${differingFacts(conflict, other)}
      </div>
      ${differingDeals(conflict, other)}
      ${extra}`,
    dock: html`<div class="buttons">
        <button class=${further === "there" ? "" : "primary"} @click=${pick("here")}>${t.keepHere}</button>
        <button class=${further === "here" ? "" : "primary"} @click=${pick("there")}>${t.take[source]}</button>
      </div>
      <button @click=${pick("both")}>${t.keepBoth}</button>`,
  });
}
