import { counted, words } from "../../i18n/language.js";

/** @param {number} count */
const matches = (count) => counted(count, "match", "matches");
/** @param {number} count */
const partien = (count) => counted(count, "Partie", "Partien");

export const backupWords = words(
  {
    fileName: "backup",
    made: (/** @type {number} */ count, /** @type {number} */ files) =>
      `Backup of ${matches(count)} saved${files > 1 ? ` as ${files} files` : ""}.`,
    inDownloads: "Look in your downloads.",
    withoutHalfEntered: "The half-entered deal is not in it.",
    incomplete: (/** @type {number} */ count) =>
      `Saved ${matches(count)}. The storage could not be read, so any others are missing from this backup.`,
  },
  {
    fileName: "Sicherung",
    made: (count, files) =>
      `${partien(count)}${files > 1 ? ` in ${files} Dateien` : ""} gesichert.`,
    inDownloads: "Die Sicherung liegt unter „Downloads“.",
    withoutHalfEntered: "Die halb eingetragene Runde ist nicht dabei.",
    incomplete: (count) =>
      `${partien(count)} gesichert. Der Speicher ließ sich nicht lesen; falls es weitere gibt, fehlen sie in dieser Sicherung.`,
  },
);
