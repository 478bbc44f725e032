import { words } from "../../i18n/language.js";

export const t = words(
  {
    reached: (
      /** @type {string} */ names,
      /** @type {number} */ _count,
      /** @type {number} */ limit,
    ) => `${names} reached ${limit}`,
    finishedEarly: "finished early",
    outlasted: (/** @type {number} */ limit) => `knock-out at ${limit}`,
    noneLeft: "of those who lasted longest, the lowest total wins",
    reopen: "Carry on until we finish again",
    standings: "Standings",
    tonight: "Wins tonight",
    share: "Share",
    playOn: "Play on",
    rematch: "Rematch",
    rematchStarted: (/** @type {string} */ dealer) => `New match started. ${dealer} deals.`,
    lastMatch: "Back to the last one",
    onlyThisMatch: "Your choice holds for this match only. A rematch goes by the house rules.",
    higherLimit: (/** @type {number} */ limit) => `Raise the limit to ${limit}`,
    carryOn: "Carry on to the usual end",
  },
  {
    reached: (names, count, limit) => `${names} ${count > 1 ? "haben" : "hat"} ${limit} erreicht`,
    finishedEarly: "vorzeitig beendet",
    outlasted: (limit) => `Ausscheiden bei ${limit}`,
    noneLeft: "von den zuletzt Ausgeschiedenen gewinnt der niedrigste Stand",
    reopen: "Mit offenem Ende weiterspielen",
    standings: "Endstand",
    tonight: "Siege heute",
    share: "Teilen",
    playOn: "Weiterspielen",
    rematch: "Revanche",
    rematchStarted: (dealer) => `Neue Partie begonnen. ${dealer} gibt.`,
    lastMatch: "Zur vorigen",
    onlyThisMatch:
      "Die Wahl gilt nur für diese Partie. Bei der Revanche gelten wieder die Hausregeln.",
    higherLimit: (limit) => `Punktgrenze auf ${limit} erhöhen`,
    carryOn: "Bis zum üblichen Ende weiterspielen",
  },
);
