import { html } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { pickFile } from "../../ui/files.js";
import { frame } from "../../ui/frame.js";
import { open } from "../../ui/navigation.js";
import { halfEnteredNotice } from "../../ui/notices.js";
import { receiveFile } from "../import/receive.js";
import { backUp } from "./backup.js";
import { backupWords as t } from "./backup-words.js";
import { lastBackupText } from "./reminder.js";
import "../../ui/panels.css";

export function openBackups() {
  open({
    name: "backups",
    render: () =>
      frame({
        title: t.title,
        kind: "panels",
        body: html`<div class="stack">
          <section class="panel">
            <h2>${t.backUp}</h2>
            <p>${t.aboutBackUp}</p>
            <p class="quiet">${lastBackupText()}</p>
            <button class="primary" @click=${backUp}>${common.backUp}</button>
          </section>
          <section class="panel">
            <h2>${t.restore}</h2>
            <p>${t.aboutRestore}</p>
            <button @click=${() => pickFile(receiveFile)}>${t.choose}</button>
          </section>
        </div>`,
        notices: halfEnteredNotice(),
      }),
  });
}
