import { html, nothing } from "lit-html";
import { titles } from "#words";
import { go } from "../layout/routes.js";
import { optionsOf } from "./controls.js";
import "./tabs.css";

export const HISTORY = "history";

/**
 * Tabs that switch between related screens, at the foot of a frame's bar.
 * @template {string} T
 * @param {string} label
 * @param {Record<T, string>} names
 * @param {T} current
 * @param {(tab: T) => unknown} choose
 */
export const tabs = (label, names, current, choose) =>
  html`<nav class="tabs" aria-label=${label}>
    ${optionsOf(names).map(
      ([tab, name]) =>
        html`<button aria-current=${tab === current ? "page" : nothing} @click=${() => choose(tab)}>${name}</button>`,
    )}
  </nav>`;

/** @param {keyof typeof titles.tabs} current */
export const historyTabs = (current) =>
  tabs(titles.history, titles.tabs, current, (tab) => go[tab]());
