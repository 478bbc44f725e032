// Sharing a match: its result as a picture or text, itself as a link, or a file.

import { html, nothing } from "lit-html";
import { common, shareWords as t } from "#words";
import { ask, call } from "../../engine/engine.js";
import { store } from "../../session/device.js";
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
import { canShare, copy, pictureOffer, save, share } from "./sending.js";

/** @import { View } from "#bridge" */

/** @typedef {{body: () => unknown, buttons?: () => unknown}} Tab */

/** In the open match, deals that wait for Python are scored first, so that they go along. @param {string} [file] */
const shareMatch = (file) =>
  file && file !== store.record?.file
    ? openSharing(Promise.resolve(file), false)
    : openSharing(store.scoredFile(), true);

/** @param {View} view @param {Blob} content @param {string} ending */
function asFile(view, content, ending) {
  const parts = [view.created?.slice(0, 10) ?? "", ...view.players.map(({ name }) => name)];
  return called(content, fileName(parts, ending));
}

/** @param {View} view @param {ReturnType<typeof pictureOffer>} picture @returns {Tab} */
function resultTab(view, picture) {
  const text = resultText(view);
  const copyText = () => copy(text, t.textCopied);
  const sendText = () =>
    html`<button @click=${() => share({ text }, copyText)}>${t.sendText}</button>`;
  return {
    body: () => picture.image(text),
    buttons:
      () => html`<div class="buttons"><button @click=${copyText}>${t.copyText}</button>${picture.saveButton()}</div>
      ${canShare({ text }) ? html`<div class="buttons">${sendText()}${picture.sendButton()}</div>` : nothing}`,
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

/** @param {View} view @param {string} file @param {string} fragment @returns {Tab} */
function linkTab(view, file, fragment) {
  const link = linkOffer(fragment, () => t.aboutMatchLink);
  const fileButton = () =>
    html`<button @click=${() => saveMatch(view, file)}>${t.saveMatch}</button>`;
  return { body: link.body, buttons: () => [link.fits ? nothing : fileButton(), link.buttons()] };
}

const printButton = () => html`<button @click=${() => go.print()}>${common.print}</button>`;

/** @param {Promise<string>} coming The match file. @param {boolean} isOpen */
async function openSharing(coming, isOpen) {
  /** @typedef {"result" | "link" | "file"} TabName */
  /** @type {{view: View, tabs: Record<TabName, Tab>, release: () => void} | undefined} */
  let ready;
  const shown = redrawing(/** @type {TabName} */ ("link"));

  function render() {
    if (!ready)
      return waitingFrame(
        common.share,
        html`<button @click=${go.backUp}>${common.backUp}</button>`,
      );
    const { view, tabs } = ready;
    const tab = tabs[shown.value];
    const names = {
      result: view.over ? common.result : common.standings,
      link: t.linkAndCode,
      file: t.file,
    };
    return frame({
      title: common.share,
      subtitle: whenAndHowLong(view),
      actions: isOpen && printButton(),
      kind: tab.buttons ? "panels split" : "panels",
      body: html`<div class="stack">
        ${segments({ id: "sharing", label: t.whatToShare }, optionsOf(names), shown.value, shown.set)}${tab.body()}
      </div>`,
      notices: isOpen ? halfEnteredNotice() : nothing,
      dock: tab.buttons?.(),
    });
  }

  open({ name: "share", render, leave: () => ready?.release() });
  const file = await coming;
  const { fragment, view } = await ask("formats.share_match", { file }).catch((error) => {
    back();
    throw error;
  });
  // The picture is drawn now, because sharing must follow a tap at once.
  const picture = pictureOffer(asFile(view, await resultPicture(view), "png"));
  const tabs = {
    result: resultTab(view, picture),
    link: linkTab(view, file, fragment),
    file: fileTab(view, file),
  };
  ready = { view, tabs, release: picture.release };
  shown.set(view.over ? "result" : "link");
}

addRoutes({ shareMatch });
