import { words } from "../../i18n/language.js";

export const t = words(
  {
    ourRules: "Our rules",
    name: "Name",
    aboutName: "The archive and the season table can show each set’s matches apart.",
    aboutChanged: "Keep the name to replace the saved rules, or type another to keep both.",
    note: "What else holds at this table",
    aboutNote: (/** @type {number} */ most) =>
      `For what no setting covers, in up to ${most} characters. It stands in the guide and on printed sheets.`,
    replace: "Replace the saved rules",
    asNew: "Save as a new set",
    asCopy: "Keep the old set, and add a copy under this name",
    delete: "Delete this set",
    taken: (/** @type {string} */ name) =>
      `There is already a set called “${name}”. Choose another name.`,
    saved: (/** @type {string} */ name) => `Saved as “${name}”.`,
    deleted: (/** @type {string} */ name) => `“${name}” was deleted. Its matches stay.`,
  },
  {
    ourRules: "Unsere Regeln",
    name: "Name",
    aboutName: "Archiv und Saisontabelle können die Partien jedes Regelsatzes getrennt zeigen.",
    aboutChanged:
      "Mit demselben Namen werden die gespeicherten Regeln ersetzt, mit einem neuen bleiben beide.",
    note: "Was sonst noch gilt",
    aboutNote: (most) =>
      `Für alles ohne eigene Einstellung, bis ${most} Zeichen. Es steht in der Anleitung und auf Ausdrucken.`,
    replace: "Gespeicherte Regeln ersetzen",
    asNew: "Zusätzlich speichern",
    asCopy: "Alten Regelsatz behalten und Kopie unter diesem Namen anlegen",
    delete: "Regelsatz löschen",
    taken: (name) => `„${name}“ gibt es schon. Bitte einen anderen Namen wählen.`,
    saved: (name) => `Als „${name}“ gespeichert.`,
    deleted: (name) => `„${name}“ wurde gelöscht. Die Partien dazu bleiben.`,
  },
);
