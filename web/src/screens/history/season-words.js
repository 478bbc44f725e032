import { counted, words } from "../../i18n/language.js";

export const seasonWords = words(
  {
    empty:
      "Wins, Hand-Rommés, averages and streaks will appear here for everyone who plays, from the first deal on.",
    emptyTonight: (/** @type {string} */ since) =>
      `Nothing has been played since ${since}. Tonight’s wins and deals will appear here, past midnight too.`,
    period: "Period",
    tonight: "Tonight",
    allTime: "All time",
    whichYear: "Which year",
    ofThemUnfinished: (/** @type {number} */ count) => `, ${count} unfinished`,
    name: "Name",
    groups: { matches: "Matches", deals: "Deals", points: "Penalty points" },
    short: {
      matches: "Played",
      wins: "Won",
      win_rate: "Win rate",
      longest_streak: "Best streak",
      deals_played: "Played",
      deals_won: "Won",
      hand_rommes: "Hand-Rommé",
      longest_deal_streak: "Best streak",
      recorded: "In all",
      average_penalty: "Average per deal",
      worst_deal: "Worst deal",
    },
    long: {
      matches: "Matches",
      wins: "Matches won",
      win_rate: "Win rate (%)",
      longest_streak: "Most matches won in a row",
      deals_played: "Deals played",
      deals_won: "Deals won",
      hand_rommes: "Hand-Rommés",
      longest_deal_streak: "Most deals won in a row",
      recorded: "Penalty points",
      average_penalty: "Average per deal",
      worst_deal: "Worst deal",
    },
    /** @type {(wins: number, matches: number) => string} */
    outOf: (wins, matches) => `${wins} of ${matches}`,
    /** @type {(points: string, deals: number) => string} */
    inDeals: (points, deals) => `${points} in ${counted(deals, "deal", "deals")}`,
    counting: (/** @type {number} */ least) =>
      `A match counts once it is over, for all who stayed; a shared first place is a win for each. Every deal played counts at once. “In all” also has what was written down for sitting out. A streak is wins in a row. Rates and averages need ${least} matches or deals.`,
    headToHead: "Head to head",
    first: "First player",
    second: "Second player",
    together: (/** @type {number} */ count) =>
      `${counted(count, "match", "matches")} finished together`,
    ahead: "Finished ahead",
    level: "Finished level",
    /** @type {(one: string, other: string) => string} */
    neverMet: (one, other) =>
      `${one} and ${other} have not finished a match together in this period.`,
    export: "Export as CSV",
    fileName: "romme-season",
  },
  {
    empty:
      "Hier stehen ab der ersten Runde Siege, Hand-Rommés, Schnitt und Serien von allen, die mitspielen.",
    emptyTonight: (since) =>
      `Seit ${since} Uhr wurde nicht gespielt. Hier stehen dann die Siege und Runden von heute, auch nach Mitternacht.`,
    period: "Zeitraum",
    tonight: "Heute",
    allTime: "Gesamt",
    whichYear: "Welches Jahr",
    ofThemUnfinished: (count) => `, ${count} offen`,
    name: "Name",
    groups: { matches: "Partien", deals: "Runden", points: "Minuspunkte" },
    short: {
      matches: "Ge\u00adspielt",
      wins: "Siege",
      win_rate: "Quote",
      longest_streak: "Beste Serie",
      deals_played: "Ge\u00adspielt",
      deals_won: "Siege",
      hand_rommes: "Hand-Rommé",
      longest_deal_streak: "Beste Serie",
      recorded: "Summe",
      average_penalty: "Schnitt pro Runde",
      worst_deal: "Teuerste Runde",
    },
    long: {
      matches: "Partien",
      wins: "Gewonnene Partien",
      win_rate: "Siegquote (%)",
      longest_streak: "Längste Siegesserie (Partien)",
      deals_played: "Gespielte Runden",
      deals_won: "Gewonnene Runden",
      hand_rommes: "Hand-Rommés",
      longest_deal_streak: "Längste Siegesserie (Runden)",
      recorded: "Minuspunkte",
      average_penalty: "Schnitt pro Runde",
      worst_deal: "Teuerste Runde",
    },
    outOf: (wins, matches) => `${wins} von ${matches}`,
    inDeals: (points, deals) => `${points} in ${counted(deals, "Runde", "Runden")}`,
    counting: (least) =>
      `Eine Partie zählt, sobald sie beendet ist, und zwar für alle, die bis zum Schluss dabei waren. Ein geteilter erster Platz gilt als Sieg. Gespielte Runden zählen sofort. Die Summe enthält auch, was fürs Aussetzen angeschrieben wurde. Eine Serie sind Siege in Folge. Quote und Schnitt gibt es ab ${least} Partien oder Runden.`,
    headToHead: "Direkter Vergleich",
    first: "Erste Person",
    second: "Zweite Person",
    together: (count) => `${counted(count, "Partie", "Partien")} zusammen beendet`,
    ahead: "Besser platziert",
    level: "Gleichauf",
    neverMet: (one, other) =>
      `${one} und ${other} haben in diesem Zeitraum keine Partie zusammen beendet.`,
    export: "Als CSV exportieren",
    fileName: "romme-saison",
  },
);
