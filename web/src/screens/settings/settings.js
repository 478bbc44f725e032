// Backups, and how this device shows and does things.

import { html, nothing } from "lit-html";
import release from "#release";
import { common, settingsWords as t, titles, voiceWords } from "#words";
import { named } from "../../engine/download.js";
import { LANGUAGES, languageName } from "../../locales/language.js";
import { offline } from "../../offline/offline.js";
import { storage } from "../../session/device.js";
import { prefer, preferences } from "../../session/preferences.js";
import { choiceRow, linkCard, switchRow } from "../../ui/controls/controls.js";
import { pickFile } from "../../ui/device/files.js";
import { hasVoice, readsAloud, setReadAloud } from "../../ui/device/voice.js";
import { wakeTrouble } from "../../ui/device/wake.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { halfEnteredNotice } from "../../ui/notices/notices.js";
import { currencyRow } from "../../ui/text/money.js";
import { lastBackupText } from "../backup/last-backup.js";
import { summaries } from "../history/summaries.js";
import { tableRules } from "../referee/answers.js";
import { exportAllButton, exportAllNotice } from "./export-all.js";
import "./settings.css";

/** @param {string} title @param {unknown} content */
const section = (title, content) => html`<h2>${title}</h2><div class="card">${content}</div>`;

const backup = () =>
  html`<div class="stack gap-8">
    <b>${lastBackupText()}</b>
    <div class="buttons">
      <button class="primary" @click=${go.backUp}>${common.backUp}</button>
      <button @click=${() => pickFile(go.receiveFile)}>${t.choose}</button>
    </div>
    <small>${t.aboutBackup}</small>
    ${exportAllButton()}
  </div>`;

/** @param {"textSize" | "theme" | "language"} id @param {Record<string, string>} options */
const choice = (id, options) =>
  choiceRow({ id, label: t[id] }, Object.entries(options), preferences()[id], (chosen) =>
    prefer({ [id]: chosen }),
  );

const languages = () => ({
  auto: t.browsersLanguage,
  ...Object.fromEntries(LANGUAGES.map((code) => [code, languageName(code)])),
});

function atTheTable() {
  const { runningTotals, awake } = preferences();
  const trouble = wakeTrouble();
  const running = { id: "running", label: t.runningTotals, about: t.runningTotalsAbout };
  const aloud = {
    id: "aloud",
    label: voiceWords.readAloud,
    about: hasVoice() ? voiceWords.about : voiceWords.noVoice,
  };
  const screen = {
    id: "awake",
    label: t.awake,
    about: trouble ? t.wakeTrouble[trouble] : t.awakeAbout,
  };
  return [
    switchRow(running, runningTotals, (on) => prefer({ runningTotals: on })),
    switchRow(aloud, readsAloud(), setReadAloud),
    switchRow(screen, awake && (!trouble || trouble === "refused"), (on) => prefer({ awake: on })),
    tableRules().stake || summaries.items?.some(({ summary }) => summary.rules.stake)
      ? currencyRow()
      : nothing,
  ];
}

const render = () =>
  frame({
    title: titles.settings,
    kind: "settings",
    body: html`<div class="stack gap-8">
      ${section(t.display, [choice("textSize", t.sizes), choice("theme", t.themes), choice("language", languages())])}
      ${section(t.backup, backup())}
      ${section(t.atTheTable, atTheTable())}
      <h2>${t.thisDevice}</h2>
      ${linkCard(titles.install, offline.ready ? t.readyOffline : t.notReadyOffline, go.install)}
      ${storage.trouble().rescued.length > 0 ? html`<button @click=${go.saveRescued}>${t.rescued}</button>` : nothing}
      <p class="release strip quiet">
        <span>Rommé ${release.version}</span><a href="licences.txt" target="_blank">${t.licences}</a>
        <a href=${named("camera").notices.url} target="_blank">${t.cameraLicences}</a>
      </p>
    </div>`,
    notices: [halfEnteredNotice(), exportAllNotice()],
  });

const openSettings = () => open({ name: "settings", render });

addRoutes({ settings: openSettings });
