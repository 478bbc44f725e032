// Whatever comes in: read it, and show the preview for its kind.

import { html, nothing } from "lit-html";
import { bookWords, common, scanWords, receiveWords as t } from "#words";
import { breathe } from "../../data/browser.js";
import { isFrame } from "../../data/frames.js";
import { arrivalOf, received } from "../../data/merge.js";
import { hasParcel, packedIn, unpack } from "../../data/parcel.js";
import { formats, limits } from "../../engine/declared.js";
import { call } from "../../engine/engine.js";
import { askWithParts } from "../../engine/parts.js";
import { Refusal, refusal } from "../../engine/refusal.js";
import { takeShared } from "../../offline/shared.js";
import { redrawing } from "../../session/redraw.js";
import { storedTournament, tournamentOutline } from "../../session/tournaments.js";
import { readAsBase64 } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, replace, watchTop } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { progressBar, waitingFrame } from "../../ui/notices/progress.js";
import { explain } from "../../ui/text/explain.js";
import { bookScreen } from "../book/book.js";
import { Reading } from "../book/reading.js";
import { parcelArrival } from "../exchange/arrival.js";
import { resultArrival } from "../tournament/tournament.js";
import { matchArrival } from "./match-arrival.js";
import { backupArrival } from "./restore.js";
import { rulesArrival } from "./rules-arrival.js";

/** @import { ReceivedBackup, ReceivedMatch, ReceivedRules, ReceivedState } from "#bridge" */
/** @import { Screen } from "../../ui/layout/navigation.js" */

/** @typedef {{text: string, base64?: boolean}} Content */

// A parcel's file has a few lines in front of its link.
const START_BYTES = 4000;

/** The size is checked here, because even handing a large file to Python is slow. @param {number} size @param {number} most */
function checkSize(size, most) {
  if (size > most) throw refusal("too_large", { megabytes: most / 1e6 });
}

/** @param {string} text */
const asContent = (text) => async () => {
  checkSize(text.length, limits.fileBytes);
  return { text };
};

/** @param {string} text @param {string} [tournament] The id of the one that expects a result. */
export const receiveText = (text, tournament) => receive(asContent(text), "", { tournament });

/** @param {string} ending */
const address = (ending) =>
  history.replaceState(history.state, "", location.pathname + location.search + ending);

/** @param {string} hash */
function receiveLink(hash) {
  const link = location.origin + location.pathname + hash;
  // The link is in the address only while it is on screen: it then survives a reload, or "Open in
  // browser" from a chat app, and does not come in again later.
  address("");
  /** @param {Screen} screen @returns {Screen} */
  const adapt = (screen) => ({
    ...screen,
    drawn: () => !location.hash && history.state?.depth > 0 && address(hash),
    leave() {
      screen.leave?.();
      if (location.hash === hash) address("");
    },
  });
  receive(asContent(hash), "", { adapt, link });
}

/** @param {File} file */
export const receiveFile = (file) =>
  receive(async () => {
    const start = await file.slice(0, START_BYTES).text();
    const isBackup = start.startsWith(formats.backupStart);
    checkSize(file.size, isBackup ? limits.backupBytes : limits.fileBytes);
    if (hasParcel(start)) return { text: await file.text() };
    return { text: await readAsBase64(file), base64: true };
  }, file.name);

async function receiveShared() {
  address("");
  const shared = await takeShared();
  if (shared instanceof File) receiveFile(shared);
  else if (shared !== null) receiveText(shared);
}

/** @param {ReceivedMatch | ReceivedState | ReceivedRules | ReceivedBackup} found @param {string} link @param {string} [expecting] @returns {Promise<Screen>} */
async function previewOf(found, link, expecting) {
  if (found.kind === "backup") return backupArrival(found);
  if (found.kind === "rules") return rulesArrival(found, link);
  const copy = found.kind === "state" ? arrivalOf(found.state, "match") : found;
  const { id: table, file } = "merge" in copy ? copy : received(undefined, copy, 0);
  const view = call("game.view", { file });
  // A code without a deal hands a table out, also to a helper's phone that has the tournament.
  const id = expecting ?? (view.counts ? view.table?.id : undefined);
  const tournament = id && (await storedTournament(id));
  if (!tournament) return matchArrival(copy, link);
  // A table that is scored here too has one match on both phones.
  const isShared =
    found.kind === "state" &&
    tournamentOutline(tournament.file).tables.some((one) => one.id === table && one.sheet);
  return isShared ? matchArrival(copy, link) : resultArrival(id, call("merging.fitted", { file }));
}

/**
 * @param {() => Promise<Content>} content
 * @param {string} name
 * @param {{adapt?: (screen: Screen) => Screen, link?: string, tournament?: string | undefined}} [more] `adapt` is applied to each screen that it opens. `link` is the address that the browser has opened.
 */
function receive(content, name, { adapt = (screen) => screen, link = "", tournament } = {}) {
  /** A spreadsheet, until its own screen takes over. @type {Reading | null} */
  let reading = null;
  const problem = redrawing(/** @type {unknown} */ (null));
  /** The share of the spreadsheet reader that has been downloaded. */
  const progress = redrawing(/** @type {number | null} */ (null));
  const onProgress = (/** @type {number} */ share) => progress.set(share < 1 ? share : null);

  /** @param {number} token */
  async function readBook(token) {
    const book = new Reading(token);
    reading = book;
    if (isClosed()) return book.close();
    await book.open();
    if (isClosed()) return;
    const exported = call("book.exported_match", { token });
    if (exported) return matchArrival(exported);
    reading = null;
    return bookScreen(book, name);
  }

  /** @param {Content} given */
  async function screenFor(given) {
    if (!given.base64 && hasParcel(given.text)) {
      const parcel = await unpack(packedIn(given.text));
      return isClosed() ? undefined : parcelArrival(parcel, link);
    }
    if (!given.base64 && isFrame(given.text)) throw refusal("one_frame");
    const found = await askWithParts("formats.receive", given, onProgress);
    return found.kind === "book" ? readBook(found.token) : previewOf(found, link, tournament);
  }

  function scan() {
    back();
    go.scan();
  }

  async function read() {
    problem.set(null);
    progress.set(null);
    try {
      await breathe();
      const preview = await screenFor(await content());
      if (preview && !isClosed()) replace(adapt(preview));
    } catch (error) {
      problem.set(error);
    }
  }

  function render() {
    const [error, share] = [problem.value, progress.value ?? reading?.progress ?? null];
    if (!error && share !== null) {
      const body = progressBar(reading ? bookWords.reading : t.downloading, share);
      return frame({ title: t.opening, subtitle: name, body });
    }
    if (!error) return waitingFrame(t.opening);
    const code = error instanceof Refusal && error.code;
    return frame({
      title: t.refused,
      subtitle: name,
      kind: "panels",
      body: html`<div class="stack">
        <p class="panel lead trouble" role="alert">${explain(error)}</p>
        <p class="quiet">${t.nothingChanged}</p>
      </div>`,
      dock: html`${code === "one_frame" ? html`<button class="primary" @click=${scan}>${scanWords.title}</button>` : nothing}
        ${code === "part_missing" ? html`<button class="primary" @click=${read}>${t.retry}</button>` : nothing}
        <button @click=${back}>${common.close}</button>`,
    });
  }

  // The name is unique, so that a second link can open over this one.
  open(adapt({ name: `receive:${performance.now()}`, render, leave: () => reading?.close() }));
  const isClosed = watchTop();
  read();
}

addRoutes({ receiveFile, receiveLink, receiveShared, receiveText });
