// The list of groups, from which one is entered, renamed or removed.

import { html, nothing } from "lit-html";
import { common, groupWords as t } from "#words";
import { blankRecord, FIRST_GROUP } from "../../data/record.js";
import { dotted } from "../../locales/phrases.js";
import { currentGroup, groupIdOf, hasGroups, knownGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { nameGroup, readGroups } from "../../session/groups.js";
import { carryOut, takeBack } from "../../session/merging.js";
import { redrawing } from "../../session/redraw.js";
import { tidyName } from "../../session/same-name.js";
import { linkRow } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { icon } from "../../ui/controls/icons.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { offerUndo } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { nearDay } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { following, refresh, scoring, summaries } from "../history/summaries.js";
import { enterGroup } from "./entering.js";
import { counted, groupRow, moveAndSay } from "./moving.js";
import { groupNameProblem, nameField, openMoving, openNewGroup } from "./new-group.js";

/** @import { KnownGroup } from "../../session/current-group.js" */

/** @param {string} id */
const itemsOf = (id) => (summaries.all ?? []).filter(({ record }) => groupIdOf(record) === id);

const enter = oneAtATime(async (/** @type {string} */ id) => {
  if (id !== currentGroup().id) await enterGroup(id);
  home();
});

/** @param {KnownGroup} group */
function row({ id, name }) {
  const [items, isCurrent] = [itemsOf(id), id === currentGroup().id];
  const day = items.find(({ summary }) => summary.counts)?.summary.day;
  return html`<li><button class="row ${isCurrent ? "marked" : ""}" aria-current=${isCurrent} @click=${() => enter(id)}>
    <span class="row-text"><b>${wholeName(name)}</b> <small>${summaries.all && dotted(counted(items), day && nearDay(day, "short"))}</small></span>
    ${icon(isCurrent ? "check" : "forward")}
  </button></li>`;
}

function openRenaming() {
  const { id, name: old } = currentGroup();
  const name = redrawing(old);
  const others = knownGroups.value.flatMap((one) => (one.id === id ? [] : one.name));
  const problem = () => groupNameProblem(tidyName(name.value), others);
  const save = oneAtATime(async () => {
    if (problem()) return;
    await nameGroup(id, tidyName(name.value));
    back();
  });
  const remove = oneAtATime(async () => {
    const parent = await store.read(id);
    const writes = [{ parent, record: blankRecord(id, "group"), replaces: true }];
    const merged = await carryOut(store, { writes });
    await readGroups();
    await enterGroup(FIRST_GROUP);
    home();
    offerUndo(t.removed(old), () =>
      takeBack(store, merged)
        .then(readGroups)
        .then(() => enterGroup(id)),
    );
  });
  open({
    name: "group-name",
    render: () =>
      frame({
        kind: "history",
        title: old,
        body: html`<div class="stack">
          ${nameField("group-name", common.name, name, problem())}
          ${id === FIRST_GROUP ? nothing : html`<button class="danger" @click=${remove}>${t.remove}</button><small>${t.aboutRemoving(knownGroups.value[0].name)}</small>`}
        </div>`,
        dock: html`<button class="primary" @click=${save}>${common.save}</button>`,
      }),
  });
}

const render = () =>
  frame({
    kind: "history",
    title: t.title,
    body: html`<ul>${knownGroups.value.map(row)}</ul>
      <h2 class="heading">${wholeName(currentGroup().name)}</h2>
      ${linkRow(t.moveMatches, openMoving)}
      ${linkRow(currentGroup().id === FIRST_GROUP ? t.rename : t.renameOrRemove, openRenaming)}`,
    notices: summaries.progress === null ? engineNotice(true) : scoring(),
    dock: html`<button @click=${openNewGroup}>${t.newGroup}</button>`,
  });

const openGroups = () =>
  open({ name: "groups", render, stale: () => !hasGroups(), ...following() });

let looked = "";

/** A tournament may be open without the archive having been read. @param {string} id */
function moveRow(id) {
  if (!hasGroups()) return nothing;
  const item = summaries.all?.find(({ record }) => record.id === id);
  if (!item && looked !== id) refresh();
  looked = id;
  return item
    ? groupRow(
        groupIdOf(item.record),
        (group) => moveAndSay([item], group),
        item.summary.tally ? t.ofTally : t.group,
      )
    : nothing;
}

addRoutes({
  groups: () => (hasGroups() ? openGroups() : openNewGroup()),
  keepApart: () => (hasGroups() ? openMoving() : openNewGroup()),
  moveRow,
});
