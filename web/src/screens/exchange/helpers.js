// One tournament for the phones of those who help to type its results.

import { html } from "lit-html";
import { helperWords, scanWords, shareWords, exchangeWords as t } from "#words";
import { fragmentOf, pack } from "../../data/parcel.js";
import { engineReady } from "../../engine/engine.js";
import { groupIdOf } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { lastMerge } from "../../session/last-merge.js";
import { redrawing } from "../../session/redraw.js";
import { LINK_LENGTH, loadOf } from "../../session/sending.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { fileName } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { idsOf, itemsIn } from "../history/evenings.js";
import { settled } from "../history/summaries.js";
import { linkTo } from "../share/send-link.js";
import { canShare, copy, save, share } from "../share/sending.js";
import { showCode } from "./code.js";
import { coverOf, goingOut, noteSent } from "./cover.js";
import { whatGoes } from "./what-goes.js";

/** @typedef {NonNullable<Awaited<ReturnType<typeof prepare>>>} Prepared */

/** It is made ahead, because sharing must follow a tap at once. @param {string} id */
async function prepare(id) {
  await engineReady;
  const item = (await settled()).find(({ record }) => record.id === id);
  if (!item) return null;
  const group = groupIdOf(item.record);
  const { records } = await store.all([group, ...idsOf(item)]);
  // It tells of this evening alone, so that a helper is not sent after the rest of the book.
  const cover = {
    ...coverOf(group, itemsIn(group), [item]),
    contents: { days: {}, earlier: null },
  };
  const parcel = { ...cover, ...loadOf(records) };
  const link = linkTo(fragmentOf(await pack(parcel)));
  const name = item.summary.tournament?.name ?? "";
  const text = `${name}\n${link}`;
  const file =
    link.length > LINK_LENGTH &&
    new File([text], fileName([cover.day, name], "txt"), { type: "text/plain" });
  return { group, parcel, name, text, file };
}

const send = oneAtATime(async (/** @type {Prepared} */ { group, parcel, text, file }) => {
  const [data, instead] = file
    ? [{ files: [file] }, () => save(file)]
    : [{ text }, () => copy(text, t.copied)];
  goingOut(group, parcel);
  await (canShare(data) ? share(data, instead) : instead());
  noteSent(group, parcel);
});

const show = oneAtATime((/** @type {Prepared} */ { group, parcel }) =>
  showCode(group, parcel, "tournament"),
);

/** @param {string} id */
function openHelpers(id) {
  const prepared = redrawing(/** @type {Prepared | null} */ (null));

  function render() {
    const ready = prepared.value;
    if (!ready) return waitingFrame(helperWords.title);
    const label = ready.file
      ? helperWords.sendFile
      : canShare({ text: ready.text })
        ? shareWords.sendLink
        : shareWords.copyLink;
    return frame({
      kind: "panels split",
      title: helperWords.title,
      subtitle: ready.name,
      body: html`<div class="stack">
        ${helperWords.how.map((text) => html`<p>${text}</p>`)}${whatGoes(ready.group, helperWords.whatGoes, ready.parcel)}
      </div>`,
      dock: html`<div class="buttons">
          <button @click=${() => send(ready)}>${label}</button>
          <button @click=${() => go.scan()}>${scanWords.title}</button>
        </div>
        <button class="primary" @click=${() => show(ready)}>${t.showCode}</button>`,
    });
  }

  /** The merge that it was made after. A scan on a screen above this one may bring another. */
  let merge = lastMerge.value?.time;
  function keepFresh() {
    const time = lastMerge.value?.time;
    if (time && time !== merge) prepare(id).then(prepared.set);
    merge = time;
  }

  prepare(id).then(prepared.set);
  open({ name: "helpers", render, drawn: keepFresh });
}

addRoutes({ helpers: openHelpers });
