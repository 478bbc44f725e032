import { html, nothing } from "lit-html";
import "./tabs.css";

/**
 * Sister screens, for the foot of a frame's bar.
 * @template {string} T
 * @param {string} label
 * @param {Record<T, string>} names
 * @param {T} current
 * @param {(tab: T) => unknown} choose
 */
export const tabs = (label, names, current, choose) =>
  html`<nav class="tabs" aria-label=${label}>
    ${
      /** @type {T[]} */ (Object.keys(names)).map(
        (tab) =>
          html`<button aria-current=${tab === current ? "page" : nothing} @click=${() => choose(tab)}>${names[tab]}</button>`,
      )
    }
  </nav>`;
