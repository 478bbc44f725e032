import { counts } from "./common.js";
import { counted } from "./grammar.js";

/** @import * as en from "../en/settings.js" */

/** @type {typeof en.installHintWords} */
export const installHintWords = {
  inTab:
    "Safari kann die Partien nach einer Woche ohne Besuch löschen. Auf dem Home-Bildschirm bleiben sie erhalten.",
  inApp: "Schon in Safari mitgeschrieben? Die Partien lassen sich mitnehmen.",
  how: "So geht’s",
};

/** @type {typeof en.installWords} */
export const installWords = {
  installing: "Installieren",
  offer: "Installiert startet Rommé wie jede App, und die Partien sind besser geschützt.",
  install: "Installieren",
  notNow: "Jetzt nicht",
  installed: "Rommé ist auf diesem Handy installiert.",
  byMenu:
    "Falls noch nicht geschehen: im Menü des Browsers „App installieren“ oder „Zum Startbildschirm hinzufügen“ wählen.",
  iosSteps: [
    "In Safaris Leiste oder im Menü ••• auf „Teilen“ tippen.",
    "Weiter unten „Zum Home-Bildschirm“ wählen, dann „Hinzufügen“.",
    "Rommé einmal mit Internet vom Home-Bildschirm öffnen und ab dann dort mitschreiben.",
  ],
  carrying: "Partien mitnehmen",
  carryingAbout: "Die installierte App ist anfangs leer: Sie sieht nicht, was in Safari liegt.",
  carrySteps: (backUp, bringIn) => [
    `In Safari in den Einstellungen „${backUp}“ antippen und die Datei in „Dateien“ ablegen.`,
    `In den Einstellungen der installierten App „${bringIn}“ antippen und diese Datei aussuchen.`,
  ],
  storage: "Speicher",
  kept: "Der Browser hat zugesagt, die Partien nicht von sich aus zu löschen.",
  notKept: "Der Browser darf die Partien löschen, etwa wenn der Platz knapp wird.",
  onlyHere: "Sie liegen nur auf diesem Handy, also bitte ab und zu sichern.",
  askToKeep: "Partien vor dem Löschen schützen",
  refused: "Der Browser hat abgelehnt. Nach der Installation sagt er meist zu.",
  used: (used) => `${used} belegt, die App selbst eingerechnet.`,
  withoutSignal: "Ohne Netz",
  parts: {
    camera: {
      about: "Zum Zählen mit der Kamera wird beim ersten Mal die Kartenerkennung geladen.",
      kept: "Die Kamera zählt auch ohne Netz.",
    },
    spreadsheets: {
      about: "Für CSV-Dateien wird beim ersten Mal etwas nachgeladen.",
      kept: "CSV-Dateien lassen sich auch ohne Netz öffnen.",
    },
    workbooks: {
      about: "Auch für Excel- und LibreOffice-Dateien wird etwas nachgeladen.",
      kept: "Excel- und LibreOffice-Dateien lassen sich auch ohne Netz öffnen.",
    },
  },
  download: (size) => `Jetzt laden (${size})`,
  downloading: "Wird geladen …",
  noDownload: "Das Laden hat nicht geklappt. Bitte mit Internet noch einmal versuchen.",
};

/** @type {typeof en.settingsWords} */
export const settingsWords = {
  backup: "Sicherung",
  aboutBackup:
    "Die Partien liegen nur auf diesem Handy. Eine Sicherung ist eine Datei, die am besten auch woanders liegt. Beim Öffnen kommen ihre Partien zu den vorhandenen dazu.",
  choose: "Sicherung öffnen",
  exportAll: "Alle Partien als Tabelle speichern",
  exporting: "Die Tabelle wird geschrieben",
  exportName: "Partien",
  nothingToExport: "Es gibt noch keine Partie zum Speichern.",
  exported: (count) => `${counted(count, "Partie", "Partien")} gespeichert.`,
  notExported: (count) =>
    `${counted(count, "Partie ist", "Partien sind")} nicht lesbar und ${count === 1 ? "fehlt" : "fehlen"} deshalb.`,
  exportIncomplete: "Der Speicher ließ sich nicht lesen; es können Partien fehlen.",
  display: "Darstellung",
  textSize: "Schriftgröße",
  sizes: { normal: "Normal", large: "Groß", largest: "Sehr groß" },
  theme: "Farben",
  themes: { auto: "Wie Handy", light: "Hell", dark: "Dunkel" },
  language: "Sprache",
  browsersLanguage: "Wie Handy",
  atTheTable: "Am Tisch",
  runningTotals: "Zwischenstände",
  runningTotalsAbout: "Zeigt unter jeder Runde den Stand.",
  awake: "Bildschirm anlassen",
  awakeAbout: "Solange eine Partie läuft.",
  wakeTrouble: {
    unsupported:
      "Dieser Browser kann das nicht. Stattdessen am Handy eine längere Sperrzeit einstellen.",
    oldIos:
      "Installierte Apps können das erst ab iOS 18.4. Stattdessen in den Einstellungen die „Automatische Sperre“ verlängern.",
    refused: "Das Handy lehnt das gerade ab, vielleicht um Akku zu sparen.",
  },
  thisDevice: "Dieses Handy",
  readyOffline: "Läuft auch ohne Netz",
  notReadyOffline: "Braucht bisher eine Verbindung",
  rescued: "Unlesbare Daten herunterladen",
  licences: "Lizenzen",
  cameraLicences: "Lizenzen der Kamera",
};

/** @type {typeof en.backupWords} */
export const backupWords = {
  fileName: "Sicherung",
  made: (count, tournaments, files) =>
    `${counts.stored(count, tournaments)}${files > 1 ? ` in ${files} Dateien` : ""} gesichert.`,
  inDownloads: "Die Sicherung liegt unter „Downloads“.",
  withoutHalfEntered: "Die halb eingetragene Runde ist nicht dabei.",
  incomplete: (count) =>
    `${counts.stored(count, 0)} gesichert. Der Speicher ließ sich nicht lesen; falls es weitere gibt, fehlen sie in dieser Sicherung.`,
  last: (when) => `Letzte Sicherung: ${when}`,
  none: "Noch keine Sicherung",
  unsaved: (count) => `${count} Partien sind nicht gesichert`,
};
