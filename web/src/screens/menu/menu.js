// The menu, and its two further lists: the reference, and the ways to end a match.

import { html, nothing } from "lit-html";
import { common, placeWords, menuWords as t, tallyWords, titles } from "#words";
import { isFree } from "../../engine/declared.js";
import { baseName } from "../../session/base.js";
import { BIN_DAYS } from "../../session/bin.js";
import { groupName, hasGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { lastTable } from "../../session/next-table.js";
import { lastTournament } from "../../session/tournaments.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { addRoutes, go, loadedRoutes } from "../../ui/layout/routes.js";
import { change, deleteMatch } from "../../ui/notices/changes.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { halfEnteredNotice } from "../../ui/notices/notices.js";
import { wholeWords } from "../../ui/text/names.js";
import { lastBackup, lastBackupText } from "../backup/last-backup.js";
import { tableRules } from "../referee/answers.js";
import { rulesTitle } from "../rules/summary.js";
import "./menu.css";

const discard = oneAtATime(() => deleteMatch(store.record?.id ?? "", home));
const finish = () => change({ kind: "finish" }, {}, home);

function openEndMatch() {
  const id = store.record?.id;
  open({
    name: "end-match",
    stale: () => store.record?.id !== id,
    render() {
      // Without a deal there is no result, and nobody has won.
      const canFinish = store.outline?.played && !store.view?.over;
      const table = store.view?.table;
      return frame({
        title: store.view?.over ? t.discard : t.end,
        kind: "menu ending",
        body: html`<div class="stack gap-8">
          ${table ? html`<p>${wholeWords(t.inTournament(placeWords.inTournament(table)))}</p>` : nothing}
          ${canFinish ? linkCard(t.finish, t.aboutFinish, finish) : nothing}
          ${linkCard(t.discard, t.aboutDiscard(BIN_DAYS), discard)}
        </div>`,
        notices: canFinish ? halfEnteredNotice() : nothing,
      });
    },
  });
}

// Under free scoring the table may play another game, which the referee does not know.
const referenceTitle = () => (isFree(tableRules()) ? titles.guide : t.reference);

const referee = () => [
  linkCard(titles.canIOpen, t.aboutHand, () => go.referee("hand")),
  linkCard(titles.checkMeld, t.aboutMeld, () => go.referee("meld")),
];

const reference = () =>
  frame({
    title: referenceTitle(),
    kind: "menu",
    body: html`<div class="stack gap-8">
      ${isFree(tableRules()) ? nothing : referee()}
      ${linkCard(t.summary, t.aboutSummary, () => go.guide("summary"))}
      ${linkCard(t.full, t.aboutFull, () => go.guide("full"))}
      ${linkCard(t.blank, t.aboutBlank, () => go.print("blank"))}
    </div>`,
  });

const openReference = () => open({ name: "reference", render: reference });

// A tournament's table is no evening of the group's.
const sendOpenMatch = () => (store.view?.table ? go.shareMatch() : go.sending(store.record?.id));

/** Until then, the way to a tournament is under "New match". */
const playsTournaments = () => lastTournament.value.id || lastTable.value.club || store.view?.table;

/** @param {import("#bridge").RuleSet} house */
const thisMatch = (house) =>
  html`<h2>${t.thisMatch}</h2>
    <div class="tiles">
      ${linkCard(common.houseRules, rulesTitle(house), () => go.rules())}
      ${linkCard(titles.players, t.about.players, go.players)}
      ${linkCard(t.share, t.about.share, sendOpenMatch)}
      ${store.facts?.tally ? linkCard(tallyWords.title, t.about.tally, go.tally) : store.view?.over ? linkCard(t.discard, t.about.discard, openEndMatch) : linkCard(t.end, t.about.end, openEndMatch)}
    </div>
    <h2>${t.more}</h2>`;

function render() {
  const base = baseName();
  const match = base === "sheet" && store.outline;
  return frame({
    title: common.menu,
    subtitle: groupName(),
    kind: "menu",
    actions: html`<button @click=${go.help}>${titles.help}</button>`,
    body: html`<div class="stack gap-8">
      ${loadedRoutes?.pasteButton()}
      ${match ? thisMatch(match) : nothing}
      ${linkCard(referenceTitle(), isFree(tableRules()) ? t.about.guide : t.about.reference, openReference)}
      ${linkCard(titles.history, t.about.history, go.archive)}
      ${match ? nothing : linkCard(t.share, t.about.share, () => go.sending())}
      ${linkCard(titles.import, t.about.import, go.import)}
      ${base === "setup" || playsTournaments() ? linkCard(titles.tournament, t.about.tournament, () => go.tournament()) : nothing}
      ${linkCard(titles.settings, lastBackup.value ? lastBackupText() : t.about.settings, go.settings)}
    </div>`,
    notices: engineNotice(false),
    dock:
      (base !== "setup" || hasGroups()) &&
      html`<div class="buttons">
        ${hasGroups() ? html`<button @click=${go.groups}>${common.groups}</button>` : nothing}
        ${base === "setup" ? nothing : html`<button @click=${go.newMatch}>${common.newMatch}</button>`}
      </div>`,
  });
}

const openMenu = () => open({ name: "menu", render });

addRoutes({ menu: openMenu, endMatch: openEndMatch });
