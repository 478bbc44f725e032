import { remembered } from "../../session/remembered.js";
import { t } from "./last-backup-words.js";

/** When this device last made a backup, in milliseconds; 0 for never. */
export const lastBackup = remembered(
  "backup",
  0,
  (value) => typeof value === "number" && +new Date(value) >= 0,
);

export const lastBackupText = () => t.lastBackup(lastBackup.value);
