// What the rest of the app sees of backups, sharing and importing. The screens load on demand.

import { html } from "lit-html";
import { lastBackup } from "./last-backup.js";
import { linkWords } from "./link-words.js";
import "./links.css";

/** @import { Rules } from "../state/declared.js" */

/** @type {import("../ui/navigation.js").Link[]} */
export const links = [
  {
    label: () => linkWords.share,
    open: async () => (await import("./share-match.js")).shareOpenMatch(),
    needsMatch: true,
  },
  {
    label: () => linkWords.bringIn,
    open: async () => (await import("./import-screen.js")).openImport(),
  },
  {
    label: () => linkWords.backups,
    open: async () => (await import("./backup-screen.js")).openBackups(),
  },
];

/** @param {string} file */
export const shareMatch = async (file) => (await import("./share-match.js")).shareMatch(file);

/** @param {Rules} rules */
export const shareRules = async (rules) => (await import("./share-rules.js")).shareRules(rules);

export const backUp = async () => (await import("./backup.js")).backUp();

export const backupNotice = () =>
  html`<div class="backup-notice">
    <p>${linkWords.lastBackup(lastBackup.value)}</p>
    <button @click=${backUp}>${linkWords.backUp}</button>
  </div>`;

/** @param {string} fragment Without the "#". */
export async function receiveLink(fragment) {
  if (/^(match|rules)\d/.test(fragment)) (await import("./receive.js")).receiveLink(`#${fragment}`);
}
