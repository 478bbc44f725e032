// The archive, the season table and importing stand side by side, as one step of the way back.

import { html, nothing } from "lit-html";
import { titles } from "../i18n/title-words.js";
import { go } from "./routes.js";
import "./history-tabs.css";

export const HISTORY = "history";
const TABS = /** @type {const} */ (["archive", "season", "import"]);

/** @param {(typeof TABS)[number]} current */
export const historyTabs = (current) =>
  html`<nav class="tabs" aria-label=${titles.history}>
    ${TABS.map(
      (tab) =>
        html`<button aria-current=${tab === current ? "page" : nothing} @click=${() => go[tab]()}>${titles.tabs[tab]}</button>`,
    )}
  </nav>`;
