// The menu: everything that is not entering a deal.

import { html, nothing } from "lit-html";
import release from "#release";
import { common } from "../../i18n/common-words.js";
import { titles } from "../../i18n/title-words.js";
import { storage, store } from "../../state/device.js";
import { prefer, preferences } from "../../state/preferences.js";
import { wakeTrouble } from "../../state/wake.js";
import { change, deleteMatch } from "../../ui/changes.js";
import { choiceRow, linkRow, switchRow } from "../../ui/controls.js";
import { oneAtATime } from "../../ui/double-tap.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { home, open } from "../../ui/navigation.js";
import { downloadRescued, offlineNote } from "../../ui/notices.js";
import { go } from "../../ui/routes.js";
import { t } from "./menu-words.js";

/** @param {...keyof typeof titles} screens */
const rows = (...screens) => screens.map((name) => linkRow(titles[name], () => go[name]()));

/** @param {string} title @param {unknown} content */
const section = (title, content) => html`<h2 class="heading">${title}</h2>${content}`;

const discard = oneAtATime(() => deleteMatch(store.record?.id ?? "", home));

/** Without a deal there is no result, and nobody has won. */
const finish = () => (store.outline?.played ? change({ kind: "finish" }, {}, home) : discard());

function thisMatch() {
  const running = { id: "running", label: t.runningTotals, about: t.runningTotalsAbout };
  return html`${rows("scoreboard")}
    ${linkRow(common.houseRules, () => go.rules())}
    ${linkRow(t.players, go.players)}
    ${switchRow(running, preferences().runningTotals, (runningTotals) => prefer({ runningTotals }))}
    <div class="stack"><div class="buttons">
      ${store.view?.over ? nothing : html`<button @click=${finish}>${t.finish}</button>`}
      <button @click=${go.newMatch}>${t.newMatch}</button>
      <button class="danger" @click=${discard}>${t.discard}</button>
    </div></div>`;
}

const matches = () =>
  store.record
    ? rows("chart", "archive", "season", "shareMatch", "import", "backups")
    : rows("archive", "season", "import", "backups");

function settings() {
  const { language, theme, awake } = preferences();
  /** @type {[string, string][]} */
  const languages = [
    ["auto", t.auto],
    ["de", "Deutsch"],
    ["en", "English"],
  ];
  /** @type {[string, string][]} */
  const themes = [
    ["auto", t.auto],
    ["light", t.light],
    ["dark", t.dark],
  ];
  const trouble = wakeTrouble();
  const about = trouble ? t.wakeTrouble[trouble] : t.awakeAbout;
  const works = !trouble || trouble === "refused";
  return html`${choiceRow({ id: "language", label: t.language }, languages, language, (chosen) => prefer({ language: chosen }))}
    ${choiceRow({ id: "theme", label: t.theme }, themes, theme, (chosen) => prefer({ theme: chosen }))}
    ${switchRow({ id: "awake", label: t.awake, about }, awake && works, (on) => prefer({ awake: on }))}
    ${rows("install")}
    ${storage.trouble().rescued.length > 0 ? linkRow(t.rescued, downloadRescued) : nothing}`;
}

export function openMenu() {
  open({
    name: "menu",
    render: () =>
      frame({
        title: common.menu,
        subtitle: html`Rommé ${release.version} ${offlineNote()}`,
        body: html`${store.record ? section(t.thisMatch, thisMatch()) : nothing}
          ${section(t.reference, rows("referee", "guide", "print"))}
          ${section(t.matches, matches())}
          ${section(t.settings, settings())}
          <a class="row licences" href="licences.txt" target="_blank">${t.licences}</a>`,
        notices: engineNotice(false),
      }),
  });
}
