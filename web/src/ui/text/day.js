import { locale } from "../../i18n/language.js";

/** The day as the table saw it, whatever the reader's time zone. @param {string | null} stamp */
export function dayOf(stamp) {
  const day = new Date(`${stamp?.slice(0, 10)}T12:00`);
  return Number.isNaN(+day) ? "" : day.toLocaleDateString(locale(), { dateStyle: "long" });
}
