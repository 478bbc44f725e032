// What the readers of files, links and spreadsheets refuse, ask and remark.

import { errorWords, figure, words } from "../../i18n/language.js";

/** @import { Note } from "#bridge" */

/** @param {{row: number, letter: string}} cell */
const cell = ({ row, letter }) => `Row ${row}, column ${letter}`;
/** @param {{row: number, letter: string}} cell */
const zelle = ({ row, letter }) => `Zeile ${row}, Spalte ${letter}`;

errorWords(
  {
    part_missing: () =>
      "The first spreadsheet file needs a connection, to download the reader once. Without one, copy the cells and paste them instead.",
    empty_file: () => "There is nothing in it.",
    not_text: () => "This file is no score sheet, match file or backup.",
    workbook: () =>
      "This is a workbook (Excel, Numbers or LibreOffice) or a zip archive. Open it there, then copy the cells and paste them here, or save it as CSV.",
    unknown_encoding: () =>
      "Some letters in this file cannot be read. Save it again as “CSV UTF-8”.",
    is_backup: () => "This is a backup of many matches. Restore it instead.",
    not_a_link: () =>
      "This link holds no Rommé match and no house rules. Copy the whole link, with everything after the #.",
    damaged_link: () =>
      "The link is cut short or damaged. Ask for it again, or for the match as a file.",
    sheet_too_large: (f) => `The sheet is too large: a match holds at most ${f.most} deals.`,
    sheet_no_names: () =>
      "No score sheet was found. It needs a row of at least two names, each in its own cell, and then a row for each deal.",
    sheet_no_deals: () => "There are no scores under the names.",
    sheet_sideways: (f) =>
      `Row ${f.row} lists deals. Turn the sheet round, so that each player has a column (paste it with “transpose”).`,
    sheet_second_match: (f) =>
      `A second match begins in row ${f.row}. Bring in one match at a time.`,
    sheet_open_quote: (f) => `A quotation mark in row ${f.row} is not closed.`,
    sheet_repeated_name: (f) => `${cell(f)}: the name ${f.value} stands above two columns.`,
    sheet_bad_cell: (f) => `${cell(f)} (${f.name}): ${f.value} is not a whole number.`,
    sheet_large_number: (f) =>
      `${cell(f)} (${f.name}): ${f.value} is beyond the limit of ${f.most}.`,
    sheet_deal_size: (f) =>
      `A deal takes ${f.least} to ${f.most} players, but row ${f.row} has scores for ${f.count}.`,
    sheet_no_hands: (f) =>
      `Row ${f.row}: this deal needs every hand’s value, in a row “${f.label}”.`,
    sheet_changed_export: (f) =>
      `${cell(f)}: ${f.value} has no meaning in a sheet exported by Rommé.`,
    sheet_running_totals: () =>
      "The numbers keep rising down each column. Is each one the player’s total so far, or the points of that one deal?",
    sheet_wrong_total: (f) =>
      `${cell(f)}: the total for ${f.name} says ${figure(f.written)}, but the deals add up to ${figure(f.added)}. A deal or the total may be mistyped.`,
    sheet_unclear_row: (f) =>
      `Row ${f.row} (${f.value}) could be a deal, or something else such as the totals. Which is it?`,
    sheet_unclear_column: (f) => `Is “${f.name}”, above column ${f.letter}, one of the players?`,
    sheet_unnamed_column: (f) =>
      `Column ${f.letter} holds numbers, such as ${f.value} in row ${f.row}, but has no name. If they are a player’s, add the name to the sheet first.`,
    sheet_numbers_as_names: (f) =>
      `The names should stand above the deals, but row ${f.row} holds ${f.value}. If the names are missing, add them to the sheet first.`,
    sheet_unclear_number: (f) => `${cell(f)} holds ${f.value}. Which number is meant?`,
  },
  {
    part_missing: () =>
      "Für die erste Tabellendatei muss einmalig das Leseprogramm geladen werden, und das geht nur mit Internet. Ohne Netz bitte die Zellen kopieren und hier einfügen.",
    empty_file: () => "Da steht nichts drin.",
    not_text: () => "Diese Datei ist weder eine Tabelle noch eine Partie oder Sicherung.",
    workbook: () =>
      "Das ist eine Arbeitsmappe (Excel, Numbers oder LibreOffice) oder ein Zip-Archiv. Bitte im Tabellenprogramm öffnen und als CSV speichern – oder die Zellen kopieren und hier einfügen.",
    unknown_encoding: () =>
      "Einige Buchstaben in dieser Datei sind nicht lesbar. Bitte noch einmal als „CSV UTF-8“ speichern.",
    is_backup: () =>
      "Das ist keine einzelne Partie, sondern eine Sicherung. Bitte stattdessen wiederherstellen.",
    not_a_link: () =>
      "Dieser Link enthält weder eine Partie noch Hausregeln. Bitte den ganzen Link kopieren, mit allem hinter dem #.",
    damaged_link: () =>
      "Der Link ist abgeschnitten oder beschädigt. Am besten noch einmal schicken lassen, notfalls als Datei.",
    sheet_too_large: (f) => `Die Tabelle ist zu groß: Eine Partie hat höchstens ${f.most} Runden.`,
    sheet_no_names: () =>
      "Hier ist keine Punktetabelle zu erkennen. Sie braucht eine Zeile mit mindestens zwei Namen, jeder in einer eigenen Zelle, und darunter eine Zeile je Runde.",
    sheet_no_deals: () => "Unter den Namen stehen keine Punkte.",
    sheet_sideways: (f) =>
      `In Zeile ${f.row} stehen Runden. Bitte die Tabelle drehen, sodass jede Person eine Spalte hat (mit „Transponieren“ einfügen).`,
    sheet_second_match: (f) =>
      `In Zeile ${f.row} beginnt eine zweite Partie. Bitte jede Partie einzeln übernehmen.`,
    sheet_open_quote: (f) => `In Zeile ${f.row} fehlt ein schließendes Anführungszeichen.`,
    sheet_repeated_name: (f) => `${zelle(f)}: Der Name ${f.value} steht über zwei Spalten.`,
    sheet_bad_cell: (f) => `${zelle(f)} (${f.name}): ${f.value} ist keine ganze Zahl.`,
    sheet_large_number: (f) =>
      `${zelle(f)} (${f.name}): ${f.value} ist zu groß; erlaubt ist höchstens ${f.most}.`,
    sheet_deal_size: (f) =>
      `Zu einer Runde gehören ${f.least} bis ${f.most} Personen, in Zeile ${f.row} stehen aber Punkte für ${f.count}.`,
    sheet_no_hands: (f) =>
      `Zeile ${f.row}: Diese Runde braucht die Augen aller Blätter, in einer Zeile „${f.label}“.`,
    sheet_changed_export: (f) =>
      `${zelle(f)}: ${f.value} passt nicht in eine von Rommé gespeicherte Tabelle.`,
    sheet_running_totals: () =>
      "Die Zahlen werden in jeder Spalte immer größer. Ist das jeweils der Zwischenstand oder sind es die Punkte der einzelnen Runde?",
    sheet_wrong_total: (f) =>
      `${zelle(f)}: Als Summe für ${f.name} steht dort ${figure(f.written)}, die Runden ergeben aber ${figure(f.added)}. Vielleicht hat sich jemand vertippt oder verrechnet.`,
    sheet_unclear_row: (f) =>
      `Zeile ${f.row} (${f.value}) könnte eine Runde sein oder etwas anderes, etwa die Summe. Was stimmt?`,
    sheet_unclear_column: (f) =>
      `Über Spalte ${f.letter} steht „${f.name}“. Ist das jemand, der mitspielt?`,
    sheet_unnamed_column: (f) =>
      `In Spalte ${f.letter} stehen Zahlen, etwa ${f.value} in Zeile ${f.row}, aber kein Name. Falls es Punkte sind, bitte erst den Namen in der Tabelle ergänzen.`,
    sheet_numbers_as_names: (f) =>
      `Über den Runden sollten die Namen stehen, in Zeile ${f.row} steht aber ${f.value}. Falls sie fehlen, bitte erst in der Tabelle ergänzen.`,
    sheet_unclear_number: (f) => `${zelle(f)}: Welche Zahl ist mit ${f.value} gemeint?`,
  },
);

/** The answers to a sheet's questions, by error code and choice. */
export const choiceWords = words(
  /** @type {Record<string, (fields: any) => string>} */ ({
    "sheet_running_totals:totals": () => "Totals so far",
    "sheet_running_totals:deals": () => "Points of each deal",
    "sheet_wrong_total:deals": () => "Go by the deals",
    "sheet_unclear_row:deal": () => "It is a deal",
    "sheet_unclear_row:skip": () => "Leave the row out",
    "sheet_unclear_column:player": () => "Yes, a player",
    "sheet_unclear_column:skip": () => "No, leave the column out",
    "sheet_unnamed_column:skip": () => "Leave the column out",
    "sheet_numbers_as_names:names": () => "Those are the names",
    "sheet_unclear_number:large": (f) => figure(f.large),
    "sheet_unclear_number:small": (f) => figure(f.small),
  }),
  {
    "sheet_running_totals:totals": () => "Zwischenstände",
    "sheet_running_totals:deals": () => "Punkte je Runde",
    "sheet_wrong_total:deals": () => "Die Runden gelten",
    "sheet_unclear_row:deal": () => "Das ist eine Runde",
    "sheet_unclear_row:skip": () => "Zeile weglassen",
    "sheet_unclear_column:player": () => "Ja, spielt mit",
    "sheet_unclear_column:skip": () => "Nein, Spalte weglassen",
    "sheet_unnamed_column:skip": () => "Spalte weglassen",
    "sheet_numbers_as_names:names": () => "Das sind die Namen",
    "sheet_unclear_number:large": (f) => figure(f.large),
    "sheet_unclear_number:small": (f) => figure(f.small),
  },
);

/** @param {string} list @param {number} count */
const rows = (list, count) => `${count > 1 ? "Rows" : "Row"} ${list}`;
/** @param {string} list @param {number} count */
const zeilen = (list, count) => `${count > 1 ? "Zeilen" : "Zeile"} ${list}`;

/** What the reader decided, for a list of rows or columns. */
export const noteWords = words(
  /** @type {Record<Note["code"], (list: string, count: number) => string>} */ ({
    totals_agree: (list, count) => `${rows(list, count)}: the totals agree with the deals.`,
    nobody_out: (list, count) =>
      `${rows(list, count)}: no one player is marked, so nobody went out.`,
    sat_out: (list, count) => `${rows(list, count)}: whoever has no number sat the deal out.`,
    row_skipped: (list, count) => `${rows(list, count)}: no deal, left out.`,
    column_skipped: (list) => `No scores, so left out: ${list}.`,
  }),
  {
    totals_agree: (list, count) => `${zeilen(list, count)}: Die Summen passen zu den Runden.`,
    nobody_out: (list, count) =>
      `${zeilen(list, count)}: Wer ausgemacht hat, ist nicht zu erkennen. Eingetragen wird „niemand“.`,
    sat_out: (list, count) => `${zeilen(list, count)}: Wo keine Zahl steht, wurde ausgesetzt.`,
    row_skipped: (list, count) => `${zeilen(list, count)}: keine Runde, daher weggelassen.`,
    column_skipped: (list) => `Ohne Punkte, daher weggelassen: ${list}.`,
  },
);
