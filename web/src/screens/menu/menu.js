// The menu: everything that is not entering a deal, on one screen.

import { html, nothing } from "lit-html";
import { common, menuWords as t, titles } from "#words";
import { store } from "../../session/device.js";
import { linkCard } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { lastBackup, lastBackupText } from "../backup/last-backup.js";
import { rulesTitle } from "../rules/summary.js";
import { openEndMatch } from "./end-match.js";
import { openReference } from "./reference.js";
import "./menu.css";

/** @param {import("#bridge").RuleSet} house */
const thisMatch = (house) =>
  html`<h2>${t.thisMatch}</h2>
    <div class="tiles">
      ${linkCard(common.houseRules, rulesTitle(house), () => go.rules())}
      ${linkCard(titles.players, t.about.players, go.players)}
      ${linkCard(t.share, t.about.share, () => go.shareMatch())}
      ${store.view?.over ? linkCard(t.discard, t.about.discard, openEndMatch) : linkCard(t.end, t.about.end, openEndMatch)}
    </div>
    <h2>${t.more}</h2>`;

function render() {
  const match = store.outline;
  return frame({
    title: common.menu,
    kind: "menu",
    body: html`<div class="stack">
      ${match ? thisMatch(match) : nothing}
      ${linkCard(t.reference, t.about.reference, openReference)}
      ${linkCard(titles.history, t.about.history, go.archive)}
      ${linkCard(titles.tournament, t.about.tournament, () => go.tournament())}
      ${linkCard(titles.settings, lastBackup.value ? lastBackupText() : t.about.settings, go.settings)}
    </div>`,
    notices: engineNotice(false),
    dock: match && html`<button @click=${go.newMatch}>${t.newMatch}</button>`,
  });
}

export const openMenu = () => open({ name: "menu", render });

addRoutes({ menu: openMenu });
