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
    restore: "Restore",
    aboutRestore:
      "Adds the matches in a backup to those that are here. Nothing is deleted or doubled. This is also how matches move to a new phone or into the installed app.",
    choose: "Choose a backup",
    made: (/** @type {number} */ count, /** @type {number} */ files) =>
      `Backup of ${matches(count)} saved${files > 1 ? ` as ${files} files` : ""}. Look in your downloads.`,
    incomplete: (/** @type {number} */ count) =>
      `Saved ${matches(count)}. The storage could not be read, so any others are missing from this backup.`,
    restoreTitle: "Restore a backup",
    from: (/** @type {string} */ date) => `Made on ${date}`,
    checking: "Checking the matches…",
    holds: (/** @type {number} */ count) => `This backup holds ${matches(count)}`,
    fresh: "New on this device",
    same: "Already here",
    different: "Here as a different copy",
    damaged: "Cannot be read",
    youChoose: "You will see what differs and choose which to keep.",
    nothingNew: "Everything in it is already here.",
    damagedMatch: (/** @type {number} */ number, /** @type {string} */ cause) =>
      `Match ${number}: ${cause}`,
    aboutDamaged:
      "The backup cannot be restored whole, and nothing has been changed. Keep the file.",
    withoutDamaged: "Restore the readable matches only",
    compare: "Compare the copies",
    done: "Done",
    newMatches: "What is new",
    latestNew: "The latest of the new ones",
    restored: (/** @type {number} */ count) =>
      count ? `${matches(count)} restored.` : "Your matches stay as they are.",
  },
  {
    title: "Sicherung",
    fileName: "Sicherung",
    backUp: "Sichern",
    aboutBackUp:
      "Die Partien liegen nur auf diesem Gerät. Eine Sicherung packt sie alle in eine Datei, samt Namen und Hausregeln. Am besten zusätzlich woanders aufheben, etwa in einer Mail an sich selbst.",
    restore: "Wiederherstellen",
    aboutRestore:
      "Die Partien aus einer Sicherung kommen zu den vorhandenen dazu. Nichts wird gelöscht, nichts verdoppelt. So ziehen Partien auch auf ein neues Handy oder in die installierte App um.",
    choose: "Sicherung auswählen",
    made: (count, files) =>
      `${partien(count)} gesichert. ${files > 1 ? `Die ${files} Dateien liegen` : "Die Datei liegt"} bei den Downloads.`,
    incomplete: (count) =>
      `${partien(count)} gesichert. Der Speicher ließ sich nicht lesen; falls es weitere gibt, fehlen sie in dieser Sicherung.`,
    restoreTitle: "Wiederherstellen",
    from: (date) => `Sicherung vom ${date}`,
    checking: "Die Partien werden geprüft …",
    holds: (count) => `Diese Sicherung enthält ${partien(count)}`,
    fresh: "Neu auf diesem Gerät",
    same: "Schon vorhanden",
    different: "Hier mit anderem Stand",
    damaged: "Nicht lesbar",
    youChoose: "Im nächsten Schritt lässt sich vergleichen und auswählen, was bleibt.",
    nothingNew: "Alles daraus ist schon hier.",
    damagedMatch: (number, cause) => `Partie ${number}: ${cause}`,
    aboutDamaged:
      "Die Sicherung lässt sich nicht vollständig wiederherstellen; nichts wurde geändert. Bitte die Datei aufheben.",
    withoutDamaged: "Nur die lesbaren Partien übernehmen",
    compare: "Stände vergleichen",
    done: "Fertig",
    newMatches: "Das kommt dazu",
    latestNew: "Die jüngsten der neuen Partien",
    restored: (count) =>
      count ? `${partien(count)} wiederhergestellt.` : "Die Partien bleiben, wie sie sind.",
  },
);
