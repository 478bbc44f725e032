import { remembered } from "../../state/remembered.js";

/** When this device last made a backup, in milliseconds; 0 for never. */
export const lastBackup = remembered(
  "backup",
  0,
  (value) => typeof value === "number" && +new Date(value) >= 0,
);
