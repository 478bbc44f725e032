// Writing a backup. It needs neither Python nor working storage: matches go in as they are held.

import { backupWords } from "#words";
import { packed } from "../../data/merge.js";
import { SETS } from "../../data/record.js";
import { sentGone } from "../../data/spelling.js";
import { formats, limits } from "../../engine/declared.js";
import { joined } from "../../locales/phrases.js";
import { groupIdOf, knownGroups } from "../../session/current-group.js";
import { storage, store } from "../../session/device.js";
import { readGroups } from "../../session/groups.js";
import { withdrawMerge } from "../../session/last-merge.js";
import { ownMatches } from "../../session/local-matches.js";
import { lastTable } from "../../session/next-table.js";
import { savedSets } from "../../session/saved-rules.js";
import { halfEntered } from "../../session/stored-drafts.js";
import { timestamp } from "../../session/time.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, fileName, jsonFile } from "../../ui/device/files.js";
import { saveFiles, savesByShareSheet } from "../../ui/device/save-files.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { complain, say } from "../../ui/notices/messages.js";
import { lastBackup } from "./last-backup.js";

/** @import { Stored } from "../../data/record.js" */

/** @typedef {Record<"matches" | "tournaments" | "deleted" | "unreadable", unknown[]>} Lists */

// The rest of the limit is left for names, rules and the other fields of the file.
const VOLUME_BYTES = limits.fileBytes - 500_000;
// The number of JSON values is limited too, so each value counts as at least this many bytes.
const BYTES_A_VALUE = Math.ceil(limits.fileBytes / limits.values);

/** @param {unknown} value @returns {number} */
const valuesIn = (value) =>
  Object.values(value instanceof Object ? value : []).reduce((sum, one) => sum + valuesIn(one), 2);

/** @param {unknown} value */
const bytesOf = (value) =>
  Math.max(new Blob([JSON.stringify(value)]).size + 1, BYTES_A_VALUE * valuesIn(value));

/** One file, unless that would be too large to restore. @param {Lists} lists */
function inVolumes(lists) {
  /** @type {Lists[]} */
  const volumes = [];
  const begin = () => volumes.push({ matches: [], tournaments: [], deleted: [], unreadable: [] });
  let room = VOLUME_BYTES;
  begin();
  for (const name of /** @type {(keyof Lists)[]} */ (Object.keys(lists))) {
    for (const value of lists[name]) {
      const size = bytesOf(value);
      if (size > room && room < VOLUME_BYTES) {
        begin();
        room = VOLUME_BYTES;
      }
      room -= size;
      volumes[volumes.length - 1][name].push(value);
    }
  }
  return volumes;
}

/** @param {Stored} record */
const entryOf = (record) => ({
  id: record.id,
  file: record.file,
  merge: packed(record),
  gone: sentGone(record) || undefined,
  group: groupIdOf(record),
});

const backUp = oneAtATime(async () => {
  await readGroups();
  const { records, matches, tournaments, unreadable, complete } = await store.all();
  const created = timestamp();
  /** @param {string} id */
  const stateOf = (id) => records.filter((one) => one.id === id && one.state).map(packed)[0] ?? "";
  const outline = {
    created,
    groups: knownGroups.value.map(({ id, name }) => ({ id, name, merge: stateOf(id) })),
    sets: stateOf(SETS),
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
  const volumes = inVolumes({
    matches: matches.map(entryOf),
    tournaments: tournaments.map(entryOf),
    deleted: records
      .filter((one) => one.deleted && sentGone(one))
      .map((one) => ({ id: one.id, gone: sentGone(one), group: groupIdOf(one) })),
    // This is saved as text, so that nothing odd in it can make the backup itself unreadable.
    unreadable: [...unreadable.map((value) => JSON.stringify(value)), ...storage.trouble().rescued],
  });
  const files = volumes.map((volume, index) => {
    const numbered = volumes.length > 1 ? [`${index + 1}`] : [];
    const name = fileName([backupWords.fileName, created.slice(0, 10), ...numbered], "json");
    // The format comes first, because a reader allows a file that begins with it more room.
    const data = { format: formats.backup, version: formats.backupVersion, ...outline, ...volume };
    return called(jsonFile(JSON.stringify(data)), name);
  });
  saveFiles(files, () => {
    withdrawMerge();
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
