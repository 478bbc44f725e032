import { html, nothing } from "lit-html";
import { outcomeWords } from "#words";
import { figure } from "../../locales/phrases.js";
import { wholeName } from "./names.js";

/** A name and its total in a line of them. One without a rank stands in brackets. @param {{name: string, total?: number, rank?: number | null, knockedOutAfter?: number | null}} person */
export function withTotal({ name, total, rank, knockedOutAfter = null }) {
  const out =
    knockedOutAfter === null
      ? nothing
      : html` <small>${outcomeWords.outInDeal(knockedOutAfter)}</small>`;
  const text = html`${wholeName(name)}${total === undefined ? nothing : html` <b>${figure(total)}</b>`}`;
  return html`<span>${rank === null ? html`(${text})` : text}${out}</span> `;
}
