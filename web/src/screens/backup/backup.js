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
const VOLUME_BYTES = limits.fileBytes - 100_000;

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size + 1;

/** One file, unless that would be too large to restore. @param {Entry[]} matches @param {string[]} unreadable */
function inVolumes(matches, unreadable) {
  const empty = () =>
    /** @type {{matches: Entry[], unreadable: string[]}} */ ({ matches: [], unreadable: [] });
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
  for (const text of unreadable) volumeFor(text).unreadable.push(text);
  return volumes;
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
  const volumes = inVolumes(
    matches.map(({ id, file, queue }) => ({ id, file, ...(queue.length && { waiting: queue }) })),
    // As text, so that nothing odd in it can make the backup itself unreadable.
    [...unreadable.map((value) => JSON.stringify(value)), ...storage.trouble().rescued],
  );
  for (const [index, volume] of volumes.entries()) {
    const numbered = volumes.length > 1 ? [`${index + 1}`] : [];
    const name = fileName([backupWords.fileName, created.slice(0, 10), ...numbered], "json");
    const version = versionOf(volume.matches);
    const rules = rulesIn(lastTable.value.rules, version);
    const data = { format: formats.backup, version, ...outline, rules, ...volume };
    download(name, jsonFile(JSON.stringify(data)));
  }
  if (!complete) return complain(backupWords.incomplete(matches.length));
  lastBackup.set(Date.now());
  say(backupWords.made(matches.length, volumes.length));
}
