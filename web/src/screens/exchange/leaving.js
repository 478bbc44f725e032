// Leaving a group. Its records are taken off this phone with no mark of a deletion, so nothing travels.

import { html, nothing } from "lit-html";
import { common, exchangeWords as t } from "#words";
import { blankRecord, FIRST_GROUP } from "../../data/record.js";
import { refusal } from "../../engine/refusal.js";
import { currentGroup, groupName, knownGroups } from "../../session/current-group.js";
import { groupNotes, notesOf } from "../../session/group-notes.js";
import { booksIn } from "../../session/joining.js";
import { merge } from "../../session/last-merge.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { questionFrame } from "../../ui/notices/question.js";
import { enterGroup } from "../groups/entering.js";
import { counted } from "../groups/moving.js";
import { nameGroups } from "../groups/naming.js";
import { summaries } from "../history/summaries.js";
import { allRecords } from "./taking-in.js";

const leave = oneAtATime(async (/** @type {string} */ group) => {
  const book = booksIn(await allRecords()).find(({ id }) => id === group);
  if (!book?.own) throw refusal("not_stored");
  const writes = [book.own, ...book.records].map((parent) => ({
    parent,
    record: blankRecord(parent.id, parent.kind),
    replaces: true,
  }));
  await merge({ writes }, t.left);
  groupNotes.set({ ...groupNotes.value, [group]: {} });
  await nameGroups({});
  await enterGroup(knownGroups.value.find(({ id }) => id !== group)?.id ?? FIRST_GROUP);
  home();
});

export function openLeaving() {
  const { id } = currentGroup();
  const items = summaries.items ?? [];
  const unsent = items.filter(
    ({ record }) => record.isPlayedHere && record.revision > (notesOf(id).sent ?? 0),
  );
  const render = () =>
    questionFrame({
      title: t.leave,
      subtitle: groupName(),
      lines: [t.aboutLeaving(counted(items))],
      more: html`${unsent.length > 0 ? html`<p class="panel trouble">${t.unsent(counted(unsent))}</p>` : nothing}
        <button @click=${go.backUp}>${common.backUp}</button>`,
      answers: html`<button @click=${back}>${common.cancel}</button>
        <button class="danger" @click=${() => leave(id)}>${t.leaveNow}</button>`,
    });
  open({ name: "leaving", render });
}
