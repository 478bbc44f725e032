import { lastBackupWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { remembered } from "../../session/remembered.js";

/** When this device last made a backup, in milliseconds; 0 for never. */
export const lastBackup = remembered(
  "backup",
  0,
  (value) => typeof value === "number" && +new Date(value) >= 0,
);

const DAY_MS = 86_400_000;

/** "today, 21:40", "3 days ago", or the date after a month. @param {number} time */
function when(time) {
  const midnight = (/** @type {number} */ ms) => new Date(ms).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(time)) / DAY_MS);
  const date = new Date(time);
  if (days < 0 || days > 30) return date.toLocaleDateString(locale(), { dateStyle: "long" });
  const ago = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(-days, "day");
  return days ? ago : `${ago}, ${date.toLocaleTimeString(locale(), { timeStyle: "short" })}`;
}

export const lastBackupText = () => (lastBackup.value ? t.last(when(lastBackup.value)) : t.none);
