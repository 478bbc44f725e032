// When the last backup was made, with a button for the next.

import { html } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { go } from "../../ui/routes.js";
import { lastBackup } from "./last-backup.js";
import { t } from "./reminder-words.js";
import "./reminder.css";

export const lastBackupText = () => t.lastBackup(lastBackup.value);

export const backupReminder = () =>
  html`<div class="backup-notice">
    <p>${lastBackupText()}</p>
    <button @click=${go.backUp}>${common.backUp}</button>
  </div>`;
