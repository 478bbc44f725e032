import { counted } from "./grammar.js";

/** @import { Highlight } from "#bridge" */

export const resultWords = {
  reached: (
    /** @type {string} */ names,
    /** @type {number} */ _count,
    /** @type {number} */ limit,
  ) => `${names} reached ${limit}`,
  outlasted: (/** @type {number} */ limit) => `knock-out at ${limit}`,
  noneLeft: "of those who lasted longest, the lowest total wins",
  reopen: "Play on with an open end",
  standings: "Standings",
  tonight: "Wins tonight",
  playOn: "Play on",
  rematch: "Rematch",
  handIn: "Hand in the result",
  rematchStarted: (/** @type {string} */ dealer) => `New match started. ${dealer} deals.`,
  lastMatch: "Back to the last one",
  onlyThisMatch: "Your choice holds for this match only. A rematch goes by the house rules.",
  higherLimit: (/** @type {number} */ limit) => `Raise the limit to ${limit}`,
  carryOn: "Play on to the usual end",
  newRules: (/** @type {string} */ rules) => `The rematch goes by the new rules: ${rules}.`,
};

export const chartWords = {
  empty: "After the first deal, a line for each player shows how the totals run.",
  limit: "Limit",
  asTable: "Totals in figures",
  /** @type {(deals: number, totals: string) => string} */
  described: (deals, totals) =>
    `Chart of the running totals over ${counted(deals, "deal", "deals")}. Now: ${totals}.`,
};

export const outcomeWords = {
  played: (/** @type {number} */ deals) => `${counted(deals, "deal", "deals")} played`,
  nothingPlayed: "No deals played",
  notStarted: "Ready for the first deal",
  outInDeal: (/** @type {number} */ deal) =>
    deal ? `out in deal\u00a0${deal}` : "out from the start",
  wins: (/** @type {string} */ names, /** @type {number} */ count) =>
    `${names} ${count > 1 ? "win" : "wins"}`,
  level: (/** @type {number} */ count) => `${count} players are level`,
  shareWin: (/** @type {number} */ count) => `${count} players share the win`,
  leads: (/** @type {string} */ names, /** @type {number} */ count) =>
    `${names} ${count > 1 ? "lead" : "leads"}`,
  /** @type {Record<Highlight["kind"], (name: string, deal: number, figure: number) => string>} */
  highlights: {
    turned: (name, deal, rank) =>
      `A Hand-Rommé in deal ${deal} turned it: it took ${name} from place ${rank} into the lead, for good.`,
    comeback: (name, deal, points) =>
      `What a comeback: after deal ${deal}, ${name} was last and ${points} points behind.`,
    close: (name, _, points) =>
      `A close finish: ${name} won by just ${counted(points, "point", "points")}.`,
    tie_break: (name, _, points) =>
      `Level on points: ${name} won by holding ${counted(points, "card point", "card points")} fewer.`,
    rich_hand_romme: (name, deal, points) =>
      `The Hand-Rommé in deal ${deal} earned ${name} ${counted(points, "point", "points")}.`,
    hand_romme: (name, deal, points) =>
      `The Hand-Rommé by ${name} in deal ${deal} cost the others ${points} points.`,
  },
};
