import { nothing } from "lit-html";
import { common, backupWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { remembered } from "../../session/remembered.js";
import { go } from "../../ui/layout/routes.js";
import { notice } from "../../ui/notices/notice.js";
import { DAY_MS } from "../../ui/text/dates.js";

const SEVERAL = 3;

/** When this device last made a backup, in milliseconds; 0 for never. */
export const lastBackup = remembered(
  "backup",
  0,
  (value) => typeof value === "number" && +new Date(value) >= 0,
);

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

/** Returns a function that draws a reminder, for as long as several matches are in no backup. @param {import("../../data/record.js").Stored[]} matches */
export function backupReminder(matches) {
  const isUnsaved = (/** @type {{revision: number}} */ one) => one.revision > lastBackup.value;
  // A match that was imported and not changed since is still in the file that it came from.
  const changed = matches.filter(({ undo }) => undo.length > 0);
  return () => {
    const { length } = changed.filter(isUnsaved);
    if (length < SEVERAL) return nothing;
    return notice("advice", t.unsaved(length), { label: common.backUp, run: go.backUp });
  };
}
