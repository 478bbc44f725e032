// The system's share sheet, and the clipboard and downloads where there is none.

import { html, nothing } from "lit-html";
import { common, shareWords as t } from "#words";
import { fileName } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";

/** @param {ShareData} data */
export const canShare = (data) =>
  "share" in navigator && (navigator.canShare?.(data) ?? !data.files);

/** Resolves with whether it was passed on. @param {ShareData} data @param {() => unknown} instead When the share sheet fails. */
export async function share(data, instead) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // These two mean that the user closed the share dialogue, or that it is still open.
    const { name } = /** @type {Error} */ (error);
    if (name !== "AbortError" && name !== "InvalidStateError") await instead();
    return false;
  }
}

/** @param {() => unknown} [print] */
export const printButton = (print = () => go.print()) =>
  html`<button @click=${print}>${common.print}</button>`;

/** @param {File} file */
export const save = (file) => saveFiles([file]);

/** A picture on screen, with the buttons that save and send it. Call `release` when its screen closes. @param {File} picture */
export function pictureOffer(picture) {
  const address = URL.createObjectURL(picture);
  const files = [picture];
  const sends = canShare({ files });
  return {
    release: () => URL.revokeObjectURL(address),
    image: (/** @type {string} */ alt) => html`<img class="picture" src=${address} alt=${alt} />`,
    saveButton: () =>
      html`<button class=${sends ? "" : "primary"} @click=${() => save(picture)}>${t.savePicture}</button>`,
    /** For a screen that has room for only one of the two. */
    onlyButton: () =>
      html`<button class="primary" @click=${() => (sends ? share({ files }, () => save(picture)) : save(picture))}>${sends ? t.sendPicture : t.savePicture}</button>`,
    sendButton: () =>
      sends
        ? html`<button class="primary" @click=${() => share({ files }, () => save(picture))}>${t.sendPicture}</button>`
        : nothing,
  };
}

/** @param {string} text @param {string} done */
export async function copy(text, done, stays = false) {
  try {
    await navigator.clipboard.writeText(text);
    say(done, { stays });
  } catch {
    // A page without HTTPS has no clipboard, and a browser may refuse it.
    const name = fileName([], "txt");
    const file = new File([text], name, { type: "text/plain;charset=utf-8" });
    await saveFiles([file], () => say(t.savedInstead(name)));
  }
}
