import { locale, words } from "../../i18n/language.js";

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

export const t = words(
  {
    lastBackup: (/** @type {number} */ time) =>
      time ? `Last backup: ${when(time)}` : "No backup yet",
    unsaved: (/** @type {number} */ count) => `${count} matches are in no backup from this device.`,
  },
  {
    lastBackup: (time) => (time ? `Letzte Sicherung: ${when(time)}` : "Noch keine Sicherung"),
    unsaved: (count) => `${count} Partien wurden auf diesem Gerät noch nicht gesichert.`,
  },
);
