// The menu: everything that is not entering a deal.

import { html, nothing } from "lit-html";
import release from "../../generated/release.json";
import { links as historyLinks } from "../history/links.js";
import { links as keepingLinks } from "../keeping/keeping.js";
import { links as referenceLinks } from "../reference/links.js";
import { prefer, preferences } from "../state/preferences.js";
import { table } from "../state/table.js";
import { trouble } from "../state/trouble.js";
import { canStayAwake } from "../state/wake.js";
import { links as travelLinks } from "../travel/links.js";
import { choiceRow, linkRow, switchRow } from "../ui/controls.js";
import { engineNotice } from "../ui/engine-notice.js";
import { frame } from "../ui/frame.js";
import { home, open, replace } from "../ui/navigation.js";
import { change } from "./change-buttons.js";
import { largeTotals } from "./large.js";
import { t } from "./menu-words.js";
import { downloadRescued, offlineNote } from "./notices.js";

import { setupScreen } from "./setup.js";

/** @import { Link } from "../ui/navigation.js" */

/** @param {Link[]} links */
const rows = (links) =>
  links.map((link) =>
    link.needsMatch && !table.record ? nothing : linkRow(link.label(), link.open),
  );

/** @param {string} title @param {unknown} content */
const section = (title, content) => html`<h2 class="heading">${title}</h2>${content}`;

function thisMatch() {
  const running = { id: "running", label: t.runningTotals, about: t.runningTotalsAbout };
  return html`${linkRow(t.largeTotals, () => replace(largeTotals))}
    ${linkRow(t.houseRules, () => import("./rules.js").then(({ openRules }) => openRules()))}
    ${linkRow(t.players, () => import("./players.js").then(({ openPlayers }) => openPlayers()))}
    ${switchRow(running, preferences().runningTotals, (runningTotals) => prefer({ runningTotals }))}
    <div class="stack"><div class="buttons">
      ${table.view?.over ? nothing : html`<button @click=${() => change({ kind: "finish" }, {}, home)}>${t.finish}</button>`}
      <button @click=${() => replace(setupScreen(false))}>${t.newMatch}</button>
    </div></div>`;
}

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
  const about = canStayAwake ? t.awakeAbout : t.cannotStayAwake;
  return html`${choiceRow({ id: "language", label: t.language }, languages, language, (chosen) => prefer({ language: chosen }))}
    ${choiceRow({ id: "theme", label: t.theme }, themes, theme, (chosen) => prefer({ theme: chosen }))}
    ${switchRow({ id: "awake", label: t.awake, about }, awake && canStayAwake, (on) => prefer({ awake: on }))}
    ${rows(keepingLinks)}
    ${trouble().rescued.length > 0 ? linkRow(t.rescued, downloadRescued) : nothing}`;
}

export function openMenu() {
  open({
    name: "menu",
    render: () =>
      frame({
        title: t.menu,
        subtitle: html`Rommé ${release.version} ${offlineNote()}`,
        body: html`${table.record ? section(t.thisMatch, thisMatch()) : nothing}
          ${section(t.reference, rows(referenceLinks))}
          ${section(t.matches, rows([...historyLinks, ...travelLinks]))}
          ${section(t.settings, settings())}
          <a class="row licences" href="licences.txt" target="_blank">${t.licences}</a>`,
        notices: engineNotice(false),
      }),
  });
}
