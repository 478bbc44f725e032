import { counted, words } from "../../i18n/language.js";

/** @typedef {(one: number, other: number) => string} OfTwo */

export const t = words(
  {
    about:
      "For a club evening at several tables. This phone draws the tables, gathers the results and keeps the ranking.",
    atATable: "Keep score for one table",
    aboutAtATable: "Scan the code that the organiser shows you",
    onThisDevice: "On this device",
    newTournament: "New tournament",
    tabs: { entrants: "Players", tables: "Tables", ranking: "Ranking" },
    players: (/** @type {number} */ count) => counted(count, "player", "players"),
    someSeries: (/** @type {number} */ count) => `${count} series`,
    /** @type {OfTwo} */
    during: (series, all) => `series ${series} of ${all}`,
    /** @type {OfTwo} */
    after: (series, all) => `after series ${series} of ${all}`,
    final: "final ranking",
    more: "More",
    aboutSettings: "Name, date, series, house rules",
    aboutPaper: "Seating plan, score slips, ranking",
    others: "Another tournament",
    aboutOthers: "This one stays in the archive",
    delete: "Delete tournament",
    binned: (/** @type {number} */ days) =>
      `Tournament deleted. It stays in the bin for ${days} days.`,
    noBackup: "The tournament as it now stands is in no backup.",
    noResultYet: "No result yet.",
    /** @type {(tables: string, count: number) => string} */
    missing: (tables, count) => `Missing: ${count > 1 ? "tables" : "table"} ${tables}.`,
    /** @type {(series: number, missing: string) => string} */
    provisional: (series, missing) => `Series ${series} is not complete. ${missing}`,
    noResult: "no result",
    /** @type {OfTwo} */
    dealsOf: (played, all) => `${played} of ${counted(all, "deal", "deals")}`,
    sources: { totals: "typed", match: "handed in", sheet: "scored here" },
    /** @type {Record<import("#bridge").TableView["departures"][number], OfTwo>} */
    departures: {
      rules: () =>
        "This match was kept under other house rules. The totals here go by the tournament’s.",
      players: () =>
        "Somebody joined or left this match. Only those who were seated here and stayed to the end have a result.",
      minus: () => "A total is below 0, which these house rules give only with a fine or a credit.",
      start: () => "The totals include a starting score.",
      deals: (played, all) =>
        `This table played ${counted(played, "deal", "deals")} instead of ${all}.`,
    },
    uneven:
      "The dealer sits out, and the tables differ in size. Some players get fewer deals than others, so their sums do not compare.",
    noRanking: "The ranking appears with the first table’s result.",
    place: "Place",
    name: "Name",
    series: "Series",
    total: "Total",
    dropped: "dropped",
    lantern: "red lantern",
    didNotPlay: "did not play",
    lowestWins: "The lowest total wins.",
    highestWins: "The highest total wins.",
    /** @type {OfTwo} */
    bestCount: (best, all) =>
      `Of ${all} series, the best ${best > 1 ? `${best} count` : "counts"}.`,
    moreSeriesFirst: "Those with more series counted rank ahead.",
    heldParts: "Equal totals are parted by the points held.",
    large: "Show large",
    print: "Print",
    share: "Share",
    /** @type {OfTwo} */
    page: (page, pages) => `Page ${page} of ${pages}`,
    papers: { plan: "Seating plan", slips: "Score slips", ranking: "Ranking" },
    csv: {
      place: "Place",
      name: "Name",
      series: "Series",
      total: "Total",
      counted: "Series counted",
      dropped: "Series dropped",
      held: "Points held",
      lantern: "Red lantern",
    },
  },
  {
    about:
      "Für den Vereinsabend an mehreren Tischen. Dieses Handy lost die Tische aus, sammelt die Ergebnisse und führt die Rangliste.",
    atATable: "Für einen Tisch mitschreiben",
    aboutAtATable: "Den Code der Turnierleitung scannen",
    onThisDevice: "Auf diesem Gerät",
    newTournament: "Neues Turnier",
    tabs: { entrants: "Namen", tables: "Tische", ranking: "Rangliste" },
    players: (count) => counted(count, "Person", "Personen"),
    someSeries: (count) => counted(count, "Serie", "Serien"),
    during: (series, all) => `Serie ${series} von ${all}`,
    after: (series, all) => `nach Serie ${series} von ${all}`,
    final: "Endstand",
    more: "Mehr",
    aboutSettings: "Name, Datum, Serien, Hausregeln",
    aboutPaper: "Sitzplan, Tischzettel, Rangliste",
    others: "Anderes Turnier",
    aboutOthers: "Dieses bleibt im Archiv",
    delete: "Turnier löschen",
    binned: (days) => `Turnier gelöscht. Es bleibt ${days} Tage im Papierkorb.`,
    noBackup: "Dieser Stand des Turniers ist noch in keiner Sicherung.",
    noResultYet: "Noch kein Ergebnis.",
    missing: (tables, count) =>
      count > 1 ? `Es fehlen die Tische ${tables}.` : `Es fehlt Tisch ${tables}.`,
    provisional: (series, missing) => `Serie ${series} läuft noch. ${missing}`,
    noResult: "kein Ergebnis",
    dealsOf: (played, all) => `${played} von ${counted(all, "Runde", "Runden")}`,
    sources: { totals: "eingetippt", match: "abgegeben", sheet: "hier gezählt" },
    departures: {
      rules: () =>
        "Diese Partie wurde nach anderen Hausregeln geführt. Die Summen hier folgen denen des Turniers.",
      players: () =>
        "In dieser Partie ist jemand ein- oder ausgestiegen. Gewertet wird nur, wer hier seinen Platz hatte und bis zum Schluss blieb.",
      minus: () =>
        "Eine Summe liegt unter 0. Nach diesen Hausregeln geht das nur mit Strafe oder Gutschrift.",
      start: () => "In den Summen stecken Startpunkte.",
      deals: (played, all) =>
        `Dieser Tisch hat ${counted(played, "Runde", "Runden")} statt ${all} gespielt.`,
    },
    uneven:
      "Der Geber setzt aus, und die Tische sind verschieden groß. Manche spielen so weniger Runden als andere, und die Summen sind nicht vergleichbar.",
    noRanking: "Die Rangliste erscheint mit dem ersten Tischergebnis.",
    place: "Platz",
    name: "Name",
    series: "Serie",
    total: "Summe",
    dropped: "gestrichen",
    lantern: "rote Laterne",
    didNotPlay: "nicht gespielt",
    lowestWins: "Die niedrigste Summe gewinnt.",
    highestWins: "Die höchste Summe gewinnt.",
    bestCount: (best, all) =>
      `Von ${all} Serien ${best > 1 ? `zählen die besten ${best}` : "zählt die bessere"}.`,
    moreSeriesFirst: "Wer mehr gewertete Serien hat, steht weiter vorn.",
    heldParts: "Bei gleicher Summe entscheiden die Augen auf der Hand.",
    large: "Groß zeigen",
    print: "Drucken",
    share: "Teilen",
    page: (page, pages) => `Seite ${page} von ${pages}`,
    papers: { plan: "Sitzplan", slips: "Tischzettel", ranking: "Rangliste" },
    csv: {
      place: "Platz",
      name: "Name",
      series: "Serie",
      total: "Summe",
      counted: "Gewertete Serien",
      dropped: "Gestrichene Serie",
      held: "Augen auf der Hand",
      lantern: "Rote Laterne",
    },
  },
);
