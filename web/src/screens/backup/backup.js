// Writing a backup. It needs neither Python nor working storage: matches go in as they are held.

import { timestamp } from "../../state/commands.js";
import { limits } from "../../state/declared.js";
import { allMatches } from "../../state/library.js";
import { lastTable } from "../../state/preferences.js";
import { table } from "../../state/store.js";
import { local } from "../../storage/local.js";
import { download } from "../../ui/download.js";
import { fileName, jsonFile } from "../../ui/files.js";
import { complain, say } from "../../ui/messages.js";
import { backupWords } from "./backup-words.js";
import { lastBackup } from "./last-backup.js";

// Room for the outline of the file.
const PART_BYTES = limits.fileBytes - 100_000;

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size + 1;

/** One part, unless that would be too large to restore. @param {object[]} matches @param {unknown[]} unreadable */
function inParts(matches, unreadable) {
  const empty = () => /** @type {Record<string, unknown[]>} */ ({ matches: [], unreadable: [] });
  let part = empty();
  let room = PART_BYTES;
  const parts = [part];
  for (const [key, values] of Object.entries({ matches, unreadable })) {
    for (const value of values) {
      const size = bytesOf(value);
      if (size > room && room < PART_BYTES) {
        part = empty();
        room = PART_BYTES;
        parts.push(part);
      }
      room -= size;
      part[key]?.push(value);
    }
  }
  return parts;
}

export async function backUp() {
  const { matches, unreadable, complete } = await allMatches();
  const created = timestamp();
  const outline = {
    format: "romme-backup",
    version: 1,
    created,
    open: table.record?.id ?? null,
    last_players: lastTable.value.names,
    known_players: lastTable.value.known,
    rules: lastTable.value.rules,
  };
  const parts = inParts(
    matches.map(({ id, file, queue }) => ({ id, file, ...(queue.length && { waiting: queue }) })),
    // As text, so that nothing odd in it can make the backup itself unreadable.
    [...unreadable.map((value) => JSON.stringify(value)), ...local.rescued],
  );
  for (const [index, part] of parts.entries()) {
    const numbered = parts.length > 1 ? [`${index + 1}`] : [];
    const name = fileName([backupWords.fileName, created.slice(0, 10), ...numbered], "json");
    download(name, jsonFile(JSON.stringify({ ...outline, ...part })));
  }
  if (!complete) return complain(backupWords.incomplete(matches.length));
  lastBackup.set(Date.now());
  say(backupWords.made(matches.length, parts.length));
}
