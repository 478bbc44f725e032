// Every match in one CSV file.

import { html, nothing } from "lit-html";
import { settingsWords as t } from "#words";
import { call, engineReady } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { timestamp } from "../../session/time.js";
import { asStored, localMatchesOf, ownMatches } from "../../session/tournaments.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, csvFile, csvSeparator, fileName } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { inSlices } from "../../ui/device/slices.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { complain, say } from "../../ui/notices/messages.js";
import { csvHeadings } from "../share/csv-headings.js";

/** @import { MatchRecord } from "../../storage/record.js" */

/** From 0 to 1 while the file is being written. @type {number | null} */
let progress = null;

/** One damaged match must not hold back the others. @param {import("#bridge").StoredMatch[]} all */
async function exportEach(all) {
  const [separator, words] = [csvSeparator(), csvHeadings()];
  /** @type {import("#bridge").ExportedMatch[]} */
  const exported = [];
  await inSlices(
    all,
    (stored) => {
      try {
        exported.push(call("archive_csv.export", { stored, separator, words }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    },
    (share) => {
      progress = share;
      return true;
    },
  );
  return exported;
}

/** One that cannot be read goes on as it is, to be counted as left out. @param {MatchRecord} record @param {MatchRecord[]} matches */
function tablesOf(record, matches) {
  try {
    const local = localMatchesOf(record, matches).map(asStored);
    return call("tournament.matches", { file: record.file, local }).map((one) => ({
      ...one,
      waiting: [],
    }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return asStored(record);
  }
}

async function saveAll() {
  await engineReady;
  const { matches, tournaments, unreadable, complete } = await store.all();
  const all = [
    ...ownMatches(matches, tournaments).map(asStored),
    ...tournaments.flatMap((one) => tablesOf(one, matches)),
  ];
  const exported = await exportEach(all);
  const lost = all.length - exported.length + unreadable.length;
  const gaps = [lost > 0 && t.notExported(lost), !complete && t.exportIncomplete].filter(Boolean);
  if (exported.length === 0) return gaps.length ? complain(gaps.join(" ")) : say(t.nothingToExport);
  const text = call("archive_csv.join", { matches: exported });
  const name = fileName([t.exportName, timestamp().slice(0, 10)], "csv");
  saveFiles([called(csvFile(text), name)], () =>
    (gaps.length ? complain : say)([t.exported(exported.length), ...gaps].join(" ")),
  );
}

const exportAll = oneAtATime(async () => {
  progress = 0;
  redraw();
  try {
    await saveAll();
  } finally {
    progress = null;
    redraw();
  }
});

export const exportAllButton = () =>
  html`<button aria-disabled=${progress !== null} @click=${() => exportAll()}>${t.exportAll}</button>
    ${progress === null ? nothing : html`<progress aria-label=${t.exporting} value=${progress}></progress>`}`;

/** Says why nothing happens while Python starts, or if it has failed. */
export const exportAllNotice = () => (progress === null ? nothing : engineNotice(true));
