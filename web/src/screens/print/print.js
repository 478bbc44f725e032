// The choice of what to print for one table.

import { html, nothing } from "lit-html";
import { printWords as t } from "#words";
import { distance, limits, presets } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { nextTable } from "../../session/next-table.js";
import { seated } from "../../session/players.js";
import { redrawing } from "../../session/redraw.js";
import {
  choiceRow,
  numberOptions,
  optionsFor,
  segments,
  switchRow,
} from "../../ui/controls/controls.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { costTable, examples, items, pictured, SUMMARY } from "../guide/passages.js";
import { tableHouse } from "../referee/answers.js";
import { blankPages } from "./blank-page.js";
import { matchPage } from "./match-page.js";
import { heading, houseRules, paperFrame, paperPage } from "./parts.js";

/** @import { Examples, RuleSet } from "#bridge" */

/** @typedef {"blank" | "match" | "summary"} Page */

// Each rule that is not the standard adds to the text, and with more the type must be smaller.
const MOST_CHANGES = 5;
const USUAL_COLUMNS = 4;
const COLUMNS = numberOptions({ least: limits.minPlayers, most: limits.maxPlayers });

/** @param {RuleSet} house */
const isCrowded = ({ rules, rulesNote }) =>
  rulesNote !== "" || distance(rules, presets.standard) > MOST_CHANGES;

/** @param {RuleSet} house @param {Examples} x */
const summaryPage = (house, x) =>
  html`<div class="one-page ${isCrowded(house) ? "crowded" : ""}">
    ${heading(t.summaryTitle, "")}
    <ol class="steps">${SUMMARY.map((name) => items(name, x))}</ol>
    ${pictured(["set", "joker", "lowAce", "highAce", "corner", "twoJokers"], x)}
    <div class="summary-foot">${x.isFree ? nothing : costTable(x)}<div>${houseRules(house)}</div></div>
  </div>`;

function tableNames() {
  const players = store.outline?.players;
  return players
    ? seated(players).map((player) => player.name)
    : nextTable().names.filter((name) => name.trim());
}

/** @param {Page} [asked] */
function openPrint(asked = store.outline?.played || store.view?.totalsOnly ? "match" : "blank") {
  const page = redrawing(asked);
  const withNames = redrawing(true);
  const withRules = redrawing(true);
  const columns = redrawing(USUAL_COLUMNS);
  const hasNames = () => tableNames().length >= limits.minPlayers;
  const printsNames = () => withNames.value && hasNames();

  /** Null while it waits for Python. @param {Page} wanted */
  function pagesOf(wanted) {
    if (wanted === "match") return store.view && [matchPage(store.view)];
    const x = examples();
    if (wanted === "summary") return x && [summaryPage(tableHouse(), x)];
    const names = printsNames() ? tableNames() : Array(columns.value).fill("");
    return blankPages(names, withRules.value ? tableHouse() : null, x);
  }

  const blankOptions = () =>
    html`${hasNames() ? switchRow({ id: "with-names", label: t.withNames }, withNames.value, withNames.set) : nothing}
      ${printsNames() ? nothing : choiceRow({ id: "columns", label: t.columns }, COLUMNS, columns.value, columns.set)}
      ${switchRow({ id: "with-rules", label: t.withRules }, withRules.value, withRules.set)}`;

  function render() {
    /** @type {Page[]} */
    const pages = store.record ? ["blank", "match", "summary"] : ["blank", "summary"];
    const wanted = pages.includes(page.value) ? page.value : "blank";
    const offered = optionsFor(pages, (one) => t[one]);
    const options = html`<div class="stack">${segments({ id: "page", label: t.what }, offered, wanted, page.set)}</div>
      ${wanted === "blank" ? blankOptions() : nothing}`;
    return paperFrame(options, pagesOf(wanted)?.map(paperPage));
  }

  open({ name: "paper", render });
}

addRoutes({ print: openPrint });
