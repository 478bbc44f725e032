// Sending an evening: its picture, a line of text, and a link that keeps the other phones up to date.

import { html, nothing } from "lit-html";
import { common, homeNewsWords, shareWords, exchangeWords as t } from "#words";
import { isPlayed } from "../../data/record.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { joined } from "../../locales/phrases.js";
import { currentGroup, groupIdOf, groupName } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { notesOf } from "../../session/group-notes.js";
import { redrawing } from "../../session/redraw.js";
import { fittingLink, LINK_LENGTH } from "../../session/sending.js";
import { asStored } from "../../session/tournaments.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { called, fileName } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, topName } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { headline } from "../../ui/layout/standings.js";
import { say } from "../../ui/notices/messages.js";
import { halfEnteredNotice } from "../../ui/notices/notices.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { dayOf } from "../../ui/text/dates.js";
import { when } from "../backup/last-backup.js";
import { counted } from "../groups/moving.js";
import { counts, eveningIn, idsOf, itemsIn } from "../history/evenings.js";
import { shelf } from "../history/shelf.js";
import { settled, summaries } from "../history/summaries.js";
import { digestsOf } from "../season/sums.js";
import { overallText } from "../share/describe.js";
import { resultPicture } from "../share/picture.js";
import { linkTo } from "../share/send-link.js";
import { canShare, copy, pictureOffer, printButton, save, share } from "../share/sending.js";
import { rankingPicture } from "../tournament/sharing.js";
import { coverOf, goingOut, namesOn, noteSent, strangers } from "./cover.js";
import { whatGoes } from "./what-goes.js";

/** @import { ArchiveItem } from "../history/archive-item.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof prepare>>>} Prepared */

// More than this never fit.
const MOST_TRIED = 60;

/** @param {import("#bridge").SeasonRow[]} winners */
export function winsThatDay(winners) {
  const each = winners.map(({ name, wins }) => `${name} ${wins}`).join(", ");
  return each && homeNewsWords.winsThatDay(each);
}

/** All but the evening, deletions included, in the order in which they changed here. @param {string} group @param {ArchiveItem[]} items */
function changedLately(group, items) {
  const deleted = [...shelf.entries.values()].flatMap(({ record }) =>
    record.deleted && !record.isBlank && groupIdOf(record) === group ? { record, local: [] } : [],
  );
  const changed = (/** @type {Pick<ArchiveItem, "record" | "local">} */ { record, local }) =>
    Math.max(...[record, ...local].map(({ revision }) => revision));
  return [...items, ...deleted]
    .sort((one, other) => changed(other) - changed(one))
    .slice(0, MOST_TRIED);
}

/** The picture of its last match or its tournament, and what that says in a line. @param {ArchiveItem[]} evening */
async function resultOf(evening) {
  const [{ record, summary }] = evening;
  const { records } = await store.all(idsOf(evening[0]));
  const file = records.find(({ id }) => id === record.id)?.file ?? "";
  if (summary.tournament) {
    const local = records.filter(({ id, deleted }) => id !== record.id && !deleted).map(asStored);
    const view = call("tournament.view", { file, local });
    return { line: view.name, note: "", picture: await rankingPicture(view) };
  }
  const scored = call("game.view", { file });
  const view = { ...scored, over: scored.over && !summary.asks };
  const over = evening.filter((one) => one.summary.over && !one.summary.tally);
  const winners = over.length > 1 ? call("season.winners", { digests: await digestsOf(over) }) : [];
  const more = winsThatDay(winners);
  const note = overallText(view);
  return {
    line: joined(`${headline(view)}.`, note || more),
    note,
    picture: await resultPicture(view, more),
  };
}

/** @param {string} [id] Of a match of the evening. */
async function prepare(id) {
  await engineReady;
  const all = await settled();
  const own = all.find(({ record }) => record.id === id)?.record;
  const group = own ? groupIdOf(own) : currentGroup().id;
  const items = itemsIn(group);
  const evening = eveningIn(items, id);
  if (evening.length === 0) return null;
  const { line, note, picture } = await resultOf(evening);
  const cover = { ...coverOf(group, items, evening), note };
  const others = changedLately(
    group,
    items.filter((one) => !evening.includes(one)),
  );
  const [first, ...rest] = evening.map(idsOf);
  const { fragment, records } = await fittingLink(
    cover,
    [first, [group], ...rest, ...others.map(idsOf)],
    async (ids) => (await store.all(ids)).records,
    LINK_LENGTH - linkTo("").length,
  );
  const goes = (/** @type {ArchiveItem} */ { record }) =>
    records.some((one) => one.id === record.id && isPlayed(one));
  return {
    group,
    cover,
    match: evening[0].summary.tournament ? null : evening[0].record.id,
    text: `${["Rommé", dayOf(cover.day)].filter(Boolean).join(", ")}: ${line}\n${linkTo(fragment)}`,
    picture: called(picture, fileName([cover.day], "png")),
    ids: records.filter(isPlayed).map((one) => one.id),
    isCut: !evening.every(goes),
    matches: t.inLink(
      counted(evening.filter(goes)),
      items.filter((one) => counts(one) && goes(one) && !evening.includes(one)).length,
    ),
  };
}

/** @param {Prepared} prepared */
async function copyText({ group, cover, text }) {
  goingOut(group, cover);
  await copy(text, t.copied);
  noteSent(group, cover);
}

/** Resolves with whether the share sheet has opened. @param {Prepared} prepared @param {boolean} withPicture */
async function handOver(prepared, withPicture = true) {
  const { group, cover, text, picture, isCut } = prepared;
  const files = withPicture && canShare({ text, files: [picture] }) && [picture];
  let hasOpened = true;
  goingOut(group, cover);
  if (!(await share(files ? { text, files } : { text }, () => (hasOpened = false))))
    return hasOpened;
  noteSent(group, cover);
  if (topName() === "send") back();
  // Some chat apps take either a picture or a text, or cut the text under a picture short.
  const alone = {
    label: t.linkAlone,
    run: async () => (await handOver(prepared, false)) || copyText(prepared),
  };
  if (isCut) say(t.tooLong, { action: { label: t.wholeBook, run: go.phones } });
  else say(files ? t.sentWithPicture : t.sent, files ? { action: alone } : {});
  return true;
}

/** The one screen for sending. It leads on to a single match, the whole book and the printer. @param {ReturnType<typeof prepare>} coming */
async function openSend(coming) {
  const ready = redrawing(
    /** @type {{prepared: Prepared, picture: ReturnType<typeof pictureOffer>} | null} */ (null),
  );
  const sendNow = oneAtATime(
    async (/** @type {Prepared} */ prepared) => (await handOver(prepared)) || copyText(prepared),
  );

  function render() {
    if (!ready.value)
      return waitingFrame(t.sendTitle, html`<button @click=${go.backUp}>${common.backUp}</button>`);
    const { prepared, picture } = ready.value;
    const sends = canShare({ text: prepared.text });
    return frame({
      title: t.sendTitle,
      subtitle: groupName(),
      actions: prepared.match === store.record?.id && printButton(),
      kind: "panels split pinned",
      body: html`<div class="stack">
          ${prepared.isCut ? html`<p class="panel trouble">${t.tooLong}</p>` : nothing}
          ${whatGoes(prepared.group, prepared.matches, prepared.cover)}
          ${prepared.match ? linkCard(shareWords.onlyMatch, t.aboutOnlyMatch, () => go.shareMatch(prepared.match ?? "")) : nothing}
          ${linkCard(t.wholeBook, t.aboutWholeBook, go.phones)}
          ${picture.image(prepared.text.split("\n")[0])}
          <small>${shareWords.noServer}</small>
          <div class="buttons">
            <button @click=${() => save(prepared.picture)}>${shareWords.savePicture}</button>
            ${sends ? html`<button @click=${() => copyText(prepared)}>${shareWords.copyLink}</button>` : nothing}
          </div>
        </div>`,
      notices: halfEnteredNotice(),
      dock: html`<button class="primary" @click=${() => (sends ? sendNow : copyText)(prepared)}>${sends ? t.sendBoth : shareWords.copyLink}</button>`,
    });
  }

  // What was prepared is out of date once matches have been moved to another group.
  const isStale = () =>
    Boolean(
      ready.value?.prepared.ids.some(
        (id) => groupIdOf(shelf.entries.get(id)?.record ?? {}) !== ready.value?.prepared.group,
      ),
    );
  open({ name: "send", render, stale: isStale, leave: () => ready.value?.picture.release() });
  const prepared = await coming;
  if (prepared) return ready.set({ prepared, picture: pictureOffer(prepared.picture) });
  if (topName() !== "send") return;
  back();
  go.phones();
}

/** It shows what goes the first time, and whenever there are new names. It also does if the share sheet would come too long after the tap. */
const send = oneAtATime(async (/** @type {string | undefined} */ id = undefined) => {
  const isQuick = engine.phase === "ready" && summaries.progress === null;
  const coming = prepare(id);
  if (isQuick && notesOf(currentGroup().id).sent && canShare({ text: "Rommé" })) {
    const [from, prepared] = [topName(), await coming];
    if (topName() !== from) return;
    const isUsual = prepared && strangers(prepared.group, namesOn(prepared.cover)).length === 0;
    if (isUsual && (await handOver(prepared))) return;
  }
  openSend(coming);
});

function lastSentText() {
  const { sent } = notesOf(currentGroup().id);
  return sent ? t.lastSent(when(sent)) : t.neverSent;
}

export const sendCard = () =>
  html`<div class="card rules-line item">
    <p>${t.forTheOthers} <small>${lastSentText()}</small></p>
    <button class="plain" @click=${() => send()}>${common.send}</button>
  </div>`;

addRoutes({ send, sending: (id) => openSend(prepare(id)) });
