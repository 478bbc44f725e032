// The totals, to be read across the table or the room.

import { html, nothing } from "lit-html";
import { common, outcomeWords, scoreboardWords as t, titles, voiceWords } from "#words";
import { highestWins } from "../../engine/declared.js";
import { figure, signed } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { isKnockedOut } from "../../session/players.js";
import { readsAloud, setReadAloud } from "../../ui/device/voice.js";
import { barButton, frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { addRoutes, followsScorer, go, SCOREBOARD_ADDRESS } from "../../ui/layout/routes.js";
import { headline } from "../../ui/layout/standings.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { howOut } from "../../ui/text/marks.js";
import { briefName, inTwoLines, widthOf } from "../../ui/text/names.js";
import { aimOf, endOf } from "../rules/summary.js";
import { gapLine } from "../sheet/tally-line.js";
import "./scoreboard.css";

/** @import { PlayerView, View } from "#bridge" */

const ONE_LINE_LETTERS = 11;

/** @param {PlayerView} player @param {View} view */
function lastDeal(player, { rows, players, counted }) {
  const row = rows[counted - 1];
  if (!row || player.joinedAfter === counted) return "";
  const cell = row.cells[players.indexOf(player)];
  if (!cell) return common.satOut;
  if (row.out !== player.id) return signed(cell.value);
  const how = howOut(cell, common.wentOut);
  return cell.value ? `${how} ${signed(cell.value)}` : how;
}

/** In the order of the seats, so that everyone knows where to look. @param {View} view */
function board(view) {
  const players = view.players.filter(({ rank }) => rank !== null);
  const digits = Math.max(3, ...players.map(({ total }) => figure(total).length));
  const hasLongName = players.some(({ name }) => name.length > ONE_LINE_LETTERS);
  /** @param {PlayerView} player */
  function tile(player) {
    const leads = view.counts && player.rank === 1;
    const isOut = isKnockedOut(player) && !leads;
    const last = isOut ? common.knockedOut : lastDeal(player, view);
    return html`<li class=${leads ? "first" : isOut ? "knocked-out" : ""}><div>
      <bdi .style=${`--ems:${(hasLongName ? inTwoLines : widthOf)(player.name)}`}>${player.name}</bdi>
      <b>${figure(player.total)}</b>
      ${leads ? html`<span class="unseen">${common.leads}</span>` : nothing}
      ${last ? html`<p .style=${`--ems:${inTwoLines(last)}`}>${isOut ? nothing : html`<span class="unseen">${common.lastDeal}: </span>`}${last}</p>` : nothing}
    </div></li>`;
  }
  return html`<ul class="board ${hasLongName ? "long-names" : ""}" aria-label=${titles.scoreboard}
    .style=${`--seats:${players.length};--digits:${digits}`}>${players.map(tile)}</ul>`;
}

/** @param {View} view */
function state({ over, players, turns, rules, dealsLeft, rows, totalsOnly, tally }) {
  if (over) return totalsOnly ? common.totalsOnly : outcomeWords.played(rows.length);
  const end = tally
    ? gapLine(players)
    : highestWins(rules)
      ? aimOf(rules, dealsLeft)
      : endOf(rules, dealsLeft);
  return html`<b>${t.deals(briefName(players, turns[0].dealer))}</b> <span>${end}</span>`;
}

const openWindow = () =>
  window.open(SCOREBOARD_ADDRESS, "romme-scoreboard", "popup,width=1280,height=720");

function actions() {
  if (followsScorer())
    return html`<button @click=${() => location.assign("#")}>${common.sheet}</button>`;
  if (!store.view) return nothing;
  const pressed = readsAloud();
  return html`${barButton("chart", titles.chart, go.chart)}
    ${barButton("speaker", voiceWords.readAloud, () => setReadAloud(!pressed), { pressed })}
    ${room().isWide ? barButton("window", t.secondWindow, openWindow) : nothing}`;
}

function render() {
  const { record, view } = store;
  return frame({
    kind: "scoreboard",
    backButton: !followsScorer(),
    title: view
      ? view.over
        ? headline(view)
        : common.deal(view.rows.length + 1)
      : titles.scoreboard,
    subtitle: view && state(view),
    actions: actions(),
    body: view ? board(view) : record ? nothing : html`<p class="empty">${t.noMatch}</p>`,
    notices: engineNotice(Boolean(record && (!view || store.waiting.length))),
  });
}

/** @type {import("../../ui/layout/navigation.js").Screen} */
const scoreboard = { name: "scoreboard", render };

addRoutes({ scoreboard: () => open(scoreboard), scoreboardAsBase: () => scoreboard });
