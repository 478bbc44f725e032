// A table's sheet holds the deals. Its rules, length, day and names are the tournament's.
// Python scores it by the tournament's, whatever its file says. They are copied into it all the
// same, after each change and merge, because the sheet must paint before Python has started.

import { answered, edited } from "../data/changes.js";
import { match } from "../data/facts/match.js";

/** @import { Stored } from "../data/record.js" */
/** @import { Call } from "../engine/engine.js" */

/** @param {string} key */
const isTournaments = (key) => /^(rule\/.*|set|created|tournament|player\/.*\/name)$/.test(key);

/** The sheet with those facts as this file has them. That also settles any question about them. @param {Stored} sheet @param {string} file */
export function followed(sheet, file) {
  const next = edited(sheet, file, null, { only: isTournaments });
  const keys = next.questions.map(({ key }) => key).filter(isTournaments);
  if (keys.length === 0) return next;
  const facts = match.factsOf(JSON.parse(file));
  return answered(
    next,
    keys.map((key) => [key, facts.get(key) ?? null]),
    null,
  );
}

/** The writes that bring a tournament's sheets up to it. @param {Stored} tournament @param {Stored[]} sheets @param {Call} call */
export function sheetWrites({ file }, sheets, call) {
  if (sheets.length === 0) return [];
  const local = sheets.map(({ id, file }) => ({ id, file }));
  const asking = sheets.flatMap(({ id, questions }) => (questions.length > 0 ? id : []));
  return call("tournament.sheets", { file, local, asking }).flatMap((wanted) =>
    sheets
      .filter(({ id }) => id === wanted.id)
      .map((parent) => ({ parent, record: followed(parent, wanted.file) })),
  );
}
