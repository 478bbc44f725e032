// The archive, the season table and importing stand side by side, as one step of the way back.

import { titles } from "#words";
import { go } from "../layout/routes.js";
import { tabs } from "./tabs.js";

export const HISTORY = "history";

/** @param {keyof typeof titles.tabs} current */
export const historyTabs = (current) =>
  tabs(titles.history, titles.tabs, current, (tab) => go[tab]());
