import { errorWords, words } from "../i18n/language.js";
import { dayOf } from "./text/day.js";

export const t = words(
  { undated: "No date", date: "Date" },
  { undated: "Ohne Datum", date: "Datum" },
);

errorWords(
  {
    date_incomplete: () => "The date is incomplete, or there is no such day.",
    date_too_early: (f) => `The year ${f.year} is before ${f.least}. Enter all four digits.`,
    date_in_future: (f) => `${dayOf(f.day)} is in the future.`,
  },
  {
    date_incomplete: () => "Das Datum ist unvollständig, oder es gibt diesen Tag nicht.",
    date_too_early: (f) => `Das Jahr ${f.year} liegt vor ${f.least}. Bitte vierstellig eingeben.`,
    date_in_future: (f) => `Der ${dayOf(f.day)} liegt in der Zukunft.`,
  },
);
