import { html, nothing } from "lit-html";
import { common } from "../i18n/common-words.js";
import { figure } from "../i18n/language.js";
import { ranked } from "../state/view.js";
import "./standings.css";

/** @import { View } from "#bridge" */

/**
 * Ranks, names and totals.
 * @param {View} view
 * @param {string} label
 * @param {(name: string) => unknown} [shown]
 */
export function standings(view, label, shown = (name) => html`<bdi>${name}</bdi>`) {
  return html`<ol class="standings" aria-label=${label} .style=${`--seats:${view.players.length}`}>
    ${ranked(view).map(
      ({ name, rank, total }) => html`<li class=${rank === 1 ? "first" : ""}>
        <span class="place">${rank ?? "–"}</span>
        <span class="name">${shown(name)}${rank === null ? html` <small>${common.hasLeft}</small>` : nothing}</span>
        <b>${figure(total)}</b>
      </li>`,
    )}
  </ol>`;
}
