import { counts } from "./common.js";
import { counted } from "./grammar.js";

/** @import * as en from "../en/import.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {Record<keyof typeof en.importErrors, ErrorText>} */
export const importErrors = {
  sheet_no_hands: (f) =>
    `Zeile ${f.row}: Diese Runde braucht die Augen aller Blätter, in einer Zeile „${f.label}“.`,
  sheet_changed_export: (f) =>
    `Zeile ${f.row}, Spalte ${f.letter}: ${f.value} passt nicht in eine von Rommé gespeicherte Tabelle.`,
  sheet_above_export: (f) =>
    `In Zeile ${f.row} stehen Zahlen über der von Rommé gespeicherten Tabelle. Bitte die Zeile löschen oder als eigene Datei übernehmen.`,
  sheet_export_column: (f) =>
    `Zeile ${f.row}, Spalte ${f.letter}: Diese Spalte gehört nicht zu der von Rommé gespeicherten Tabelle. Bitte löschen. Gehört sie zu einer Person, braucht sie eine Summe und einen Platz vor „Ausgemacht“.`,
  sheet_export_out: (f) =>
    `Zeile ${f.row}, Spalte ${f.letter}: Hier muss stehen, wer ausgemacht hat, geschrieben wie in der Kopfzeile, oder „/“ für niemanden.`,
  sheet_export_deal: (f) =>
    `Zeile ${f.row} gehört zu Runde ${f.deal}, die nicht mehr in der Tabelle steht. Bitte die Zeile löschen oder ihr die neue Nummer der Runde geben.`,
  sheet_export_figure: (f) =>
    `Zeile ${f.row}, Spalte ${f.letter}: ${f.value} passt nicht zu den Regeln und den Angaben zu dieser Runde, die ${f.due} ergeben. Bitte die Zahl prüfen, wer ausgemacht hat, und die Zeilen mit der Nummer dieser Runde unter den Summen. Wer die Runden neu nummeriert, muss diese Zeilen mit ändern.`,
  sheet_export_cut: (f) =>
    `Die Partie ab Zeile ${f.row} ist unvollständig: Ihr fehlt die Zeile „${f.label}“.`,
  part_missing: (f) =>
    `Für die erste ${f.part === "workbooks" ? "Excel- oder LibreOffice-Datei" : "Tabellendatei"} muss einmalig etwas nachgeladen werden, und das geht nur mit Internet. Ohne Netz bitte die Zellen kopieren und einfügen.`,
  workbook: () =>
    "Das ist eine Tabelle anderer Art (etwa aus Numbers) oder ein Zip-Archiv. Bitte im Tabellenprogramm als .xlsx, .ods oder CSV speichern – oder die Zellen kopieren und einfügen.",
  sheet_too_large: (f) =>
    `Die Tabelle ist zu groß: Erlaubt sind ${f.rows} Zeilen und ${f.cells} Zellen in ${f.columns} Spalten. Bitte in Teilen übernehmen.`,
  sheet_second_match: (f) => `Das sind ${f.count} Partien, nicht eine.`,
  empty_file: () => "Da steht nichts drin.",
  not_text: () =>
    "Diese Datei ist weder eine lesbare Tabelle noch eine Partie oder Sicherung. Eine Tabelle bitte noch einmal als „CSV UTF-8“ speichern.",
  is_backup: () =>
    "Das ist keine einzelne Partie, sondern eine Sicherung. Bitte stattdessen wiederherstellen.",
  not_a_link: () =>
    "Dieser Link enthält weder eine Partie noch Hausregeln. Bitte den ganzen Link kopieren, mit allem hinter dem #.",
  damaged_link: () =>
    "Der Link ist abgeschnitten oder beschädigt. Bitte noch einmal senden lassen, oder stattdessen als Datei.",
  sheet_no_names: () =>
    "Hier ist keine Punktetabelle zu erkennen. Sie braucht eine Zeile mit mindestens zwei Namen, jeder in einer eigenen Zelle, und darunter eine Zeile je Runde.",
  sheet_no_deals: () => "Unter den Namen stehen keine Punkte.",
  sheet_open_quote: (f) => `In Zeile ${f.row} fehlt ein schließendes Anführungszeichen.`,
  workbook_encrypted: () =>
    "Diese Datei ist mit einem Kennwort geschützt. Bitte eine Kopie ohne Kennwort speichern – oder die Zellen kopieren und einfügen.",
  workbook_damaged: (f) =>
    f.cut
      ? "Diese Datei ist abgeschnitten. Bitte noch einmal herunterladen, kopieren oder senden lassen."
      : "Diese Datei ist beschädigt oder ungewöhnlich gespeichert. Bitte öffnen und noch einmal als .xlsx oder CSV speichern – oder die Zellen kopieren und einfügen.",
  workbook_too_large: (f) =>
    f.cell
      ? `Ein Tabellenblatt dieser Datei reicht bis zur Zelle ${f.cell}, das ist zu weit. Bitte diese Zelle leeren oder die Punkte als eigene Datei speichern.`
      : `Diese Datei ist zu groß: Entpackt darf sie höchstens ${f.megabytes} MB haben. Bitte die Tabellenblätter mit den Punkten als eigene Datei speichern.`,
};

/** @type {typeof en.receiveWords} */
export const receiveWords = {
  remarks: {
    same: "Diese Partie ist schon auf diesem Handy.",
    back: "Diese Partie wurde hier gelöscht, auf einem anderen Handy aber weiter geändert.",
    gone: "Diese Partie wurde auf diesem Handy gelöscht.",
  },
  nearlySame:
    "Hier gibt es an diesem Tag eine Partie mit fast denselben Zahlen. Sie bleibt im Archiv, und der Zettel fragt, ob es dieselbe ist.",
  sameEvening: "Dieselbe Partie wurde auch hier mitgeschrieben. Sie zählt nur einmal.",
  withoutState:
    "Ein Teil der Datei ist beschädigt. Die Runden sind vollständig, aber es kann unnötige Fragen geben.",
  merge: "Übernehmen und öffnen",
  bringBack: "Zurückholen",
  keepBoth: "Beide behalten",
  retry: "Noch einmal versuchen",
  paste: "Link oder Tabelle einfügen",
  file: "Eine Datei öffnen",
  aboutFile:
    "Ein Buch von einem anderen Handy, eine Sicherung, eine Partie oder eine Excel-, LibreOffice- oder CSV-Datei.",
  chooseFile: "Datei auswählen",
  paper: "Oder vom Papier",
  aboutPaper: "Datum, Namen und Endstände aus dem alten Heft abtippen.",
  spreadsheetShape: "Die einfachste Tabelle",
  aboutSpreadsheet:
    "Eine Zeile mit Namen, darunter eine Zeile je Runde. Wer ausgemacht hat, bekommt eine 0 oder einen Strich. Auch viele Spieltage, Daten, Zwischenstände und weitere Spalten gehen: Vor dem Übernehmen ist zu sehen, wie alles gelesen wird.",
  opening: "Wird geöffnet",
  refused: "Das lässt sich nicht öffnen",
  nothingChanged: "Auf diesem Handy wurde nichts geändert.",
  matchTitle: "Eine Rommé-Partie",
  keep: "Nur speichern",
  keepAndOpen: "Speichern und öffnen",
  startScoring: "Mitschreiben",
  kept: "Die Partie liegt jetzt im Archiv.",
  rulesTitle: "Hausregeln von anderen",
  aboutRules: "Was von den eigenen Regeln abweicht, steht oben.",
  sameRules: "Nach diesen Regeln wird hier schon gespielt.",
  soFar: (value) => `Bisher: ${value}`,
  rulesHere: "In dieser Partie ausprobieren",
  keepRules: "Für neue Partien übernehmen",
  rulesKept: "Neue Partien beginnen mit diesen Hausregeln.",
  setKept: (name) => `Als „${name}“ gespeichert. Neue Partien beginnen damit.`,
  otherSet: (name) =>
    `Hier gibt es schon andere Regeln mit dem Namen „${name}“. Was abweicht, steht oben.`,
  replaceSet: "Eigene ersetzen",
  downloading: "Für Tabellen wird etwas nachgeladen …",
};

/** @type {typeof en.restoreWords} */
export const restoreWords = {
  verdicts: {
    new: "Neu auf diesem Handy",
    same: "Schon vorhanden",
    changed: "Kommt auf den neuen Stand",
    back: "Hier gelöscht, kommt zurück",
    deleted: "Dort gelöscht, kommt in den Papierkorb",
    gone: "Hier gelöscht, bleibt gelöscht",
  },
  bringBack: "Hier Gelöschtes zurückholen",
  damagedOne: {
    match: (number, cause) => `Partie ${number}: ${cause}`,
    tournament: (number, cause) => `Turnier ${number}: ${cause}`,
    group: (_, cause) => `Liste der gelöschten Partien: ${cause}`,
  },
  withoutState: (count) =>
    `Teilweise beschädigt: ${counted(count, "Eintrag", "Einträge")}. Die Runden sind vollständig, aber es kann unnötige Fragen geben.`,
  restored: (what) => `${what} wiederhergestellt.`,
  merged: (what) => `${what} auf den neuen Stand gebracht.`,
  binned: (what) => `${what} in den Papierkorb gelegt.`,
  stayDeleted: (what) => `Weiter gelöscht: ${what}.`,
  numbered: (name) =>
    `Zwei verschiedene Hausregeln hießen gleich. Die einen heißen darum jetzt „${name}“.`,
  renamed: (old, name) => `${old} heißt jetzt ${name}.`,
  questions: (count) => `${counted(count, "Frage ist", "Fragen sind")} offen.`,
  unchanged: "Die Partien bleiben, wie sie sind.",
  restore: "Wiederherstellen",
  restoreTitle: "Wiederherstellen",
  from: (date) => `Sicherung vom ${date}`,
  checking: "Die Partien werden geprüft …",
  holds: (count, tournaments) => `Diese Sicherung enthält ${counts.stored(count, tournaments)}`,
  damaged: "Nicht lesbar",
  nothingNew: "Alles aus dieser Sicherung ist schon vorhanden.",
  aboutDamaged:
    "Die Sicherung lässt sich nicht vollständig wiederherstellen. Es wurde nichts geändert. Bitte die Datei nicht löschen.",
  withoutDamaged: "Nur die lesbaren Partien übernehmen",
  ruleSets: "Gespeicherte Hausregeln",
  setsLeftOut: (count) =>
    `Gespeicherte Hausregeln, die nicht lesbar sind und darum fehlen: ${count}.`,
  namesLeftOut: (count) =>
    `Nicht in die Namensliste übernommen: ${counted(count, "Eintrag", "Einträge")} (kein gültiger Name oder zu viele).`,
};

/** @type {typeof en.scanWords} */
export const scanWords = {
  title: "QR-Code scannen",
  point: "So auf den Code des anderen Handys richten, dass er das Bild fast füllt.",
  holdStill: "Ruhig halten, bis der Ring voll ist.",
  progress: "Bisher gelesen",
  notOurs: "Dieser Code stammt nicht von Rommé.",
  noCode:
    "In diesem Foto ist kein QR-Code lesbar. Bitte ein schärferes versuchen, gerade von vorn.",
};
