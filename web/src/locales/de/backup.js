import { counts } from "./common.js";

/** @import * as en from "../en/backup.js" */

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
  unsaved: (count) => `${count} Partien wurden auf diesem Gerät noch nicht gesichert.`,
};
