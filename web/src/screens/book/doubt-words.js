// What the reader of a score book asks, cannot take, and remarks.

import { errorWords, figure, words } from "../../i18n/language.js";
import { isLetter } from "./book-words.js";

/** @import { BookNote } from "#bridge" */

/** @param {{row: number, letter: string}} cell */
const cell = ({ row, letter }) => `Row ${row}, column ${letter}`;
/** @param {{row: number, letter: string}} cell */
const zelle = ({ row, letter }) => `Zeile ${row}, Spalte ${letter}`;
/** @param {string} list */
const rows = (list, count = 1) =>
  `${isLetter(list) ? "Column" : "Row"}${count > 1 ? "s" : ""} ${list}`;
/** @param {string} list */
const zeilen = (list, count = 1) =>
  `${isLetter(list) ? "Spalte" : "Zeile"}${count > 1 ? "n" : ""} ${list}`;

errorWords(
  {
    sheet_repeated_name: (f) =>
      `${cell(f)}: the name ${f.value} stands above two columns. Correct one of them. If these are matches side by side, paste them one at a time.`,
    sheet_bad_cell: (f) => `${cell(f)} (${f.name}): ${f.value} is not a whole number.`,
    sheet_large_number: (f) =>
      `${cell(f)} (${f.name}): ${f.value} is beyond the limit of ${f.most}.`,
    sheet_large_deal: (f) => `${rows(f.row)} comes to more than ${f.most} points.`,
    sheet_deal_size: (f) =>
      `${rows(f.row)} has scores for ${f.count}, but a deal takes ${f.least} to ${f.most} players.`,
    sheet_lone_total: (f) => `${rows(f.row)} has a total for only one player.`,
    sheet_no_name: (f) => `${rows(f.row)} has points, but a name is missing.`,
    sheet_no_loser: (f) =>
      `The list names ${f.names}, but not who played against whom. It needs a column for the loser.`,
    sheet_list_columns: () =>
      "A list needs a column of names and a column of points. Choose them above the cells.",
    sheet_same_name: (f) => `Two who played in the same match would both be called ${f.name}.`,
    sheet_sideways: () => "Which way do the deals or matches follow one another?",
    sheet_running_totals: () => "The numbers keep growing. What is each row?",
    sheet_unclear_rows: () =>
      "In a deal one player goes out, and the others hold a hand’s worth of points. These rows do not clearly look like that. What is each row?",
    sheet_which_way: () => "The sheet does not show who wins. Which total is the best?",
    sheet_zeros: () => "Someone has no points in a whole match. What does that mean?",
    sheet_doubled: () => "Are the points of a Hand-Rommé written down already doubled?",
    sheet_date_order: (f) => `Which comes first in the date ${f.value}?`,
    sheet_unclear_split: (f) => `${rows(f.row)} may begin a new match. When does a match start?`,
    sheet_wrong_total: (f) =>
      `${cell(f)}: the total for ${f.name} says ${figure(f.written)}, but the deals add up to ${figure(f.added)}. Unless you correct one, the deals count.`,
    sheet_unclear_row: (f) => `${rows(f.row)} (${f.value}) may not be a deal. What is it?`,
    sheet_unclear_names: (f) =>
      `${rows(f.row)} (${f.value}) could hold the names for a new match, or a remark. What is it?`,
    sheet_unclear_column: (f) => `What stands under “${f.name}”?`,
    sheet_unnamed_column: (f) =>
      `${cell(f)} holds ${f.value}, but there is no name above it. What is that column?`,
    sheet_numbers_as_names: (f) =>
      `${rows(f.row)} should hold the names, but holds ${f.value}. If the names are missing, add them to the sheet first.`,
    sheet_unclear_word: (f) => `${cell(f)}: what does ${f.value} stand for?`,
    sheet_unclear_out: (f) =>
      `${rows(f.row)} does not show who went out. Confirm it, or put a 0 into that player’s cell.`,
    sheet_unclear_number: (f) => `${cell(f)} holds ${f.value}. Which number is meant?`,
    sheet_stray_cell: (f) =>
      `${cell(f)}: ${f.value} does not fit the rows around it, and would be a match of one deal. What should it say?`,
  },
  {
    sheet_repeated_name: (f) =>
      `${zelle(f)}: Der Name ${f.value} steht über zwei Spalten. Bitte einen berichtigen. Partien, die nebeneinander stehen, lassen sich einzeln einfügen.`,
    sheet_bad_cell: (f) => `${zelle(f)} (${f.name}): ${f.value} ist keine ganze Zahl.`,
    sheet_large_number: (f) =>
      `${zelle(f)} (${f.name}): ${f.value} ist zu groß; erlaubt ist höchstens ${f.most}.`,
    sheet_large_deal: (f) => `${zeilen(f.row)} ergibt mehr als ${f.most} Punkte.`,
    sheet_deal_size: (f) =>
      `In ${zeilen(f.row)} stehen Punkte für ${f.count}, zu einer Runde gehören aber ${f.least} bis ${f.most} Personen.`,
    sheet_lone_total: (f) => `In ${zeilen(f.row)} steht nur für eine Person eine Summe.`,
    sheet_no_name: (f) => `In ${zeilen(f.row)} stehen Punkte, aber es fehlt ein Name.`,
    sheet_no_loser: (f) =>
      `Die Liste nennt ${f.names}, aber nicht, wer gegen wen gespielt hat. Es fehlt eine Spalte für den Verlierer.`,
    sheet_list_columns: () =>
      "Eine Liste braucht eine Spalte mit Namen und eine mit Punkten. Bitte über den Zellen auswählen.",
    sheet_same_name: (f) => `Zwei aus derselben Partie würden beide ${f.name} heißen.`,
    sheet_sideways: () => "In welcher Richtung folgen die Runden oder Partien aufeinander?",
    sheet_running_totals: () => "Die Zahlen werden immer größer. Was steht in jeder Zeile?",
    sheet_unclear_rows: () =>
      "In einer Runde macht jemand aus, und die anderen zählen ihr Blatt. Danach sehen diese Zeilen nicht eindeutig aus. Was steht in jeder Zeile?",
    sheet_which_way: () => "Die Tabelle verrät nicht, wer gewinnt. Welche Summe ist die beste?",
    sheet_zeros: () => "Jemand hat in einer ganzen Partie keine Punkte. Was heißt das?",
    sheet_doubled: () => "Sind die Punkte bei Hand-Rommé schon verdoppelt aufgeschrieben?",
    sheet_date_order: (f) => `Was steht im Datum ${f.value} vorn?`,
    sheet_unclear_split: (f) =>
      `In ${zeilen(f.row)} könnte eine neue Partie anfangen. Wann beginnt eine Partie?`,
    sheet_wrong_total: (f) =>
      `${zelle(f)}: Als Summe für ${f.name} steht dort ${figure(f.written)}, die Runden ergeben aber ${figure(f.added)}. Ohne Korrektur gelten die Runden.`,
    sheet_unclear_row: (f) =>
      `${zeilen(f.row)} (${f.value}) ist vielleicht keine Runde. Was steht dort?`,
    sheet_unclear_names: (f) =>
      `${zeilen(f.row)} (${f.value}) könnte die Namen einer neuen Partie enthalten oder eine Bemerkung. Was steht dort?`,
    sheet_unclear_column: (f) => `Was steht unter „${f.name}“?`,
    sheet_unnamed_column: (f) =>
      `In ${zelle(f)} steht ${f.value}, darüber aber kein Name. Was ist das für eine Spalte?`,
    sheet_numbers_as_names: (f) =>
      `In ${zeilen(f.row)} sollten die Namen stehen, dort steht aber ${f.value}. Falls sie fehlen, bitte erst in der Tabelle ergänzen.`,
    sheet_unclear_word: (f) => `${zelle(f)}: Wofür steht ${f.value}?`,
    sheet_unclear_out: (f) =>
      `${zeilen(f.row)} zeigt nicht, wer ausgemacht hat. Bitte bestätigen oder in der richtigen Zelle eine 0 eintragen.`,
    sheet_unclear_number: (f) => `${zelle(f)}: Welche Zahl ist mit ${f.value} gemeint?`,
    sheet_stray_cell: (f) =>
      `${zelle(f)}: ${f.value} passt nicht zu den Zeilen daneben und wäre eine Partie mit nur einer Runde. Was soll dort stehen?`,
  },
);

/** What the reader decided, for a list of places. */
export const noteWords = words(
  /** @type {Record<BookNote["code"], (list: string, count: number) => string>} */ ({
    totals_agree: (list, count) => `${rows(list, count)}: the totals agree with the deals.`,
    nobody_out: (list, count) =>
      `${rows(list, count)}: no one player is marked, so nobody went out.`,
    sat_out: (list, count) => `${rows(list, count)}: whoever has no number sat the deal out.`,
    large_hand: (list, count) =>
      `${rows(list, count)}: more than a hand can hold, kept as written.`,
    row_skipped: (list, count) => `${rows(list, count)}: no deal, left out.`,
    column_skipped: (list) => `No scores, so left out: ${list}.`,
    gap_passed: (list, count) => `${rows(list, count)}: the match goes on after a break.`,
    no_date: (list, count) =>
      `${rows(list, count)}: no date was found. You can add it in the archive.`,
    written_twice: (list) => `Final totals whose deals stand in another tab count once (${list}).`,
  }),
  {
    totals_agree: (list, count) => `${zeilen(list, count)}: Die Summen passen zu den Runden.`,
    nobody_out: (list, count) =>
      `${zeilen(list, count)}: Wer ausgemacht hat, ist nicht zu erkennen. Eingetragen wird „niemand“.`,
    sat_out: (list, count) => `${zeilen(list, count)}: Wo keine Zahl steht, wurde ausgesetzt.`,
    large_hand: (list, count) =>
      `${zeilen(list, count)}: mehr, als ein Blatt zählen kann; bleibt wie geschrieben.`,
    row_skipped: (list, count) => `${zeilen(list, count)}: keine Runde, daher weggelassen.`,
    column_skipped: (list) => `Ohne Punkte, daher weggelassen: ${list}.`,
    gap_passed: (list, count) => `${zeilen(list, count)}: Die Partie geht nach einer Lücke weiter.`,
    no_date: (list, count) =>
      `${zeilen(list, count)}: Kein Datum gefunden. Es lässt sich im Archiv nachtragen.`,
    written_twice: (list) =>
      `Endstände, deren Runden auf einem anderen Blatt stehen, zählen nur einmal (${list}).`,
  },
);
