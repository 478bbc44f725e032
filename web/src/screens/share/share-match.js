// Sharing a match: its result as a picture or text, itself as a link, or a file.

import { html, nothing } from "lit-html";
import { common, shareWords as t } from "#words";
import { ask, call } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { segments } from "../../ui/controls/controls.js";
import { called, csvFile, csvSeparator, fileName, jsonFile } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { halfEnteredNotice } from "../../ui/notices/notices.js";
import { csvHeadings } from "./csv-headings.js";
import { resultText, whenAndHowLong } from "./describe.js";
import { resultPicture } from "./picture.js";
import { linkOffer } from "./send-link.js";
import { canShare, copy, save, share } from "./sending.js";
import { waiting } from "./waiting.js";
import "../../ui/layout/panels.css";

/** @import { View } from "#bridge" */
/** @typedef {{body: () => unknown, buttons?: () => unknown}} Tab */

/** In the open match, deals that wait for Python are scored first, so that they go along. @param {string} [file] */
export const shareMatch = (file) =>
  file && file !== store.record?.file
    ? openSharing(Promise.resolve(file), false)
    : openSharing(store.scoredFile(), true);

/** @param {View} view @param {Blob} content @param {string} ending */
function named(view, content, ending) {
  const parts = [view.created?.slice(0, 10) ?? "", ...view.players.map(({ name }) => name)];
  return called(content, fileName(parts, ending));
}

/** @param {View} view @param {File} picture @param {string} address @returns {Tab} */
function resultTab(view, picture, address) {
  const text = resultText(view);
  const files = [picture];
  const copyText = () => copy(text, t.textCopied);
  const savePicture = () => save(picture);
  const sends = { text: canShare({ text }), files: canShare({ files }) };
  return {
    body: () => html`<img class="picture" src=${address} alt=${text} />`,
    buttons: () => html`<div class="buttons">
        <button @click=${copyText}>${t.copyText}</button>
        <button class=${sends.files ? "" : "primary"} @click=${savePicture}>${t.savePicture}</button>
      </div>
      ${
        sends.text
          ? html`<div class="buttons">
            <button @click=${() => share({ text }, copyText)}>${t.sendText}</button>
            ${sends.files ? html`<button class="primary" @click=${() => share({ files }, savePicture)}>${t.sendPicture}</button>` : nothing}
          </div>`
          : nothing
      }`,
  };
}

/** @param {View} view @param {string} file @returns {Tab} */
function fileTab(view, file) {
  let separator = csvSeparator();
  /** @param {import("../../ui/device/files.js").Separator} chosen */
  const chooseSeparator = (chosen) => {
    separator = chosen;
    redraw();
  };
  function saveCsv() {
    const words = csvHeadings();
    save(named(view, csvFile(call("formats.export", { file, separator, words })), "csv"));
  }
  return {
    body: () => html`<section class="panel">
        <h2>${t.spreadsheet}</h2>
        <p>${t.aboutCsv}</p>
        <p id="separator" class="quiet">${t.spreadsheetLanguage}</p>
        ${segments(
          { id: "separator" },
          [
            [";", t.semicolon],
            [",", t.comma],
          ],
          separator,
          chooseSeparator,
        )}
        <button class="primary" @click=${saveCsv}>${t.saveCsv}</button>
      </section>
      <section class="panel">
        <h2>${t.matchFile}</h2>
        <p>${t.aboutMatchFile}</p>
        <button @click=${() => saveMatch(view, file)}>${t.saveMatch}</button>
      </section>`,
  };
}

/** @param {View} view @param {string} file */
const saveMatch = (view, file) => save(named(view, jsonFile(file), "json"));

/** @param {View} view @param {string} file @param {string} fragment @returns {Tab} */
function linkTab(view, file, fragment) {
  const link = linkOffer(fragment, () => t.aboutMatchLink);
  const asFile = () => html`<button @click=${() => saveMatch(view, file)}>${t.saveMatch}</button>`;
  return { body: link.body, buttons: () => [link.fits ? nothing : asFile(), link.buttons()] };
}

const printButton = () => html`<button @click=${() => go.print()}>${t.print}</button>`;

/** @param {Promise<string>} coming The match file. @param {boolean} isOpen */
async function openSharing(coming, isOpen) {
  /** @typedef {"result" | "link" | "file"} TabName */
  /** @type {{view: View, tabs: Record<TabName, Tab>, shown: TabName} | undefined} */
  let ready;
  let address = "";

  function render() {
    if (!ready)
      return waiting(t.share, html`<button @click=${go.backUp}>${common.backUp}</button>`);
    const state = ready;
    const tab = state.tabs[state.shown];
    /** @param {TabName} name */
    const show = (name) => {
      state.shown = name;
      redraw();
    };
    /** @type {[TabName, string][]} */
    const names = [
      ["result", state.view.over ? t.result : t.standings],
      ["link", t.linkAndCode],
      ["file", t.file],
    ];
    return frame({
      title: t.share,
      subtitle: whenAndHowLong(state.view),
      actions: isOpen && printButton(),
      kind: tab.buttons ? "panels split" : "panels",
      body: html`<div class="stack">
        ${segments({ id: "sharing", label: t.whatToShare }, names, state.shown, show)}${tab.body()}
      </div>`,
      notices: isOpen ? halfEnteredNotice() : nothing,
      dock: tab.buttons?.(),
    });
  }

  open({ name: "share", render, leave: () => URL.revokeObjectURL(address) });
  const file = await coming;
  const { fragment, view } = await ask("formats.share_match", { file }).catch((error) => {
    back();
    throw error;
  });
  // Drawn now, because the share sheet opens only straight after a tap.
  const picture = named(view, await resultPicture(view), "png");
  address = URL.createObjectURL(picture);
  const tabs = {
    result: resultTab(view, picture, address),
    link: linkTab(view, file, fragment),
    file: fileTab(view, file),
  };
  ready = { view, tabs, shown: view.over ? "result" : "link" };
  redraw();
}

addRoutes({ shareMatch });
