// The tournaments of a backup.

import { call } from "../../engine/engine.js";
import { Refusal, refusal, unlessRefused } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { copiesIn, EDITS, madeFrom, newStamp } from "../../storage/lineage.js";
import { newRecord } from "../../storage/record.js";
import { hasOrHad } from "../../storage/undo-steps.js";

/** @import { Unpacked } from "#bridge" */
/** @import { MatchRecord } from "../../storage/record.js" */
/** @import { Put } from "../../storage/record-changes.js" */

/** @typedef {{fresh: Put[], different: Unpacked[], same: number}} Tournaments */

/** In the newest version, or null if it is damaged. @param {string} file */
const rewritten = (file) =>
  unlessRefused(
    () => call("tournament.unpack", { file }).file,
    () => null,
  );

/**
 * The text is compared first, since that is quick. It differs if one copy has an older version.
 * @param {MatchRecord[]} copies @param {string} text As the backup has it. @param {string} file In the newest version.
 */
function isAmong(copies, text, file) {
  const had = (/** @type {(file: string) => boolean} */ test) =>
    copies.some((copy) => !copy.deleted && hasOrHad(copy, test));
  return had((one) => one === text || one === file) || had((one) => rewritten(one) === file);
}

/** Sort a backup's tournaments. An earlier state of one that is here counts as the same. @param {string[]} files @param {(number: number, error: Refusal) => unknown} damaged */
export async function surveyTournaments(files, damaged) {
  const { tournaments } = await store.all();
  /** @type {Tournaments} */
  const found = { fresh: [], different: [], same: 0 };
  /** @param {string} text */
  function sort(text) {
    const { id, file } = call("tournament.unpack", { file: text });
    const earlier = found.fresh
      .filter((one) => one.id === id)
      .map((one) => newRecord(id, one.file));
    const here = [...tournaments.filter((one) => one.id === id).flatMap(copiesIn), ...earlier];
    if (here.length === 0) found.fresh.push({ id, file, revision: 0 });
    else if (isAmong(here, text, file)) found.same++;
    else found.different.push({ id, file });
  }
  for (const [at, text] of files.entries())
    unlessRefused(
      () => sort(text),
      (error) => damaged(at + 1, error),
    );
  return found;
}

/** Each is stored as a rival of the copy that is here, until the organiser chooses. @param {Unpacked[]} copies */
export const keepAsRivals = (copies) =>
  store.rewrite(
    copies.map(({ id, file }) => {
      const rival = madeFrom(newRecord(id, file), [], newStamp(EDITS));
      return {
        id,
        next(old) {
          if (!old || old.deleted) throw refusal("tournament_closed");
          return { ...old, rivals: [...(old.rivals ?? []), rival] };
        },
      };
    }),
  );
