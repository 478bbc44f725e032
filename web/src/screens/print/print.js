// The choice of what to print for one table.

import { html, nothing } from "lit-html";
import { printWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { nextTable } from "../../session/next-table.js";
import { seated } from "../../session/players.js";
import { redraw } from "../../session/redraw.js";
import { choiceRow, segments, switchRow } from "../../ui/controls/controls.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { examples } from "../guide/examples.js";
import { tableHouse } from "../referee/answers.js";
import { blankPages } from "./blank-page.js";
import { matchPage } from "./match-page.js";
import { paperFrame, paperPage } from "./paper-frame.js";
import { summaryPage } from "./summary-page.js";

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

/** @param {Page} [asked] @returns {import("../../ui/layout/navigation.js").Screen} */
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
      /** @type {[Page, string][]} */
      const offered = pages.map((one) => [one, t[one]]);
      const options = html`<div class="stack">${segments({ id: "page", label: t.what }, offered, wanted, choose("page"))}</div>
        ${wanted === "blank" ? blankOptions() : nothing}`;
      return paperFrame(options, sheets(wanted)?.map(paperPage));
    },
  };
}

addRoutes({ print: (page) => open(printScreen(page)) });
