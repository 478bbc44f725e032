// The ways to keep a group's book on other phones, beyond the link after an evening.

import { html, nothing } from "lit-html";
import { exchangeWords as t, titles } from "#words";
import { fragmentOf, pack } from "../../data/parcel.js";
import { engineReady } from "../../engine/engine.js";
import { currentGroup, groupName } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { isShared } from "../../session/groups.js";
import { booksIn } from "../../session/joining.js";
import { redrawing } from "../../session/redraw.js";
import { digestOfMeaning, wholeBook } from "../../session/sending.js";
import { timestamp } from "../../session/time.js";
import { linkRow } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { fileName } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { inSlices } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { complain, say } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { counted } from "../groups/moving.js";
import { eveningIn, itemsIn } from "../history/evenings.js";
import { missingPanel } from "../history/missing.js";
import { following, missingMatches, summaries } from "../history/summaries.js";
import { linkTo } from "../share/send-link.js";
import { canShare, share } from "../share/sending.js";
import { showCode } from "./code.js";
import { coverOf, goingOut, noteSent } from "./cover.js";
import { openLeaving } from "./leaving.js";
import { whatGoes } from "./what-goes.js";

/** @typedef {Awaited<ReturnType<typeof prepare>>} Prepared */

/** It is made ahead, because sharing must follow a tap at once. @param {string} group */
async function prepare(group) {
  await engineReady;
  const books = booksIn((await store.all()).records);
  const unreadable = new Set(
    summaries.all?.flatMap(({ record, problem }) => (problem ? record.id : [])),
  );
  const book = books.find(({ id }) => id === group) ?? { ...books[0], own: undefined, records: [] };
  const records = book.records.filter(({ id }) => !unreadable.has(id));
  await inSlices(records, digestOfMeaning, () => true);
  const items = itemsIn(group);
  const parcel = wholeBook(coverOf(group, items, eveningIn(items)), { ...book, records });
  const text = `${t.inFile(linkTo(""))}\n\n${linkTo(fragmentOf(await pack(parcel)))}\n`;
  // Chrome's share sheet takes .txt, and refuses .json.
  const name = fileName([t.fileName, parcel.name, timestamp().slice(0, 10)], "txt");
  return { group, parcel, items, file: new File([text], name, { type: "text/plain" }) };
}

const sendFile = oneAtATime(async (/** @type {Prepared} */ { group, parcel, file }) => {
  /** @param {string} text */
  function done(text) {
    noteSent(group, parcel);
    say(text);
  }
  const save = () => saveFiles([file], () => done(t.savedBook(file.name)));
  goingOut(group, parcel);
  if (!canShare({ files: [file] })) await save();
  else if (await share({ files: [file] }, save)) done(t.sent);
});

const show = oneAtATime((/** @type {Prepared} */ { group, parcel }) =>
  showCode(group, parcel, "book"),
);

function openOtherPhones() {
  const group = currentGroup().id;
  const prepared = redrawing(/** @type {Prepared | null} */ (null));
  let run = 0;

  async function update() {
    const mine = ++run;
    const made = await prepare(group).catch(complain);
    if (made && mine === run) prepared.set(made);
  }

  function render() {
    const ready = prepared.value;
    const has = ready && ready.items.length > 0;
    return frame({
      title: t.wholeBook,
      subtitle: groupName(),
      kind: "panels",
      body: html`${missingMatches()}<div class="stack">
          ${missingPanel(group, true)}
          ${has ? whatGoes(group, t.inBook(counted(ready.items)), ready.parcel, t.whoeverHasBook) : html`<p role="status">${ready ? t.nothingYet : t.packing}</p>`}
        </div>
        ${linkRow(titles.import, go.import)}
        ${isShared(group) ? linkRow(t.leave, openLeaving) : nothing}`,
      notices: engineNotice(false),
      dock: html`<button ?disabled=${!has} @click=${() => ready && show(ready)}>${t.showCode}</button>
        <button class="primary" ?disabled=${!has} @click=${() => ready && sendFile(ready)}>${t.sendBook}</button>`,
    });
  }

  open({
    name: "other-phones",
    render,
    stale: () => currentGroup().id !== group,
    ...following(update),
  });
}

addRoutes({ phones: openOtherPhones });
