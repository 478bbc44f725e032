// Why a changed export of ours does not read back.

import { errorWords } from "../../i18n/language.js";

errorWords(
  {
    sheet_no_hands: (f) =>
      `Row ${f.row}: this deal needs every hand’s value, in a row “${f.label}”.`,
    sheet_changed_export: (f) =>
      `Row ${f.row}, column ${f.letter}: ${f.value} has no meaning in a sheet exported by Rommé.`,
    sheet_above_export: (f) =>
      `Row ${f.row} holds numbers, but stands above the export by Rommé. Remove it, or bring it in as a file of its own.`,
    sheet_export_column: (f) =>
      `Row ${f.row}, column ${f.letter}: this column is no part of the export by Rommé. Remove it. If it is a player’s, give it a total and a place before “Went out”.`,
    sheet_export_cut: (f) =>
      `The match that begins in row ${f.row} is cut short: it has no row “${f.label}”.`,
  },
  {
    sheet_no_hands: (f) =>
      `Zeile ${f.row}: Diese Runde braucht die Augen aller Blätter, in einer Zeile „${f.label}“.`,
    sheet_changed_export: (f) =>
      `Zeile ${f.row}, Spalte ${f.letter}: ${f.value} passt nicht in eine von Rommé gespeicherte Tabelle.`,
    sheet_above_export: (f) =>
      `In Zeile ${f.row} stehen Zahlen über der von Rommé gespeicherten Tabelle. Bitte die Zeile löschen oder als eigene Datei übernehmen.`,
    sheet_export_column: (f) =>
      `Zeile ${f.row}, Spalte ${f.letter}: Diese Spalte gehört nicht zu der von Rommé gespeicherten Tabelle. Bitte löschen. Gehört sie zu einer Person, braucht sie eine Summe und einen Platz vor „Ausgemacht“.`,
    sheet_export_cut: (f) =>
      `Die Partie ab Zeile ${f.row} ist unvollständig: Ihr fehlt die Zeile „${f.label}“.`,
  },
);
