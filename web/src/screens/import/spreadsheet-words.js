// What the readers of files, links and spreadsheets refuse.

import { errorWords } from "../../i18n/language.js";

errorWords(
  {
    part_missing: (f) =>
      `The first ${f.part === "workbooks" ? "Excel" : "spreadsheet"} file needs a connection, to download the reader once. Without one, copy the cells and paste them instead.`,
    workbook: () =>
      "This is a workbook of another kind (Numbers, LibreOffice or older Excel) or a zip archive. Open it there and save it as .xlsx or CSV, or copy the cells and paste them here.",
    sheet_too_large: (f) =>
      `The spreadsheet is too large: it may hold ${f.rows} rows and ${f.cells} cells, in ${f.columns} columns. Bring it in a part at a time.`,
    sheet_second_match: (f) => `This holds ${f.count} matches, not one.`,
    empty_file: () => "There is nothing in it.",
    not_text: () => "This file is no score sheet, match file or backup.",
    unknown_encoding: () =>
      "Some letters in this file cannot be read. Save it again as “CSV UTF-8”.",
    is_backup: () => "This is a backup of many matches. Restore it instead.",
    not_a_link: () =>
      "This link holds no Rommé match and no house rules. Copy the whole link, with everything after the #.",
    damaged_link: () =>
      "The link is cut short or damaged. Ask for it again, or for the match as a file.",
    sheet_no_names: () =>
      "No score sheet was found. It needs a row of at least two names, each in its own cell, and then a row for each deal.",
    sheet_no_deals: () => "There are no scores under the names.",
    sheet_open_quote: (f) => `A quotation mark in row ${f.row} is not closed.`,
  },
  {
    part_missing: (f) =>
      `Für die erste ${f.part === "workbooks" ? "Excel-Datei" : "Tabellendatei"} muss einmalig das Leseprogramm geladen werden, und das geht nur mit Internet. Ohne Netz bitte die Zellen kopieren und hier einfügen.`,
    workbook: () =>
      "Das ist eine Arbeitsmappe anderer Art (Numbers, LibreOffice oder älteres Excel) oder ein Zip-Archiv. Bitte im Tabellenprogramm als .xlsx oder CSV speichern – oder die Zellen kopieren und hier einfügen.",
    sheet_too_large: (f) =>
      `Die Tabelle ist zu groß: Erlaubt sind ${f.rows} Zeilen und ${f.cells} Zellen in ${f.columns} Spalten. Bitte in Teilen übernehmen.`,
    sheet_second_match: (f) => `Das sind ${f.count} Partien, nicht eine.`,
    empty_file: () => "Da steht nichts drin.",
    not_text: () => "Diese Datei ist weder eine Tabelle noch eine Partie oder Sicherung.",
    unknown_encoding: () =>
      "Einige Buchstaben in dieser Datei sind nicht lesbar. Bitte noch einmal als „CSV UTF-8“ speichern.",
    is_backup: () =>
      "Das ist keine einzelne Partie, sondern eine Sicherung. Bitte stattdessen wiederherstellen.",
    not_a_link: () =>
      "Dieser Link enthält weder eine Partie noch Hausregeln. Bitte den ganzen Link kopieren, mit allem hinter dem #.",
    damaged_link: () =>
      "Der Link ist abgeschnitten oder beschädigt. Am besten noch einmal schicken lassen, notfalls als Datei.",
    sheet_no_names: () =>
      "Hier ist keine Punktetabelle zu erkennen. Sie braucht eine Zeile mit mindestens zwei Namen, jeder in einer eigenen Zelle, und darunter eine Zeile je Runde.",
    sheet_no_deals: () => "Unter den Namen stehen keine Punkte.",
    sheet_open_quote: (f) => `In Zeile ${f.row} fehlt ein schließendes Anführungszeichen.`,
  },
);
