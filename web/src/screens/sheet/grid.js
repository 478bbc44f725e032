// The table of deals, with the totals pinned above it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { arithmetic } from "../../i18n/arithmetic.js";
import { common } from "../../i18n/common-words.js";
import { figure, language, signed } from "../../i18n/language.js";
import { openFacts } from "../../state/commands.js";
import { own } from "../../state/draft.js";
import { preferences } from "../../state/preferences.js";
import { table } from "../../state/store.js";
import { fittedName, shortName } from "../../ui/names.js";
import { t } from "./sheet-words.js";

/** @import { Cell, Player, Row, Seat, View } from "../../state/view.js" */
/** @import { DealData } from "../../storage/record.js" */

// About as many letters as a phone shows side by side.
const LETTERS_ACROSS = 43;

/** Whether the names need more room than their columns have. @param {Seat[]} players */
export function isCrowded(players) {
  const longest = Math.max(...players.map(({ name }) => shortName(name, players).length));
  return players.length > 3 && longest * players.length > LETTERS_ACROSS;
}

/** @param {string} mark @param {string} meaning */
const symbol = (mark, meaning) => html`<span role="img" aria-label=${meaning}>${mark}</span>`;

/** @param {boolean | undefined} handRomme */
const outMark = (handRomme) => (handRomme ? symbol("★", t.handRomme) : symbol("✓", t.wentOut));

/** @param {Player} player @param {View} view */
function standingText({ rank }, view) {
  if (rank === null) return t.left;
  if (view.rows.length === 0 && !view.over) return "";
  return rank > 1 ? t.rank(rank) : view.over ? t.wins : t.leads;
}

/** @param {Player} player @param {View} view */
function standing(player, view) {
  const { total, toLimit } = player;
  const text = standingText(player, view);
  return html`<b class="total ${text && player.rank === 1 ? "first" : ""}">${figure(total)}</b>
    ${toLimit === null ? nothing : html`<span class="meter"><span .style=${`width:${Math.max(0, Math.min(100, (100 * total) / view.rules.limit))}%`}></span></span>`}
    <small class="rank">${text}</small>
    ${toLimit && text && !view.over ? html`<small>${t.toGo(toLimit)}</small>` : nothing}`;
}

/** @param {Seat[]} players @param {View | null} view */
function head(players, view) {
  return html`<thead><tr>
    <th scope="col"><span class="unseen">${t.deal}</span></th>
    ${players.map(({ name, leftAfter }, seat) => {
      const player = view?.players[seat];
      return html`<th scope="col" class=${leftAfter === null ? "" : "gone"}>
        <span class="name">${fittedName(name, players)}</span>
        ${view && player ? standing(player, view) : html`<b class="total">…</b>`}
      </th>`;
    })}
  </tr></thead>`;
}

/** @param {Row} row @param {Cell} cell @param {boolean} out */
function figureOf(row, cell, out) {
  const notes = [
    cell.satOut ? t.satOut : arithmetic(cell),
    out && row.handRomme && html`<span aria-hidden="true">${t.handRomme}</span>`,
    cell.neverMelded && t.neverMelded,
  ];
  return html`<span class=${out ? "out" : ""}>${figure(cell.value)}${out ? html` ${outMark(row.handRomme)}` : nothing}</span>
    ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}`;
}

/** @param {Row} row @param {number} index @param {Player[]} players @param {(index: number) => void} edit */
function scoredRow(row, index, players, edit) {
  const cells = players.map(({ id, joinedAfter, leftAfter }, seat) => {
    const cell = row.cells[seat];
    if (!cell && (index < joinedAfter || index >= (leftAfter ?? Infinity))) return html`<td></td>`;
    return html`<td>${cell ? figureOf(row, cell, id === row.out) : symbol("–", t.satOut)}
      ${preferences().runningTotals ? html`<small class="running">${symbol("Σ", t.runningTotal)} ${figure(row.totals[seat] ?? 0)}</small>` : nothing}</td>`;
  });
  // The whole row takes the tap; the button is for keyboards and screen readers.
  return html`<tr class="deal ${row.handRomme ? "marked" : ""}" @click=${() => edit(index)}>
    <th scope="row"><button class="bare" aria-label=${t.editDeal(index + 1)}>${index + 1}</button></th>
    ${cells}
  </tr>`;
}

/** A deal as it was entered, for as long as Python has not scored it. @param {DealData} deal @param {number} index @param {Seat[]} players */
function bareRow(deal, index, players) {
  const cells = players.map(({ id }) => {
    const [hand, adjust] = [own(deal.hands, id), own(deal.adjust, id)];
    const cards = hand?.cards?.map((card) =>
      card === "JK" ? common.joker : (common.courts[card] ?? card),
    );
    const notes = [
      cards?.join(" "),
      hand?.jokers && `+ ${hand.jokers} ${common.joker}`,
      hand?.never_melded && t.neverMelded,
      adjust && signed(adjust),
    ];
    return html`<td>${id === deal.out ? outMark(deal.hand_romme) : (hand?.points ?? nothing)}
      ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}</td>`;
  });
  return html`<tr class="unscored"><th scope="row">${index + 1} ${symbol("…", t.unscored)}</th>${cells}</tr>`;
}

/** @param {Seat[]} players @param {number} from The first deal to show. @param {(index: number) => void} edit */
export function grid(players, from, edit) {
  const { view, record } = table;
  const scored = view?.rows ?? [];
  const bare = [...(view ? [] : (openFacts()?.deals ?? [])), ...(record?.queue ?? [])];
  // A row is drawn again only if something that it shows has changed.
  const around = JSON.stringify([
    language,
    preferences().runningTotals,
    players.map(({ id, joinedAfter, leftAfter }) => [id, joinedAfter, leftAfter]),
  ]);
  const digits = Math.max(3, ...(view?.players ?? []).map(({ total }) => figure(total).length));
  return html`<table class="grid" aria-label=${t.sheet}
    .style=${`--seats:${players.length};--digit:${1.3 / digits}`}>
    ${head(players, view)}
    <tbody>
      ${
        players.some(({ start }) => start)
          ? html`<tr><th scope="row"><small>${t.start}</small></th>${players.map(({ start }) => html`<td>${start ? figure(start) : ""}</td>`)}</tr>`
          : nothing
      }
      ${repeat(
        scored.slice(from),
        (_, at) => from + at,
        (row, at) =>
          guard([around, JSON.stringify(row)], () =>
            scoredRow(row, from + at, view?.players ?? [], edit),
          ),
      )}
      ${bare.map((deal, at) => (scored.length + at < from ? nothing : bareRow(deal, scored.length + at, players)))}
    </tbody>
  </table>`;
}
