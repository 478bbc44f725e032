// Sending one match without the book: its result as a picture or text, itself as a link, or a file.

import { html, nothing } from "lit-html";
import { common, shareWords as t } from "#words";
import { packed } from "../../data/merge.js";
import { call, engineReady } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { withdrawMerge } from "../../session/last-merge.js";
import { redrawing } from "../../session/redraw.js";
import { actionPanel, optionsOf, segments } from "../../ui/controls/controls.js";
import { called, csvFile, csvSeparator, fileName, jsonFile } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { halfEnteredNotice } from "../../ui/notices/notices.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { csvHeadings, resultText, whenAndHowLong } from "./describe.js";
import { resultPicture } from "./picture.js";
import { linkOffer } from "./send-link.js";
import { copy, pictureOffer, printButton, save } from "./sending.js";

/** @import { View } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */

/** @typedef {{body: () => unknown, buttons?: () => unknown}} Tab */

/** @param {string} [id] */
const shareMatch = (id) =>
  id && id !== store.record?.id
    ? openSharing(
        engineReady.then(() => store.read(id)),
        false,
      )
    : openSharing(store.settled(), true);

/** @param {View} view @param {Blob} content @param {string} ending */
function asFile(view, content, ending) {
  const parts = [view.created?.slice(0, 10) ?? "", ...view.players.map(({ name }) => name)];
  return called(content, fileName(parts, ending));
}

/** @param {View} view @param {ReturnType<typeof pictureOffer>} picture @returns {Tab} */
function resultTab(view, picture) {
  const text = resultText(view);
  const copyText = () => copy(text, t.textCopied);
  return {
    body: () => picture.image(text),
    buttons: () =>
      html`<div class="buttons"><button @click=${copyText}>${t.copyText}</button>${picture.onlyButton()}</div>`,
  };
}

/** @param {View} view @param {string} file @returns {Tab} */
function fileTab(view, file) {
  const separator = redrawing(csvSeparator());
  function saveCsv() {
    const csv = call("formats.export", { file, separator: separator.value, words: csvHeadings() });
    save(asFile(view, csvFile(csv), "csv"));
  }
  return {
    body: () => html`<section class="panel">
        <h2>${t.spreadsheet}</h2>
        <p>${t.aboutCsv}</p>
        <p id="separator" class="quiet">${t.spreadsheetLanguage}</p>
        ${segments({ id: "separator" }, optionsOf({ ";": t.semicolon, ",": t.comma }), separator.value, separator.set)}
        <button class="primary" @click=${saveCsv}>${t.saveCsv}</button>
      </section>
      ${actionPanel(t.matchFile, t.aboutMatchFile, t.saveMatch, () => saveMatch(view, file))}`,
  };
}

/** @param {View} view @param {string} file */
const saveMatch = (view, file) => save(asFile(view, jsonFile(file), "json"));

/** @param {View} view @param {string} file @param {Stored} record @returns {Tab} */
function linkTab(view, file, { state, file: plain }) {
  const fragment = call("formats.share_match", { state });
  const link = linkOffer(
    fragment,
    () => (view.tally ? t.aboutDayLink : t.aboutMatchLink),
    undefined,
    () => call("formats.share_file", { file: plain }),
  );
  const fileButton = () =>
    html`<button @click=${() => saveMatch(view, file)}>${t.saveMatch}</button>`;
  return { body: link.body, buttons: () => [link.fits ? nothing : fileButton(), link.buttons()] };
}

/** @param {Promise<Stored | null>} coming @param {boolean} isOpen */
async function openSharing(coming, isOpen) {
  /** @typedef {"result" | "link" | "file"} TabName */
  /** @type {{view: View, tabs: Record<TabName, Tab>, release: () => void} | undefined} */
  let ready;
  const shown = redrawing(/** @type {TabName} */ ("link"));

  function render() {
    if (!ready)
      return waitingFrame(t.onlyMatch, html`<button @click=${go.backUp}>${common.backUp}</button>`);
    const { view, tabs } = ready;
    const tab = tabs[shown.value];
    const names = {
      result: view.over ? common.result : common.standings,
      link: t.linkAndCode,
      file: t.file,
    };
    return frame({
      title: t.onlyMatch,
      subtitle: whenAndHowLong(view),
      actions: isOpen && view.table && printButton(),
      kind: tab.buttons ? "panels split" : "panels",
      body: html`<div class="stack">
        ${segments({ id: "sharing", label: t.whatToShare }, optionsOf(names), shown.value, shown.set)}${tab.body()}
      </div>`,
      notices: isOpen ? halfEnteredNotice() : nothing,
      dock: tab.buttons?.(),
    });
  }

  open({ name: "share", render, leave: () => ready?.release() });
  const record = await coming;
  if (!record) return back();
  const scored = call("game.view", { file: record.file });
  // Nobody has won while a question is open.
  const view = {
    ...scored,
    over: scored.over && record.questions.length + scored.misfits.length === 0,
  };
  const file = JSON.stringify({ ...JSON.parse(view.fitted ?? record.file), merge: packed(record) });
  // The picture is drawn now, because sharing must follow a tap at once.
  const picture = pictureOffer(asFile(view, await resultPicture(view), "png"));
  const tabs = {
    result: resultTab(view, picture),
    link: linkTab(view, file, record),
    file: fileTab(view, file),
  };
  withdrawMerge();
  ready = { view, tabs, release: picture.release };
  shown.set(view.over || view.tally ? "result" : "link");
}

addRoutes({ shareMatch });
