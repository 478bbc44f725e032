// Choose a page, see it, and hand it to the browser's print dialogue.

import { html, nothing } from "lit-html";
import { titles } from "../../i18n/title-words.js";
import { limits } from "../../state/declared.js";
import { store } from "../../state/device.js";
import { nextTable } from "../../state/next-table.js";
import { redraw } from "../../state/redraw.js";
import { seated } from "../../state/view.js";
import { choiceRow, segments, switchRow } from "../../ui/controls.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { examples } from "../guide/examples.js";
import { tableHouse } from "../referee/answers.js";
import { blankPages } from "./blank-page.js";
import { matchPage } from "./match-page.js";
import { t } from "./print-words.js";
import { summaryPage } from "./summary-page.js";
import "./print.css";

/** @typedef {"blank" | "match" | "summary"} Page */

const USUAL_COLUMNS = 4;
const COLUMNS = Array.from(
  { length: limits.maxPlayers - limits.minPlayers + 1 },
  (_, index) => limits.minPlayers + index,
);

function tableNames() {
  const players = store.outline?.players;
  return players
    ? seated(players).map((player) => player.name)
    : nextTable().names.filter((name) => name.trim());
}

/** @param {Page} [asked] @returns {import("../../ui/navigation.js").Screen} */
export function printScreen(
  asked = store.outline?.played || store.view?.totalsOnly ? "match" : "blank",
) {
  const chosen = { page: asked, names: true, rules: true, columns: USUAL_COLUMNS };

  /** @template {keyof typeof chosen} K @param {K} key @returns {(value: (typeof chosen)[K]) => void} */
  const choose = (key) => (value) => {
    chosen[key] = value;
    redraw();
  };
  const named = () => chosen.names && tableNames().length >= limits.minPlayers;

  /** The sheets of paper; null while it waits for Python. @param {Page} wanted */
  function sheets(wanted) {
    if (wanted === "match") return store.view && [matchPage(store.view)];
    const x = examples();
    if (wanted === "summary") return x && [summaryPage(tableHouse(), x)];
    const names = named() ? tableNames() : Array(chosen.columns).fill("");
    return blankPages(names, chosen.rules ? tableHouse() : null, x);
  }

  const blankOptions = () => [
    tableNames().length >= limits.minPlayers
      ? switchRow({ id: "with-names", label: t.withNames }, chosen.names, choose("names"))
      : nothing,
    named()
      ? nothing
      : choiceRow(
          { id: "columns", label: t.columns },
          COLUMNS.map((count) => [count, `${count}`]),
          chosen.columns,
          choose("columns"),
        ),
    switchRow({ id: "with-rules", label: t.withRules }, chosen.rules, choose("rules")),
  ];

  return {
    name: "paper",
    render() {
      /** @type {Page[]} */
      const pages = store.record ? ["blank", "match", "summary"] : ["blank", "summary"];
      const wanted = pages.includes(chosen.page) ? chosen.page : "blank";
      const shown = sheets(wanted);
      return frame({
        kind: "paper",
        title: t.title,
        body: html`<div class="paper-options">
            <div class="stack">
              ${segments(
                { id: "page", label: t.what },
                pages.map((one) => [one, t[one]]),
                wanted,
                choose("page"),
              )}
            </div>
            ${wanted === "blank" ? blankOptions() : nothing}
          </div>
          ${
            shown
              ? html`<section class="paper-preview" aria-label=${t.preview}>${shown.map((sheet) => html`<div class="paper-page">${sheet}</div>`)}</section>`
              : nothing
          }
          <p class="paper-options stack"><small>${t.pdfHelp}</small></p>`,
        notices: engineNotice(!shown),
        dock: html`<button class="primary" ?disabled=${!shown} @click=${() => print()}>${titles.print}</button>`,
      });
    },
  };
}
