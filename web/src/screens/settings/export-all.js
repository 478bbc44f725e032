// Every match in one CSV file.

import { html, nothing } from "lit-html";
import { settingsWords as t } from "#words";
import { call, engineReady } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { localMatchesOf, ownMatches } from "../../session/local-matches.js";
import { redrawing } from "../../session/redraw.js";
import { timestamp } from "../../session/time.js";
import { asStored } from "../../session/tournaments.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, csvFile, csvSeparator, fileName } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { inSlices } from "../../ui/device/slices.js";
import { complain, say } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { csvHeadings } from "../share/describe.js";

/** @import { Stored } from "../../data/record.js" */
/** @import { ExportedMatch, StoredMatch } from "#bridge" */

/** From 0 to 1 while the file is being written. */
const progress = redrawing(/** @type {number | null} */ (null));

/** One damaged match must not hold back the others. @param {StoredMatch[]} all */
async function exportEach(all) {
  const [separator, words] = [csvSeparator(), csvHeadings()];
  /** @type {ExportedMatch[]} */
  const exported = [];
  /** @param {StoredMatch} stored */
  const exportOne = (stored) =>
    unlessRefused(
      () => exported.push(call("archive_csv.export", { stored, separator, words })),
      () => {},
    );
  await inSlices(all, exportOne, (share) => {
    progress.set(share);
    return true;
  });
  return exported;
}

/** A damaged tournament is passed on unread, so that the export counts it as left out. @param {Stored} record @param {Stored[]} matches */
function tablesOf(record, matches) {
  const given = { file: record.file, local: localMatchesOf(record, matches).map(asStored) };
  return unlessRefused(
    () => call("tournament.matches", given),
    () => asStored(record),
  );
}

async function saveAll() {
  await engineReady;
  const { matches, tournaments, unreadable, complete } = await store.all();
  const all = [
    ...ownMatches(matches, tournaments)
      .sort((one, other) => one.order - other.order)
      .map(asStored),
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

const exportAll = oneAtATime(() => {
  progress.set(0);
  return saveAll().finally(() => progress.set(null));
});

export const exportAllButton = () =>
  html`<button aria-disabled=${progress.value !== null} @click=${() => exportAll()}>${t.exportAll}</button>
    ${progress.value === null ? nothing : html`<progress aria-label=${t.exporting} value=${progress.value}></progress>`}`;

/** Says why nothing happens while Python starts, or if it has failed. */
export const exportAllNotice = () => (progress.value === null ? nothing : engineNotice(true));
