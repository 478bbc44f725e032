import { counts } from "../../i18n/count-words.js";
import { words } from "../../i18n/language.js";

export const backupWords = words(
  {
    fileName: "backup",
    /** @type {(count: number, tournaments: number, files: number) => string} */
    made: (count, tournaments, files) =>
      `Backup of ${counts.stored(count, tournaments)} saved${files > 1 ? ` as ${files} files` : ""}.`,
    inDownloads: "Look in your downloads.",
    withoutHalfEntered: "The half-entered deal is not in it.",
    incomplete: (/** @type {number} */ count) =>
      `Saved ${counts.stored(count, 0)}. The storage could not be read, so any others are missing from this backup.`,
  },
  {
    fileName: "Sicherung",
    made: (count, tournaments, files) =>
      `${counts.stored(count, tournaments)}${files > 1 ? ` in ${files} Dateien` : ""} gesichert.`,
    inDownloads: "Die Sicherung liegt unter „Downloads“.",
    withoutHalfEntered: "Die halb eingetragene Runde ist nicht dabei.",
    incomplete: (count) =>
      `${counts.stored(count, 0)} gesichert. Der Speicher ließ sich nicht lesen; falls es weitere gibt, fehlen sie in dieser Sicherung.`,
  },
);
