import { counts } from "./common.js";

export const backupWords = {
  fileName: "backup",
  /** @type {(count: number, tournaments: number, files: number) => string} */
  made: (count, tournaments, files) =>
    `Backup of ${counts.stored(count, tournaments)} saved${files > 1 ? ` as ${files} files` : ""}.`,
  inDownloads: "Look in your downloads.",
  withoutHalfEntered: "The half-entered deal is not in it.",
  incomplete: (/** @type {number} */ count) =>
    `Saved ${counts.stored(count, 0)}. The storage could not be read, so any others are missing from this backup.`,
  last: (/** @type {string} */ when) => `Last backup: ${when}`,
  none: "No backup yet",
  unsaved: (/** @type {number} */ count) => `${count} matches are in no backup from this device.`,
};
