// The matches that a reading gives, and how each stands to the archive.

import { html } from "lit-html";
import { common, shareWords, bookWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { icon } from "../../ui/controls/icons.js";
import { back, open } from "../../ui/layout/navigation.js";
import { dateOf, dateText } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { chooseCopy } from "../copies/choose-copy.js";
import { openCells } from "./cells.js";

/** @import { ConflictView } from "#bridge" */
/** @import { Found, Reading } from "./reading.js" */

/** "January to December 2019", or "" if none has a date. @param {Found[]} matches */
export function period(matches) {
  const days = matches.flatMap(({ created }) => created ?? []).sort();
  const [first, last] = [days[0], days.at(-1)].map((day) => dateOf(day ?? null));
  if (!first || !last) return "";
  if (days[0] === days.at(-1)) return dateText(first, { dateStyle: "long" });
  const [from, to] = [first, last].map((day) => dateText(day, { month: "long", year: "numeric" }));
  if (from === to) return from;
  const sameYear = first.getFullYear() === last.getFullYear();
  return t.between(sameYear ? dateText(first, { month: "long" }) : from, to);
}

/** @param {Reading} reading @param {string} id @param {ConflictView} conflict */
function compare(reading, id, conflict) {
  /** @param {import("../copies/copies.js").Choice} choice */
  function choose(choice) {
    reading.copies.set(id, choice);
    back();
  }
  open({ name: "book-copies", render: () => chooseCopy(conflict, "book", choose) });
}

/** @param {Reading} reading @param {Found} match */
function line(reading, { id, verdict, conflict, created, deals, totals, tab, row }) {
  const copy = reading.copies.get(id);
  const remark = conflict && copy ? t.copies[copy] : verdict !== "new" && t.verdicts[verdict];
  const look = () => (conflict ? compare(reading, id, conflict) : openCells(reading, tab, row));
  return html`<li><button class="row found is-${verdict}" @click=${look}>
    <span class="row-text">
      <span><b>${dateText(dateOf(created), { dateStyle: "medium" })}</b> · ${deals ? shareWords.deals(deals) : common.totalsOnly}</span>
      <span class="found-totals">${totals.map(([name, total]) => html`<span>${wholeName(name)} <b>${figure(total)}</b></span> `)}</span>
      ${remark ? html`<small>${remark}</small>` : ""}
    </span>
    ${icon("forward")}
  </button></li>`;
}

/** What needs a look comes first, and what is here already last. @param {Reading} reading @param {number} shown */
export function matchList(reading, shown) {
  const lines = ["changed", "longer", "new", "same"]
    .flatMap((verdict) => reading.matches.filter((one) => one.verdict === verdict))
    .slice(0, shown)
    .map((one) => line(reading, one));
  return html`<ul class="tally" aria-labelledby="found">${lines}</ul>`;
}
