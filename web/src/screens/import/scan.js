// Reading a QR code inside the app. An iPhone's own camera would open it in Safari, whose matches
// the installed app does not see.

import { html, nothing } from "lit-html";
import decodeQR from "qr/decode.js";
import { lensWords, receiveWords, scanWords as t, titles } from "#words";
import { breathe } from "../../data/browser.js";
import { Gatherer, isFrame } from "../../data/frames.js";
import { fragmentOf } from "../../data/parcel.js";
import { formats } from "../../engine/declared.js";
import { unlessRefused } from "../../engine/refusal.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { pickFile } from "../../ui/device/files.js";
import { Lens } from "../../ui/device/lens.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, watchTop } from "../../ui/layout/navigation.js";
import { explain } from "../../ui/text/explain.js";
import { receiveText } from "./receive.js";
import "../../ui/device/lens.css";
import "./scan.css";

const OURS = new RegExp(`#${formats.link}=`);
// A video frame gets little time, since another follows. A photo is the only chance, and gets more.
const FRAME = { side: 1920, timeLimit: 60 };
const PHOTO = { side: 2600, timeLimit: 2000 };

/** The text of the code in a picture, if there is one. @param {CanvasImageSource} picture @param {number} width @param {number} height @param {typeof FRAME} care */
function codeIn(picture, width, height, { side, timeLimit }) {
  const scale = Math.min(1, side / Math.max(width, height));
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || !size.width) return null;
  pen.drawImage(picture, 0, 0, size.width, size.height);
  const pixels = pen.getImageData(0, 0, size.width, size.height);
  // Safari counts canvases against a limit until they are collected.
  canvas.width = 0;
  try {
    return decodeQR(pixels, { effort: Number.POSITIVE_INFINITY, timeLimit });
  } catch {
    return null; // The decoder throws when it finds no code.
  }
}

/** @param {number} share */
function ring(share) {
  const percent = Math.floor(100 * share);
  return html`<svg class="ring" viewBox="0 0 40 40" role="progressbar" aria-label=${t.progress} aria-valuenow=${percent}>
    <circle cx="20" cy="20" r="17" />
    <circle cx="20" cy="20" r="17" pathLength="100" stroke-dasharray="${percent} 100" transform="rotate(-90 20 20)" />
    <text x="20" y="24">${percent}%</text>
  </svg>`;
}

/** @param {string} [tournament] The id of the tournament that expects a result. */
export function openScanner(tournament) {
  const remark = redrawing("");
  const frames = new Gatherer();
  const share = redrawing(0);
  let isWatching = false;
  const lens = new Lens();
  lens.onChange = () => {
    redraw();
    watch();
  };

  /** @param {string} text */
  function take(text) {
    if (!OURS.test(text)) return remark.set(t.notOurs);
    if (isFrame(text)) return gather(text);
    if (isClosed()) return;
    back();
    receiveText(text, tournament);
  }

  /** @param {string} text */
  function gather(text) {
    if (remark.value) remark.set("");
    const packed = unlessRefused(
      () => frames.add(text),
      (error) => remark.set(explain(error)),
    );
    if (packed) take(fragmentOf(packed));
    else if (frames.share !== share.value) share.set(frames.share);
  }

  async function watch() {
    if (isWatching) return;
    isWatching = true;
    const { video } = lens;
    while (lens.isOn) {
      await breathe();
      await lens.nextFrame();
      const text = lens.isOn && codeIn(video, video.videoWidth, video.videoHeight, FRAME);
      if (text) take(text);
    }
    isWatching = false;
  }

  /** @param {File} file */
  async function readPhoto(file) {
    const photo = await createImageBitmap(file).catch(() => null);
    if (!photo) return remark.set(lensWords.noPicture);
    const text = codeIn(photo, photo.width, photo.height, PHOTO);
    photo.close();
    if (text) take(text);
    else remark.set(t.noCode);
  }

  const render = () =>
    frame({
      kind: "scanner split",
      title: tournament ? titles.scanResult : t.title,
      body: lens.trouble
        ? html`<p class="stack" role="alert">${lensWords.troubles[lens.trouble]}</p>`
        : html`<div class="lens" role="img" aria-label=${lensWords.viewfinder}>${lens.video}</div>`,
      dock: html`<div class="scanning one-line">
          ${share.value > 0 ? ring(share.value) : nothing}
          <p role="status" class=${remark.value ? "error" : ""}>${remark.value || (lens.trouble ? "" : share.value > 0 ? t.holdStill : t.point)}</p>
        </div>
        <div class="buttons">
          ${lens.trouble ? html`<button @click=${() => lens.start()}>${receiveWords.retry}</button>` : nothing}
          <button @click=${() => pickFile(readPhoto, "image/*")}>${lensWords.choosePhoto}</button>
        </div>`,
    });

  open({ name: "scanner", render, enter: () => lens.start(), leave: () => lens.stop() });
  const isClosed = watchTop();
}
