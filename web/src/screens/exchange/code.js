// Showing a parcel to another phone's camera, as one QR code or as a moving one.

import { html, nothing } from "lit-html";
import { common, shareWords, exchangeWords as t } from "#words";
import { FRAME_LENGTH, framesOf } from "../../data/frames.js";
import { fragmentOf, pack } from "../../data/parcel.js";
import { redraw } from "../../session/redraw.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open, topName } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { complain } from "../../ui/notices/messages.js";
import { linkTo, qrCode } from "../share/send-link.js";
import { goingOut, noteSent } from "./cover.js";

/** @import { Parcel } from "../../data/parcel.js" */

// Each frame is half black and has the same outline, so the picture never flashes or jumps.
const FRAMES_A_SECOND = 8;
const VERSION = 22;

/** @param {string} group @param {Parcel} parcel @param {keyof typeof t.codes} kind */
export async function showCode(group, parcel, kind) {
  const packed = await pack(parcel);
  const link = linkTo(fragmentOf(packed));
  const frames = link.length > FRAME_LENGTH ? framesOf(packed, linkTo("")) : undefined;
  if (frames === null) return complain(t.tooLongForCode);
  const isReply = kind === "reply";
  let code = frames ? qrCode(frames.next(), VERSION) : qrCode(link);
  let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;

  function turn() {
    if (!frames || isPaused || topName() !== "code") return;
    code = qrCode(frames.next(), VERSION);
    redraw();
  }

  function toggle() {
    isPaused = !isPaused;
    redraw();
  }

  function scanBack() {
    back();
    go.scan();
  }

  const seconds = Math.ceil((frames?.needed ?? 0) / FRAMES_A_SECOND);
  const render = () =>
    frame({
      kind: "panels split",
      title: t.codes[kind].title,
      body: html`<div class="stack">
        ${code?.(frames ? t.movingCode : shareWords.qrCode)}
        <p>${t.codes[kind].about} ${frames ? (isPaused ? t.isPaused : t.takes(seconds)) : nothing}</p>
      </div>`,
      dock: html`<div class="buttons">
        ${frames ? html`<button class=${isPaused ? "primary" : ""} @click=${toggle}>${isPaused ? t.play : t.pause}</button>` : nothing}
        ${isReply ? html`<button @click=${home}>${common.done}</button>` : html`<button @click=${scanBack}>${t.scanBack}</button>`}
      </div>`,
    });

  goingOut(group, parcel);
  if (!isReply) noteSent(group, parcel);
  open({
    name: "code",
    render,
    enter: () => (timer = setInterval(turn, 1000 / FRAMES_A_SECOND)),
    leave: () => clearInterval(timer),
  });
}
