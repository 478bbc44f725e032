// The ranking, and what can be done with it.

import { html, nothing } from "lit-html";
import { common, tournamentWords as t } from "#words";
import { go } from "../../ui/layout/routes.js";
import { notice } from "../../ui/notices/notice.js";
import { lastBackup } from "../backup/last-backup.js";
import { printButton } from "../share/sending.js";
import { current } from "./current.js";
import { missingNotes } from "./describe.js";
import { lotCards } from "./lots.js";
import { openPaper } from "./paper.js";
import { openProjector } from "./projector.js";
import { hasResults, rankingNotes, rankingTables } from "./rankings.js";
import { isBetweenSeries, nextSeriesButtons } from "./seating.js";
import { shareRanking } from "./sharing.js";

/** @import { TournamentView } from "#bridge" */

const backupAdvice = () =>
  lastBackup.value > (current.record?.revision ?? 0)
    ? nothing
    : notice("advice", t.noBackup, { label: common.backUp, run: go.backUp });

/** @param {TournamentView} view @param {import("./seating.js").Show} show */
export function rankingTab(view, show) {
  const next =
    isBetweenSeries(view) && html`<div class="buttons">${nextSeriesButtons(view, show)}</div>`;
  if (!hasResults(view)) return { body: html`<p class="empty">${t.noRanking}</p>`, dock: next };
  const uses = html`<div class="buttons ${next ? "tools-row gap-6" : ""}">
    <button @click=${() => openProjector(null)}>${t.large}</button>
    ${printButton(() => openPaper("ranking"))}
    <button @click=${() => shareRanking(view)}>${common.send}</button>
  </div>`;
  const [missing, lots] = [missingNotes(view), lotCards(view, true)];
  return {
    body: html`${next ? html`<div class="stack above">${uses}</div>` : nothing}
      ${missing.length && !lots.length ? html`<div class="stack above"><p class="remark gap-8 marked outlined" role="status">${missing.join(" ")}</p></div>` : nothing}
      ${lots.length ? html`<div class="stack above">${lots}</div>` : nothing}
      ${rankingTables(view)}
      <div class="stack">
        <small>${rankingNotes(view).join(" ")}</small>${lotCards(view, false)}${view.over ? backupAdvice() : nothing}
      </div>`,
    dock: next || uses,
  };
}
