import { html, nothing } from "lit-html";
import { common, backupWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { remembered } from "../../session/remembered.js";
import { go } from "../../ui/layout/routes.js";
import { DAY_MS } from "../../ui/text/dates.js";

const SEVERAL = 3;

/** When this device last made a backup, in milliseconds; 0 for never. */
export const lastBackup = remembered(
  "backup",
  0,
  (value) => typeof value === "number" && +new Date(value) >= 0,
);

/** "today, 21:40", "3 days ago", or the date after a month. @param {number} time */
export function when(time) {
  const midnight = (/** @type {number} */ ms) => new Date(ms).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(time)) / DAY_MS);
  const date = new Date(time);
  if (days < 0 || days > 30) return date.toLocaleDateString(locale(), { dateStyle: "long" });
  const ago = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(-days, "day");
  return days ? ago : `${ago}, ${date.toLocaleTimeString(locale(), { timeStyle: "short" })}`;
}

export const lastBackupText = () => (lastBackup.value ? t.last(when(lastBackup.value)) : t.none);

/** Nothing, until several of these matches are in no backup. @param {{record: {revision: number, isPlayedHere: boolean}}[]} items */
export function backupReminder(items) {
  // A match that was imported and not changed since is still in the file that it came from.
  const { length } = items.filter(
    ({ record }) => record.isPlayedHere && record.revision > lastBackup.value,
  );
  if (length < SEVERAL) return nothing;
  return html`<div class="card rules-line item">
    <p>${lastBackupText()} <small>${t.unsaved(length)}</small></p>
    <button class="plain" @click=${go.backUp}>${common.backUp}</button>
  </div>`;
}
