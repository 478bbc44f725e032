import { html } from "lit-html";
import { frame } from "../ui/frame.js";
import { open } from "../ui/navigation.js";
import { backUp } from "./backup.js";
import { backupWords as t } from "./backup-words.js";
import { pickFile } from "./files.js";
import { lastBackup } from "./last-backup.js";
import { linkWords } from "./link-words.js";
import { receiveFile } from "./receive.js";
import "./travel.css";

export function openBackups() {
  open({
    name: "backups",
    render: () =>
      frame({
        title: t.title,
        kind: "travel",
        body: html`<div class="stack">
          <section class="panel">
            <h2>${t.backUp}</h2>
            <p>${t.aboutBackUp}</p>
            <p class="quiet">${linkWords.lastBackup(lastBackup.value)}</p>
            <button class="primary" @click=${backUp}>${linkWords.backUp}</button>
          </section>
          <section class="panel">
            <h2>${t.restore}</h2>
            <p>${t.aboutRestore}</p>
            <button @click=${() => pickFile(receiveFile)}>${t.choose}</button>
          </section>
        </div>`,
      }),
  });
}
