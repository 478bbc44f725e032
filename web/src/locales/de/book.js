import { figure, isLetter } from "../phrases.js";
import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/book.js" */
/** @import { ErrorText } from "../phrases.js" */

const MOST_TABS = 4;

/** @param {number} count */
const matches = (count) => counted(count, "Partie", "Partien");

/** @param {(string | number | false)[]} parts */
const joined = (parts, by = " ") => parts.filter(Boolean).join(by);

/** @param {string[]} names */
const some = (names) =>
  names.length > MOST_TABS ? `${names[0]} … ${names.at(-1)}` : listed(names);

/** @type {typeof en.bookWords} */
export const bookWords = {
  title: "Aus einer Tabelle",
  reading: "Die Punkte werden gelesen …",
  found: (count, period) => joined([matches(count), period], ", "),
  between: (from, to) => `${from} bis ${to}`,
  settings: {
    rows: "Jede Zeile ist",
    split: "Neue Partie",
    direction: "Die Tabelle läuft",
    wins: "Es gewinnt",
    doubled: "Hand-Rommé ist",
    dates: "Im Datum steht",
    zeros: "Keine Punkte heißt",
  },
  moreSettings: "Anders lesen",
  tabsRead: (names) =>
    `${names.length > 1 ? `${names.length} Tabellenblätter:` : "Tabellenblatt"} ${some(names)}`,
  whichTabs: (read, all) => `Tabellenblätter: ${read} von ${all} gelesen`,
  tab: "Tabellenblatt",
  cells: "Die Zellen",
  allCells: "Alle Zellen ansehen oder ändern",
  aboutCells:
    "Auf eine Zelle tippen, um ihre Bedeutung oder ihren Inhalt zu ändern. Die Datei selbst bleibt, wie sie ist.",
  roles: {
    figure: "Punkte",
    name: "Name",
    date: "Datum",
    total: "Summe",
    label: "Beschriftung",
    note: "Notiz",
    skip: "Weggelassen",
  },
  cellIs: (name, text, role) => joined([`${name}: ${text}`, role], ", "),
  lineIs: (name) => `${isLetter(name) ? "Spalte" : "Zeile"} ${name}`,
  cell: (name) => `Zelle ${name}`,
  earlier: "Davor",
  later: "Danach",
  look: "Ansehen",
  correct: "Korrigieren",
  restored: "Die Antworten und Korrekturen vom letzten Mal gelten wieder.",
  alike: "Eine Person, verschieden geschrieben?",
  checkNames: "Schreibweise prüfen",
  leaveTabOut: "Tabellenblatt weglassen",
  moreDoubts: (count) => `Noch ${count} zu prüfen`,
  laterDoubts: (count) => `Weitere (${count}) folgen, sobald diese geklärt sind.`,
  answerFirst: (count) => (count > 1 ? "Erst die Fragen klären" : "Erst die Frage klären"),
  people: (count) => `${count} Personen`,
  aboutNames: "Gleicher Name heißt gleiche Person, in dieser Tabelle und im Archiv.",
  known: "hier bekannt",
  unknown: "hier neu",
  samePerson: "Das ist …",
  sameAs: (name) => `${name} ist dieselbe Person wie`,
  matches: (count) => (count > 1 ? "Die Partien" : "Die Partie"),
  moreMatches: (count) => `Weitere zeigen (${count})`,
  noMatches: "So gelesen ergibt sich keine Partie.",
  notes: "Gut zu wissen",
  verdicts: {
    same: "Schon im Archiv",
    kept: "Schon im Archiv; die Korrektur dort bleibt",
    changed: "Weicht vom Archiv ab",
    deleted: "Diese Partie wurde hier gelöscht",
  },
  inArchive: (fresh, changed, same, deleted) =>
    fresh + changed + deleted
      ? joined(
          [
            fresh && `${fresh} neu`,
            changed && `${changed} geändert`,
            same && `${same} gleich`,
            deleted && `${deleted} hier gelöscht`,
          ],
          ", ",
        )
      : `Nichts Neues: ${same > 1 ? `Alle ${same} Partien sind` : "Diese Partie ist"} schon im Archiv.`,
  inGroup: (name) => `Diese Tabelle gehört zur Gruppe ${name}.`,
  bringBack: (count) =>
    `${count > 1 ? `Die ${count} gelöschten Partien` : "Die gelöschte Partie"} wieder übernehmen`,
  differences: {
    day: "Datum",
    player: "Personen",
    wins: "Es gewinnt",
    deals: "Runden",
    note: "Die Notiz ist anders",
  },
  figureOf: (name, deal) => (deal > 0 ? `Runde ${deal}, ${name}` : name),
  moreDifferences: (count) => `und ${count} weitere`,
  partedAnew: (replaced) =>
    joined([
      "Die Runden sind anders auf Partien verteilt.",
      replaced &&
        `${matches(replaced)} mit diesen Runden ${replaced > 1 ? "kämen" : "käme"} in den Papierkorb.`,
    ]),
  cautions: {
    asks: "Diese Partie wurde in der App geändert. Das bleibt so. Ändert die Datei dasselbe, fragt die Partie nach.",
    corrected: "Das wurde in der App geändert. Beim Aktualisieren ginge die Änderung verloren.",
    older: "Das Archiv scheint neuer zu sein als diese Datei.",
  },
  whatToDo: (day) => `Was mit der Partie vom ${day} geschehen soll`,
  actions: { update: "Archiv aktualisieren", keep: "Archiv so lassen", add: "Als weitere Partie" },
  add: (fresh, changed) =>
    fresh
      ? joined([`${matches(fresh)} übernehmen`, changed && `${changed} aktualisieren`], ", ")
      : `${matches(changed)} aktualisieren`,
  addAndOpen: "Übernehmen und öffnen",
  added: (fresh, changed) =>
    joined([
      fresh && `${matches(fresh)} übernommen.`,
      changed && `${matches(changed)} aktualisiert.`,
    ]),
  lastAdded: "Zuletzt übernommen",
  takeBack: "Rückgängig",
  takenBack: (binned, left) =>
    joined([
      "Die Tabelle ist wieder herausgenommen.",
      binned && `Inzwischen geändert, daher im Papierkorb: ${matches(binned)}.`,
      left && `Aktualisiert geblieben: ${matches(left)}.`,
    ]),
  addAgain: "Doch übernehmen",
};

/** @type {typeof en.choiceWords} */
export const choiceWords = {
  rows: {
    deals: "Eine Runde",
    running: "Ein Zwischenstand",
    subtotals: "Runde oder Summe",
    matches: "Eine ganze Partie",
    players: "Runde einer Person",
    player_running: "Stand einer Person",
    player_totals: "Partie einer Person",
    winners: "Sieger und Punkte",
  },
  split: {
    number: "Mit jeder Nummer",
    date: "Mit jedem Datum",
    block: "Mit jedem Block",
    gap: "Nach einer Leerzeile",
    none: "Nie: eine Partie",
  },
  direction: { down: "Nach unten", across: "Nach rechts" },
  wins: { lowest: "Kleinste Summe", highest: "Größte Summe" },
  doubled: { yes: "Schon verdoppelt", no: "Nicht verdoppelt" },
  dates: { "day-first": "Der Tag zuerst", "month-first": "Der Monat zuerst" },
  zeros: { absent: "Nicht mitgespielt", points: "0 Punkte" },
  column: {
    player: "Person",
    date: "Datum",
    match: "Partie-Nr.",
    deal: "Runden-Nr.",
    name: "Name",
    loser: "Verlierer",
    points: "Punkte",
    hand: "Hand-Rommé",
    total: "Summe",
    label: "Beschriftung",
    note: "Notiz",
    skip: "Weglassen",
  },
  row: {
    scores: "Punkte",
    first: "Partiebeginn",
    totals: "Summen",
    names: "Namen",
    fine: "Strafe zur Runde darüber",
    start: "Startpunkte",
    title: "Überschrift",
    label: "Beschriftung",
    note: "Notiz",
    skip: "Weglassen",
  },
  word: { out: "Ausgemacht", absent: "Ausgesetzt" },
};

/** @type {Record<string, string>} */
const begins = { first: "Ja", scores: "Nein" };

/** @type {Record<string, string>} */
const columnAnswers = {
  player: "Punkte einer Person",
  points: "Punkte, die dazuzählen",
  skip: "Etwas anderes: weglassen",
};

/** @type {typeof en.answerWords} */
export const answerWords = {
  sheet_wrong_total: () => "Die Runden gelten",
  sheet_numbers_as_names: () => "Das sind die Namen",
  sheet_unclear_out: (f) => `${f.name} hat ausgemacht`,
  sheet_which_way: (f, way) =>
    f.points
      ? `Wer ${way === "lowest" ? "verliert" : "gewinnt"}`
      : `${f[way]} (${way === "lowest" ? "kleinste" : "größte"} Summe)`,
  sheet_unclear_column: (_, role) => columnAnswers[role],
  sheet_unnamed_column: (_, role) => columnAnswers[role],
  sheet_unclear_title: (_, role) => (role === "title" ? "Ja" : "Nein"),
  sheet_number_stops: (_, role) => begins[role],
  sheet_unclear_split: (_, role) => begins[role],
};

/** @param {{row: number, letter: string}} cell */
const cell = ({ row, letter }) => `Zeile ${row}, Spalte ${letter}`;

/** @param {string} list */
const rows = (list, count = 1) =>
  `${isLetter(list) ? "Spalte" : "Zeile"}${count > 1 ? "n" : ""} ${list}`;

/** @type {Record<keyof typeof en.doubtErrors, ErrorText>} */
export const doubtErrors = {
  sheet_repeated_name: (f) =>
    `${cell(f)}: Der Name ${f.value} steht über zwei Spalten. Bitte einen korrigieren. Partien, die nebeneinander stehen, lassen sich einzeln einfügen.`,
  sheet_bad_cell: (f) =>
    `${cell(f)} (${f.name}): ${f.value} ist ${f.formula ? "eine Formel, deren Ergebnis in der Datei fehlt" : "keine ganze Zahl"}.`,
  sheet_large_number: (f) =>
    `${cell(f)} (${f.name}): ${f.value} ist zu groß; erlaubt ist höchstens ${f.most}.`,
  sheet_large_deal: (f) => `${rows(f.row)} ergibt mehr als ${f.most} Punkte.`,
  sheet_deal_size: (f) =>
    `In ${rows(f.row)} stehen Punkte für ${f.count}, zu einer Runde gehören aber ${f.least} bis ${f.most} Personen.`,
  sheet_lone_total: (f) => `In ${rows(f.row)} steht nur für eine Person eine Summe.`,
  sheet_no_name: (f) => `In ${rows(f.row)} stehen Punkte, aber es fehlt ein Name.`,
  sheet_no_loser: (f) =>
    `Die Liste nennt ${f.names}, aber nicht, wer gegen wen gespielt hat. Es fehlt eine Spalte für den Verlierer.`,
  sheet_list_columns: () =>
    "Eine Liste braucht eine Spalte mit Namen und eine mit Punkten. Zum Auswählen je auf eine Zelle tippen.",
  sheet_same_name: (f) => `Zwei aus derselben Partie würden beide ${f.name} heißen.`,
  sheet_sideways: () => "In welcher Richtung folgen die Runden oder Partien aufeinander?",
  sheet_running_totals: () => "Die Zahlen könnten Zwischenstände sein. Was steht in jeder Zeile?",
  sheet_unclear_rows: () => "Ist jede Zeile eine Runde oder eine ganze Partie?",
  sheet_which_way: (f) =>
    f.points
      ? "Wer bekommt die Punkte in dieser Liste?"
      : `Wer hat die Partie mit dem Endstand ${f.totals} gewonnen?`,
  sheet_zeros: (f) => `${f.name} hat in einer ganzen Partie keine Punkte. Was heißt das?`,
  sheet_name_slip: (f) => `${cell(f)}: ${f.value} ist vielleicht vertippt. Wer ist gemeint?`,
  sheet_number_stops: (f) =>
    `Vor ${rows(f.row)} hören die Nummern auf. Beginnt dort eine neue Partie?`,
  sheet_unclear_title: (f) => `In ${rows(f.row)} steht ${f.value}. Wurde an diesem Tag gespielt?`,
  sheet_unclear_year: (f) => `Die Tage gehen über den Jahreswechsel. Welcher Tag ist ${f.value}?`,
  sheet_bad_date: (f) =>
    `${f.value} ist kein Datum. Bitte korrigieren oder ohne Datum weitermachen.`,
  sheet_odd_date: (f) =>
    `${f.value} liegt in der Zukunft oder weit weg von den Tagen daneben. Welcher Tag ist gemeint?`,
  sheet_doubled: () => "Sind die Punkte bei Hand-Rommé schon verdoppelt aufgeschrieben?",
  sheet_date_order: (f) => `Was steht im Datum ${f.value} vorn?`,
  sheet_unclear_split: (f) => `Beginnt in ${rows(f.row)} eine neue Partie?`,
  sheet_wrong_total: (f) =>
    `${cell(f)}: Als Summe für ${f.name} steht dort ${figure(f.written)}, die Runden ergeben aber ${figure(f.added)}. Ohne Korrektur gelten die Runden.`,
  sheet_unclear_row: (f) =>
    `${rows(f.row)} (${f.value}) ist vielleicht keine Runde. Was steht dort?`,
  sheet_unclear_names: (f) =>
    `${rows(f.row)} (${f.value}) könnte die Namen einer neuen Partie enthalten oder eine Bemerkung. Was steht dort?`,
  sheet_unclear_column: (f) => `Was steht unter „${f.name}“?`,
  sheet_unnamed_column: (f) =>
    `In ${cell(f)} steht ${f.value}, darüber aber kein Name. Was ist das für eine Spalte?`,
  sheet_numbers_as_names: (f) =>
    `In ${rows(f.row)} sollten die Namen stehen, dort steht aber ${f.value}. Falls sie fehlen, bitte erst in der Tabelle ergänzen.`,
  sheet_unclear_word: (f) => `${cell(f)}: Wofür steht ${f.value}?`,
  sheet_unclear_out: (f) =>
    `${rows(f.row)} zeigt nicht, wer ausgemacht hat. Bitte bestätigen oder in der richtigen Zelle eine 0 eintragen.`,
  sheet_unclear_number: (f) => `${cell(f)}: Welche Zahl ist mit ${f.value} gemeint?`,
  sheet_stray_cell: (f) =>
    `${cell(f)}: ${f.value} passt nicht zu den Zeilen daneben und wäre eine Partie mit nur einer Runde. Was soll dort stehen?`,
};

/** @type {typeof en.bookNoteWords} */
export const bookNoteWords = {
  totals_agree: (list, count) => `${rows(list, count)}: Die Summen passen zu den Runden.`,
  nobody_out: (list, count) =>
    `${rows(list, count)}: Wer ausgemacht hat, ist nicht zu erkennen. Eingetragen wird „niemand“.`,
  sat_out: (list, count) => `${rows(list, count)}: Wo keine Zahl steht, wurde ausgesetzt.`,
  large_hand: (list, count) =>
    `${rows(list, count)}: mehr, als ein Blatt zählen kann; bleibt wie geschrieben.`,
  row_skipped: (list, count) => `${rows(list, count)}: keine Runde, daher weggelassen.`,
  column_skipped: (list) => `Weggelassen: ${list}.`,
  absent: (list, count) =>
    `${rows(list, count)}: Wer in der Partie keine Punkte hat, war nicht dabei.`,
  gap_passed: (list, count) => `${rows(list, count)}: Die Partie geht nach einer Lücke weiter.`,
  no_date: (list, count) =>
    `${rows(list, count)}: Kein Datum gefunden. Es lässt sich im Archiv nachtragen.`,
  written_twice: (list) =>
    `Endstände, deren Runden auf einem anderen Tabellenblatt stehen, zählen nur einmal (${list}).`,
};
