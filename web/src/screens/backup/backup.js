// Writing a backup. It needs neither Python nor working storage: matches go in as they are held.

import { formats, limits, rulesIn, rulesVersion } from "../../state/declared.js";
import { storage, store } from "../../state/device.js";
import { dealVersion, fileVersion } from "../../state/match-file.js";
import { lastTable } from "../../state/next-table.js";
import { timestamp } from "../../state/time.js";
import { download } from "../../ui/download.js";
import { fileName, jsonFile } from "../../ui/files.js";
import { complain, say } from "../../ui/messages.js";
import { backupWords } from "./backup-words.js";
import { lastBackup } from "./last-backup.js";

/** @import { DealData } from "#bridge" */
/** @typedef {{id: string, file: string, waiting?: DealData[]}} Entry */

// Room for the outline of the file.
const PART_BYTES = limits.fileBytes - 100_000;

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size + 1;

/** One part, unless that would be too large to restore. @param {Entry[]} matches @param {string[]} unreadable */
function inParts(matches, unreadable) {
  const empty = () =>
    /** @type {{matches: Entry[], unreadable: string[]}} */ ({ matches: [], unreadable: [] });
  let part = empty();
  let room = PART_BYTES;
  const parts = [part];
  /** @param {unknown} value */
  function partFor(value) {
    const size = bytesOf(value);
    if (size > room && room < PART_BYTES) {
      part = empty();
      room = PART_BYTES;
      parts.push(part);
    }
    room -= size;
    return part;
  }
  for (const match of matches) partFor(match).matches.push(match);
  for (const text of unreadable) partFor(text).unreadable.push(text);
  return parts;
}

/** The lowest version that holds them and the remembered rules. @param {Entry[]} matches */
function versionOf(matches) {
  const used = matches.flatMap(({ file, waiting = [] }) => [
    fileVersion(file),
    ...waiting.map(dealVersion),
  ]);
  // A match from a newer release must not keep this one from restoring the others.
  return Math.min(formats.latest, Math.max(rulesVersion(lastTable.value.rules), ...new Set(used)));
}

export async function backUp() {
  const { matches, unreadable, complete } = await store.all();
  const created = timestamp();
  const outline = {
    created,
    open: store.record?.id ?? null,
    last_players: lastTable.value.names,
    known_players: lastTable.value.known,
  };
  const parts = inParts(
    matches.map(({ id, file, queue }) => ({ id, file, ...(queue.length && { waiting: queue }) })),
    // As text, so that nothing odd in it can make the backup itself unreadable.
    [...unreadable.map((value) => JSON.stringify(value)), ...storage.trouble().rescued],
  );
  for (const [index, part] of parts.entries()) {
    const numbered = parts.length > 1 ? [`${index + 1}`] : [];
    const name = fileName([backupWords.fileName, created.slice(0, 10), ...numbered], "json");
    const version = versionOf(part.matches);
    const rules = rulesIn(lastTable.value.rules, version);
    const data = { format: formats.backup, version, ...outline, rules, ...part };
    download(name, jsonFile(JSON.stringify(data)));
  }
  if (!complete) return complain(backupWords.incomplete(matches.length));
  lastBackup.set(Date.now());
  say(backupWords.made(matches.length, parts.length));
}
