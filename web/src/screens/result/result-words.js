import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    wins: (/** @type {string} */ name) => `${name} wins`,
    shareWin: (/** @type {string} */ names) => `${names} win`,
    reached: (
      /** @type {string} */ names,
      /** @type {number} */ _count,
      /** @type {number} */ limit,
    ) => `${names} reached ${limit}`,
    played: (/** @type {number} */ deals) => `${counted(deals, "deal", "deals")} played`,
    finishedEarly: "Finished early",
    standings: "Standings",

    sheet: "Sheet",
    share: "Share",
    playOn: "Play on",
    rematch: "Rematch",
    rematchStarted: "New match started.",
    lastMatch: "Back to the last one",
    onlyThisMatch: "Your choice holds for this match only. A rematch goes by the house rules.",
    oneMoreDeal: "One more deal",
    higherLimit: (/** @type {number} */ limit) => `Raise the limit to ${limit}`,
    carryOn: "Carry on to the usual end",
  },
  {
    wins: (name) => `${name} gewinnt`,
    shareWin: (names) => `${names} gewinnen`,
    reached: (names, count, limit) => `${names} ${count > 1 ? "haben" : "hat"} ${limit} erreicht`,
    played: (deals) => `${counted(deals, "Runde", "Runden")} gespielt`,
    finishedEarly: "Vorzeitig beendet",
    standings: "Endstand",

    sheet: "Zettel",
    share: "Teilen",
    playOn: "Weiterspielen",
    rematch: "Revanche",
    rematchStarted: "Neue Partie begonnen.",
    lastMatch: "Zur vorigen",
    onlyThisMatch:
      "Die Wahl gilt nur für diese Partie. Bei der Revanche gelten wieder die Hausregeln.",
    oneMoreDeal: "Noch eine Runde",
    higherLimit: (limit) => `Punktgrenze auf ${limit} erhöhen`,
    carryOn: "Bis zum üblichen Ende weiterspielen",
  },
);
