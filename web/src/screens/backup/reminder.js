// A reminder to back up, once several matches would be lost with the device.

import { html, nothing } from "lit-html";
import { common, lastBackupWords as t } from "#words";
import { go } from "../../ui/layout/routes.js";
import { lastBackup } from "./last-backup.js";

const SEVERAL = 3;

/** Gives the way to draw it, which follows a backup made meanwhile. @param {import("../../storage/record.js").MatchRecord[]} matches */
export function backupReminder(matches) {
  const isUnsaved = (/** @type {{revision: number}} */ one) => one.revision > lastBackup.value;
  // One that came from a backup or a file, and was not changed, is still there.
  const changed = matches.filter(({ undo, queue }) => undo.length + queue.length > 0);
  return () => {
    const { length } = changed.filter(isUnsaved);
    if (length < SEVERAL) return nothing;
    return html`<div class="message advice">
      <p>${t.unsaved(length)}</p>
      <button @click=${go.backUp}>${common.backUp}</button>
    </div>`;
  };
}
