import { html, nothing } from "lit-html";
import { common } from "../i18n/common-words.js";
import { figure } from "../i18n/language.js";
import { ranked } from "../state/view.js";
import { wholeName } from "./names.js";
import "./standings.css";

/** @import { Player, View } from "#bridge" */

/** @param {Player} player */
export const standingRow = ({ name, rank, total }) =>
  html`<li class="standing ${rank === 1 ? "first" : ""}">
    <span class="place">${rank ?? "–"}</span>
    <span class="name">${wholeName(name)}${rank === null ? html` <small>${common.hasLeft}</small>` : nothing}</span>
    <b>${figure(total)}</b>
  </li>`;

/** Ranks, names and totals. @param {View} view @param {string} label */
export const standings = (view, label) =>
  html`<ol class="standings" aria-label=${label}>${ranked(view).map(standingRow)}</ol>`;
