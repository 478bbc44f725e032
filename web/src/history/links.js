import { titles } from "./title-words.js";

/** @type {import("../ui/navigation.js").Link[]} */
export const links = [
  {
    label: () => titles.chart,
    open: async () => (await import("./chart-screen.js")).openChart(),
    needsMatch: true,
  },
  { label: () => titles.archive, open: async () => (await import("./archive.js")).openArchive() },
  { label: () => titles.season, open: async () => (await import("./season.js")).openSeason() },
];
