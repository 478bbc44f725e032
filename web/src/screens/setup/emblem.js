// A run with a joker, fanned.

import { html, svg } from "lit-html";
import { common } from "#words";

const HEART = "M0 6C-9 0-6-8 0-3 6-8 9 0 0 6z";
const STAR = "M0-12l3 8h9l-7 6 3 9-8-6-8 6 3-9-7-6h9z";

/** @param {number} place @param {unknown} face */
const card = (place, face) =>
  svg`<g transform="rotate(${(place - 1.5) * 17} 0 105)"><rect x="-23" width="46" height="66" rx="6" />${face}</g>`;

/** @param {string} rank */
const heart = (rank) =>
  svg`<text x="-11" y="19">${rank}</text><path d=${HEART} transform="translate(-11 30)" />`;

export const emblem = () =>
  html`<svg class="emblem" viewBox="-70 -4 140 88" aria-hidden="true">
    ${["10", common.courts.J, common.courts.Q].map((rank, place) => card(place, heart(rank)))}
    ${card(3, svg`<path class="joker" d=${STAR} transform="translate(0 32)" />`)}
  </svg>`;
