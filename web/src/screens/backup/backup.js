// Writing a backup. It needs neither Python nor working storage: matches go in as they are held.

import { backupWords } from "#words";
import { formats, limits } from "../../engine/declared.js";
import { joined } from "../../locales/phrases.js";
import { storage, store } from "../../session/device.js";
import { lastTable } from "../../session/next-table.js";
import { savedSets } from "../../session/saved-rules.js";
import { halfEntered } from "../../session/stored-drafts.js";
import { timestamp } from "../../session/time.js";
import { ownMatches } from "../../session/tournaments.js";
import { copiesIn } from "../../storage/lineage.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, fileName, jsonFile } from "../../ui/device/files.js";
import { saveFiles, savesByShareSheet } from "../../ui/device/save-files.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { complain, say } from "../../ui/notices/messages.js";
import { lastBackup } from "./last-backup.js";

/** @import { DealData } from "#bridge" */

/** @typedef {{id: string, file: string, waiting?: DealData[]}} StoredMatch */

// The rest of the limit is left for names, rules and the other fields of the file.
const VOLUME_BYTES = limits.fileBytes - 100_000;
// The number of JSON values is limited too, so each value counts as at least this many bytes.
const BYTES_A_VALUE = Math.ceil(limits.fileBytes / limits.values);

/** @param {unknown} value @returns {number} */
const valuesIn = (value) =>
  Object.values(value instanceof Object ? value : []).reduce((sum, one) => sum + valuesIn(one), 2);

/** @param {unknown} value */
const bytesOf = (value) =>
  Math.max(new Blob([JSON.stringify(value)]).size + 1, BYTES_A_VALUE * valuesIn(value));

/** One file, unless that would be too large to restore. @param {StoredMatch[]} matches @param {string[]} tournaments @param {string[]} unreadable */
function inVolumes(matches, tournaments, unreadable) {
  /** @type {() => {matches: StoredMatch[], tournaments?: string[], unreadable: string[]}} */
  const empty = () => ({ matches: [], unreadable: [] });
  let volume = empty();
  let room = VOLUME_BYTES;
  const volumes = [volume];
  /** @param {unknown} value */
  function volumeFor(value) {
    const size = bytesOf(value);
    if (size > room && room < VOLUME_BYTES) {
      volume = empty();
      room = VOLUME_BYTES;
      volumes.push(volume);
    }
    room -= size;
    return volume;
  }
  for (const match of matches) volumeFor(match).matches.push(match);
  for (const file of tournaments) {
    const holder = volumeFor(file);
    holder.tournaments = [...(holder.tournaments ?? []), file];
  }
  for (const text of unreadable) volumeFor(text).unreadable.push(text);
  return volumes;
}

const backUp = oneAtATime(async () => {
  const { matches, tournaments, unreadable, complete } = await store.all();
  const created = timestamp();
  const outline = {
    created,
    open: store.record?.id ?? null,
    last_players: lastTable.value.names,
    known_players: lastTable.value.known,
    rules: lastTable.value.rules,
    rule_sets: savedSets.value.map(
      ({ rules, rulesName: name, rulesNote: note, rulesId: id, formerly }) => ({
        id,
        name,
        note,
        formerly,
        ...rules,
      }),
    ),
  };
  const volumes = inVolumes(
    // If the user has yet to choose between two copies of a match, both are saved.
    matches
      .flatMap(copiesIn)
      .map(({ id, file, queue }) => ({ id, file, ...(queue.length && { waiting: queue }) })),
    tournaments.flatMap(copiesIn).map(({ file }) => file),
    // This is saved as text, so that nothing odd in it can make the backup itself unreadable.
    [...unreadable.map((value) => JSON.stringify(value)), ...storage.trouble().rescued],
  );
  const files = volumes.map((volume, index) => {
    const numbered = volumes.length > 1 ? [`${index + 1}`] : [];
    const name = fileName([backupWords.fileName, created.slice(0, 10), ...numbered], "json");
    // The format comes first, because a reader allows a file that begins with it more room.
    const data = { format: formats.backup, version: formats.backupVersion, ...outline, ...volume };
    return called(jsonFile(JSON.stringify(data)), name);
  });
  saveFiles(files, () => {
    if (!complete) return complain(backupWords.incomplete(matches.length));
    lastBackup.set(Date.now());
    const text = joined(
      backupWords.made(ownMatches(matches, tournaments).length, tournaments.length, files.length),
      !savesByShareSheet() && backupWords.inDownloads,
      halfEntered() && backupWords.withoutHalfEntered,
    );
    say(text, { stays: halfEntered() !== undefined });
  });
});

function saveRescued() {
  const text = storage.trouble().rescued.join("\n\n");
  saveFiles([new File([text], "romme-unreadable.txt", { type: "text/plain" })]);
}

addRoutes({ backUp, saveRescued });
