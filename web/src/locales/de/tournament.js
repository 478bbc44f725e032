import { figure } from "../phrases.js";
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
    rename_entrant: ({ name }) => `Angaben zu ${name}`,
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
    seat_as_played: ({ series }) => `Plätze der Serie ${series}, wie gespielt`,
    hand_out: ({ table, series }) => `Ausgeben von Tisch ${table} der Serie ${series}`,
    enter_lots: () => "Losentscheid",
    other_copy: () => "Wahl zwischen zwei Fassungen",
  },
  notSafe: (what) => `Erledigt, aber noch nicht sicher gespeichert: ${what}.`,
  dealsKept: "Die Runden bleiben erhalten und lassen sich am Tisch zurückholen.",
};

/** @type {typeof en.entrantWords} */
export const entrantWords = {
  add: "Namen eintragen",
  atLeast: (least) => `Zu einem Turnier gehören mindestens ${least} Personen.`,
  playing: (count) => `${count} spielen mit`,
  tablesOf: (tables, size) => `${counted(tables, "Tisch", "Tische")} zu ${size}`,
  aboutNames:
    "Einer je Zeile, nach Wunsch mit Verein oder Ort in Klammern. Eine Liste oder Spalten einer Tabelle lassen sich einfügen.",
  lineHas: "In einer Zeile steht",
  parts: { name: "Ein Name", town: "Name, Ort", people: "Mehrere Namen" },
  asGuests: "Neue sind Gäste",
  aboutGuests: "Gäste haben heute einen Platz, aber keinen in der Jahreswertung.",
  town: "Verein oder Ort",
  partner: "Tandem mit",
  noPartner: "Niemandem",
  with: (name) => `mit ${name}`,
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
  notSaved: (name) => `Die Änderungen bei ${name} sind nicht gespeichert.`,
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
  tournament_end: () =>
    "Die Partien eines Turniers müssen nach einer festen Zahl von Runden enden.",
  tournament_closed: () => "Dieses Turnier wurde in einem anderen Fenster gelöscht.",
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
    `${listed(f.names)} saßen in einer früheren Auslosung der Serie ${f.series} zusammen, die nicht mehr zu den Tischen passt. Bitte ihre Summen dort eintippen, wo sie jetzt sitzen.`,
  played_elsewhere: (f) =>
    `${listed(f.names)} saßen in einer früheren Auslosung der Serie ${f.series} zusammen. Tisch ${f.table} hat inzwischen ein Ergebnis mit jemandem von ihnen, und niemand kann zwei haben. Ist das falsch, bitte dort entfernen und noch einmal versuchen.`,
  uneven_deals: (f) =>
    `Der Geber setzt aus, darum müssen alle gleich oft geben. Bei ${f.size} Personen je Tisch muss die Zahl der Runden durch ${f.size} teilbar sein, etwa ${f.deals}.`,
  dealer_order: () =>
    "Der Geber setzt aus, darum muss reihum gegeben werden. Sonst hätten manche weniger Runden als andere.",
  size_fixed: () =>
    "Der Geber setzt aus, und es wird schon gespielt. Mit einer anderen Tischgröße hätten manche weniger Runden als andere.",
  bad_tie_break: () => "Dieses Turnier hat eine Regel für Gleichstand, die Rommé nicht kennt.",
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
  aboutSittingOut:
    "Der Geber setzt aus. An Tischen anderer Größe spielt er mit, und es gibt weniger Runden. So haben alle gleich viele.",
  tieBreak: "Bei Gleichstand",
  tieBreaks: { none: "Gleicher Platz", last: "Letzte Serie", best: "Beste Serie", lots: "Los" },
  lantern: "Rote Laterne auch drucken und senden",
  otherLength: (deals) =>
    `Jeder Tisch zählt dann mit ${counted(deals, "Runde", "Runden")}: Wer weniger hat, spielt weiter, und spätere Runden fallen weg.`,
  newCodes: "Ausgegebene Tische müssen ihren Code neu scannen.",
  typedForLength: (tables, deals) =>
    `Stimmen die eingetippten Summen von ${counted(tables, "Tisch", "Tischen")} für ${counted(deals, "Runde", "Runden")}?`,
  keepTotals: "Ja, behalten",
  removeTotals: "Nein, entfernen",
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
  departs: "bitte ansehen",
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
  changedElsewhere: (table) => `Tisch ${table} wurde in einem anderen Fenster geändert.`,
  seatAt: (name, table) => `${name} an Tisch ${table} setzen`,
  newSlip: (table) => `Falls Tisch ${table} schon Zettel oder Code hat, braucht er neue.`,
  scoreHere: "Auf diesem Handy mitschreiben",
  aboutScoreHere: "Runde für Runde, wie jede Partie",
  openSheet: "Zettel öffnen",
  aboutCorrecting: "Um eine Runde anzusehen oder zu korrigieren",
  aboutGoingOn: "Um weiterzuspielen",
  onSheet: (table) => `Das ist Tisch ${table}. Zurück geht es über „Menü“, „Turnier“.`,
  handOut: "An ein anderes Handy ausgeben",
  aboutHandOut: "Per QR-Code; der Tisch schreibt selbst mit",
  aboutCode:
    "Auf dem Handy des Tisches in Rommé „Menü“, „Link oder Datei öffnen“, „QR-Code scannen“ antippen. Am Ende zeigt es einen Code mit dem Ergebnis.",
  onSlip: "Wer lieber auf dem Handy zählt, scannt diesen Code.",
  aboutScan: "Vom Handy des Tisches",
  clear: "Ergebnis entfernen",
  notBegun: "Hat nicht begonnen: zurücknehmen",
  bringBack: "Entfernte Runden zurückholen",
  aboutBringBack: (deals) => `Der Zettel hatte ${counted(deals, "Runde", "Runden")}`,
  notPlayedOut: (played, all) =>
    `Dieser Tisch hat ${played} von ${all} Runden gespielt und zählt darum noch nicht. Zum Weiterspielen bitte noch einmal ausgeben. Soll hier Schluss sein, den Zettel öffnen und die Partie beenden.`,
  reseats:
    "Dieser Tisch hat nach einer früheren Auslosung gespielt. Mit dem Ergebnis werden diese Personen wieder zusammengesetzt.",
  doubtTitle: "Stimmt das?",
  doubts: {
    alone: (name) =>
      `Nur ${name} hat eine Summe, und sie wird gewertet. Hat ${name} nicht an einem anderen Tisch mitgespielt, bitte auch dort „hat nicht gespielt“ antippen.`,
    low: (name, bound) => `${name} kann bei dieser Wertung nicht weniger als ${bound} haben.`,
    high: (name, bound, deals) =>
      `${name} kann nach ${counted(deals, "Runde", "Runden")} nicht mehr als ${bound} haben.`,
    unbalanced: (_, sum) =>
      `Bei Plus und Minus ergeben die Summen eines Tisches zusammen 0. Diese ergeben ${sum}.`,
    sum_low: (_, sum, deals) =>
      `Zusammen sind das ${sum}. Allein die Sieger von ${counted(deals, "Runde", "Runden")} bekommen mehr.`,
    sum_high: (_, sum, deals) =>
      `Zusammen sind das ${sum}. Je Runde macht nur einer aus, darum geht das in ${counted(deals, "Runde", "Runden")} nicht.`,
    like_club: (_, sum, deals) =>
      `Zusammen sind das nur ${sum} nach ${deals} Runden. Sind es Wertungspunkte, bitte zuerst unter „Turnier einstellen“ die Wertung ändern.`,
  },
  aboutDoubt: "Eine Strafe oder Gutschrift kann das erklären.",
  saveAnyway: "So speichern",
  correctThem: "Korrigieren",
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
  onThisDevice: "Auf diesem Handy",
  tabs: { entrants: "Namen", tables: "Tische", ranking: "Rangliste" },
  someSeries: (count) => counted(count, "Serie", "Serien"),
  during: (series, all) => `Serie ${series} von ${all}`,
  after: (series, all) => `nach Serie ${series} von ${all}`,
  final: "Endstand",
  more: "Mehr",
  aboutSettings: "Name, Datum, Serien, Hausregeln",
  helpers: "Mehrere Helfer",
  aboutHelpers: "Ergebnisse auf mehreren Handys eintippen",
  aboutNext: "Mit diesen Regeln und Namen",
  others: "Neues oder früheres Turnier",
  aboutOthers: "Dieses bleibt im Archiv",
  delete: "Turnier löschen",
  binned: (days) => `Turnier gelöscht. Es bleibt ${days} Tage im Papierkorb.`,
  noBackup: "Dieser Stand des Turniers ist noch in keiner Sicherung.",
  noResultYet: "Noch kein Ergebnis.",
  missing: (tables, count) =>
    count > 1 ? `Es fehlen die Tische ${tables}.` : `Es fehlt Tisch ${tables}.`,
  provisional: (series, missing) =>
    `Serie ${series} läuft noch und zählt noch nicht mit. ${missing}`,
  noResult: "kein Ergebnis",
  dealsOf: (played, all) => `${played} von ${counted(all, "Runde", "Runden")}`,
  sources: { totals: "eingetippt", match: "abgegeben", local: "hier gezählt" },
  departures: {
    rules: () =>
      "Diese Partie wurde nach anderen Hausregeln geführt. Die Summen hier folgen denen des Turniers.",
    scoring: () =>
      "Diese Partie hat eine Wertung, die sich nicht umrechnen lässt. Bitte die Summen eintippen.",
    players: () =>
      "In diese Partie ist jemand eingestiegen. Gewertet wird nur, wer hier seinen Platz hatte.",
    start: () => "In den Summen stecken Startpunkte.",
    fewer: (played, all) =>
      `Diese Partie wurde nach ${played} von ${all} Runden beendet und zählt so.`,
    more: (played, all) =>
      `Dieser Tisch hat ${played} Runden gespielt. Wie überall ${all > 1 ? `zählen nur die ersten ${all}` : "zählt nur die erste"}.`,
  },
  deals: (count) => counted(count, "Runde", "Runden"),
  handedOut: "ausgegeben",
  leftAfter: (deal) => `nach Runde ${deal} gegangen`,
  comingIn: "läuft noch",
  tandems: "Tandems",
  bestOfSeries: "Serienbeste",
  points: (total) => `${figure(total)} ${Math.abs(total) === 1 ? "Punkt" : "Punkte"}`,
  lotsOpen: "Bei gleicher Summe steht das Los noch aus.",
  partedBy: {
    last: "Bei gleicher Summe entscheidet die letzte Serie.",
    best: "Bei gleicher Summe entscheidet die beste Serie.",
    lots: "Bei gleicher Summe hat das Los entschieden.",
  },
  press: "Text für die Presse",
  aboutPress: "Platz, Name, Ort und Punkte",
  copyText: "Text kopieren",
  pressCopied: "Kopiert. Jetzt in den Bericht einfügen.",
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
    town: "Verein oder Ort",
    tandem: "Tandem",
    tandemPlace: "Platz des Tandems",
    tandemTotal: "Summe des Tandems",
  },
};

/** @type {typeof en.nextEveningWords} */
export const nextEveningWords = {
  length: (series, deals) => `${series}, je ${deals}`,
  tablesOf: (size) => `Tische zu ${size}`,
  nobody: "Alle abwählen",
  everybody: "Alle",
  addGuests: "Gäste eintragen",
  present: (count, least) =>
    count < least ? `Bitte mindestens ${least} Personen ankreuzen.` : `${count} spielen mit`,
};

/** @type {typeof en.lotWords} */
export const lotWords = {
  title: (place) => `Los um Platz ${place}`,
  enter: (place) => `Los um Platz ${place} eintragen`,
  change: (place) => `Los um Platz ${place} ändern`,
  about: "Bitte losen lassen. Dann die Namen in dieser Reihenfolge antippen, den Sieger zuerst.",
};

/** @type {typeof en.helperWords} */
export const helperWords = {
  title: "Mehrere Helfer",
  how: [
    "Ausgelost wird auf einem Handy. Die Helfer scannen seinen Code oder öffnen seinen Link und tippen ihre Tische ein.",
    "Danach zeigen sie ihren Code oder senden ihren Link, und die Ergebnisse kommen zusammen. Bei Unterschieden fragt die App.",
  ],
  whatGoes: "Dieses Turnier mit seinen Ergebnissen.",
  sendFile: "Als Datei senden",
};
