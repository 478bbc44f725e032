import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/tournament.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {typeof en.placeWords} */
export const placeWords = {
  inSeries: (table, series) => `Tisch ${table} · Serie ${series}`,
  inTournament: ({ name, table, series }) => `Tisch ${table} der Serie ${series} bei „${name}“`,
};

/** @type {typeof en.tournamentChangeWords} */
export const tournamentChangeWords = {
  changes: {
    set_up: () => "Einstellungen des Turniers",
    enter: ({ name }) => (name ? `${name} spielt mit` : "Eintragen der Namen"),
    rename_entrant: ({ name }) => `neuer Name ${name}`,
    drop_out: ({ name }) => `${name} steigt aus`,
    play_again: ({ name }) => `${name} spielt wieder mit`,
    remove_entrant: ({ name }) => `Streichen von ${name}`,
    seat: ({ series }) => `Plätze der Serie ${series}`,
    seat_late: ({ name }) => `Platz für ${name}`,
    swap: ({ name }) => `Tausch von ${name}`,
    type_totals: ({ table, series }) => `Summen von Tisch ${table} in Serie ${series}`,
    take_result: ({ table, series }) => `Ergebnis von Tisch ${table} in Serie ${series}`,
    use_sheet: ({ table, series }) =>
      `Zählen von Tisch ${table} der Serie ${series} auf diesem Handy`,
    clear_result: ({ table, series }) =>
      `Entfernen des Ergebnisses von Tisch ${table} in Serie ${series}`,
    other_copy: () => "Wahl zwischen zwei Fassungen",
  },
  notSafe: (what) => `Erledigt, aber noch nicht sicher gespeichert: ${what}.`,
  dealsKept: "Die Runden bleiben erhalten und gelten wieder, sobald der Tisch hier gezählt wird.",
};

/** @type {typeof en.entrantWords} */
export const entrantWords = {
  add: "Namen eintragen",
  atLeast: (least) => `Zu einem Turnier gehören mindestens ${least} Personen.`,
  playing: (count) => `${count} spielen mit`,
  tablesOf: (tables, size) => `${counted(tables, "Tisch", "Tische")} zu ${size}`,
  aboutNames: "Einer je Zeile. Eine Liste aus einer Nachricht oder Tabelle lässt sich einfügen.",
  toAdd: "Wird eingetragen",
  addCount: (count) => (count ? `${counted(count, "Person", "Personen")} eintragen` : "Eintragen"),
  problems: {
    entered: (name) =>
      `${name} ist schon eingetragen. Bei gleichen Namen bitte einen Buchstaben ergänzen.`,
    twice: (name) =>
      `${name} steht zweimal da. Bei gleichen Namen bitte einen Buchstaben ergänzen.`,
    long: (name) => `„${[...name].slice(0, 30).join("")} …“ ist zu lang für einen Namen.`,
    full: (name) => `Für ${name} ist im Turnier kein Platz mehr.`,
  },
  addedSome: (count, left) => `${count} eingetragen, ${left} ausgelassen.`,
  notAdded: "Die Namen sind noch nicht eingetragen. Die Eingabe bleibt erhalten.",
  nameNotSaved: (name) => `Der Name ${name} ist nicht gespeichert.`,
  droppedOut: "ausgestiegen",
  dropOut: "Steigt aus",
  aboutDropOut: "Behält die bisherigen Ergebnisse und wird nicht mehr ausgelost",
  playAgain: "Spielt wieder mit",
  aboutPlayAgain: "Bekommt bei der nächsten Auslosung einen Platz",
  remove: "Von der Liste streichen",
};

/** @type {Record<keyof typeof en.tournamentErrors, ErrorText>} */
export const tournamentErrors = {
  not_a_tournament: () => "Das ist kein Rommé-Turnier.",
  tournament_name: (f) => `Ein Turnier braucht einen Namen mit höchstens ${f.most} Zeichen.`,
  tournament_end: () => "Die Partien eines Turniers müssen nach einer festen Rundenzahl enden.",
  tournament_closed: () => "Dieses Turnier wurde in einem anderen Tab gelöscht.",
  tournament_changed: () =>
    "Das Turnier wurde inzwischen geändert, darum ist nichts passiert. Bitte prüfen und noch einmal versuchen.",
  too_few_entrants: (f) =>
    `Dazu braucht es mindestens ${f.least} Personen. Bisher sind es ${f.count}.`,
  too_many_entrants: (f) => `An einem Turnier können höchstens ${f.most} Personen teilnehmen.`,
  entrant_gone: () => "Diese Person ist nicht mehr im Turnier.",
  entrant_seated: (f) => `${f.name} hatte schon einen Platz und kann darum nur aussteigen.`,
  series_seated: (f) => `Es sind schon ${f.count} Serien ausgelost. Weniger geht darum nicht.`,
  series_gone: (f) => `Serie ${f.series} ist nicht mehr an der Reihe.`,
  neither_seated: (f) => `Keiner von beiden hat in Serie ${f.series} einen Platz.`,
  no_free_seat: (f) => `In Serie ${f.series} hat kein Tisch mehr Platz.`,
  table_gone: () => "Diesen Tisch gibt es im Turnier nicht mehr.",
  table_begun: (f) =>
    `Tisch ${f.table} hat schon begonnen. Seine Plätze bleiben darum, wie sie sind.`,
  two_results: () => "Ein Tisch darin hat zwei Ergebnisse.",
  result_missing: (f) =>
    `Nach Rangliste geht es erst mit allen Ergebnissen. Tisch ${f.table} der Serie ${f.series} fehlt noch.`,
  no_tournament: () =>
    "Das ist eine gewöhnliche Partie und keine, die das Turnier ausgegeben hat. Falls ein Tisch sie gespielt hat, bitte dort die Summen eintippen.",
  other_tournament: (f) => `Dieses Ergebnis gehört zu einem anderen Turnier: „${f.name}“.`,
  old_draw: (f) =>
    `Das ist Tisch ${f.table} einer früheren Auslosung der Serie ${f.series}, mit ${listed(f.names)}. Die Tische wurden seitdem geändert. Falls so gespielt wurde: die alten Plätze mit „Rückgängig“ oder durch Tauschen zurückholen, oder die Summen eintippen.`,
  nothing_played: (f) =>
    `Mit diesem Code beginnt Tisch ${f.table} die Serie ${f.series}. Er enthält noch keine Runde. Bitte den Code scannen, den das Handy des Tisches am Ende zeigt.`,
};

/** @type {typeof en.tournamentFormWords} */
export const tournamentFormWords = {
  settings: "Turnier einstellen",
  usualName: "Rommé-Turnier",
  series: "Serien",
  deals: "Runden je Serie",
  tableSize: "Personen je Tisch",
  dropWorst: "Schlechteste Serie streichen",
  aboutDrop: (best, all) =>
    `Gewertet werden dann nur ${best} von ${all}. Eine darf man also verpassen.`,
  create: "Weiter zu den Namen",
  rescores: "Geänderte Hausregeln gelten auch für Tische, die Runde für Runde gezählt wurden.",
  notSaved: "Die geänderten Einstellungen sind nicht gespeichert.",
  otherScoring:
    "Das ändert die Wertung. Eingetippte Summen lassen sich nicht umrechnen, darum fragt die App beim Speichern jeden Tisch neu ab.",
  typeAgain:
    "Bitte die Summen nach der neuen Wertung eintippen. Stimmen sie schon, einfach speichern.",
};

/** @type {typeof en.tableWords} */
export const tableWords = {
  table: (table) => `Tisch ${table}`,
  series: (series) => `Serie ${series}`,
  tableHead: "Tisch",
  whichSeries: "Serie",
  order: "Reihenfolge",
  byTable: "Nach Tischen",
  byName: "Nach Namen",
  whoWhere: (series) => `Wer in Serie ${series} an welchem Tisch sitzt`,
  noneYet: "Hier stehen die Tische, sobald die erste Serie ausgelost ist.",
  allIn: "Alle Ergebnisse sind da.",
  tapTable: "Zum Eintragen einen Tisch antippen.",
  departs: "mit Hinweis",
  draw: (series) => `Serie ${series} auslosen`,
  drawEarly: (series) => `Serie ${series} schon jetzt auslosen`,
  drawAgain: "Neu auslosen",
  byRanking: "Nach Rangliste setzen",
  byRankingInstead: "Doch nach Rangliste setzen",
  seatAnew: "Alle neu setzen",
  seatedAnew:
    "Neu gesetzt. Ältere Zettel und Codes gelten nicht mehr; „Rückgängig“ holt die alten Plätze zurück.",
  noSeat: (names, series) => `Ohne Platz in Serie ${series}: ${names}.`,
  stillSeated: (names, series) => `Ausgestiegen, aber in Serie ${series} noch gesetzt: ${names}.`,
  withoutThem: "Bei den Summen dieses Tisches „hat nicht gespielt“ antippen.",
  seatedNext: "Die nächste Serie hat einen.",
  toRanking: "Zur Rangliste",
  swap: "Tauschen",
  hasBegun: "hat begonnen",
  withoutSeat: "Ohne Platz",
  chooseTwo: "Die beiden antippen, die tauschen.",
  chooseSecond: (name) => `${name} und wer noch?`,
  swapThem: "Plätze tauschen",
  swapped: (names) => `${names} haben die Plätze getauscht.`,
  typeTotals: "Summen eintippen",
  aboutTotals: "Vom Zettel des Tisches",
  totalsInstead: "Sie gelten dann statt der Runden",
  correctTotals: "Summen korrigieren",
  aboutCorrectTotals: "Die Rangliste rechnet mit",
  totalsKept: (table) =>
    `Die Summen von Tisch ${table} sind noch nicht gespeichert. Die Eingabe bleibt erhalten.`,
  changedElsewhere: (table) => `Tisch ${table} wurde in einem anderen Tab geändert.`,
  seatAt: (name, table) => `${name} an Tisch ${table} setzen`,
  newSlip: (table) => `Falls Tisch ${table} schon Zettel oder Code hat, braucht er neue.`,
  scoreHere: "Auf diesem Handy zählen",
  aboutScoreHere: "Runde für Runde, wie jede Partie",
  openSheet: "Zettel öffnen",
  aboutCorrecting: "Um eine Runde anzusehen oder zu korrigieren",
  aboutGoingOn: "Um weiterzuzählen",
  onSheet: (table) => `Das ist Tisch ${table}. Zurück geht es über „Menü“, „Turnier“.`,
  handOut: "Als QR-Code ausgeben",
  aboutHandOut: "Der Tisch zählt auf einem eigenen Handy",
  aboutCode:
    "Auf dem Handy des Tisches Rommé öffnen, dann „Turnier“, „Für einen Tisch mitschreiben“, und diesen Code scannen. Am Ende zeigt es einen Code mit dem Ergebnis.",
  onSlip: "Wer lieber auf dem Handy zählt, scannt diesen Code.",
  aboutScan: "Vom Handy des Tisches",
  clear: "Ergebnis entfernen",
  aboutHandIn: "Bitte der Turnierleitung zeigen. Sie tippt auf „Ergebnis scannen“.",
  scanNext: "Code des nächsten Tisches scannen",
  handedIn: "Abgegeben",
  soFar: "Bisher",
  alreadyIn: "Dieses Ergebnis ist schon eingetragen. Es zählt einmal.",
  hasResult: "Dieser Tisch hat schon ein anderes Ergebnis. Nur eines kann gelten.",
  hasLocalMatch:
    "Dieser Tisch wird auch auf diesem Handy gezählt. Nur eines von beiden kann gelten.",
  take: "Ergebnis übernehmen",
  keep: "Bisheriges behalten",
  replace: "Ersetzen",
  taken: (table) => `Tisch ${table} ist eingetragen.`,
};

/** @type {typeof en.tournamentWords} */
export const tournamentWords = {
  about:
    "Für den Vereinsabend an mehreren Tischen. Dieses Handy lost die Tische aus, sammelt die Ergebnisse und führt die Rangliste.",
  atATable: "Für einen Tisch mitschreiben",
  aboutAtATable: "Den Code der Turnierleitung scannen",
  onThisDevice: "Auf diesem Gerät",
  tabs: { entrants: "Namen", tables: "Tische", ranking: "Rangliste" },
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
  sources: { totals: "eingetippt", match: "abgegeben", local: "hier gezählt" },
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
  series: "Serie",
  dropped: "gestrichen",
  lantern: "rote Laterne",
  lowestWins: "Die niedrigste Summe gewinnt.",
  highestWins: "Die höchste Summe gewinnt.",
  bestCount: (best, all) =>
    `Von ${all} Serien ${best > 1 ? `zählen die besten ${best}` : "zählt die bessere"}.`,
  moreSeriesFirst: "Wer mehr gewertete Serien hat, steht weiter vorn.",
  heldParts: "Bei gleicher Summe entscheiden die Augen auf der Hand.",
  large: "Groß zeigen",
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
};
