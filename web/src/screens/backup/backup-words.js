import { counted, words } from "../../i18n/language.js";

/** @param {number} count */
const matches = (count) => counted(count, "match", "matches");
/** @param {number} count */
const partien = (count) => counted(count, "Partie", "Partien");

export const backupWords = words(
  {
    title: "Backup",
    fileName: "backup",
    backUp: "Back up",
    aboutBackUp:
      "Your matches are on this device only. A backup puts them all in one file, with the players and house rules. Keep it somewhere else too, such as in a mail to yourself.",
    aboutRestore:
      "Adds the matches in a backup to those that are here. Nothing is deleted or doubled. This is also how matches move to a new phone or into the installed app.",
    choose: "Choose a backup",
    made: (/** @type {number} */ count, /** @type {number} */ files) =>
      `Backup of ${matches(count)} saved${files > 1 ? ` as ${files} files` : ""}.`,
    inDownloads: "Look in your downloads.",
    withoutHalfEntered: "The half-entered deal is not in it.",
    incomplete: (/** @type {number} */ count) =>
      `Saved ${matches(count)}. The storage could not be read, so any others are missing from this backup.`,
    restore: "Restore",
  },
  {
    title: "Sicherung",
    fileName: "Sicherung",
    backUp: "Sichern",
    aboutBackUp:
      "Die Partien liegen nur auf diesem Gerät. Eine Sicherung packt sie alle in eine Datei, samt Namen und Hausregeln. Am besten zusätzlich woanders aufheben, etwa in einer Mail an sich selbst.",
    aboutRestore:
      "Die Partien aus einer Sicherung kommen zu den vorhandenen dazu. Nichts wird gelöscht, nichts verdoppelt. So ziehen Partien auch auf ein neues Handy oder in die installierte App um.",
    choose: "Sicherung auswählen",
    made: (count, files) =>
      `${partien(count)}${files > 1 ? ` in ${files} Dateien` : ""} gesichert.`,
    inDownloads: "Die Sicherung liegt bei den Downloads.",
    withoutHalfEntered: "Die halb eingetragene Runde ist nicht dabei.",
    incomplete: (count) =>
      `${partien(count)} gesichert. Der Speicher ließ sich nicht lesen; falls es weitere gibt, fehlen sie in dieser Sicherung.`,
    restore: "Wiederherstellen",
  },
);
